import { headOf, type Input, readInput, waitsForProgram } from "../language/index.js";
import { contextAfter, TOP_LEVEL } from "../text/index.js";

export interface Typed {
  /** The input's own text, which the offsets in `input` count from. */
  readonly source: string;
  readonly input: Input;
}

/** Where the brackets that are open at `end` close, at a line's end. Undefined if they never do. */
function endOfForm(text: string, end: number): number | undefined {
  let [context, offset] = [TOP_LEVEL, 0];
  for (const [line] of text.matchAll(/[^\n]*\n?/g)) {
    context = contextAfter(line, 0, context);
    offset += line.length;
    if (offset >= end && !context.open) return offset;
  }
  return undefined;
}

/**
 * Cuts text into the inputs that a prompt would take. The last is incomplete if the text ends inside a form. A form
 * that cannot be read takes the rest of its lines with it, so that they do not run. If it never closes, it takes the
 * whole text where that `isOnePaste`, and otherwise only its line.
 */
export function* inputsIn(text: string, firstLine = 1, isOnePaste = false): Generator<Typed, void, void> {
  let mayClose = true;
  for (let rest = text, line = firstLine; rest !== ""; ) {
    const input = readInput(rest, { line });
    const isBroken = input.error !== undefined && input.error.kind !== "incomplete";
    const closing: number | undefined = isBroken && mayClose ? endOfForm(rest, input.end) : input.end;
    mayClose &&= closing !== undefined;
    const end = closing ?? (isOnePaste ? rest.length : input.end);
    const nextLine = input.nextLine + (end > input.end ? rest.slice(input.end, end).split("\n").length - 1 : 0);
    yield { source: rest.slice(0, end), input: end > input.end ? { ...input, nextLine } : input };
    [rest, line] = [rest.slice(end), nextLine];
  }
}

function isOnlyChecks({ input: { forms } }: Typed): boolean {
  return forms.length > 0 && forms.every((form) => waitsForProgram(headOf(form)));
}

/** Holds back the checks in a paste until it ends, as they would wait in a file. */
export class PastedChecks {
  private readonly waiting: Typed[] = [];

  /** The inputs to evaluate now that these have come. */
  admit(inputs: readonly Typed[], endsPaste: boolean): Typed[] {
    for (const typed of inputs) if (isOnlyChecks(typed)) this.waiting.push(typed);
    return [...inputs.filter((typed) => !isOnlyChecks(typed)), ...(endsPaste ? this.waiting.splice(0) : [])];
  }
}
