import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { PassThrough } from "node:stream";
import { SetupError } from "../../session/index.js";
import { stdinIsTerminal, stdout } from "./streams.js";

export interface Keystroke extends Key {
  readonly sequence: string;
  /** Whether the terminal said that it was pasted. */
  readonly isPasted?: boolean;
  /** Whether it came together with others, faster than anyone types. */
  readonly isInBurst?: boolean;
  /** A cell of the screen, counted from 0. */
  readonly mouse?: { readonly action: string; readonly column: number; readonly row: number };
}

/** How long to wait for the rest of an escape sequence before taking Esc for a key. */
const ESCAPE_TIMEOUT_MS = 50;
// oxlint-disable-next-line no-control-regex -- A report starts with Esc.
const MOUSE_REPORT = /\x1b\[<(\d+);(\d+);(\d+)([Mm])/g;
const PASTE_MARKS: Readonly<Record<string, boolean>> = { "\x1b[200~": true, "\x1b[201~": false };

export function requireTerminal(command: string, instead: string): void {
  if (!stdinIsTerminal() || !stdout.isTerminal)
    throw new SetupError(`${command} needs a terminal; without one, use ${instead}`);
}

export const isInterrupt = ({ name, ctrl }: Key): boolean => ctrl === true && name === "c";
export const isQuit = (key: Key): boolean =>
  key.name === "escape" || isInterrupt(key) || (key.ctrl === true && key.name === "d");
export const isEnter = ({ name }: Key): boolean => name === "return" || name === "enter";
export const isPrintable = ({ sequence, ctrl, meta }: Keystroke): boolean =>
  !ctrl && !meta && /^\P{Cc}+$/u.test(sequence);

/** The terminal's keys, in raw mode. They wait their turn, so that what is typed ahead appears after its own prompt. */
export class Keyboard {
  hasEnded = false;
  private keys: Keystroke[] = [];
  private taken = 0;
  private isPasting = false;
  private isBurst = false;
  private wake = (): void => {};
  private readonly decoder = new PassThrough();

  constructor() {
    emitKeypressEvents(this.decoder, { escapeCodeTimeout: ESCAPE_TIMEOUT_MS } as unknown as Interface);
    this.decoder.on("keypress", (_text, key: Keystroke) => {
      if (Object.hasOwn(PASTE_MARKS, key.sequence)) this.isPasting = PASTE_MARKS[key.sequence]!;
      else if (key.name !== "enter" || !this.isBurst || this.keys.at(-1)?.name !== "return")
        this.keys.push({ ...key, isPasted: this.isPasting, isInBurst: this.isBurst });
      this.wake();
    });
    process.stdin.setRawMode(true).setEncoding("utf8").on("data", this.receive).once("end", this.hangUp).resume();
  }

  /** Gives the terminal its mode back. */
  close(): void {
    process.stdin.off("data", this.receive).off("end", this.hangUp).setRawMode(false).pause();
  }

  /** Whether more is waiting or on its way, as it is during a paste. */
  get hasMore(): boolean {
    return this.taken < this.keys.length || this.isPasting;
  }

  /** Whether a whole line is waiting. */
  get hasLine(): boolean {
    for (let index = this.taken; index < this.keys.length; index++) if (isEnter(this.keys[index]!)) return true;
    return this.isPasting;
  }

  /** The next key, if one is waiting. */
  take(): Keystroke | undefined {
    const key = this.keys[this.taken];
    if (key && ++this.taken === this.keys.length) [this.keys, this.taken] = [[], 0];
    return key;
  }

  /** Whether Ctrl-C is waiting. If so, it and all before it are dropped. */
  takeInterrupt(): boolean {
    const index = this.keys.findLastIndex(isInterrupt);
    if (index < this.taken) return false;
    [this.keys, this.taken] = [this.keys.slice(index + 1), 0];
    return true;
  }

  /** Waits for a key to come, for at most `ms`. */
  arrival(ms = Number.POSITIVE_INFINITY): Promise<void> {
    return new Promise((resolve) => {
      const timer = ms <= 0 ? void setImmediate(resolve) : setTimeout(resolve, Math.min(ms, 2 ** 31 - 1));
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  /** Undefined when the terminal has hung up. */
  async next(): Promise<Keystroke | undefined> {
    while (this.taken === this.keys.length && !this.hasEnded) await this.arrival();
    return this.take();
  }

  private readonly hangUp = (): void => {
    this.hasEnded = true;
    this.wake();
  };

  private readonly receive = (text: string): void => {
    const typed = text.replace(MOUSE_REPORT, (_, button: string, column: string, row: string, end: string) => {
      const action =
        Number(button) & 32
          ? (Number(button) & 3) === 3
            ? "move"
            : "drag"
          : end === "M"
            ? "button-down"
            : "button-up";
      if (Number(button) < 64)
        this.keys.push({ sequence: "", mouse: { action, column: Number(column) - 1, row: Number(row) - 1 } });
      return "";
    });
    this.isBurst = typed.length > 1;
    this.decoder.emit("data", typed);
    this.wake();
  };
}

/** Lends `use` the keyboard. The terminal's mode is restored however it ends. */
export async function withKeyboard<Answer>(use: (keyboard: Keyboard) => Promise<Answer>): Promise<Answer> {
  const keyboard = new Keyboard();
  try {
    return await use(keyboard);
  } finally {
    keyboard.close();
  }
}

/** Gives each key to `press`, until that gives an answer. */
export async function readKeys<Answer>(
  keyboard: Keyboard,
  press: (key: Keystroke) => Answer | undefined,
): Promise<Answer | undefined> {
  for (let key = await keyboard.next(); key; key = await keyboard.next()) {
    const answer = press(key);
    if (answer !== undefined) return answer;
  }
  return undefined;
}
