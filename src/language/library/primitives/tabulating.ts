import { procedureOf } from "../../runtime/kinds.js";
import { single } from "../../runtime/messages.js";
import type { Machine, Task } from "../../runtime/protocol.js";
import type { Value } from "../../values/values.js";

export function* applyToEach(action: Value, values: readonly Value[], machine: Machine): Task<Value[]> {
  const gathered: Value[] = [];
  for (const value of values) gathered.push(single(machine.call(action, value) ?? (yield { gathered })));
  return gathered;
}

export const ofIndex = procedureOf(1, "(exact-nonnegative-integer? . -> . any/c)");

/** The results of a procedure on each index below `count`. */
export function* tabulate(count: number, action: Value, itemBytes: number, machine: Machine): Task<Value[]> {
  machine.reserve(count * itemBytes);
  const gathered: Value[] = [];
  while (gathered.length < count) gathered.push(single(machine.call(action, gathered.length) ?? (yield { gathered })));
  return gathered;
}
