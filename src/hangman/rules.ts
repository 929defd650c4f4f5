import type { WordListName } from "./word-lists.js";

export interface Rules {
  readonly words: WordListName;
  /** One part is lost with each miss, in this order. */
  readonly parts: readonly string[];
  /** Whether a letter that was guessed before, right or wrong, costs a part. */
  readonly repeatIsMiss: boolean;
}

export const RULES = {
  /** The game in How to Design Programs. */
  htdp: {
    words: "htdp",
    parts: ["head", "body", "right-arm", "left-arm", "right-leg", "left-leg"],
    repeatIsMiss: true,
  },
  /** The usual party game. */
  classic: {
    words: "brands",
    parts: ["head", "body", "left-arm", "right-arm", "left-leg", "right-leg"],
    repeatIsMiss: false,
  },
} as const satisfies Record<string, Rules>;

export type RulesName = keyof typeof RULES;

/** The book's words for each result of a guess. */
export const MESSAGES = {
  won: "Congratulations! You Won!",
  lost: "Game Over",
  hit: "Good Guess!",
  miss: "Sorry, no",
  repeat: "Letter already guessed",
} as const;

export type GuessResult = keyof typeof MESSAGES;
