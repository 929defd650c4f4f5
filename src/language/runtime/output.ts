import { LIMITS, tooMuchOutput } from "../values/limits.js";
import type { ProgramEvent } from "./events.js";

/** Where a program prints. */
export class Output {
  /** Characters that this expression has printed. */
  written = 0;
  /** Text that `with-output-to-string` is gathering, the innermost last. */
  readonly diverted: string[] = [];

  constructor(private readonly tell: (event: ProgramEvent) => void) {}

  /** Starts the count for a new expression. */
  reset(): void {
    this.written = 0;
    if (this.diverted.length > 0) this.diverted.length = 0;
  }

  write(text: string): void {
    this.written += text.length;
    if (this.written > LIMITS.output) throw tooMuchOutput();
    if (this.diverted.length > 0) this.diverted[this.diverted.length - 1] += text;
    else if (text) this.tell({ kind: "output", text });
  }
}
