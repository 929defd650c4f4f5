import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { resolve } from "node:path";
import { parse } from "csv-parse/sync";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { cli, describeWith, folderWith, read } from "../support.js";

const SPEC = resolve("transcripts/coursework/spec");
const SOLUTION = read("transcripts/coursework/solution.rkt");
const TYPO = read("test/samples/submissions/wrong/one-typo.rkt");
const HELPER = "#lang racket\n(provide blank)\n(define blank '_)";
const WITH_HELPER = SOLUTION.replace("#lang htdp/asl", '$&\n(require "helper.rkt")').replace(
  "(letter) '_)",
  "(letter) blank)",
);
const thief = (path) => `#lang racket\n(require "${path}")`;

const zipOf = (files, level = 6) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, data]) => [name, typeof data === "string" ? strToU8(data) : data]),
      ),
      { level },
    ),
  );

function gradebook(cwd, path) {
  const { stdout } = cli(["grade", "--against", SPEC, "--reporter", "csv", "--class", path], { cwd });
  expect(stdout).toMatch(/^\ufeffstudent,id,program,score,out_of,late,own_passed,own_failed,error,01-starting.txt,/);
  return parse(stdout, { bom: true, columns: true });
}

const EXPORTS = {
  Canvas: [
    {
      "ada_11_100_hangman.rkt": TYPO,
      "ada_11_205_hangman-1.rkt": WITH_HELPER,
      "ada_11_101_helper.rkt": "(old",
      "ada_11_206_helper-1.rkt": HELPER,
      "bob_LATE_12_102_Hangman (1).RKT": `${TYPO}(check-expect 1 2)`,
      "cy_13_103_essay.pdf": "%PDF",
      "de_la_cruz_14_104_hw_2_3_game.rkt.txt": SOLUTION,
      "eve_15_105_mine.rkt": thief("ada_11_205_hangman-1.rkt"),
      "fay_16_text.html": "<p>",
    },
    [
      { student: "ada", id: "11", program: "ada_11_205_hangman-1.rkt", score: "100", late: "", own_passed: "2" },
      { student: "bob", score: "90", out_of: "100", late: "yes", own_failed: "1", "02-a-hit.txt": "0" },
      { student: "cy", score: "0", error: "no program among the files handed in: essay.pdf" },
      { student: "de_la_cruz", id: "14", score: "100" },
      { student: "eve", score: "0", error: expect.stringContaining("cannot read") },
      { student: "fay", id: "16", score: "0" },
    ],
  ],
  Moodle: [
    {
      "Zoë Ng_7_assignsubmission_file_/work.zip": zipOf({
        "hw/game.rkt": WITH_HELPER,
        "hw/Helper.rkt": HELPER,
        "__MACOSX/hw/._game.rkt": "x",
        "hw/game.rkt~": TYPO,
      }),
      "Zoë Ng_7_assignsubmission_onlinetext_/onlinetext.html": "<p>",
      "Zoë Ng_8_assignsubmission_file/work.zip": "PK cut off",
      "=Al_9_assignsubmission_file_hangman": SOLUTION,
    },
    [
      { student: "'=Al", id: "9", score: "100" },
      { student: "Zoë Ng", id: "7", score: "100" },
      { id: "8", error: expect.stringContaining("cannot open work.zip") },
    ],
  ],
  "GitHub Classroom": [
    {
      "hw/ada/src/game.rkt": WITH_HELPER.replace("helper.rkt", "../lib/helper.rkt"),
      "hw/ada/lib/helper.rkt": HELPER,
      "hw/ada/starter-2.rkt": "#lang htdp/asl\n(define (hangman) ...)",
      "hw/ada/tests.rkt": thief("src/game.rkt"),
      "hw/bob/.git/HEAD": "x",
      "hw/cy/game.rkt": thief("../ada/src/game.rkt"),
      "hw/dan.rkt": SOLUTION,
    },
    [
      { student: "ada", id: "", score: "100" },
      { student: "bob", score: "0" },
      { student: "cy", score: "0" },
      { student: "dan.rkt", score: "100" },
    ],
  ],
};

test.each(Object.keys(EXPORTS))("an export from %s gives one row a student, zipped or not", (name) => {
  const [files, rows] = EXPORTS[name];
  const zipped = gradebook(folderWith({ "class.zip": zipOf(files) }), "class.zip");
  expect(zipped).toMatchObject(rows);
  const folder = folderWith(files);
  expect(gradebook(folder, name === "GitHub Classroom" ? "hw" : ".")).toEqual(zipped);
});

test("of several programs the latest is graded, even if it is broken, and the report names it", () => {
  const cwd = folderWith({ "ada/a.rkt": `${SOLUTION}(`, "ada/z.rkt": SOLUTION, "bob/hangman.rkt": TYPO });
  utimesSync(`${cwd}/ada/z.rkt`, 1e9, 1e9);
  expect(cli(["grade", "--against", SPEC, "--class", "."], { cwd }).stdout).toMatch(
    /ada +0\/100.*\n.*a\.rkt was graded[^]*\nFailed most, of 1 program that ran:\n  1  02-a-hit.txt\n$/,
  );
});

