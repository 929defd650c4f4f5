import { formIn } from "../../expander/declare-form.js";
import { expand, expandBody, isKeyword } from "../../expander/expand.js";
import {
  all,
  type Branch,
  bind,
  type Clause,
  call,
  callKnown,
  choose,
  constant,
  failure,
  Local,
  type Node,
  reference,
  sequence,
  some,
  withValue,
} from "../../expander/node.js";
import type { Builtin, Expand, Scope } from "../../expander/scope.js";
import { badSyntax, exactParts, expectedError, onlyExpression } from "../../expander/syntax-checks.js";
import { type Group, headOf, partsOf, type Syntax } from "../../reader/syntax.js";
import { any, items } from "../../runtime/kinds.js";
import { expectsArguments } from "../../runtime/messages.js";
import { internal } from "../../runtime/primitive.js";
import { isEqual } from "../../values/equality.js";
import { SchemeError } from "../../values/errors.js";
import { isReal } from "../../values/numbers.js";
import { listOf, type Value, VOID } from "../../values/values.js";
import { aslForm, bslForm, racketForm } from "./declare.js";

const strictly = (form: Group): Branch["strict"] => ({ who: headOf(form)!, place: form });
const operandsOf = (form: Group, scope: Scope): Node[] => form.items.slice(1).map((part) => expand(part, scope));
const fails = (message: string, place: Group): Node => failure(() => new SchemeError("exn:fail", message, { place }));

const studentIf: Expand = (form, scope) => {
  if (form.items.length === 2) throw expectedError(form, "a question and two answers", undefined, "only 1 part");
  const [question, yes, no] = exactParts(form, 3, "a question and two answers").map((part) => expand(part, scope));
  return choose(question!, yes!, no!, strictly(form));
};

const racketIf: Expand = (form, scope) => {
  if (form.items.length !== 4)
    throw badSyntax(form, form.items.length === 3 ? 'missing an "else" expression' : undefined);
  const [question, yes, no] = operandsOf(form, scope);
  return choose(question!, yes!, no!);
};

/** The teaching `and` and `or`. `decisive` is the answer that ends the search. */
function studentConnective(decisive: boolean): Expand {
  return (form, scope) => {
    const clauses = operandsOf(form, scope).map((test) => ({ test }));
    if (clauses.length < 2) throw badSyntax(form, expectsArguments(2, Number.POSITIVE_INFINITY, clauses.length));
    return { type: "branch", clauses, otherwise: constant(!decisive), negated: !decisive, strict: strictly(form) };
  };
}

interface Clauses {
  /** Each is a test and what follows it. */
  readonly tested: readonly (readonly Syntax[])[];
  /** What follows `else`. */
  readonly fallback: readonly Syntax[] | undefined;
}

function splitAtElse(form: Group, clauses: readonly (readonly Syntax[])[], scope: Scope, misplaced: string): Clauses {
  const index = clauses.findIndex(([test]) => isKeyword(test, "else", scope));
  if (index < 0) return { tested: clauses, fallback: undefined };
  if (index < clauses.length - 1) throw badSyntax(form, misplaced, clauses[index]![0]);
  return { tested: clauses.slice(0, -1), fallback: clauses[index]!.slice(1) };
}

const studentCond: Expand = (form, scope) => {
  if (form.items.length === 1) throw expectedError(form, "a clause after cond", undefined);
  const written = form.items.slice(1).map((clause) => {
    const parts = partsOf(clause);
    if (parts?.length === 2) return parts;
    const found =
      parts &&
      (["an empty part", "a clause with only one part"][parts.length] ?? `a clause with ${parts.length} parts`);
    throw expectedError(form, "a clause with a question and an answer", clause, found);
  });
  const misplaced = "found an else clause that isn't the last clause in its cond expression";
  const { tested, fallback } = splitAtElse(form, written, scope, misplaced);
  const clauses = tested.map(([test, answer]) => ({ test: expand(test!, scope), body: expand(answer!, scope) }));
  const otherwise = fallback ? expand(fallback[0]!, scope) : fails("cond: all question results were false", form);
  return { type: "branch", clauses, otherwise, strict: strictly(form) };
};

const racketCond: Expand = (form, outer) => {
  const scope = outer.child();
  const written = form.items.slice(1).map((clause) => {
    const parts = partsOf(clause);
    if (!parts?.length) throw badSyntax(form, "bad syntax (clause is not a test-value pair)", clause);
    return parts;
  });
  const { tested, fallback } = splitAtElse(form, written, scope, "bad syntax (`else' clause must be last)");
  const clauses = tested.map(([question, ...body]): Clause => {
    const test = expand(question!, scope);
    if (!isKeyword(body[0], "=>", scope)) return { test, body: body[0] && expandBody(body, scope, form) };
    if (body.length !== 2) throw badSyntax(form, "bad syntax (bad clause form with =>)");
    const answer = scope.hold(new Local("answer"));
    return {
      test: sequence([bind(answer, test), reference(answer)]),
      body: call(form, expand(body[1]!, scope), reference(answer)),
    };
  });
  return scope.wrap({
    type: "branch",
    clauses,
    otherwise: fallback ? expandBody(fallback, scope, form) : constant(VOID),
  });
};

