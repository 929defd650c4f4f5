import { formIn } from "../../expander/declare-form.js";
import { expand, expandFunction } from "../../expander/expand.js";
import { callKnown, failure } from "../../expander/node.js";
import type { Builtin, Expand } from "../../expander/scope.js";
import { Form } from "../../expander/scope.js";
import { badSyntax, expectedError } from "../../expander/syntax-checks.js";
import type { Syntax } from "../../reader/syntax.js";
import { headOf, partsOf } from "../../reader/syntax.js";
import { any, number, pair, rest } from "../../runtime/kinds.js";
import { declareIn, higherOrder, internal, Primitive } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import { contractError, syntaxError, unsupported } from "../../values/errors.js";
import { Image } from "../../values/image.js";
import { add, isReal, isWhole, signOf } from "../../values/numbers.js";
import type { Real, Value } from "../../values/values.js";
import { EMPTY, Float, listOf, Struct, Text } from "../../values/values.js";
import { predicate } from "../primitives/declare.js";
import { argument, everyOne, expects, handler, measure, notAHandler } from "./arguments.js";
import { isKey, MOUSE_ACTIONS } from "./window-input.js";
import { PAD_KEYS, STOP_WITH, World } from "./world.js";

const LIBRARY = { library: "2htdp/universe" } as const;

/** Says what is wrong with a part of a clause, if anything is. */
type PartCheck = (value: Value, machine: Machine) => string | undefined;

const takes =
  (count: number, position = "first"): PartCheck =>
  (value, machine) =>
    notAHandler(value, count, position, machine, count === 1 ? "one argument" : undefined);
const numeric =
  (wanted: string, role: string, accepts: (value: Real) => boolean): PartCheck =>
  (value, machine) =>
    isReal(value) && accepts(value) ? undefined : expects(wanted, role, machine.describe(value));
const side = (role: string): PartCheck =>
  numeric("natural number", role, (value) => typeof value === "number" && value >= 0);
const anything: PartCheck = () => undefined;

interface ClauseSpec {
  readonly doc: string;
  readonly usage: string;
  readonly sample: string;
  /** The numbers of parts that it may have. */
  readonly counts: readonly number[];
  readonly parts: readonly PartCheck[];
}

const clause = (usage: string, doc: string, sample: string, parts: readonly PartCheck[], counts = [1]): ClauseSpec => ({
  usage,
  doc,
  sample,
  parts,
  counts,
});

function clauses(): ReadonlyMap<string, ClauseSpec> {
  const toDraw = clause(
    "function [width height]",
    "Draws each state.",
    "render",
    [takes(1), side("width"), side("height")],
    [1, 3],
  );
  const rate = numeric("positive number", "rate", (value) => signOf(value) > 0);
  const limit = numeric("positive integer", "limit", (value) => isWhole(value) && signOf(value) > 0);
  const accepted = (sample: string): ClauseSpec =>
    clause("value", "Accepted, and has no effect here.", sample, [anything]);
  return new Map([
    ["to-draw", toDraw],
    ["on-draw", toDraw],
    [
      "on-tick",
      clause(
        "function [seconds limit]",
        "Gives the next state at each tick, 28 times a second by default.",
        "add1",
        [takes(1), rate, limit],
        [1, 2, 3],
      ),
    ],
    ["on-key", clause("function", "Gives the next state from the state and a key.", "press", [takes(2)])],
    ["on-release", clause("function", "As on-key, when a key is let go.", "press", [takes(2)])],
    ["on-pad", clause("function", "As on-key, for the arrows, w, a, s, d, space and shift.", "press", [takes(2)])],
    [
      "on-mouse",
      clause("function", "Gives the next state from the state, x, y and a mouse event.", "click", [takes(4)]),
    ],
    [
      "stop-when",
      clause("function [last-picture]", "Says when the world ends.", "zero?", [takes(1), takes(1, "second")], [1, 2]),
    ],
    ["check-with", clause("function", "Tests each state.", "number?", [takes(1)])],
    ["name", clause("title", "The window's title.", '"Hangman"', [anything])],
    ["state", accepted("#false")],
    ["record?", accepted("#false")],
    ["close-on-stop", accepted("#true")],
    ["display-mode", accepted("'normal")],
  ]);
}

