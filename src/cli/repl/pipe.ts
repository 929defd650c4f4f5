import { StringDecoder } from "node:string_decoder";
import {
  type Events,
  inputsIn,
  LIMITS,
  looksLikeUtf16,
  SetupError,
  STEP_BUDGETS,
  UTF16_MESSAGE,
} from "../../session/index.js";
import { Display } from "../io/display.js";
import { nodeHost } from "../io/host.js";
import { readStdin, stdout } from "../io/streams.js";
import type { ReplOptions } from "./conversation.js";
import { openConversation } from "./conversation.js";

const CHUNK_BYTES = 64 * 1024;

/** The REPL without a terminal: no prompt, and values only. Gives the exit status. */
export async function pipe(options: ReplOptions): Promise<number> {
  const conversation = await openConversation(options, STEP_BUDGETS.unattended, nodeHost());
  const display = new Display({ inputName: "stdin" });
  let exit: number | undefined;

  const show = (events: Events): void => {
    for (const event of events) {
      display.show(event);
      // Input may never end, so a reader that has gone ends the session.
      if (stdout.isAbandoned) return void (exit ??= 0);
      if (event.kind === "error") process.exitCode = 1;
      if (event.kind === "exit") exit = event.status;
    }
  };

  let line = 1;
  /** Evaluates the complete inputs that the text starts with, and gives how much of it they took. */
  const evaluateAll = (text: string, isLast: boolean): number => {
    let taken = 0;
    for (const { source, input } of inputsIn(text, line)) {
      if (exit !== undefined || (input.error?.kind === "incomplete" && !isLast)) break;
      show(conversation.evaluate({ source, input }));
      [taken, line] = [taken + source.length, input.nextLine];
    }
    return taken;
  };

  show(conversation.start());
  const [buffer, decoder] = [Buffer.allocUnsafe(CHUNK_BYTES), new StringDecoder()];
  let pending = "";
  let unfinished = 0;
  for (let size = -1; size !== 0 && exit === undefined; ) {
    stdout.flush();
    size = readStdin(buffer);
    pending += size > 0 ? decoder.write(buffer.subarray(0, size)) : decoder.end();
    if (line === 1 && looksLikeUtf16(pending.slice(0, 4))) throw new SetupError(`stdin: ${UTF16_MESSAGE}`);
    // A huge form is read again only when it has doubled, which keeps the time linear.
    if (size > 0 && unfinished > CHUNK_BYTES && pending.length < 2 * unfinished) continue;
    const taken = evaluateAll(size > 0 ? pending.slice(0, pending.lastIndexOf("\n") + 1) : pending, size === 0);
    pending = pending.slice(taken);
    unfinished = pending.length;
    if (unfinished > LIMITS.source)
      throw new SetupError(`stdin:${line}: an input may have at most ${LIMITS.source / 1e6} million characters`);
  }
  return exit || 0;
}
