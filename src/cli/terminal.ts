import { homedir } from "node:os";
import { join } from "node:path";
import { STEP_BUDGETS } from "../session/index.js";
import type { Invocation } from "./arguments.js";
import { openConversation } from "./conversation.js";
import { Display } from "./display.js";
import { converse } from "./prompt.js";
import { stderr } from "./streams.js";

/** The REPL on a terminal. Gives the exit status. */
export async function terminal(invocation: Invocation): Promise<number> {
  const conversation = await openConversation(invocation, STEP_BUDGETS.interactive);
  const { session } = conversation;
  const typed = (text: string): string => stderr.paint("bold", text);
  const second = session.hasOwnGame
    ? `Your program's own game is loaded; ${typed("(help)")} lists more, and Ctrl-D leaves.`
    : `${typed("(hangman-status)")} draws the figure, ${typed("(help)")} lists more, and Ctrl-D leaves.`;
  stderr.write(
    `Type ${typed("(hangman)")} to start a round, then ${typed("(hangman-guess 'a)")} to guess a letter.\n${second}\n`,
  );
  return converse(conversation, {
    prompt: "> ",
    display: new Display({ picture: invocation.picture ?? "none" }),
    opening: session.start(),
    historyFile: process.env.HANGMAN_REPL_HISTORY ?? join(homedir(), ".hangman_repl_history"),
  });
}
