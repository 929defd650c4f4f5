import { constants } from "node:os";
import type { Invocation } from "./arguments.js";
import { nodeHost } from "./host.js";
import { readKeys, requireTerminal } from "./keys.js";
import { PlayTable } from "./play-table.js";
import { startedSession } from "./start.js";
import { stdout } from "./streams.js";

const ENTER_SCREEN = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE_SCREEN = "\x1b[?7h\x1b[?25h\x1b[?1049l";
const MARGIN = "  ";

export async function play({ settings, picture = "gallows" }: Invocation): Promise<number> {
  requireTerminal("play", "hangman-repl with no command");
  const session = startedSession(settings, nodeHost());
  const table = new PlayTable(session, picture);
  table.newRound();

  const screen = stdout.stream();
  const draw = (): void => {
    const rows = screen.rows || 24;
    const lines = ["", ...table.lines(stdout.columns - MARGIN.length)];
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
      const quits = table.press(key);
      draw();
      return quits;
    });
  } finally {
    screen.off("resize", draw);
    process.off("exit", leave);
    leave();
  }
  stdout.write(`Won ${session.score.won}, lost ${session.score.lost}.\n`);
  return 0;
}
