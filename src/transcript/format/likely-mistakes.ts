import { strayPrefix } from "./lines.js";
import type { Exchange } from "./parse.js";

export interface LikelyMistake {
  readonly message: string;
  /** Whether accepting what was printed would write the mistake into the file. */
  readonly blocksUpdate: boolean;
}

const LOOKALIKES: readonly (readonly [characters: RegExp, name: string, plain: string])[] = [
  [/[‘’“”´]/, "a curly quote", `a straight ' or "`],
  [/[\u00a0\u2007\u202f]/, "a no-break space", "an ordinary space"],
  [/[\u200b-\u200d\u2060\ufeff]/, "an invisible character", "nothing"],
];

/** Lines that read as output, but that their writer probably meant as something else. */
function misreadLine({ line, source, expected, lastLineOfBlock }: Exchange, printed: string): string | undefined {
  const swallowed = source.split("\n").findIndex((text, index) => index > 0 && text.startsWith("> ("));
  if (swallowed > 0) return `line ${line + swallowed} is read as part of this input, which may lack a closing bracket`;
  for (const [index, { line: at, text, isEscaped }] of expected.entries()) {
    if (isEscaped || text === "") continue;
    const stray = strayPrefix(text);
    if (stray) return `line ${at} would be a prompt but for ${stray}; > must be in the first column`;
    if (/^\s+;/.test(text))
      return `line ${at} would be a comment but for an indent; its semicolon must be in the first column`;
    if (at > lastLineOfBlock) return `line ${at} starts a block without a prompt, so it is read as this input's output`;
    const isProse =
      expected[index - 1]?.text === "" && /^\p{Lu}\S* .*[.:]$/u.test(text) && !printed.trim().includes("\n\n");
    if (isProse) return `line ${at} is read as output; after the first prompt, prose needs a ; in front`;
  }
  return undefined;
}

function lookalike(
  { line, source, expected }: Exchange,
  printed: string,
  raisedError: boolean,
): LikelyMistake | undefined {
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

/** Why an exchange that failed may not say what its writer meant. */
export function likelyMistakeIn(exchange: Exchange, printed: string, raisedError: boolean): LikelyMistake | undefined {
  const misread = misreadLine(exchange, printed);
  if (misread) return { message: misread, blocksUpdate: true };
  const constructed = /^\((?:list|cons) /;
  if (constructed.test(exchange.expected[0]?.text ?? "") && printed.startsWith("(") && !constructed.test(printed)) {
    return {
      message: "this is how DrRacket prints; a header such as ;;! lang: asl does the same",
      blocksUpdate: false,
    };
  }
  return lookalike(exchange, printed, raisedError);
}
