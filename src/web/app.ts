import { type FigureName, RULES, type RulesName } from "../hangman/index.js";
import {
  defines,
  type Evaluation,
  type Events,
  LIMITS,
  readProgram,
  type SessionEvent,
  type Settings,
  wordFileOf,
  wordListName,
} from "../session/index.js";
import type { Baked } from "./baked.js";
import { byId, download } from "./dom.js";
import { connectEditor } from "./editor.js";
import { connectFriendDialog } from "./friend.js";
import { GameView } from "./game-view.js";
import { LogView } from "./log-view.js";
import { RecordedSession } from "./recorded-session.js";
import { type Job, Runner } from "./runner.js";

const START = "(hangman)";
const RULES_NOTES: Readonly<Record<RulesName, string>> = {
  classic: "Classic rules: a repeated letter costs nothing.",
  htdp: "Rules of How to Design Programs: a repeated letter is a miss.",
};

/** The page. Whatever the player does becomes a form that the session evaluates, and the views follow its events. */
export class App {
  private readonly game = new GameView((letter) => this.guess(letter));
  private readonly log = new LogView();
  private readonly runner = new Runner(
    (event) => this.show(event),
    () => this.afterStop(),
  );
  private readonly choices = {
    rules: byId<HTMLSelectElement>("rules"),
    words: byId<HTMLSelectElement>("words"),
    picture: byId<HTMLSelectElement>("picture"),
  };
  /** The programs that were opened, which each new session loads again. */
  private readonly opened = new Map<string, string>();
  private recorded!: RecordedSession;
  /** Whether the only input so far is the `(hangman)` that the page typed itself. */
  private isUntouched = false;

  constructor(private readonly baked: Baked) {}

  start(): void {
    this.connectChoices();
    this.connectControls();
    this.restart(this.baked.settings);
    byId("game").focus({ preventScroll: true });
  }

  private connectChoices(): void {
    const { settings, picture } = this.baked;
    const { rules, words } = this.choices;
    const wordFile = wordFileOf(settings);
    if (wordFile !== undefined) words.add(new Option(wordFile), 0);
    rules.value = settings.rules!;
    words.value =
      wordListName(settings.words) ?? (settings.words as string | undefined) ?? RULES[settings.rules!].words;
    this.choices.picture.value = picture;
    // Until a list is chosen, it follows the rules, and a program keeps its own WORDS.
    let chosenWords = settings.words;
    const change = (): void => {
      if (!chosenWords) words.value = RULES[rules.value as RulesName].words;
      this.restart({
        ...settings,
        rules: rules.value as RulesName,
        words: chosenWords,
        secrets: this.recorded.session.game.unplayedSecrets,
      });
    };
    rules.addEventListener("change", change);
    words.addEventListener("change", () => {
      chosenWords = words.value;
      change();
    });
    this.choices.picture.addEventListener("change", () => this.showFigure());
  }

  private connectControls(): void {
    const onClick = (id: string, act: () => void): void => byId(id).addEventListener("click", act);
    onClick("new-round", () => this.newRound());
    onClick("hint", () => this.play("(hangman-hint)", ({ text }) => this.game.showHint(text.trim().slice(-1))));
    onClick("stop", () => this.runner.stop());
    onClick("save", () => download("hangman-transcript.txt", this.recorded.transcript()));
    onClick("open", () => byId("file").click());
    byId("file").addEventListener("change", () => void this.openFile(byId("file")));
    connectEditor((sources) => this.runner.add(...sources.map((source) => this.typed(source))));
    connectFriendDialog((word) => this.newRound(word));
    document.addEventListener("keydown", (event) => this.press(event));
  }

