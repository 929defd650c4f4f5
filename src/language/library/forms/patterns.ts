import { Constant } from "../../expander/bindings.js";
import { expand } from "../../expander/expand.js";
import {
  all,
  bind,
  call,
  callKnown,
  constant,
  Local,
  lambda,
  type Node,
  negation,
  reference,
  sequence,
  some,
  withValue,
} from "../../expander/node.js";
import type { Scope } from "../../expander/scope.js";
import { atomAt, type Group, headOf, isIdentifier, listAt, nameOf, partsOf, type Syntax } from "../../reader/syntax.js";
import { any, kind, natural, pair, procedure, rest } from "../../runtime/kinds.js";
import { higherOrder, internal } from "../../runtime/primitive.js";
import { isEqual } from "../../values/equality.js";
import { syntaxError, unsupported } from "../../values/errors.js";
import { PAIR_BYTES } from "../../values/meter.js";
import { Box, Container, EMPTY, itemsOf, lengthOf, listOf, Pair, type Value, Vector } from "../../values/values.js";
import { withUnquotedTail } from "./quotation.js";
import { findStructType } from "./structs.js";

const test = (accepts: (value: Value) => boolean): Value => internal("match", [any], accepts);
const isPair = test((value) => value instanceof Pair);
const isBox = test((value) => value instanceof Box);
const same = internal("match", [any, any], (left, right, machine) => isEqual(left, right, machine));
const first = internal("match", [pair], (value) => value.first);
const others = internal("match", [pair], (value) => value.rest);
const field = internal(
  "match",
  [kind("container", (value) => (value instanceof Container ? value : undefined)), natural],
  (value, index) => value.items[index],
);
const vectorItems = internal("match", [any], (value, machine) => {
  if (value instanceof Vector) machine.reserve(value.items.length * PAIR_BYTES);
  return value instanceof Vector && listOf(value.items);
});
const gather = internal("match", [rest(any)], (values) => listOf(values));

/**
 * Matches all but the last `spared` items of a list, each with `matchOne`, which gives #f or its variables' values.
 * Gives #f, or a vector of the spared items and then one list for each variable.
 */
const matchRun = internal(
  "match",
  [any, procedure, natural, natural, natural],
  higherOrder(function* (subject, matchOne, least, spared, variables, machine) {
    if (lengthOf(subject) < least + spared) return false;
    const rows: Value[][] = [];
    let remaining = subject;
    for (; lengthOf(remaining) > spared; remaining = (remaining as Pair).rest) {
      const row = yield { procedure: matchOne, args: [(remaining as Pair).first] };
      if (row === false) return false;
      rows.push(itemsOf(row));
    }
    const columns = Array.from({ length: variables }, (_, index) => listOf(rows.map((row) => row[index]!)));
    return new Vector([remaining, ...columns], machine.trail.epoch);
  }),
);

/** How many items `...` or `..2` asks for at least, or undefined for any other syntax. */
function repetition(syntax: Syntax | undefined): number | undefined {
  const match = /^(?:\.\.\.|___|(?:\.\.|__)(\d+))$/.exec(nameOf(syntax) ?? "");
  return match ? Number(match[1] ?? 0) : undefined;
}

function unquoted(syntax: Syntax): Syntax {
  const tagged = (head: string, parts: readonly Syntax[]): Syntax => listAt(syntax, [atomAt(syntax, head), ...parts]);
  if (syntax.kind === "atom") return repetition(syntax) === undefined ? tagged("quote", [syntax]) : syntax;
  if (headOf(syntax) === "unquote" && syntax.items.length === 2) return syntax.items[1]!;
  if (headOf(syntax) === "unquote-splicing") throw unsupported("the pattern unquote-splicing", syntax);
  const { items, tail } = withUnquotedTail(syntax);
  const last = items.at(-1);
  const spliced = syntax.kind === "list" && !tail && headOf(last) === "unquote-splicing" && partsOf(last)?.[1];
  if (spliced) return tagged("list-rest", [...items.slice(0, -1).map(unquoted), spliced]);
  return tail ? tagged("list-rest", [...items, tail].map(unquoted)) : tagged(syntax.kind, items.map(unquoted));
}

