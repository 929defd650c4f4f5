import { STEP_BUDGETS, startedSession } from "../../session/index.js";
import { FullScreen } from "../io/full-screen.js";
import { nodeHost } from "../io/host.js";
import { readKeys, requireTerminal, withKeyboard } from "../io/keyboard.js";
import { stdout, warn } from "../io/streams.js";
import type { Invocation } from "./invocation.js";
import { PlayScreen } from "./play-screen.js";

const MARGIN = "  ";

export async function play({ settings, picture = "gallows" }: Invocation): Promise<number> {
  requireTerminal("play", "hangman-repl with no command");
  const session = startedSession({ maxSteps: STEP_BUDGETS.replay, ...settings }, nodeHost(), warn);
  const game = new PlayScreen(session, picture);
  game.newRound();

  const screen = new FullScreen(stdout, (columns, rows) => {
    const lines = ["", ...game.lines(columns - MARGIN.length)];
    return (lines.length > rows ? lines.filter((line) => line !== "") : lines).map((line) => MARGIN + line);
  });
  await withKeyboard((keyboard) => {
    screen.draw();
    return readKeys(keyboard, (key) => {
      const quits = game.press(key);
      screen.draw();
      return quits;
    });
  }).finally(screen.leave);
  stdout.write(`Won ${session.game.score.won}, lost ${session.game.score.lost}.\n`);
  return 0;
}
