import { constants } from "node:os";
import { Channel } from "./streams.js";

const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[?1003l\x1b[?1006l\x1b[?7h\x1b[?25h\x1b[?1049l";
const REPORT_MOUSE = "\x1b[?1003h\x1b[?1006h";
const SIGNALS = ["SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT"] as const;

/** Exiting, unlike being killed, runs the handlers of "exit" and lets Node restore the terminal's mode. */
const exitOn = (signal: (typeof SIGNALS)[number]): never => process.exit(128 + constants.signals[signal]);

/** The terminal's other screen. What was on the first comes back however the process ends. */
export class FullScreen {
  /** `lines` gives what to show on a screen of some size. */
  constructor(
    private readonly channel: Channel,
    private readonly lines: (columns: number, rows: number) => string[],
    wantsMouse = false,
  ) {
    for (const signal of SIGNALS) process.once(signal, exitOn);
    process.once("exit", this.leave);
    channel.stream().on("resize", this.draw);
    channel.write(ENTER + (wantsMouse ? REPORT_MOUSE : ""));
  }

  readonly draw = (): void => {
    const { columns, rows } = this.channel;
    this.channel.write(
      `\x1b[H${this.lines(columns, rows)
        .slice(-rows)
        .map((line) => `${line}\x1b[K`)
        .join("\n")}\x1b[J`,
    );
  };

  readonly leave = (): void => {
    for (const signal of SIGNALS) process.off(signal, exitOn);
    process.off("exit", this.leave);
    this.channel.stream().off("resize", this.draw);
    this.channel.write(LEAVE);
  };
}
