import { readFileSync } from "node:fs";
import { Script } from "node:vm";

// Compiling the program takes longer than playing a round, so the build keeps V8's bytecode beside it.
// V8 itself sets aside bytecode that another version made.
const filename = `${__dirname}/cli.js`;
const script = new Script(readFileSync(filename, "utf8"), {
  filename,
  cachedData: readFileSync(`${__dirname}/cli.cache`),
});
(script.runInThisContext() as (load: NodeJS.Require, folder: string, file: string) => void)(
  require,
  __dirname,
  filename,
);
