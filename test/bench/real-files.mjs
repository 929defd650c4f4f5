import { readdirSync } from "node:fs";
import { join } from "node:path";
import { isInstalled, race, row, US } from "./measure.mjs";

/** Times each program in the folder that `REAL_FILES` names, in a process of its own. Racket needs a display for some. */
export function realFiles() {
  const { REAL_FILES } = process.env;
  console.log("\nReal files against raco test");
  if (!REAL_FILES || !isInstalled("raco")) return row("left out", "this needs raco, and a folder in REAL_FILES");
  const timings = readdirSync(REAL_FILES)
    .filter((name) => name.endsWith(".rkt"))
    .map((name) => {
      const path = join(REAL_FILES, name);
      const [ours, theirs] = race(
        [
          { command: [...US, "run", path], isRight: ({ status }) => status === 0 },
          { command: ["raco", "test", path], isRight: ({ status }) => status === 0, rounds: 1 },
        ],
        3,
      );
      return { name, ours: ours.ms, theirs: theirs.ms };
    });
  const passed = timings.filter(({ ours, theirs }) => ours && theirs);
  const total = (side) => passed.reduce((sum, timing) => sum + timing[side], 0);
  row("files that pass in both", `${passed.length} of ${timings.length}`);
  row("hangman-repl", `${total("ours").toFixed(0).padStart(6)} ms`);
  row(
    "raco test",
    `${total("theirs").toFixed(0).padStart(6)} ms  takes ${(total("theirs") / total("ours")).toFixed(1)} times as long`,
  );
  for (const { name, ours, theirs } of passed.filter((timing) => timing.ours > timing.theirs))
    row(name.slice(-33), `we take ${(ours / theirs).toFixed(1)} times as long: ${ours.toFixed(0)} ms`);
}
