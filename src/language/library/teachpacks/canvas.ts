import type { Colour, Font, Paint, Picture, Point, Shape } from "../../../picture/index.js";
import {
  BLACK,
  colourNamed,
  drawnOn,
  ellipse,
  HAIRLINE,
  lineShape,
  moved,
  rectangle,
  textLine,
  WHITE,
} from "../../../picture/index.js";
import type { Builtin } from "../../expander/scope.js";
import type { WindowEvent } from "../../runtime/events.js";
import { optional } from "../../runtime/kinds.js";
import type { Kind, Received } from "../../runtime/primitive.js";
import { declareIn, higherOrder, Primitive } from "../../runtime/primitive.js";
import type { Machine, Task } from "../../runtime/protocol.js";
import { SchemeError } from "../../values/errors.js";
import { PAIR_BYTES } from "../../values/meter.js";
import type { Value } from "../../values/values.js";
import { listOf, Struct } from "../../values/values.js";
import { toChar } from "../primitives/strings.js";
import { POSN } from "../primitives/structs.js";
import { argument, aString, measure, pointIn } from "./arguments.js";
import { ProgramWindow } from "./window.js";
import { awaitEvent, eventIn, pause, takeQueued } from "./window-input.js";

const FONT: Font = { size: 14, isBold: false, isSlanted: false, isFixed: false, isUnderlined: false };
/** How long a program that asks whether anything has happened is kept waiting, so that it does not spin. */
const POLL_MS = 30;

function canvasOf(machine: Machine): ProgramWindow {
  const canvas = ProgramWindow.latest(machine, ({ kind }) => kind === "canvas");
  if (canvas) return canvas;
  throw new SchemeError("exn:fail", "evaluate (start <num> <num>) first");
}

function put(shape: Shape, machine: Machine): true {
  const canvas = canvasOf(machine);
  machine.reserve(800);
  if (canvas.isOpen) canvas.draw(drawnOn(canvas.picture!, shape));
  return true;
}

const blank = (width: number, height: number): Picture => rectangle(width, height, { colour: WHITE });
const outlined = (colour: Colour): Paint => ({ colour, pen: HAIRLINE, isAligned: true });

function start(width: number, height: number, machine: Machine): true {
  ProgramWindow.open("canvas", "Canvas", machine).draw(blank(width, height));
  return true;
}

/** Declares `draw-NAME`, and `clear-NAME`, which draws the same in white. */
function drawAndClear<const Kinds extends readonly Kind[]>(
  name: string,
  parameters: Kinds,
  what: string,
  operands: string,
  shapeOf: (colour: Colour, ...args: Received<Kinds>) => Shape,
): Primitive[] {
  const named = argument("color", "symbol", (value) => (typeof value === "string" ? value : undefined));
  return ["draw", "clear"].map((verb) =>
    declareIn({ library: "htdp/draw" })(
      `${verb}-${name}`,
      [...parameters, optional(named)] as Kind[],
      `${verb === "draw" ? "Draws" : "Wipes"} ${what}.`,
      `(start 50 50) (${verb}-${name} ${operands})`,
      (...args) => {
        const [colourName = "black", machine] = args.slice(-2) as [string | undefined, Machine];
        const colour = colourNamed(colourName);
        if (!colour)
          throw new SchemeError(
            "exn:fail",
            `draw.ss: The symbol ${machine.describe(colourName)} is not a legal color in draw.ss.`,
          );
        return put(shapeOf(verb === "draw" ? colour : WHITE, ...(args.slice(0, -2) as Received<Kinds>)), machine);
      },
    ),
  );
}

/** The next event that is queued or that a player causes, if `pick` makes something of it. With a `tickMs` it gives up then. */
function* nextInput(
  machine: Machine,
  tickMs: number | undefined,
  pick: (event: WindowEvent) => Value | undefined,
): Task<Value | undefined> {
  const [canvas, queued] = [canvasOf(machine), takeQueued(machine)];
  const index = queued.findIndex((value) => eventIn(value) && pick(eventIn(value)!) !== undefined);
  machine.reserve(2 * queued.length * PAIR_BYTES);
  machine.trail.set(machine.outside.queuedEvents, listOf(queued.filter((_, other) => other !== index).reverse()));
  if (index >= 0) return pick(eventIn(queued[index]!)!);
  canvas.show();
  for (
    let event = yield* awaitEvent(machine, tickMs);
    event && event.kind !== "tick";
    event = yield* awaitEvent(machine, tickMs)
  ) {
    if (event.kind === "close") throw new SchemeError("exn:fail", "the canvas was closed");
    if (pick(event) !== undefined) return pick(event);
  }
  return undefined;
}

