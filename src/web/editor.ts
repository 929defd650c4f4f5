import { inputsIn, PastedChecks } from "../session/index.js";
import { byId } from "./dom.js";

const MAX_ROWS = 8;

/** The REPL pane's input box, with history. `submit` gets the text of each input in it. */
export function connectEditor(submit: (sources: readonly string[]) => void): void {
  const box = byId<HTMLTextAreaElement>("input");
  /** The last is the draft. */
  const history = [""];
  let position = 0;

  const resize = (): void => void (box.rows = Math.min(MAX_ROWS, box.value.split("\n").length));
  const setText = (text: string): void => {
    box.value = text;
    resize();
  };

  const run = (): void => {
    const text = box.value;
    if (text.trim() === "") return;
    history.splice(-1, 1, text, "");
    position = history.length - 1;
    setText("");
    const inputs = [...inputsIn(text)].filter(({ source }) => source.trim() !== "");
    submit(new PastedChecks().admit(inputs, true).map(({ source }) => source));
  };

  const recall = (step: number): boolean => {
    const beyondCaret = step < 0 ? box.value.slice(0, box.selectionStart) : box.value.slice(box.selectionEnd);
    if (beyondCaret.includes("\n") || history[position + step] === undefined) return false;
    if (position === history.length - 1) history[position] = box.value;
    position += step;
    setText(history[position]!);
    return true;
  };

  box.addEventListener("input", resize);
  box.addEventListener("keydown", (event) => {
    if (event.isComposing || event.shiftKey) return;
    const isUnfinished = (): boolean => [...inputsIn(box.value)].at(-1)?.input.error?.kind === "incomplete";
    if (event.key === "Enter" && !isUnfinished()) {
      event.preventDefault();
      run();
    } else if ((event.key === "ArrowUp" && recall(-1)) || (event.key === "ArrowDown" && recall(1)))
      event.preventDefault();
  });
  byId("prompt").addEventListener("submit", (event) => {
    event.preventDefault();
    run();
    box.focus();
  });
}
