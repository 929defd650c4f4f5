import type { Context } from "./tokens.js";

/** Forms whose later lines are indented by two. */
const WITH_BODY =
  /^(?:def.*|with-.*|struct|local|lambda|λ|let(?:\*|rec)?(?:-values)?|let\/[ec]c|case|when|unless|match(?:\*|-let)?|recur|do|for\*?(?:\/.+)?|big-bang|module\+?|test-(?:case|suite))$/;
/** The same, unless a part follows the name on its line. */
const LIKE_BEGIN = /^(?:begin0?|cond|case-lambda|match-lambda|delay|thunk)$/;

/** How far DrRacket would indent a line that starts in this context. Undefined inside a string or a comment. */
export function indentationIn({ open, within }: Context): number | undefined {
  if (within !== 0) return undefined;
  if (!open) return 0;
  const head = open.head ?? "";
  if (WITH_BODY.test(head)) return open.column + 2;
  return open.aligned ?? open.column + (LIKE_BEGIN.test(head) ? 2 : 1);
}
