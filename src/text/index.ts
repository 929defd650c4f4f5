export { bytesOfLatin1, latin1Of, utf8Of } from "./bytes.js";
export { indentationIn } from "./indentation.js";
export { nearMiss } from "./spelling.js";
export {
  type Context,
  contextAfter,
  isBalanced,
  lastWordOf,
  TOP_LEVEL,
  type Token,
  type TokenKind,
  tokenAt,
  tokensOf,
} from "./tokens.js";
export { clipped, counted, detached, shownPath } from "./wording.js";
