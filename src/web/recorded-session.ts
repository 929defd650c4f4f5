import { asKnown, BLANK } from "../hangman/index.js";
import type { Events, Host, Settings, Tape } from "../session/index.js";
import {
  BLANK_TAPE,
  Evaluation,
  Files,
  GAME_PROCEDURES,
  readInput,
  Session,
  STEP_BUDGETS,
  seedFrom,
} from "../session/index.js";
import { ANY_LINES, asText, attachmentText, headerText, record, tapeLines, tapeOf } from "../transcript/index.js";
import type { Baked } from "./baked.js";
import { levelIn } from "./editor/header.js";

export interface Source {
  readonly name: string;
  readonly text: string;
}

/** One input, and all else that decided what it did. */
export interface Step {
  readonly source: string;
  readonly tape?: Tape;
  /** The friend's word for the round that it starts. */
  readonly hidden?: string;
  readonly deals?: boolean;
}

/** All that it takes to make a session again. An input that never ended is not among the steps. */
export interface Plan {
  readonly settings: Settings;
  readonly program?: Source | undefined;
  readonly startTape?: Tape;
  readonly steps: readonly Step[];
}

/** Letters to stand for hidden ones, the least likely to make a word first. */
const FILLERS = "zqxjkvbpygfwmucldrhsnioate";

/** One session and its transcript. The game and the REPL pane both act on it. */
export class RecordedSession {
  readonly session: Session;
  /** The rounds that have a friend's word. */
  readonly friendsRounds = new Set<number>();
  private readonly texts: ReadonlyMap<string, string>;
  private readonly entries: string[] = [];
  private readonly steps: Step[] = [];
  private readonly settings: Settings;
  private startTape: Tape;
  private mostSteps = 0;

  /** The plan's steps are left to the caller. Throws a `SchemeError` if the program cannot be read. */
  constructor(
    private readonly given: Plan,
    files: Baked["files"],
  ) {
    const { settings, program } = given;
    this.texts = new Map([...files, ...(program ? [[program.name, program.text] as const] : [])]);
    this.settings = { ...settings, seed: settings.seed ?? seedFrom(Math.random) };
    this.startTape = given.startTape ?? BLANK_TAPE;
    const load = [...(settings.load ?? []), ...(program ? [program.name] : [])];
    const host = { ...pageHost(this.texts), isAttended: true };
    this.session = new Session({ maxSteps: STEP_BUDGETS.interactive, ...this.settings, load }, host, {
      edited: program?.name,
    });
  }

  get plan(): Plan {
    return { settings: this.settings, program: this.given.program, startTape: this.startTape, steps: this.steps };
  }

  *start(): Events {
    this.session.tapePlayer.insert(this.startTape, true);
    const evaluation = new Evaluation();
    for (const event of this.session.start()) {
      evaluation.add(event);
      yield event;
    }
    this.startTape = this.given.startTape ?? tapeOf(evaluation.events);
    this.mostSteps = this.session.timeline.steps;
  }

  *evaluate(step: Step): Events {
    const { session } = this;
    const before = session.timeline.steps;
    if (step.hidden) {
      this.friendsRounds.add(session.game.secrets.rounds);
      session.game.secrets.hide(step.hidden);
    }
    if (step.deals) session.game.secrets.dealNext();
    session.tapePlayer.insert(step.tape ?? BLANK_TAPE, true);
    yield* record(session, step.source, readInput(step.source), (text, source, { events }) => {
      const tape = step.tape ?? (events.some(({ kind }) => kind === "taped") ? tapeOf(events) : undefined);
      this.entries.push(asText(tapeLines(step.tape ?? BLANK_TAPE)) + text);
      if (source) this.steps.push({ ...step, source, ...(tape && { tape }) });
    });
    this.mostSteps = Math.max(this.mostSteps, session.timeline.steps - before);
  }

  /** A transcript that replays with no other file, and holds no word that is still hidden. */
  transcript(): string {
    const {
      session,
      given: { program },
    } = this;
    // Here nothing limits the steps, so replay may need more than it allows by default.
    const maxSteps =
      this.settings.maxSteps ?? (this.mostSteps > STEP_BUDGETS.replay / 2 ? 2 * this.mostSteps : undefined);
    // In a header, a program that names its language would take the built-in game away.
    const isLoadedByInput =
      program !== undefined &&
      session.interpreter.valueNamed("hangman-guess") === GAME_PROCEDURES[1] &&
      levelIn(program.text) !== undefined;
    const secrets = session.game.secrets.all
      .slice(0, session.game.secrets.rounds)
      .map((secret, round) => this.disguised(secret, round));
    return [
      headerText({
        ...(isLoadedByInput ? this.settings : session.settings),
        maxSteps,
        secrets: secrets.length > 0 ? secrets : undefined,
      }),
      ...Array.from(this.texts, ([name, text]) => attachmentText(name, text)),
      asText(tapeLines(this.startTape)),
      isLoadedByInput ? `> (load "${program.name}")\n${ANY_LINES}\n` : "",
      ...this.entries,
    ].join("");
  }

  /** A word that answers the round's guesses as the secret does. */
  private disguised(secret: string, round: number): string {
    const { game } = this.session;
    const board = round === game.secrets.rounds - 1 ? game.board : game.secrets.lastBoardOf(round);
    const printed = new RegExp(`[ (]'?${Array.from(secret).join(" '?")}\\)|word was ${secret}\\b`);
    if (secret === BLANK || board?.answer === secret || this.entries.some((entry) => printed.test(entry)))
      return secret;
    // The teachpack's window keeps no board.
    const pressed = this.steps.flatMap(({ source }) =>
      source.includes("window-events") ? (source.match(/(?<=")[a-z](?=")/g) ?? []) : [],
    );
    const tried = (board ? asKnown(board).tried : "") + pressed.join("");
    const untried = Array.from(FILLERS).filter((letter) => !tried.includes(letter));
    const filler = untried.find((letter) => !secret.includes(letter)) ?? untried[0]!;
    return Array.from(secret, (letter) => (tried.includes(letter) ? letter : filler)).join("");
  }
}

export function pageHost(texts: ReadonlyMap<string, string>): Host {
  const reader = new Files(() => {
    throw new Error("it has not been opened on this page");
  });
  return { files: reader.withTexts(texts), random: Math.random, now: Date.now };
}
