import type { Call } from "../expander/node.js";
import type { Resume } from "../runtime/machine.js";
import { Evaluator } from "../runtime/machine.js";
import { resultArityError } from "../runtime/messages.js";
import { Primitive } from "../runtime/primitive.js";
import type { Code, Result } from "../runtime/protocol.js";
import { CALLEE, ENCLOSING, FIRST_SLOT, NO_FRAME, NO_VALUE_YET } from "../runtime/protocol.js";
import type { Place } from "../values/place.js";
import type { Frame, Value } from "../values/values.js";
import { Closure, Multiple, Variable } from "../values/values.js";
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

/** What `Primitive.call` charges for three arguments. */
const STEPS_FOR_THREE = 5;

function single(value: Value, place: Place): Value {
  if (typeof value === "object" && value instanceof Multiple)
    throw Object.assign(resultArityError(1, value.items.length), { place });
  return value;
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
      const part = parts[index]!;
      const value = part.slot ? slotValue(frame, part.slot) : (part.constant ?? part.code(frame));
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
  if (slot) return (frame) => finish(slotValue(frame, slot));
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
  const { slot: leftSlot, code: leftCode } = first;
  const { slot: rightSlot, constant: rightConstant, code: rightCode } = second;
  const declared = (left: Value, right: Value): Result => {
    machine.place = place;
    return primitive.call2(left, right, machine) ?? (tail ? NO_VALUE_YET : machine.settle(nesting));
  };
  const finish = (left: Value, right: Value): Result => {
    machine.fuel--;
    return onTwo(shortcut, left, right) ?? declared(left, right);
  };
  if (leftSlot && rightConstant !== undefined) return (frame) => finish(slotValue(frame, leftSlot), rightConstant);
  if (leftSlot && rightSlot) return (frame) => finish(slotValue(frame, leftSlot), slotValue(frame, rightSlot));
  const afterRight: Resume<Value> = (right, _frame, left) => finish(left, right);
  const afterLeft = (left: Value, frame: Frame): Result => {
    const right = rightSlot ? slotValue(frame, rightSlot) : (rightConstant ?? rightCode(frame));
    return right === NO_VALUE_YET ? machine.save(afterRight, NO_FRAME, left, 0) : finish(left, right);
  };
  return (frame) => {
    const left = leftSlot ? slotValue(frame, leftSlot) : leftCode(frame);
    return left === NO_VALUE_YET ? machine.save(afterLeft, frame, undefined, 0) : afterLeft(left, frame);
  };
}

function ternaryCall(primitive: Primitive, node: Call, parts: readonly Operand[], site: Site): Code {
  const { machine, tail, nesting } = site;
  const { after } = generalCall(node, parts, site);
  const shortcut = shortcutOf(primitive);
  const [first, second, third] = parts.map(({ code }) => code) as [Code, Code, Code];
  const lastConstant = parts[2]!.constant;
  return (frame) => {
    const left = first(frame);
    if (left === NO_VALUE_YET) return machine.save(after, frame, machine.frameFor(primitive, 3), 0);
    const middle = second(frame);
    if (middle === NO_VALUE_YET)
      return machine.save(after, frame, [primitive, undefined, left, undefined, undefined], 1);
    const right = lastConstant ?? third(frame);
    if (right === NO_VALUE_YET)
      return machine.save(after, NO_FRAME, [primitive, undefined, left, middle, undefined], 2);
    machine.fuel--;
    machine.place = node.place;
    const quick = onThree(shortcut, left, middle, right);
    if (quick !== undefined) machine.charge(STEPS_FOR_THREE);
    return quick ?? primitive.call3(left, middle, right, machine) ?? (tail ? NO_VALUE_YET : machine.settle(nesting));
  };
}

