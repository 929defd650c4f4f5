import { strayPrefix } from "./lines.js";
import type { Entry } from "./parse.js";

export interface Suspicion {
  readonly message: string;
  /** Whether accepting what was printed would write the mistake into the file. */
  readonly blocksUpdate: boolean;
}

const LOOKALIKES: readonly (readonly [characters: RegExp, name: string, plain: string])[] = [
  [/[‘’“”´]/, "a curly quote", `a straight ' or "`],
  [/[\u00a0\u2007\u202f]/, "a no-break space", "an ordinary space"],
  [/[\u200b-\u200d\u2060\ufeff]/, "an invisible character", "nothing"],
];

/** Why an entry that failed may not say what its writer meant. */
export function suspicionAbout(
  { line, source, expected }: Entry,
  printed: string,
  raisedError: boolean,
): Suspicion | undefined {
  for (const written of expected) {
    const stray = !written.isEscaped && strayPrefix(written.text);
    if (stray)
      return {
        message: `line ${written.line} would be a prompt but for ${stray}; > must be in the first column`,
        blocksUpdate: true,
      };
  }
  const inputLines = raisedError ? source.split("\n") : [];
  for (const [characters, name, plain] of LOOKALIKES) {
    const describe = (at: number): string =>
      `line ${at} has ${name}, as pasted text often does; put ${plain} in its place`;
    const index = inputLines.findIndex((text) => characters.test(text));
    if (index >= 0) return { message: describe(line + index), blocksUpdate: true };
    const written = !characters.test(printed) && expected.find(({ text }) => characters.test(text));
    if (written) return { message: describe(written.line), blocksUpdate: false };
  }
  return undefined;
}
