import { Primitive } from "../runtime/primitive.js";
import type { Result } from "../runtime/protocol.js";
import type { Value } from "../values/values.js";
import { EMPTY, Float, isMultiple, lengthOf, Pair } from "../values/values.js";

// The commonest cases of the commonest primitives, done in place. A `switch` on a small number is several times faster
// than reaching a declaration's code. Whatever is not plainly such a case gives undefined, and is left to the
// declaration. test/language/shortcuts.test.ts holds the two to the same value and the same steps.

export enum Shortcut {
  None,
  Add,
  Subtract,
  Multiply,
  Divide,
  Quotient,
  Remainder,
  Modulo,
  Equal,
  Less,
  Greater,
  AtMost,
  AtLeast,
  Same,
  SameSymbol,
  Cons,
  Car,
  Cdr,
  First,
  Rest,
  IsEmpty,
  IsPair,
  Not,
  IsZero,
  Add1,
  Sub1,
  IsEven,
  IsOdd,
}

export const SHORTCUTS: ReadonlyMap<string, Shortcut> = new Map([
  ["+", Shortcut.Add],
  ["-", Shortcut.Subtract],
  ["*", Shortcut.Multiply],
  ["/", Shortcut.Divide],
  ["quotient", Shortcut.Quotient],
  ["remainder", Shortcut.Remainder],
  ["modulo", Shortcut.Modulo],
  ["=", Shortcut.Equal],
  ["<", Shortcut.Less],
  [">", Shortcut.Greater],
  ["<=", Shortcut.AtMost],
  [">=", Shortcut.AtLeast],
  ["eq?", Shortcut.Same],
  ["eqv?", Shortcut.Same],
  ["equal?", Shortcut.Same],
  ["symbol=?", Shortcut.SameSymbol],
  ["cons", Shortcut.Cons],
  ["car", Shortcut.Car],
  ["cdr", Shortcut.Cdr],
  ["first", Shortcut.First],
  ["rest", Shortcut.Rest],
  ["null?", Shortcut.IsEmpty],
  ["empty?", Shortcut.IsEmpty],
  ["pair?", Shortcut.IsPair],
  ["cons?", Shortcut.IsPair],
  ["not", Shortcut.Not],
  ["zero?", Shortcut.IsZero],
  ["add1", Shortcut.Add1],
  ["sub1", Shortcut.Sub1],
  ["even?", Shortcut.IsEven],
  ["odd?", Shortcut.IsOdd],
]);

/** A program's own structure procedures are in no dialect, so they have none. */
export function shortcutOf({ name, availability: { racket, level } }: Primitive): Shortcut {
  return ((racket ?? level) && SHORTCUTS.get(name)) || Shortcut.None;
}

const exact = (result: number): number | undefined => (Number.isSafeInteger(result) ? result : undefined);

/** Dividing 32-bit integers is many times faster than dividing doubles. */
const areSmall = (top: number, bottom: number): boolean => top >= 0 && bottom > 0 && top < 2 ** 31 && bottom < 2 ** 31;

export function onOne(shortcut: Shortcut, only: Value): Result {
  switch (shortcut) {
    case Shortcut.Car:
      return only instanceof Pair ? only.first : undefined;
    case Shortcut.Cdr:
      return only instanceof Pair ? only.rest : undefined;
    case Shortcut.First:
      return only instanceof Pair && only.length > 0 ? only.first : undefined;
    case Shortcut.Rest:
      return only instanceof Pair && only.length > 0 ? only.rest : undefined;
    case Shortcut.IsEmpty:
      return only === EMPTY || (only instanceof Pair ? false : undefined);
    case Shortcut.IsPair:
      return only instanceof Pair || (only === EMPTY ? false : undefined);
    case Shortcut.Not:
      return typeof only === "boolean" ? !only : undefined;
    case Shortcut.IsZero:
      return typeof only === "number" ? only === 0 : undefined;
    case Shortcut.Add1:
      return typeof only === "number" ? exact(only + 1) : undefined;
    case Shortcut.Sub1:
      return typeof only === "number" ? exact(only - 1) : undefined;
    case Shortcut.IsEven:
      return typeof only === "number" ? (only & 1) === 0 : undefined;
    case Shortcut.IsOdd:
      return typeof only === "number" ? (only & 1) === 1 : undefined;
    default:
      return undefined;
  }
}

export function onTwo(shortcut: Shortcut, left: Value, right: Value): Result {
  if (typeof left !== "number" || typeof right !== "number") return onOthers(shortcut, left, right);
  switch (shortcut) {
    case Shortcut.Add:
      return exact(left + right);
    case Shortcut.Subtract:
      return exact(left - right);
    case Shortcut.Multiply:
      return left === 0 || right === 0 ? 0 : exact(left * right);
    case Shortcut.Quotient:
      return areSmall(left, right) ? (left / right) | 0 : undefined;
    case Shortcut.Remainder:
    case Shortcut.Modulo:
      return areSmall(left, right) ? (left | 0) % (right | 0) : undefined;
    case Shortcut.Equal:
    case Shortcut.Same:
      return left === right;
    case Shortcut.Less:
      return left < right;
    case Shortcut.Greater:
      return left > right;
    case Shortcut.AtMost:
      return left <= right;
    case Shortcut.AtLeast:
      return left >= right;
    default:
      return undefined;
  }
}

function onOthers(shortcut: Shortcut, left: Value, right: Value): Result {
  if (shortcut === Shortcut.None) return undefined;
  if (shortcut === Shortcut.Cons) {
    const length = lengthOf(right);
    return length < 0 || isMultiple(left) ? undefined : new Pair(left, right, length + 1);
  }
  if (typeof left === "string" && typeof right === "string")
    return shortcut === Shortcut.Same || shortcut === Shortcut.SameSymbol ? left === right : undefined;
  // An exact zero keeps some results exact.
  const first = left instanceof Float ? left.value : typeof left === "number" && left !== 0 ? left : undefined;
  const second = right instanceof Float ? right.value : typeof right === "number" && right !== 0 ? right : undefined;
  if (first === undefined || second === undefined) return undefined;
  switch (shortcut) {
    case Shortcut.Add:
      return new Float(first + second);
    case Shortcut.Subtract:
      return new Float(first - second);
    case Shortcut.Multiply:
      return new Float(first * second);
    case Shortcut.Divide:
      return new Float(first / second);
    case Shortcut.Less:
      return first < second;
    case Shortcut.Greater:
      return first > second;
    default:
      return undefined;
  }
}

/** Arithmetic goes from the left, and an ordering holds between neighbours. */
export function onThree(shortcut: Shortcut, left: Value, middle: Value, right: Value): Result {
  const isOrdering = shortcut >= Shortcut.Equal && shortcut <= Shortcut.AtLeast;
  if (!isOrdering && (shortcut < Shortcut.Add || shortcut > Shortcut.Divide)) return undefined;
  const first = onTwo(shortcut, left, middle);
  const second = first === undefined ? undefined : onTwo(shortcut, isOrdering ? middle : first, right);
  return isOrdering && second !== undefined ? first && second : second;
}
