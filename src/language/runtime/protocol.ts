import type { Dialect } from "../values/dialect.js";
import type { Meter } from "../values/meter.js";
import type { Place } from "../values/place.js";
import type { Frame, Value } from "../values/values.js";
import type { Outside } from "./outside.js";
import type { Trail } from "./trail.js";

// How compiled code, primitives and the machine hand work to each other. docs/architecture.md walks through it.
//
// Code gives a value, or NO_VALUE_YET. That has two causes, and the position of the code tells them apart:
// - A tail call is pending. The machine holds the body and the frame, and the nearest `settle` makes the call.
//   Only code in tail position returns so; all other code calls `settle` itself.
// - The machine is unwinding, because the JavaScript stack is deep or the slice of steps is used up. Code that was
//   waiting for the value calls `save` with what it had left to do, and gives NO_VALUE_YET in its turn.
//
// A primitive never calls a procedure itself. It gives `machine.tailCall(procedure, args)`, or it is a `Task`:
//
//   higherOrder(function* (test, item) { return (yield { procedure: test, args: [item] }) === false; })
//
// Yielding takes longer than most calls. So a task that makes many tries each at once, and yields only to wait:
//
//   const answer = machine.call(test, item) ?? (yield {});

// This file imports only types, since otherwise esbuild would not write its constants in place.

export const NO_VALUE_YET = undefined;
export type Result = Value | typeof NO_VALUE_YET;
export type Code = (frame: Frame) => Result;

/** While a call's operands are evaluated, this slot of its new frame holds the procedure. */
export const CALLEE = 0;
/** From the call on, the same slot holds the frame in which the procedure was made. */
export const ENCLOSING = 0;
/** The number of the last census that counted the frame. */
export const CENSUS_MARK = 1;
/** Arguments start here, and locals follow them. */
export const FIRST_SLOT = 2;
export const NO_FRAME: Frame = [];

/** A call that a higher-order primitive asks for. */
export interface Request {
  readonly procedure?: Value;
  /** Left out by a task that has made the call itself, got no value yet, and now waits for it. */
  readonly args?: readonly Value[];
  /** What the primitive has gathered so far, for the memory census to see. */
  readonly gathered?: readonly Value[];
  /** Whether an error in the call is thrown into the primitive. */
  readonly catches?: true;
}

/** A higher-order primitive at work. It yields calls and is sent their values. */
export type Task<Returned = Result> = Generator<Request, Returned, Value>;

/** All that a primitive may ask of the machine that runs it. */
export interface Machine extends Meter {
  readonly outside: Outside;
  readonly trail: Trail;
  readonly dialect: Dialect;
  readonly teaching: boolean;
  /** Where the latest call was written. */
  readonly place: Place | undefined;
  /** A number that stands for the object itself. */
  readonly identify: (object: object) => number;
  /** A value as an error message shows it. */
  describe(value: Value): string;
  /** Counts up from 1, and is rolled back with the session, so that a replay gets the same numbers. */
  nextSerial(): number;
  tailCall(procedure: Value, args: readonly Value[]): Result;
  /** For a task: calls a procedure at once. If that gives no value yet, the task must yield to wait for it. */
  call(procedure: Value, first: Value, second?: Value): Result;
  /** As `call`, with any number of arguments. */
  apply(procedure: Value, args: readonly Value[]): Result;
  /** Runs a task. `holds` is what it was given, which counts as memory in use while it waits. */
  drive(task: Task, holds: readonly unknown[], place?: Place): Result;
  /** Starts the count of steps again, as for a new expression. */
  renewBudget(): void;
  /** Ends the slice at the next call, so that whoever runs the machine gets a turn. */
  pauseSoon(): void;
}
