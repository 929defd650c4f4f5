import { formIn } from "../../expander/declare-form.js";
import { declareAll, expand, expandBody, keywordOf } from "../../expander/expand.js";
import {
  all,
  assign,
  bind,
  callKnown,
  choose,
  constant,
  Local,
  lambda,
  type Node,
  negation,
  reference,
  sequence,
  withValue,
} from "../../expander/node.js";
import type { Builtin, Expand, Scope } from "../../expander/scope.js";
import { Form } from "../../expander/scope.js";
import { badSyntax, identifierIn, listIn, twoPartClauses } from "../../expander/syntax-checks.js";
import { type Group, nameOf, partsOf, type Syntax } from "../../reader/syntax.js";
import { any, anyResult, items, number, rest } from "../../runtime/kinds.js";
import { resultArityError } from "../../runtime/messages.js";
import { higherOrder, internal } from "../../runtime/primitive.js";
import type { Availability } from "../../values/dialect.js";
import { contractError, unsupported } from "../../values/errors.js";
import { add, multiply } from "../../values/numbers.js";
import { Table } from "../../values/table.js";
import {
  EMPTY,
  isMultiple,
  listOf,
  multiple,
  Pair,
  Text,
  type Value,
  Vector,
  VOID,
  valuesOf,
} from "../../values/values.js";
import { emptyTable } from "../primitives/hashes.js";
import { oneStrings } from "../primitives/one-strings.js";
import { elementsOf } from "../primitives/sequences.js";
import { bindValues } from "./several-values.js";

/** Calls the body on each row of elements until it gives #f. Gives #f if it did. */
function iteration(names: readonly (string | undefined)[], oneStrings: boolean): Value {
  return internal(
    "for",
    [any, rest(any)],
    higherOrder(function* (body, sequences, machine) {
      const cursors = sequences.map((each, index) => {
        const cursor = elementsOf(each, oneStrings, machine);
        if (cursor) return cursor;
        throw contractError(
          `for: expected a sequence for ${names[index]}, got something else: ${machine.describe(each)}`,
        );
      });
      for (;;) {
        const args: Value[] = [];
        for (const cursor of cursors) {
          const element = cursor();
          if (element === undefined) return true;
          if (isMultiple(element)) args.push(...element.items);
          else args.push(element);
        }
        if ((machine.apply(body, args) ?? (yield { gathered: sequences })) === false) return false;
      }
    }),
  );
}

interface Loop {
  readonly form: Group;
  /** Whether each clause is inside the one before, as in `for*`. */
  readonly nested: boolean;
  /** Whether a string is a sequence of 1-strings, as in 2htdp/abstraction. */
  readonly oneStrings: boolean;
  /** Takes in one value of the body, and says whether to go on. */
  absorb(body: Node): Node;
  /** Makes the totals of a fold visible to one pass. */
  withCopies?(enclosing: Scope, inside: (scope: Scope) => Node): Node;
}

function expandPass(loop: Loop, clauses: readonly Syntax[], enclosing: Scope): Node {
  const inside = (scope: Scope): Node => expandClauses(loop, clauses, scope);
  return loop.withCopies?.(enclosing, inside) ?? inside(enclosing);
}

/** A `#:break` may stand between the body's forms. */
function expandLoopBody(loop: Loop, body: readonly Syntax[], outer: Scope): Node {
  const { form } = loop;
  if (body.length === 0) throw badSyntax(form, "missing body expression after sequence bindings");
  const index = body.findIndex((part) => keywordOf(part) !== undefined);
  if (index < 0) return loop.absorb(expandBody(body, outer, form));
  if (keywordOf(body[index]) !== "break")
    throw unsupported(`#:${keywordOf(body[index])} in a loop's body`, body[index]);
  const scope = outer.child();
  const before = declareAll(body.slice(0, index), scope).map((statement) => statement.expand());
  const after = expandLoopBody(loop, body.slice(index + 2), scope);
  return scope.wrap(sequence([...before, choose(expand(body[index + 1]!, scope), constant(false), after)]));
}