function bigBang(known: ReadonlyMap<string, ClauseSpec>): Expand {
  return (form, scope) => {
    const [, initial, ...written] = form.items;
    if (!initial) throw badSyntax(form, "expects an expression for the initial world and at least one clause");
    if (known.has(headOf(initial) ?? "") && scope.find(headOf(initial)!) instanceof Form)
      throw expectedError(form, "an initial state", initial, "a clause");
    const given = new Map<string, readonly Syntax[]>();
    for (const each of written) {
      const [head, parts] = [headOf(each), partsOf(each)?.slice(1) ?? []];
      if (head === undefined) throw expectedError(form, "a clause", each, "something else");
      if (/^(?:register|on-receive|port)$/.test(head))
        return failure(() => unsupported(`${head}, which needs a network`, each));
      const [name, declared] = [head.replace("on-draw", "to-draw"), known.get(head)];
      if (!declared) throw badSyntax(form, `${head} clauses are not allowed within big-bang`, each);
      if (given.has(name)) throw badSyntax(form, `duplicate ${head} clause`, each);
      if (!declared.counts.includes(parts.length)) throw syntaxError(`${head}: illegal specification`, each);
      given.set(name, parts);
    }
    if (!given.has("to-draw")) throw badSyntax(form, "missing [to-draw renderer] or [on-draw renderer] clause");
    const start = internal(
      "big-bang",
      [any, rest(any)],
      higherOrder((state, values, machine) => {
        const remaining = [...values];
        const evaluated = [...given].map(([name, { length }]) => [name, remaining.splice(0, length)] as const);
        for (const [name, parts] of evaluated) {
          const problem = parts.map((part, index) => known.get(name)!.parts[index]!(part, machine)).find(Boolean);
          if (problem) throw contractError(`${name}: ${problem}`);
        }
        return new World(state, Object.fromEntries(evaluated), machine).run();
      }),
    );
    return callKnown(form, start, [
      expand(initial, scope),
      ...[...given.values()].flat().map((part) => expandFunction(part, scope)),
    ]);
  };
}

/** The test and the comparison for one kind of event. */
function events(name: string, wanted: string, sample: string, accepts: (value: Value) => boolean): Primitive[] {
  const event = argument("event", wanted, (value) => (accepts(value) ? (value as Text).value : undefined));
  return [
    predicate(declareIn(LIBRARY), `${name}-event?`, `a ${name} event`, sample, accepts),
    declareIn(LIBRARY)(
      `${name}=?`,
      [event, event],
      `Whether two ${name} events are the same.`,
      `(${name}=? ${sample} ${sample})`,
      (left, right) => left === right,
    ),
  ];
}

export function universeBuiltins(): Builtin[] {
  const [known, declare] = [clauses(), declareIn(LIBRARY)];
  const among =
    (names: readonly string[]) =>
    (value: Value): boolean =>
      value instanceof Text && names.includes(value.value);
  const next = internal("add1", [number], (count, machine) => add(count, 1, machine));
  const frames = argument("images", "list of images", (value, machine) =>
    value === EMPTY ? undefined : everyOne(value, machine, (item) => (item instanceof Image ? item : undefined)),
  );
  return [
    formIn(LIBRARY)(
      "(big-bang state clause ...)",
      "Runs a world in a window, and gives its last state.",
      "(big-bang 0 [to-draw render] [on-tick add1])",
      bigBang(known),
    ),
    ...[...known].map(([name, { usage, doc, sample }]) =>
      formIn(LIBRARY)(
        `(${name} ${usage})`,
        `In big-bang: ${doc[0]!.toLowerCase()}${doc.slice(1)}`,
        `[${name} ${sample}]`,
        {
          bare: true,
          expand(form) {
            throw badSyntax(form, "used out of context");
          },
        },
      ),
    ),
    ...["animate", "run-simulation"].map((name) =>
      declare(
        name,
        [handler(1, "first", "one argument")],
        "Draws 0, 1, 2 and so on, one at each tick.",
        `(${name} render)`,
        higherOrder((render, machine) => new World(0, { "to-draw": [render], "on-tick": [next] }, machine).run()),
      ),
    ),
    declare(
      "run-movie",
      [measure("seconds", "positive number", (near) => near > 0), frames],
      "Shows the images in turn.",
      "(run-movie 1 (list empty-image))",
      higherOrder((seconds, images, machine) => {
        const [first, others] = [
          internal("first", [pair], (list) => list.first),
          internal("rest", [pair], (list) => list.rest),
        ];
        return new World(
          listOf(images),
          {
            "to-draw": [first],
            "on-tick": [others, new Float(seconds)],
            "stop-when": [internal("empty?", [any], (list) => list === EMPTY)],
          },
          machine,
        ).run();
      }),
    ),
    declare(
      "stop-with",
      [any],
      "What a handler gives to end the world in this state.",
      "(stop-with 0)",
      (state, { trail }) => new Struct(STOP_WITH, [state], trail.epoch),
    ),
    ...events("key", "KEY-EVTS", '"left"', isKey),
    ...events("mouse", "MouseEvent", '"drag"', among(MOUSE_ACTIONS)),
    ...events("pad", "PAD-EVTS", '"w"', among(PAD_KEYS)),
  ];
}
