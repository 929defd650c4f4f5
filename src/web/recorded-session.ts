import { type Events, Files, readInput, Session, type Settings, STEP_BUDGETS } from "../session/index.js";
import { attachmentText, headerText, record } from "../transcript/index.js";
import type { Baked } from "./baked.js";

/** One session and its transcript. The game and the REPL pane both act on it. */
export class RecordedSession {
  readonly session: Session;
  private readonly texts: Map<string, string>;
  private readonly entries: string[] = [];
  private mostSteps = 0;

  constructor(
    readonly settings: Settings,
    private readonly files: Baked["files"],
  ) {
    this.texts = new Map(files);
    const reader = new Files(() => {
      throw new Error("it has not been opened on this page");
    });
    const host = {
      files: reader.withTexts(this.texts),
      random: Math.random,
      now: Date.now,
    };
    this.session = new Session({ maxSteps: STEP_BUDGETS.interactive, ...settings }, host);
  }

  /** Makes a file available to `load` and `require`. */
  addFile(name: string, text: string): void {
    this.texts.set(name, text);
  }

  /** `source` is one input. */
  *evaluate(source: string): Events {
    const before = this.session.timeline.steps;
    yield* record(this.session, source, readInput(source), (text) => this.entries.push(text));
    this.mostSteps = Math.max(this.mostSteps, this.session.timeline.steps - before);
  }

  /** A transcript that replays with no other file. */
  transcript(): string {
    // Here nothing limits the steps, so replay may need more than it allows by default.
    const maxSteps =
      this.settings.maxSteps ?? (this.mostSteps > STEP_BUDGETS.replay / 2 ? 2 * this.mostSteps : undefined);
    const attachments = this.files.map(([name, text]) => attachmentText(name, text));
    return [headerText({ ...this.session.settings, maxSteps }), ...attachments, ...this.entries].join("");
  }
}
