import {
  type Assignment,
  type Branch,
  type Call,
  type LambdaNode,
  Local,
  type Node,
  type Reference,
} from "../expander/node.js";
import type { Evaluator, Resume } from "../runtime/machine.js";
import { resultArityError } from "../runtime/messages.js";
import { Primitive } from "../runtime/primitive.js";
import type { Code } from "../runtime/protocol.js";
import { CALLEE, ENCLOSING, FIRST_SLOT, NO_FRAME, NO_VALUE_YET } from "../runtime/protocol.js";
import { SchemeError } from "../values/errors.js";
import type { Frame, Lambda } from "../values/values.js";
import { Closure, Multiple, type Value, Variable, VOID } from "../values/values.js";

function single(value: Value): Value {
  if (value instanceof Multiple) throw resultArityError(1, value.items.length);
  return value;
}

/** Where one procedure's variables live in its frame. A local that `set!` changes is kept in a `Variable` there. */
class FrameSlots {
  readonly byLocal = new Map<Local, number>();

  constructor(readonly parent: FrameSlots | undefined) {}

  add(locals: readonly Local[]): void {
    for (const local of locals) this.byLocal.set(local, FIRST_SLOT + this.byLocal.size);
  }

  /** The slot of this frame that always holds the node's value, or 0 if there is none. */
  plainSlot(node: Node | undefined): number {
    const local = node?.type === "reference" && node.target;
    return local instanceof Local && !local.mutated && local.role !== "definition" ? (this.byLocal.get(local) ?? 0) : 0;
  }

  /** Code that fetches the local's slot. */
  reader(local: Local): (frame: Frame) => Frame[number] {
    let hops = 0;
    // oxlint-disable-next-line typescript/no-this-alias -- Walks outwards from this slots.
    let owner: FrameSlots = this;
    for (; !owner.byLocal.has(local); owner = owner.parent!) hops++;
    const slot = owner.byLocal.get(local)!;
    if (hops === 0) return (frame) => frame[slot];
    if (hops === 1) return (frame) => (frame[ENCLOSING] as Frame)[slot];
    return (frame) => {
      let outer = frame;
      for (let hop = 0; hop < hops; hop++) outer = outer[ENCLOSING] as Frame;
      return outer[slot];
    };
  }
}

/**
 * Turns the core into JavaScript closures. Each piece that waits for a value is written once, as a `resume`
 * function: it is called directly when the value arrives at once, and by the machine after an unwinding.
 */
class Compiler {
  private nesting = 0;

  constructor(private readonly machine: Evaluator) {}

  lambda(node: LambdaNode, outer: FrameSlots | undefined): Lambda {
    const { name, place, parameters, required, hasRest } = node;
    const slots = new FrameSlots(outer);
    slots.add(parameters);
    const outerNesting = this.nesting;
    this.nesting = 0;
    const inner = this.code(node.body, slots, true);
    this.nesting = outerNesting;
    const { trail } = this.machine;
    const mutated = parameters.filter((parameter) => parameter.mutated);
    const boxing: Code = (frame) => {
      for (const parameter of mutated) {
        const slot = slots.byLocal.get(parameter)!;
        frame[slot] = new Variable(parameter.name, frame[slot] as Value, trail.epoch);
      }
      return inner(frame);
    };
    return {
      name,
      place,
      minimum: required,
      maximum: hasRest ? Number.POSITIVE_INFINITY : parameters.length,
      named: parameters.length - Number(hasRest),
      frameSize: FIRST_SLOT + slots.byLocal.size,
      body: mutated.length > 0 ? boxing : inner,
    };
  }

  /** Only code in `tail` position may return with a call pending. */
  private code(node: Node, slots: FrameSlots, tail: boolean): Code {
    this.nesting++;
    const code = this.dispatch(node, slots, tail);
    this.nesting--;
    return code;
  }

