import { looksTheSame } from "../../picture/index.js";
import { drawingBudget, Image } from "./image.js";
import { wordsIn } from "./integers.js";
import type { Meter } from "./meter.js";
import { SLOT_BYTES } from "./meter.js";
import {
  Box,
  Char,
  Container,
  Counted,
  Float,
  Fraction,
  Keyword,
  Mapping,
  Pair,
  Struct,
  Text,
  type Value,
  Vector,
} from "./values.js";

/** As `eqv?`, for values that are not the very same. */
function isSameAtom(left: Value, right: Value, meter: Meter): boolean {
  if (left instanceof Char) return right instanceof Char && left.code === right.code;
  if (left instanceof Float) return right instanceof Float && Object.is(left.value, right.value);
  if (left instanceof Keyword) return right instanceof Keyword && left.name === right.name;
  if (!(left instanceof Fraction && right instanceof Fraction)) return false;
  meter.charge(wordsIn(left) >> 4);
  return left.top === right.top && left.bottom === right.bottom;
}

/** Whether two of these can be equal and yet be told apart. */
function hasIdentity(value: Value): boolean {
  return value instanceof Pair || value instanceof Counted;
}

export function isEqv(left: Value, right: Value, meter: Meter): boolean {
  if (typeof left === "bigint") meter.charge(wordsIn(left) >> 4);
  if (typeof left !== "object" || typeof right !== "object") return left === right;
  if (hasIdentity(left) && hasIdentity(right)) meter.noteIdentityTest();
  return left === right || isSameAtom(left, right, meter);
}

export function isEq(left: Value, right: Value, meter: Meter): boolean {
  if (!(left instanceof Fraction)) return isEqv(left, right, meter);
  meter.noteIdentityTest();
  return left === right;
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

/** The containers that one comparison has assumed to be equal. */
class Assumptions {
  private count = 0;
  private partners: Map<object, Set<Value>> | undefined = undefined;

  /** Assumes it from now on, and says whether it was assumed already. */
  metBefore(one: object, other: Value, meter: Meter): boolean {
    if (++this.count < UNTRACKED_CONTAINERS) return false;
    meter.reserve(32 * SLOT_BYTES);
    this.partners ??= new Map();
    const partners = this.partners.get(one) ?? new Set();
    if (partners.has(other)) return true;
    this.partners.set(one, partners.add(other));
    return false;
  }
}

/** Parts that are yet to be compared. A chain takes less making than an array, and most comparisons are tiny. */
interface Pending {
  readonly one: Value;
  readonly other: Value;
  readonly next: Pending | undefined;
}

/** `equal?`, without recursion and safe on cycles. `sameAtoms` decides the parts that have no parts. */
export function isEqual(left: Value, right: Value, meter: Meter, sameAtoms = isEqv): boolean {
  if (typeof left !== "object") return sameAtoms(left, right, meter);
  const assumed = new Assumptions();
  let pairs = 0;
  for (let pending: Pending | undefined = { one: left, other: right, next: undefined }; pending; ) {
    const { one, other }: Pending = pending;
    pending = pending.next;
    meter.charge(1);
    if (one === other && (sameAtoms === isEqv || one instanceof Pair || one instanceof Container)) continue;
    if (one instanceof Pair) {
      if (!(other instanceof Pair) || one.length !== other.length) return false;
      if (++pairs > UNTRACKED_PAIRS && one.first instanceof Pair && assumed.metBefore(one, other, meter)) continue;
      pending = { one: one.first, other: other.first, next: { one: one.rest, other: other.rest, next: pending } };
    } else if (one instanceof Text) {
      meter.charge(one.value.length >> 6);
      if (!(other instanceof Text) || one.value !== other.value) return false;
    } else if (isTransparent(one)) {
      if (!haveSameShape(one, other)) return false;
      if (assumed.metBefore(one, other, meter)) continue;
      for (let index = one.items.length - 1; index >= 0; index--)
        pending = { one: one.items[index]!, other: other.items[index]!, next: pending };
    } else if (one instanceof Image) {
      if (!(other instanceof Image) || !looksTheSame(one.picture, other.picture, drawingBudget(meter))) return false;
    } else if (one instanceof Mapping) {
      if (!(other instanceof Mapping) || !one.hasSameShapeAs(other)) return false;
      if (assumed.metBefore(one, other, meter)) continue;
      for (const entry of one.entries(meter)) {
        const found = other.get(entry.key, meter);
        if (found === undefined) return false;
        pending = { one: entry.value, other: found, next: pending };
      }
    } else if (!sameAtoms(one, other, meter)) {
      return false;
    }
  }
  return true;
}
