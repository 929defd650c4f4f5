import type { RulesName, WordListName } from "../../hangman/index.js";
import {
  asKnown,
  BLANK,
  type Board,
  builtInWords,
  emptyBoard,
  guess,
  hint,
  missesLeft,
  NO_SCORE,
  type Round,
  RULES,
  type Score,
  scoreAfter,
  startRound,
} from "../../hangman/index.js";
import {
  Char,
  contractError,
  EMPTY,
  exemptFromCensus,
  itemsOf,
  listOf,
  type Machine,
  Opaque,
  Text,
  type Value,
  Variable,
  VOID,
} from "../../language/index.js";
import type { Chance } from "../core/chance.js";
import type { SessionEvent } from "../core/events.js";
import {
  followResponse,
  letterOf,
  readParts,
  readWords,
  responseValue,
  spelling,
  wordsLike,
  wordValue,
} from "./game-values.js";
import { Secrets } from "./secrets.js";

/** The host's data in a variable, so that it rolls back with the session. `describe` gives its fingerprint. */
class Held<State> extends Opaque {
  constructor(
    readonly state: State,
    private readonly describe: (state: State) => string,
  ) {
    super("");
  }

  override get fingerprint(): string {
    return this.describe(this.state);
  }
}

const boardPrint = ({ shown, tried, misses, parts }: Board): string => `${shown} ${tried} ${misses} ${parts.join()}`;
const scorePrint = ({ won, lost, streak }: Score): string => `${won} ${lost} ${streak}`;
const playingPrint = ({ round }: Playing): string => round.secret;
const choicePrint = ({ rules }: Choice): string => rules;

interface Playing {
  readonly round: Round;
  /** The value that PARTS had when the round began. */
  readonly parts: Value;
}

/** What `hangman-rules` and `hangman-words` have chosen. `list` is the value that WORDS then had. */
interface Choice {
  readonly rules: RulesName;
  readonly words?: string;
  readonly list?: Value;
}

export interface GameSetup {
  readonly rulesName: RulesName;
  readonly words: readonly string[];
  readonly parts: readonly string[];
  readonly secrets: readonly string[];
  /** Whether a setting chose the words. */
  readonly hasOwnWords: boolean;
}

function entries(fields: Readonly<Record<string, Value>>): Value {
  return listOf(Object.entries(fields).map((entry) => listOf(entry)));
}

function begun(who: string, board: Board | undefined): Board {
  if (board) return board;
  throw contractError(`${who}: no round has started; type (hangman) to start one`);
}

function unfinished(who: string, board: Board | undefined): Board {
  if (begun(who, board).outcome === "playing") return board!;
  throw contractError(`${who}: this round is over; type (hangman) to start another`);
}

/** The round that a session holds, and what the game's procedures do to it. */
export class Game {
  readonly wordsVariable = new Variable("WORDS", undefined);
  readonly partsVariable: Variable;

  readonly secrets: Secrets;
  private readonly playing = new Variable("round", false);
  private readonly shownBoard = new Variable("board", undefined);
  private readonly heldScore = new Variable("score", new Held(NO_SCORE, scorePrint));

  private readonly chosen: Variable;
  private originalList: Value | undefined = undefined;

  /** The latest value of WORDS that was read, so that a long list is checked only once. */
  private latestRead: { readonly list: Value; readonly words: readonly string[] } | undefined = undefined;

  constructor(
    private readonly setup: GameSetup,
    private readonly chance: Chance,
    private readonly machine: Machine,
    private readonly tell: (event: SessionEvent) => void,
  ) {
    this.secrets = new Secrets(setup.secrets, machine.trail);
    this.chosen = new Variable("chosen", new Held<Choice>({ rules: setup.rulesName }, choicePrint));
    this.partsVariable = new Variable("PARTS", listOf(setup.parts));
    // A long list becomes a Scheme value only if a program looks at it.
    const makeList = (): Value => {
      const list = (this.originalList ??= wordsLike(EMPTY, setup.words));
      exemptFromCensus(list);
      this.latestRead = { list, words: setup.words };
      return list;
    };
    this.wordsVariable.initial = makeList;
  }

  /** What programs cannot name, but that decides what they print. */
  get hiddenState(): Variable[] {
    return [this.playing, this.shownBoard, this.heldScore, this.secrets.roundsBegun, this.chosen];
  }

  get board(): Board | undefined {
    return (this.machine.trail.read(this.shownBoard) as Held<Board> | undefined)?.state;
  }

  get score(): Score {
    return (this.machine.trail.read(this.heldScore) as Held<Score>).state;
  }

  /** The rules in force, and the list that was chosen last, if WORDS is still that. */
  get choice(): { rules: RulesName; words: string | undefined; hasOwnList: boolean } {
    const { rules, words, list } = this.latestChoice;
    const { value } = this.wordsVariable;
    return { rules, words, hasOwnList: value !== undefined && value !== (list ?? this.originalList) };
  }

  /** Changes what a repeated letter costs, at once. */
  useRules(rules: RulesName): Value {
    return this.choose({ rules });
  }

  /** Without a name, goes back to the words that the session began with. */
  useWords(name: WordListName | undefined): Value {
    const words = name ? builtInWords(name) : this.setup.words;
    this.machine.reserve(500 * words.length);
    const list = wordsLike(EMPTY, words);
    this.machine.trail.set(this.wordsVariable, list);
    return this.choose({ words: name ?? "original", list });
  }

