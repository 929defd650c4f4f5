import type { Control, WindowView } from "../../session/index.js";
import { controlEventSource, letterEventSource } from "../../session/index.js";
import { wrap } from "./board-text.js";
import type { Keystroke } from "./keyboard.js";
import { isEnter, isPrintable } from "./keyboard.js";
import { Channel } from "./streams.js";

const KEY_NAMES: Readonly<Record<string, string>> = {
  return: "\r",
  enter: "\r",
  backspace: "\b",
  tab: "\t",
  delete: "\x7f",
  pageup: "prior",
  pagedown: "next",
};

/** The name that Racket has for a key. */
export function keyNameOf(key: Keystroke): string | undefined {
  if (isPrintable(key)) return key.sequence;
  const name = key.name ?? "";
  return KEY_NAMES[name] ?? (/^(?:left|right|up|down|home|end|insert|escape|f\d+)$/.test(name) ? name : undefined);
}

function controlText(control: Control): string {
  if (control.kind === "field") return `${control.label} [${control.text.padEnd(10, "_")}]`;
  if (control.kind === "choice") return `${control.label} <${control.options[control.chosen] ?? ""}>`.trimStart();
  return control.kind === "button" ? `[${control.label}]` : control.label;
}

/** The rows of controls. `focus` counts through all of them. */
export function controlLines({ rows }: WindowView, focus: number | undefined, channel: Channel): string[] {
  let index = 0;
  return rows.flatMap((row) => {
    const texts = row.map((control) => ({
      text: controlText(control).replace(/\p{Cc}/gu, " "),
      isFocused: index++ === focus,
    }));
    const lines = wrap(
      texts.map(({ text, isFocused }) => (isFocused ? `»${text}` : text)),
      channel.columns - 1,
    );
    const focused = texts.find(({ isFocused }) => isFocused)?.text;
    return focused === undefined
      ? lines
      : lines.map((line) => line.replace(`»${focused}`, () => `»${channel.paint("inverse", focused)}`));
  });
}

/** The first control from `from` on, in one direction and round the end, that takes keys. */
export function nextFocus({ rows }: WindowView, from: number, direction: 1 | -1): number {
  const controls = rows.flat();
  const order = controls.map((_, step) => (from + direction * step + controls.length) % controls.length);
  return order.find((index) => controls[index]!.kind !== "message") ?? 0;
}

/** The event, as `window-events` takes it, that a key means in a window with controls. */
export function eventSourceFor(key: Keystroke, { rows }: WindowView, focus: number): string | undefined {
  const controls = rows.flat();
  const focused = controls[focus];
  const at = (index: number, text?: string): string => controlEventSource(controls, index, text);
  if (focused?.kind === "field" && isPrintable(key)) return at(focus, focused.text + key.sequence);
  if (focused?.kind === "field" && key.name === "backspace")
    return at(focus, Array.from(focused.text).slice(0, -1).join(""));
  if (focused?.kind === "choice" && (key.name === "up" || key.name === "down")) {
    const option = focused.options[focused.chosen + (key.name === "up" ? -1 : 1)];
    return option === undefined ? undefined : at(focus, option);
  }
  if (isEnter(key) || key.name === "space") {
    const button = [focus, ...controls.keys()].find(
      (index, order) => controls[index]?.kind === "button" && (order === 0 || index > focus),
    );
    return button === undefined ? undefined : at(button);
  }
  return isPrintable(key) ? letterEventSource(controls, key.sequence) : undefined;
}
