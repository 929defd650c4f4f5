import { RULES } from "../hangman/index.js";
import type { Input, Intercept, Linking, Pacing, Program, Syntax, TopLevel, WindowEvent } from "../language/index.js";
import { Checks, Interpreter, LIMITS, Variable } from "../language/index.js";
import { Chance, seedFrom } from "./core/chance.js";
import type { Events, SessionEvent } from "./core/events.js";
import { errorEvent, failedCheckEvent } from "./core/events.js";
import { TapePlayer } from "./core/tape.js";
import { Evaluation } from "./evaluation.js";
import { EventQueue } from "./event-queue.js";
import type { Printing } from "./executor.js";
import { Executor, eventFor } from "./executor.js";
import { Files } from "./files.js";
import { Game } from "./game/game.js";
import { OwnGame } from "./game/own-game.js";
import { GAME_PROCEDURES, PROMPT_PROCEDURES } from "./game/procedures.js";
import { Replacements } from "./game/replacements.js";
import { meaningOf } from "./help.js";
import { inputsIn } from "./inputs.js";
import type { Submission } from "./loader.js";
import { definesGame, Loader, replacesGame } from "./loader.js";
import type { Settings } from "./settings.js";
import { STEP_BUDGETS } from "./settings.js";
import { SessionSurroundings } from "./surroundings.js";
import { Timeline } from "./timeline.js";

/** What a session needs from the world outside. */
export interface Host {
  readonly files: Files;
  /** A fraction from 0 up to 1, for the seed when the settings have none. */
  readonly random: () => number;
  readonly now: () => number;
  /** The file that paths at the prompt are relative to. */
  readonly file?: string | undefined;
  readonly pacing?: Pacing;
  /** Whether somebody watches the windows, and can act in them. */
  readonly isAttended?: boolean;
}

/** A program that the session exists for. */
export interface Subject {
  /** Runs last, as Racket would run it: its values print and its checks run. */
  readonly main?: Program;
  /** Takes the place of `load`, of any game that the prompt loads, and of the built-in game. */
  readonly submission?: Submission;
  /** The path of a loaded program that is being written. Its values print, and the built-in game stays unless it has its own. */
  readonly edited?: string;
}

/** One top-level form of a program that the session starts with. */
export interface ProgramForm extends TopLevel {
  /** Whether it belongs to the main program itself. */
  readonly isMain: boolean;
  /** Absent if its value is not shown. */
  readonly printing: Printing | undefined;
}

const PROMPT_NAMES = new Map(PROMPT_PROCEDURES.map((procedure) => [procedure.name, procedure]));

/** Turns text into events. Every front end is a loop over these. */
export class Session {
  readonly game: Game;
  readonly ownGame: OwnGame;
  readonly replacements: Replacements;
  readonly timeline: Timeline;
  readonly tapePlayer: TapePlayer;
  private readonly queue = new EventQueue();
  readonly interpreter: Interpreter;
  readonly chance: Chance;
  readonly loader: Loader;
  private readonly surroundings: SessionSurroundings;
  private readonly programs: readonly Program[];
  private readonly executor: Executor;
  private readonly promptLinking: Linking;

  /** Throws a `SetupError` if a file cannot be read, and a `SchemeError` if a program cannot. */
  constructor(
    private readonly given: Settings,
    { files, random, now, file, pacing, isAttended = false }: Host,
    private readonly subject: Subject = {},
  ) {
    const { lang = "scheme", secrets = [], maxSteps = STEP_BUDGETS.unattended } = given;
    const { main, submission } = subject;
    const { tell } = this.queue;
    const rules = RULES[given.rules ?? "htdp"];
    const words = files.words(given.words ?? rules.words);
    const parts = typeof given.parts === "object" ? given.parts : rules.parts.slice(0, given.parts);
    this.programs = submission
      ? [submission.program]
      : (given.load ?? []).map((path) => files.program(path)).concat(main ?? []);
    const dictionary = (): readonly string[] => files.words(given.words ?? "common");
    const outside = (this.surroundings = new SessionSurroundings({
      tell,
      hostTime: now,
      isAttended,
      dictionary,
      parts: () => this,
    }));
    const interpreter = (this.interpreter = new Interpreter(
      outside,
      lang,
      submission ? LIMITS.memoryWhenGraded : LIMITS.memory,
      pacing,
    ));
    const { machine } = interpreter;
    this.chance = new Chance(given.seed ?? seedFrom(random), machine.trail);
    this.tapePlayer = new TapePlayer(machine.trail);
    this.game = new Game(
      { rulesName: given.rules ?? "htdp", words, parts, secrets, hasOwnWords: given.words !== undefined },
      this.chance,
      machine,
      tell,
    );
    this.ownGame = new OwnGame(this.game, this.chance, interpreter);
    this.replacements = new Replacements(
      {
        WORDS: given.words === undefined ? undefined : words,
        PARTS: given.parts === undefined ? undefined : parts,
      },
      submission !== undefined,
    );
    this.timeline = new Timeline(machine, this.chance, () => [
      ...interpreter.variables(),
      ...this.game.hiddenState,
      this.chance.state,
      this.ownGame.drawnPosition,
      ...this.tapePlayer.positions,
    ]);
    const interceptFor =
      (program: Program): Intercept =>
      (name) =>
        this.ownGame.intercept(name) ?? this.replacements.for(program)(name);
    this.loader = new Loader(interpreter, files, file, { heldTo: lang, interceptFor, tell, submission });
    this.executor = new Executor(interpreter, { dialect: lang }, maxSteps, this.queue, () => {
      this.ownGame.endCall();
      if (outside.inbox.length > 0) outside.inbox.length = 0;
    });
    this.promptLinking = {
      withChecks: true,
      heldTo: lang,
      promptNames: PROMPT_NAMES,
      openModule: this.loader.moduleOpener(file, true),
      intercept: this.ownGame.intercept.bind(this.ownGame),
    };
    if (
      submission ||
      this.programs.some((program) => (program.file === subject.edited ? definesGame : replacesGame)(program))
    )
      return;
    for (const procedure of GAME_PROCEDURES) interpreter.define(new Variable(procedure.name, procedure));
    interpreter.define(this.game.wordsVariable);
    interpreter.define(this.game.partsVariable);
  }

