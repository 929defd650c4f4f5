import type { Events, SessionEvent } from "./core/events.js";

/**
 * Shows events as they come. At each pause it waits for `breathe`, in which the front end can take input, and stops
 * if that gives false. Gives whether the events ran to their end. Without a pause, all is shown before this returns.
 */
export async function showEvents(
  events: Events,
  show: (event: SessionEvent) => void,
  breathe: () => Promise<boolean>,
): Promise<boolean> {
  for (const event of events) {
    show(event);
    if (event.kind === "pause" && !(await breathe())) return false;
  }
  return true;
}
