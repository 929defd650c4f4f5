import { fstatSync, readSync, writeSync } from "node:fs";
import { inspect } from "node:util";

export type TextStyle = "red" | "green" | "yellow" | "magenta" | "cyan" | "bold" | "dim" | "inverse";

export const CLEAR_LINE = "\r\x1b[K";
export const CLEAR_SCREEN = "\x1b[H\x1b[2J";

const FLUSH_AT = 64 * 1024;
const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Another process can make a shared pipe non-blocking, and then it has to be waited for. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

/** The first test spares a pipe or a file the cost of loading Node's streams. */
function isTerminal(descriptor: number, stream: () => { isTTY?: boolean }): boolean {
  return fstatSync(descriptor).isCharacterDevice() && stream().isTTY === true;
}

/** Whether the terminal cannot move its cursor. */
export const isDumbTerminal = (): boolean => process.env.TERM === "dumb";

export const stdinIsTerminal = (): boolean => isTerminal(0, () => process.stdin);

/** Waits for some of the standard input. Gives 0 at its end. */
export const readStdin = (buffer: Buffer): number => patiently(() => readSync(0, buffer));

/** An output that is written synchronously, so that it keeps its order with the other, and needs no event loop. */
export class Channel {
  /** Whether whoever read it has gone, as `head` does. What is written then is dropped, and the work goes on. */
  isAbandoned = false;
  private pending = "";
  private terminal: boolean | undefined = undefined;

  constructor(
    private readonly descriptor: number,
    readonly stream: () => NodeJS.WriteStream,
    private readonly before?: Channel,
  ) {}

  get isTerminal(): boolean {
    return (this.terminal ??= isTerminal(this.descriptor, this.stream));
  }

  get columns(): number {
    return this.stream().columns || 80;
  }

  get rows(): number {
    return this.stream().rows || 24;
  }

  get hasColour(): boolean {
    return this.isTerminal && !process.env.NO_COLOR && !isDumbTerminal();
  }

  /** Colours the text on a terminal, unless NO_COLOR is set. */
  readonly paint = (colour: TextStyle, text: string): string => {
    if (!this.hasColour) return text;
    const [on, off] = inspect.colors[colour]!;
    return `\x1b[${on}m${text}\x1b[${off}m`;
  };

  write(text: string): void {
    this.before?.flush();
    this.pending += text;
    if (this.before || this.isTerminal || this.pending.length > FLUSH_AT) this.flush();
  }

  flush(): void {
    const text = this.pending;
    this.pending = "";
    if (text === "" || this.isAbandoned) return;
    if (this.isTerminal) return void this.stream().write(text);
    const bytes = Buffer.from(text);
    try {
      for (let done = 0; done < bytes.length; ) done += patiently(() => writeSync(this.descriptor, bytes, done));
    } catch (error) {
      if (codeOf(error) !== "EPIPE" && codeOf(error) !== "ECONNRESET") throw error;
      this.isAbandoned = true;
    }
  }
}

export const stdout = new Channel(1, () => process.stdout);
export const stderr = new Channel(2, () => process.stderr, stdout);

export function warn(message: string): void {
  stderr.write(`hangman-repl: ${message}\n`);
}
