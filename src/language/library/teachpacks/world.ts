import { cropped, inPixels } from "../../../picture/index.js";
import type { WindowEvent } from "../../runtime/events.js";
import { isProcedure } from "../../runtime/kinds.js";
import type { Machine, Task } from "../../runtime/protocol.js";
import { contractError } from "../../values/errors.js";
import { Image } from "../../values/image.js";
import { toDouble } from "../../values/numbers.js";
import type { Real, Value } from "../../values/values.js";
import { arityOf, StructType, Text } from "../../values/values.js";
import { nameIn, wrongResult } from "./arguments.js";
import { ProgramWindow } from "./window.js";
import { awaitEvent, eventIn, takeQueued } from "./window-input.js";

export const STOP_WITH = new StructType("stop-the-world", ["world"], true);
export const PAD_KEYS = ["up", "down", "left", "right", "w", "s", "a", "d", " ", "shift", "rshift"];

const USUAL_RATE = 1 / 28;
const MAX_SIDE = 2000;

/** The values in each clause of a `big-bang`, by its name. */
export type Clauses = Readonly<Partial<Record<string, readonly Value[]>>>;

const nameOfHandler = (procedure: Value, otherwise: string): string =>
  (isProcedure(procedure) && arityOf(procedure).name) || otherwise;

/** One run of a `big-bang`. */
export class World {
  private ticks = 0;
  private hasStopped = false;
  private readonly screen: ProgramWindow;

  constructor(
    private state: Value,
    private readonly clauses: Clauses,
    private readonly machine: Machine,
  ) {
    this.screen = ProgramWindow.open("world", nameIn(clauses.name?.[0] ?? false) ?? "World", machine);
  }

  /** Handles the queued events and then a player's, and gives the last state. */
  *run(): Task<Value> {
    const { machine } = this;
    const [, rate, limit] = this.clauses["on-tick"] ?? [];
    const tickMs = this.clauses["on-tick"] && 1000 * (rate === undefined ? USUAL_RATE : toDouble(rate as Real));
    const queued = takeQueued(machine);
    try {
      yield* this.become(this.state, "the initial expression evaluated to");
      for (let index = 0; !this.hasStopped && (limit === undefined || this.ticks < toDouble(limit as Real)); index++) {
        if (index < queued.length) machine.renewBudget();
        const event = index < queued.length ? eventIn(queued[index]!) : yield* awaitEvent(machine, tickMs);

        if (!event || event.kind === "close") break;
        yield* this.handle(event);
      }
    } finally {
      this.screen.setOpen(false);
    }
    return this.state;
  }

  private *call(procedure: Value, ...args: Value[]): Task<Value> {
    return yield {
      procedure,
      args: [this.state, ...args],
      gathered: Object.values(this.clauses).flatMap((values) => values!),
      catches: true,
    };
  }

  private *handle(event: WindowEvent): Task<void> {
    const { clauses } = this;
    const isPad = event.kind === "key" && clauses["on-pad"] && PAD_KEYS.includes(event.key);
    const procedure = clauses[isPad ? "on-pad" : `on-${event.kind}`]?.[0];
    if (procedure === undefined) return;
    if (event.kind === "tick") this.ticks++;
    const args =
      event.kind === "mouse" ? [event.x, event.y, new Text(event.action)] : "key" in event ? [new Text(event.key)] : [];
    yield* this.become(yield* this.call(procedure, ...args), `${nameOfHandler(procedure, "the handler")} returned`);
  }

  /** As in Racket, the state that ends the world is drawn only if there is a last picture for it. */
  private *become(next: Value, origin: string): Task<void> {
    const { machine, clauses } = this;
    this.hasStopped = STOP_WITH.describes(next);
    this.state = STOP_WITH.describes(next) ? next.items[0]! : next;
    const [check] = clauses["check-with"] ?? [];
    if (check !== undefined && !(yield* this.ask(check, "check-with")))
      throw contractError(
        `check-with: ${origin} ${machine.describe(this.state)}, which fails to pass check-with's ${nameOfHandler(check, "handler")} test`,
      );
    const [isOver, lastPicture] = clauses["stop-when"] ?? [];
    if (isOver !== undefined && !this.hasStopped) this.hasStopped = yield* this.ask(isOver, "your-stop-when");
    const [render, width, height] = clauses["to-draw"]!;
    const draw = this.hasStopped ? lastPicture : render;
    if (draw === undefined) return;
    const scene = yield* this.call(draw);
    if (!(scene instanceof Image)) throw wrongResult(nameOfHandler(draw, "to-draw handler"), "scene", scene, machine);
    const [wide, high] =
      width === undefined
        ? [inPixels(scene.picture.width) + 1, inPixels(scene.picture.height) + 1]
        : [width as number, height as number];
    if (!this.screen.picture && Math.max(wide, high) > MAX_SIDE) {
      const demand = `the dimension demanded by ${nameOfHandler(draw, "to-draw handler")} are ${wide} by ${high}`;
      throw contractError(`big-bang: cannot render images larger than ${MAX_SIDE} x ${MAX_SIDE} pixels; ${demand}`);
    }
    this.screen.draw(width === undefined ? scene.picture : cropped(scene.picture, [0, 0], wide, high));
  }

  private *ask(question: Value, otherwise: string): Task<boolean> {
    const answer = yield* this.call(question);
    if (typeof answer === "boolean") return answer;
    throw wrongResult(nameOfHandler(question, otherwise), "boolean", answer, this.machine);
  }
}
