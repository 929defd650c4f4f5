import type { SessionEvent } from "./core/events.js";

/** What has happened and the front end has not yet been told, in order. */
export class EventQueue {
  private events: SessionEvent[] = [];
  private board: Extract<SessionEvent, { kind: "board" }> | undefined = undefined;

  readonly tell = this.add.bind(this);

  private add(event: SessionEvent): void {
    const { events } = this;
    const last = events.at(-1);
    if (event.kind === "board") this.board = event;
    else if (event.kind === "output" && last?.kind === "output")
      events[events.length - 1] = { kind: "output", text: last.text + event.text };
    else if (event.kind === "taped" && last?.kind === "taped" && last.item === event.item)
      events[events.length - 1] = { ...last, times: last.times + 1 };
    else if (event.kind === "window" && last?.kind === "window" && last.view.id === event.view.id)
      events[events.length - 1] = event;
    else events.push(event);
  }

  /** The events so far, but for the board, which waits for the end of the form. */
  take(): SessionEvent[] {
    const { events } = this;
    this.events = [];
    return events;
  }

  /** The rest of a form's events. The latest board comes last, so that a figure is drawn once, below the value. */
  takeAll(): SessionEvent[] {
    if (this.board) this.events.push(this.board);
    this.board = undefined;
    return this.take();
  }
}
