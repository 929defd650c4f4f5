import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { madeUpWords } from "../model.mjs";
import { cli, DIALOG, DIALOG_FLAGS, DIALOG_INPUTS, describeWith, EXECUTABLE, folderWith, read } from "../support.js";

test("the dialog's inputs on a pipe print its values and nothing else", () => {
  expect(cli(DIALOG_FLAGS, { input: DIALOG_INPUTS.join("\n") })).toEqual({
    status: 0,
    stdout: DIALOG.replace(/^>.*\n/gm, ""),
    stderr: "",
  });
});

test("an error goes to stderr with its place, evaluation goes on, and the status is 1", () => {
  const { status, stdout, stderr } = cli([], { input: "\ufeff1\r\n(/ 1\r\n 0) 2\r\n)\r\n3" });
  expect({ status, stdout }).toEqual({ status: 1, stdout: "1\n2\n3\n" });
  expect(stderr).toBe("stdin:2:0: /: division by zero\nstdin:4:0: read-syntax: unexpected `)`\n");
});

test("input that ends inside a form is an error", () => {
  expect(cli([], { input: "1\n(+ 1\n" })).toMatchObject({
    status: 1,
    stdout: "1\n",
    stderr: expect.stringContaining("line 2 is never closed"),
  });
});

test("(exit) ends the session with its status, and does not hide an earlier error", () => {
  expect(cli([], { input: "1 (exit 3) 2\n4" })).toMatchObject({ status: 3, stdout: "1\n" });
  expect(cli([], { input: "(car 1) (exit)" }).status).toBe(1);
});

test("a form larger than a pipe's buffer is read whole", () => {
  expect(cli([], { input: `(length '(${"é\n".repeat(300_000)}))` }).stdout).toBe("300000\n");
});

test("each answer comes before the next input is needed, and a reader that leaves ends the run quietly", async () => {
  const child = spawn(process.execPath, [EXECUTABLE]);
  let stderr = "";
  child.stderr.on("data", (text) => (stderr += text));
  child.stdin.write("(+ 1 2)\n");
  expect(String(await once(child.stdout, "data"))).toBe("3\n");
  child.stdout.destroy();
  child.stdin.end("(let loop () (displayln 1) (loop))\n");
  expect({ status: (await once(child, "close"))[0], stderr }).toEqual({ status: 0, stderr: "" });
});

