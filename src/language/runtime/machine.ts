import { type Dialect, isTeaching } from "../values/dialect.js";
import { isCatchable, SchemeError } from "../values/errors.js";
import { tooManySteps, tooMuchMemory } from "../values/limits.js";
import { PAIR_BYTES } from "../values/meter.js";
import type { Place } from "../values/place.js";
import { printStyle, showBriefly } from "../values/printer.js";
import type { Frame, Lambda } from "../values/values.js";
import { Closure, listOf, type Value, Variable } from "../values/values.js";
import { frameOf } from "./frames.js";
import { arityError, notAProcedure } from "./messages.js";
import type { Outside } from "./outside.js";
import { Primitive } from "./primitive.js";
import type { Code, Machine, Request, Result, Task } from "./protocol.js";
import { CALLEE, ENCLOSING, FIRST_SLOT, NO_FRAME, NO_VALUE_YET } from "./protocol.js";
import { Trail } from "./trail.js";

export type Resume<State> = (value: Value, frame: Frame, state: State, index: number) => Result;

/** What remains to be done with a value, moved from the JavaScript stack to the heap. */
export interface Continuation {
  readonly resume: Resume<never>;
  readonly frame: Frame;
  readonly state: unknown;
  readonly index: number;
}

export class Waiting {
  constructor(
    readonly task: Task,
    readonly request: Request,
    readonly holds: readonly unknown[],
    readonly place: Place | undefined,
  ) {}
}

/** When the machine unwinds. No result depends on it. */
export interface Pacing {
  /** Steps between pauses. */
  readonly slice: number;
  /** Expressions nested on the JavaScript stack before it is moved to the heap. */
  readonly depth: number;
}

export const USUAL_PACING: Pacing = { slice: 200_000, depth: 1200 };
const TASK_WEIGHT = 4;
const NO_BODY: Code = () => false;

/**
 * Runs compiled code on the JavaScript stack, which is fast. When that gets deep or a slice of steps is used up,
 * the machine unwinds: each waiting expression saves a continuation, and evaluation goes on from those.
 * So recursion is bounded only by memory, and evaluation can pause.
 */
export class Evaluator implements Machine {
  readonly trail = new Trail();
  /** A variable, so that rolling back a `(load ...)` brings back the dialect too. */
  readonly dialectInUse: Variable;

  place: Place | undefined = undefined;
  /** Steps left in this slice. */
  fuel = 0;
  stack: Continuation[] = [];
  /** Whether any program has told equal objects apart. */
  testsIdentity = false;
  /** The pending call: `body` is to run on `frame`. */
  frame = NO_FRAME;
  body = NO_BODY;
  private unwinding = false;
  private unwound: Continuation[] = [];
  private depth = 0;
  private readonly maxDepth: number;
  private tailCalls = 0;
  private spent = 0;
  private budget = 0;
  private ceiling = 0;
  private reserved = 0;
  readonly serial = new Variable("serial", 0);
  private lastIdentity = 0;
  /** Made on first use, since each WeakMap slows the collector down and sessions are many. */
  private identities: WeakMap<object, number> | undefined = undefined;

  constructor(
    readonly outside: Outside,
    dialect: Dialect,
    /** The bytes that the session may hold. */
    readonly memory: number,
    private readonly pacing: Pacing,
  ) {
    this.dialectInUse = new Variable("dialect", dialect);
    this.maxDepth = pacing.depth;
  }

  get dialect(): Dialect {
    return this.dialectInUse.value as Dialect;
  }

  get teaching(): boolean {
    return isTeaching(this.dialect);
  }

  /** Steps taken since the machine was made, or since `forgetPast`. */
  get steps(): number {
    return this.spent - this.fuel;
  }

  describe(value: Value): string {
    return showBriefly(value, printStyle(this.dialect), this);
  }

  readonly identify = this.identityOf.bind(this);

  private identityOf(object: object): number {
    this.identities ??= new WeakMap();
    if (!this.identities.has(object)) this.identities.set(object, ++this.lastIdentity);
    return this.identities.get(object)!;
  }

  nextSerial(): number {
    this.trail.set(this.serial, (this.trail.read(this.serial) as number) + 1);
    return this.serial.value as number;
  }

  charge(steps: number): void {
    if (steps <= this.fuel) {
      // Without the truncation, one charge that V8 holds as a double would make `fuel` one for good.
      this.fuel = (this.fuel - steps) | 0;
      return;
    }
    // Kept out of `fuel`, which must stay a small integer to be fast.
    this.spent = Math.min(this.steps + steps, this.ceiling + 1);
    this.fuel = 0;
    if (this.spent > this.ceiling) throw tooManySteps(this.budget);
  }

  reserve(bytes: number): void {
    this.reserved += bytes;
    if (2 * bytes > this.memory || this.reserved > this.memory) throw tooMuchMemory(this.memory);
    this.charge(((bytes + PAIR_BYTES - 1) / PAIR_BYTES) | 0);
  }

