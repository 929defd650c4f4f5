import { formIn } from "../../expander/declare-form.js";
import { expand } from "../../expander/expand.js";
import { callKnown, constant, type Node } from "../../expander/node.js";
import type { Builtin, Expand, Scope } from "../../expander/scope.js";
import { badSyntax, expectedError, onlyExpression } from "../../expander/syntax-checks.js";
import {
  type Group,
  headOf,
  illegalDot,
  isIdentifier,
  listAt,
  nameOf,
  partsOf,
  type Syntax,
} from "../../reader/syntax.js";
import { any, items, list, rest } from "../../runtime/kinds.js";
import { internal } from "../../runtime/primitive.js";
import { syntaxError } from "../../values/errors.js";
import { PAIR_BYTES } from "../../values/meter.js";
import { EMPTY, itemsOf, listOf, Vector } from "../../values/values.js";

function quotedPart(form: Group, scope: Scope): Syntax {
  if (!scope.teaching && form.items.length !== 2) throw badSyntax(form);
  return onlyExpression(form, form.items.slice(1), `after ${headOf(form)}`);
}

const DEPTH_CHANGES: ReadonlyMap<string | undefined, number> = new Map([
  ["quasiquote", 1],
  ["unquote", -1],
  ["unquote-splicing", -1],
]);

const depthChange = (syntax: Syntax): number =>
  (syntax.kind === "list" && syntax.items.length === 2 && DEPTH_CHANGES.get(headOf(syntax))) || 0;

/** `(a . ,b)` reads as `(a unquote b)`, so that ending is made a tail again. */
export function withUnquotedTail(group: Group): Group {
  const start = group.items.length - 2;
  if (start < 1 || group.tail || group.kind !== "list" || nameOf(group.items[start]) !== "unquote") return group;
  return listAt(group, group.items.slice(0, start), listAt(group, group.items.slice(start)));
}

const checkSpliced = internal("unquote-splicing", [list], (spliced) => spliced);
const toVector = internal("quasiquote", [items], (parts, machine) => new Vector(parts, machine.trail.epoch));

function quasiquote(syntax: Syntax, depth: number, scope: Scope): Node {
  if (syntax.kind !== "list" && syntax.kind !== "vector") return constant(scope.datum(syntax));
  const inner = depth + depthChange(syntax);
  if (inner === 0) {
    if (headOf(syntax) === "unquote") return expand(syntax.items[1]!, scope);
    throw syntaxError("unquote-splicing: invalid context within quasiquote", syntax);
  }
  if (syntax.tail && scope.teaching) throw illegalDot(syntax);
  const { items: parts, tail } = withUnquotedTail(syntax);
  const spliced = parts.map((part) => inner === 1 && depthChange(part) < 0 && headOf(part) === "unquote-splicing");
  const nodes = parts.map((part, index) =>
    spliced[index]
      ? callKnown(part, checkSpliced, [expand((part as Group).items[1]!, scope)])
      : quasiquote(part, inner, scope),
  );
  const splices = spliced.includes(true);
  const assemble = internal("quasiquote", [rest(any)], (values, machine) => {
    const end = values.pop()!;
    const flat = splices ? values.flatMap((value, index) => (spliced[index] ? itemsOf(value) : [value])) : values;
    machine.reserve(flat.length * PAIR_BYTES);
    return listOf(flat, end);
  });
  const built = callKnown(syntax, assemble, [...nodes, tail ? quasiquote(tail, inner, scope) : constant(EMPTY)]);
  return syntax.kind === "vector" ? callKnown(syntax, toVector, [built]) : built;
}

function strayComma(mark: string): Expand {
  return (form, { teaching }) => {
    const forStudents = `misuse of ${mark} or ${headOf(form)}, not under a quasiquoting backquote`;
    throw badSyntax(form, teaching ? forStudents : "not in quasiquote");
  };
}

const withAbbreviations = formIn({ racket: true, level: "bsl+" });

export const quotationForms = (): Builtin[] => [
  formIn({ racket: true, level: "bsl" })(
    "(quote datum)",
    "The datum itself, not its value. Also written 'datum.",
    "'(a b c)",
    (form, scope) => {
      const quoted = quotedPart(form, scope);
      if (scope.unit.grammar.quotesLists || isIdentifier(quoted) || partsOf(quoted)?.length === 0)
        return constant(scope.datum(quoted));
      throw expectedError(form, "the name of a symbol or () after the quote", quoted);
    },
  ),
  withAbbreviations(
    "(quasiquote datum)",
    "As quote, with holes for values. Also written `datum.",
    "`(a ,(+ 1 2))",
    (form, scope) => quasiquote(quotedPart(form, scope), 1, scope),
  ),
  withAbbreviations(
    "(unquote expression)",
    "Puts a value in a quasiquote. Also written ,expression.",
    "`(a ,(+ 1 2))",
    strayComma("a comma"),
  ),
  withAbbreviations(
    "(unquote-splicing expression)",
    "Puts a list's items in a quasiquote. Also written ,@expression.",
    "`(a ,@(list 1 2))",
    strayComma(",@"),
  ),
];