function expandClauses(loop: Loop, clauses: readonly Syntax[], outer: Scope): Node {
  const { form } = loop;
  if (clauses.length === 0) return expandLoopBody(loop, form.items.slice(2), outer);
  const keyword = keywordOf(clauses[0]);
  if (keyword !== undefined) {
    const isFinal = keyword === "final" && clauses.length === 2;
    if (!isFinal && !["when", "unless", "break"].includes(keyword))
      throw unsupported(`the clause #:${keyword}`, clauses[0]);
    if (!clauses[1]) throw badSyntax(form);
    const [test, inner] = [expand(clauses[1], outer), expandClauses(loop, clauses.slice(2), outer)];
    if (isFinal) return withValue(test, (isLast) => all([inner, negation(isLast)]));
    return keyword === "when"
      ? choose(test, inner, constant(true))
      : choose(test, constant(keyword === "unless"), inner);
  }
  const nextKeyword = clauses.findIndex((clause) => keywordOf(clause) !== undefined);
  const count = loop.nested ? 1 : nextKeyword < 0 ? clauses.length : nextKeyword;
  const scope = outer.child();
  const group = clauses.slice(0, count).map((clause) => {
    const [names, source, extra] = partsOf(clause) ?? [];
    if (!names || !source || extra) throw badSyntax(form, "bad sequence binding clause", clause);
    const locals = (partsOf(names) ?? [names]).map((name) => scope.show(new Local(identifierIn(form, name).value)));
    return { name: nameOf(names), locals, source: expand(source, outer) };
  });
  const body = lambda(
    form,
    group.flatMap(({ locals }) => locals),
    expandPass(loop, clauses.slice(count), scope),
    "for",
  );
  return callKnown(
    form,
    iteration(
      group.map(({ name }) => name),
      loop.oneStrings,
    ),
    [body, ...group.map(({ source }) => source)],
  );
}

/** What one member of the `for` family does with the values of its body. */
interface Reducer {
  readonly start: Value;
  /** A primitive from the result so far and a new value to the next result. */
  readonly step: Value;
  readonly goOn?: (result: Node) => Node;
  readonly finish?: Value;
}

function reducing({ start, step, goOn, finish }: Reducer, nested: boolean, oneStrings: boolean): Expand {
  return (form, outer) => {
    if (keywordOf(form.items[1])) throw unsupported(`the option #:${keywordOf(form.items[1])}`, form);
    const scope = outer.child();
    const total = scope.hold(new Local("total"));
    const result = reference(total);
    const absorb = (body: Node): Node =>
      sequence([assign(total, callKnown(form, step, [result, body])), goOn?.(result) ?? constant(true)]);
    const loop = expandClauses({ form, nested, oneStrings, absorb }, listIn(form, form.items[1]), scope);
    return scope.wrap(
      sequence([bind(total, constant(start)), loop, finish ? callKnown(form, finish, [result]) : result]),
    );
  };
}

function folding(nested: boolean): Expand {
  return (whole, outer) => {
    const [head, written, ...parts] = whole.items;
    const form = { ...whole, items: [head!, ...parts] };
    const specs = listIn(whole, written);
    const result = keywordOf(specs.at(-2)) === "result" ? specs.at(-1) : undefined;
    const bindings = twoPartClauses(whole, result ? specs.slice(0, -2) : specs);
    const scope = outer.child();
    const starts = bindings.map(([, start]) => expand(start!, outer));
    const totals = bindings.map(([name]) => scope.hold(new Local(identifierIn(whole, name).value)));
    const absorb = (body: Node): Node => sequence([bindValues(whole, totals, body, assign), constant(true)]);
    // Each pass gets its own copies, so that a procedure made in one pass keeps that pass's values.
    const withCopies = (enclosing: Scope, inside: (copies: Scope) => Node): Node => {
      const copies = enclosing.child();
      const copying = totals.map((total) => bind(copies.addLocal(total.name), reference(total)));
      return copies.wrap(sequence([...copying, inside(copies)]));
    };
    const loop = expandPass({ form, nested, oneStrings: false, absorb, withCopies }, listIn(whole, parts[0]), scope);
    const final = result
      ? withCopies(scope, (copies) => expand(result, copies))
      : callKnown(whole, allValues, totals.map(reference));
    return scope.wrap(sequence([...totals.map((total, index) => bind(total, starts[index]!)), loop, final]));
  };
}

