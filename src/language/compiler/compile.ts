import { type Assignment, type Branch, type LambdaNode, Local, type Node, type Reference } from "../expander/node.js";
import type { Evaluator, Resume } from "../runtime/machine.js";
import { single } from "../runtime/messages.js";
import type { Code } from "../runtime/protocol.js";
import { FIRST_SLOT, NO_FRAME, NO_VALUE_YET } from "../runtime/protocol.js";
import { SchemeError } from "../values/errors.js";
import type { Frame, Lambda } from "../values/values.js";
import { Closure, type Value, Variable, VOID } from "../values/values.js";
import type { Operand } from "./calls.js";
import { compileCall } from "./calls.js";
import { FrameSlots, slotValue } from "./frame-slots.js";

/** Each takes room on the JavaScript stack that the machine does not count. */
const CHAINED_TESTS = 3;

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
      exactly: !hasRest && required === parameters.length ? required : -1,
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

  private operand(node: Node, slots: FrameSlots): Operand {
    return {
      slot: slots.plainSlot(node),
      constant: node.type === "constant" ? node.value : undefined,
      code: this.code(node, slots, false),
    };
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
        return compileCall(
          node,
          [node.operator, ...node.operands].map((part) => this.operand(part, slots)),
          { machine: this.machine, tail, nesting: this.nesting },
        );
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
    const slot = slots.nearSlot(target);
    if (slot !== 0 && !target.mutated) return (frame) => slotValue(frame, slot) ?? refuse();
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
      store = (result, frame) => (frame[slot] = new Variable(target.name, result, trail.epoch));
    } else {
      const read = slots.reader(target);
      store = (result, frame) => trail.set(read(frame) as Variable, result);
    }
    const plainSlot = initializes && target instanceof Local && !target.mutated ? slots.byLocal.get(target)! : 0;
    const takesOne = !(target instanceof Local) || target.role !== "results";
    const resume = (result: Value, frame: Frame): Value => {
      if (takesOne) single(result);
      if (plainSlot) frame[plainSlot] = result;
      else store(result, frame);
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
        if (answer !== true && answer !== false) {
          if (bodies[index]) single(answer);
          if (strict) {
            const message = `${strict.who}: question result is not true or false: ${machine.describe(answer)}`;
            throw new SchemeError("exn:fail:contract", message, { place: strict.place });
          }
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
    // A test is nearly always decided at once, by a boolean. The first few are chained so, and `resume` does the rest.
    // No code means that the answer is the value, as it is in `and` and `or`.
    const endsInAnswer = node.otherwise.type === "constant" && node.otherwise.value === negated;
    const from = (index: number): Code | undefined => {
      if (index === tests.length) return endsInAnswer ? undefined : otherwise;
      if (index === CHAINED_TESTS) return (frame) => resume(negated, frame, undefined, index - 1);
      const [test, taken, onward] = [tests[index]!, bodies[index], from(index + 1)];
      const [whenTrue, whenFalse] = negated ? [onward, taken] : [taken, onward];
      return (frame) => {
        const answer = test(frame);
        if (answer === true) return whenTrue === undefined || whenTrue(frame);
        if (answer === false) return whenFalse !== undefined && whenFalse(frame);
        return answer === NO_VALUE_YET
          ? machine.save(resume, frame, undefined, index)
          : resume(answer, frame, undefined, index);
      };
    };
    return from(0) ?? otherwise;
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
    if (effects.length > 1) return (frame) => resume(false, frame, undefined, -1);
    const effect = effects[0]!;
    return (frame) => (effect(frame) === NO_VALUE_YET ? machine.save(resume, frame, undefined, 0) : last(frame));
  }
}

/** A top-level procedure, ready to run on `machine`. */
export function compile(node: LambdaNode, machine: Evaluator): Closure {
  return new Closure(new Compiler(machine).lambda(node, undefined), NO_FRAME);
}
