import type { Control, WindowEvent, WindowView } from "../../session/index.js";
import { controlEventSource, letterEventSource } from "../../session/index.js";
import { byId, element } from "../common/dom.js";
import { paintPicture } from "../common/picture-canvas.js";
import { listenTo } from "./window-input.js";

export interface WindowActions {
  /** For the program that is waiting. */
  readonly send: (event: WindowEvent) => void;
  /** Evaluates `(window-events EVENT)`. */
  readonly operate: (event: string) => void;
  readonly onClosed: (view: WindowView) => void;
}

/** One window of the session. */
class Frame {
  readonly element = Object.assign(element("div", "", "window"), { role: "group", tabIndex: 0 });
  private readonly title = element("h2", "");
  private readonly canvas = document.createElement("canvas");
  private readonly rows = element("div", "", "rows");
  private readonly updates: ((control: Control) => void)[] = [];

  constructor(
    public view: WindowView,
    private readonly actions: WindowActions,
    hide: () => void,
  ) {
    const [bar, close] = [element("div", "", "bar"), element("button", "Close")];
    bar.append(this.title, close);
    this.element.append(bar);
    close.addEventListener("click", () =>
      view.kind === "world"
        ? actions.send({ kind: "close" })
        : view.kind === "canvas"
          ? hide()
          : actions.operate("'close"),
    );
    if (view.kind === "world" || view.kind === "canvas") {
      const typing = Object.assign(element("input", "", "typing"), {
        placeholder: "Tap to type keys",
        ariaLabel: "Keys for the window",
        autocapitalize: "off",
      });
      this.element.append(this.canvas, ...(view.kind === "world" ? [typing] : []));
      listenTo(this.element, this.canvas, typing, actions.send);
    } else {
      this.element.append(this.rows);
      this.element.addEventListener("keydown", (event) => this.press(event));
    }
  }

  draw(): void {
    const { title, picture, rows } = this.view;
    this.element.ariaLabel = this.title.textContent = title || "Window";
    if (picture) paintPicture(this.canvas, picture);
    if (this.updates.length === 0)
      for (const row of rows)
        this.rows.appendChild(element("div", "", "actions")).append(...row.map((control) => this.add(control)));
    rows.flat().forEach((control, index) => this.updates[index]!(control));
  }

  private press({ key, target, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): void {
    if (key.length !== 1 || ctrlKey || metaKey || altKey || repeat || (target as Element).closest("input, select"))
      return;
    const event = letterEventSource(this.view.rows.flat(), key);
    if (event) this.actions.operate(event);
  }

  private add(control: Control): HTMLElement {
    const index = this.updates.length;
    const operate = (text?: string): void =>
      this.actions.operate(controlEventSource(this.view.rows.flat(), index, text));
    if (control.kind === "button" || control.kind === "message") {
      const made =
        control.kind === "button" ? element("button", "") : Object.assign(element("p", ""), { ariaLive: "polite" });
      if (control.kind === "button") made.addEventListener("click", () => operate());
      this.updates.push(({ label }) => made.textContent !== label && (made.textContent = label));
      return made;
    }
    const [label, field] = [
      element("label", control.label),
      element(control.kind === "field" ? "input" : "select", ""),
    ];
    if (control.kind === "choice") field.append(...control.options.map((option) => new Option(option, option)));
    field.ariaLabel = control.label || control.kind;
    field.addEventListener("change", () => operate(field.value));
    this.updates.push((now) => {
      if (document.activeElement !== field)
        field.value = now.kind === "field" ? now.text : now.kind === "choice" ? (now.options[now.chosen] ?? "") : "";
    });
    label.append(field);
    return label;
  }
}

/** Shows the session's open windows in the game's place. */
export class Windows {
  private readonly frames = new Map<number, Frame>();
  private readonly changed = new Set<Frame>();

  constructor(private readonly actions: WindowActions) {}

  get areOpen(): boolean {
    return this.frames.size > 0;
  }

  /** Drawing waits for the browser's next frame, so a fast program is drawn only as often as can be seen. */
  show(view: WindowView): void {
    let frame = this.frames.get(view.id);
    if (!view.isOpen) {
      if (frame) this.actions.onClosed(view);
      return this.remove(view.id);
    }
    if (!frame) {
      frame = new Frame(view, this.actions, () => this.remove(view.id));
      this.frames.set(view.id, frame);
      byId("windows").append(frame.element);
      this.arrange();
      frame.draw();
      if (view.kind !== "canvas") frame.element.focus();
    }
    frame.view = view;
    if (this.changed.size === 0) requestAnimationFrame(() => this.drawChanged());
    this.changed.add(frame);
  }

  /** Without a test, all of them. */
  removeWhere(isGone = (_view: WindowView): boolean => true): void {
    for (const [id, { view }] of this.frames) if (isGone(view)) this.remove(id);
  }

  private drawChanged(): void {
    for (const frame of this.changed) frame.draw();
    this.changed.clear();
  }

  private remove(id: number): void {
    const shown = this.frames.get(id)?.element;
    if (shown?.contains(document.activeElement)) byId("input").focus({ preventScroll: true });
    shown?.remove();
    this.frames.delete(id);
    this.arrange();
  }

  private arrange(): void {
    byId("windows").hidden = !this.areOpen;
    byId("game").hidden = this.areOpen;
  }
}
