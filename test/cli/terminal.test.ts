import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cli, DIALOG, DIALOG_FLAGS, DIALOG_INPUTS, describeWith, folderWith } from "../support.js";
import { onTerminal } from "./tmux.js";

const AT_PROMPT = /\n>$/;

async function repl(args, env?) {
  const terminal = onTerminal(args, env);
  await terminal.sees(AT_PROMPT);
  return terminal;
}

describeWith("tmux", "the REPL", () => {
  test("typing the book's inputs shows a two-line banner and the book's dialog", async () => {
    const terminal = await repl(DIALOG_FLAGS);
    for (const input of DIALOG_INPUTS) terminal.type(`${input}\r`);
    await terminal.sees(/You Won.*\n>$/);
    expect(terminal.screen().split("\n").slice(2).join("\n")).toBe(`${DIALOG}>`);
    terminal.press("C-d");
    await terminal.sees("status 0 icanon");
  });

  test("a pasted program is evaluated line by line, with tabs, dots and its language", async () => {
    const terminal = await repl([]);
    terminal.type("#lang htdp/bsl\r(define (f x)\r\t(* x\r.5))\r(f 1) (f 4)\r...\r(exit 3)\r");
    await terminal.sees(/ \.5\)\)\n> \(f 1\) \(f 4\)\n1\/2\n2\n> \.\.\.\n.*found a template\n> \(exit 3\)\nstatus 3/);
  });

  test("Up recalls the whole of a form that took several lines", async () => {
    const terminal = await repl([]);
    terminal.type("(+ 1\r 2)\r");
    terminal.press("Up", "Enter");
    await terminal.sees("3\n> (+ 1\n   2)\n3");
  });

  test("a pasted check waits for the definitions that follow it", async () => {
    const terminal = await repl([]);
    terminal.type("(check-expect (f 1) 2)\r(define (f x) 2)\r");
    await terminal.sees("> (check-expect (f 1) 2)\n> (define (f x) 2)\nThe check passed.\n>");
  });

  test("Ctrl-C stops an evaluation or drops unfinished input, and the round and the recording survive", async () => {
    const recording = `${folderWith()}/t.txt`;
    const terminal = await repl(["--secrets", "is", "--record", recording]);
    terminal.type("(hangman) (hangman-guess 'i) (let loop () (loop))\r");
    await terminal.sees("Good Guess");
    terminal.press("C-c");
    await terminal.sees("interrupted\n>");
    terminal.type("(list 1\r");
    terminal.press("C-c", "C-c", "C-c");
    terminal.type("(hangman-guess 's)\r");
    await terminal.sees(/You Won! \(i s\)\)\n>$/);
    expect(cli(["replay", recording]).stdout).toBe("2 passed, 0 failed in 1 transcript\n");
  });

  test("Tab completes the user's own names, and history outlives the session", async () => {
    const env = { HANGMAN_REPL_HISTORY: `${folderWith()}/history` };
    const first = await repl([], env);
    first.type("(define zebra-stripes 7)\r(list zeb");
    await first.sees("(list zeb");
    first.press("Tab");
    await first.sees("(list zebra-stripes");
    first.press(")", "Enter");
    await first.sees("(7)");
    first.press("C-d");
    await first.sees("status 0");
    const second = await repl([], env);
    second.press("Up");
    await second.sees("> (list zebra-stripes)");
  });

  test("the figure is drawn when asked for, or after each guess with --picture", async () => {
    const plain = await repl(["--secrets", "fabulous"]);
    plain.type("(hangman) (hangman-guess 'z)\r(hangman-status)\r");
    await plain.sees(/head\)\n> \(hangman-status\)\n[^]*O[^]*Misses left: 5 of 6/);
    expect(plain.screen().replaceAll(" ", "")).not.toContain("fabulous");
    const pictured = await repl(["--picture", "snowman"]);
    pictured.type("(hangman) (hangman-guess '_)\r");
    await pictured.sees("( o o )");
  });

  test.each([
    [{}, true],
    [{ NO_COLOR: "1" }, false],
  ])("with %j, colour is %s", async (env, hasColour) => {
    const terminal = await repl([], env);
    terminal.type("(car 1)\r");
    await terminal.sees("given: 1");
    expect(terminal.screen("-e").includes("\x1b[")).toBe(hasColour);
  });
});

