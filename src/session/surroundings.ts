import type { Task, Value, WindowEvent } from "../language/index.js";
import { Checks, EMPTY, Interpreter, Output, Variable, VOID } from "../language/index.js";
import { Chance } from "./core/chance.js";
import type { SessionEvent } from "./core/events.js";
import type { Track } from "./core/tape.js";
import { eventFromText, eventText, TapePlayer } from "./core/tape.js";
import { Game } from "./game/game.js";
import { OwnGame } from "./game/own-game.js";
import type { SessionOutside } from "./game/procedures.js";
import { helpText } from "./help.js";
import { Loader } from "./loader.js";

/** The path at which the book has students look for a list of words. */
const DICTIONARY = "/usr/share/dict/words";

/** What the session lends to the programs that run in it. */
export interface Lent {
  readonly tell: (event: SessionEvent) => void;
  readonly hostTime: () => number;
  /** Whether somebody watches the windows, and can act in them. */
  readonly isAttended: boolean;
  readonly dictionary: () => readonly string[];
  /** These exist only once the machine does, which needs its surroundings first. */
  readonly parts: () => {
    chance: Chance;
    game: Game;
    ownGame: OwnGame;
    loader: Loader;
    tapePlayer: TapePlayer;
    interpreter: Interpreter;
  };
}

/** The session, as its programs see it. */
export class SessionSurroundings implements SessionOutside {
  readonly tell: (event: SessionEvent) => void;
  readonly output: Output;
  readonly checks: Checks;
  readonly seededState = new Variable("seeded", false);
  readonly windows = new Variable("windows", EMPTY);
  readonly queuedEvents = new Variable("queued", EMPTY);
  readonly writtenFiles = new Variable("written", false);
  /** What a player has done, and the program has not yet asked for. */
  readonly inbox: WindowEvent[] = [];
  private nextTickAt: number | undefined = undefined;
  private hasDrawn = false;
  private hasReadClock = false;

  constructor(private readonly lent: Lent) {
    this.tell = lent.tell;
    this.output = new Output(lent.tell);
    this.checks = new Checks(lent.tell);
  }

  draw(outcomes: number): number {
    return this.lent.parts().chance.draw(outcomes);
  }

  forgetPast(): void {
    this.hasReadClock = false;
    this.checks.failures = 0;
    this.checks.draws = undefined;
  }

  get mayBeSeededByClock(): boolean {
    return this.hasReadClock && this.lent.parts().chance.chooser !== undefined;
  }

  now(): number {
    this.hasReadClock = true;
    return Number(this.lent.parts().tapePlayer.next("clock") ?? this.taped("clock", String(this.lent.hostTime())));
  }

  nextEvent(tickMs: number | undefined): WindowEvent | "wait" | undefined {
    const recorded = this.lent.parts().tapePlayer.next("events");
    if (recorded !== undefined) return eventFromText(recorded);
    if (!this.lent.isAttended) return undefined;
    const time = this.lent.hostTime();
    const due = (this.nextTickAt =
      tickMs === undefined ? undefined : Math.min(this.nextTickAt ?? Infinity, time + tickMs));
    // A slow world still lets the front end show each state, and never races to catch up.
    const isTickDue = due !== undefined && due <= time && this.hasDrawn;
    const event = this.inbox.shift() ?? (isTickDue ? ({ kind: "tick" } as const) : undefined);
    this.hasDrawn = !event;
    if (event?.kind === "tick") this.nextTickAt = Math.max(due! + tickMs!, time);
    if (event) this.taped("events", eventText(event));
    else this.tell({ kind: "wait", ms: Math.max(0, (due ?? Infinity) - time), listens: true });
    return event ?? "wait";
  }

  sleep(ms: number): boolean {
    if (this.lent.isAttended) this.tell({ kind: "wait", ms, listens: false });
    return this.lent.isAttended;
  }

  readFile(path: string, from: string | undefined): string | undefined {
    return path === DICTIONARY ? this.lent.dictionary().join("\n") : this.lent.parts().loader.readData(path, from);
  }

  nextWord(own: readonly string[], fits: (word: string) => boolean): string | undefined {
    const { game, ownGame } = this.lent.parts();
    return game.wordForTeachpack(own, fits, ownGame.isWatching);
  }

  game(): Game {
    return this.lent.parts().game;
  }

  *load(path: string): Task {
    const { ownGame, loader } = this.lent.parts();
    ownGame.isWatching = false;
    yield* loader.load(path);
    ownGame.isWatching = true;
    return VOID;
  }

  help(topic: Value | undefined): void {
    this.tell({ kind: "help", text: helpText(topic, this.lent.parts().interpreter) });
  }

  private taped(track: Track, item: string): string {
    this.tell({ kind: "taped", track, item, times: 1 });
    return item;
  }
}
