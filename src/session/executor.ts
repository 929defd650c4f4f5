import {
  type Dialect,
  Exit,
  type Interpreter,
  isTeaching,
  printStyle,
  SchemeError,
  SET_RESULT,
  show,
  type TopLevel,
  type Value,
  VOID,
  valuesOf,
} from "../language/index.js";
import { type Events, errorEvent, type SessionEvent } from "./core/events.js";
import { EventQueue } from "./event-queue.js";

const PAUSE: SessionEvent = { kind: "pause" };

/** Throws anything that is not the program's doing. */
export function eventFor(error: unknown): SessionEvent {
  if (error instanceof Exit) return { kind: "exit", status: error.status };
  if (error instanceof SchemeError) return errorEvent(error);
  throw error;
}

/** Runs compiled forms, and tells what they do as events. */
export class Executor {
  constructor(
    private readonly interpreter: Interpreter,
    private readonly printing: Dialect,
    private readonly maxSteps: number,
    private readonly queue: EventQueue,
    /** Called however a form ends. */
    private readonly afterForm: () => void,
  ) {}

  /** What a check cannot catch, such as a limit, fails that check alone. */
  *runWaitingChecks(): Events {
    for (const { run, place, source } of this.interpreter.machine.outside.checks.waiting.splice(0)) {
      for (const event of this.execute({ run, place, isOwn: true }, false)) {
        if (event.kind !== "error" && event.kind !== "exit") yield event;
        else {
          const actual = event.kind === "error" ? `error: ${event.message}` : "a call of exit";
          yield { kind: "check", result: { place, source, failure: { expected: "a result", actual } } };
        }
      }
    }
  }

  /** Gives the form's value, or undefined if it ended in an error or an exit. */
  *execute({ run, place }: TopLevel, shows: boolean): Generator<SessionEvent, Value | undefined, void> {
    const { interpreter } = this;
    interpreter.begin(run, place, this.maxSteps);
    const { queue } = this;
    let value: Value | undefined;
    let rest: SessionEvent[];
    try {
      while ((value = interpreter.proceed()) === undefined) yield* [...queue.take(), PAUSE];
      if (shows) this.valueEvents(value).forEach(queue.tell);
    } catch (error) {
      if (error instanceof SchemeError) error.place ??= place;
      value = undefined;
      queue.tell(eventFor(error));
    } finally {
      interpreter.machine.abandon();
      this.afterForm();
      rest = queue.takeAll();
    }
    for (const event of rest) yield event;
    return value;
  }

  private valueEvents(result: Value): SessionEvent[] {
    const style = this.printing === "scheme" ? "display" : printStyle(this.printing);
    const shown = valuesOf(result).filter(
      (value) => value !== VOID && (value !== SET_RESULT || isTeaching(this.printing)),
    );
    return shown.map((value) => ({ kind: "value", text: show(value, style, this.interpreter.machine) }));
  }
}
