import { Trail, Variable } from "../../language/index.js";
import type { SessionEvent } from "./events.js";

export interface ClockReading {
  readonly reading: number;
  readonly times: number;
}

/** What came in from outside while an input was recorded, to come in again when it is replayed. */
export interface Tape {
  readonly clock: readonly ClockReading[];
}

export const BLANK_TAPE: Tape = { clock: [] };

/** Gives a program the time: from a tape while that lasts, and then from the host. */
export class TapePlayer {
  private tape = BLANK_TAPE;
  /** How far the tape has been played: the reading, and how often it has been given. */
  readonly positions = [new Variable("reading", 0), new Variable("times", 0)] as const;

  constructor(
    private readonly trail: Trail,
    private readonly hostTime: () => number,
    private readonly tell: (event: SessionEvent) => void,
  ) {}

  /** With `rewind` false it goes on from where it is. */
  insert(tape: Tape, rewind: boolean): void {
    this.tape = tape;
    if (rewind && tape !== BLANK_TAPE) for (const position of this.positions) this.trail.set(position, 0);
  }

  now(): number {
    const [index, given] = this.positions.map((position) => this.trail.read(position) as number) as [number, number];
    const taped = this.tape.clock[index];
    if (!taped) {
      const reading = this.hostTime();
      this.tell({ kind: "clock", reading, times: 1 });
      return reading;
    }
    const isUsedUp = given + 1 >= taped.times;
    this.trail.set(this.positions[0], index + Number(isUsedUp));
    this.trail.set(this.positions[1], isUsedUp ? 0 : given + 1);
    return taped.reading;
  }
}
