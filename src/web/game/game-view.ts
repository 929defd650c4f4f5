import {
  asKnown,
  BLANK,
  type Board,
  drawing,
  emptyBoard,
  type FigureName,
  MESSAGES,
  missesLeft,
  type Score,
} from "../../hangman/index.js";
import { byId, element } from "../common/dom.js";
import { FigureCanvas } from "./figure-canvas.js";

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

const partName = (part: string): string => part.replaceAll("-", " ");
const spelledOut = (word: string): string =>
  Array.from(word, (letter) => (letter === BLANK ? "blank" : letter.toUpperCase())).join(", ");

function missesText(board: Board): string {
  return board.unclear ? "" : `Misses left: ${missesLeft(board)} of ${board.parts.length}`;
}

function headline({ latest, answer = "", parts, misses, shown }: Board): [title: string, detail: string, tone: string] {
  if (!latest)
    return [
      "Guess a letter",
      shown ? `The word has ${shown.length} ${shown.length === 1 ? "letter" : "letters"}.` : "",
      "",
    ];
  const [letter, message] = [latest.letter.toUpperCase(), MESSAGES[latest.result]];
  switch (latest.result) {
    case "hit":
      return [message, `${letter} is in the word.`, "good"];
    case "miss": {
      const cost = `costs the ${partName(parts[misses - 1] ?? "next part")}.`;
      return [
        "Strike!",
        shown.includes(latest.letter)
          ? `${letter} was already found, and the repeat ${cost}`
          : `${message} ${letter}. That ${cost}`,
        "bad",
      ];
    }
    case "repeat":
      return [message, `${letter} again costs nothing.`, ""];
    case "won":
      return [message, `The word is ${answer.toUpperCase()}.`, "good"];
    case "lost":
      return [message, `The word was ${answer.toUpperCase()}.`, "bad"];
  }
}

/** Shows a board. It knows nothing of the rules. */
export class GameView {
  private readonly figure = new FigureCanvas(byId("figure"));
  private readonly keys = new Map<string, HTMLButtonElement>();

  constructor(onGuess: (letter: string) => void) {
    for (const letter of ALPHABET) {
      const key = element("button", letter.toUpperCase());
      // A second Enter on a key is a slip, where typing or tapping the letter again is meant.
      key.addEventListener(
        "click",
        ({ detail }) => (detail > 0 || !key.matches(".hit, .miss, .tried")) && onGuess(letter),
      );
      this.keys.set(letter, key);
    }
    byId("keys").append(...this.keys.values());
  }

  show(known: Board, score: Score): void {
    const board = asKnown(known);
    const isOver = board.outcome !== "playing";
    const [title, detail, tone] = headline(board);
    if (!board.unclear)
      this.say(
        title,
        detail,
        tone,
        isOver || !board.latest ? "" : ` ${spelledOut(board.shown)}. ${missesText(board)}.`,
      );
    byId("misses").textContent = missesText(board);
    this.showWord(board);
    for (const [letter, key] of this.keys) {
      const mark = !board.tried.includes(letter)
        ? ""
        : board.shown.includes(letter)
          ? "hit"
          : board.unclear
            ? "tried"
            : "miss";
      key.className = mark;
      key.setAttribute("aria-label", letter.toUpperCase() + (mark && `, ${mark}`));
      key.setAttribute("aria-disabled", String(isOver));
    }
    byId("hint").setAttribute("aria-disabled", String(isOver));
    byId("new-round").className = isOver ? "primary" : "";
    this.showScore(score);
  }

  /** For when there is no round. */
  showNothing(score: Score): void {
    this.show(emptyBoard(0, []), score);
    byId("misses").textContent = "";
  }

  private showScore(score: Score): void {
    for (const [name, count] of Object.entries(score)) byId(name).textContent = String(count);
  }

  showFigure(board: Board | undefined, picture: FigureName): void {
    const lost = board?.parts.slice(0, board.misses).map(partName).join(", ");
    this.figure.show(
      picture === "none" || board?.unclear ? undefined : drawing(picture, board),
      `The ${picture}, with ${lost || "no parts"} drawn`,
    );
  }

  showHint(letter: string): void {
    this.keys.get(letter)?.classList.add("hinted");
    this.say(`Try ${letter.toUpperCase()}`, "That is what a good player would guess.");
  }

  /** `spoken` is for screen readers alone. */
  say(title: string, detail: string, tone = "", spoken = ""): void {
    const message = byId("message");
    message.className = tone;
    message.replaceChildren(element("strong", title), ` ${detail}`, element("span", spoken, "unseen"));
  }

  private showWord({ shown, answer = shown }: Board): void {
    const word = byId("word");
    const letters = Array.from(answer, (letter, index) =>
      element("span", letter.toUpperCase(), letter === shown[index] ? "" : "missed"),
    );
    word.replaceChildren(...letters.flatMap((letter) => [" ", letter]).slice(1));
    word.classList.toggle("long", answer.length > 12);
    word.style.setProperty("--letters", String(Math.max(1, answer.length)));
    word.setAttribute("aria-label", `The word: ${spelledOut(answer) || "not shown yet"}`);
  }
}
