import type { Builtin } from "../../expander/scope.js";
import type { Control } from "../../runtime/events.js";
import { any, rest } from "../../runtime/kinds.js";
import { declareIn, higherOrder, internal } from "../../runtime/primitive.js";
import type { Machine, Task } from "../../runtime/protocol.js";
import { isEqual } from "../../values/equality.js";
import { contractError } from "../../values/errors.js";
import { show } from "../../values/printer.js";
import type { Procedure, Value } from "../../values/values.js";
import { arityOf, Box, itemsOf, lengthOf, listOf, Struct, Text } from "../../values/values.js";
import { handler, wrongResult } from "./arguments.js";
import { ProgramWindow, WindowControl } from "./window.js";

const SHORT_WORDS =
  "and are but cat cow dog eat fee gal hat inn jam kit lit met now owl pet rat sea the usa vip was zoo";
const LONG_WORDS =
  "apple bottle cattle drscheme elephant folder gift hangman idle jet knowledge length macintosh north ottoman public queue rattlesnake snow toddler under virus xylaphon yellow zombie";
/** The first is drawn at the start, and the last ends the round. */
const PARTS = ["noose", "head", "body", "right-arm", "left-arm", "left-leg", "right-leg"];
const LETTERS = Array.from("abcdefghijklmnopqrstuvwxyz");

interface Round {
  readonly chosen: Value;
  readonly status: Value;
  readonly reveal: Procedure;
  readonly drawPart: Procedure;
  /** A word as the window shows it. */
  readonly spell: (word: Value) => string;
}

const spelt = (letters: readonly Value[], machine: Machine): string =>
  letters.map((letter) => show(letter, "display", machine)).join("");

/** Opens the window, and gives what the first drawing gives. */
function* play({ chosen, status, reveal, drawPart, spell }: Round, machine: Machine): Task {
  const { trail } = machine;
  const [seen, drawn] = [new Box([status], trail.epoch), new Box([1], trail.epoch)];
  const message = (text: string): WindowControl => WindowControl.make("message", text, false, machine);
  const [word, verdict] = [message(spell(status)), message("Welcome to Hangman")];
  const choice = WindowControl.make("choice", "Guess:", listOf(LETTERS.map((letter) => new Text(letter))), machine);
  const check = internal(
    "check",
    [any],
    higherOrder(function* () {
      const result = yield {
        procedure: reveal,
        args: [chosen, seen.items[0]!, LETTERS[(choice.view as Extract<Control, { kind: "choice" }>).chosen]!],
      };
      if (isEqual(result, chosen, machine)) {
        word.relabel(spell(chosen));
        verdict.relabel("We have a winner!");
      } else if (isEqual(result, seen.items[0]!, machine)) {
        const count = drawn.items[0] as number;
        trail.setItem(drawn, 0, count + 1);
        yield { procedure: drawPart, args: [PARTS[count] ?? "left-leg"] };
        if (count + 1 >= PARTS.length) verdict.relabel(`This is the end, my friend. The word was ${spell(chosen)}.`);
      } else {
        trail.setItem(seen, 0, result);
        word.relabel(spell(result));
      }
      return true;
    }),
    [chosen, seen, drawn, reveal, drawPart],
  );
  ProgramWindow.open("letters", "Hangman", machine, [
    [choice, WindowControl.make("button", "Check", check, machine), message("Status:"), word],
    [verdict],
  ]).show();
  return yield { procedure: drawPart, args: [PARTS[0]!] };
}

export function hangmanPrimitives(): Builtin[] {
  const declare = declareIn({ library: "htdp/hangman" });
  return [
    declare(
      "hangman",
      [handler(3, "1st"), handler(3, "2nd"), handler(1, "3rd")],
      "Opens a game of three-letter words.",
      "(hangman make-word reveal draw-next-part)",
      higherOrder(function* (makeWord, reveal, drawPart, machine) {
        const word = machine.outside.nextWord(SHORT_WORDS.split(" "), ({ length }) => length === 3);
        if (word === undefined)
          throw contractError(
            "hangman: this game needs words of three letters, but the secret or the word list that was set has none",
          );
        const spell = (made: Value): string => {
          if (!(made instanceof Struct))
            throw contractError(`hangman: expected a struct, got: ${machine.describe(made)}`);
          if (made.items.length === 3) return spelt(made.items, machine);
          throw contractError(
            `hangman: expected words to be structures with three fields, found ${made.items.length} fields`,
          );
        };
        const [chosen, status] = [
          yield { procedure: makeWord, args: Array.from(word) },
          yield { procedure: makeWord, args: ["_", "_", "_"] },
        ];
        return yield* play({ chosen, status, reveal, drawPart, spell }, machine);
      }),
    ),
    declare(
      "hangman-list",
      [handler(3, "1st"), handler(1, "2nd")],
      "Opens a game whose words are lists of letters.",
      "(hangman-list reveal-list draw-next-part)",
      higherOrder((reveal, drawPart, machine) => {
        const letters = Array.from(machine.outside.nextWord(`${LONG_WORDS} ${SHORT_WORDS}`.split(" "), () => true)!);
        const giving = (procedure: Procedure, wanted: string, accepts: (result: Value) => boolean): Procedure =>
          internal(
            "hangman-list",
            [rest(any)],
            higherOrder(function* (args) {
              const result = yield { procedure, args };
              if (accepts(result)) return result;
              throw wrongResult(arityOf(procedure).name ?? "the function", wanted, result, machine);
            }),
            [procedure],
          );
        return play(
          {
            chosen: listOf(letters),
            status: listOf(letters.map(() => "_")),
            reveal: giving(reveal, "list of symbols", (result) => lengthOf(result) >= 0),
            drawPart: giving(drawPart, "boolean", (result) => typeof result === "boolean"),
            spell: (word) => spelt(itemsOf(word), machine),
          },
          machine,
        );
      }),
    ),
  ];
}
