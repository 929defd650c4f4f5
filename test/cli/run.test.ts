import { spawnSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";

import { expect, test } from "vitest";
import { cli, describeWith, EXECUTABLE, folderWith } from "../support.js";

const run = (program, flags = [], others = {}) =>
  cli(["run", ...flags, "p.rkt"], { cwd: folderWith({ "p.rkt": program, ...others }) });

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

describeWith("bash", "a reader that stops early", () => {
  test.each(["", "2>&1"])("does not hide a later failure %s", (redirection) => {
    const cwd = folderWith({
      "p.rkt": "#lang racket\n(require rackunit) (for ([i 200000]) (displayln i)) (check-equal? 1 2)",
    });
    const line = `"$0" "$1" run p.rkt ${redirection} | head -1; exit \${PIPESTATUS[0]}`;
    expect(spawnSync("bash", ["-c", line, process.execPath, EXECUTABLE], { cwd, encoding: "utf8" })).toMatchObject({
      status: 1,
      stdout: "0\n",
    });
  });
});

test("a failed check is echoed as it was written, and an inexact answer gets Racket's message", () => {
  expect(run("#lang htdp/bsl\n(check-expect (= 1.50 #i2) #true)").stdout).toContain(
    "> (check-expect (= 1.50 #i2) #true)",
  );
  expect(run("#lang htdp/bsl\n(check-expect (sqrt 3) 2)").stdout).toContain(
    "first argument of equality cannot be an inexact number, given #i1.7320508075688772",
  );
});
