import type { WindowEvent } from "../../session/index.js";

/** The browser's names for keys that `big-bang` calls otherwise. The rest differ only in letter case. */
const KEYS: Readonly<Record<string, string>> = {
  Enter: "\r",
  Backspace: "\b",
  Delete: "\x7f",
  PageUp: "prior",
  PageDown: "next",
};
const NAMED = /^(?:Arrow)?(Left|Right|Up|Down|Home|End|Escape|Insert|Shift|Control|F\d+)$/;

/** Tab is left to the browser, so that a window never traps the keyboard. */
function keyName({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  return Array.from(key).length === 1 ? key : (KEYS[key] ?? NAMED.exec(key)?.[1]!.toLowerCase());
}

/** Turns what a player does to a picture into events. `typing` is a field that brings up a phone's keyboard. */
export function listenTo(
  frame: HTMLElement,
  canvas: HTMLCanvasElement,
  typing: HTMLInputElement,
  send: (event: WindowEvent) => void,
): void {
  for (const [type, kind] of [
    ["keydown", "key"],
    ["keyup", "release"],
  ] as const) {
    frame.addEventListener(type, (event) => {
      const key = keyName(event);
      if (key === undefined || event.target instanceof HTMLButtonElement || /^f(?:5|11|12)$/.test(key)) return;
      event.preventDefault();
      send({ kind, key });
    });
  }
  // A phone's keyboard gives text, and no keys.
  typing.addEventListener("input", () => {
    for (const key of typing.value) for (const kind of ["key", "release"] as const) send({ kind, key });
    typing.value = "";
  });
  const actions = {
    pointerdown: "button-down",
    pointerup: "button-up",
    pointermove: "move",
    pointerenter: "enter",
    pointerleave: "leave",
  };
  for (const [type, action] of Object.entries(actions)) {
    canvas.addEventListener(type as "pointerdown", ({ offsetX, offsetY, buttons }) => {
      const scale = Number.parseFloat(canvas.style.width) / canvas.clientWidth;
      send({
        kind: "mouse",
        action: action === "move" && buttons ? "drag" : action,
        x: Math.floor(offsetX * scale),
        y: Math.floor(offsetY * scale),
      });
    });
  }
}
