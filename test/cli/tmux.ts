import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { EXECUTABLE } from "../support.js";

const AFTERWARDS = 'echo "status $? $(stty -a | grep -o -- "-*icanon")"; sleep 600';

/** Runs the executable on a real pseudo-terminal of 80 by 24, in a tmux server of its own. */
export function onTerminal(args, env = {}, node = process.execPath) {
  const folder = mkdtempSync(join(tmpdir(), "hangman-"));
  const { NO_COLOR: _, ...inherited } = process.env;
  const options = {
    encoding: "utf8",
    env: { ...inherited, LC_ALL: "C.UTF-8", HANGMAN_REPL_HISTORY: join(folder, "history"), ...env },
  };
  const tmux = (...words) => execFileSync("tmux", ["-S", join(folder, "socket"), "-f", "/dev/null", ...words], options);
  tmux("new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", `"$@"; ${AFTERWARDS}`, "sh", node, EXECUTABLE, ...args);
  onTestFinished(() => {
    tmux("kill-server");
    rmSync(folder, { recursive: true, force: true });
  });
  const screen = (...flags) => tmux("capture-pane", "-p", ...flags).trimEnd();
  return {
    tmux,
    screen,
    press: (...keys) => tmux("send-keys", ...keys),
    type: (text) => tmux("send-keys", "-l", "--", text),
    paste(text) {
      execFileSync("tmux", ["-S", join(folder, "socket"), "load-buffer", "-"], { input: text });
      tmux("paste-buffer", "-p");
    },
    /** Waits until the screen matches. */
    sees: (pattern) => expect.poll(screen, { timeout: 15_000, interval: 20 }).toMatch(pattern),
  };
}
