import { on } from "node:events";
import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { SetupError } from "../../session/index.js";
import { stdinIsTerminal, stdout } from "./streams.js";

/** How long to wait for the rest of an escape sequence before taking Esc for a key. */
const ESCAPE_TIMEOUT_MS = 50;

export function requireTerminal(command: string, instead: string): void {
  if (!stdinIsTerminal() || !stdout.isTerminal)
    throw new SetupError(`${command} needs a terminal; without one, use ${instead}`);
}

export function isQuit({ name, ctrl }: Key): boolean {
  return name === "escape" || (ctrl === true && (name === "c" || name === "d"));
}

export function isEnter({ name }: Key): boolean {
  return name === "return" || name === "enter";
}

/** Gives each key to `press`, until that gives an answer. The terminal's mode is restored however it ends. */
export async function readKeys<Answer>(press: (key: Key) => Answer | undefined): Promise<Answer | undefined> {
  const { stdin } = process;
  emitKeypressEvents(stdin, { escapeCodeTimeout: ESCAPE_TIMEOUT_MS } as unknown as Interface);
  stdin.setRawMode(true).resume();
  try {
    for await (const [, key] of on(stdin, "keypress", { close: ["end"] })) {
      const answer = press(key as Key);
      if (answer !== undefined) return answer;
    }
    return undefined;
  } finally {
    stdin.setRawMode(false).pause();
  }
}