  private press(event: KeyboardEvent): void {
    if (event.key === "Escape") return this.runner.stop();
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut || !/^[a-z]$/i.test(event.key) || (event.target as Element).closest("textarea, dialog")) return;
    // The letter then lands in the pane's input, where it can be seen.
    if ((event.target as Element).closest("#repl")) return byId("input").focus();
    // Otherwise a letter would also change a menu that has the focus.
    event.preventDefault();
    if (!event.repeat) this.guess(event.key.toLowerCase());
  }

  private restart(settings: Settings): void {
    this.runner.stop();
    const open: Job = {
      start: () => {
        const isAgain = this.recorded !== undefined;
        this.recorded = new RecordedSession(settings, this.baked.files);
        this.log.clear();
        this.log.note(
          "Each key of the game is a call of a function. You can type the calls here too; (help) lists them.",
        );
        if (isAgain) this.log.note("This is a new session, with a new score and a new transcript.");
        for (const [name, text] of this.opened) this.recorded.addFile(name, text);
        return this.recorded.session.start();
      },
    };
    this.runner.add(
      open,
      ...[...this.opened.keys()].map((name) => this.job(`(load "${name}")`)),
      this.job(START, () => (this.isUntouched = true)),
    );
  }

  private job(source: string, finish?: (evaluation: Evaluation) => void): Job {
    return {
      start: () => {
        this.isUntouched = false;
        this.log.input(source);
        return this.recorded.evaluate(source);
      },
      finish,
    };
  }

  private typed(source: string): Job {
    const job = this.job(source, ({ text, exit }) => {
      byId("spoken").textContent = text.slice(0, 500);
      if (exit !== undefined)
        this.restart({ ...this.recorded.settings, secrets: this.recorded.session.game.unplayedSecrets });
    });
    // A dialog starts with (hangman). The round that is waiting is that round, or it would use up a secret.
    const start = (): Events | undefined => {
      const isAlreadyDone = this.isUntouched && source.trim() === START;
      this.isUntouched = false;
      return isAlreadyDone ? undefined : job.start();
    };
    return { ...job, start };
  }

  /** A move in the game. It is dropped if the round is over by the time of its turn. */
  private play(source: string, succeed: (evaluation: Evaluation) => void): void {
    const job = this.job(source, (evaluation) => (evaluation.error ? this.complain(evaluation) : succeed(evaluation)));
    this.runner.add({
      ...job,
      start: () => ((this.recorded.session.game.board?.outcome ?? "playing") === "playing" ? job.start() : undefined),
    });
  }

  private guess(letter: string): void {
    this.play(`(hangman-guess '${letter})`, () => {
      if (this.recorded.session.game.board?.answer && !document.activeElement?.closest("#repl"))
        byId("new-round").focus({ preventScroll: true });
    });
  }

  private newRound(hiddenWord?: string): void {
    const job = this.job(START, (evaluation) => evaluation.error && this.complain(evaluation));
    const start = (): Events | undefined => {
      if (hiddenWord) this.recorded.session.game.hideWord(hiddenWord);
      return job.start();
    };
    this.runner.add({ ...job, start });
    // Off the button, so that a stray Enter or Space does not throw the round away.
    byId("game").focus({ preventScroll: true });
  }

  private async openFile(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    const name = file.name.replace(/[\p{Cc}"\\/]/gu, "_").trim();
    // A longer file is refused by the reader, so the rest of it is never needed.
    const text = await file.slice(0, 4 * LIMITS.source).text();
    picker.value = "";
    this.recorded.addFile(name, text);
    const loaded = ({ error }: Evaluation): void => {
      byId("spoken").textContent = error?.message ?? `Opened ${name}`;
      if (!error) this.opened.set(name, text);
      if (!error && defines(readProgram(text, name), "hangman")) this.newRound();
    };
    this.runner.add(this.job(`(load "${name}")`, loaded));
  }

  private complain({ error }: Evaluation): void {
    this.game.say("That did not work", error!.message.slice(0, 200), "bad");
  }

  private show(event: SessionEvent): void {
    this.log.show(event);
    if (event.kind === "board") this.showBoard();
  }

  private afterStop(): void {
    const message = "Stopped. What that expression changed is undone.";
    this.log.note(message);
    byId("spoken").textContent = message;
  }

  private showBoard(): void {
    const { board, score } = this.recorded.session.game;
    if (board) this.game.show(board, score);
    const playsOwnGame = this.recorded.session.ownGame.isInUse;
    byId("rules-note").textContent = playsOwnGame
      ? "The loaded program's own game is being played."
      : RULES_NOTES[this.recorded.settings.rules!];

    byId("hint").hidden = this.recorded.session.ownGame.isInUse;
    this.showFigure();
  }

  private showFigure(): void {
    this.game.showFigure(this.recorded.session.game.board, this.choices.picture.value as FigureName);
  }
}
