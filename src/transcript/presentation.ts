import { isFailed, type Results } from "../report/index.js";
import type { Checkpoint, Evaluation, Host, Session, Settings } from "../session/index.js";
import { repeating } from "./draws.js";
import type { Entry, Transcript } from "./parse.js";
import { replaySettings, replayTranscript } from "./replay.js";
import type { Found } from "./search.js";
import { type Stage, setStage } from "./stage.js";
import { attemptStep } from "./trials.js";

/** A transcript to step through, forwards and back. Each step is really evaluated, with the draws that replay found. */
export class Presentation {
  /** One for each input that has been shown. */
  private readonly checkpoints: Checkpoint[] = [];

  private constructor(
    readonly transcript: Transcript,
    private readonly stage: Stage,
    private readonly draws: Found["draws"],
  ) {
    for (let index = 0; index < stage.loading; index++) this.perform(index);
  }

  /** Gives the failing results if the transcript does not replay. */
  static rehearse(transcript: Transcript, given: Settings, host: Host): Presentation | Results {
    const { results, found } = replayTranscript(transcript, given, host);
    if (!found || results.checks.some(isFailed)) return results;
    return new Presentation(transcript, setStage(transcript, replaySettings(transcript, given), host), found.draws);
  }

  get session(): Session {
    return this.stage.session;
  }

  /** The input that `forward` will evaluate. Undefined at the end. */
  get upcoming(): Entry | undefined {
    return this.transcript.entries[this.checkpoints.length];
  }

  forward(): Evaluation {
    this.checkpoints.push(this.session.checkpoint());
    return this.perform(this.stage.loading + this.checkpoints.length - 1);
  }

  /** Undoes the latest input, if there is one. */
  back(): void {
    const checkpoint = this.checkpoints.pop();
    if (checkpoint !== undefined) this.session.rollback(checkpoint);
  }

  /** Lets `improvise` use the session, and then undoes all that it did. */
  async offScript(improvise: (session: Session) => Promise<unknown>): Promise<void> {
    const checkpoint = this.session.checkpoint();
    await improvise(this.session);
    this.session.rollback(checkpoint);
  }

  private perform(index: number): Evaluation {
    return attemptStep(this.session, this.stage.steps[index]!, repeating(this.draws.get(index))).evaluation;
  }
}
