import { homedir } from "node:os";
import { join } from "node:path";
import { STEP_BUDGETS } from "../../session/index.js";
import { Display } from "../io/display.js";
import { nodeHost } from "../io/host.js";
import { Keyboard, withKeyboard } from "../io/keyboard.js";
import { isDumbTerminal, stderr } from "../io/streams.js";
import type { ReplOptions } from "./conversation.js";
import { openConversation } from "./conversation.js";
import { converse } from "./prompt.js";

/** The REPL on a terminal. Gives the exit status. */
export async function terminal(options: ReplOptions): Promise<number> {
  const conversation = await openConversation(options, STEP_BUDGETS.interactive, {
    ...nodeHost(),
    isAttended: !isDumbTerminal(),
  });
  const { session } = conversation;
  const typed = (text: string): string => stderr.paint("bold", text);
  const ending = `${typed("(help)")} lists more, and Ctrl-D leaves.`;
  const [start, guess] = [typed("(hangman)"), typed("(hangman-guess 'a)")];
  stderr.write(
    session.ownGame.isInUse
      ? `Your program takes the place of the built-in game.\nType a call of its functions; ${ending}\n`
      : `Type ${start} to start a round, then ${guess} to guess a letter.\n${typed("(hangman-status)")} draws the figure, ${ending}\n`,
  );
  const talk = (keyboard?: Keyboard): Promise<number> =>
    converse(conversation, {
      prompt: "> ",
      display: new Display({ picture: options.picture ?? "none" }),
      keyboard,
      starts: true,
      historyFile: process.env.HANGMAN_REPL_HISTORY ?? join(homedir(), ".hangman_repl_history"),
    });
  return isDumbTerminal() ? talk() : withKeyboard(talk);
}
