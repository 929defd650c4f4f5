import type { FigureName } from "../../hangman/index.js";
import type { Picture } from "../../picture/index.js";
import { type ErrorEvent, locatedMessage, type SessionEvent } from "../../session/index.js";
import { boardLines } from "./board-text.js";
import { Channel, stderr, stdout, warn } from "./streams.js";

interface Options {
  /** Where output and values go. */
  readonly output?: Channel;
  /** Given where a person is watching, and then the figure is drawn and passed checks are mentioned. */
  readonly picture?: FigureName;
  /** What to call the place of an error that is not in a file. */
  readonly inputName?: string;
}

/** Shows a session's events on the standard streams. Errors and decoration go to stderr. */
export class Display {
  private readonly output: Channel;
  private lineIsOpen = false;
  /** Set where images can be shown. */
  drawPicture: ((picture: Picture) => void) | undefined = undefined;

  constructor(private readonly options: Options = {}) {
    this.output = options.output ?? stdout;
  }

  show(event: SessionEvent): void {
    const { picture } = this.options;
    if (event.kind === "output" || event.kind === "help" || event.kind === "value") {
      const text = event.kind === "value" ? `${event.text}\n` : event.text;
      this.output.write(text);
      this.lineIsOpen = !text.endsWith("\n");
    } else if (event.kind === "error") this.aside(this.errorLines(event));
    else if (event.kind === "warning") warn(event.message);
    else if (event.kind === "pause") this.output.flush();
    else if (event.kind === "picture") this.drawPicture?.(event.picture);
    else if (!picture) return;
    else if (event.kind === "check" && !event.result.failure) this.aside([stderr.paint("green", "The check passed.")]);
    else if (event.kind === "board" && (event.asked || picture !== "none")) {
      const lines = boardLines(event.board, picture === "none" ? "gallows" : picture, stderr.columns, stderr.paint);
      this.aside(lines);
    }
  }

  /** Ends a line that output left open. */
  endLine(): void {
    if (this.lineIsOpen) this.output.write("\n");
    this.lineIsOpen = false;
  }

  private errorLines(error: ErrorEvent): string[] {
    const { inputName } = this.options;
    const place = error.place && { ...error.place, file: error.place.file ?? inputName };
    const message = stderr.paint("red", locatedMessage({ message: error.message, place }));
    return error.hint ? [message, `  hint: ${error.hint}`] : [message];
  }

  aside(lines: readonly string[]): void {
    if (lines.length === 0) return;
    // Only a shared screen needs the line ended. A program's own output stays as it was printed.
    if (this.output.isTerminal) this.endLine();
    stderr.write(`${lines.join("\n")}\n`);
  }
}
