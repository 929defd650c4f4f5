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
  const second = session.ownGame.isInUse
    ? `Your program's own game is loaded; ${typed("(help)")} lists more, and Ctrl-D leaves.`
    : `${typed("(hangman-status)")} draws the figure, ${typed("(help)")} lists more, and Ctrl-D leaves.`;
  stderr.write(
    `Type ${typed("(hangman)")} to start a round, then ${typed("(hangman-guess 'a)")} to guess a letter.\n${second}\n`,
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
