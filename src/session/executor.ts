import type { PrintSettings } from "../language/index.js";
import {
  type Dialect,
  Exit,
  Image,
  type Interpreter,
  isTeaching,
  Pair,
  printStyle,
  SchemeError,
  SET_RESULT,
  Struct,
  show,
  showWith,
  type TopLevel,
  type Value,
  Vector,
  VOID,
  valuesOf,
} from "../language/index.js";
import { type Events, errorEvent, type SessionEvent } from "./core/events.js";
import { EventQueue } from "./event-queue.js";

/** How values print: as a dialect has it, or as a program's header asks. */
export interface Printing {
  readonly dialect: Dialect;
  readonly settings?: PrintSettings | undefined;
}

const PAUSE: SessionEvent = { kind: "pause" };

/** Throws anything that is not the program's doing. */
export function eventFor(error: unknown): SessionEvent {
  if (error instanceof Exit) return { kind: "exit", status: error.status };
  if (error instanceof SchemeError) return errorEvent(error);
  throw error;
}

const briefImages = (value: Value): string | undefined => (value instanceof Image ? value.printed : undefined);

const MAX_PARTS_SEARCHED = 200;
const MAX_IMAGES_SHOWN = 12;

/** The first images in a value. */
function imagesIn(value: Value): Image[] {
  const images: Image[] = [];
  const pending = [value];
  for (let searched = 0; pending.length > 0 && searched < MAX_PARTS_SEARCHED; searched++) {
    const part = pending.pop();
    if (part instanceof Image) images.push(part);
    else if (part instanceof Pair) pending.push(part.rest, part.first);
    else if (part instanceof Vector || (part instanceof Struct && part.type.transparent))
      pending.push(...part.items.slice(0, MAX_PARTS_SEARCHED).reverse());
  }
  return images.slice(0, MAX_IMAGES_SHOWN);
}

/** Runs compiled forms, and tells what they do as events. */
export class Executor {
  constructor(
    private readonly interpreter: Interpreter,
    private readonly printing: Printing,
    private readonly maxSteps: number,
    private readonly queue: EventQueue,
    /** Called however a form ends. */
    private readonly afterForm: () => void,
  ) {}

  /** What a check cannot catch, such as a limit, fails that check alone. */
  *runWaitingChecks(): Events {
    const { waiting } = this.interpreter.machine.outside.checks;
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const { run, place, source } = next;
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
  *execute(
    { run, place }: TopLevel,
    shows: boolean,
    printing = this.printing,
  ): Generator<SessionEvent, Value | undefined, void> {
    const { interpreter } = this;
    interpreter.begin(run, place, this.maxSteps);
    const { queue } = this;
    let value: Value | undefined;
    let rest: SessionEvent[];
    try {
      while ((value = interpreter.proceed()) === undefined) yield* [...queue.take(), PAUSE];
      if (shows) for (const each of valuesOf(value)) this.tellValue(each, printing);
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

  private tellValue(value: Value, { dialect, settings }: Printing): void {
    if (value === VOID || (value === SET_RESULT && !isTeaching(dialect))) return;
    const { machine } = this.interpreter;
    const text = settings
      ? showWith(value, settings, machine)
      : dialect === "scheme"
        ? show(value, "display", machine, briefImages)
        : show(value, printStyle(dialect), machine);
    this.queue.tell({ kind: "value", text });
    // Every way to print an image has this word.
    if (text.includes("image"))
      for (const { picture } of imagesIn(value)) this.queue.tell({ kind: "picture", picture });
  }
}
