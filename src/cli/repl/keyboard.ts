import { PassThrough } from "node:stream";

const CTRL_C = "\x03";

/**
 * The terminal's input as `node:repl` sees it. Keys that arrive during an evaluation wait their turn, so that pasted
 * and typed-ahead lines each appear after their own prompt; only Ctrl-C gets through.
 */
export class Keyboard extends PassThrough {
  readonly isTTY = true;
  private held = "";
  private isPassingOn = false;
  private interrupt: (() => void) | undefined = undefined;

  setRawMode(raw: boolean): this {
    process.stdin.setRawMode(raw);
    return this;
  }

  connect(): void {
    process.stdin.setEncoding("utf8").on("data", this.receive).once("end", this.hangUp).resume();
  }

  disconnect(): void {
    this.held = "";
    process.stdin.off("data", this.receive).off("end", this.hangUp).pause();
  }

  /** Whether more lines are waiting, as they are during a paste. */
  get hasMore(): boolean {
    return /[\r\n]/.test(this.held);
  }

  /** Holds keys back until `release`. */
  hold(interrupt: () => void): void {
    this.interrupt = interrupt;
  }

  release(): void {
    this.interrupt = undefined;
    // A short evaluation ends while its own line is still being passed on.
    if (this.isPassingOn) return;
    this.isPassingOn = true;
    while (this.held && !this.interrupt) {
      const line = /^[^\r\n]*(?:\r\n?|\n)?/.exec(this.held)![0];
      this.held = this.held.slice(line.length);
      this.emit("data", line);
    }
    this.isPassingOn = false;
  }

  private readonly hangUp = (): void => void this.emit("end");

  private readonly receive = (keys: string): void => {
    this.held += keys;
    if (!this.interrupt) return this.release();
    if (!keys.includes(CTRL_C)) return;
    this.held = keys.slice(keys.lastIndexOf(CTRL_C) + 1);
    this.interrupt();
  };
}
