import type { Key } from "node:readline";
import type { FigureName } from "../../hangman/index.js";
import type { SessionEvent } from "../../session/index.js";
import { Presentation } from "../../transcript/index.js";
import { Display } from "../io/display.js";
import { nodeHost } from "../io/host.js";
import { isEnter, isQuit, Keyboard, readKeys, requireTerminal, withKeyboard } from "../io/keyboard.js";
import { CLEAR_LINE, CLEAR_SCREEN, stdout, warn } from "../io/streams.js";
import { readTranscript, requireTranscript } from "../io/transcripts.js";
import { unrecorded } from "../repl/conversation.js";
import { converse } from "../repl/prompt.js";
import type { Invocation } from "./invocation.js";
import { printReport } from "./reporting.js";

const KEYS = "Enter: next    Left or b: back    o: off script    q: quit";

/** Stepping back redraws this many steps, which is more than a screen holds. */
const REDRAWN_STEPS = 100;

/** Puts a presentation on the normal screen, as if it were being typed. */
class Projector {
  /** The events of each input shown so far. */
  private readonly shown: (readonly SessionEvent[])[] = [];

  constructor(
    private readonly presentation: Presentation,
    readonly display: Display,
  ) {}

  start(): void {
    const title = this.presentation.transcript.prose.join("\n").trim();
    const from = Math.max(0, this.shown.length - REDRAWN_STEPS);
    if (from === 0) stdout.write(`${KEYS}\n\n${title && `${stdout.paint("bold", title)}\n`}`);
    this.announce(from);
    for (let index = from; index < this.shown.length; index++) this.type(index);
  }

  forward(): void {
    this.shown.push(this.presentation.forward().events);
    this.type(this.shown.length - 1);
  }

  back(): void {
    if (!this.shown.pop()) return;
    this.presentation.back();
    stdout.write(CLEAR_SCREEN);
    this.start();
  }

  /** The line on which the presentation waits. */
  prompt(): void {
    stdout.write(this.presentation.upcoming ? "> " : "The end. Enter or q leaves. ");
  }

  private announce(index: number): void {
    const { exchanges, closingComments } = this.presentation.transcript;
    const captions = exchanges[index]?.comments ?? closingComments;
    if (captions.length > 0)
      stdout.write(`\n${captions.map((line) => `${stdout.paint("bold", `; ${line}`)}\n`).join("")}`);
    if (index === this.shown.length) this.prompt();
  }

  private type(index: number): void {
    stdout.write(`${CLEAR_LINE}> ${this.presentation.transcript.exchanges[index]!.source}\n`);
    for (const event of this.shown[index]!) this.display.show(event);
    this.display.endLine();
    this.announce(index + 1);
  }
}

async function perform(presentation: Presentation, picture: FigureName, keyboard: Keyboard): Promise<void> {
  const projector = new Projector(presentation, new Display({ picture }));
  const press = (key: Key): "quit" | "off script" | undefined => {
    const name = key.name ?? "";
    if (isQuit(key) || name === "q" || (isEnter(key) && !presentation.upcoming)) return "quit";
    if (name === "o") return "off script";
    if (["left", "up", "pageup", "backspace", "b"].includes(name)) projector.back();
    else if (presentation.upcoming && (isEnter(key) || ["right", "down", "pagedown", "space"].includes(name)))
      projector.forward();
    return undefined;
  };
  projector.start();
  while ((await readKeys(keyboard, press)) === "off script") {
    stdout.write(`${CLEAR_LINE}Off script. Ctrl-D returns to the script, and undoes what you do here.\n`);
    await presentation.offScript((session) =>
      converse(unrecorded(session), { prompt: "live> ", display: projector.display, keyboard }),
    );
    stdout.write("Back on script.\n");
    projector.prompt();
  }
  stdout.write("\n");
}

export async function present({ paths, settings, picture = "none" }: Invocation): Promise<number> {
  const presentation = Presentation.rehearse(requireTranscript(readTranscript(paths[0]!)), settings, nodeHost());
  if (!(presentation instanceof Presentation)) {
    warn(`${paths[0]} does not replay, so it cannot be presented`);
    return printReport({ command: "replay", results: [presentation], passedOver: 0 }, "text", false);
  }
  requireTerminal("present", "replay");
  await withKeyboard((keyboard) => perform(presentation, picture, keyboard));
  return 0;
}