const allValues = internal("values", [rest(any)], (values) => multiple(values));
const latest = internal("for", [any, anyResult], (_earlier, value) => value);
const gathering = { start: EMPTY, step: internal("for", [any, any], (earlier, value) => new Pair(value, earlier)) };

const REDUCERS = {
  "": { start: VOID, step: internal("for", [any, anyResult], () => VOID) },
  "/list": { ...gathering, finish: internal("for", [items], (values) => listOf(values.reverse())) },
  "/vector": {
    ...gathering,
    finish: internal("for", [items], (values, { trail }) => new Vector(values.reverse(), trail.epoch)),
  },
  "/string": {
    ...gathering,
    finish: internal("implode", [oneStrings], (parts) => new Text(parts.reverse().join(""))),
  },
  "/sum": { start: 0, step: internal("+", [number, number], add) },
  "/product": { start: 1, step: internal("*", [number, number], multiply) },
  "/and": { start: true, step: latest, goOn: (result) => result },
  "/or": { start: false, step: latest, goOn: negation },
  "/first": { start: false, step: latest, goOn: () => constant(false) },
  "/last": { start: false, step: latest },
  "/hash": {
    start: false,
    step: internal("for/hash", [any, anyResult], (earlier, entry, machine) => {
      const [key, value, extra] = valuesOf(entry);
      if (key === undefined || value === undefined || extra !== undefined)
        throw resultArityError(2, valuesOf(entry).length);
      const table = earlier instanceof Table ? earlier : emptyTable("equal", false, machine);
      return table.holding(table.with(key, value, machine), false, table.born);
    }),
    finish: internal("for/hash", [any], (table, machine) => table || emptyTable("equal", false, machine)),
  },
} satisfies Record<string, Reducer>;

type Suffix = keyof typeof REDUCERS;

const DOCS: Readonly<Record<Suffix, readonly [doc: string, body: string]>> = {
  "": ["Evaluates the body for each element", "(display i)"],
  "/list": ["A list of the body's values", "(* i i)"],
  "/vector": ["A vector of the body's values", "(* i i)"],
  "/string": ["A string of the body's 1-strings", "(number->string i)"],
  "/sum": ["The sum of the body's values", "i"],
  "/product": ["The product of the body's values", "(+ i 1)"],
  "/and": ["The body's last value, unless one is false", "(< i 3)"],
  "/or": ["The body's first value that is not false", "(= i 1)"],
  "/first": ["The body's first value", "i"],
  "/last": ["The body's last value", "i"],
  "/hash": ["A hash table of the keys and values that the body gives", "(values i (* i i))"],
};

const nesting = (star: string): string => (star ? ", with each clause inside the one before." : ".");

function family(availability: Availability, suffixes: readonly Suffix[]): Form[] {
  return ["", "*"].flatMap((star) =>
    suffixes.map((suffix) => {
      const [name, [doc, body]] = [`for${star}${suffix}`, DOCS[suffix]];
      const expander = reducing(REDUCERS[suffix], star === "*", !availability.racket);
      return formIn(availability)(
        `(${name} ([name sequence] ...) body)`,
        doc + nesting(star),
        `(${name} ([i 3]) ${body})`,
        expander,
      );
    }),
  );
}

export const loopForms = (): Builtin[] => [
  ...family({ racket: true }, ["", "/list", "/vector", "/sum", "/product", "/and", "/or", "/first", "/last", "/hash"]),
  ...family({ library: "2htdp/abstraction" }, ["/list", "/string", "/sum", "/product", "/and", "/or"]),
  ...["", "*"].map((star) =>
    formIn({ racket: true })(
      `(for${star}/fold ([total start] ...) ([name sequence] ...) body)`,
      `The totals, which the body replaces for each element${nesting(star)}`,
      `(for${star}/fold ([sum 0]) ([i 4]) (+ sum i))`,
      folding(star === "*"),
    ),
  ),
];
