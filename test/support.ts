import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { describe, onTestFinished, test } from "vitest";

export const EXECUTABLE = resolve("dist/hangman-repl.cjs");
export const read = (...path) => readFileSync(join(...path), "utf8");

/** The book's 14 lines, without the golden transcript's header. */
export const DIALOG = read("transcripts/documented-session.txt").replace(/^;;!.*\n/gm, "");
export const DIALOG_INPUTS = DIALOG.match(/(?<=^> ).*/gm);
export const DIALOG_FLAGS = ["--parts", "3", "--secrets", "program is"];

/** Settings for fast-check: seeded, and quick unless FUZZ_RUNS asks for more. */
export const fuzzing = (runs) => ({ seed: 2008, numRuns: Number(process.env.FUZZ_RUNS ?? runs) });

/** A new folder with these files in it, removed when the test ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "hangman-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs the built executable. */
export function cli(args, { node = [], ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, EXECUTABLE, ...args], {
    encoding: "utf8",
    input: "",
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { status, stdout, stderr };
}

export function findTool(name) {
  if (isAbsolute(name)) return existsSync(name) ? name : undefined;
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/** Another release of Node, from where `.ci/run` puts them. */
export const otherNode = (version) => resolve(`.nodes/${version}/bin/node`);

/** Tests that need a program. Without it they are skipped, except under CI, where they fail. */
export function describeWith(tool, title, body) {
  const name = `${title} (needs ${basename(tool)})`;
  if (findTool(tool)) return describe(name, body);
  if (!process.env.CI) {
    console.warn(`Skipping "${title}": ${tool} is not installed.`);
    return test.skip(name, () => {});
  }
  return test(name, () => {
    throw new Error(`${tool} is not installed`);
  });
}
