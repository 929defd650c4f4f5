import { constants } from "node:os";
import type { Key } from "node:readline";
import { MAX_WORD_LENGTH, MESSAGES, type Picture, toWord } from "../hangman/index.js";
import { Evaluation, locatedMessage, Session, SetupError, STEP_BUDGETS } from "../session/index.js";
import type { Invocation } from "./arguments.js";
import { boardLines, wrap } from "./board-text.js";
import { nodeHost } from "./host.js";
import { isEnter, isQuit, readKeys, requireTerminal } from "./keys.js";
import { type Colour, stdout } from "./streams.js";

const ENTER_SCREEN = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE_SCREEN = "\x1b[?7h\x1b[?25h\x1b[?1049l";
const MARGIN = "  ";

/** What is on the screen, and what each key does to it. Every move is a form that the session evaluates. */
class Table {
  private message = "";
  private colour: Colour = "bold";
  /** The friend's word so far, while one is being typed. */
  private hidden: string | undefined = undefined;

  constructor(
    private readonly session: Session,
    private readonly picture: Picture,
  ) {}

  newRound(): void {
    const answer = this.session.board?.answer;
    if (this.evaluate("(hangman)") !== undefined)
      this.say(`${answer ? `The last word was "${answer}". ` : ""}Press a letter to guess it.`);
  }

  /** Gives true to quit. */
  press(key: Key): true | undefined {
    const typed = key.ctrl || key.meta ? "" : (key.sequence ?? "");
    const isOver = this.session.board?.outcome !== "playing";
    if (this.hidden !== undefined && !(key.ctrl && isQuit(key))) this.typeHidden(this.hidden, key, typed);
    else if (isQuit(key)) return true;
    else if (typed === "+") this.typeHidden("", {}, "");
    else if (typed === "!" || (isOver && (isEnter(key) || typed === " "))) this.newRound();
    else if (!isOver && typed === "?") this.hint();
    else if (!isOver && /^[a-z]$/i.test(typed)) this.guess(typed.toLowerCase());
    return undefined;
  }

  lines(columns: number): string[] {
    const { board, score } = this.session;
    const width = columns - MARGIN.length;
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
    const playing = this.session.board?.outcome === "playing";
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
      this.session.hideWord(sofar);
      return this.newRound();
    }
    this.hidden =
      key.name === "backspace" ? sofar.slice(0, -1) : (sofar + (toWord(typed) ?? "")).slice(0, MAX_WORD_LENGTH);
    this.say(`Type a word while your friend looks away: ${"*".repeat(this.hidden.length)}`);
  }

  private hint(): void {
    const letter = this.evaluate("(hangman-hint)");
    if (letter) this.say(`Hint: try ${letter.replace("'", "")}`);
  }

  private guess(letter: string): void {
    const before = this.session.board;
    const printed = this.evaluate(`(hangman-guess '${letter})`);
    const { board } = this.session;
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

  private say(message: string, colour: Colour = "bold"): void {
    [this.message, this.colour] = [message.replace(/[\s\p{Cc}]+/gu, " ").slice(0, 300), colour];
  }
}

export async function play({ settings, picture = "gallows" }: Invocation): Promise<number> {
  requireTerminal("play");
  const session = new Session({ maxSteps: STEP_BUDGETS.replay, ...settings }, nodeHost());
  const { error } = Evaluation.of(session.start());
  if (error) throw new SetupError(locatedMessage(error));
  const table = new Table(session, picture);
  table.newRound();

  const screen = stdout.stream();
  const draw = (): void => {
    const rows = screen.rows || 24;
    const lines = ["", ...table.lines(screen.columns || 80)];
    const fitted = (lines.length > rows ? lines.filter((line) => line !== "") : lines).slice(-rows);
    stdout.write(`\x1b[H${fitted.map((line) => `\x1b[2K${MARGIN}${line}`).join("\n")}\x1b[J`);
  };
  const leave = (): void => stdout.write(LEAVE_SCREEN);
  // Exiting, unlike being killed, runs the handler below and lets Node restore the terminal's mode.
  for (const signal of ["SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT"] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  process.once("exit", leave);
  stdout.write(ENTER_SCREEN);
  screen.on("resize", draw);
  try {
    draw();
    await readKeys((key) => {
      const quits = table.press(key);
      draw();
      return quits;
    });
  } finally {
    screen.off("resize", draw);
    process.off("exit", leave);
    leave();
  }
  stdout.write(`Won ${session.score.won}, lost ${session.score.lost}.\n`);
  return 0;
}