  noteIdentityTest(): void {
    this.testsIdentity = true;
  }

  renewBudget(): void {
    this.ceiling = this.steps + this.budget;
  }

  /** After a rollback to the very start, forgets what the trail does not undo. */
  forgetPast(): void {
    this.spent = this.fuel = 0;
    this.testsIdentity = this.trail.hasChangedText = false;
  }

  pauseSoon(): void {
    this.spent = this.steps;
    this.fuel = 0;
  }

  /** Sets up a call, to be allowed `budget` steps. `runSlice` makes it. */
  begin(procedure: Value, budget: number): void {
    this.abandon();
    this.budget = budget;
    this.ceiling = this.steps + budget;
    this.tailCall(procedure, []);
  }

  /** Drops the evaluation in progress. */
  abandon(): void {
    if (this.stack.length > 0) this.stack = [];
    if (this.unwound.length > 0) this.unwound = [];
    this.frame = NO_FRAME;
  }

  /** Runs one slice of steps. Gives no value yet if there is more to do. */
  runSlice(): Result {
    const taken = this.steps;
    if (taken >= this.ceiling) throw tooManySteps(this.budget);
    this.fuel = Math.min(this.pacing.slice, this.ceiling - taken) | 0;
    this.spent = taken + this.fuel;
    this.reserved = 0;
    let recover: (() => Result) | undefined;
    for (;;) {
      try {
        this.unwinding = false;
        this.depth = 0;
        let value = recover?.() ?? this.settle(1);
        while (value !== NO_VALUE_YET) {
          const next = this.stack.pop();
          if (!next) return value;
          value = next.resume(value, next.frame, next.state as never, next.index) ?? this.settle(1);
        }
        while (this.unwound.length > 0) this.stack.push(this.unwound.pop()!);
        if (this.fuel <= 0) return NO_VALUE_YET;
        recover = undefined;
      } catch (error) {
        const { task, holds } = this.handlerFor(error);
        recover = () => this.advance(task, holds, this.place, task.throw(error));
      }
    }
  }

  /**
   * Makes the pending call, and the tail calls that it leaves, until there is a value.
   * `weight` is how deeply the caller is nested in its own procedure.
   */
  settle(weight: number): Result {
    if (this.unwinding) return NO_VALUE_YET;
    this.depth += weight;
    let result: Result;
    do {
      if (this.fuel <= 0 || this.depth > this.maxDepth) {
        this.unwinding = true;
        return NO_VALUE_YET;
      }
      this.fuel -= 2;
      result = this.body(this.frame);
    } while (result === NO_VALUE_YET && !this.unwinding);
    this.depth -= weight;
    return result;
  }

  /**
   * Runs a procedure's body at once, which is faster than leaving it pending. Some tail calls are still left pending, so
   * that a loop does not pile up on the JavaScript stack.
   */
  enter(body: Code, frame: Frame, weight: number, isTail: boolean): Result {
    const { depth } = this;
    let result: Result;
    if (
      this.fuel > 0 &&
      depth + weight <= this.maxDepth &&
      !(isTail && (this.tailCalls = (this.tailCalls + 1) & 7) === 0)
    ) {
      this.depth = depth + weight;
      this.fuel -= 2;
      result = body(frame);
      this.depth = depth;
    } else {
      this.body = body;
      this.frame = frame;
    }
    return result !== NO_VALUE_YET || isTail ? result : this.settle(weight);
  }

  /** While unwinding, records that `resume` wants the value that was being computed. */
  save<State>(resume: Resume<State>, frame: Frame, state: State, index: number): undefined {
    this.unwound.push({ resume, frame, state, index });
    return NO_VALUE_YET;
  }

  /** A frame with room for `count` arguments and the procedure's locals. */
  frameFor(procedure: Value, count: number, first?: Value, second?: Value, third?: Value): Frame {
    const needed = procedure instanceof Closure ? procedure.lambda.frameSize : 0;
    const frame = frameOf(Math.max(needed, FIRST_SLOT + count), NO_FRAME, first, second, third);
    frame[CALLEE] = procedure;
    return frame;
  }

  /** Calls a primitive on one, two or three arguments. */
  invokePrimitive(primitive: Primitive, first: Value, second?: Value, third?: Value): Result {
    if (second === undefined) return primitive.call1(first, this);
    return third === undefined ? primitive.call2(first, second, this) : primitive.call3(first, second, third, this);
  }

  call(procedure: Value, first: Value, second?: Value): Result {
    const { depth, place } = this;
    const count = second === undefined ? 1 : 2;
    let result: Result;
    this.fuel -= 2;
    if (procedure instanceof Closure && procedure.lambda.exactly === count) {
      const { body, frameSize } = procedure.lambda;
      result = this.enter(body, frameOf(frameSize, procedure.frame, first, second), TASK_WEIGHT, false);
    } else if (procedure instanceof Primitive && this.fuel > 0 && depth < this.maxDepth) {
      // A primitive need not wait for `settle`, as long as there is fuel and room on the stack.
      this.depth = depth + TASK_WEIGHT;
      result = this.invokePrimitive(procedure, first, second);
      this.depth = depth;
    } else this.tailCall(procedure, second === undefined ? [first] : [first, second]);
    result ??= this.settle(TASK_WEIGHT);
    if (result !== NO_VALUE_YET) this.place = place;
    return result;
  }

