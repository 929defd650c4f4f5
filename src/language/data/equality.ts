import Fraction from "fraction.js";
import { type Meter, SLOT_BYTES } from "../limits.js";
import { Table } from "./table.js";
import { Box, Char, Container, Float, Keyword, Pair, Struct, Text, type Value, Vector } from "./values.js";

export function isEqv(left: Value, right: Value): boolean {
  if (left === right) return true;
  if (typeof left !== "object") return false;
  if (left instanceof Char) return right instanceof Char && left.code === right.code;
  if (left instanceof Float) return right instanceof Float && Object.is(left.value, right.value);
  if (left instanceof Keyword) return right instanceof Keyword && left.name === right.name;
  return left instanceof Fraction && right instanceof Fraction && left.equals(right);
}

export function isEq(left: Value, right: Value): boolean {
  return left === right || (!(left instanceof Fraction) && isEqv(left, right));
}

/** Whether `equal?` looks inside this container. */
export function isTransparent(value: Value): value is Container {
  return value instanceof Vector || value instanceof Box || (value instanceof Struct && value.type.transparent);
}

function haveSameShape(left: Container, right: Value): right is Container {
  if (!(right instanceof Container) || left.constructor !== right.constructor) return false;
  return left instanceof Struct ? left.type === (right as Struct).type : left.items.length === right.items.length;
}

/** Containers compared before cycles are looked for, so that small comparisons allocate nothing for it. */
const UNTRACKED_CONTAINERS = 200;
/** Lists cannot be cyclic, but sharing can make one astronomically large. */
const UNTRACKED_PAIRS = 2_000_000;

/** `equal?`, without recursion and safe on cycles. `sameAtoms` decides the parts that have no parts. */
export function isEqual(left: Value, right: Value, meter: Meter, sameAtoms = isEqv): boolean {
  if (typeof left !== "object") return sameAtoms(left, right);
  const pending: Value[] = [left, right];
  let containers = 0;
  let pairs = 0;
  let assumed: Map<object, Set<Value>> | undefined;

  const metBefore = (one: object, other: Value): boolean => {
    if (++containers < UNTRACKED_CONTAINERS) return false;
    meter.reserve(32 * SLOT_BYTES);
    assumed ??= new Map();
    const partners = assumed.get(one) ?? new Set();
    if (partners.has(other)) return true;
    assumed.set(one, partners.add(other));
    return false;
  };

  while (pending.length > 0) {
    const other = pending.pop()!;
    const one = pending.pop()!;
    meter.charge(1);
    if (one === other && sameAtoms === isEqv) continue;
    if (one instanceof Pair) {
      if (!(other instanceof Pair) || one.length !== other.length) return false;
      if (++pairs > UNTRACKED_PAIRS && one.first instanceof Pair && metBefore(one, other)) continue;
      pending.push(one.rest, other.rest, one.first, other.first);
    } else if (one instanceof Text) {
      meter.charge(one.value.length >> 6);
      if (!(other instanceof Text) || one.value !== other.value) return false;
    } else if (one instanceof Table) {
      if (!(other instanceof Table) || !one.hasSameShapeAs(other)) return false;
      if (metBefore(one, other)) continue;
      for (const entry of one.entries(meter)) {
        const found = other.get(entry.key, meter);
        if (found === undefined) return false;
        pending.push(entry.value, found);
      }
    } else if (isTransparent(one)) {
      if (!haveSameShape(one, other)) return false;
      if (metBefore(one, other)) continue;
      for (let index = one.items.length - 1; index >= 0; index--) pending.push(one.items[index]!, other.items[index]!);
    } else if (!sameAtoms(one, other)) {
      return false;
    }
  }
  return true;
}
