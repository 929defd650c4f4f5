import type { FigureName, RulesName } from "../hangman/index.js";
import { RULES, wordListName } from "../hangman/index.js";
import type { Settings } from "../session/index.js";
import { adviceBeyondWords, Evaluation, Session, wordFileOf } from "../session/index.js";
import { clipped } from "../text/index.js";
import { byId, onClick } from "./common/dom.js";
import { connectFriendDialog } from "./game/friend.js";
import { GameView } from "./game/game-view.js";
import type { Job } from "./repl/runner.js";
import type { Saved } from "./storage.js";
import { Store } from "./storage.js";
import { START, Workspace } from "./workspace.js";

const RULES_NOTES: Readonly<Record<RulesName, string>> = {
  classic: "Classic rules: a repeated letter costs nothing.",
  htdp: "Rules of How to Design Programs: a repeated letter is a miss.",
};

/** The game's keys, buttons and menus. */
export class GamePanel {
  private readonly view = new GameView((letter) => this.guess(letter, false));
  private readonly rules = byId<HTMLSelectElement>("rules");
  private readonly words = byId<HTMLSelectElement>("words");
  private readonly picture = byId<HTMLSelectElement>("picture");

  constructor(
    private readonly workspace: Workspace,
    private readonly store: Store,
    private readonly settings: Settings,
  ) {
    workspace.onChange = () => this.show();
    const wordFile = wordFileOf(settings);
    if (wordFile !== undefined) this.words.add(new Option(wordFile), 0);
    this.rules.addEventListener("change", () => this.choose({ rules: this.rules.value as RulesName }));
    this.words.addEventListener("change", () => this.choose({ words: this.words.value }));
    this.picture.addEventListener("change", () => {
      store.update({ picture: this.picture.value as FigureName });
      this.show();
    });
    onClick("new-round", () => this.mayLeaveRound() && this.newRound());
    onClick("hint", () => this.hint());
    onClick("built-in", () => this.mayLeaveRound() && workspace.restart(undefined, () => this.newRound()));
    connectFriendDialog(
      () => this.mayLeaveRound(),
      (word) => this.newRound(word),
    );
    // The second click of a double click, and a held Enter, would each make a move that nobody meant.
    byId("game").addEventListener(
      "click",
      (event) => event.detail > 1 && (event.target as Element).closest("button") && event.stopPropagation(),
      { capture: true },
    );
    byId("game").addEventListener(
      "keydown",
      (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
    );
  }

  private get session(): Session {
    return this.workspace.recorded.session;
  }

  private get hasFriendsWord(): boolean {
    const { game } = this.session;
    return this.workspace.recorded.friendsRounds.has(game.secrets.rounds - 1) && game.board?.outcome === "playing";
  }

  mayLeaveRound(): boolean {
    return !this.hasFriendsWord || confirm("Your friend's word is still in play. Give it up?");
  }

  newRound(hidden?: string): void {
    this.workspace.runner.add(this.roundJob(hidden));
    // Off the button, so that a stray Enter or Space does not throw the round away.
    byId("game").focus({ preventScroll: true });
  }

  roundJob(hidden?: string, isWork = true): Job {
    return this.move(
      this.workspace.job(
        { source: START, deals: true, ...(hidden && { hidden }) },
        (evaluation) => this.complain(evaluation),
        isWork,
      ),
    );
  }

  /** A job that is dropped if, by its turn, there is no game or it `isPointless`. */
  private move(job: Job, isPointless = (): boolean => false): Job {
    return { ...job, start: () => (this.workspace.absence !== undefined || isPointless() ? undefined : job.start()) };
  }

  /** After a typed letter has ended the round, Enter starts the next. */
  guess(letter: string, isTyped: boolean): void {
    this.play(`(hangman-guess '${letter})`, ({ text }) => {
      const { board } = this.session.game;
      if (board?.unclear ?? !board) this.view.say("The program answers", clipped(text, 200));
      if (board?.answer && isTyped) byId("new-round").focus({ preventScroll: true });
    });
  }

  private hint(): void {
    const { game, ownGame } = this.session;
    const letter = game.board?.outcome === "playing" && adviceBeyondWords(game, ownGame);
    if (letter) this.view.showHint(letter);
    else this.play("(hangman-hint)", ({ text }) => this.view.showHint(text.trim().slice(-1)));
  }

  /** A move in the game. It is dropped if the round is over by the time of its turn. */
  private play(source: string, succeed: (evaluation: Evaluation) => void): void {
    const job = this.workspace.job({ source }, (evaluation) =>
      evaluation.error ? this.complain(evaluation) : succeed(evaluation),
    );
    this.workspace.runner.add(this.move(job, () => (this.session.game.board?.outcome ?? "playing") !== "playing"));
  }

  /** Nothing is lost: rules hold at once, and words from the next round, which starts now if this one is untouched. */
  private choose(change: Saved["menus"]): void {
    const { game } = this.session;
    const menus = { ...this.store.saved.menus, ...change };
    // Until a list is chosen, it follows the rules.
    const words = change.words ?? ((menus.words ?? game.choice.hasOwnList) ? undefined : RULES[menus.rules!].words);
    const sources = [
      ...(change.rules ? [`(hangman-rules '${change.rules})`] : []),
      ...(words ? [`(hangman-words '${wordListName(words) ?? "original"})`] : []),
    ];
    const isGiven = this.hasFriendsWord || this.settings.secrets?.includes(game.secrets.current ?? "");
    const startsRound = words !== undefined && game.board?.tried === "" && !isGiven;
    this.store.update({ menus });

    this.workspace.runner.add(
      this.workspace.job({ source: sources.join(" ") }),
      ...(startsRound ? [this.roundJob()] : []),
    );
  }

  private complain({ error }: Evaluation): void {
    if (error) this.view.say("That did not work", clipped(error.message, 200), "bad");
  }

  private show(): void {
    const { game, ownGame, settings } = this.session;
    const { board, choice } = game;
    if (board) this.view.show(board, this.workspace.score);
    else this.view.showNothing(this.workspace.score);
    const { absence } = this.workspace;
    if (absence) this.view.say("No game is loaded", absence);
    this.view.showFigure(board, this.store.saved.picture);
    const words =
      choice.words === undefined || choice.words === "original"
        ? (wordListName(settings.words) ?? wordFileOf(settings) ?? RULES[settings.rules!].words)
        : choice.words;
    [this.rules.value, this.words.value, this.picture.value] = [
      ownGame.isInUse ? "own" : choice.rules,
      ownGame.isInUse || choice.hasOwnList ? "own" : words,
      this.store.saved.picture,
    ];
    this.rules.disabled = this.words.disabled = ownGame.isInUse;
    byId("built-in").hidden = !ownGame.isInUse;
    byId("friends-word").hidden = !this.hasFriendsWord;
    byId("rules-note").textContent = absence
      ? ""
      : ownGame.isInUse
        ? "The program's own game is being played."
        : RULES_NOTES[choice.rules];
  }
}
