import { Closure, Multiple, type Value, VOID } from "./data/values.js";
import { SchemeError } from "./errors.js";
import {
  type Assignment,
  type Branch,
  type Call,
  type LambdaNode,
  Local,
  type Node,
  type Reference,
} from "./expander/node.js";
import {
  type Code,
  FIRST_SLOT,
  type Frame,
  type Lambda,
  type Machine,
  NO_FRAME,
  type Resume,
} from "./runtime/machine.js";
import { resultArityError } from "./runtime/messages.js";
import { Primitive } from "./runtime/primitive.js";
import { Variable } from "./runtime/trail.js";

/** Where one procedure's variables live in its frame. A local that `set!` changes is kept in a `Variable` there. */
class Layout {
  readonly slots = new Map<Local, number>();

  constructor(readonly parent: Layout | undefined) {}

  add(locals: readonly Local[]): void {
    for (const local of locals) this.slots.set(local, FIRST_SLOT + this.slots.size);
  }

  /** The slot of this frame that always holds the node's value, or 0 if there is none. */
  plainSlot(node: Node | undefined): number {
    const local = node?.type === "reference" && node.target;
    return local instanceof Local && !local.mutated && local.role !== "definition" ? (this.slots.get(local) ?? 0) : 0;
  }

  /** Code that fetches the local's slot. */
  reader(local: Local): (frame: Frame) => Frame[number] {
    let hops = 0;
    // oxlint-disable-next-line typescript/no-this-alias -- Walks outwards from this layout.
    let owner: Layout = this;
    for (; !owner.slots.has(local); owner = owner.parent!) hops++;
    const slot = owner.slots.get(local)!;
    if (hops === 0) return (frame) => frame[slot];
    if (hops === 1) return (frame) => (frame[0] as Frame)[slot];
    return (frame) => {
      let outer = frame;
      for (let hop = 0; hop < hops; hop++) outer = outer[0] as Frame;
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

  constructor(private readonly machine: Machine) {}

  lambda(node: LambdaNode, outer: Layout | undefined): Lambda {
    const { name, place, parameters, required, hasRest } = node;
    const layout = new Layout(outer);
    layout.add(parameters);
    const outerNesting = this.nesting;
    this.nesting = 0;
    const inner = this.code(node.body, layout, true);
    this.nesting = outerNesting;
    const { trail } = this.machine;
    const mutated = parameters.filter((parameter) => parameter.mutated);
    const boxing: Code = (frame) => {
      for (const parameter of mutated) {
        const slot = layout.slots.get(parameter)!;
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
      frameSize: FIRST_SLOT + layout.slots.size,
      body: mutated.length > 0 ? boxing : inner,
    };
  }

  /** Only code in `tail` position may return with a call pending. */
  private code(node: Node, layout: Layout, tail: boolean): Code {
    this.nesting++;
    const code = this.dispatch(node, layout, tail);
    this.nesting--;
    return code;
  }

  private dispatch(node: Node, layout: Layout, tail: boolean): Code {
    switch (node.type) {
      case "constant": {
        const { value } = node;
        return () => value;
      }
      case "reference":
        return this.reference(node, layout);
      case "assignment":
        return this.assignment(node, layout);
      case "branch":
        return this.branch(node, layout, tail);
      case "sequence":
        return this.sequence(node.nodes, layout, tail);
      case "scope":
        layout.add(node.locals);
        return this.dispatch(node.body, layout, tail);
      case "lambda": {
        const lambda = this.lambda(node, layout);
        return (frame) => new Closure(lambda, frame);
      }
      case "call":
        return this.primitiveCall(node, layout, tail) ?? this.call(node, layout, tail);
      case "supplied": {
        const read = layout.reader(node.parameter);
        return (frame) => read(frame) !== undefined;
      }
      case "failure":
        return () => {
          throw node.error();
        };
    }
  }

  private reference({ target, missing }: Reference, layout: Layout): Code {
    const { trail } = this.machine;
    const refuse = (): never => {
      throw missing!();
    };
    if (target instanceof Variable) {
      const firstValue = (): Value => (target.initial ? (target.value = target.initial()) : refuse());
      return () => trail.read(target) ?? firstValue();
    }
    const read = layout.reader(target);
    if (target.mutated) return (frame) => (read(frame) as Variable | undefined)?.value ?? refuse();
    return target.role === "definition" ? (frame) => (read(frame) as Value | undefined) ?? refuse() : (read as Code);
  }

  private assignment({ target, value, initializes }: Assignment, layout: Layout): Code {
    const { machine } = this;
    const { trail } = machine;
    const compute = this.code(value, layout, false);
    let store: (result: Value, frame: Frame) => unknown;
    if (target instanceof Variable) {
      store = (result) => trail.set(target, result);
    } else if (initializes) {
      const slot = layout.slots.get(target)!;
      store = (result, frame) =>
        (frame[slot] = target.mutated ? new Variable(target.name, result, trail.epoch) : result);
    } else {
      const read = layout.reader(target);
      store = (result, frame) => trail.set(read(frame) as Variable, result);
    }
    const takesOne = !(target instanceof Local) || target.role === "definition";
    const resume = (result: Value, frame: Frame): Value => {
      if (takesOne && result instanceof Multiple) throw resultArityError(1, result.items.length);
      store(result, frame);
      return VOID;
    };
    return (frame) => {
      const result = compute(frame);
      return result === undefined ? machine.save(resume, frame, undefined, 0) : resume(result, frame);
    };
  }

  private branch(node: Branch, layout: Layout, tail: boolean): Code {
    const { machine } = this;
    const { strict, negated = false } = node;
    const tests = node.clauses.map(({ test }) => this.code(test, layout, false));
    const bodies = node.clauses.map(({ body }) => body && this.code(body, layout, tail));
    const otherwise = this.code(node.otherwise, layout, tail);
    const resume: Resume<undefined> = (latest, frame, _state, latestIndex) => {
      let answer = latest;
      for (let index = latestIndex; ; ) {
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
        if (next === undefined) return machine.save(resume, frame, undefined, index);
        answer = next;
      }
    };
    return (frame) => resume(negated, frame, undefined, -1);
  }

  private sequence(nodes: readonly Node[], layout: Layout, tail: boolean): Code {
    const { machine } = this;
    const effects = nodes.slice(0, -1).map((node) => this.code(node, layout, false));
    const last = this.code(nodes.at(-1)!, layout, tail);
    const resume: Resume<undefined> = (_ignored, frame, _state, done) => {
      for (let index = done + 1; index < effects.length; index++) {
        if (effects[index]!(frame) === undefined) return machine.save(resume, frame, undefined, index);
      }
      return last(frame);
    };
    return (frame) => resume(false, frame, undefined, -1);
  }

  /** The commonest calls, of a known primitive on one or two operands, need no frame. */
  private primitiveCall(
    { operator, operands, keywords, place }: Call,
    layout: Layout,
    tail: boolean,
  ): Code | undefined {
    const primitive = operator.type === "constant" && operator.value;
    if (!(primitive instanceof Primitive) || keywords || operands.length < 1 || operands.length > 2) return undefined;
    const { machine, nesting } = this;
    const [first, second] = operands.map((operand) => this.code(operand, layout, false));
    // Fetching the simplest operands in place saves a call each.
    const [leftSlot, rightSlot] = [layout.plainSlot(operands[0]), layout.plainSlot(operands[1])];
    const rightConstant = operands[1]?.type === "constant" ? operands[1].value : undefined;
    const finish: Resume<Value | undefined> = (last, _frame, earlier) => {
      machine.place = place;
      machine.fuel--;
      const result = earlier === undefined ? primitive.call1(last, machine) : primitive.call2(earlier, last, machine);
      return result !== undefined || tail ? result : machine.settle(nesting);
    };
    const afterFirst: Resume<undefined> = (left, frame) => {
      if (!second) return finish(left, frame, undefined, 0);
      const right = rightConstant ?? (rightSlot ? (frame[rightSlot] as Value) : second(frame));
      // The frame is not saved: deep recursion such as (+ 1 (f ...)) has no more use for it.
      return right === undefined ? machine.save(finish, NO_FRAME, left, 0) : finish(right, frame, left, 0);
    };
    return (frame) => {
      const left = leftSlot ? (frame[leftSlot] as Value) : first!(frame);
      return left === undefined ? machine.save(afterFirst, frame, undefined, 0) : afterFirst(left, frame, undefined, 0);
    };
  }

  private call({ operator, operands, keywords, place }: Call, layout: Layout, tail: boolean): Code {
    const { machine, nesting } = this;
    const callee = this.code(operator, layout, false);
    const parts = operands.map((operand) => this.code(operand, layout, false));
    const count = parts.length;
    const continueFrom = (frame: Frame, args: Frame, start: number): Value | undefined => {
      for (let index = start; index < count; index++) {
        const value = parts[index]!(frame);
        if (value === undefined) return machine.save(afterOperand, index === count - 1 ? NO_FRAME : frame, args, index);
        args[FIRST_SLOT + index] = value;
      }
      machine.place = place;
      const result = keywords
        ? (args[0] as Primitive).call(args.slice(FIRST_SLOT) as Value[], machine, keywords)
        : machine.invoke(args, count);
      return result !== undefined || tail ? result : machine.settle(nesting);
    };
    const afterOperand: Resume<Frame> = (value, frame, args, index) => {
      args[FIRST_SLOT + index] = value;
      return continueFrom(frame, args, index + 1);
    };
    const afterCallee = (procedure: Value, frame: Frame): Value | undefined =>
      continueFrom(frame, machine.frameFor(procedure, count), 0);
    return (frame) => {
      const procedure = callee(frame);
      return procedure === undefined ? machine.save(afterCallee, frame, undefined, 0) : afterCallee(procedure, frame);
    };
  }
}

/** A top-level procedure, ready to run on `machine`. */
export function compile(node: LambdaNode, machine: Machine): Closure {
  return new Closure(new Compiler(machine).lambda(node, undefined), NO_FRAME);
}
