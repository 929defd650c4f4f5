import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  chmodSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from "node:fs";
import { expect, test } from "vitest";
import { cli, EXECUTABLE, folderWith, read } from "../support.js";

const [GOOD, BAD] = ["> 1\n1\n", "> 1\n2\n"];

function suitesOf(args, cwd) {
  const { status, stdout } = cli(["replay", "--reporter", "json", ...args], { cwd });
  const report = JSON.parse(stdout);
  return { status, names: report.suites.map(({ name }) => name), report };
}

test("a failure shows the file, the line, the input and a diff", () => {
  expect(cli(["replay", "t.txt"], { cwd: folderWith({ "t.txt": `Title\n${BAD}` }) })).toEqual({
    status: 1,
    stdout: "FAIL t.txt:2  (- expected, + actual)\n  > 1\n  - 2\n  + 1\n\n0 passed, 1 failed in 1 transcript\n",
    stderr: "",
  });
});

test("a folder gives its transcripts in sorted order, and counts the files passed over", () => {
  const cwd = folderWith({
    "b.txt": GOOD,
    "a/z.TXT": GOOD,
    "c.md": "Prose",
    "words.txt": "cat",
    "d.rkt": BAD,
    "node_modules/x.txt": BAD,
  });
  expect(suitesOf(["."], cwd)).toMatchObject({ status: 0, names: ["a/z.TXT", "b.txt"] });
  expect(cli(["replay", "."], { cwd }).stdout).toBe("2 passed, 0 failed in 2 transcripts; 2 files passed over\n");
});

test("a glob is expanded, and a file is replayed once", () => {
  const cwd = folderWith({ "t/b.txt": GOOD, "t/a.txt": GOOD, "t/[c].md": `~~~hangman-repl\n${GOOD}~~~` });
  expect(suitesOf(["t/*.txt", "t/a.txt", "t/[c].md"], cwd).names).toEqual(["t/a.txt", "t/b.txt", "t/[c].md"]);
});

test.each([
  ["none.txt", "no such file"],
  ["*.none", "no such file"],
  ["empty.txt", "nothing to check"],
  ["wide.txt", "UTF-16"],
  ["latin.txt", "latin.txt:2: this line is not UTF-8"],
])("naming %s gives status 2, and the other files still run", (name, message) => {
  const cwd = folderWith({
    "good.txt": GOOD,
    "empty.txt": "Prose",
    "wide.txt": Buffer.from(GOOD, "utf16le"),
    "latin.txt": Buffer.from(`\n; é\n${GOOD}`, "latin1"),
  });
  expect(suitesOf([name, "good.txt"], cwd)).toMatchObject({
    status: 2,
    report: { passed: 1, failed: 1, suites: [{ error: expect.stringContaining(message) }, { error: null }] },
  });
});

test("a run that checks nothing is an error", () => {
  expect(suitesOf(["."], folderWith({ "notes.txt": "Prose" }))).toMatchObject({ status: 2, report: { failed: 1 } });
});

test("in a folder, an ambiguous or unreadable file is not passed over", () => {
  const cwd = folderWith({ "good.txt": GOOD, "indented.txt": " > 1\n", "wide.txt": Buffer.from(GOOD, "utf16le") });
  symlinkSync("nowhere", `${cwd}/dangling.txt`);
  expect(suitesOf(["."], cwd)).toMatchObject({ status: 1, report: { passed: 1, failed: 3 } });
});

