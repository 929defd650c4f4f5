import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const here = (name) => fileURLToPath(new URL(name, import.meta.url));
export const US = [process.execPath, here("../../dist/hangman-repl.cjs")];
export const BIWA = [process.execPath, here("../../node_modules/biwascheme/bin/biwas")];
export const GUILE = ["guile", "--no-auto-compile"];

// A version manager's wrapper around Python, or certificates for Node to read, would be timed along with the work.
export const PYTHON =
  spawnSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).stdout?.trim() ?? "python3";
delete process.env.NODE_EXTRA_CA_CERTS;

const scratch = mkdtempSync(join(tmpdir(), "hangman-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Writes a scratch file, and gives its path. */
export function file(name, text) {
  const path = join(scratch, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

export const pathOf = (program) => spawnSync("which", [program], { encoding: "utf8" }).stdout?.trim();
export const isInstalled = (program) => Boolean(pathOf(program));
export const folder = (name) => join(scratch, name);
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function once({ command: [program, ...args], input = "", isRight }) {
  const start = performance.now();
  const result = spawnSync(program, args, { input, encoding: "utf8", maxBuffer: 2 ** 30, cwd: scratch });
  const ms = performance.now() - start;
  if (result.error?.code === "ENOENT") return { problem: `${program} is not installed` };
  return isRight(result) ? { ms, result } : { problem: "wrong answer" };
}

/** Runs the contenders in turn, round after round, so that a slow moment hits all alike. Gives each one's median. */
export function race(contenders, rounds) {
  const samples = contenders.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) {
      const isDone = round >= (contender.rounds ?? rounds) || samples[index][0]?.problem;
      if (!isDone) samples[index].push(once(contender));
    }
  }
  return contenders.map(({ name }, index) => {
    const sorted = samples[index].toSorted((left, right) => left.ms - right.ms);
    return { name, ...(sorted.find(({ problem }) => problem) ?? sorted[sorted.length >> 1]) };
  });
}

export const row = (name, text) => console.log(`  ${name.padEnd(34)}${text}`);

/** Prints each time as a ratio to the first contender's, which is ours. A wrong answer of ours fails the run. */
export function report(title, results) {
  console.log(`\n${title}`);
  for (const { name, ms, problem } of results) {
    const ratio = ms / results[0].ms;
    const verdict =
      ratio === 1
        ? ""
        : ratio > 1
          ? `takes ${ratio.toFixed(2)} times as long`
          : `we take ${(1 / ratio).toFixed(2)} times as long`;
    row(name, problem ?? `${ms.toFixed(0).padStart(6)} ms  ${verdict}`);
    if (problem && name.startsWith("hangman-repl")) process.exitCode = 1;
  }
}

export const prints = (expected) => (result) => result.status === 0 && result.stdout === expected;
export const mentions =
  (text, status = 0) =>
  (result) =>
    result.status === status && result.stdout.includes(text);
