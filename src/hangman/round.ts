import type { GuessResult } from "./rules.js";

/** Stands for a letter that is still hidden. */
export const BLANK = "_";

export type Outcome = "playing" | "won" | "lost";

/** All that a player may see of a round. */
export interface Board {
  /** The word, with a blank for each hidden letter. */
  readonly shown: string;
  /** Each letter guessed, once, in order. */
  readonly tried: string;
  readonly parts: readonly string[];
  /** How many of the parts are lost. */
  readonly misses: number;
  readonly outcome: Outcome;
  readonly latest?: { readonly letter: string; readonly result: GuessResult };
  /** The word, once the round is over. */
  readonly answer?: string | undefined;
  /** For a program that answers in words of its own: all that is known. Its misses and its outcome are not. */
  readonly unclear?: { readonly tried: string; readonly shown: string };
}

export interface Round {
  readonly secret: string;
  readonly repeatIsMiss: boolean;
  readonly board: Board;
}

export function emptyBoard(length: number, parts: readonly string[]): Board {
  return { shown: BLANK.repeat(length), tried: "", parts, misses: 0, outcome: "playing" };
}

export function startRound(secret: string, parts: readonly string[], repeatIsMiss: boolean): Round {
  return { secret, repeatIsMiss, board: emptyBoard(secret.length, parts) };
}

/** The board after a guess that had this result. `word` is what the response shows of the word. */
export function markBoard(board: Board, letter: string, result: GuessResult, word: string): Board {
  const outcome = result === "won" || result === "lost" ? result : "playing";
  return {
    shown: result === "lost" ? board.shown : word,
    tried: board.tried.includes(letter) ? board.tried : board.tried + letter,
    parts: board.parts,
    misses: board.misses + Number(result === "miss" || result === "lost"),
    outcome,
    latest: { letter, result },
    answer: outcome === "playing" ? undefined : word,
  };
}

function judge({ secret, repeatIsMiss, board }: Round, letter: string, shown: string): GuessResult {
  if (shown === secret) return "won";
  if (shown !== board.shown) return "hit";
  if (!repeatIsMiss && board.tried.includes(letter)) return "repeat";
  return board.misses + 1 === board.parts.length ? "lost" : "miss";
}

/** The round after a guess. It must still be playing, and `letter` is a to z or the blank. */
export function guess(round: Round, letter: string): Round {
  const { secret, repeatIsMiss, board } = round;
  let shown = "";
  for (let index = 0; index < secret.length; index++) shown += secret[index] === letter ? letter : board.shown[index];
  const result = judge(round, letter, shown);
  return { secret, repeatIsMiss, board: markBoard(board, letter, result, result === "lost" ? secret : shown) };
}

export function missesLeft(board: Board): number {
  return Math.max(0, board.parts.length - board.misses);
}

/** The board with all that is known of its word and its guesses. */
export const asKnown = (board: Board): Board => ({ ...board, ...board.unclear });
