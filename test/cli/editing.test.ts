import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { FormHistory } from "../../src/cli/repl/history.js";
import { contextAfter, indentationIn, TOP_LEVEL } from "../../src/text/index.js";
import { describeWith, folderWith, otherNode, read } from "../support.js";
import { onTerminal } from "./tmux.js";

async function repl(env?, node?) {
  const terminal = onTerminal([], env, node);
  await terminal.sees(/\n>$/);
  return terminal;
}

test("the kits' solutions are indented as the editor would do it", () => {
  for (const kit of ["coursework", "kits/section-37", "kits/section-17.6", "kits/exercise-396"]) {
    let context = TOP_LEVEL;
    for (const [row, line] of read("transcripts", kit, "solution.rkt").split("\n").entries()) {
      if (line !== "") expect(indentationIn(context), line).toBe(line.search(/\S/));
      context = contextAfter(line, row, context);
    }
  }
});

test("history keeps whole forms from two windows, for its owner alone, after what format 1 held", () => {
  const path = `${folderWith({ history: "(latest)\n(earliest)" })}/history`;
  const windows = [new FormHistory(path), new FormHistory(path)];
  const forms = Array.from({ length: 1200 }, (_, index) => `(f "a;b" ; ${index}\n   x)`);
  forms.forEach((form, index) => windows[index % 2].add(form));
  expect(new FormHistory(path).forms).toEqual(["(earliest)", "(latest)", ...forms]);
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

describeWith("tmux", "the prompt's editor", () => {
  for (const version of ["20.12", "22", "24", "26"])
    describeWith(otherNode(version), `on Node ${version}`, () => {
      test("a form is indented, mended on an earlier line, and recalled", async () => {
        const terminal = await repl({}, otherNode(version));
        for (const [typed, shown] of [
          ["(list 1", "(list value ...)"],
          ["\r", "(list 1\n\n"],
          [".5", "> (list 1\n        .5"],
        ]) {
          terminal.type(typed);
          await terminal.sees(shown);
        }
        terminal.press("Up", "End", "0", "Down", "End", ")", "Enter");
        await terminal.sees("(10 0.5)\n>");
        terminal.press("C-r", "l", "i");
        await terminal.sees("> (list 10\n        .5)\nsearch: li");
        terminal.press("Enter", "C-d");
        await terminal.sees("(10 0.5)\n>\nstatus 0");
      });
    });

  test("syntax is coloured, and the matching bracket is marked", async () => {
    const terminal = await repl();
    terminal.type('(if "a" (f))');
    await terminal.sees('(if "a" (f))');
    expect(terminal.screen("-e").split("\n").at(-1)).toMatch(/\[7m\(.*\[35m.*if.*\[32m.*"a"/);
  });

  test("a long paste keeps its own indents", async () => {
    const terminal = await repl();
    terminal.paste(`(+ 0\n${" 1\n".repeat(2000)} 1)\n`);
    await terminal.sees(/\n   1\n   1\)\n2001\n>$/);
  });

  test("a form with a wrong bracket is one error, and the rest of it does not run", async () => {
    const terminal = await repl();
    terminal.paste('(define (again)\n(display "x"]\n(display (* 6 7))\n(hangman))\n');
    await terminal.sees(/read-syntax[^]*\n>$/);
    expect(terminal.screen()).not.toContain("42");
  });

  test("wide characters wrap, and survive a resize", async () => {
    const terminal = await repl();
    terminal.type(`(string-length "${"漢".repeat(50)}`);
    await terminal.sees(/漢\n漢/);
    terminal.tmux("resize-window", "-x", "50", "-y", "24");
    terminal.press("BSpace");
    terminal.type('")\r');
    await terminal.sees(/\n49\n>$/);
    expect(terminal.screen("-S", "-").match(/漢/g)).toHaveLength(49);
  });
});
