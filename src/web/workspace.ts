import type { Score } from "../hangman/index.js";
import { wordListName } from "../hangman/index.js";
import type { ErrorEvent, Events, SessionEvent, Settings } from "../session/index.js";
import { Evaluation, errorEvent, SchemeError, windowEventsInput, wordFileOf } from "../session/index.js";
import { clipped } from "../text/index.js";
import type { Baked } from "./baked.js";
import { announce } from "./common/dom.js";
import type { Plan, Source, Step } from "./recorded-session.js";
import { RecordedSession } from "./recorded-session.js";
import { LogView } from "./repl/log-view.js";
import type { Job } from "./repl/runner.js";
import { Runner } from "./repl/runner.js";
import { Windows } from "./repl/windows.js";
import { Store } from "./storage.js";

export const START = "(hangman)";
/** Stands in for a game that failed to load, so that neither half of it nor the built-in game is played in its name. */
const NO_GAME: Source = { name: "not-loaded.rkt", text: "(define hangman #f)" };

export interface Ending {
  /** Absent if the program loaded. */
  readonly error?: Pick<ErrorEvent, "message" | "place">;
}

/** The page's one session. Whatever the player does becomes an input, which is shown, evaluated and kept. */
export class Workspace {
  readonly log = new LogView();
  readonly runner = new Runner(
    (event) => this.show(event),
    (dropped) => this.noteStop(dropped),
  );
  readonly windows = new Windows({
    send: (event) => {
      this.recorded.session.send(event);
      this.runner.wake();
    },
    operate: (event) => this.runner.add(this.job({ source: windowEventsInput(event).source })),
    onClosed: ({ picture, kind }) => kind === "world" && picture && this.log.picture(picture),
  });
  recorded: RecordedSession;
  /** Called whenever the game may have changed. */
  onChange = (): void => {};

  constructor(
    private readonly baked: Baked,
    private readonly store: Store,
  ) {
    this.recorded = new RecordedSession({ settings: {}, steps: [] }, []);
  }

  get files(): Baked["files"] {
    return [...this.baked.files, ...this.store.saved.opened];
  }

  /** The score of this session and all before it. */
  get score(): Score {
    const [before, { won, lost, streak }] = [this.store.saved.score, this.recorded.session.game.score];
    return { won: before.won + won, lost: before.lost + lost, streak: lost > 0 ? streak : before.streak + streak };
  }

  /** Why the keys have nothing to play, if so. */
  get absence(): string | undefined {
    const {
      plan,
      session: { interpreter },
    } = this.recorded;
    if (plan.program?.name === NO_GAME.name) return "The program did not load. Mend it, and press Run.";
    if (interpreter.imports("hangman")) return "This program plays in a window. Start it from the REPL.";
    return interpreter.valueNamed("hangman") === undefined ? "The program does not define hangman." : undefined;
  }

  job(step: Step, finish?: (evaluation: Evaluation) => void, isWork = true): Job {
    const keep = (): void => {
      this.store.update({ plan: this.recorded.plan }, isWork);
      this.onChange();
    };
    return {
      label: step.source.trim(),
      start: () => {
        this.log.input(step.source);
        return this.recorded.evaluate(step);
      },
      finish: (evaluation) => {
        keep();
        finish?.(evaluation);
      },
      stopped: keep,
    };
  }

  /** A fresh session, with the program or without any. The score and the secrets that wait carry over. */
  restart(program: Source | undefined, then: (ending: Ending) => void, isFirst = false): void {
    const { load = [], ...baked } = this.baked.settings;
    // The text is asked, since a broken program cannot be.
    const hasGame = /^\s*\(define\s+\(?hangman(?:-guess)?[\s)]/m.test(program?.text ?? "");
    let settings: Settings;
    const fail = (error: NonNullable<Ending["error"]>): void => {
      this.open({ settings, program: hasGame ? NO_GAME : undefined, steps: [] });
      Evaluation.of(this.recorded.start());
      done({ error });
    };
    const done = (ending: Ending): void => {
      this.store.update({ plan: this.recorded.plan }, !isFirst);
      this.onChange();
      then(ending);
      const chosen = wordFileOf(baked) && !hasGame && wordListName(this.store.saved.menus.words);
      if (chosen) this.runner.addFirst(this.job({ source: `(hangman-words '${chosen})` }));
    };
    const start = (): Events | undefined => {
      const secrets = isFirst ? baked.secrets : this.waitingSecrets();
      // A word file stays the original list, so that the menu can go back to it.
      const { rules, words } = hasGame ? baked : this.store.saved.menus;
      settings = { ...baked, rules, words: wordFileOf(baked) ?? words, secrets, load: load.slice(0, -1) };
      this.store.update({ score: this.score, plan: undefined }, !isFirst);
      this.log.clear();
      this.greet();
      try {
        this.open({ settings, program, steps: [] });
        return this.recorded.start();
      } catch (error) {
        if (!(error instanceof SchemeError)) throw error;
        this.log.show(errorEvent(error));
        fail(error);
        return undefined;
      }
    };
    const exited = { message: "the program called exit, which ends its session", place: undefined };
    this.runner.add({
      label: "Run",
      start,
      finish: ({ error, exit }) => ((error ?? exit) === undefined ? done({}) : fail(error ?? exited)),
      stopped: () => fail({ message: "the program was stopped", place: undefined }),
    });
  }

  /** Goes through a stored session again, which brings back its log, its definitions and its round. */
  restore(plan: Plan, otherwise: () => void): void {
    try {
      this.open(plan);
    } catch {
      return otherwise();
    }
    this.greet();
    const again = (step: Step): Job => ({ start: this.job(step).start, isHasty: true, stopped: this.onChange });
    const shown = (): undefined => {
      this.onChange();
    };
    this.runner.add({ start: () => this.recorded.start(), isHasty: true }, ...plan.steps.map(again), { start: shown });
  }

  /** The secrets that no round has used, and the teacher's word of a round that is not over. */
  private waitingSecrets(): readonly string[] {
    const {
      session: { game },
      friendsRounds,
    } = this.recorded;
    const isOurs =
      this.baked.settings.secrets?.includes(game.secrets.current ?? "") && !friendsRounds.has(game.secrets.rounds - 1);
    return game.secrets.all.slice(game.secrets.rounds - Number(isOurs === true && game.board?.outcome === "playing"));
  }

  private open(plan: Plan): void {
    this.recorded = new RecordedSession(plan, this.files);
    this.windows.removeWhere();
  }

  private greet(): void {
    this.log.note("Each key of the game is a call of a function. You can type the calls here too; (help) lists them.");
  }

  private show(event: SessionEvent): void {
    this.log.show(event);
    if (event.kind === "window") this.windows.show(event.view);
    else if (event.kind === "error") this.windows.removeWhere(({ kind }) => kind === "world");
  }

  private noteStop(dropped: readonly string[]): void {
    this.windows.removeWhere(({ kind }) => kind === "world");
    const waiting =
      dropped.length > 0 ? ` These were waiting, and were not run: ${clipped(dropped.join(" "), 1000)}` : "";
    const message = `Stopped. What that expression changed is undone.${waiting}`;
    this.log.note(message);
    announce(message);
  }
}
