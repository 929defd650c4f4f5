import type { Call } from "../expander/node.js";
import { frameOf } from "../runtime/frames.js";
import type { Resume } from "../runtime/machine.js";
import { Evaluator } from "../runtime/machine.js";
import { single } from "../runtime/messages.js";
import { Primitive, stepsOfCall } from "../runtime/primitive.js";
import type { Code, Result } from "../runtime/protocol.js";
import { CALLEE, ENCLOSING, FIRST_SLOT, NO_FRAME, NO_VALUE_YET } from "../runtime/protocol.js";
import type { Place } from "../values/place.js";
import type { Frame, Value } from "../values/values.js";
import { arrayOfLength, Closure, Variable } from "../values/values.js";
import { slotValue } from "./frame-slots.js";
import { onOne, onThree, onTwo, shortcutOf } from "./shortcuts.js";

/** A part of a call. A constant, or a variable in the current frame or the one around it, is fetched without running its code. */
export interface Operand {
  readonly slot: number;
  readonly constant: Value | undefined;
  readonly code: Code;
}

interface Site {
  readonly machine: Evaluator;
  /** Only code in tail position may return with a call pending. */
  readonly tail: boolean;
  /** How deeply the call is nested in its procedure. */
  readonly nesting: number;
}

/** Goes on with a call whose frame holds the procedure and the operands before `start`. */
type Continue = (frame: Frame, args: Frame, start: number) => Result;

function valueOf({ slot, constant, code }: Operand, frame: Frame): Result {
  return (slot === 0 ? constant : slotValue(frame, slot)) ?? code(frame);
}

/** Any call at all, from any operand on. The faster kinds below hand over to it when the machine unwinds. */
function generalCall(
  { operator, keywords, place }: Call,
  parts: readonly Operand[],
  { machine, tail, nesting }: Site,
): { continueFrom: Continue; after: Resume<Frame> } {
  const count = parts.length;
  // A primitive says for itself whether it takes several values.
  const takesResults = operator.type === "constant";
  const continueFrom: Continue = (frame, args, start) => {
    for (let index = start; index < count; index++) {
      const value = valueOf(parts[index]!, frame);
      // After the last operand the frame is of no use, and deep recursion should not hold it.
      if (value === NO_VALUE_YET) return machine.save(after, index === count - 1 ? NO_FRAME : frame, args, index);
      args[FIRST_SLOT + index] = takesResults ? value : single(value, place);
    }
    machine.place = place;
    const procedure = args[CALLEE];
    if (procedure instanceof Closure && procedure.lambda.exactly === count) {
      args[ENCLOSING] = procedure.frame;
      return machine.enter(procedure.lambda.body, args, nesting, tail);
    }
    const result = keywords
      ? (procedure as Primitive).call(args.slice(FIRST_SLOT) as Value[], machine, keywords)
      : machine.invoke(args, count);
    return result !== NO_VALUE_YET || tail ? result : machine.settle(nesting);
  };
  const after: Resume<Frame> = (value, frame, args, index) => {
    args[FIRST_SLOT + index] = takesResults ? value : single(value, place);
    return continueFrom(frame, args, index + 1);
  };
  return { continueFrom, after };
}

function unaryCall(
  primitive: Primitive,
  { slot, code }: Operand,
  place: Place,
  { machine, tail, nesting }: Site,
): Code {
  const shortcut = shortcutOf(primitive);
  const finish = (only: Value): Result => {
    machine.fuel--;
    const quick = onOne(shortcut, only);
    if (quick !== undefined) return quick;
    machine.place = place;
    return primitive.call1(only, machine) ?? (tail ? NO_VALUE_YET : machine.settle(nesting));
  };
  if (slot) return (frame) => finish(slotValue(frame, slot) ?? code(frame)!);
  return (frame) => {
    const only = code(frame);
    return only === NO_VALUE_YET ? machine.save(finish, NO_FRAME, undefined, 0) : finish(only);
  };
}

function binaryCall(
  primitive: Primitive,
  first: Operand,
  second: Operand,
  place: Place,
  { machine, tail, nesting }: Site,
): Code {
  const shortcut = shortcutOf(primitive);
  const declared = (left: Value, right: Value): Result => {
    machine.place = place;
    return primitive.call2(left, right, machine) ?? (tail ? NO_VALUE_YET : machine.settle(nesting));
  };
  const afterRight = (right: Value, _frame: Frame, left: Value): Result => {
    machine.fuel--;
    return onTwo(shortcut, left, right) ?? declared(left, right);
  };
  const { slot: leftSlot, code: leftCode } = first;
  const { slot: rightSlot, constant: rightConstant, code: rightCode } = second;
  if (leftSlot && rightConstant !== undefined)
    return (frame) => afterRight(rightConstant, frame, slotValue(frame, leftSlot) ?? leftCode(frame)!);
  if (leftSlot && rightSlot)
    return (frame) => {
      const left = slotValue(frame, leftSlot) ?? leftCode(frame)!;
      return afterRight(slotValue(frame, rightSlot) ?? rightCode(frame)!, frame, left);
    };
  const afterLeft = (left: Value, frame: Frame): Result => {
    const right = valueOf(second, frame);
    return right === NO_VALUE_YET ? machine.save(afterRight, NO_FRAME, left, 0) : afterRight(right, frame, left);
  };
  return (frame) => {
    const left = valueOf(first, frame);
    return left === NO_VALUE_YET ? machine.save(afterLeft, frame, undefined, 0) : afterLeft(left, frame);
  };
}

