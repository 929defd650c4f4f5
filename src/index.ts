import type { Board, Score } from "./hangman/index.js";
import { type Suite, toSuite } from "./report/index.js";
import type { Checkpoint } from "./session/index.js";
import {
  checkSettings,
  Evaluation,
  Files,
  type Host,
  type Settings,
  SetupError,
  startedSession,
} from "./session/index.js";
import { openTranscript, replayTranscript } from "./transcript/index.js";

export type { Board, Score } from "./hangman/index.js";
export type { Failure, Suite } from "./report/index.js";
export type { ErrorEvent, Evaluation, SessionEvent, Settings } from "./session/index.js";

/** Gives a file's text, or a buffer of it as `readFileSync` does. Throws if it cannot. */
export type ReadFile = (path: string) => string | { toString(): string };

export interface SessionOptions extends Omit<Settings, "load" | "secrets"> {
  /** Words for the next rounds, in order: a list, or one string with spaces or commas between them. */
  readonly secrets?: string | readonly string[];
  /** The path of a program to load first, or several. */
  readonly load?: string | readonly string[];
  /** How to read the files that settings, headers and programs name. Without it, none can be read. */
  readonly readFile?: ReadFile;
}

export interface ReplayOptions extends SessionOptions {
  /** The transcript's name. Paths in its header are relative to it, and a name that ends in `.md` means Markdown. */
  readonly file?: string;
}

export interface GameSession {
  /** Evaluates any text, as a pipe would. */
  evaluate(source: string): Evaluation;
  checkpoint(): Checkpoint;
  /** Undoes all that has happened since the checkpoint, which can be used again. */
  rollback(checkpoint: Checkpoint): void;
  readonly board: Board | undefined;
  readonly score: Score;
}

function hostFor(readFile: ReadFile | undefined): Host {
  // Only the path is passed on, so that a function with more parameters, such as readFileSync, is not misled.
  const files = new Files(
    readFile &&
      ((path) => {
        const contents = readFile(path);
        return contents instanceof Uint8Array ? contents : contents.toString();
      }),
  );
  return { files, random: Math.random, now: Date.now };
}

/** A session with its own game and definitions. Throws if an option is wrong or a program fails to load. */
export function createSession({ readFile, ...settings }: SessionOptions = {}): GameSession {
  const session = startedSession(checkSettings(settings as Settings), hostFor(readFile));
  return {
    evaluate: (source) => session.evaluate(source),
    checkpoint: () => session.timeline.checkpoint(),
    rollback: (checkpoint) => session.timeline.rollback(checkpoint),
    get board() {
      return session.game.board;
    },
    get score() {
      return session.game.score;
    },
  };
}

/** Checks a transcript. Whatever is wrong with the transcript is in the result; only a wrong option throws. */
export function replay(text: string, { file = "transcript", readFile, ...settings }: ReplayOptions = {}): Suite {
  if (typeof text !== "string") throw new SetupError("replay takes the transcript as a string");
  const given = checkSettings(settings as Settings);
  const opened = openTranscript(text, file);
  return toSuite(
    "transcript" in opened ? replayTranscript(opened.transcript, given, hostFor(readFile)).results : opened.results,
  );
}
