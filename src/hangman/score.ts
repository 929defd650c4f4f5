import type { Outcome } from "./round.js";

export interface Score {
  readonly won: number;
  readonly lost: number;
  /** Wins since the last loss. */
  readonly streak: number;
}

export const NO_SCORE: Score = { won: 0, lost: 0, streak: 0 };

export function scoreAfter(score: Score, outcome: Outcome): Score {
  if (outcome === "won") return { won: score.won + 1, lost: score.lost, streak: score.streak + 1 };
  return outcome === "lost" ? { won: score.won, lost: score.lost + 1, streak: 0 } : score;
}
