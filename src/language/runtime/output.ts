import { LIMITS, tooMuchOutput } from "../limits.js";

/** What a program has printed and the front end has not yet taken. */
export class Output {
  private pending = "";
  private written = 0;
  /** Text that `with-output-to-string` is gathering, the innermost last. */
  readonly diverted: string[] = [];

  /** Starts the count for a new expression. */
  reset(): void {
    this.written = 0;
    this.diverted.length = 0;
  }

  write(text: string): void {
    this.written += text.length;
    if (this.written > LIMITS.output) throw tooMuchOutput();
    if (this.diverted.length > 0) this.diverted[this.diverted.length - 1] += text;
    else this.pending += text;
  }

  take(): string {
    const text = this.pending;
    this.pending = "";
    return text;
  }
}