  /** Settings under which the session so far would happen again. */
  get settings(): Settings {
    return { ...this.given, seed: this.chance.seed, secrets: this.game.secrets.all };
  }

  /** Says so, if a loaded game lacks a definition that the settings should have changed. */
  get ineffectiveSettings(): string | undefined {
    // The hangman teachpack follows the settings itself, and so does a program that reads the dictionary.
    if (!this.ownGame.isInUse || this.interpreter.imports("hangman-list") || this.interpreter.imports("read-lines"))
      return undefined;
    const lacksWords =
      this.game.secrets.all.length > 0 &&
      this.interpreter.valueNamed("hangman") &&
      this.ownGame.wordLists().length === 0;
    const names = [...new Set([...(lacksWords ? ["WORDS"] : []), ...this.replacements.missing])].join(" or ");
    return names ? `the program has no definition of ${names} for the settings to replace` : undefined;
  }

  /**
   * Goes back to `timeline.markStart()`, as good as new, and gives whether it could. Whatever state is kept outside the
   * trail must be forgotten here, or one transcript could change the verdict of the next.
   */
  rewind(): boolean {
    if (this.loader.hasReadForPrompt || !this.timeline.rewind()) return false;
    this.surroundings.forgetPast();
    this.game.forgetPast();
    return true;
  }

  /** Passes on what a player has done in the window that is waiting. */
  send(event: WindowEvent): void {
    this.surroundings.inbox.push(event);
  }

  /** The names that mean something at the prompt. */
  names(): string[] {
    return [...new Set([...this.interpreter.names(), ...PROMPT_NAMES.keys()])];
  }

  /** How a call of a built-in name is written. */
  usageOf(name: string): string | undefined {
    return meaningOf(name, this.interpreter).documented?.usage;
  }

  /** Compiles the programs that the session starts with. Call it once. Throws a `SchemeError` if one is malformed. */
  programForms(): ProgramForm[] {
    return this.programs.flatMap((program) => {
      const isMain = program === this.subject.main;
      const isShown = isMain || program.file === this.subject.edited;
      const printing = { dialect: program.dialect ?? this.given.lang ?? "scheme", settings: program.printing };
      return this.loader.compile(program, isMain).map((form) => ({
        ...form,
        isMain: isMain && form.isOwn,
        printing: form.isOwn && isShown ? printing : undefined,
      }));
    });
  }

  /** Gives false if the form ended in an error or an exit. */
  *runProgramForm(form: ProgramForm): Generator<SessionEvent, boolean, void> {
    this.ownGame.isWatching = form.isMain;
    return (yield* this.executor.execute(form, form.printing !== undefined, form.printing)) !== undefined;
  }

  /** Runs the programs that the session starts with, up to the first error, and then their checks. */
  *start(): Events {
    let forms: ProgramForm[];
    try {
      forms = this.programForms();
    } catch (error) {
      return yield eventFor(error);
    }
    for (const form of forms) if (!(yield* this.runProgramForm(form))) return;
    const message = this.ineffectiveSettings;
    if (message) yield { kind: "warning", message };
    yield* this.executor.runWaitingChecks();
  }

  /** Checks that were defined and never run, because the program ended first. */
  takeUnrunChecks(): Checks["waiting"] {
    return this.interpreter.machine.outside.checks.waiting.splice(0);
  }

  /** Evaluates one input. An error in one form does not stop the next. With its `source`, it may be compiled only once. */
  *run({ forms, error }: Pick<Input, "forms" | "error">, source?: string): Events {
    for (const form of forms) {
      for (const event of this.runForm(form, forms.length === 1 ? source : undefined)) {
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

  private *runForm(form: Syntax, source: string | undefined): Events {
    let parts: TopLevel[];
    try {
      parts = this.interpreter.compileForm(form, this.promptLinking, source);
    } catch (error) {
      return yield* [...this.queue.take(), eventFor(error)];
    }
    for (const part of parts) {
      this.ownGame.isWatching = part.isOwn;
      if ((yield* this.executor.execute(part, part.isOwn && part === parts.at(-1))) === undefined) break;
    }
    if (this.interpreter.machine.outside.checks.waiting.length > 0) yield* this.executor.runWaitingChecks();
  }
}
