import { headOf, type Input, readInput, waitsForProgram } from "../language/index.js";

export interface Typed {
  /** The input's own text, which the offsets in `input` count from. */
  readonly source: string;
  readonly input: Input;
}

/** Cuts text into the inputs that a prompt would take. The last is incomplete if the text ends inside a form. */
export function* inputsIn(text: string, firstLine = 1): Generator<Typed, void, void> {
  for (let rest = text, line = firstLine; rest !== ""; ) {
    const input = readInput(rest, { line });
    yield { source: rest.slice(0, input.end), input };
    [rest, line] = [rest.slice(input.end), input.nextLine];
  }
}

/** Whether the input is only test-engine checks. */
export function isOnlyChecks({ input: { forms } }: Typed): boolean {
  return forms.length > 0 && forms.every((form) => waitsForProgram(headOf(form)));
}

/** The inputs of one paste, in the order to evaluate them: checks wait for its end, as they would in a file. */
export function withChecksLast(inputs: readonly Typed[]): Typed[] {
  return [...inputs.filter((typed) => !isOnlyChecks(typed)), ...inputs.filter(isOnlyChecks)];
}
