import { locatedMessage, type SessionEvent } from "../session/index.js";
import { byId, element } from "./dom.js";

/** Laying out more text than this would freeze the page. The saved transcript has it all. */
const MAX_CHARACTERS_AN_INPUT = 10_000;
const MAX_LINES = 500;

/** The REPL pane's record of inputs and what they printed. */
export class LogView {
  private readonly log = byId("log");
  private willScroll = false;
  private room = MAX_CHARACTERS_AN_INPUT;

  clear(): void {
    this.log.replaceChildren();
  }

  input(source: string): void {
    this.room = MAX_CHARACTERS_AN_INPUT;
    this.add("input", `> ${source.slice(0, MAX_CHARACTERS_AN_INPUT).trimEnd()}`);
  }

  note(text: string): void {
    this.add("note", text);
  }

  show(event: SessionEvent): void {
    if (event.kind === "output" || event.kind === "value") this.printed(event.kind, event.text);
    else if (event.kind === "help") this.printed("output", event.text);
    else if (event.kind === "check" && !event.result.failure) this.note("The check passed.");
    else if (event.kind === "warning") this.note(event.message);
    else if (event.kind === "error") {
      this.add("error", locatedMessage(event).slice(0, MAX_CHARACTERS_AN_INPUT));
      if (event.hint) this.note(`Hint: ${event.hint}`);
    }
  }

  private printed(kind: "output" | "value", text: string): void {
    if (this.room < 0) return;
    const shown = text.slice(0, this.room);
    const last = this.log.lastElementChild;
    if (kind === "output" && last?.className === kind) last.append(shown);
    else this.add(kind, shown);
    this.room -= text.length;
    if (this.room < 0) this.note("The rest of this output is not shown.");
    this.scrollDown();
  }

  private add(className: string, text: string): void {
    this.log.append(element("div", text, className));
    if (this.log.childElementCount > MAX_LINES) this.log.firstElementChild!.remove();
    this.scrollDown();
  }

  /** Once a frame, since each scroll lays the pane out anew. */
  private scrollDown(): void {
    if (this.willScroll) return;
    this.willScroll = true;
    requestAnimationFrame(() => {
      this.willScroll = false;
      this.log.scrollTop = this.log.scrollHeight;
    });
  }
}
