import type { Control } from "../language/index.js";
import { readInput, writeString } from "../language/index.js";
import type { Typed } from "./inputs.js";

// A player's doings in a window with controls become calls of `window-events`, so they are recorded as any input is.

/** Presses the button at `index`, or gives the field or the choice there a text. */
export function controlEventSource(controls: readonly Control[], index: number, text?: string): string {
  const { label } = controls[index]!;
  const isUnique = label !== "" && controls.every((other, at) => at === index || other.label !== label);
  if (text === undefined && isUnique) return writeString(label);
  return `(list ${[isUnique ? writeString(label) : index, ...(text === undefined ? [] : [writeString(text)])].join(" ")})`;
}

/** A letter means the button or the option that has it as its label, in either case. */
export function letterEventSource(controls: readonly Control[], letter: string): string | undefined {
  const labels = controls.flatMap((control) =>
    control.kind === "button" ? [control.label] : control.kind === "choice" ? control.options : [],
  );
  const label =
    labels.find((each) => each === letter) ?? labels.find((each) => each.toLowerCase() === letter.toLowerCase());
  return label === undefined ? undefined : writeString(label);
}

export function windowEventsInput(event: string): Typed {
  const source = `(window-events ${event})\n`;
  return { source, input: readInput(source) };
}