/** A known primitive takes its arguments as they are, with no frame around them. */
function manyCall(primitive: Primitive, node: Call, parts: readonly Operand[], site: Site): Code {
  const { machine, tail, nesting } = site;
  const { after } = generalCall(node, parts, site);
  const blank = parts.map((): Value => false);
  return (frame) => {
    const args = blank.slice();
    for (let index = 0; index < args.length; index++) {
      const part = parts[index]!;
      const value = part.slot ? slotValue(frame, part.slot) : (part.constant ?? part.code(frame));
      if (value === NO_VALUE_YET)
        return machine.save(
          after,
          index === args.length - 1 ? NO_FRAME : frame,
          [primitive, undefined, ...args],
          index,
        );
      args[index] = value;
    }

    machine.fuel--;
    machine.place = node.place;

    const result = primitive.call(args, machine);
    return result ?? (tail ? NO_VALUE_YET : machine.settle(nesting));
  };
}

/** A call of whatever the operator gives. With one operand, that is often a structure's selector, which needs no frame. */
function unknownCall(node: Call, { code: callee }: Operand, parts: readonly Operand[], site: Site): Code {
  const { machine, tail, nesting } = site;
  const { operator, place } = node;
  const [general, count, { trail }] = [generalCall(node, parts, site), parts.length, machine];
  const variable = operator.type === "reference" && operator.target instanceof Variable ? operator.target : undefined;
  const afterCallee = (procedure: Value, frame: Frame): Result =>
    general.continueFrom(frame, machine.frameFor(procedure, count), 0);
  if (count === 2 && operator.type !== "constant") {
    const [{ slot: leftSlot, code: leftCode }, { slot: rightSlot, code: rightCode }] = parts as [Operand, Operand];
    return (frame) => {
      const procedure = (variable && trail.read(variable)) ?? callee(frame);
      if (procedure === NO_VALUE_YET) return machine.save(afterCallee, frame, undefined, 0);
      if (
        !(procedure instanceof Closure) ||
        procedure.lambda.exactly !== 2 ||
        procedure.lambda.frameSize !== FIRST_SLOT + 2
      )
        return afterCallee(procedure, frame);
      const left = leftSlot ? slotValue(frame, leftSlot) : leftCode(frame);
      if (left === NO_VALUE_YET) return machine.save(general.after, frame, machine.frameFor(procedure, 2), 0);
      single(left, place);
      const right = rightSlot ? slotValue(frame, rightSlot) : rightCode(frame);
      if (right === NO_VALUE_YET)
        return machine.save(general.after, NO_FRAME, [procedure, undefined, left, undefined], 1);
      machine.place = place;
      return machine.enter(
        procedure.lambda.body,
        [procedure.frame, undefined, left, single(right, place)],
        nesting,
        tail,
      );
    };
  }
  if (count !== 1 || operator.type === "constant")
    return (frame) => {
      const procedure = (variable && trail.read(variable)) ?? callee(frame);
      return procedure === NO_VALUE_YET
        ? machine.save(afterCallee, frame, undefined, 0)
        : afterCallee(procedure, frame);
    };
  const { slot, code } = parts[0]!;
  return (frame) => {
    const procedure = (variable && trail.read(variable)) ?? callee(frame);
    if (procedure === NO_VALUE_YET) return machine.save(afterCallee, frame, undefined, 0);
    const only = slot ? slotValue(frame, slot) : code(frame);
    if (only === NO_VALUE_YET) return machine.save(general.after, NO_FRAME, machine.frameFor(procedure, 1), 0);
    machine.place = place;
    if (procedure instanceof Closure && procedure.lambda.exactly === 1 && procedure.lambda.frameSize === FIRST_SLOT + 1)
      return machine.enter(procedure.lambda.body, [procedure.frame, undefined, single(only, place)], nesting, tail);
    if (!(procedure instanceof Primitive)) return general.after(only, frame, machine.frameFor(procedure, 1), 0);
    machine.fuel--;
    return procedure.call1(single(only, place), machine) ?? (tail ? NO_VALUE_YET : machine.settle(nesting));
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
