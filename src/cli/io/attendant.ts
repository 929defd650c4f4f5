import { setImmediate as nextTurn } from "node:timers/promises";
import type { Events, SessionEvent, Typed, Wait, WindowView } from "../../session/index.js";
import { Evaluation, isPassing, pausesIn, Session, windowEventsInput } from "../../session/index.js";
import { Display } from "./display.js";
import { FullScreen } from "./full-screen.js";
import type { Keystroke } from "./keyboard.js";
import { isInterrupt, isQuit, Keyboard } from "./keyboard.js";
import { fittedLines, pictureLines, scaleToFit } from "./picture-text.js";
import { Channel } from "./streams.js";
import { controlLines, eventSourceFor, keyNameOf, nextFocus } from "./window-text.js";

const hasControls = ({ kind }: WindowView): boolean => kind === "controls" || kind === "letters";

export interface Ending {
  readonly isInterrupted: boolean;
  readonly exit: number | undefined;
}

/** Shows a session's events to a person at a terminal, and gives the person's keys to its windows. */
export class Attendant {
  private readonly views = new Map<number, WindowView>();
  /** The windows that have changed since they were last left on the normal screen. */
  private readonly changed = new Set<number>();
  private screen: FullScreen | undefined = undefined;
  /** What was printed while the windows had the screen. */
  private readonly held: SessionEvent[] = [];
  private focus = 0;
  private scale = 1;
  private isClosing = false;

  /** Without a keyboard, as on a dumb terminal, windows are only drawn. */
  constructor(
    private readonly session: Session,
    private readonly display: Display,
    private readonly channel: Channel,
    private readonly keyboard: Keyboard | undefined,
    private readonly takeInterrupt: () => boolean,
  ) {
    display.drawPicture = (picture) => display.aside(fittedLines(picture, channel));
  }

  /** Runs the events to their end. A window with controls that they open then takes keys, through `evaluate`. */
  async attend(events: Events, evaluate: (typed: Typed) => Events): Promise<Ending> {
    const before = new Set([...this.views.values()].filter(({ isOpen }) => isOpen).map(({ id }) => id));
    try {
      let ending = await this.show(events);
      const isNew = this.controls !== undefined && !before.has(this.controls.id) && !this.keyboard?.hasLine;
      if (isNew) this.focus = nextFocus(this.controls!, 0, 1);
      while (isNew && this.keyboard && this.controls && !ending.isInterrupted && ending.exit === undefined) {
        const event = await this.nextControlEvent(this.controls, this.keyboard);
        if (event === undefined) break;
        ending = await this.show(evaluate(windowEventsInput(event)));
      }
      return ending;
    } finally {
      this.leaveScreen();
    }
  }

  private get controls(): WindowView | undefined {
    return [...this.views.values()].findLast((view) => view.isOpen && hasControls(view));
  }

  private get drawing(): WindowView | undefined {
    return [...this.views.values()].findLast(({ isOpen, picture }) => isOpen && picture);
  }

  private async show(events: Events): Promise<Ending> {
    let exit: number | undefined;
    this.isClosing = false;
    const pauses = pausesIn(events, (event) => {
      if (event.kind === "exit") exit = event.status;
      if (event.kind === "window") this.note(event.view);
      else if (this.screen && !isPassing(event)) this.held.push(event);
      else this.display.show(event);
    });
    for (const wait of pauses) if (!(await this.breathe(wait))) return { isInterrupted: true, exit };
    return { isInterrupted: false, exit };
  }

  private note(view: WindowView): void {
    this.views.set(view.id, view);
    this.changed.add(view.id);
    if (!view.isOpen && view.kind === "world") this.leaveScreen();
  }

  /** The first Ctrl-C closes a window that is waiting. Any other stops the evaluation. */
  private async breathe(wait: Wait | undefined): Promise<boolean> {
    const { keyboard } = this;
    if (!wait || !keyboard) return nextTurn().then(() => !this.takeInterrupt());
    if (this.drawing) this.draw();
    if (!wait.listens) {
      for (const end = Date.now() + wait.ms; Date.now() < end; await keyboard.arrival(end - Date.now()))
        if (this.takeInterrupt()) return false;
      return true;
    }
    await keyboard.arrival(keyboard.hasMore ? 0 : wait.ms);
    const key = keyboard.take();
    if (keyboard.hasEnded || (key && isInterrupt(key))) {
      if (this.isClosing) return false;
      this.isClosing = true;
      this.session.send({ kind: "close" });
    } else if (key) this.send(key);
    return true;
  }

  private send(key: Keystroke): void {
    const [name, { mouse }] = [keyNameOf(key), key];
    // A terminal does not say when a key is let go.
    if (name !== undefined) for (const kind of ["key", "release"] as const) this.session.send({ kind, key: name });
    const [picture, x, y] = [
      this.drawing?.picture,
      Math.round(((mouse?.column ?? 0) + 0.5) / this.scale),
      Math.round((2 * ((mouse?.row ?? 0) - 1) + 1) / this.scale),
    ];
    if (mouse && picture && y >= 0 && x <= picture.width && y <= picture.height)
      this.session.send({ kind: "mouse", action: mouse.action, x, y });
  }

  /** Undefined to go back to the prompt, with the window left open. */
  private async nextControlEvent(view: WindowView, keyboard: Keyboard): Promise<string | undefined> {
    for (;;) {
      this.draw();
      const key = await keyboard.next();
      if (!key || key.name === "escape") return undefined;
      if (isQuit(key)) return "'close";
      const direction =
        key.name === "left" || (key.name === "tab" && key.shift)
          ? -1
          : key.name === "right" || key.name === "tab"
            ? 1
            : undefined;
      if (direction) this.focus = nextFocus(view, this.focus + direction, direction);
      const event = direction ? undefined : eventSourceFor(key, view, this.focus);
      if (event !== undefined) return event;
    }
  }

  private draw(): void {
    this.screen ??= new FullScreen(
      this.channel,
      (columns, rows) => this.lines(columns, rows),
      this.drawing !== undefined,
    );
    this.screen.draw();
  }

  private lines(columns: number, rows: number): string[] {
    const { drawing, channel } = this;
    const controls = drawing?.kind === "world" ? undefined : this.controls;
    const keys = controls
      ? "A letter or Enter presses; Tab and the arrows move; Esc leaves; Ctrl-C closes"
      : "Ctrl-C closes the window";
    const printed = Evaluation.of(this.held.slice(-20))
      .text.trimEnd()
      .split("\n")
      .slice(-2)
      .map((line) => line.replace(/\p{Cc}/gu, " "));
    const below = [
      ...(controls ? controlLines(controls, this.focus, channel) : []),
      ...printed,
      channel.paint("dim", keys),
    ];
    if (drawing) this.scale = scaleToFit(drawing.picture!, columns, Math.max(3, rows - below.length - 1));
    const title = channel.paint("bold", ((controls ?? drawing)?.title ?? "").replace(/\p{Cc}/gu, " "));
    return [title, ...(drawing ? pictureLines(drawing.picture!, this.scale, channel.hasColour) : []), ...below];
  }

  /** Each window that has changed stays on the normal screen as it looked last. */
  private leaveScreen(): void {
    const { display, channel } = this;
    this.screen?.leave();
    this.screen = undefined;
    for (const event of this.held.splice(0)) display.show(event);
    for (const view of [...this.changed].slice(-3).map((id) => this.views.get(id)!))
      display.aside(view.picture ? fittedLines(view.picture, channel) : controlLines(view, undefined, channel));
    for (const [id, { isOpen }] of this.views) if (!isOpen) this.views.delete(id);
    this.changed.clear();
  }
}
