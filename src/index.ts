import { type Suite, toSuite } from "./report/index.js";
import {
  checkSettings,
  Evaluation,
  Files,
  type Host,
  locatedMessage,
  SchemeError,
  Session,
  type Settings,
  SetupError,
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

export type GameSession = Pick<Session, "evaluate" | "checkpoint" | "rollback" | "board" | "score">;

function hostFor(readFile: ReadFile | undefined): Host {
  // Only the path is passed on, so that a function with more parameters, such as readFileSync, is not misled.
  const files = new Files(readFile && ((path) => readFile(path).toString()));
  return { files, seed: Math.floor(Math.random() * 2 ** 48), now: Date.now };
}

/** A session with its own game and definitions. Throws if an option is wrong or a program fails to load. */
export function createSession({ readFile, ...settings }: SessionOptions = {}): GameSession {
  let session: Session;
  try {
    session = new Session(checkSettings(settings as Settings), hostFor(readFile));
  } catch (error) {
    throw error instanceof SchemeError ? new SetupError(locatedMessage(error)) : error;
  }
  const { error } = Evaluation.of(session.start());
  if (error) throw new SetupError(locatedMessage(error));
  return session;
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