test("a damaged entry costs only its student, and a link does not reach a classmate", () => {
  const zip = zipOf({ "ada/a.rkt": TYPO, "bob/a.rkt": SOLUTION }, 0);
  zip[zip.indexOf("Good guess")]++;
  const cwd = folderWith({ "class.zip": zip, "f/ada/a.rkt": SOLUTION, "f/bob/.keep": "" });
  symlinkSync("../ada/a.rkt", `${cwd}/f/bob/a.rkt`);
  expect(gradebook(cwd, "class.zip")).toMatchObject([
    { score: "0", error: expect.stringContaining("damaged") },
    { score: "100" },
  ]);
  expect(gradebook(cwd, "f")).toMatchObject([{ score: "100" }, { score: "0" }]);
});

test("without --class, a helper can be required and a classmate's answer cannot", () => {
  const cwd = folderWith({ "ada.rkt": WITH_HELPER, "helper.rkt": HELPER, "eve.rkt": thief("ada.rkt") });
  for (const paths of [["."], ["eve.rkt"]])
    expect(cli(["grade", "--against", SPEC, ...paths], { cwd }).stdout).toMatch(/eve.rkt +0\/100/);
  expect(cli(["grade", "--against", SPEC, "ada.rkt"], { cwd }).status).toBe(0);
});

const SECRETIVE = Object.fromEntries(
  [
    ["open", "visible"],
    ["plain", ""],
    ["later", "after_due_date"],
    ["unseen", "hidden"],
  ].map(([name, visibility]) => [
    `spec/${name}.txt`,
    `;;! points: 2\n${visibility && `;;! visibility: ${visibility}\n`};;! secrets: ${name}word\n> (hangman)\n> (hangman-guess '${name}input)\n${name}answer\n`,
  ]),
);
const LEAKY = `${SOLUTION.replace("(local [(define next (reveal", "(local [(define next (error")}(check-expect 1 2)`;

test("feedback shows only visible transcripts, and overwrites only what it wrote", () => {
  const cwd = folderWith({ ...SECRETIVE, "class/ada/a.rkt": LEAKY, "class/bob/a.rkt": SOLUTION });
  const write = () => cli(["grade", "--against", "spec", "--class", "class", "--feedback", "out"], { cwd }).status;
  expect([write(), write(), readdirSync(`${cwd}/out`)]).toEqual([1, 1, ["ada.txt", "bob.txt"]]);
  expect(read(cwd, "out/ada.txt")).toMatch(
    /Score: 0\/8[^]*- openanswer[^]*0\/2  plain.txt[^]*1 failed[^]*check-expect 1 2/,
  );
  expect(read(cwd, "out/ada.txt")).not.toMatch(/unseen|(?:plain|later)(?:input|answer)/);
  appendFileSync(`${cwd}/out/ada.txt`, "See me.");
  expect([write(), read(cwd, "out/ada.txt").slice(-7)]).toEqual([2, "See me."]);
});

describeWith("unzip", "the autograder", () => {
  describeWith("curl", "set up from a stand-in for Node's site", () => {
    test("grades any file's name, hides answers, and tells its own faults from the student's", () => {
      const root = folderWith({
        ...SECRETIVE,
        "spec/words.txt": ";;! words: ../lists/w.csv\n> (length WORDS)\n2\n",
        "lists/w.csv": "cat,dog",
        "submission/My Game (2).RKT": LEAKY,
      });
      const shell = (script, env = {}) =>
        execFileSync("bash", ["-ec", script], {
          cwd: root,
          env: { ...process.env, AUTOGRADER_ROOT: root, ...env },
          stdio: "pipe",
        });
      expect(cli(["autograder", "--against", "spec"], { cwd: root }).status).toBe(0);
      shell("unzip autograder.zip -d source; rm -r spec lists");
      const [version] = /v\d+\.\d+\.\d+/.exec(read(root, "source/setup.sh"));
      const archive = `node-${version}-linux-${process.arch}.tar.gz`;
      mkdirSync(`${root}/site/${version}/node/bin`, { recursive: true });
      symlinkSync(process.execPath, `${root}/site/${version}/node/bin/node`);
      shell(`cd site/${version}; tar -czf ${archive} node; sha256sum ${archive} > SHASUMS256.txt`);
      shell("source/setup.sh", { NODE_MIRROR: `file://${root}/site` });
      cpSync(`${root}/source/run_autograder`, `${root}/run_autograder`);
      const result = () => (shell("./run_autograder"), JSON.parse(read(root, "results/results.json")));

      const { score, tests, output } = result();
      expect([score, output]).toEqual([1, expect.stringContaining("My Game (2).RKT")]);
      expect(tests.map((each) => [each.name, each.visibility, "output" in each])).toEqual([
        ["later.txt", "after_due_date", true],
        ["open.txt", "visible", true],
        ["plain.txt", "visible", false],
        ["unseen.txt", "hidden", false],
        ["words.txt", "visible", false],
      ]);
      rmSync(`${root}/submission`, { recursive: true });
      expect(result()).toMatchObject({ score: 0, output: expect.stringContaining("nothing was handed in") });
      writeFileSync(`${root}/source/hangman-repl/cli.js`, "(");
      expect(result().output).toContain("not your fault");
    });
  });
});
