import { constants } from "node:os";
import { STEP_BUDGETS, startedSession } from "../../session/index.js";
import { nodeHost } from "../io/host.js";
import { readKeys, requireTerminal } from "../io/keys.js";
import { stdout, warn } from "../io/streams.js";
import type { Invocation } from "./invocation.js";
import { PlayScreen } from "./play-screen.js";

const ENTER_SCREEN = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE_SCREEN = "\x1b[?7h\x1b[?25h\x1b[?1049l";
const MARGIN = "  ";

export async function play({ settings, picture = "gallows" }: Invocation): Promise<number> {
  requireTerminal("play", "hangman-repl with no command");
  const session = startedSession({ maxSteps: STEP_BUDGETS.replay, ...settings }, nodeHost(), warn);
  const game = new PlayScreen(session, picture);
  game.newRound();

  const screen = stdout.stream();
  const draw = (): void => {
    const rows = screen.rows || 24;
    const lines = ["", ...game.lines(stdout.columns - MARGIN.length)];
    const fitted = (lines.length > rows ? lines.filter((line) => line !== "") : lines).slice(-rows);
    stdout.write(`\x1b[H${fitted.map((line) => `\x1b[2K${MARGIN}${line}`).join("\n")}\x1b[J`);
  };
  const leave = (): void => stdout.write(LEAVE_SCREEN);
  // Exiting, unlike being killed, runs the handler below and lets Node restore the terminal's mode.
  for (const signal of ["SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT"] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  process.once("exit", leave);
  stdout.write(ENTER_SCREEN);
  screen.on("resize", draw);
  try {
    draw();
    await readKeys((key) => {
      const quits = game.press(key);
      draw();
      return quits;
    });
  } finally {
    screen.off("resize", draw);
    process.off("exit", leave);
    leave();
  }
  stdout.write(`Won ${session.game.score.won}, lost ${session.game.score.lost}.\n`);
  return 0;
}
