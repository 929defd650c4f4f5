import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { cli, EXECUTABLE, folderWith, read } from "../support.js";

const run = (program, flags = [], others = {}) =>
  cli(["run", ...flags, "p.rkt"], { cwd: folderWith({ "p.rkt": program, ...others }) });

describe("what Racket 8.7 printed", () => {
  const cases = read("test/language/racket-cases.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const folder = mkdtempSync(join(tmpdir(), "hangman-"));
  afterAll(() => rmSync(folder, { recursive: true }));

  test.concurrent.each(cases)("$id", async ({ id, program, stdout, error }) => {
    const file = join(folder, `${id}.rkt`);
    writeFileSync(file, program);
    const result = await new Promise((resolve) => {
      execFile(process.execPath, [EXECUTABLE, "run", file], (failure, out, err) =>
        resolve({ status: failure?.code ?? 0, stdout: out, stderr: err }),
      );
    });
    expect(result).toEqual({ status: error ? 1 : 0, stdout, stderr: error ? expect.stringContaining(error) : "" });
  });
});

test("checks run after the program, their report follows its output, and a failure gives status 1", () => {
  expect(run('#lang htdp/asl\n(check-expect (f) 2)\n(define (f) 1)\n(check-expect 1 1)\n(display "out")')).toEqual({
    status: 1,
    stdout:
      "out\nFAIL p.rkt:2  (- expected, + actual)\n  > (check-expect (f) 2)\n  - 2\n  + 1\n\n1 passed, 1 failed in 1 program\n",
    stderr: "",
  });
});

test("with another reporter, stdout holds only the report", () => {
  const { status, stdout, stderr } = run("#lang htdp/bsl\n42\n(check-expect 1 1)", ["--reporter", "json"]);
  expect({ status, stderr, report: JSON.parse(stdout) }).toMatchObject({
    status: 0,
    stderr: "42\n",
    report: { passed: 1, failed: 0 },
  });
});

test("an error has its file, line and column, and a hint", () => {
  expect(run("#lang htdp/bsl\n(define (f x) x)\n  (f a)").stderr).toBe(
    "p.rkt:3:5: a: this variable is not defined\n  hint: To mean the symbol a, put a quote before it: 'a\n",
  );
});

test.each(["(exit)", "(/ 1 0)"])("checks that %s keeps from running count as failed", (ending) => {
  const { status, stdout } = run(`#lang htdp/bsl\n(check-expect 1 1)\n${ending}`, ["--reporter", "json"]);
  expect({ status, report: JSON.parse(stdout) }).toMatchObject({ status: 1, report: { passed: 0, failed: 1 } });
});

test("(exit (run-tests ...)) gives the suite's verdict", () => {
  const suite = (value) =>
    `#lang racket\n(require rackunit rackunit/text-ui)\n(exit (run-tests (test-suite "s" (check-equal? 1 ${value}))))`;
  expect([run(suite(1)).status, run(suite(2)).status]).toEqual([0, 1]);
});

test("a program without a language can use the built-in game", () => {
  expect(run("(hangman) (hangman-guess 'i)", ["--secrets", "is"]).stdout).toBe("(Good Guess! (i _))\n");
});

test("require reaches files in and below the program's folder, and no others", () => {
  const library = "#lang racket\n(provide x)\n(define x 1)";
  const cwd = folderWith({ "secret.rkt": library, "work/lib/a.rkt": library });
  symlinkSync("../secret.rkt", `${cwd}/work/link.rkt`);
  const requiring = (path) => {
    writeFileSync(`${cwd}/work/p.rkt`, `#lang racket\n(require "${path}")\nx`);
    return cli(["run", "work/p.rkt"], { cwd });
  };
  expect(requiring("lib/a.rkt")).toMatchObject({ status: 0, stdout: "1\n" });
  for (const path of ["../secret.rkt", "lib/../../secret.rkt", `${cwd}/secret.rkt`, "link.rkt"]) {
    expect(requiring(path)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("folder") });
  }
});

test("a file that cannot be read gives status 2, and the others still run", () => {
  expect(run("1", ["none.rkt"])).toMatchObject({
    status: 2,
    stdout: "1\n",
    stderr: expect.stringContaining("cannot read none.rkt"),
  });
});
