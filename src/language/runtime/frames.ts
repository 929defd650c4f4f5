import type { Frame, Value } from "../values/values.js";
import { arrayOfLength } from "../values/values.js";
import { ENCLOSING, FIRST_SLOT } from "./protocol.js";

/** A frame of `size` slots. A literal is much the fastest way to make one. */
export function frameOf(size: number, enclosing: Frame, first?: Value, second?: Value, third?: Value): Frame {
  if (size === 3) return [enclosing, 0, first];
  if (size === 4) return [enclosing, 0, first, second];
  if (size === 2) return [enclosing, 0];
  if (size === 5) return [enclosing, 0, first, second, third];
  if (size === 6) return [enclosing, 0, first, second, third, undefined];
  if (size === 7) return [enclosing, 0, first, second, third, undefined, undefined];
  if (size === 8) return [enclosing, 0, first, second, third, undefined, undefined, undefined];
  const frame: Frame = arrayOfLength(size);
  frame[ENCLOSING] = enclosing;
  frame[FIRST_SLOT] = first;
  frame[FIRST_SLOT + 1] = second;
  frame[FIRST_SLOT + 2] = third;
  return frame;
}
