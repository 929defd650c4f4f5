import type { RulesName } from "../../hangman/index.js";
import { RULES, WORD_LIST_NAMES, wordListName } from "../../hangman/index.js";
import type { Kind } from "../../language/index.js";
import {
  any,
  declareIn,
  higherOrder,
  kind,
  type Machine,
  type Outside,
  optional,
  type Primitive,
  string,
  type Task,
  type Value,
  VOID,
  varied,
  WINDOW_PROCEDURES,
} from "../../language/index.js";
import type { Game } from "./game.js";

/** What the session's own procedures can reach, beyond what any program can. */
export interface SessionOutside extends Outside {
  game(): Game;
  load(path: string): Task;
  help(topic: Value | undefined): void;
}

const sessionOf = (machine: Machine): SessionOutside => machine.outside as SessionOutside;
const declare = declareIn({});
const oneOf = (names: readonly string[]): Kind<string> =>
  kind("name", (value) => names.find((name) => name === value), `(or/c ${names.map((name) => `'${name}`).join(" ")})`);

/** Bound to ordinary variables, which a program may redefine. */
export const GAME_PROCEDURES: readonly Primitive[] = [
  declare("hangman", [], "Starts a round with a word from WORDS.", "(hangman)", (machine) =>
    sessionOf(machine).game().start(),
  ),
  declare(
    "hangman-guess",
    [varied(any, { name: "letter" })],
    "Guesses a letter, and gives the response as a list.",
    "(hangman-guess 'a)",
    (letter, machine) => sessionOf(machine).game().guess(letter),
  ),
  declare(
    "hangman-status",
    [],
    "The state of the round. A terminal also draws the figure.",
    "(hangman-status)",
    (machine) => sessionOf(machine).game().status(),
  ),
  declare(
    "hangman-hint",
    [],
    "The letter that a good player would try next.",
    "(hangman-guess (hangman-hint))",
    (machine) => sessionOf(machine).game().hint(),
  ),
  declare("hangman-score", [], "The rounds won and lost, and the wins in a row.", "(hangman-score)", (machine) =>
    sessionOf(machine).game().scoreValue(),
  ),
  declare(
    "hangman-rules",
    [oneOf(Object.keys(RULES))],
    "Changes what a repeated letter costs: 'htdp or 'classic.",
    "(hangman-rules 'htdp)",
    (name, machine) =>
      sessionOf(machine)
        .game()
        .useRules(name as RulesName),
  ),
  declare(
    "hangman-words",
    [oneOf([...WORD_LIST_NAMES, "original"])],
    "Makes WORDS a built-in list, or the 'original one.",
    "(hangman-words 'common)",
    (name, machine) => sessionOf(machine).game().useWords(wordListName(name)),
  ),
];

/** Only the prompt can use these, so that no program can read a file. */
export const PROMPT_PROCEDURES: readonly Primitive[] = [
  declare(
    "load",
    [varied(string, { name: "file" })],
    "Evaluates a program's definitions, without its checks.",
    '(load "game.rkt")',
    higherOrder((path, machine) => sessionOf(machine).load(path)),
  ),
  declare(
    "help",
    [optional(varied(any, { name: "name" }))],
    "Lists what to type, or explains one name.",
    "(help 'map)",
    (topic, machine) => {
      sessionOf(machine).help(topic);
      return VOID;
    },
  ),
  ...WINDOW_PROCEDURES,
];
