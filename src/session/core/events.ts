import type { Board } from "../../hangman/index.js";
import type { CheckResult, Place, ProgramEvent, SchemeError } from "../../language/index.js";
import type { Picture } from "../../picture/index.js";
import type { Taped, Track } from "./tape.js";

export interface ErrorEvent {
  readonly kind: "error";
  readonly message: string;
  /** `limit`: evaluation was stopped. `incomplete`: the input ended inside a form. */
  readonly cause: "program" | "limit" | "incomplete" | "unsupported";
  readonly place: Place | undefined;
  readonly hint: string | undefined;
}

/** Everything that a session tells its front end. Only output, values and error messages are part of a transcript. */
export type SessionEvent =
  | ProgramEvent
  /** What `(help)` prints. */
  | { readonly kind: "help"; readonly text: string }
  /** A value as it prints, without a line end. */
  | { readonly kind: "value"; readonly text: string }
  | ErrorEvent
  /** A setting that has no effect. */
  | { readonly kind: "warning"; readonly message: string }

  /** The round has changed or, if `asked`, `(hangman-status)` was called. */
  | { readonly kind: "board"; readonly board: Board; readonly asked: boolean }
  /** The prompt has read a file or, without `text`, has failed to. */
  | { readonly kind: "file"; readonly path: string; readonly text: string | undefined }
  /** A program has got something from outside, which a recording must keep. */
  | ({ readonly kind: "taped"; readonly track: Track } & Taped)
  /** An image in the value that was just printed. */
  | { readonly kind: "picture"; readonly picture: Picture }
  | { readonly kind: "exit"; readonly status: number }
  /** A few milliseconds have passed in a long evaluation. To interrupt it, stop iterating. */
  | { readonly kind: "pause" }
  /** The program has nothing to do for so long, unless it `listens` and a window gets an event. A pause follows. */
  | { readonly kind: "wait"; readonly ms: number; readonly listens: boolean };

export type Events = Generator<SessionEvent, void, void>;

export function errorEvent({ kind, message, place, hint }: SchemeError): ErrorEvent {
  const cause = kind === "limit" || kind === "incomplete" || kind === "unsupported" ? kind : "program";
  return { kind: "error", message, cause, place, hint: place?.hint ?? hint };
}

/** At the prompt there is no report, so a check that fails is an error. */
export function failedCheckEvent(
  { place, source }: CheckResult,
  { expected, actual }: NonNullable<CheckResult["failure"]>,
): ErrorEvent {
  return {
    kind: "error",
    message: `check failed: expected ${expected}, got ${actual}`,
    cause: "program",
    place,
    hint: `The check is ${source}`,
  };
}

/** The message after its place in a file, as Racket writes it. */
export function locatedMessage({ message, place }: Pick<ErrorEvent, "message" | "place">): string {
  return place?.file === undefined ? message : `${place.file}:${place.line}:${place.column}: ${message}`;
}
