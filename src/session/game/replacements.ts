import type { Intercept, Program, Syntax, Value } from "../../language/index.js";
import { defines, exemptFromCensus, headOf, lengthOf, nameOf, Pair, partsOf, Vector } from "../../language/index.js";
import { looksLikeWords, partsLike, wordsLike } from "./game-values.js";

const POSITIONS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

/** How many items a program counts on finding in its list: 7 for `(random 7)`, 3 for `(third WORDS)`. */
function itemsCountedOn({ forms }: Program, name: string, ownLength: number): number {
  const numberIn = (syntax: Syntax | undefined): number => {
    const definition =
      nameOf(syntax) &&
      forms.find((form) => headOf(form) === "define" && nameOf(partsOf(form)?.[1]) === nameOf(syntax));
    const literal = definition ? partsOf(definition)![2] : syntax;
    return literal?.kind === "atom" && typeof literal.value === "number" ? literal.value : 0;
  };
  const within = (syntax: Syntax): number => {
    const [head, parts] = [headOf(syntax) ?? "", partsOf(syntax) ?? []];
    const onList = nameOf(parts[1]) === name;
    const own =
      head === "random"
        ? numberIn(parts[1])
        : onList
          ? (head === "list-ref" ? numberIn(parts[2]) : POSITIONS.indexOf(head)) + 1
          : 0;
    return parts.reduce((most, part) => Math.max(most, within(part)), own <= ownLength ? own : 0);
  };
  return forms.reduce((most, form) => Math.max(most, within(form)), 0);
}

/** Puts the `words` and `parts` settings into a program's own definitions of WORDS and PARTS, in any letter case. */
export class Replacements {
  /** The definitions that have been replaced, as the program spells them. */
  readonly made = new Set<string>();

  /** The definition that was taken for the list of words. */
  private guessed: string | undefined = undefined;

  /** If it `guesses`, a program without WORDS has its first list of words replaced, whatever that is called. */
  constructor(
    private readonly given: Readonly<Record<"WORDS" | "PARTS", readonly string[] | undefined>>,
    private readonly guesses: boolean,
  ) {}

  /** The names that the settings would replace, and that no program has defined. */
  get missing(): string[] {
    const made = [...this.made].map((name) => (name === this.guessed ? "WORDS" : name.toUpperCase()));
    return Object.entries(this.given).flatMap(([name, list]) => (list && !made.includes(name) ? [name] : []));
  }

  for(program: Program): Intercept {
    const isGuessing = this.guesses && !["WORDS", "Words", "words"].some((name) => defines(program, name));
    return (name) => {
      const isCandidate = isGuessing && !/^(?:words|parts)$/i.test(name);
      const usual = isCandidate ? "WORDS" : name.toUpperCase();
      const given = usual === "WORDS" || usual === "PARTS" ? this.given[usual] : undefined;
      if (!given || (name !== usual && defines(program, usual))) return undefined;
      if (!isCandidate) this.made.add(name);
      let value: Value | undefined;
      return (own) => {
        if (isCandidate && !(looksLikeWords(name, own) && (this.guessed ??= name) === name)) return own;
        this.made.add(name);
        const ownLength = own instanceof Vector ? own.items.length : lengthOf(own);
        if (ownLength < 0 && name !== usual) return own;
        // A list is made once, however often a search runs the definition. A vector could be changed.
        if (value instanceof Pair) return value;
        const length = Math.max(given.length, usual === "WORDS" ? itemsCountedOn(program, name, ownLength) : 0);
        value = (usual === "WORDS" ? wordsLike : partsLike)(
          own,
          Array.from({ length }, (_, index) => given[index % given.length]!),
        );
        exemptFromCensus(value);
        return value;
      };
    };
  }
}
