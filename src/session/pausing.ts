import type { Events, SessionEvent } from "./core/events.js";

export type Wait = Extract<SessionEvent, { kind: "wait" }>;

/**
 * Shows events as they come. At each pause it waits for `breathe`, in which the front end can take input or do the waiting that the program asked for, and stops
 * if that gives false. Gives whether the events ran to their end. Without a pause, all is shown before this returns.
 */
export async function showEvents(
  events: Events,
  show: (event: SessionEvent) => void,
  breathe: (wait: Wait | undefined) => Promise<boolean>,
): Promise<boolean> {
  let wait: Wait | undefined;
  for (const event of events) {
    show(event);
    if (event.kind === "wait") wait = event;
    if (event.kind !== "pause") continue;
    if (!(await breathe(wait))) return false;
    wait = undefined;
  }
  return true;
}
