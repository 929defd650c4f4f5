import { start } from "node:repl";
import { PassThrough, Writable } from "node:stream";
import type { Events } from "../../session/index.js";
import { inputsIn, PastedChecks } from "../../session/index.js";
import { Attendant } from "../io/attendant.js";
import { Display } from "../io/display.js";
import { Keyboard } from "../io/keyboard.js";
import { stderr, stdout } from "../io/streams.js";
import type { Conversation } from "./conversation.js";
import { FormEditor } from "./form-editor.js";
import { FormHistory } from "./history.js";
import type { ReadForm } from "./plain-reader.js";
import { plainReader } from "./plain-reader.js";

export interface PromptOptions {
  readonly prompt: string;
  readonly display: Display;
  /** Absent on a dumb terminal, which edits its own lines. */
  readonly keyboard: Keyboard | undefined;
  /** Whether to load the session's programs before the first prompt. */
  readonly starts?: boolean;
  readonly historyFile?: string;
}

/** For the words that a newcomer tries first. */
function adviceFor(source: string): string | undefined {
  const word = source.trim();
  if (/^(?:help|hangman|hangman-status|hangman-hint|hangman-score)$/.test(word))
    return `To call it, add parentheses: (${word})`;
  return /^(?:exit|quit|\.exit)$/.test(word) ? "To leave, type (exit) or press Ctrl-D." : undefined;
}

/**
 * The loop is `node:repl`'s, through its public options alone. Each form is sent to it as one line of JSON, which keeps
 * it from taking `.5` for a command of its own or joining lines in its own way.
 */
function loop(read: ReadForm, evaluate: (text: string) => Promise<boolean>): Promise<void> {
  return new Promise((resolve, reject) => {
    const input = new PassThrough();
    const ask = (): void =>
      void read().then((text) => (text === undefined ? input.end() : input.write(`${JSON.stringify(text)}\n`)), reject);
    start({
      prompt: "",
      input,
      output: new Writable({ write: (_text, _encoding, done) => done() }),
      terminal: false,
      useGlobal: true,
      ignoreUndefined: true,
      eval: (line, _context, _file, done) =>
        void evaluate(JSON.parse(line) as string).then((goesOn) => {
          done(null, undefined);
          return goesOn ? ask() : void input.end();
        }, reject),
    }).once("exit", resolve);
    ask();
  });
}

/** Reads, evaluates and prints until Ctrl-D or `(exit)`. Gives the exit status. */
export async function converse(
  conversation: Conversation,
  { prompt, display, keyboard, starts, historyFile }: PromptOptions,
): Promise<number> {
  const { session } = conversation;
  const screen = stdout.isTerminal ? stdout : stderr;
  const interrupts = { isPending: false };
  const takeInterrupt = (): boolean => keyboard?.takeInterrupt() ?? interrupts.isPending;
  const attendant = new Attendant(session, display, screen, keyboard, takeInterrupt);
  const checks = new PastedChecks();
  let status = 0;

  /** Gives false once the session has ended. */
  const show = async (events: Events, advice?: string): Promise<boolean> => {
    interrupts.isPending = false;
    const { isInterrupted, exit } = await attendant.attend(events, (typed) => conversation.evaluate(typed));
    display.endLine();
    stdout.flush();
    if (advice) stderr.write(`  hint: ${advice}\n`);
    if (isInterrupted) stderr.write(`${stderr.paint("red", "interrupted")}\n`);
    status = exit ?? 0;
    return exit === undefined;
  };

  function* evaluateAll(text: string): Events {
    for (const typed of checks.admit([...inputsIn(`${text}\n`, 1, true)], !keyboard?.hasLine))
      yield* conversation.evaluate(typed);
  }

  const editor = keyboard && new FormEditor(keyboard, screen, new FormHistory(historyFile), session);
  const reader = editor
    ? { read: () => editor.read(prompt), close: () => {} }
    : plainReader(prompt, screen, interrupts);
  try {
    if (!starts || (await show(conversation.start())))
      await loop(reader.read, (text) => show(evaluateAll(text), adviceFor(text)));
  } finally {
    reader.close();
  }
  return status;
}
