import type { Builtin } from "../../expander/scope.js";
import { any, unpack, varied, worded } from "../../runtime/kinds.js";
import { declareIn } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import { contractError, SchemeError } from "../../values/errors.js";
import type { Value } from "../../values/values.js";
import { listOf, Text } from "../../values/values.js";
import { argument, aString, everyOne, expects, handler } from "./arguments.js";
import { ProgramWindow, WindowControl } from "./window.js";

function inUse(control: WindowControl): WindowControl {
  if (control.window) return control;
  throw new SchemeError("exn:fail", "gui: gui-items must be added to window before use (see create-window)");
}

function createWindow(rows: Value, machine: Machine): Value {
  const refuse = (problem: string): never => {
    throw contractError(`create-window: ${problem}\nin ${machine.describe(rows)}`);
  };
  const controls = (unpack(rows, machine) ?? refuse(`list expected, given: ${machine.describe(rows)}`)).map((row) =>
    (unpack(row, machine) ?? refuse(`list of lists expected, given list with ${machine.describe(row)}`)).map(
      (item) =>
        WindowControl.in(item, machine) ??
        refuse(`list of lists of gui-item expected, given list of lists with ${machine.describe(item)}`),
    ),
  );
  const all = controls.flat();
  if (all.some((control) => control.window) || new Set(all.map(({ value }) => value)).size < all.length)
    throw new SchemeError("exn:fail", "create-window: item added to window twice");
  const opened = ProgramWindow.open("controls", "GUI", machine, controls);
  opened.show();
  return opened.value;
}

export function guiPrimitives(): Builtin[] {
  const declare = declareIn({ library: "htdp/gui" });
  const [label, item] = [
    varied(aString(), { name: "label" }),
    argument("gui-item", "gui-item", (value, machine) => WindowControl.in(value, machine)),
  ];
  const options = argument("strings", "list of strings", (value, machine) =>
    everyOne(value, machine, (each) => (each instanceof Text ? new Text(each.value) : undefined)),
  );
  const aWindow = worded(
    argument("window", "window", (value, machine) => ProgramWindow.in(value, machine)),
    ({ given }) => expects("window", "its", given),
  );
  const shown = (maker: string): string => `(define item ${maker}) (window? (create-window (list (list item))))`;
  const wrongKind = (who: string, wanted: string): Error => contractError(`${who}: expects ${wanted}`);
  return [
    declare(
      "create-window",
      [varied(any, { name: "rows" })],
      "Opens a window with a list of rows, each a list of items.",
      shown('(make-message "Hello")'),
      createWindow,
    ),
    declare(
      "window?",
      [any],
      "Whether the value is a window.",
      "(window? 1)",
      (value, machine) => ProgramWindow.in(value, machine) !== undefined,
    ),
    ...["show", "hide"].map((verb) =>
      declare(
        `${verb}-window`,
        [aWindow],
        `${verb === "show" ? "Shows" : "Hides"} a window.`,
        `(${verb}-window (create-window '()))`,
        (own) => {
          own.setOpen(verb === "show");
          return true;
        },
      ),
    ),
    declare(
      "make-message",
      [label],
      "An item that shows a string.",
      shown('(make-message "Hello")'),
      (text, machine) => WindowControl.make("message", text, false, machine).value,
    ),
    declare(
      "make-button",
      [label, handler(1, "second")],
      "An item that calls the function when it is pressed.",
      shown('(make-button "Go" boolean?)'),
      (text, action, machine) => WindowControl.make("button", text, action, machine).value,
    ),
    declare(
      "make-text",
      [label],
      "An item to type in.",
      shown('(make-text "Name")'),
      (text, machine) => WindowControl.make("field", text, new Text(""), machine).value,
    ),
    declare(
      "make-choice",
      [options],
      "An item that offers the strings.",
      shown('(make-choice (list "a" "b"))'),
      (strings, machine) => WindowControl.make("choice", "", listOf(strings), machine).value,
    ),
    declare(
      "draw-message",
      [item, aString()],
      "Changes what a message shows.",
      `${shown('(make-message "a")')} (draw-message item "b")`,
      (control, text) => {
        inUse(control).relabel(text);
        return true;
      },
    ),
    declare(
      "text-contents",
      [item],
      "What has been typed.",
      `${shown('(make-text "Name")')} (text-contents item)`,
      (control) => {
        const { view } = inUse(control);
        if (view.kind === "field") return new Text(view.text);
        throw wrongKind("text-contents", "an item from make-text");
      },
    ),
    declare(
      "choice-index",
      [item],
      "The position of the chosen string.",
      `${shown('(make-choice (list "a"))')} (choice-index item)`,
      (control) => {
        const { view } = inUse(control);
        if (view.kind === "choice") return view.options.length > 0 && view.chosen;
        throw wrongKind("choice-index", "an item from make-choice");
      },
    ),
  ];
}
