import type { Picture } from "../../picture/index.js";
import type { Place } from "../values/place.js";

/** A check that has run. It passed unless it has a `failure`. */
export interface CheckResult {
  readonly place: Place;
  /** The check as it was written, on one line. */
  readonly source: string;
  readonly failure: { readonly expected: string; readonly actual: string } | undefined;
}

/** One thing that a player does, or the passing of a moment. */
export type WindowEvent =
  | { readonly kind: "tick" | "close" }
  | { readonly kind: "key" | "release"; readonly key: string }
  | { readonly kind: "mouse"; readonly action: string; readonly x: number; readonly y: number };

export type Control =
  | { readonly kind: "message" | "button"; readonly label: string }
  | { readonly kind: "field"; readonly label: string; readonly text: string }
  | { readonly kind: "choice"; readonly label: string; readonly options: readonly string[]; readonly chosen: number };

/** All that a front end needs to show a window. */
export interface WindowView {
  readonly id: number;
  readonly title: string;
  readonly picture: Picture | undefined;
  readonly rows: readonly (readonly Control[])[];
  /** A `world` takes keys while its program waits. `letters` is a window with controls in which a letter is a guess. */
  readonly kind: "world" | "canvas" | "controls" | "letters";
  readonly isOpen: boolean;
}

/** What a running program lets the outside know. */
export type ProgramEvent =
  | { readonly kind: "output"; readonly text: string }
  | { readonly kind: "check"; readonly result: CheckResult }
  | { readonly kind: "window"; readonly view: WindowView };
