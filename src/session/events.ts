import type { Board } from "../hangman/index.js";
import type { CheckResult, Place, SchemeError } from "../language/index.js";

export interface ErrorEvent {
  readonly kind: "error";
  readonly message: string;
  /** `limit`: evaluation was stopped. `incomplete`: the input ended inside a form. */
  readonly cause: "program" | "limit" | "incomplete" | "unsupported";
  readonly place: Place | undefined;
  readonly hint: string | undefined;
}

/** Everything that a session tells its front end. Only output, values and error messages are part of a transcript. */
export type SessionEvent =
  | { readonly kind: "output"; readonly text: string }
  /** A value as it prints, without a line end. */
  | { readonly kind: "value"; readonly text: string }
  | ErrorEvent
  /** A setting that has no effect. */
  | { readonly kind: "warning"; readonly message: string }
  | { readonly kind: "check"; readonly result: CheckResult }
  /** The round has changed or, if `asked`, `(hangman-status)` was called. */
  | { readonly kind: "board"; readonly board: Board; readonly asked: boolean }
  /** The prompt has read a file. */
  | { readonly kind: "file"; readonly path: string; readonly text: string }
  | { readonly kind: "exit"; readonly status: number }
  /** A few milliseconds have passed in a long evaluation. To interrupt it, stop iterating. */
  | { readonly kind: "pause" };

export type Events = Generator<SessionEvent, void, void>;

export function errorEvent({ kind, message, place, hint }: SchemeError): ErrorEvent {
  const cause = kind === "limit" || kind === "incomplete" || kind === "unsupported" ? kind : "program";
  return { kind: "error", message, cause, place, hint: place?.hint ?? hint };
}

/** At the prompt there is no report, so a check that fails is an error. */
export function failedCheckEvent(
  { place, source }: CheckResult,
  { expected, actual }: NonNullable<CheckResult["failure"]>,
): ErrorEvent {
  return {
    kind: "error",
    message: `check failed: expected ${expected}, got ${actual}`,
    cause: "program",
    place,
    hint: `The check is ${source}`,
  };
}

/** The message after its place in a file, as Racket writes it. */
export function locatedMessage({ message, place }: Pick<ErrorEvent, "message" | "place">): string {
  return place?.file === undefined ? message : `${place.file}:${place.line}:${place.column}: ${message}`;
}

const KEPT_OUTPUT = 10_000;

/** What some events come to. */
export class Evaluation {
  /** What a transcript would hold: output, then values or error messages. */
  text = "";
  /** The first error, if there was one. */
  error: ErrorEvent | undefined = undefined;
  /** Whether a limit stopped some form. */
  stopped = false;
  /** The status given to `(exit)`, if that was called. */
  exit: number | undefined = undefined;
  readonly events: SessionEvent[] = [];
  private lineIsOpen = false;

  static of(events: Iterable<SessionEvent>): Evaluation {
    const evaluation = new Evaluation();
    for (const event of events) evaluation.add(event);
    return evaluation;
  }

  add(event: SessionEvent): void {
    if (event.kind === "pause") return;
    this.events.push(event);
    if (event.kind === "output") this.append(event.text);
    else if (event.kind === "value") this.append(`${event.text}\n`);
    else if (event.kind === "exit") this.exit = event.status;
    else if (event.kind === "error") {
      this.append(`${this.lineIsOpen ? "\n" : ""}${event.message}\n`);
      this.error ??= event;
      this.stopped ||= event.cause === "limit";
    }
  }

  /** A copy to keep for a report: without the events, and without most of an output that a limit had to stop. */
  abridged(): Evaluation {
    const { text, error, stopped, exit } = this;
    // Joining the characters makes a real copy. A slice would keep the whole text alive.
    const kept =
      stopped && text.length > KEPT_OUTPUT
        ? Array.from(`${text.slice(0, KEPT_OUTPUT)}\n...\n${error!.message}\n`).join("")
        : text;
    return Object.assign(new Evaluation(), { text: kept, error, stopped, exit });
  }

  private append(text: string): void {
    this.text += text;
    this.lineIsOpen = !text.endsWith("\n");
  }
}
