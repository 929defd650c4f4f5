import { Constant } from "../../expander/bindings.js";
import { any, isProcedure, natural, optional, procedure, real, rest } from "../../runtime/kinds.js";
import { acceptsCount } from "../../runtime/messages.js";
import { higherOrder, internal, type Primitive } from "../../runtime/primitive.js";
import type { Machine, Task } from "../../runtime/protocol.js";
import { Escape, Exit } from "../../values/errors.js";
import { arityOf, Delayed, Float, multiple, type Procedure, type Value, VOID, valuesOf } from "../../values/values.js";
import { asl, bsl, isl, predicate, racket } from "./declare.js";
import { spread } from "./lists.js";

function compose(steps: readonly Procedure[]): Procedure {
  if (steps.length === 1) return steps[0]!;
  function* run(given: readonly Value[], machine: Machine): Task {
    let args = given;
    for (let index = steps.length - 1; index > 0; index--) args = valuesOf(yield { procedure: steps[index]!, args });
    return steps[0] ? machine.tailCall(steps[0], args) : multiple(args);
  }
  const { minimum, maximum } = steps.length > 0 ? arityOf(steps.at(-1)!) : { minimum: 0, maximum: 0 };
  return minimum === 1 && maximum === 1
    ? internal(
        "composed",
        [any],
        higherOrder((only, machine) => run([only], machine)),
        steps,
      )
    : internal("composed", [rest(any)], higherOrder(run), steps);
}

/**
 * Gathers arguments until there are enough for the procedure. The first ones are enough only if it could take no more.
 * `fromRight` puts later ones in front.
 */
function curried(action: Procedure, held: readonly Value[], fromRight: boolean): Primitive {
  const { name, minimum, maximum } = arityOf(action);
  return internal(
    name ? `curried:${name}` : "curried",
    [rest(any)],
    (more, machine) => {
      const args = fromRight ? [...more, ...held] : [...held, ...more];
      const isEnough = args.length >= (held.length > 0 ? minimum : maximum);
      return isEnough ? machine.tailCall(action, args) : curried(action, args, fromRight);
    },
    [action, fromRight, ...held],
  );
}

function currying(name: string, side: "left" | "right"): Primitive {
  return racket(
    name,
    [procedure, rest(any)],
    `The procedure with some arguments filled in from the ${side}.`,
    `((${name} - 10) 1)`,
    (action, held, machine) => {
      const waiting = curried(action, [], side === "right");
      return held.length > 0 ? machine.tailCall(waiting, held) : waiting;
    },
  );
}

function* escaping(receiver: Procedure, { outside }: Machine): Task {
  const leave: Primitive = internal("continuation", [rest(any)], (values) => {
    throw new Escape(leave, multiple(values));
  });
  const { diverted } = outside.output;
  const diversions = diverted.length;
  try {
    return yield { procedure: receiver, args: [leave], catches: true };
  } catch (error) {
    if (!(error instanceof Escape) || error.target !== leave) throw error;
    diverted.length = diversions;
    return error.raised;
  }
}

export const callWithEscape = higherOrder(escaping);

export const functionPrimitives = (): (Primitive | Constant)[] => [
  predicate(isl, "procedure?", "a function", "add1", isProcedure),
  bsl("identity", [any], "The value itself.", "(identity 1)", (value) => value),
  isl(
    "apply",
    [procedure, any, rest(any)],
    "Calls the function with the items of a list as its last arguments.",
    "(apply + 1 (list 2 3))",
    (action, first, others, machine) => machine.tailCall(action, spread(first, others, machine)),
  ),
  isl(
    "compose",
    [rest(procedure)],
    "A function that applies the functions from last to first.",
    "((compose add1 sqr) 3)",
    compose,
  ),
  racket("compose1", [rest(procedure)], "As compose.", "((compose1 add1 sqr) 3)", compose),
  currying("curry", "left"),
  currying("curryr", "right"),
  racket("const", [any], "A procedure that always gives the value.", "((const 7) 1 2)", (value) =>
    internal("const", [rest(any)], () => value, [value]),
  ),
  racket("negate", [procedure], "A procedure that gives the opposite answer.", "((negate even?) 1)", (test) =>
    internal(
      "negated",
      [rest(any)],
      higherOrder(function* (args) {
        return (yield { procedure: test, args }) === false;
      }),
      [test],
    ),
  ),
  racket(
    "procedure-arity-includes?",
    [procedure, natural],
    "Whether the procedure takes so many arguments.",
    "(procedure-arity-includes? cons 2)",
    acceptsCount,
  ),
  racket("values", [rest(any)], "Gives several values at once.", "(values 1 2)", (values) => multiple(values)),
  racket(
    "call-with-values",
    [procedure, procedure],
    "Calls the second procedure on the values of the first.",
    "(call-with-values (lambda () (values 1 2)) list)",
    higherOrder(function* (produce, consume, machine) {
      return machine.tailCall(consume, valuesOf(yield { procedure: produce, args: [] }));
    }),
  ),
  ...["call/ec", "call/cc", "call-with-current-continuation"].map((name) =>
    racket(
      name,
      [procedure],
      "Calls the procedure with a way to leave the call early.",
      `(${name} (lambda (leave) (+ 1 (leave 2))))`,
      callWithEscape,
    ),
  ),
  predicate(asl, "promise?", "a promise", "(delay 1)", (value) => value instanceof Delayed),
  asl(
    "force",
    [any],
    "The value of a promise, which is worked out only once.",
    "(force (delay 1))",
    higherOrder(function* (promise, { trail }) {
      if (!(promise instanceof Delayed)) return promise;
      if (promise.items[0] === false) {
        trail.setItem(promise, 1, yield { procedure: promise.items[1]!, args: [] });
        trail.setItem(promise, 0, true);
      }
      return promise.items[1];
    }),
  ),
  bsl("current-seconds", [], "Seconds since 1970.", "(positive? (current-seconds))", ({ outside }) =>
    Math.floor(outside.now() / 1000),
  ),
  asl("current-milliseconds", [], "Milliseconds since 1970.", "(integer? (current-milliseconds))", ({ outside }) =>
    Math.floor(outside.now()),
  ),
  racket(
    "current-inexact-milliseconds",
    [],
    "Milliseconds since 1970, inexact.",
    "(inexact? (current-inexact-milliseconds))",
    ({ outside }) => new Float(outside.now()),
  ),
  racket("collect-garbage", [optional(any)], "Accepted; memory is freed without it.", "(collect-garbage)", () => VOID),
  asl("sleep", [optional(real)], "Accepted, but does not wait.", "(sleep 0)", () => VOID),
  bsl(
    "exit",
    [optional(any)],
    "Ends the session or the program, with a status from 1 to 255 if one is given.",
    "(exit)",
    (status) => {
      throw new Exit(typeof status === "number" && status > 0 && status < 256 ? status : 0);
    },
  ),
];