const clickIn =
  ({ trail }: Machine) =>
  (event: WindowEvent): Value | undefined =>
    event.kind === "mouse" && event.action === "button-down"
      ? new Struct(POSN, [event.x, event.y], trail.epoch)
      : undefined;
const keyIn = (event: WindowEvent): Value | undefined =>
  event.kind !== "key" ? undefined : Array.from(event.key).length === 1 ? toChar(event.key) : event.key;

export function canvasPrimitives(): Builtin[] {
  const declare = declareIn({ library: "htdp/draw" });
  const positive = (name: string): Kind<number> =>
    measure(name, "positive integer", (near) => Number.isInteger(near) && near > 0);
  const [at, size, AT] = [
    argument("posn", "posn", pointIn),
    [positive("width"), positive("height")] as const,
    "(make-posn 10 20)",
  ];
  const round = (paint: Paint, [x, y]: Point, radius: number): Shape =>
    moved(ellipse(2 * radius, 2 * radius, paint).shape, x - radius, y - radius);
  return [
    declare("start", size, "Opens a canvas.", "(start 50 50)", start),
    declare(
      "start/cartesian-plane",
      size,
      "Opens a canvas with two axes.",
      "(start/cartesian-plane 50 50)",
      (width, height, machine) =>
        start(width, height, machine) &&
        put(lineShape([width >> 1, 0], [width >> 1, height], outlined(BLACK)), machine) &&
        put(lineShape([0, height >> 1], [width, height >> 1], outlined(BLACK)), machine),
    ),
    declare("stop", [], "Closes the canvas.", "(start 50 50) (stop)", (machine) => {
      canvasOf(machine).setOpen(false);
      return true;
    }),
    ...drawAndClear("solid-line", [at, at], "a line", `${AT} (make-posn 0 0)`, (colour, from, to) =>
      lineShape(from, to, outlined(colour)),
    ),
    ...drawAndClear(
      "solid-rect",
      [at, ...size],
      "a rectangle, from its top left corner",
      `${AT} 5 5`,
      (colour, [x, y], width, height) => moved(rectangle(width, height, { colour }).shape, x, y),
    ),
    ...drawAndClear("solid-disk", [at, positive("radius")], "a disk", `${AT} 5`, (colour, centre, radius) =>
      round({ colour }, centre, radius),
    ),
    ...drawAndClear("circle", [at, positive("radius")], "a circle", `${AT} 5`, (colour, centre, radius) =>
      round(outlined(colour), centre, radius),
    ),
    ...drawAndClear(
      "solid-string",
      [at, aString()],
      "a string, from the left end of its baseline",
      `${AT} "a"`,
      (colour, [x, y], text) => {
        const { shape, width, height, baseline } = textLine(text, FONT, colour);
        return moved(colour === WHITE ? blank(width, height).shape : shape, x, y - baseline);
      },
    ),
    declare("clear-all", [], "Wipes the canvas.", "(start 50 50) (clear-all)", (machine) => {
      const canvas = canvasOf(machine);
      canvas.draw(blank(canvas.picture!.width, canvas.picture!.height));
      return true;
    }),
    declare(
      "sleep-for-a-while",
      [measure("seconds", "non negative real number", (near) => near >= 0)],
      "Waits, if somebody is watching.",
      "(sleep-for-a-while 0)",
      higherOrder(function* (seconds, machine) {
        if (machine.outside.sleep(1000 * seconds)) yield* pause(machine);
        return true;
      }),
    ),
    declare(
      "wait-for-mouse-click",
      [],
      "Waits for a click, and gives its place.",
      "(start 50 50) (wait-for-mouse-click)",
      higherOrder(function* (machine) {
        const click = yield* nextInput(machine, undefined, clickIn(machine));
        if (click) return click;
        throw new SchemeError(
          "exn:fail",
          "wait-for-mouse-click: nobody is there to click, and window-events has queued no click",
        );
      }),
    ),
    declare(
      "get-mouse-event",
      [],
      "The place of a click, or false.",
      "(start 50 50) (get-mouse-event)",
      higherOrder(function* (machine) {
        return (yield* nextInput(machine, POLL_MS, clickIn(machine))) ?? false;
      }),
    ),
    declare(
      "get-key-event",
      [],
      "A key that was pressed, as a character or a symbol, or false.",
      "(start 50 50) (get-key-event)",
      higherOrder(function* (machine) {
        return (yield* nextInput(machine, POLL_MS, keyIn)) ?? false;
      }),
    ),
    ...["begin", "end"].map((edge) =>
      declare(
        `${edge}-draw-sequence`,
        [],
        "Accepted; the canvas never flickers.",
        `(start 50 50) (begin-draw-sequence) (end-draw-sequence)`,
        () => true,
      ),
    ),
  ];
}
