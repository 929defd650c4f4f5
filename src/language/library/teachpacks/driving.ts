import { displayList, textsIn } from "../../../picture/index.js";
import { any, rest, varied } from "../../runtime/kinds.js";
import { declareIn, higherOrder, Primitive } from "../../runtime/primitive.js";
import type { Machine, Task } from "../../runtime/protocol.js";
import { contractError } from "../../values/errors.js";
import { drawingBudget, Image } from "../../values/image.js";
import type { Value } from "../../values/values.js";
import { itemsOf, lengthOf, listOf, Opaque, Text, VOID } from "../../values/values.js";
import { wrongResult } from "./arguments.js";
import { ProgramWindow, WindowControl } from "./window.js";
import { eventIn } from "./window-input.js";

// How the prompt and a transcript drive a window, and look at it.

const BUTTON_EVENT = new Opaque("#<control-event>");

function* press(button: WindowControl, machine: Machine): Task<void> {
  const result = yield { procedure: button.action, args: [BUTTON_EVENT] };
  if (typeof result !== "boolean") throw wrongResult("button-callback", "Boolean", result, machine);
}

/** A string presses a button or picks an option. A list names a control, by its label or its position, and gives it a string. */
function* operate(target: ProgramWindow, event: Value, machine: Machine): Task<void> {
  if (event === "close") return target.setOpen(false);
  const controls = target.rows.flat();
  const [which, given] = event instanceof Text ? [undefined, event] : lengthOf(event) <= 2 ? itemsOf(event) : [];
  const isMeant = (control: WindowControl, index: number): boolean =>
    which === undefined || which === index || (which instanceof Text && which.value === control.view.label);
  const text = given instanceof Text ? given.value : undefined;
  const meant = controls.filter(isMeant);
  const button = meant.find(
    ({ view }) => view.kind === "button" && (view.label === text || (which !== undefined && given === undefined)),
  );
  if (button) return yield* press(button, machine);
  for (const control of text === undefined ? [] : meant) {
    const { view } = control;
    if (view.kind === "field" && which !== undefined) return control.fill(text!);
    if (view.kind !== "choice" || !view.options.includes(text!)) continue;
    control.choose(view.options.indexOf(text!));
    if (target.kind === "letters" && which === undefined) yield* press(controls[1]!, machine);
    return;
  }
  throw contractError(`window-events: the window has nothing that takes ${machine.describe(event)}`);
}

function* deliver(events: readonly Value[], machine: Machine): Task {
  const { trail, outside } = machine;
  const openWindow = (): ProgramWindow | undefined =>
    ProgramWindow.latest(machine, ({ kind, isOpen }) => isOpen && (kind === "controls" || kind === "letters"));
  if (openWindow()) {
    // A button may open another window, or close the last.
    for (const event of events) {
      const target = openWindow();
      if (target) yield* operate(target, event, machine);
    }
    return VOID;
  }
  const wrong = events.find((event) => !eventIn(event));
  if (wrong !== undefined)
    throw contractError(
      `window-events: expects a key such as "a" or "left", 'tick, or (list x y "button-down"), given ${machine.describe(wrong)}`,
    );
  trail.set(outside.queuedEvents, listOf(events.toReversed(), trail.read(outside.queuedEvents)));
  return VOID;
}

function textsOf(shown: ProgramWindow, machine: Machine): string[] {
  if (shown.picture) return textsIn(displayList(shown.picture, drawingBudget(machine))).map(({ text }) => text);
  const texts = shown.rows
    .flat()
    .flatMap(({ view }) => [
      view.label,
      view.kind === "field" ? view.text : view.kind === "choice" ? (view.options[view.chosen] ?? "") : "",
    ]);
  return texts.filter((text) => text !== "");
}

const declare = declareIn({});

export const WINDOW_PROCEDURES: readonly Primitive[] = [
  declare(
    "window-events",
    [rest(varied(any, { name: "event" }))],
    "Gives events to the open window, or queues them for the next big-bang.",
    `(window-events "a" 'tick)`,
    higherOrder(deliver),
  ),
  declare(
    "window-text",
    [],
    "The strings that the latest window shows, in reading order.",
    "(window-text)",
    (machine) => {
      const shown = ProgramWindow.latest(machine, () => true);
      if (shown) return listOf(textsOf(shown, machine).map((text) => new Text(text)));
      throw contractError("window-text: no window has been opened");
    },
  ),
  declare("window-image", [], "The latest picture of the canvas or the world.", "(window-image)", (machine) => {
    const picture = ProgramWindow.latest(machine, (candidate) => candidate.picture !== undefined)?.picture;
    if (picture) return new Image(picture);
    throw contractError("window-image: no canvas or world has been drawn");
  }),
];
