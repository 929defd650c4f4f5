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
import { type Events, errorEvent, type SessionEvent } from "./events.js";

/** Throws anything that is not the program's doing. */
export function eventFor(error: unknown): SessionEvent {
  if (error instanceof Exit) return { kind: "exit", status: error.status };
  if (error instanceof SchemeError) return errorEvent(error);
  throw error;
}

/** Runs compiled forms, and tells what they do as events. */
export class Executor {
  /** `news` is a queue of events from elsewhere in the session, to pass on in their turn. */
  constructor(
    private readonly interpreter: Interpreter,
    private readonly printing: Dialect,
    private readonly maxSteps: number,
    private readonly news: SessionEvent[],
  ) {}

  /** What a check cannot catch, such as a limit, fails that check alone. */
  *runWaitingChecks(): Events {
    for (const { run, place, source } of this.interpreter.machine.world.checks.waiting.splice(0)) {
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
    let ending: SessionEvent[];
    let value: Value | undefined;
    try {
      while ((value = interpreter.proceed()) === undefined) yield* this.takeNews([{ kind: "pause" }]);
      ending = shows ? this.valueEvents(value) : [];
    } catch (error) {
      if (error instanceof SchemeError) error.place ??= place;
      [value, ending] = [undefined, [eventFor(error)]];
    } finally {
      interpreter.machine.abandon();
    }
    for (const event of this.takeNews(ending)) yield event;
    return value;
  }

  /** What has happened since the last call, and then `ending`. */
  private takeNews(ending: SessionEvent[]): SessionEvent[] {
    const { output, checks } = this.interpreter.machine.world;
    const text = output.take();
    if (text === "" && this.news.length + checks.results.length === 0) return ending;
    const events = this.news.splice(0);
    if (text) events.push({ kind: "output", text });
    for (const result of checks.results.splice(0)) events.push({ kind: "check", result });
    return events.concat(ending);
  }

  private valueEvents(result: Value): SessionEvent[] {
    const style = this.printing === "scheme" ? "display" : printStyle(this.printing);
    const shown = valuesOf(result).filter(
      (value) => value !== VOID && (value !== SET_RESULT || isTeaching(this.printing)),
    );
    return shown.map((value) => ({ kind: "value", text: show(value, style, this.interpreter.machine) }));
  }
}
