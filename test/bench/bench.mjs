// npm run bench [-- SECTION...]: times us and each installed peer side by side, and checks every answer.
import { cpus } from "node:os";
import { charges } from "./charges.mjs";
import { replaying, startUp } from "./dialogs.mjs";
import { evaluation } from "./evaluation.mjs";
import { grading } from "./grading.mjs";
import { interfaces } from "./interfaces.mjs";
import { realFiles } from "./real-files.mjs";
import { response } from "./response.mjs";
import { scaling } from "./scaling.mjs";

const SECTIONS = {
  start: startUp,
  replay: replaying,
  grade: grading,
  evaluate: evaluation,
  files: realFiles,
  scale: scaling,
  interfaces,
  respond: response,
  charges,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
if (!chosen.every((name) => Object.hasOwn(SECTIONS, name))) {
  console.error(`The sections are ${Object.keys(SECTIONS).join(", ")}.`);
  process.exit(2);
}
console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of chosen) await SECTIONS[name]();
