import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, describe, expect, test } from "vitest";
import { DIALOG, DIALOG_FLAGS, DIALOG_INPUTS, describeWith, folderWith, otherNode, read } from "./support.js";

const SLOW = 300_000;
const USE = `import { createSession, replay } from "hangman-repl";
const text: string = createSession({ secrets: ["is"] }).evaluate("(hangman) (hangman-guess 'i)").text;
const passed: number = replay("~~~hangman-repl\\n> 1\\n1\\n~~~", { file: "a.md", parts: 3 }).passed;
// @ts-expect-error The options have real types.
const wrong = () => createSession({ rules: "mine" });
console.log(text + passed);`;

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });

/** A copy of the sources, since packing builds and the other tests are using dist/. */
function checkout() {
  const folder = folderWith();
  cpSync(".", folder, { recursive: true, filter: (path) => !/^(?:node_modules|dist|\.nodes|\.git)$/.test(path) });
  return folder;
}

function expectToWorkFrom(source, cwd = folderWith()) {
  writeFileSync(`${cwd}/package.json`, '{ "type": "module" }');
  writeFileSync(`${cwd}/use.ts`, USE);
  run(cwd, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source);
  const executable = "node_modules/.bin/hangman-repl";
  expect(run(cwd, executable, "replay", resolve("transcripts/documented-session.txt"))).toBe(
    "8 passed, 0 failed in 1 transcript\n",
  );
  expect(run(cwd, executable, "web")).toContain("hangman.html");
  run(cwd, resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--target", "es2022", "use.ts");
  expect(run(cwd, process.execPath, "use.js")).toBe("(Good Guess! (i _))\n1\n");
}

describe("the package from npm pack", () => {
  const home = mkdtempSync(join(tmpdir(), "hangman-"));
  afterAll(() => rmSync(home, { recursive: true }));
  const dist = `${home}/node_modules/hangman-repl/dist`;
  const onNode = (node, args, input = "") =>
    spawnSync(node, [`${dist}/hangman-repl.cjs`, ...args], { input, encoding: "utf8" });

  test("works when it is installed", { timeout: SLOW }, () => {
    const folder = checkout();
    symlinkSync(resolve("node_modules"), `${folder}/node_modules`);
    expectToWorkFrom(`${folder}/${run(folder, "npm", "pack", "--silent").trim()}`, home);
    expect(run(home, process.execPath, "-p", 'require("hangman-repl/package.json").name')).toBe("hangman-repl\n");
  });

  for (const version of ["20.12", "20.17", "22", "24", "26"]) {
    describeWith(otherNode(version), `on Node ${version}`, () => {
      test("plays and replays the book's dialog", () => {
        expect(onNode(otherNode(version), DIALOG_FLAGS, DIALOG_INPUTS.join("\n")).stdout).toBe(
          DIALOG.replace(/^>.*\n/gm, ""),
        );
        expect(onNode(otherNode(version), ["replay", "transcripts", "README.md"])).toMatchObject({
          status: 0,
          stderr: "",
        });
      });
    });
  }

  describeWith(otherNode("18"), "on Node 18", () => {
    test("says in one line that it is too old", () => {
      expect(onNode(otherNode("18"), ["--version"])).toMatchObject({
        status: 2,
        stdout: "",
        stderr: expect.stringMatching(/^.*needs Node 20 or later.*\n$/),
      });
    });
  });

  test("passes over bytecode whose end was never written", () => {
    const cache = readFileSync(`${dist}/run.js.cache`);
    writeFileSync(`${dist}/run.js.cache`, cache.fill(0, cache.length - 20_000));
    expect(onNode(process.execPath, ["run", "transcripts/coursework/solution.rkt"]).status).toBe(0);
  });

  test("uses its bytecode only for the very bundle that made it, and starts without it", () => {
    writeFileSync(`${dist}/pipe.js`, read(dist, "pipe.js").replace("Good Guess!", "Fine Guess!"));
    const guess = () => onNode(process.execPath, ["--secrets", "is"], "(hangman) (hangman-guess 'i)").stdout;
    expect(guess()).toBe("(Fine Guess! (i _))\n");
    rmSync(`${dist}/pipe.js.cache`);
    expect(guess()).toBe("(Fine Guess! (i _))\n");
  });

  test("reports a fault of its own as one, and never as a score", () => {
    writeFileSync(`${dist}/cli.js`, read(dist, "cli.js").replaceAll(".toWellFormed(", ".noSuchMethod("));
    expect(
      onNode(process.execPath, ["grade", "--against", "transcripts/coursework/spec", "transcripts/coursework/wrong"]),
    ).toMatchObject({ status: 3, stdout: "", stderr: expect.stringContaining("a fault in hangman-repl") });
  });
});

describeWith("git", "the package", () => {
  test("works when installed from a git+file: address", { timeout: SLOW }, () => {
    const folder = checkout();
    run(folder, "git", "init");
    run(folder, "git", "add", ".");
    run(
      folder,
      "git",
      "-c",
      "user.name=test",
      "-c",
      "user.email=test@example.invalid",
      "-c",
      "commit.gpgsign=false",
      "commit",
      "-m",
      "Test",
    );
    expectToWorkFrom(`git+${pathToFileURL(folder).href}`);
  });
});
