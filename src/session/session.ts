import { type Board, RULES, type Score } from "../hangman/index.js";
import {
  type Checkpoint,
  Checks,
  datumOf,
  Fingerprinter,
  headOf,
  type Input,
  Interpreter,
  itemsOf,
  LIMITS,
  type Linking,
  Output,
  type Program,
  partsOf,
  type Syntax,
  type TopLevel,
  type Value,
  Variable,
  VOID,
} from "../language/index.js";
import { Chance, type Chooser } from "./chance.js";
import { GAME_PROCEDURES, PROMPT_PROCEDURES, type SessionWorld } from "./commands.js";
import { Evaluation, type Events, errorEvent, failedCheckEvent } from "./events.js";
import { Executor, eventFor } from "./executor.js";
import type { Files } from "./files.js";
import { Game } from "./game.js";
import { helpText } from "./help.js";
import { inputsIn } from "./inputs.js";
import { Loader, replacesGame } from "./loader.js";
import { type Settings, STEP_BUDGETS } from "./settings.js";

/** What a session needs from the world outside. */
export interface Host {
  readonly files: Files;
  /** The seed to use when the settings have none. */
  readonly seed: number;
  readonly now: () => number;
  /** The file that paths at the prompt are relative to. */
  readonly file?: string | undefined;
}

/** A program that the session exists for: one to `run` with its checks, or one to `grade` in place of `load`. */
export interface Subject {
  readonly purpose: "run" | "grade";
  readonly program: Program;
}

/** One top-level form of a program that the session starts with. */
export interface Opening extends TopLevel {
  /** Whether its value is printed. */
  readonly shows: boolean;
}

const PROMPT_NAMES = new Map(PROMPT_PROCEDURES.map((procedure) => [procedure.name, procedure]));

/** Turns text into events. Every front end is a loop over these. */
export class Session {
  private readonly interpreter: Interpreter;
  private readonly world: SessionWorld;
  private readonly chance: Chance;
  private readonly game: Game;
  private readonly loader: Loader;
  private readonly programs: readonly Program[];
  private readonly executor: Executor;
  private readonly promptLinking: Linking;
  private fingerprinter: Fingerprinter | undefined = undefined;

  /** Throws a `SetupError` if a file cannot be read, and a `SchemeError` if a program cannot. */
  constructor(
    private readonly given: Settings,
    { files, seed, now, file }: Host,
    private readonly subject?: Subject,
  ) {
    const { lang = "scheme", secrets = [] } = given;
    const rules = RULES[given.rules ?? "htdp"];
    const words = files.words(given.words ?? rules.words);
    const parts = typeof given.parts === "object" ? given.parts : rules.parts.slice(0, given.parts);
    const graded = subject?.purpose === "grade" ? subject.program : undefined;
    const loaded = graded ? [] : (given.load ?? []).map((path) => files.program(path));
    this.programs = subject ? [...loaded, subject.program] : loaded;
    const printing = (subject?.purpose === "run" && subject.program.dialect) || lang;
    this.world = {
      output: new Output(),
      checks: new Checks(),
      now,
      draw: (outcomes) => this.chance.draw(outcomes),
      game: () => this.game,
      load: (path) => this.loader.load(path),
      help: (topic) => helpText(topic, this.interpreter),
    };
    this.interpreter = new Interpreter(this.world, lang, graded ? LIMITS.memoryWhenGraded : LIMITS.memory);
    const { machine } = this.interpreter;
    this.chance = new Chance(given.seed ?? seed, machine.trail);
    this.game = new Game({ rules, words, parts, secrets }, this.chance, machine);
    const steering = {
      WORDS: given.words === undefined ? undefined : words,
      PARTS: given.parts === undefined ? undefined : parts,
    };
    this.loader = new Loader(this.interpreter, files, file, steering, graded);
    this.executor = new Executor(
      this.interpreter,
      printing,
      given.maxSteps ?? STEP_BUDGETS.unattended,
      this.loader.news,
    );
    this.promptLinking = {
      withChecks: true,
      promptNames: PROMPT_NAMES,
      openModule: this.loader.moduleOpener(file, true),
    };
    if (this.hasOwnGame) return;
    for (const procedure of GAME_PROCEDURES) this.interpreter.define(new Variable(procedure.name, procedure));
    this.interpreter.define(this.game.wordsVariable);
    this.interpreter.define(this.game.partsVariable);
  }

  /** Whether the built-in game is absent, because a program is meant to supply one. */
  get hasOwnGame(): boolean {
    return this.subject?.purpose === "grade" || this.programs.some(replacesGame);
  }

  /** Settings under which the session so far would happen again. */
  get settings(): Settings {
    return { ...this.given, seed: this.chance.seed, secrets: this.game.secrets };
  }

  /** The secrets that no round has revealed or passed over yet. */
  get unplayedSecrets(): readonly string[] {
    return this.game.unplayedSecrets;
  }

  get board(): Board | undefined {
    return this.game.board;
  }

  get score(): Score {
    return this.game.score;
  }

  /** Evaluation steps taken so far, and the work of making fingerprints. */
  get steps(): number {
    return this.interpreter.machine.steps + 10 * (this.fingerprinter?.work ?? 0);
  }

