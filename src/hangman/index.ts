export { asText, type Drawing, drawing, FIGURE_NAMES, type FigureName, type Piece } from "./figure.js";
export { hint } from "./hint.js";
export {
  asKnown,
  BLANK,
  type Board,
  emptyBoard,
  guess,
  markBoard,
  missesLeft,
  type Round,
  startRound,
} from "./round.js";
export { type GuessResult, MESSAGES, RULES, type RulesName } from "./rules.js";
export { NO_SCORE, type Score, scoreAfter } from "./score.js";
export { MAX_WORD_LENGTH, parseWordFile, toWord } from "./word-file.js";
export { builtInWords, WORD_LIST_NAMES, type WordListName, wordListName } from "./word-lists.js";
