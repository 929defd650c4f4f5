import { expect, test } from "vitest";
import { SHORTCUTS } from "../../src/language/compiler/shortcuts.js";
import { Files, Session } from "../../src/session/index.js";

const ONE_OF_EACH = `0 -7 3 9007199254740991 #i2.5 #i-0.0 +nan.0 1/2 'a "a" #t '() (list 1 2)`.match(
  /\(list 1 2\)|\S+/g,
);
const FEW = ["0", "3", "-7", "#i2.5", "9007199254740991", "'a"];

test.for(["racket", "asl"].flatMap((lang) => [...SHORTCUTS.keys()].map((name) => ({ lang, name }))))(
  "in $lang, a call of $name by name does and costs what its declaration does",
  ({ lang, name }) => {
    const session = new Session({}, { files: new Files(undefined), random: () => 0, now: () => 0 });
    session.evaluate(`#lang ${lang === "asl" ? "htdp/asl" : lang}\n(define declared ${name})`);
    const outcome = (source) => {
      const before = session.timeline.steps;
      const { text, error } = session.evaluate(source);
      return error ? "an error" : [text, session.timeline.steps - before];
    };
    const operands = [
      ...ONE_OF_EACH,
      ...ONE_OF_EACH.flatMap((left) => ONE_OF_EACH.map((right) => `${left} ${right}`)),
      ...FEW.flatMap((left) => FEW.flatMap((middle) => FEW.map((right) => `${left} ${middle} ${right}`))),
    ];
    // The teaching languages refuse some counts of operands only in a call by name.
    const differing = operands.filter(
      (each) =>
        String(outcome(`(${name} ${each})`)) !== String(outcome(`(declared ${each})`)) &&
        !session.evaluate(`(${name} ${each})`).text.includes("expects at least"),
    );
    expect(differing).toEqual([]);
  },
);
