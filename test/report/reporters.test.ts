import { parse as parseCsv } from "csv-parse/sync";
import { SaxesParser } from "saxes";
import { Parser as TapParser } from "tap-parser";
import { expect, test } from "vitest";
import { REPORTERS, stoppedResults } from "../../src/report/index.js";

const NASTY = `<b a="1">]]> & # SKIP %0A \\ ::error::x\x1b[31m\0\r\nok 99 {`;
const FILE = "a,b: #TODO <c>.txt";
const passed = { status: "passed", file: FILE, line: 1, input: "1 # SKIP" };
const failed = { status: "failed", file: FILE, line: 3, input: NASTY, expected: "same\nold", actual: `same\n${NASTY}` };
const RESULTS = [{ name: FILE, error: null, checks: [passed, failed] }, stoppedResults("=cmd.rkt", '-bad,\n"worse"')];
const print = (name, results = RESULTS, command = "replay") =>
  REPORTERS[name].write(
    { command, results, passedOver: 0 },
    { paint: (_colour, text) => text, fromRoot: (path) => path },
  );

test("text shows the place, the input and a diff, and ends with one summary line", () => {
  const text = print("text");
  expect(text).toContain(`FAIL ${FILE}:3`);
  expect(text).toContain("    same\n  - old\n  + <b");
  expect(text).toContain("\\u001b[31m\\u0000");
  expect(text).toMatch(/\n1 passed, 2 failed in 2 transcripts\n$/);
});

test("json holds every text exactly", () => {
  const { status: _, ...failure } = failed;
  expect(JSON.parse(print("json"))).toEqual({
    passed: 1,
    failed: 2,
    suites: [
      { name: FILE, passed: 1, failed: 1, error: null, failures: [failure] },
      {
        name: "=cmd.rkt",
        passed: 0,
        failed: 1,
        error: '-bad,\n"worse"',
        failures: [expect.objectContaining({ line: 1 })],
      },
    ],
  });
});

test("junit is well-formed XML whose counts agree with its cases", () => {
  const [tags, texts] = [[], []];
  const parser = new SaxesParser();
  parser.on("opentag", (tag) => tags.push(tag));
  parser.on("text", (text) => texts.push(text));
  parser.write(print("junit")).close();
  expect(tags.map(({ name }) => name).join(" ")).toBe(
    "testsuites testsuite testcase testcase failure testsuite testcase error system-err",
  );
  expect(tags[0].attributes).toMatchObject({ tests: "3", failures: "1", errors: "1" });
  expect(tags[3].attributes).toMatchObject({ file: FILE, line: "3" });
  expect(texts.join("")).toContain('<b a="1">]]> &');
});

test("tap has one point a check, and no text becomes a directive or a point", () => {
  const events = TapParser.parse(print("tap"), { strict: true });
  const summary = events.find(([kind]) => kind === "complete")[1];
  expect(summary).toMatchObject({ count: 3, pass: 1, fail: 2, skip: 0, todo: 0 });
  expect(summary.failures).toHaveLength(2);
  expect(summary.failures[0].diag).toMatchObject({ file: FILE, line: 3, actual: failed.actual });
});

test("github gives one escaped command a failure", () => {
  const lines = print("github").trimEnd().split(/\r|\n/);
  expect(lines).toHaveLength(3);
  expect(lines[0]).toMatch(/^::error file=a%2Cb%3A #TODO <c>\.txt,line=3,title=[^:,]*::a,b: #TODO <c>\.txt:3%0A> <b/);
  expect(lines[0]).toContain("SKIP %250A");
});

test("csv keeps formulas as text", () => {
  expect(parseCsv(print("csv")).map((row) => row.slice(0, 4))).toEqual([
    ["program", "passed", "total", "error"],
    [FILE, "1", "2", ""],
    ["'=cmd.rkt", "0", "1", `'-bad, "worse"`],
  ]);
});

test("gradescope scores each transcript, and marks all of users' text as plain", () => {
  const marks = [passed, failed].map((check, index) => ({
    transcript: FILE,
    visibility: "visible",
    score: 1 - index,
    outOf: 1,
    checks: [check],
  }));
  const { score, output_format, tests } = JSON.parse(print("gradescope", [{ ...RESULTS[0], marks }], "grade"));
  expect({ score, output_format }).toEqual({ score: 1, output_format: "text" });
  expect(tests).toMatchObject([
    { score: 1, max_score: 1, status: "passed", name_format: "text" },
    { score: 0, max_score: 1, status: "failed", name_format: "text", output_format: "text" },
  ]);
});

test("junit names a class that Jenkins can split, and gives times", () => {
  const results = [{ name: "../week.1/round.one.txt", error: null, checks: [passed], seconds: 0.25 }];
  expect(print("junit", results)).toMatch(/<testsuite [^>]*time="0.250">\n.*classname="week_1.round_one" time="0"/);
});

test("github puts each suite's first failure among the ten that it shows", () => {
  const suite = (name) => ({ name, error: null, checks: Array(12).fill({ ...failed, file: name }) });
  expect(print("github", [suite("a.txt"), suite("b.txt")]).split("\n")[1]).toContain("file=b.txt");
});
