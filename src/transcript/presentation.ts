import type { Results } from "../report/index.js";
import type { Checkpoint, Evaluation, Host, Session, Settings } from "../session/index.js";
import type { Exchange, Transcript } from "./format/parse.js";
import { type Playback, preparePlayback } from "./playback.js";
import { hasPassed, replayTranscript } from "./replay.js";
import { Attempts } from "./search/attempts.js";
import { FIRST_OUTCOMES } from "./search/plans.js";
import type { Found } from "./search/search.js";

/** A transcript to step through, forwards and back. Each input is really evaluated, with the draws that replay found. */
export class Presentation {
  /** One for each input that has been shown. */
  private readonly checkpoints: Checkpoint[] = [];

  private readonly attempts: Attempts;

  private constructor(
    private readonly playback: Playback,
    private readonly plans: Found["plans"],
  ) {
    this.attempts = new Attempts(playback.session.timeline, playback.actions);
    for (let index = 0; index < playback.loading; index++) this.perform(index);
  }

  /** Gives the failing results if the transcript does not replay. */
  static rehearse(transcript: Transcript, given: Settings, host: Host): Presentation | Results {
    const replayed = replayTranscript(transcript, given, host);
    if (!hasPassed(replayed)) return replayed.results;
    const { playback, found } = replayed.run!;
    return new Presentation(preparePlayback(transcript, playback.settings, host), found.plans);
  }

  get transcript(): Transcript {
    return this.playback.transcript;
  }

  get session(): Session {
    return this.playback.session;
  }

  /** The input that `forward` will evaluate. Undefined at the end. */
  get upcoming(): Exchange | undefined {
    return this.transcript.exchanges[this.checkpoints.length];
  }

  forward(): Evaluation {
    this.checkpoints.push(this.session.timeline.checkpoint());
    return this.perform(this.playback.loading + this.checkpoints.length - 1);
  }

  /** Undoes the latest input, if there is one. */
  back(): void {
    const checkpoint = this.checkpoints.pop();
    if (checkpoint !== undefined) this.session.timeline.rollback(checkpoint);
  }

  /** Lets `improvise` use the session, and then undoes all that it did. */
  async offScript(improvise: (session: Session) => Promise<unknown>): Promise<void> {
    const checkpoint = this.session.timeline.checkpoint();
    await improvise(this.session);
    this.session.timeline.rollback(checkpoint);
  }

  private perform(index: number): Evaluation {
    return this.attempts.run(index, this.plans.get(index) ?? FIRST_OUTCOMES).evaluation;
  }
}
