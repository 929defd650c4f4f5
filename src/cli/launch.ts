import { readFileSync } from "node:fs";
import { Script } from "node:vm";

// The REPL has a bundle without the other commands, which starts sooner. Either can say what is wrong with a call.
const namesCommand = process.argv.slice(2).some((argument) => /^(?:play|replay|present|run|grade|web)$/.test(argument));
const filename = `${__dirname}/${namesCommand ? "commands" : "repl"}.js`;

// Compiling the program takes longer than playing a round, so the build keeps V8's bytecode beside it.
// V8 itself sets aside bytecode that another version made.
const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData: readFileSync(`${filename}.cache`) });
(script.runInThisContext() as (load: NodeJS.Require, folder: string, file: string) => void)(
  require,
  __dirname,
  filename,
);