  private dispatch(node: Node, slots: FrameSlots, tail: boolean): Code {
    switch (node.type) {
      case "constant": {
        const { value } = node;
        return () => value;
      }
      case "reference":
        return this.reference(node, slots);
      case "assignment":
        return this.assignment(node, slots);
      case "branch":
        return this.branch(node, slots, tail);
      case "sequence":
        return this.sequence(node.nodes, slots, tail);
      case "scope":
        slots.add(node.locals);
        return this.dispatch(node.body, slots, tail);
      case "lambda": {
        const lambda = this.lambda(node, slots);
        return (frame) => new Closure(lambda, frame);
      }
      case "call":
        return this.primitiveCall(node, slots, tail) ?? this.call(node, slots, tail);
      case "supplied": {
        const read = slots.reader(node.parameter);
        return (frame) => read(frame) !== undefined;
      }
      case "failure":
        return () => {
          throw node.error();
        };
    }
  }

  private reference({ target, missing }: Reference, slots: FrameSlots): Code {
    const { trail } = this.machine;
    const refuse = (): never => {
      throw missing!();
    };
    if (target instanceof Variable) {
      const firstValue = (): Value => (target.initial ? (target.value = target.initial()) : refuse());
      return () => trail.read(target) ?? firstValue();
    }
    const read = slots.reader(target);
    if (target.mutated) return (frame) => (read(frame) as Variable | undefined)?.value ?? refuse();
    return target.role === "definition" ? (frame) => (read(frame) as Value | undefined) ?? refuse() : (read as Code);
  }

  private assignment({ target, value, initializes }: Assignment, slots: FrameSlots): Code {
    const { machine } = this;
    const { trail } = machine;
    const compute = this.code(value, slots, false);
    let store: (result: Value, frame: Frame) => unknown;
    if (target instanceof Variable) {
      store = (result) => trail.set(target, result);
    } else if (initializes) {
      const slot = slots.byLocal.get(target)!;
      store = (result, frame) =>
        (frame[slot] = target.mutated ? new Variable(target.name, result, trail.epoch) : result);
    } else {
      const read = slots.reader(target);
      store = (result, frame) => trail.set(read(frame) as Variable, result);
    }
    const takesOne = !(target instanceof Local) || target.role !== "results";
    const resume = (result: Value, frame: Frame): Value => {
      if (takesOne && result instanceof Multiple) throw resultArityError(1, result.items.length);
      store(result, frame);
      return VOID;
    };
    return (frame) => {
      const result = compute(frame);
      return result === NO_VALUE_YET ? machine.save(resume, frame, undefined, 0) : resume(result, frame);
    };
  }

  private branch(node: Branch, slots: FrameSlots, tail: boolean): Code {
    const { machine } = this;
    const { strict, negated = false } = node;
    const tests = node.clauses.map(({ test }) => this.code(test, slots, false));
    const bodies = node.clauses.map(({ body }) => body && this.code(body, slots, tail));
    const otherwise = this.code(node.otherwise, slots, tail);
    const resume: Resume<undefined> = (latest, frame, _state, latestIndex) => {
      let answer = latest;
      for (let index = latestIndex; ; ) {
        if (answer instanceof Multiple && bodies[index]) throw resultArityError(1, answer.items.length);
        if (strict && typeof answer !== "boolean") {
          const message = `${strict.who}: question result is not true or false: ${machine.describe(answer)}`;
          throw new SchemeError("exn:fail:contract", message, { place: strict.place });
        }
        if ((answer === false) === negated) {
          const body = bodies[index];
          return body ? body(frame) : answer;
        }
        if (++index === tests.length) return otherwise(frame);
        const next = tests[index]!(frame);
        if (next === NO_VALUE_YET) return machine.save(resume, frame, undefined, index);
        answer = next;
      }
    };
    return (frame) => resume(negated, frame, undefined, -1);
  }