test("--update follows a link, keeps the mode, and leaves passing and refused files untouched", () => {
  const cwd = folderWith({ "real/t.txt": BAD, "good.txt": GOOD, "refused.txt": `;;! load: none.rkt\n${BAD}` });
  chmodSync(`${cwd}/real/t.txt`, 0o751);
  symlinkSync("real/t.txt", `${cwd}/link.txt`);
  const identities = () =>
    ["good.txt", "refused.txt"].map((name) => statSync(`${cwd}/${name}`)).map(({ ino, mtimeMs }) => [ino, mtimeMs]);
  const before = identities();
  expect(cli(["replay", "--update", "link.txt", "good.txt"], { cwd })).toMatchObject({
    status: 0,
    stderr: "updated link.txt\n",
  });
  expect(cli(["replay", "--update", "refused.txt"], { cwd }).status).toBe(1);
  expect(read(cwd, "real/t.txt")).toBe(GOOD);
  expect(lstatSync(`${cwd}/link.txt`).isSymbolicLink()).toBe(true);
  expect(statSync(`${cwd}/real/t.txt`).mode & 0o777).toBe(0o751);
  expect(identities()).toEqual(before);
});

test("an update that is killed as it starts to write leaves the old file or the new one", async () => {
  const input = "> (display (make-string 9000000 #\\a))\n";
  const cwd = folderWith({ "t.txt": input });
  const child = spawn(process.execPath, [EXECUTABLE, "replay", "--update", "t.txt"], { cwd });
  const watcher = watch(cwd, () => child.kill("SIGKILL"));
  await once(child, "close");
  watcher.close();
  expect([input.length, input.length + 9_000_001]).toContain(readFileSync(`${cwd}/t.txt`).length);
});

test("a linked folder is entered, once", () => {
  const cwd = folderWith({ "all/good.txt": GOOD, "elsewhere/bad.txt": BAD });
  symlinkSync("../elsewhere", `${cwd}/all/linked`);
  symlinkSync(".", `${cwd}/all/loop`);
  expect(suitesOf(["all"], cwd)).toMatchObject({ status: 1, names: ["all/good.txt", "all/linked/bad.txt"] });
});

test("an update leaves an edit that was saved while it ran", async () => {
  const cwd = folderWith({ "t.txt": ";;! words: w.txt\n> (for/sum ([i 10000000]) 1)\n", "w.txt": "cat\n1" });
  const child = spawn(process.execPath, [EXECUTABLE, "replay", "--update", "t.txt"], { cwd });
  // The note about the word file comes once the transcript has been read.
  await once(child.stderr, "data");
  appendFileSync(`${cwd}/t.txt`, "; mine\n");
  expect((await once(child, "close"))[0]).toBe(1);
  expect(read(cwd, "t.txt")).toMatch(/1\)\n; mine\n$/);
});

test("a glob takes brackets in names as they are, and drops nothing in silence", () => {
  const cwd = folderWith({ "CS101 (Fall) [a]/ada/t (1).txt": GOOD });
  const folder = `${cwd}/CS101 (Fall) [a]`;
  mkdirSync(`${folder}/bob`);
  symlinkSync("nowhere", `${folder}/bob/t (1).txt`);
  mkdirSync(Buffer.from(`${folder}/José`, "latin1"));
  writeFileSync(Buffer.from(`${folder}/José/t (1).txt`, "latin1"), GOOD);
  for (const path of ["CS101 (Fall) [a]/*/t (1).txt", `${folder}/**/*.txt`, "."]) {
    const { names, report } = suitesOf([path], cwd);
    expect(names.map((name) => name.split("/").at(-2))).toEqual(["José", "ada", "bob"]);
    expect(report).toMatchObject({ passed: 2, failed: 1 });
  }
  expect(suitesOf([`${folder}/Jos\ufffd/t (1).txt`], cwd).report).toMatchObject({ passed: 1, failed: 0 });
});

test("an annotation's path is from the repository's root, wherever the step runs", () => {
  const root = folderWith({ "sub/t.txt": BAD });
  const { stdout } = cli(["replay", "--reporter", "github", "t.txt"], {
    cwd: `${root}/sub`,
    env: { ...process.env, GITHUB_WORKSPACE: root },
  });
  expect(stdout).toMatch(/^::error file=sub\/t.txt,line=1,[^:]*::sub\/t.txt:1%0A/);
});

