import { asKnown, BLANK, builtInWords, hint, toWord } from "../../hangman/index.js";
import type { Value } from "../../language/index.js";
import { Char, itemsOf, Pair, Text } from "../../language/index.js";
import { Game } from "./game.js";
import { membersIn } from "./game-values.js";
import { OwnGame } from "./own-game.js";

/** The words of a program's own list. */
function ownWords(ownGame: OwnGame): string[] {
  const members = membersIn(ownGame.wordLists()[0]?.value);
  const spelt = (value: Value): string =>
    value instanceof Text
      ? value.value
      : value instanceof Pair
        ? itemsOf(value).map(spelt).join("")
        : typeof value === "string" || value instanceof Char
          ? String(value)
          : "";
  return members.flatMap((member) => toWord(spelt(member)) ?? []);
}

/**
 * The letter to try in a round that `(hangman-hint)` knows too little about: one of a program's own game, or one whose
 * word is not in WORDS. Undefined for any other round.
 */
export function adviceBeyondWords(game: Game, ownGame: OwnGame): string | undefined {
  const [board, secret] = [game.board && asKnown(game.board), game.secrets.current];
  const list = ownGame.isInUse ? ownWords(ownGame) : game.words();
  const isListed = secret === undefined || list.includes(secret);
  if (!board || (isListed && !ownGame.isInUse)) return undefined;
  const words = isListed && list.length > 0 ? list : [...builtInWords("common"), secret ?? ""];
  // Before its first answer, a program has not said how long its word is.
  return hint({ ...board, shown: board.shown || BLANK.repeat((secret ?? words[0]!).length) }, words);
}
