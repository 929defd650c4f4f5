// The part of `npm run lint` that keeps imports going one way between folders.
import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { layerProblems } from "./layers.mjs";

const problems = globSync("src/**/*.ts").flatMap((file) => layerProblems(file, readFileSync(file, "utf8")));
for (const problem of problems) console.error(problem);
process.exitCode = Number(problems.length > 0);