  /** Whether `(hangman)` is a program's own, from the start or since a definition replaced the built-in one. */
  get playsOwnGame(): boolean {
    return this.interpreter.valueNamed("hangman") !== GAME_PROCEDURES[0];
  }

  /** Which of WORDS and PARTS the settings have replaced in a program. */
  get steered(): string[] {
    return [...this.loader.steered];
  }

  /** Says so, if a program's own game lacks a definition that the settings should have replaced. */
  get unsteered(): string | undefined {
    const names = this.hasOwnGame ? this.loader.unsteered.join(" or ") : "";
    return names ? `the program has no definition of ${names} for the settings to replace` : undefined;
  }

  /** The names that mean something at the prompt. */
  names(): string[] {
    return [...new Set([...this.interpreter.names(), ...PROMPT_NAMES.keys()])];
  }

  /** Makes a word the next round's. */
  hideWord(word: string): void {
    this.game.hideWord(word);
  }

  /** Lets a search decide the draws. Without a chooser they come from the seed. */
  chooseWith(chooser: Chooser | undefined): void {
    this.chance.chooser = chooser;
  }

  checkpoint(): Checkpoint {
    return this.interpreter.machine.trail.checkpoint();
  }

  /** Undoes all that has happened since the checkpoint, which can be used again. */
  rollback(checkpoint: Checkpoint): void {
    this.interpreter.machine.trail.rollback(checkpoint);
  }

  /** Gives up every checkpoint. */
  commit(): void {
    this.interpreter.machine.trail.commit();
  }

  /** The variables that were replaced without being read since the latest checkpoint. */
  overwrittenSince(checkpoint: Checkpoint): Variable[] {
    return this.interpreter.machine.trail.overwrittenSince(checkpoint);
  }

  /** Text that is the same for states that behave the same, apart from the `ignored` variables. */
  fingerprint(ignored: readonly Variable[]): string | undefined {
    this.fingerprinter ??= new Fingerprinter(this.interpreter.machine.identify);
    const state = [...this.interpreter.variables(), ...this.game.hiddenState, this.chance.state];
    return this.fingerprinter.of(state.filter((variable) => !ignored.includes(variable)));
  }

  /** Compiles the programs that the session starts with. Call it once. Throws a `SchemeError` if one is malformed. */
  openings(): Opening[] {
    return this.programs.flatMap((program) => {
      const isRun = this.subject?.purpose === "run" && program === this.programs.at(-1);
      return this.loader.compile(program, isRun).map((form) => ({ ...form, shows: isRun && form.isOwn }));
    });
  }

  *open(opening: Opening): Events {
    yield* this.executor.execute(opening, opening.shows);
  }

  /** Runs the programs that the session starts with, up to the first error, and then their checks. */
  *start(): Events {
    let openings: Opening[];
    try {
      openings = this.openings();
    } catch (error) {
      return yield eventFor(error);
    }
    if (this.unsteered) yield { kind: "warning", message: this.unsteered };
    if (this.given.secrets?.length && this.playsOwnGame) {
      yield {
        kind: "warning",
        message: "secrets has no effect on a program's own game, which draws from its WORDS; words replaces those",
      };
    }
    for (const opening of openings) if ((yield* this.executor.execute(opening, opening.shows)) === undefined) return;
    yield* this.executor.runWaitingChecks();
  }

  /** Checks that were defined and never run, because the program ended first. */
  takeUnrunChecks(): Checks["waiting"] {
    return this.world.checks.waiting.splice(0);
  }

  /** Evaluates one input. An error in one form does not stop the next. */
  *run({ forms, error }: Pick<Input, "forms" | "error">): Events {
    for (const form of forms) {
      for (const event of this.runForm(form)) {
        yield event;
        if (event.kind === "exit") return;
        if (event.kind === "check" && event.result.failure) yield failedCheckEvent(event.result, event.result.failure);
      }
    }
    if (error) yield errorEvent(error);
  }

  /** Evaluates any text, as a pipe would, and gathers what happened. */
  evaluate(source: string): Evaluation {
    const evaluation = new Evaluation();
    for (const { input } of inputsIn(source)) {
      for (const event of this.run(input)) evaluation.add(event);
      if (evaluation.exit !== undefined) break;
    }
    return evaluation;
  }

  private *runForm(form: Syntax): Events {
    let parts: TopLevel[];
    try {
      parts = this.interpreter.compileForm(form, this.promptLinking);
    } catch (error) {
      yield* this.loader.news.splice(0);
      return yield eventFor(error);
    }
    let value: Value | undefined = VOID;
    for (const part of parts) {
      value = yield* this.executor.execute(part, part.isOwn && part === parts.at(-1));
      if (value === undefined) break;
    }
    if (value !== undefined && !this.game.news) this.followOwnGame(form, value);
    const { news, board } = this.game;
    this.game.news = undefined;
    if (news && board) yield { kind: "board", board, asked: news === "asked" };
    if (this.world.checks.waiting.length > 0) yield* this.executor.runWaitingChecks();
  }

  private followOwnGame(form: Syntax, value: Value): void {
    const head = headOf(form);
    if (head === "hangman") this.game.followStart(this.interpreter.valueNamed("PARTS"));
    const operand = head === "hangman-guess" && partsOf(form)?.[1];
    if (operand) this.game.followGuess(itemsOf(datumOf(operand, false))[1], value);
  }
}