  start(): Value {
    const { trail } = this.machine;
    const words = this.words();
    const parts = trail.read(this.partsVariable)!;
    const partNames = readParts(parts, this.machine);
    const given = this.secrets.next;
    // A seeded round always draws, so that pinning one round's word leaves the later draws as they were.
    const drawn = given !== undefined && this.chance.chooser ? given : words[this.chance.draw(words.length)]!;
    const secret = given ?? this.secrets.deal(drawn, words);
    this.countRound();
    this.hold({ round: startRound(secret, partNames, this.repeatIsMiss), parts });
    return VOID;
  }

  /** A round that a program starts as it loads leaves its secret for the next. Undefined if no word fits. */
  wordForTeachpack(own: readonly string[], fits: (word: string) => boolean, usesSecret: boolean): string | undefined {
    const secret = this.secrets.next;
    if (usesSecret) this.countRound();
    const words = (secret ? [secret] : this.setup.hasOwnWords ? this.setup.words : own).filter(fits);
    return words.length > 1 ? words[this.chance.draw(words.length)] : words[0];
  }

  guess(value: Value): Value {
    const letter = letterOf(value);
    if (!letter) {
      const written = value instanceof Text ? value.value : value instanceof Char ? String(value) : undefined;
      const example = `(hangman-guess '${letterOf(written) ?? "a"})`;
      throw contractError(
        `hangman-guess: expects one quoted letter, as in ${example}, given ${this.machine.describe(value)}`,
      );
    }
    const held = this.machine.trail.read(this.playing);
    const playing = held instanceof Held ? (held.state as Playing) : undefined;
    // Reading the board too tells a search that it matters here, since the round's fingerprint leaves it out.
    unfinished("hangman-guess", this.board && playing?.round.board);
    const { round, parts } = playing!;
    const next = guess({ secret: round.secret, board: round.board, repeatIsMiss: this.repeatIsMiss }, letter);
    this.machine.charge(50 + 2 * round.board.parts.length);
    this.hold({ round: next, parts });
    return responseValue(next.board, parts);
  }

  status(): Value {
    const board = begun("hangman-status", this.board);
    this.tell({ kind: "board", board, asked: true });
    const word = wordValue(board.answer ?? board.shown);
    return entries({ word, tried: wordValue(board.tried), "misses-left": missesLeft(board), state: board.outcome });
  }

  hint(): Value {
    const [board, words] = [unfinished("hangman-hint", this.board), this.words()];
    this.machine.charge(10_000 + 4 * words.length);
    return hint(board, words);
  }

  scoreValue(): Value {
    return entries({ ...this.score });
  }

  /** Keeps the board in step with a program's own `(hangman)`. `parts` is its PARTS, if it has one. */
  followStart(parts: Value | undefined): void {
    const names = itemsOf(parts ?? EMPTY).filter((part) => typeof part === "string");
    this.countRound();
    this.show(emptyBoard(0, names.length > 0 ? names : this.setup.parts));
  }

  /** Keeps the board in step with a program's own `hangman-guess`, which may have begun a round by itself. */
  followGuess(guessed: Value | undefined, response: Value): void {
    const letter = letterOf(guessed);
    const { board } = this;
    const current = board?.outcome === "playing" ? board : emptyBoard(0, board?.parts ?? this.setup.parts);
    const next = letter && followResponse(current, letter, response);
    // A game that goes on answering after its end has not been won or lost again.
    if (next && board?.answer && next.answer === board.answer) return;
    if (next) return this.show(next);
    if (!letter || !board) return;
    const { tried, shown } = asKnown(board);
    const word = itemsOf(response)
      .slice(0, 5)
      .map(spelling)
      .find((each) => each?.includes(BLANK));
    if (board.outcome === "playing")
      this.show({
        ...board,
        unclear: { tried: tried.includes(letter) ? tried : tried + letter, shown: word ?? shown },
      });
  }

  private get latestChoice(): Choice {
    return (this.machine.trail.read(this.chosen) as Held<Choice>).state;
  }

  private get repeatIsMiss(): boolean {
    return RULES[this.latestChoice.rules].repeatIsMiss;
  }

  private choose(change: Partial<Choice>): Value {
    const choice = { ...this.latestChoice, ...change };
    this.machine.trail.set(this.chosen, new Held(choice, choicePrint));
    return VOID;
  }

  private countRound(): void {
    // Not read through the trail, or a search would take the old board to matter.
    this.secrets.countRound((this.shownBoard.value as Held<Board> | undefined)?.state);
  }

  words(): readonly string[] {
    const value = this.machine.trail.read(this.wordsVariable);
    if (value === undefined) return this.setup.words;
    if (this.latestRead?.list !== value) this.latestRead = { list: value, words: readWords(value, this.machine) };
    return this.latestRead.words;
  }

  /** After a rollback to the very start, makes WORDS a list that nobody has looked at yet. */
  forgetPast(): void {
    this.wordsVariable.value = this.originalList = this.latestRead = undefined;
  }

  private hold(playing: Playing): void {
    this.machine.trail.set(this.playing, new Held(playing, playingPrint));
    this.show(playing.round.board);
  }

  private show(board: Board): void {
    const { trail } = this.machine;
    trail.set(this.shownBoard, new Held(board, boardPrint));
    this.tell({ kind: "board", board, asked: false });
    if (board.outcome === "playing") return;
    const score = scoreAfter(this.score, board.outcome);
    trail.set(this.heldScore, new Held(score, scorePrint));
  }
}