  private sequence(nodes: readonly Node[], slots: FrameSlots, tail: boolean): Code {
    const { machine } = this;
    const effects = nodes.slice(0, -1).map((node) => this.code(node, slots, false));
    const last = this.code(nodes.at(-1)!, slots, tail);
    const resume: Resume<undefined> = (_ignored, frame, _state, done) => {
      for (let index = done + 1; index < effects.length; index++) {
        if (effects[index]!(frame) === NO_VALUE_YET) return machine.save(resume, frame, undefined, index);
      }
      return last(frame);
    };
    return (frame) => resume(false, frame, undefined, -1);
  }

  /** The commonest calls, of a known primitive on one or two operands, need no frame. */
  private primitiveCall(
    { operator, operands, keywords, place }: Call,
    slots: FrameSlots,
    tail: boolean,
  ): Code | undefined {
    const primitive = operator.type === "constant" && operator.value;
    if (!(primitive instanceof Primitive) || keywords || operands.length < 1 || operands.length > 2) return undefined;
    const { machine, nesting } = this;
    const [first, second] = operands.map((operand) => this.code(operand, slots, false));
    // Fetching the simplest operands in place saves a call each.
    const [leftSlot, rightSlot] = [slots.plainSlot(operands[0]), slots.plainSlot(operands[1])];
    const rightConstant = operands[1]?.type === "constant" ? operands[1].value : undefined;
    const finish: Resume<Value | undefined> = (last, _frame, earlier) => {
      machine.place = place;
      machine.fuel--;
      const result = earlier === undefined ? primitive.call1(last, machine) : primitive.call2(earlier, last, machine);
      return result !== NO_VALUE_YET || tail ? result : machine.settle(nesting);
    };
    const afterFirst: Resume<undefined> = (left, frame) => {
      if (!second) return finish(left, frame, undefined, 0);
      const right = rightConstant ?? (rightSlot ? (frame[rightSlot] as Value) : second(frame));
      // The frame is not saved: deep recursion such as (+ 1 (f ...)) has no more use for it.
      return right === NO_VALUE_YET ? machine.save(finish, NO_FRAME, left, 0) : finish(right, frame, left, 0);
    };
    return (frame) => {
      const left = leftSlot ? (frame[leftSlot] as Value) : first!(frame);
      return left === NO_VALUE_YET
        ? machine.save(afterFirst, frame, undefined, 0)
        : afterFirst(left, frame, undefined, 0);
    };
  }

  private call({ operator, operands, keywords, place }: Call, slots: FrameSlots, tail: boolean): Code {
    const { machine, nesting } = this;
    const callee = this.code(operator, slots, false);
    const parts = operands.map((operand) => this.code(operand, slots, false));
    const count = parts.length;
    // A primitive says for itself whether it takes several values.
    const takesResults = operator.type === "constant";
    const continueFrom = (frame: Frame, args: Frame, start: number): Value | undefined => {
      for (let index = start; index < count; index++) {
        const value = parts[index]!(frame);
        if (value === NO_VALUE_YET)
          return machine.save(afterOperand, index === count - 1 ? NO_FRAME : frame, args, index);
        args[FIRST_SLOT + index] = takesResults ? value : single(value);
      }
      machine.place = place;
      const result = keywords
        ? (args[CALLEE] as Primitive).call(args.slice(FIRST_SLOT) as Value[], machine, keywords)
        : machine.invoke(args, count);
      return result !== NO_VALUE_YET || tail ? result : machine.settle(nesting);
    };
    const afterOperand: Resume<Frame> = (value, frame, args, index) => {
      args[FIRST_SLOT + index] = takesResults ? value : single(value);
      return continueFrom(frame, args, index + 1);
    };
    const afterCallee = (procedure: Value, frame: Frame): Value | undefined =>
      continueFrom(frame, machine.frameFor(procedure, count), 0);
    return (frame) => {
      const procedure = callee(frame);
      return procedure === NO_VALUE_YET
        ? machine.save(afterCallee, frame, undefined, 0)
        : afterCallee(procedure, frame);
    };
  }
}

/** A top-level procedure, ready to run on `machine`. */
export function compile(node: LambdaNode, machine: Evaluator): Closure {
  return new Closure(new Compiler(machine).lambda(node, undefined), NO_FRAME);
}
