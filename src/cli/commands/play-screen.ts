import type { Key } from "node:readline";
import { type FigureName, MAX_WORD_LENGTH, MESSAGES, toWord } from "../../hangman/index.js";
import { adviceBeyondWords, locatedMessage, type Session } from "../../session/index.js";
import { boardLines, wrap } from "../io/board-text.js";
import { isEnter, isQuit } from "../io/keyboard.js";
import { stdout, type TextStyle } from "../io/streams.js";

/** What is on the screen, and what each key does to it. Every move is a form that the session evaluates. */
export class PlayScreen {
  private message = "";
  private colour: TextStyle = "bold";
  /** The friend's word so far, while one is being typed. */
  private hidden: string | undefined = undefined;

  constructor(
    private readonly session: Session,
    private readonly picture: FigureName,
  ) {}

  newRound(): void {
    const answer = this.session.game.board?.answer;
    this.session.game.secrets.dealNext();
    if (this.evaluate("(hangman)") !== undefined)
      this.say(`${answer ? `The last word was "${answer}". ` : ""}Press a letter to guess it.`);
  }

  /** Gives true to quit. */
  press(key: Key): true | undefined {
    const typed = key.ctrl || key.meta ? "" : (key.sequence ?? "");
    const isOver = this.session.game.board?.outcome !== "playing";

    if (this.hidden !== undefined && !(key.ctrl && isQuit(key))) this.typeHidden(this.hidden, key, typed);
    else if (isQuit(key)) return true;
    else if (typed === "+") this.typeHidden("", {}, "");
    else if (typed === "!" || (isOver && (isEnter(key) || typed === " "))) this.newRound();
    else if (!isOver && typed === "?") this.hint();
    else if (!isOver && /^[a-z]$/i.test(typed)) this.guess(typed.toLowerCase());
    return undefined;
  }

  lines(width: number): string[] {
    const { board, score } = this.session.game;
    const tally = `Won ${score.won}  Lost ${score.lost}  Streak ${score.streak}`;
    const figure = board ? boardLines(board, this.picture, width, stdout.paint) : [];
    return [
      stdout.paint("bold", "HANGMAN".padEnd(width < 50 ? 9 : 20)) + tally,
      "",
      ...figure,
      "",
      ...wrap(this.message.split(" "), width).map((line) => stdout.paint(this.colour, line)),
      "",
      ...this.keyHelp(width),
    ];
  }

  private keyHelp(width: number): string[] {
    const playing = this.session.game.board?.outcome === "playing";
    const keys =
      this.hidden !== undefined
        ? ["Enter start", "Esc cancel"]
        : [
            ...(playing ? ["a-z guess", "? hint", "! new round"] : ["Enter new round"]),
            "+ hide a word for a friend",
            "Esc quit",
          ];
    const paintKey = (line: string): string => line.replace(/(?<=^|  )\S+/g, (name) => stdout.paint("bold", name));
    return wrap(keys, width, "   ").map(paintKey);
  }

  private typeHidden(sofar: string, key: Key, typed: string): void {
    if (key.name === "escape") {
      this.hidden = undefined;
      return this.say("");
    }
    if (isEnter(key) && sofar) {
      this.hidden = undefined;
      this.session.game.secrets.hide(sofar);
      return this.newRound();
    }
    this.hidden =
      key.name === "backspace" ? sofar.slice(0, -1) : (sofar + (toWord(typed) ?? "")).slice(0, MAX_WORD_LENGTH);
    this.say(`Type a word while your friend looks away: ${"*".repeat(this.hidden.length)}`);
  }

  private hint(): void {
    const letter = adviceBeyondWords(this.session.game, this.session.ownGame) ?? this.evaluate("(hangman-hint)");
    if (letter) this.say(`Hint: try ${letter.replace("'", "")}`);
  }

  private guess(letter: string): void {
    const before = this.session.game.board;
    const printed = this.evaluate(`(hangman-guess '${letter})`);
    const { board } = this.session.game;
    if (printed === undefined) return;
    if (!board?.latest || board === before) return this.say(printed);
    const { result } = board.latest;
    const details = {
      hit: "",
      miss: ` ${letter}`,
      repeat: `: ${letter}`,
      won: ` The word is "${board.answer}".`,
      lost: `. The word was "${board.answer}".`,
    };
    this.say(
      MESSAGES[result] + details[result],
      result === "hit" || result === "won" ? "green" : result === "repeat" ? "bold" : "red",
    );
  }

  /** Gives what was printed. An error is shown, and gives undefined. */
  private evaluate(source: string): string | undefined {
    const { text, error } = this.session.evaluate(source);
    if (error) this.say(locatedMessage(error), "red");
    return error ? undefined : text.trim();
  }

  private say(message: string, colour: TextStyle = "bold"): void {
    [this.message, this.colour] = [message.replace(/[\s\p{Cc}]+/gu, " ").slice(0, 300), colour];
  }
}
