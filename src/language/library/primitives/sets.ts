import { Constant } from "../../expander/bindings.js";
import { any, items, kind, rest } from "../../runtime/kinds.js";
import { Primitive } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import { unsupported } from "../../values/errors.js";
import type { Meter } from "../../values/meter.js";
import { sortedKeys } from "../../values/notation.js";
import { membersOf, SET, Table } from "../../values/table.js";
import { lengthOf, listOf, Struct, type Value } from "../../values/values.js";
import { predicate, racket } from "./declare.js";
import { filledTable } from "./hashes.js";

const set = kind("set", (value) => {
  if (lengthOf(value) >= 0) throw unsupported("a list as a set");
  return membersOf(value);
});

function setOf(members: readonly Value[], machine: Machine): Struct {
  const table = filledTable(
    "equal",
    false,
    members.map((key) => ({ key, value: true })),
    machine,
  );
  return new Struct(SET, [table], table.born);
}

function changing(name: string, doc: string, mark: true | undefined): Primitive {
  return racket(name, [set, any], doc, `(${name} (set 1) 1)`, (table, member, machine) => {
    const { epoch } = machine.trail;
    return new Struct(SET, [table.holding(table.with(member, mark, machine), false, epoch)], epoch);
  });
}

const has = (table: Table, member: Value, meter: Meter): boolean => table.get(member, meter) !== undefined;

/** Keeps the members of the first set for which each other set answers `wanted`. */
function sifting(name: string, doc: string, wanted: boolean): Primitive {
  return racket(name, [set, rest(set)], doc, `(${name} (set 1 2) (set 2))`, (first, others, machine) =>
    setOf(
      sortedKeys(first, machine).filter((member) => others.every((other) => has(other, member, machine) === wanted)),
      machine,
    ),
  );
}

export const setPrimitives = (): (Primitive | Constant)[] => [
  predicate(racket, "set?", "a set", "(set)", (value) => SET.describes(value)),
  racket("set", [rest(any)], "A fixed set of the values.", "(set 1 1)", setOf),
  racket("list->set", [items], "A set of the items.", "(list->set '(1 1))", setOf),
  ...["set->list", "in-set"].map((name) =>
    racket(name, [set], "The members.", `(for/list ([x (${name} (set 1))]) x)`, (table, machine) =>
      listOf(sortedKeys(table, machine)),
    ),
  ),
  racket("set-member?", [set, any], "Whether the set has the value.", "(set-member? (set 1) 1)", has),
  racket("set-count", [set], "The number of members.", "(set-count (set 1))", ({ contents }) => contents.size),
  racket(
    "set-empty?",
    [set],
    "Whether the set has no members.",
    "(set-empty? (set))",
    ({ contents }) => contents.size === 0,
  ),
  changing("set-add", "The set with the value.", true),
  changing("set-remove", "The set without the value.", undefined),
  racket(
    "set-union",
    [set, rest(set)],
    "The members of any set.",
    "(set-union (set 1) (set 1))",
    (first, others, machine) =>
      setOf(
        [first, ...others].flatMap((table) => sortedKeys(table, machine)),
        machine,
      ),
  ),
  sifting("set-intersect", "The members of every set.", true),
  sifting("set-subtract", "The members of the first set alone.", false),
  racket(
    "subset?",
    [set, set],
    "Whether the second set has all of the first.",
    "(subset? (set) (set 1))",
    (part, whole, machine) => part.entries(machine).every(({ key }) => has(whole, key, machine)),
  ),
];
