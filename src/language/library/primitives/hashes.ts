import { Constant } from "../../expander/bindings.js";
import {
  any,
  isProcedure,
  kind,
  listOfKind,
  optional,
  positioned,
  procedureOf,
  rest,
  table,
  varied,
} from "../../runtime/kinds.js";
import type { Kind, Primitive } from "../../runtime/primitive.js";
import { higherOrder } from "../../runtime/primitive.js";
import type { Machine, Task } from "../../runtime/protocol.js";
import { contractError } from "../../values/errors.js";
import { sortedEntries } from "../../values/notation.js";
import { type Contents, entriesIn, Table } from "../../values/table.js";
import type { Comparison, Entry } from "../../values/values.js";
import { listOf, Pair, type Value, VOID } from "../../values/values.js";
import { asl, onlyAsl, predicate, racket } from "./declare.js";

export function emptyTable(comparison: Comparison, mutable: boolean, machine: Machine): Table {
  return new Table(comparison, mutable, machine.trail.epoch, machine.identify);
}

export function filledTable(
  comparison: Comparison,
  mutable: boolean,
  entries: readonly Entry[],
  machine: Machine,
): Table {
  const made = emptyTable(comparison, mutable, machine);
  made.contents = made.withOnly(entries, machine);
  return made;
}

const pairEntry = kind("pair", (value) =>
  value instanceof Pair ? { key: value.first, value: value.rest } : undefined,
);
const listEntry = kind(
  "entry",
  (value) =>
    value instanceof Pair && value.length === 2 ? { key: value.first, value: (value.rest as Pair).first } : undefined,
  "(list/c any/c any/c)",
);

function tableThatIs(mutable: boolean): Kind<Table> {
  const contract = mutable ? "(and/c hash? (not/c immutable?))" : "(and/c hash? immutable?)";
  return kind("hash", (value) => (value instanceof Table && value.mutable === mutable ? value : undefined), contract);
}

/** What stands for a missing key's value: the fallback, which is called if it is a procedure. */
function* insteadOf(who: string, key: Value, fallback: Value | undefined, machine: Machine): Task<Value> {
  if (fallback !== undefined) return isProcedure(fallback) ? yield { procedure: fallback, args: [] } : fallback;
  const label = who === "hash-ref" ? "\n  key" : "";
  throw contractError(`${who}: no value found for key${label}: ${machine.describe(key)}`);
}

const fallBack = higherOrder((key: Value, fallback: Value | undefined, machine: Machine) =>
  insteadOf("hash-ref", key, fallback, machine),
);

/** Each change comes twice: with a ! it changes a mutable table, and without it gives a new immutable one. */
function changes(mutable: boolean): Primitive[] {
  const [bang, own, sample] = [mutable ? "!" : "", tableThatIs(mutable), `(make-${mutable ? "" : "immutable-"}hash)`];
  const doc = (change: string): string =>
    mutable ? `Changes the table: ${change}.` : `A table like this one, but ${change}.`;
  const commit = (changed: Table, contents: Contents, { trail }: Machine): Value => {
    if (!mutable) return changed.holding(contents, false, trail.epoch);
    trail.setContents(changed, contents);
    return VOID;
  };
  return [
    asl(
      `hash-set${bang}`,
      [positioned(own), any, any],
      doc("the key has the value"),
      `(hash-set${bang} ${sample} 'a 1)`,
      (changed, key, value, machine) => commit(changed, changed.with(key, value, machine), machine),
    ),
    asl(
      `hash-remove${bang}`,
      [positioned(own), any],
      doc("the key is gone"),
      `(hash-remove${bang} ${sample} 'a)`,
      (changed, key, machine) => commit(changed, changed.with(key, undefined, machine), machine),
    ),
    asl(
      `hash-update${bang}`,
      [own, any, procedureOf(1), optional(any)],
      doc("the key's value, or a fallback, is passed through a function"),
      `(hash-update${bang} ${sample} 'a add1 0)`,
      higherOrder(function* (changed, key, update, fallback, machine) {
        const value = yield {
          procedure: update,
          args: [changed.get(key, machine) ?? (yield* insteadOf(`hash-update${bang}`, key, fallback, machine))],
        };
        return commit(changed, changed.with(key, value, machine), machine);
      }),
    ),
    racket(`hash-clear${bang}`, [own], doc("it is empty"), `(hash-clear${bang} ${sample})`, (changed, machine) =>
      commit(changed, changed.withOnly([], machine), machine),
    ),
  ];
}

