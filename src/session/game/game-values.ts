import { type Board, type GuessResult, MAX_WORD_LENGTH, MESSAGES, markBoard } from "../../hangman/index.js";
import {
  Char,
  contractError,
  itemsOf,
  lengthOf,
  listOf,
  type Machine,
  Pair,
  Text,
  type Value,
  Vector,
} from "../../language/index.js";

export const wordValue = (word: string): Value => listOf(word.split(""));

/** A guess in lower case, if the value is a letter. */
export function letterOf(value: Value | undefined): string | undefined {
  return typeof value === "string" && /^[a-zA-Z_]$/.test(value) ? value.toLowerCase() : undefined;
}

export function spelling(value: Value | undefined): string | undefined {
  if (!(value instanceof Pair) || value.length < 0 || value.length > MAX_WORD_LENGTH) return undefined;
  const letters = itemsOf(value).map(letterOf);
  return letters.includes(undefined) ? undefined : letters.join("");
}

/** Reads a non-empty list, or says what the variable should have been. */
function readList(value: Value, read: (item: Value) => string | undefined, wanted: string, machine: Machine): string[] {
  if (lengthOf(value) < 1) throw contractError(`hangman: ${wanted}, but it is ${machine.describe(value)}`);
  machine.charge(lengthOf(value));
  return itemsOf(value).map((item) => {
    const text = read(item);
    if (text === undefined) throw contractError(`hangman: ${wanted}, but it holds ${machine.describe(item)}`);
    return text;
  });
}

export function readWords(value: Value, machine: Machine): string[] {
  const wanted =
    "WORDS must be a non-empty list of words, each a list of letters from a to z, such as '((c a t) (d o g))";
  const read = (item: Value): string | undefined => {
    machine.charge(Math.max(0, lengthOf(item)));
    const word = spelling(item);
    return word?.includes("_") ? undefined : word;
  };
  return readList(value, read, wanted, machine);
}

export function readParts(value: Value, machine: Machine): string[] {
  const read = (item: Value): string | undefined =>
    typeof item === "string" ? item : item instanceof Text ? item.value : undefined;
  return readList(value, read, "PARTS must be a non-empty list of symbols, such as '(head body)", machine);
}

/** The list that `hangman-guess` gives for the board's latest guess. `parts` is the value of PARTS. */
export function responseValue({ latest, shown, answer, misses }: Board, parts: Value): Value {
  const { letter, result } = latest!;
  const message = new Text(MESSAGES[result]);
  const word = wordValue(answer ?? shown);
  if (result === "miss") return listOf([message, letter, new Text("in"), word, itemsOf(parts)[misses - 1]!]);
  return listOf(result === "repeat" ? [message, letter, word] : [message, word]);
}

/** The board after a program's own `hangman-guess` gave this response, if it is one of the book's. */
export function followResponse(board: Board, letter: string, response: Value): Board | undefined {
  const [message, ...others] = lengthOf(response) <= 5 ? itemsOf(response) : [];
  const result = (Object.keys(MESSAGES) as GuessResult[]).find(
    (each) => message instanceof Text && message.value === MESSAGES[each],
  );
  const word = others.map(spelling).find((each) => each !== undefined);
  return result && word ? markBoard(board, letter, result, word) : undefined;
}

/** Words in the form that a program's own WORDS has them: lists of symbols as in the book, or its own choice. */
export function wordsLike(own: Value, words: readonly string[]): Value {
  if (own instanceof Vector) return new Vector(itemsOf(wordsLike(listOf(own.items), words)), own.born);
  const sample = own instanceof Pair ? own.first : undefined;
  if (typeof sample === "string") return listOf(words);
  if (sample instanceof Text) return listOf(words.map((word) => new Text(word)));
  const letter = sample instanceof Pair ? sample.first : undefined;
  const convert = (each: string): Value =>
    letter instanceof Char ? new Char(each.charCodeAt(0)) : letter instanceof Text ? new Text(each) : each;
  return listOf(words.map((word) => listOf(Array.from(word, convert))));
}

export function partsLike(own: Value, parts: readonly string[]): Value {
  if (own instanceof Vector) return new Vector(itemsOf(partsLike(listOf(own.items), parts)), own.born);
  return listOf(own instanceof Pair && own.first instanceof Text ? parts.map((part) => new Text(part)) : parts);
}

export const membersIn = (value: Value | undefined): readonly Value[] =>
  value instanceof Vector ? value.items : value instanceof Pair ? itemsOf(value) : [];

/** Whether a definition that is not called WORDS may be a program's list of words. */
export function looksLikeWords(name: string, value: Value | undefined): boolean {
  const [first, second] = membersIn(value);
  const isWord = (item: Value | undefined): boolean =>
    item instanceof Text ? /^[a-z]{2,}$/i.test(item.value) : (spelling(item)?.length ?? 0) > 0;
  return !/part|limb|body/i.test(name) && isWord(first) && isWord(second);
}