function ternaryCall(primitive: Primitive, node: Call, parts: readonly Operand[], site: Site): Code {
  const { machine, tail, nesting } = site;
  const { after } = generalCall(node, parts, site);
  const shortcut = shortcutOf(primitive);
  const [first, second, third] = parts as [Operand, Operand, Operand];
  return (frame) => {
    const left = valueOf(first, frame);
    if (left === NO_VALUE_YET) return machine.save(after, frame, machine.frameFor(primitive, 3), 0);
    const middle = valueOf(second, frame);
    if (middle === NO_VALUE_YET) return machine.save(after, frame, machine.frameFor(primitive, 3, left), 1);
    const right = valueOf(third, frame);
    if (right === NO_VALUE_YET) return machine.save(after, NO_FRAME, machine.frameFor(primitive, 3, left, middle), 2);
    machine.fuel--;
    machine.place = node.place;
    const quick = onThree(shortcut, left, middle, right);
    if (quick !== undefined) machine.charge(stepsOfCall(3));
    return quick ?? primitive.call3(left, middle, right, machine) ?? (tail ? NO_VALUE_YET : machine.settle(nesting));
  };
}

/** A known primitive takes its arguments as they are, with no frame around them. */
function manyCall(primitive: Primitive, node: Call, parts: readonly Operand[], site: Site): Code {
  const { machine, tail, nesting } = site;
  const { after } = generalCall(node, parts, site);
  return (frame) => {
    const args = arrayOfLength<Value>(parts.length);
    for (let index = 0; index < args.length; index++) {
      const value = valueOf(parts[index]!, frame);
      if (value === NO_VALUE_YET)
        return machine.save(after, index === args.length - 1 ? NO_FRAME : frame, [primitive, 0, ...args], index);
      args[index] = value;
    }
    machine.fuel--;
    machine.place = node.place;
    return primitive.call(args, machine) ?? (tail ? NO_VALUE_YET : machine.settle(nesting));
  };
}

/** A call of whatever the operator gives. With one to three operands, it makes its frame last, or none at all. */
function unknownCall(node: Call, callee: Operand, parts: readonly Operand[], site: Site): Code {
  const { machine, tail, nesting } = site;
  const { operator, place } = node;
  const [{ continueFrom, after }, count, { trail }] = [generalCall(node, parts, site), parts.length, machine];
  const variable = operator.type === "reference" && operator.target instanceof Variable ? operator.target : undefined;
  const afterCallee = (procedure: Value, frame: Frame): Result =>
    continueFrom(frame, machine.frameFor(procedure, count), 0);
  const wait = (index: number, frame: Frame, procedure: Value, first?: Value, second?: Value): Result =>
    machine.save(
      after,
      index === count - 1 ? NO_FRAME : frame,
      machine.frameFor(procedure, count, first, second),
      index,
    );
  const otherwise = (procedure: Value, first: Value, second?: Value, third?: Value): Result => {
    let result: Result;
    if (procedure instanceof Primitive) {
      machine.fuel--;
      result = machine.invokePrimitive(procedure, first, second, third);
    } else result = machine.invoke(machine.frameFor(procedure, count, first, second, third), count);

    return result ?? (tail ? NO_VALUE_YET : machine.settle(nesting));
  };
  const finish = (procedure: Value, first: Value, second?: Value, third?: Value): Result => {
    machine.place = place;
    if (!(procedure instanceof Closure) || procedure.lambda.exactly !== count)
      return otherwise(procedure, first, second, third);
    const { body, frameSize } = procedure.lambda;
    return machine.enter(body, frameOf(frameSize, procedure.frame, first, second, third), nesting, tail);
  };
  const calleeIn = (frame: Frame): Result =>
    variable === undefined ? valueOf(callee, frame) : (trail.read(variable) ?? callee.code(frame));
  if (count < 1 || count > 3 || operator.type === "constant")
    return (frame) => {
      const procedure = calleeIn(frame);
      return procedure === NO_VALUE_YET
        ? machine.save(afterCallee, frame, undefined, 0)
        : afterCallee(procedure, frame);
    };
  const [one, two, three] = parts as [Operand, Operand, Operand];
  if (count === 1)
    return (frame) => {
      const procedure = calleeIn(frame);
      if (procedure === NO_VALUE_YET) return machine.save(afterCallee, frame, undefined, 0);
      const first = valueOf(one, frame);
      return first === NO_VALUE_YET ? wait(0, frame, procedure) : finish(procedure, single(first, place));
    };
  return (frame) => {
    const procedure = calleeIn(frame);
    if (procedure === NO_VALUE_YET) return machine.save(afterCallee, frame, undefined, 0);
    const first = valueOf(one, frame);
    if (first === NO_VALUE_YET) return wait(0, frame, procedure);
    single(first, place);
    const second = valueOf(two, frame);
    if (second === NO_VALUE_YET) return wait(1, frame, procedure, first);
    single(second, place);
    if (count === 2) return finish(procedure, first, second);
    const third = valueOf(three, frame);
    return third === NO_VALUE_YET
      ? wait(2, frame, procedure, first, second)
      : finish(procedure, first, second, single(third, place));
  };
}

/** `parts` are the operator and then the operands. */
export function compileCall(node: Call, [callee, ...parts]: readonly Operand[], site: Site): Code {
  const primitive = callee!.constant;
  if (primitive instanceof Primitive && !node.keywords) {
    if (parts.length === 1) return unaryCall(primitive, parts[0]!, node.place, site);
    if (parts.length === 2) return binaryCall(primitive, parts[0]!, parts[1]!, node.place, site);
    return (parts.length === 3 ? ternaryCall : manyCall)(primitive, node, parts, site);
  }
  return unknownCall(node, callee!, parts, site);
}