  apply(procedure: Value, args: readonly Value[]): Result {
    if (args.length === 1 || args.length === 2) return this.call(procedure, args[0]!, args[1]);
    const { place } = this;
    this.fuel -= 2;
    const result = this.tailCall(procedure, args) ?? this.settle(TASK_WEIGHT);
    if (result !== NO_VALUE_YET) this.place = place;
    return result;
  }

  /** Calls the procedure of a frame from `frameFor` that now holds its arguments. */
  invoke(frame: Frame, count: number): Result {
    const procedure = frame[CALLEE] as Value;
    if (procedure instanceof Closure) {
      const { lambda } = procedure;
      if (count !== lambda.minimum || count !== lambda.maximum) this.adaptArguments(lambda, frame, count);
      frame[ENCLOSING] = procedure.frame;
      this.body = lambda.body;
      this.frame = frame;
      return NO_VALUE_YET;
    }
    if (!(procedure instanceof Primitive)) throw notAProcedure(procedure, this);
    const args = frame as Value[];
    this.fuel--;
    return count >= 1 && count <= 3
      ? this.invokePrimitive(procedure, args[FIRST_SLOT]!, args[FIRST_SLOT + 1], args[FIRST_SLOT + 2])
      : procedure.call(args.slice(FIRST_SLOT), this);
  }

  /** Leaves a call pending. Primitives wait too, so that chains of them cannot overflow the stack. */
  tailCall(procedure: Value, args: readonly Value[]): Result {
    const frame = this.frameWith(procedure, args);
    if (procedure instanceof Closure) return this.invoke(frame, args.length);
    this.body = this.invokePending;
    this.frame = frame;
    return NO_VALUE_YET;
  }

  drive(task: Task, holds: readonly unknown[], place = this.place): Result {
    return this.advance(task, holds, place, task.next());
  }

  private frameWith(procedure: Value, args: readonly Value[]): Frame {
    const frame = this.frameFor(procedure, args.length);
    for (let index = 0; index < args.length; index++) frame[FIRST_SLOT + index] = args[index];
    return frame;
  }

  // V8 puts a function that is assigned to a property among long-lived objects, and with it the session that it
  // refers to. That made collecting garbage a fifth of the time of grading. A bound method is spared.
  private readonly invokePending: Code = this.invokeFrame.bind(this);
  private readonly resumeTask: Resume<Waiting> = this.resumeWaiting.bind(this);

  private invokeFrame(frame: Frame): Result {
    return this.invoke(frame, frame.length - FIRST_SLOT);
  }

  private resumeWaiting(value: Value, _frame: Frame, { task, holds, place }: Waiting): Result {
    this.place = place;
    return this.advance(task, holds, place, task.next(value));
  }

  private advance(
    task: Task,
    holds: readonly unknown[],
    place: Place | undefined,
    first: IteratorResult<Request, Result>,
  ): Result {
    const { depth } = this;
    let step = first;
    while (!step.done) {
      const request = step.value;
      let value: Result;
      try {
        value = request.args ? this.apply(request.procedure!, request.args) : NO_VALUE_YET;
      } catch (error) {
        if (!request.catches || !this.locate(error)) throw error;
        this.depth = depth;
        step = task.throw(error);
        continue;
      }
      if (value === NO_VALUE_YET)
        return this.save(this.resumeTask, NO_FRAME, new Waiting(task, request, holds, place), 0);
      step = task.next(value);
    }
    return step.value;
  }

  /** Gives an error its place, and says whether a program may catch it. */
  private locate(error: unknown): boolean {
    if (error instanceof SchemeError) error.place ??= this.place;
    // Making and throwing an error takes as long as this many steps.
    this.fuel -= 500;
    return isCatchable(error);
  }

  /** Drops continuations down to the nearest that catches the error. Throws it if none does. */
  private handlerFor(error: unknown): Waiting {
    if (this.locate(error)) {
      for (let next = this.stack.pop(); next; next = this.stack.pop()) {
        if (next.state instanceof Waiting && next.state.request.catches) return next.state;
      }
    }
    throw error;
  }

  private adaptArguments(lambda: Lambda, frame: Frame, count: number): void {
    if (count < lambda.minimum || count > lambda.maximum) throw arityError(lambda, count, this);
    if (lambda.maximum === lambda.named) return;
    const [from, to] = [FIRST_SLOT + lambda.named, FIRST_SLOT + count];
    const rest = listOf(frame.slice(from, to) as Value[]);
    frame.fill(undefined, from, to);
    frame[from] = rest;
  }
}