test("--help and --version", () => {
  expect(cli(["--version"]).stdout).toBe(`${JSON.parse(read("package.json")).version}\n`);
  expect(cli(["grade", "--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/--against[^]*--max-steps/),
  });
});

test.each([
  [["--part", "3"], "Did you mean --parts?"],
  [["--parts"], "'--parts <n>' argument missing"],
  [["--parts", "0"], "parts must be a count from 1 to 6"],
  [["replya"], 'did you mean "replay"?'],
  [["--secrets", "program", "is"], 'need quotes: --secrets "program is"'],
  [["--words", "comon"], "the built-in lists are htdp, brands, common"],
  [["replay"], "missing required argument"],
  [["--update"], "unknown option '--update'"],
  [["replay", "--reporter", "csv", "a.txt"], "Allowed choices are text, json, junit, tap, github."],
  [["grade", "a.rkt"], "'--against <path>' not specified"],
  [["--load", "none.rkt"], "cannot read none.rkt: no such file"],
  [["play"], "play needs a terminal"],
  [["present", "transcripts/lesson.txt"], "present needs a terminal"],
])("%j is a wrong call", (args, message) => {
  expect(cli(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("a word file's other entries get one warning, and a file with no word is an error", () => {
  const cwd = folderWith({
    "week.csv": "Week 3\nCafé;don't\n",
    "none.txt": "1,2\n",
    "wide.txt": Buffer.from("\ufeffcat", "utf16le"),
  });
  expect(cli(["--words", "week.csv"], { cwd, input: "WORDS" })).toEqual({
    status: 0,
    stdout: "((c a f e))\n",
    stderr: `hangman-repl: week.csv: skipped 2 entries that are not a run of a to z: "Week 3", "don't"\n`,
  });
  expect(cli(["--words", "none.txt"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no usable word"),
  });
  expect(cli(["--words", "wide.txt"], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining("UTF-16") });
});

test("half a million words can be played and looked at", () => {
  const cwd = folderWith({ "all.txt": madeUpWords(500_000).join("\n") });
  const input = "(for ([i 1000]) (hangman)) (length WORDS) (for ([i 5000000]) i) (hangman) (symbol? (hangman-hint))";
  expect(cli(["--words", "all.txt"], { cwd, input })).toEqual({ status: 0, stdout: "500000\n#t\n", stderr: "" });
});

test("a recording in another folder replays, and an existing file is never overwritten", () => {
  const cwd = folderWith({ "a.rkt": "(define x 1)", "words.txt": "cat,dog", "out/keep": "" });
  const args = ["--record", "out/t.txt", "--load", "a.rkt", "--words", "words.txt"];
  cli(args, { cwd, input: "(hangman) (hangman-guess 'a)\n(list x\n (random 1000000000))\n(car 1)\n(+ 1" });
  const text = read(cwd, "out/t.txt");
  expect(cli(["replay", "out/t.txt"], { cwd }).stdout).toBe("3 passed, 0 failed in 1 transcript\n");
  expect(cli(args, { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining("already exists") });
  expect(read(cwd, "out/t.txt")).toBe(text);
});

test("a wrong setting leaves no recording behind", () => {
  const cwd = folderWith();
  expect(cli(["--record", "t.txt", "--words", "none.txt"], { cwd }).status).toBe(2);
  expect(existsSync(`${cwd}/t.txt`)).toBe(false);
});

test("a recording that is killed holds every input that had finished", async () => {
  const cwd = folderWith();
  const child = spawn(process.execPath, [EXECUTABLE, "--record", "t.txt"], { cwd });
  child.stdin.write("(hangman)\n(hangman-guess 'a)\n(let loop () (loop))\n");
  await once(child.stdout, "data");
  child.kill("SIGKILL");
  await once(child, "close");
  expect(cli(["replay", "t.txt"], { cwd }).stdout).toBe("2 passed, 0 failed in 1 transcript\n");
});

describeWith("bash", "when the disk is full", () => {
  // A limit on file size makes a write stop part of the way, as a full disk does.
  const withLittleRoom = (args, options) =>
    spawnSync("bash", ["-c", 'ulimit -f 2; exec "$@"', "bash", process.execPath, EXECUTABLE, ...args], {
      encoding: "utf8",
      ...options,
    });

  test("the recording stays whole and the session goes on", () => {
    const cwd = folderWith();
    const { status, stdout, stderr } = withLittleRoom(["--record", "t.txt"], {
      cwd,
      input: "1\n(range 2000)\n'after\n",
    });
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining("recording stopped") });
    expect(stdout).toMatch(/after\n$/);
    expect(cli(["replay", "t.txt"], { cwd }).stdout).toBe("1 passed, 0 failed in 1 transcript\n");
  });

  test("an update leaves the file as it was", () => {
    const cwd = folderWith({ "t.txt": "> (range 2000)\n" });
    expect(withLittleRoom(["replay", "--update", "t.txt"], { cwd })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("cannot write"),
    });
    expect(read(cwd, "t.txt")).toBe("> (range 2000)\n");
  });
});

test("settings that cannot steer a program's own game are not ignored in silence", () => {
  const cwd = folderWith({ "a.rkt": "(define (hangman) 1)" });
  expect(cli(["--load", "a.rkt", "--secrets", "zebra", "--parts", "2"], { cwd }).stderr).toMatch(
    "no definition of WORDS or PARTS",
  );
});

test("settings may come before the command, and a negative seed is a value", () => {
  const cwd = folderWith({ "t.txt": DIALOG });
  expect(cli(["--parts", "3", "replay", "t.txt"], { cwd }).status).toBe(0);
  expect(cli(["--seed", "-5"], { input: "(random 1000)" }).stdout).toBe("251\n");
});

test.each([
  ["word,topic\napple,fruit\npear,fruit\n"],
  ['\ufeffWeek 3\r\n\r\nNote;"WORDS"\r\n"red; or green";Apple\r\nsoft;pear\r\n'],
  ["Word\napple\npear"],
  ["Spelling, week 3\nword,hint\napple,red\npear,soft"],
  ['"Fruit, ripe",\nword,hint\napple,red\npear,soft'],
  ["Words,\nhint,word\nred,apple\nsoft,pear"],
  ["Fruit\nword,hint\napple,red\npear,soft"],
  ["Fruit,,\n\nid,word,hint\n1,apple,red\n2,pear,soft"],
  ["id\tword\n1\tapple\n2\tpear"],
])("only the column under the heading of %j holds words, and one note says so", (text) => {
  const { stdout, stderr } = cli(["--words", "w.csv"], { cwd: folderWith({ "w.csv": text }), input: "WORDS" });
  expect(stdout).toBe("((a p p l e) (p e a r))\n");
  expect(stderr).toMatch(/^hangman-repl: w.csv: the first row is a heading[^\n]*\n$/);
});

test("a single row of words is no heading", () => {
  expect(cli(["--words", "w.csv"], { cwd: folderWith({ "w.csv": "a,word\n" }), input: "WORDS" }).stdout).toBe(
    "((a) (w o r d))\n",
  );
});

test.each([
  [
    "endless printing",
    '(let loop () (displayln "again and again") (loop))\n(let loop () (display "on one line ") (loop))\n(let loop () (display "λ") (loop))\n',
  ],
  ["a backslash at the end", "'a\\\n\n1\n#\\\n\n2\n'b\\\n"],
  ["odd paths", '(load " x.rkt") x\n(load "t/only-here.rkt")\n(load "only-here.rkt")\n'],
  ["the clock", "(define t (current-inexact-milliseconds))\nt\n(time (for ([i 3000000]) i))\n"],
  ["wildcards", '(display "[..]\\n[...]")\n(help)\n'],
])("a recording of %s is small and replays", (_name, input) => {
  const cwd = folderWith({ " x.rkt": "(define x 1)", "t/only-here.rkt": "" });
  cli(["--record", "t/t.txt"], { cwd, input });
  expect(read(cwd, "t/t.txt").length).toBeLessThan(5000);
  expect(cli(["replay", "t/t.txt"], { cwd })).toMatchObject({ status: 0, stderr: "" });
});

test("a recording stops before it is too large to replay", () => {
  const cwd = folderWith();
  const { stderr } = cli(["--record", "t.txt"], { cwd, input: "(display (make-string 900000 #\\λ))\n".repeat(13) });
  expect(stderr).toContain("larger than 20 MB");
  expect(cli(["replay", "t.txt"], { cwd }).stdout).toBe("11 passed, 0 failed in 1 transcript\n");
});
