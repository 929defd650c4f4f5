import type { Board } from "../../hangman/index.js";
import { BLANK } from "../../hangman/index.js";
import { Trail, Variable } from "../../language/index.js";

/** Which rounds have a word that is not left to chance. Rounds count from 0. */
export class Secrets {
  readonly roundsBegun = new Variable("rounds", 0);
  /** The last board of each earlier round that had a secret. */
  private readonly pastBoards: (Board | undefined)[] = [];
  /** The words dealt since all were last available. */
  private readonly dealt = new Set<string>();
  private dealsNext = false;

  /** A blank in `all` is a round without a secret. */
  constructor(
    public all: readonly string[],
    private readonly trail: Trail,
  ) {}

  /** How many rounds have begun. */
  get rounds(): number {
    return this.trail.read(this.roundsBegun) as number;
  }

  get next(): string | undefined {
    return this.of(this.rounds);
  }

  get current(): string | undefined {
    return this.of(this.rounds - 1);
  }

  lastBoardOf(earlierRound: number): Board | undefined {
    return this.pastBoards[earlierRound];
  }

  /** `board` is that of the round that is being left. */
  countRound(board: Board | undefined): void {
    if (this.current) this.pastBoards[this.rounds - 1] = board;
    this.dealsNext = false;
    this.trail.set(this.roundsBegun, this.rounds + 1);
  }

  /** Makes a word the next round's, in front of any secrets that wait. */
  hide(word: string): void {
    const { rounds, all } = this;
    this.all = [...Array.from({ length: rounds }, (_, round) => all[round] ?? BLANK), word, ...all.slice(rounds)];
  }

  /** Keeps the next round from repeating a word before all have been dealt. */
  dealNext(): void {
    this.dealsNext = true;
  }

  /** The word for a round that has drawn this one. Another word becomes its secret, so that a recording replays. */
  deal(drawn: string, words: readonly string[]): string {
    const { dealt } = this;
    if (!this.dealsNext) return drawn;
    const latest = [...dealt].at(-1);
    if (words.every((word) => dealt.has(word))) dealt.clear();
    const left = words.filter((word) => !dealt.has(word) && word !== latest);
    const word = left.includes(drawn) ? drawn : (left[words.indexOf(drawn) % left.length] ?? drawn);
    dealt.add(word);
    if (word !== drawn) this.hide(word);
    return word;
  }

  private of(round: number): string | undefined {
    return this.all[round] === BLANK ? undefined : this.all[round];
  }
}
