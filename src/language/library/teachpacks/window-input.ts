import type { WindowEvent } from "../../runtime/events.js";
import { internal } from "../../runtime/primitive.js";
import type { Machine, Task } from "../../runtime/protocol.js";
import type { Value } from "../../values/values.js";
import { EMPTY, itemsOf, lengthOf, Text, VOID } from "../../values/values.js";
import { nameIn } from "./arguments.js";

export const MOUSE_ACTIONS = ["button-down", "button-up", "drag", "move", "enter", "leave"];

const NAMED_KEY =
  /^(?:left|right|up|down|start|cancel|clear|r?shift|r?control|menu|pause|capital|prior|next|end|home|escape|select|print|execute|snapshot|insert|help|numpad(?:\d|-enter)|multiply|add|separator|subtract|decimal|divide|f(?:[1-9]|1\d|2[0-4])|numlock|scroll|wheel-(?:up|down|left|right))$/;

export const isKey = (value: Value): value is Text =>
  value instanceof Text && (value.characters.length === 1 || NAMED_KEY.test(value.value));

/** An event as `window-events` takes it. */
export function eventIn(value: Value): WindowEvent | undefined {
  if (value === "tick" || value === "close") return { kind: value };
  if (isKey(value)) return { kind: "key", key: value.value };
  const [first, second, third] = lengthOf(value) <= 3 ? itemsOf(value) : [];
  if (
    first !== undefined &&
    nameIn(first) === "release" &&
    second !== undefined &&
    isKey(second) &&
    third === undefined
  )
    return { kind: "release", key: second.value };
  const isMouse =
    typeof first === "number" &&
    typeof second === "number" &&
    third instanceof Text &&
    MOUSE_ACTIONS.includes(third.value);
  return isMouse ? { kind: "mouse", action: third.value, x: first, y: second } : undefined;
}

/** Takes the events that `window-events` has queued, in order. */
export function takeQueued({ trail, outside }: Machine): Value[] {
  const queued = itemsOf(trail.read(outside.queuedEvents)!).reverse();
  if (queued.length > 0) trail.set(outside.queuedEvents, EMPTY);
  return queued;
}

const NOTHING = internal("wait", [], () => VOID);

/** Gives the front end a turn. */
export function* pause(machine: Machine): Task<void> {
  machine.pauseSoon();
  yield { procedure: NOTHING, args: [] };
}

/** Waits for what a player does next. Undefined if nobody is there. Each event has the steps of an expression. */
export function* awaitEvent(machine: Machine, tickMs: number | undefined): Task<WindowEvent | undefined> {
  for (;;) {
    const event = machine.outside.nextEvent(tickMs);
    if (event) machine.renewBudget();
    if (event !== "wait") return event;
    yield* pause(machine);
  }
}
