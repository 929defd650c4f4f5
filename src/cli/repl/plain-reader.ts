import { createInterface } from "node:readline";
import { contextAfter, isBalanced, TOP_LEVEL } from "../../text/index.js";
import { Channel } from "../io/streams.js";
import { HOW_TO_LEAVE } from "./form-editor.js";

const CONTINUATION = "... ";

/** Gives the next input's text, or undefined at the end. */
export type ReadForm = () => Promise<string | undefined>;

/** For a dumb terminal: its own lines, gathered until they are a whole form. */
export function plainReader(
  prompt: string,
  screen: Channel,
  interrupts: { isPending: boolean },
): { read: ReadForm; close: () => void } {
  const lines = createInterface({ input: process.stdin, terminal: false });
  const iterator = lines[Symbol.asyncIterator]();
  let [text, isReading] = ["", false];
  const interrupt = (): void => {
    if (isReading) screen.write(`\n${text ? "" : `${HOW_TO_LEAVE}\n`}${prompt}`);
    [text, interrupts.isPending] = ["", !isReading];
  };
  process.on("SIGINT", interrupt);
  return {
    async read() {
      [text, isReading] = ["", true];
      for (let context = TOP_LEVEL; text === "" || !isBalanced(context); ) {
        screen.write(text ? CONTINUATION : prompt);
        const { value: line } = (await iterator.next()) as { value: string | undefined };
        if (line === undefined) break;
        context = contextAfter(line, 0, text ? context : TOP_LEVEL);
        text += `${line}\n`;
      }
      isReading = false;
      return text === "" ? undefined : text.slice(0, -1);
    },
    close() {
      process.off("SIGINT", interrupt);
      lines.close();
    },
  };
}
