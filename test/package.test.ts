import { execFileSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { describeWith, folderWith } from "./support.js";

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
  cpSync(".", folder, { recursive: true, filter: (path) => !/^(?:node_modules|dist|\.git)$/.test(path) });
  return folder;
}

function expectToWorkFrom(source) {
  const cwd = folderWith({ "package.json": '{ "type": "module" }', "use.ts": USE });
  run(cwd, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source);
  const executable = "node_modules/.bin/hangman-repl";
  expect(run(cwd, executable, "replay", resolve("transcripts/documented-session.txt"))).toBe(
    "8 passed, 0 failed in 1 transcript\n",
  );
  expect(run(cwd, executable, "web")).toContain("hangman.html");
  run(cwd, resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--target", "es2022", "use.ts");
  expect(run(cwd, process.execPath, "use.js")).toBe("(Good Guess! (i _))\n1\n");
}

test("the package works when installed from npm pack", { timeout: SLOW }, () => {
  const folder = checkout();
  symlinkSync(resolve("node_modules"), `${folder}/node_modules`);
  expectToWorkFrom(`${folder}/${run(folder, "npm", "pack", "--silent").trim()}`);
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