function constructors(comparison: Comparison): Primitive[] {
  const suffix = comparison === "equal" ? "" : comparison;
  const fromEntries = [true, false].flatMap((mutable) => {
    const name = `make-${mutable ? "" : "immutable-"}hash${suffix}`;
    const doc = `A ${mutable ? "mutable" : "fixed"} table that compares keys with ${comparison}?.`;
    const make = (entries: Entry[] | undefined, machine: Machine): Table =>
      filledTable(comparison, mutable, entries ?? [], machine);
    return [
      onlyAsl(name, [optional(listOfKind(listEntry))], doc, `(${name} (list (list 'a 1)))`, make),
      racket(name, [optional(listOfKind(pairEntry))], doc, `(${name} '((a . 1)))`, make),
    ];
  });
  return [
    ...fromEntries,
    racket(
      `hash${suffix}`,
      [rest(any)],
      `A fixed table of keys and values in turn, compared with ${comparison}?.`,
      `(hash${suffix} 'a 1)`,
      (parts, machine) => {
        if (parts.length % 2)
          throw contractError(
            `hash${suffix}: key does not have a value (i.e., an odd number of arguments were provided)`,
          );
        const entries = entriesIn(parts);
        return filledTable(comparison, false, entries, machine);
      },
    ),
    asl(
      `hash-${comparison}?`,
      [table],
      `Whether the table compares keys with ${comparison}?.`,
      `(hash-${comparison}? (make-hash))`,
      (value) => value.comparison === comparison,
    ),
  ];
}

const visitor = procedureOf(2, "(procedure-arity-includes/c 2)");
const inOrder = optional(varied(any, { name: "sorted?" }));

function entriesOf(within: Table, sorted: Value | undefined, machine: Machine): Entry[] {
  return (sorted ?? false) === false ? within.entries(machine) : sortedEntries(within, machine);
}

function listing(
  name: string,
  what: string,
  part: (entry: Entry) => Value,
  example = `(${name} (hash 'a 1))`,
): Primitive {
  return racket(name, [table, inOrder], `A list of the ${what}.`, example, (value, sorted, machine) =>
    listOf(entriesOf(value, sorted, machine).map(part)),
  );
}

function* visit(within: Table, action: Value, sorted: Value | undefined, machine: Machine): Task<Value[]> {
  const gathered: Value[] = [];
  for (const { key, value } of entriesOf(within, sorted, machine))
    gathered.push(yield { procedure: action, args: [key, value], gathered });
  return gathered;
}

export const hashPrimitives = (): (Primitive | Constant)[] => [
  predicate(asl, "hash?", "a hash table", "(make-hash)", (value) => value instanceof Table),
  ...(["equal", "eqv", "eq"] as const).flatMap(constructors),
  ...[true, false].flatMap(changes),
  asl(
    "hash-ref",
    [positioned(table), any, optional(any)],
    "The key's value, or else a fallback, which is called if it is a function.",
    "(hash-ref (make-hash) 'a 0)",
    (within, key, fallback, machine) => within.get(key, machine) ?? fallBack(key, fallback, machine),
  ),
  asl(
    "hash-ref!",
    [positioned(tableThatIs(true)), any, any],
    "As hash-ref, and stores the fallback's value.",
    "(hash-ref! (make-hash) 'a 0)",
    higherOrder(function* (within, key, fallback, machine) {
      const value = within.get(key, machine) ?? (yield* insteadOf("hash-ref!", key, fallback, machine));
      machine.trail.setContents(within, within.with(key, value, machine));
      return value;
    }),
  ),
  asl(
    "hash-has-key?",
    [positioned(table), any],
    "Whether the table has the key.",
    "(hash-has-key? (make-hash) 'a)",
    (within, key, machine) => within.get(key, machine) !== undefined,
  ),
  asl("hash-count", [table], "The number of keys.", "(hash-count (make-hash))", ({ contents }) => contents.size),
  racket(
    "hash-empty?",
    [table],
    "Whether the table has no keys.",
    "(hash-empty? (hash))",
    ({ contents }) => contents.size === 0,
  ),
  asl(
    "hash-copy",
    [table],
    "A mutable table with the same contents.",
    "(hash-copy (make-hash))",
    (original, { trail }) => original.holding(original.contents, true, trail.epoch),
  ),
  asl(
    "hash-map",
    [table, visitor, inOrder],
    "A list of the function's results on each key and value.",
    "(hash-map (hash-set (make-immutable-hash) 'a 1) list)",
    higherOrder(function* (within, action, sorted, machine) {
      return listOf(yield* visit(within, action, sorted, machine));
    }),
  ),
  asl(
    "hash-for-each",
    [table, visitor, inOrder],
    "Calls the function on each key and value.",
    "(hash-for-each (make-hash) list)",
    higherOrder(function* (within, action, sorted, machine) {
      yield* visit(within, action, sorted, machine);
      return VOID;
    }),
  ),
  listing("hash-keys", "keys", ({ key }) => key),
  listing("hash-values", "values", ({ value }) => value),
  listing("hash->list", "keys, each paired with its value", ({ key, value }) => new Pair(key, value)),
  listing(
    "in-hash-pairs",
    "pairs, for a loop",
    ({ key, value }) => new Pair(key, value),
    "(for/list ([p (in-hash-pairs (hash 'a 1))]) p)",
  ),
  listing("in-hash-keys", "keys, for a loop", ({ key }) => key, "(for/list ([k (in-hash-keys (hash 'a 1))]) k)"),
  listing(
    "in-hash-values",
    "values, for a loop",
    ({ value }) => value,
    "(for/list ([v (in-hash-values (hash 'a 1))]) v)",
  ),
];