describeWith("tmux", "windows", () => {
  test("a world takes keys until Ctrl-C, and its recording replays", async () => {
    const recording = `${folderWith()}/t.txt`;
    const terminal = await repl(["--load", "transcripts/kits/exercise-396/solution.rkt", "--record", recording]);
    terminal.type('(play "hello" 99)\r');
    await terminal.sees("Ctrl-C closes");
    terminal.type("lzh");
    await terminal.sees("h_ll_");
    terminal.press("C-c");
    await terminal.sees(/\nh_ll_\n>$/);
    expect(cli(["replay", recording]).stdout).toBe("1 passed, 0 failed in 1 transcript\n");
  });

  test("a letter presses its button", async () => {
    const terminal = await repl(["--load", "transcripts/kits/section-37/solution.rkt", "--secrets", "is"]);
    terminal.type("(open-game)\r");
    await terminal.sees("Choose a letter");
    terminal.type("is");
    await terminal.sees("You won");
  });
});

describeWith("tmux", "replay --watch", () => {
  test("runs again on a clean screen when a loaded file changes, with the last failures first", async () => {
    const folder = folderWith({
      "t/a.txt": ";;! load: ../lib/x.rkt\n> x\n1\n",
      "t/b.txt": "> 1\n2\n",
      "lib/x.rkt": "(define x 1)",
    });
    const terminal = onTerminal(["replay", "--watch", `${folder}/t`]);
    await terminal.sees(/1 passed, 1 failed.*\nWaiting/);
    await expect
      .poll(() => (writeFileSync(`${folder}/lib/x.rkt`, "(define x 3)"), terminal.screen()), {
        interval: 300,
        timeout: 15_000,
      })
      .toMatch(/^FAIL .*b\.txt[^]*a\.txt[^]*0 passed, 2 failed/);
    writeFileSync(`${folder}/t/c.txt`, "> 1\n1\n");
    await terminal.sees("in 3 transcripts");
    terminal.press("q");
    await terminal.sees("status 1 icanon");
  });
});

describeWith("tmux", "play", () => {
  test("a loss, a hint, a friend's hidden word and a win, and then the terminal is as it was", async () => {
    const terminal = onTerminal(["play", ...DIALOG_FLAGS]);
    await terminal.sees("_ _ _ _ _ _ _");
    terminal.type("iA1?");
    await terminal.sees(/_ _ _ _ _ a _[^]*Hint: try [prgom]/);
    terminal.type("az");
    await terminal.sees(/Lost 1[^]*Game Over. The word was "program"/);
    terminal.type("+owl");
    await terminal.sees(/looks away: \*\*\*\n/);
    terminal.type("\row");
    await terminal.sees("o w _");
    terminal.tmux("resize-window", "-x", "38", "-y", "12");
    terminal.type("l");
    await terminal.sees(/Won 1[^]*Congratulations! You Won![^]*Esc quit/);
    terminal.type("\r");
    await terminal.sees(/ _ _\n/);
    terminal.press("Escape");
    await terminal.sees(/^Won 1, lost 1.\nstatus 0 icanon$/);
  });
});

describeWith("tmux", "present", () => {
  test("steps forward and back, and returns from off script with its state intact", async () => {
    const script = `${folderWith({ "t.txt": `; A caption\n${DIALOG}` })}/t.txt`;
    const terminal = onTerminal(["present", "--parts", "3", script]);
    await terminal.sees("; A caption\n>");
    terminal.press("Enter", "Enter", "Enter", "Enter");
    await terminal.sees("body)\n>");
    terminal.press("Left");
    await terminal.sees(/Good Guess! \(_ _ _ _ _ a _\)\)\n>$/);
    terminal.press("o");
    await terminal.sees("live>");
    terminal.type("(hangman-guess 'r)\r");
    await terminal.sees("(Good Guess! (_ r _ _ r a _))");
    terminal.press("C-d");
    await terminal.sees("Back on script.\n>");
    terminal.press(...Array(5).fill("Enter"));
    await terminal.sees(`${DIALOG.split("\n").slice(5).join("\n")}The end.`);
    terminal.press("q");
    await terminal.sees("status 0 icanon");
  });

  test("a transcript that would not replay is reported before the talk starts", async () => {
    const terminal = onTerminal(["present", `${folderWith({ "t.txt": DIALOG })}/t.txt`]);
    await terminal.sees(/does not replay[^]*right-arm[^]*status 1/);
  });
});
