import { start } from "node:repl";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Events, isOnlyChecks, readInput, showEvents, type Typed } from "../../session/index.js";
import type { Display } from "../io/display.js";
import { stderr, stdout } from "../io/streams.js";
import type { Conversation } from "./conversation.js";
import { Keyboard } from "./keyboard.js";

export interface PromptOptions {
  readonly prompt: string;
  readonly display: Display;
  /** What to show before the first prompt. */
  readonly opening?: Events;
  readonly historyFile?: string;
}

const CONTINUATION = "... ";

/** For the words that a newcomer tries first. */
function adviceFor(source: string): string | undefined {
  const word = source.trim();
  if (/^(?:help|hangman|hangman-status|hangman-hint|hangman-score)$/.test(word))
    return `To call it, add parentheses: (${word})`;
  return /^(?:exit|quit|\.exit)$/.test(word) ? "To leave, type (exit) or press Ctrl-D." : undefined;
}

function completions(line: string, names: readonly string[]): [string[], string] {
  const word = line.slice(Math.max(...Array.from(" \t()[]{}'`,\"", (delimiter) => line.lastIndexOf(delimiter))) + 1);
  return [word ? names.filter((name) => name.startsWith(word)).sort() : [], word];
}

/** Reads, evaluates and prints on `node:repl` until Ctrl-D or `(exit)`. Gives the exit status. */
export function converse(
  conversation: Conversation,
  { prompt, display, opening, historyFile }: PromptOptions,
): Promise<number> {
  const screen = stdout.isTerminal ? stdout : stderr;
  const { session } = conversation;
  const keyboard = new Keyboard();
  let unfinished = "";
  const postponed: Typed[] = [];
  let status = 0;

  const ask = (text: string): void => {
    server.setPrompt(text);
    server.prompt();
  };

  /** Runs in slices, with a turn of the event loop between them in which Ctrl-C can be seen. */
  const show = async (events: Events, advice?: string): Promise<void> => {
    let [isInterrupted, hasExited] = [false, false];
    keyboard.hold(() => (isInterrupted = true));
    await showEvents(
      events,
      (event) => {
        display.show(event);
        if (event.kind === "exit") [status, hasExited] = [event.status, true];
      },
      () => nextTurn().then(() => !isInterrupted),
    );
    display.endLine();
    stdout.flush();
    if (advice) stderr.write(`  hint: ${advice}\n`);
    if (isInterrupted) stderr.write(`${stderr.paint("red", "interrupted")}\n`);
    if (hasExited) return server.close();
    ask(prompt);
    keyboard.release();
  };

  function* evaluateAll(inputs: readonly Typed[]): Events {
    for (const typed of inputs) yield* conversation.evaluate(typed);
  }

  let failed: (error: unknown) => void;
  const accept = (line: string): void => {
    const source = `${unfinished}${line}\n`;
    const input = readInput(source);
    unfinished = input.error?.kind === "incomplete" ? source : "";
    if (unfinished) return ask(CONTINUATION);
    // Up then recalls the whole form. A comment or a string would not survive being put on one line.
    const lines = source.trim().split("\n");
    if (lines.length > 1 && !/;|^[^"\n]*(?:"[^"\n]*"[^"\n]*)*"[^"\n]*$/m.test(source))
      internals.history.unshift(lines.map((each) => each.trim()).join(" "));
    const typed = { source, input };
    const isCheck = isOnlyChecks(typed);
    if (isCheck) postponed.push(typed);
    show(
      evaluateAll([...(isCheck ? [] : [typed]), ...(keyboard.hasMore ? [] : postponed.splice(0))]),
      adviceFor(source),
    ).catch(failed);
  };

  const server = start({
    prompt: "",
    input: keyboard,
    output: screen.stream(),
    terminal: true,
    useColors: false,
    useGlobal: true,
    preview: false,
    completer: (line: string) => completions(line, session.names()),
  });
  const internals = server as unknown as { history: string[]; clearLine(): void };
  // Its own handlers are for JavaScript: they take ".5" for a command, and leave on a second Ctrl-C.
  server.removeAllListeners("line").on("line", accept);
  server.removeAllListeners("SIGINT").on("SIGINT", () => {
    const wasEmpty = !unfinished && !server.line;
    unfinished = "";
    internals.clearLine();
    if (wasEmpty) screen.write("(To leave, press Ctrl-D or type (exit).)\n");
    ask(prompt);
  });

  return new Promise((resolve, reject) => {
    failed = (error) => {
      reject(error);
      server.close();
    };
    server.once("close", () => keyboard.disconnect());
    server.once("exit", () => {
      if (unfinished)
        for (const event of conversation.evaluate({ source: unfinished, input: readInput(unfinished) }))
          display.show(event);
      resolve(status);
    });
    const begin = (): void => {
      show(opening ?? evaluateAll([])).catch(failed);
      keyboard.connect();
    };
    if (historyFile) server.setupHistory(historyFile, begin);
    else begin();
  });
}
