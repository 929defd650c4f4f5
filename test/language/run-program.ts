import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import {
  type ErrorEvent,
  errorEvent,
  Files,
  readProgram,
  SchemeError,
  Session,
  type SessionEvent,
} from "../../src/session/index.js";

export interface Outcome {
  readonly stdout: string;
  readonly error: ErrorEvent | undefined;
  /** Whether each check passed, in the order in which they ran. */
  readonly checks: readonly boolean[];
}

/** What Racket did with a program. `error` is the first line of its message. */
export interface Recorded {
  readonly id: string;
  readonly program: string;
  readonly stdout: string;
  readonly error: string | null;
}

export function readFixture(name: string): string[] {
  return readFileSync(new URL(name, import.meta.url), "utf8")
    .trimEnd()
    .split("\n");
}

export function readRecorded(name: string): Recorded[] {
  return readFixture(name).map((line) => JSON.parse(line) as Recorded);
}

function eventsOf(text: string, neighbours: Readonly<Record<string, string>>, pacing?): SessionEvent[] {
  const files = new Files((path) => {
    const found = neighbours[path];
    if (found === undefined) throw new Error("no such file");
    return found;
  });
  try {
    const program = readProgram(text, "work/main.rkt");
    return [...new Session({}, { files, random: () => 0, now: () => 1e12, pacing }, { main: program }).start()];
  } catch (error) {
    if (error instanceof SchemeError) return [errorEvent(error)];
    throw error;
  }
}

/** A slice of a few steps and a shallow stack, which make the machine take each of its ways of resuming. */
const CRAMPED = [
  { slice: 1, depth: 1200 },
  { slice: 7, depth: 1200 },
  { slice: 200_000, depth: 4 },
];

/** Runs the text as the file work/main.rkt, beside files that exist only in `neighbours`. Its pacing must not matter. */
export function runProgram(text: string, neighbours: Readonly<Record<string, string>> = {}): Outcome {
  const outcome = outcomeOf(eventsOf(text, neighbours));
  for (const pacing of CRAMPED)
    deepStrictEqual(outcomeOf(eventsOf(text, neighbours, pacing)), outcome, `with ${JSON.stringify(pacing)}: ${text}`);
  return outcome;
}

function outcomeOf(events: SessionEvent[]): Outcome {
  return {
    stdout: events
      .map((event) => (event.kind === "output" ? event.text : event.kind === "value" ? `${event.text}\n` : ""))
      .join(""),
    error: events.find((event) => event.kind === "error"),
    checks: events.flatMap((event) => (event.kind === "check" ? [!event.result.failure] : [])),
  };
}

/** An outcome in the shape of a recording. */
export function asRecorded({ stdout, error }: Outcome): Pick<Recorded, "stdout" | "error"> {
  return { stdout, error: error?.message.split("\n")[0] ?? null };
}
