import type { Events } from "../../session/index.js";
import { Session } from "../../session/index.js";
import { Attendant } from "../io/attendant.js";
import { Display } from "../io/display.js";
import { withKeyboard } from "../io/keyboard.js";
import { stdout } from "../io/streams.js";

const INTERRUPTED = 130;

/** Runs a program at a terminal, where its images are drawn and its windows take keys. */
export async function runAttended(session: Session, events: Events, display: Display): Promise<void> {
  const { isInterrupted } = await withKeyboard((keyboard) =>
    new Attendant(session, display, stdout, keyboard, () => keyboard.takeInterrupt()).attend(events, ({ input }) =>
      session.run(input),
    ),
  );
  if (isInterrupted) process.exit(INTERRUPTED);
}
