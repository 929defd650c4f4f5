import { inputsIn, PastedChecks } from "../../session/index.js";
import { contextAfter, indentationIn, TOP_LEVEL } from "../../text/index.js";
import { byId } from "../common/dom.js";

const KEPT_HISTORY = 1000;

export interface Typing {
  readonly history: readonly string[];
  readonly draft: string;
}

/** The REPL pane's input box, with history. */
export class InputBox {
  private readonly box = byId<HTMLTextAreaElement>("input");
  private history: string[];
  /** The entries of the history, and the new one after them, as they have been edited since the last input. */
  private readonly edits = new Map<number, string>();
  private position: number;

  /** `submit` gets the text of each input in the box. */
  constructor(
    { history, draft }: Typing,
    private readonly submit: (sources: readonly string[]) => void,
    private readonly onChange: (typing: Typing) => void,
  ) {
    this.history = [...history];
    this.position = history.length;
    this.box.value = draft;
    if (draft) this.fit();
    this.box.addEventListener("input", () => this.changed());
    this.box.addEventListener("keydown", (event) => this.press(event) && event.preventDefault());
    byId("prompt").addEventListener("submit", (event) => {
      event.preventDefault();
      this.run();
      this.box.focus();
    });
  }

  /** Gives whether the key was used. */
  private press({ key, isComposing, shiftKey }: KeyboardEvent): boolean {
    if (isComposing) return false;
    if (key !== "Enter")
      return !shiftKey && (key === "ArrowUp" || key === "ArrowDown") && this.recall(key === "ArrowUp" ? -1 : 1);
    if (shiftKey || [...inputsIn(this.box.value, 1, true)].at(-1)?.input.error?.kind === "incomplete") this.breakLine();
    else this.run();
    return true;
  }

  private breakLine(): void {
    const { box } = this;
    const context = box.value
      .slice(0, box.selectionStart)
      .split("\n")
      .reduce((before, line, row) => contextAfter(line, row, before), TOP_LEVEL);
    box.setRangeText(`\n${" ".repeat(indentationIn(context) ?? 0)}`, box.selectionStart, box.selectionEnd, "end");
    this.changed();
  }

  private run(): void {
    const text = this.box.value;
    if (text.trim() === "") return;
    if (text !== this.history.at(-1)) this.history = [...this.history, text].slice(-KEPT_HISTORY);
    this.position = this.history.length;
    this.edits.clear();
    this.box.value = "";
    this.changed();
    const inputs = [...inputsIn(text, 1, true)].filter(({ source }) => source.trim() !== "");
    this.submit(new PastedChecks().admit(inputs, true).map(({ source }) => source));
  }

  private recall(step: number): boolean {
    const { box, history } = this;
    const beyondCaret = step < 0 ? box.value.slice(0, box.selectionStart) : box.value.slice(box.selectionEnd);
    if (beyondCaret.includes("\n") || this.position + step < 0 || this.position + step > history.length) return false;
    this.edits.set(this.position, box.value);
    this.position += step;
    box.value = this.edits.get(this.position) ?? history[this.position] ?? "";
    this.changed();
    return true;
  }

  private changed(): void {
    this.fit();
    this.onChange({ history: this.history, draft: this.box.value });
  }

  private fit(): void {
    const { box } = this;
    box.style.height = "";
    if (box.value) box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
  }
}