/** Turns patterns into tests that bind the pattern's variables in `scope` as they go. */
export class PatternCompiler {
  /** The variables that have a value by this point of the match. */
  private bound = new Set<string>();

  /** Expressions inside a pattern see `outer`. */
  constructor(
    private readonly scope: Scope,
    private readonly outer: Scope,
  ) {}

  /** `subject` may be evaluated more than once, so it must be a reference. */
  test(pattern: Syntax, subject: Node): Node {
    if (isIdentifier(pattern)) return this.name(pattern, pattern.value, subject);
    if (pattern.kind === "list") return this.compound(pattern, subject);
    if (pattern.kind === "vector") return this.vector(pattern, pattern.items, subject);
    return this.equalTo(pattern, this.scope.datum(pattern), subject);
  }

  private equalTo(place: Syntax, value: Value, subject: Node): Node {
    return callKnown(place, same, [subject, constant(value)]);
  }

  private part(pattern: Syntax, value: Node): Node {
    return withValue(value, (held) => this.test(pattern, held));
  }

  private name(place: Syntax, name: string, subject: Node): Node {
    if (name === "_") return constant(true);
    if (repetition(place) !== undefined) throw syntaxError("match: incorrect use of ... in pattern", place);
    const builtin =
      this.outer.unit.dialect === "asl" && ["true", "false", "empty"].includes(name) && this.outer.find(name);
    if (builtin instanceof Constant) return this.equalTo(place, builtin.value, subject);
    const local = (this.scope.ownNames().get(name) as Local | undefined) ?? this.scope.addLocal(name);
    if (this.bound.has(name)) return callKnown(place, same, [subject, reference(local)]);
    this.bound.add(name);
    return sequence([bind(local, subject), constant(true)]);
  }

  private compound(pattern: Group, subject: Node): Node {
    const [, ...parts] = pattern.items;
    const head = headOf(pattern);
    const each = (patterns: readonly Syntax[]): Node[] => patterns.map((part) => this.test(part, subject));
    const needs = (count: number, atLeast = false): void => {
      if (atLeast ? parts.length < count : parts.length !== count)
        throw syntaxError("match: syntax error in pattern", pattern);
    };
    if (findStructType(head, this.outer)) return this.structure(pattern, head, parts, subject);
    switch (head) {
      case "quote":
        needs(1);
        return this.equalTo(pattern, this.scope.datum(parts[0]!), subject);
      case "quasiquote":
        needs(1);
        return this.test(unquoted(parts[0]!), subject);
      case "list":
        return this.chain(pattern, parts, undefined, subject);
      case "cons":
      case "list*":
      case "list-rest":
        needs(head === "cons" ? 2 : 1, head !== "cons");
        return this.chain(pattern, parts.slice(0, -1), parts.at(-1), subject);
      case "vector":
        return this.vector(pattern, parts, subject);
      case "box":
        needs(1);
        return this.fields(pattern, isBox, parts, subject);
      case "struct":
        needs(2);
        return this.structure(pattern, nameOf(parts[0]), partsOf(parts[1]), subject);
      case "?":
        needs(1, true);
        return all([call(pattern, expand(parts[0]!, this.outer), subject), ...each(parts.slice(1))]);
      case "app":
        needs(2);
        return this.part(parts[1]!, call(pattern, expand(parts[0]!, this.outer), subject));
      case "==":
        needs(1);
        return callKnown(pattern, same, [subject, expand(parts[0]!, this.outer)]);
      case "and":
        return all(each(parts));
      case "or":
        return this.alternatives(pattern, parts, subject);
      case "not":
        return negation(some(each(parts)));
      default:
        if (/^(?:list-no-order|hash-table|p?regexp|mcons|var|struct\*)$/.test(head ?? ""))
          throw unsupported(`the pattern ${head}`, pattern);
        if (head?.startsWith("make-")) return this.structure(pattern, head.slice("make-".length), parts, subject);
        throw syntaxError("match: syntax error in pattern", pattern);
    }
  }

