import { clipped } from "../text/index.js";
import type { ErrorEvent, SessionEvent } from "./core/events.js";

const KEPT_OUTPUT = 10_000;

/** Whether an event matters only as it happens. A long game has too many of these to keep. */
export const isPassing = ({ kind }: SessionEvent): boolean => kind === "pause" || kind === "wait" || kind === "window";

/** What some events come to. */
export class Evaluation {
  /** What was printed: output and help, then values or error messages. */
  text = "";
  /** The first error, if there was one. */
  error: ErrorEvent | undefined = undefined;
  /** Whether a limit stopped some form. */
  stopped = false;
  /** The status given to `(exit)`, if that was called. */
  exit: number | undefined = undefined;
  readonly events: SessionEvent[] = [];
  private lineIsOpen = false;
  /** Where each piece of help starts and ends in `text`. */
  private readonly helpEdges: number[] = [];

  static of(events: Iterable<SessionEvent>): Evaluation {
    const evaluation = new Evaluation();
    for (const event of events) evaluation.add(event);
    return evaluation;
  }

  add(event: SessionEvent): void {
    if (isPassing(event)) return;
    this.events.push(event);
    if (event.kind === "output") this.append(event.text);
    else if (event.kind === "help") {
      this.helpEdges.push(this.text.length, this.text.length + event.text.length);
      this.append(event.text);
    } else if (event.kind === "value") this.append(`${event.text}\n`);
    else if (event.kind === "exit") this.exit = event.status;
    else if (event.kind === "error") {
      this.append(`${this.lineIsOpen ? "\n" : ""}${event.message}\n`);
      this.error ??= event;
      this.stopped ||= event.cause === "limit";
    }
  }

  /** The text before, between and after the pieces of help. A transcript holds only these. */
  get compared(): string[] {
    if (this.helpEdges.length === 0) return [this.text];
    const edges = [0, ...this.helpEdges, this.text.length];
    return edges.flatMap((edge, index) => (index % 2 ? [] : [this.text.slice(edge, edges[index + 1])]));
  }

  /** A copy to keep for a report: without the events, and without most of an output that a limit had to stop. */
  abridged(): Evaluation {
    const { error, stopped, exit } = this;
    const text = this.compared.join("");
    const kept = stopped && text.length > KEPT_OUTPUT ? `${clipped(text, KEPT_OUTPUT)}\n${error!.message}\n` : text;
    return Object.assign(new Evaluation(), { text: kept, error, stopped, exit });
  }

  private append(text: string): void {
    this.text += text;
    this.lineIsOpen = !text.endsWith("\n");
  }
}
