import type { WindowEvent } from "../../language/index.js";
import { Pair, Trail, Variable } from "../../language/index.js";

/** What a program can get from outside: the time, and a player's doings in a window. */
export const TRACKS = ["clock", "events"] as const;
export type Track = (typeof TRACKS)[number];

/** One thing, written without spaces, and how many times in a row it came. */
export interface Taped {
  readonly item: string;
  readonly times: number;
}

/** What came in from outside while an input was recorded, to come in again when it is replayed. */
export type Tape = Readonly<Record<Track, readonly Taped[]>>;

export const BLANK_TAPE: Tape = { clock: [], events: [] };

/** The form of each track's items. */
export const TAPED_ITEMS: Readonly<Record<Track, RegExp>> = {
  clock: /^\d+$/,
  events: /^(?:tick|close|(?:key|release)=(?:[\w-]|%[\da-f]{4})+|[a-z-]+@-?\d+,-?\d+)$/,
};

export function eventText(event: WindowEvent): string {
  if (event.kind === "mouse") return `${event.action}@${event.x},${event.y}`;
  return "key" in event
    ? `${event.kind}=${event.key.replace(/[^\w-]/g, (unit) => `%${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)}`
    : event.kind;
}

export function eventFromText(text: string): WindowEvent {
  const [head, first, second] = text.split(/[=@,]/) as [string, string?, string?];
  if (second !== undefined) return { kind: "mouse", action: head, x: Number(first), y: Number(second) };
  if (first === undefined) return { kind: head as "tick" | "close" };
  return {
    kind: head as "key" | "release",
    key: first.replace(/%(.{4})/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16))),
  };
}

/** Plays a tape. How far it has got is rolled back with the session. */
export class TapePlayer {
  private tape = BLANK_TAPE;
  /** For each track: the run that it is in, and how much of that has been given. */
  readonly positions = TRACKS.map((track) => new Variable(track, new Pair(0, 0)));

  constructor(private readonly trail: Trail) {}

  /** With `rewind` false it goes on from where it is. */
  insert(tape: Tape, rewind: boolean): void {
    this.tape = tape;
    if (rewind && tape !== BLANK_TAPE) for (const position of this.positions) this.trail.set(position, new Pair(0, 0));
  }

  /** Undefined once the track has run out. */
  next(track: Track): string | undefined {
    const position = this.positions[TRACKS.indexOf(track)]!;
    const { first: run, rest: given } = this.trail.read(position) as Pair & { first: number; rest: number };
    const taped = this.tape[track][run];
    if (taped) this.trail.set(position, given + 1 < taped.times ? new Pair(run, given + 1) : new Pair(run + 1, 0));
    return taped?.item;
  }
}