  private alternatives(place: Group, patterns: readonly Syntax[], subject: Node): Node {
    const before = this.bound;
    const outcomes = new Set<string>();
    const tests = patterns.map((pattern) => {
      this.bound = new Set(before);
      const node = this.test(pattern, subject);
      outcomes.add([...this.bound].sort().join(" "));
      return node;
    });
    if (outcomes.size > 1) throw syntaxError("match: variable not bound in all or patterns", place);
    return some(tests);
  }

  /** Without `patterns`, any fields fit. */
  private structure(
    place: Group,
    name: string | undefined,
    patterns: readonly Syntax[] | undefined,
    subject: Node,
  ): Node {
    const type = findStructType(name, this.outer);
    if (!type) throw syntaxError("match: syntax error in pattern", place);
    if (patterns && patterns.length !== type.fields.length) {
      const counts = `expected ${type.fields.length} but got ${patterns.length}`;
      throw syntaxError(`match: wrong number for fields for structure ${name}: ${counts}`, place);
    }
    return this.fields(
      place,
      test((value) => type.describes(value)),
      patterns ?? [],
      subject,
    );
  }

  private fields(place: Group, predicate: Value, patterns: readonly Syntax[], subject: Node): Node {
    const tests = patterns.map((pattern, index) =>
      this.part(pattern, callKnown(place, field, [subject, constant(index)])),
    );
    return all([callKnown(place, predicate, [subject]), ...tests]);
  }

  private vector(place: Group, patterns: readonly Syntax[], subject: Node): Node {
    return withValue(callKnown(place, vectorItems, [subject]), (held) => this.chain(place, patterns, undefined, held));
  }

  /** A list of these items that ends in `tail`, or without one in the empty list. */
  private chain(place: Group, patterns: readonly Syntax[], tail: Syntax | undefined, subject: Node): Node {
    const [next, ...later] = patterns;
    if (!next) return tail ? this.test(tail, subject) : this.equalTo(place, EMPTY, subject);
    const least = repetition(later[0]);
    if (least !== undefined) return this.run(place, next, least, later.slice(1), tail, subject);
    const head = this.part(next, callKnown(place, first, [subject]));
    const remainder = withValue(callKnown(place, others, [subject]), (held) => this.chain(place, later, tail, held));
    return all([callKnown(place, isPair, [subject]), head, remainder]);
  }

  private run(
    place: Group,
    repeated: Syntax,
    least: number,
    later: readonly Syntax[],
    tail: Syntax | undefined,
    subject: Node,
  ): Node {
    if (tail || later.some((pattern) => repetition(pattern) !== undefined))
      throw unsupported("a second ... or a tail after ... in a pattern", place);
    const item = new Local("item");
    const inner = this.outer.child();
    const matchesItem = new PatternCompiler(inner, this.outer).test(repeated, reference(item));
    const locals = [...inner.ownNames().values()] as Local[];
    const matchOne = lambda(
      place,
      [item],
      inner.wrap(all([matchesItem, callKnown(place, gather, locals.map(reference))])),
    );
    const counts = [least, later.length, locals.length].map(constant);
    return withValue(callKnown(place, matchRun, [subject, matchOne, ...counts]), (found) => {
      const column = (index: number): Node => callKnown(place, field, [found, constant(index)]);
      const variables = locals.map(({ name }, index) => this.part(atomAt(place, name), column(index + 1)));
      return all([found, ...variables, withValue(column(0), (held) => this.chain(place, later, undefined, held))]);
    });
  }
}
