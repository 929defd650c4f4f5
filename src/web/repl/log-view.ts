import type { Picture } from "../../picture/index.js";
import { locatedMessage, type SessionEvent } from "../../session/index.js";
import { byId, coalesced, element } from "../common/dom.js";
import { pictureElement } from "../common/picture-canvas.js";

/** Laying out more text than this would freeze the page. The saved transcript has it all. */
const MAX_CHARACTERS_AN_INPUT = 10_000;
const MAX_LINES = 500;
const MAX_PICTURES = 60;

/** The REPL pane's record of inputs and what they printed. */
export class LogView {
  private readonly log = byId("log");
  /** Once a frame, since each scroll lays the pane out anew. */
  private readonly scrollDown = coalesced(requestAnimationFrame, () => (this.log.scrollTop = this.log.scrollHeight));
  private room = MAX_CHARACTERS_AN_INPUT;

  constructor() {
    // The input box takes room from the log as it grows, and the latest error must stay in sight.
    new ResizeObserver(() => this.scrollDown()).observe(this.log);
  }

  picture(picture: Picture): void {
    this.add("shown", pictureElement(picture));
    const pictures = this.log.getElementsByClassName("shown");
    if (pictures.length > MAX_PICTURES) pictures[0]!.remove();
  }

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
    else if (event.kind === "picture") {
      // The text of a value that is only an image says nothing.
      const value = this.log.lastElementChild;
      if (value?.matches(".value") && /^(?:#<image>|#?\((?:struct:)?object:image%[. ]*\))$/.test(value.textContent))
        value.remove();
      this.picture(event.picture);
    } else if (event.kind === "warning") this.note(event.message);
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

  private add(className: string, content: string | HTMLElement): void {
    this.log.appendChild(element("div", "", className)).append(content);
    if (this.log.childElementCount > MAX_LINES) this.log.firstElementChild!.remove();
    this.scrollDown();
  }
}
