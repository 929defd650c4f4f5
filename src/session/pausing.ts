import type { Events, SessionEvent } from "./core/events.js";

export type Wait = Extract<SessionEvent, { kind: "wait" }>;

/**
 * Shows events as they come, and yields at each pause, with the wait that the program asked for if it did. The front end
 * can then take input. To interrupt, stop iterating.
 */
export function* pausesIn(
  events: Events,
  show: (event: SessionEvent) => void,
): Generator<Wait | undefined, void, void> {
  let wait: Wait | undefined;
  for (const event of events) {
    show(event);
    if (event.kind === "wait") wait = event;
    if (event.kind !== "pause") continue;
    yield wait;
    wait = undefined;
  }
}
