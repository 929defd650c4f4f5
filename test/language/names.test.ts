import { expect, test } from "vitest";
import { allTopics, VOCABULARY } from "../../src/language/library/vocabulary.js";
import { LEVELS } from "../../src/language/values/dialect.js";
import { readFixture, runProgram } from "./run-program.js";

const LEFT_OUT = new Set(
  `make-polar make-rectangular read with-input-from-file with-input-from-string with-output-to-file shared
   define-datatype check-property for-all ==> expect expect-member-of expect-range expect-within`.split(/\s+/),
);

const NAMES = readFixture("teaching-names.tsv")
  .slice(1)
  .map((line) => line.split("\t"))
  .map(([name = "", , first]) => ({ name, levels: LEVELS.slice(LEVELS.findIndex((level) => level === first)) }));

// Signatures are accepted at every level.
test.for(NAMES.filter(({ name }) => !LEFT_OUT.has(name) && name !== ":"))(
  "$name is built in from its own level on",
  ({ name, levels }) => {
    expect(LEVELS.filter((level) => VOCABULARY.find(name, level))).toEqual(levels);
  },
);

test.for(NAMES.filter(({ name }) => LEFT_OUT.has(name)))("$name says that it is not supported", ({ name, levels }) => {
  for (const level of levels)
    expect(runProgram(`#lang htdp/${level}\n(${name} 1)`).error?.message).toBe(`${name}: not supported here`);
});

test("the teaching languages have no name that Racket's lack", () => {
  const known = new Set(NAMES.map(({ name }) => name));
  expect(VOCABULARY.names("asl").filter((name) => !known.has(name))).toEqual([]);
});

test("all declarations of a name are under one topic, since topics are made one at a time", () => {
  const topics = allTopics().filter(([title]) => !title.includes("/"));
  const names = topics.flatMap(([, declarations]) => [...new Set(declarations.map(({ name }) => name))]);
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
});

test("parameters are declared in the order in which a call fills them", () => {
  const orders = allTopics()
    .flatMap(([, declarations]) => declarations)
    .map(({ name, parameters = [] }) => `${name}:${parameters.map(({ mode }) => ` ${mode}`).join("")}`);
  expect(orders.filter((order) => !/:( required)*( optional)*( rest)?( keyword)*$/.test(order))).toEqual([]);
});