test.each([
  [
    "<!--\n~~~hangman-repl\n> 1\n2\n~~~\n-->",
    "a.md:2: this hangman-repl block is not run, since it is inside an HTML comment",
  ],
  ["    ~~~hangman-repl\n    > 1\n    ~~~", "a.md:1: this hangman-repl block is not run"],
  [`${"> ".repeat(200)}~~~hangman-repl\n`, "a.md:1: Markdown does not read this"],
])("a marked block that is passed over is named: %#", (page, message) => {
  expect(cli(["replay", "."], { cwd: folderWith({ "a.md": page, "good.txt": GOOD }) }).stderr).toContain(message);
});

test("a block in thirty quotations is run", () => {
  const page = ["~~~hangman-repl", "> 1", "2", "~~~"].map((line) => `${"> ".repeat(30)}${line}\n`).join("");
  expect(suitesOf(["a.md"], folderWith({ "a.md": page })).report).toMatchObject({
    failed: 1,
    suites: [{ error: null }],
  });
});

test("a call that is repeated follows what its names mean now, in this transcript and the next", () => {
  const text =
    "> (add1 'x)\n[...]\n> (list 'x)\n(x)\n> (define (list x) 1)\n> (list 'x)\n1\n> (hangman)\n> (hangman-score)\n((won 0) (lost 0) (streak 0))\n";
  const round = (word) =>
    `;;! secrets: ${word}\n${text}> (hangman-guess '${word})\n(Congratulations! You Won! (${word}))\n`;
  expect(cli(["replay", "."], { cwd: folderWith({ "a.txt": round("a"), "b.txt": round("b") }) }).stdout).toBe(
    "14 passed, 0 failed in 2 transcripts\n",
  );
});

test("a line that is read once serves every transcript, each with its own line numbers and its own round", () => {
  const round = (word, shown) => `;;! secrets: ${word}\n> (hangman)\n> (hangman-guess 'i)\n(Good Guess! (${shown}))\n`;
  const files = Object.fromEntries(Array.from({ length: 3000 }, (_, index) => [`a${index}.txt`, round("is", "i _")]));
  const cwd = folderWith({ ...files, "z.txt": `\n\n${round("hi", "i _")}` });
  const { suites } = JSON.parse(cli(["replay", ".", "--reporter", "json"], { cwd }).stdout);
  expect(suites.flatMap(({ failures }) => failures)).toMatchObject([
    { file: "z.txt", line: 5, actual: "(Good Guess! (_ i))" },
  ]);
});

test("a transcript may hold the replacement character itself", () => {
  const cwd = folderWith({ "a.txt": '> (string-length "\ufffd")\n1\n' });
  expect(cli(["replay", "a.txt"], { cwd })).toMatchObject({ status: 0, stderr: "" });
});

const MANY_DRAWS = `> (define x (random 2))\n> (define y 0)\n${"> (set! y (list (length (list y (random 2)))))\n".repeat(30)}> x\n1\n`;
const OWN_START = ";;! secrets: is\n> (define (hangman) (display (first WORDS)))\n> (hangman)\n(i s)\n";

test.each([
  ["changes a string", "> (string-set! (make-string 2 #\\a) 0 #\\b)\n", MANY_DRAWS],
  ["tells equal lists apart", "> (eq? (list 1) (list 1))\n#f\n", MANY_DRAWS],
  ["looks at WORDS", "> (length WORDS)\n7\n", OWN_START],
  ["reads the clock", "> (positive? (current-seconds))\n#t\n", "> (random-seed 1)\n> (random 1000)\n7\n"],
])("a transcript that %s does not change the verdict of the next", (_name, before, next) => {
  const cwd = folderWith({ "a.txt": before, "z.txt": next });
  const [first, second] = suitesOf(["a.txt", "z.txt"], cwd).report.suites;
  expect(first.failed).toBe(0);
  expect(second).toEqual(suitesOf(["z.txt"], cwd).report.suites[0]);
});