const isAmong = internal("case", [any, items], (key, choices, machine) =>
  choices.some((choice) => isEqual(key, choice, machine)),
);

const CASE_CLAUSE = "a clause with at least one choice (in parentheses) and an answer";

function caseForm(teaching: boolean): Expand {
  return (form, scope) => {
    const [, key, ...written] = form.items;
    if (!key) throw teaching ? expectedError(form, "an expression after case", undefined) : badSyntax(form);
    if (teaching && written.length === 0) {
      throw expectedError(form, `${CASE_CLAUSE} after the expression`, undefined);
    }
    const misplaced = teaching
      ? "found an else clause that isn't the last clause in its case expression"
      : "bad syntax (not a datum sequence)";
    const parts = (syntax: Syntax | undefined, wanted: string): readonly Syntax[] => {
      const found = partsOf(syntax);
      if (found) return found;
      throw teaching ? expectedError(form, wanted, syntax) : badSyntax(form, misplaced, syntax);
    };
    const { tested, fallback } = splitAtElse(
      form,
      written.map((clause) => parts(clause, CASE_CLAUSE)),
      scope,
      misplaced,
    );
    const choiceOf = (choice: Syntax): Value => {
      const datum = scope.datum(choice);
      if (!teaching || typeof datum === "string" || isReal(datum)) return datum;
      throw expectedError(form, "a symbol (without its quote) or a number as a choice", choice);
    };
    const answer = (body: readonly Syntax[]): Node =>
      teaching
        ? expand(onlyExpression(form, body, "for the answer in the case clause"), scope)
        : expandBody(body, scope, form);
    const noMatch = teaching ? fails("cases: the expression matched none of the choices", form) : constant(VOID);
    return withValue(expand(key, scope), (held) => ({
      type: "branch",
      clauses: tested.map(([choices, ...body]) => {
        const data = listOf(parts(choices, "at least one choice (in parentheses)").map(choiceOf));
        return { test: callKnown(form, isAmong, [held, constant(data)]), body: answer(body) };
      }),
      otherwise: fallback ? answer(fallback) : noMatch,
    }));
  };
}

function oneArmed(negated: boolean, teaching: boolean): Expand {
  return (form, scope) => {
    const [question, ...body] = teaching ? exactParts(form, 2, "a question and an answer") : form.items.slice(1);
    if (!question) throw badSyntax(form);
    const clause = {
      test: expand(question, scope),
      body: teaching ? expand(body[0]!, scope) : expandBody(body, scope, form),
    };
    return {
      type: "branch",
      clauses: [clause],
      otherwise: constant(VOID),
      negated,
      strict: teaching ? strictly(form) : undefined,
    };
  };
}

const misplacedElse: Expand = (form, { teaching }) => {
  throw badSyntax(
    form,
    teaching ? "not allowed here, because this is not a question in a clause" : "not allowed as an expression",
  );
};

const IF = ["(if question then else)", "Picks one of two answers.", "(if (< 1 2) 'yes 'no)"] as const;
const COND = [
  "(cond [question answer] ... [else answer])",
  "Picks the answer of the first true question.",
  "(cond [(< 2 1) 'less] [else 'more])",
] as const;
const AND = [
  "(and question ...)",
  "Whether all are true. Stops at the first that is false.",
  "(and (< 1 2) (< 2 3))",
] as const;
const OR = ["(or question ...)", "Whether any is true. Stops at the first that is.", "(or (< 2 1) (< 2 3))"] as const;
const CASE = [
  "(case key [(choice ...) answer] ... [else answer])",
  "Picks the answer that lists the key.",
  "(case 'e [(a e i o u) 'vowel] [else 'other])",
] as const;
const WHEN = [
  "(when question answer)",
  "Evaluates the answer if the question is true.",
  "(when (< 1 2) 'yes)",
] as const;
const UNLESS = [
  "(unless question answer)",
  "Evaluates the answer if the question is false.",
  "(unless (< 2 1) 'yes)",
] as const;

export const conditionalForms = (): Builtin[] => [
  bslForm(...IF, studentIf),
  racketForm(...IF, racketIf),
  bslForm(...COND, studentCond),
  racketForm(...COND, racketCond),
  bslForm(...AND, studentConnective(false)),
  racketForm(...AND, (form, scope) => all(operandsOf(form, scope))),
  bslForm(...OR, studentConnective(true)),
  racketForm(...OR, (form, scope) => some(operandsOf(form, scope))),
  aslForm(...CASE, caseForm(true)),
  racketForm(...CASE, caseForm(false)),
  aslForm(...WHEN, oneArmed(false, true)),
  racketForm(...WHEN, oneArmed(false, false)),
  aslForm(...UNLESS, oneArmed(true, true)),
  racketForm(...UNLESS, oneArmed(true, false)),
  formIn({ racket: true, level: "bsl" })("else", "The last question of a cond or a case.", "(cond [else 1])", {
    bare: true,
    expand: misplacedElse,
  }),
];
