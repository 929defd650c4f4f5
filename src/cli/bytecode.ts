import { readFileSync, statSync } from "node:fs";
import { Script } from "node:vm";

// Compiling the program takes longer than playing a round, so the build keeps V8's bytecode beside it. V8 crashes on
// bytecode from some other releases of Node, and runs it for any source of the right length. So a cache ends with the
// name of its runtime and a copy of its source, and is used only if both are the same now.

const runtime = (): Buffer =>
  Buffer.from(`${process.version} ${process.platform} ${process.arch} ${statSync(process.execPath).size}\n`);

export function cacheFor(script: Script, source: Buffer): Buffer {
  return Buffer.concat([script.createCachedData(), runtime(), source]);
}

function bytecodeIn(cacheFile: string, source: Buffer): Buffer | undefined {
  try {
    const [cache, ours] = [readFileSync(cacheFile), runtime()];
    const size = cache.length - source.length - ours.length;
    const isOurs =
      size > 0 &&
      ours.equals(cache.subarray(size, size + ours.length)) &&
      source.equals(cache.subarray(-source.length));
    return isOurs ? cache.subarray(0, size) : undefined;
  } catch {
    return undefined;
  }
}

/** The bundle's script, which evaluates to a function of `require` and the bundle's folder. */
export function scriptOf(filename: string, source: Buffer): Script {
  return new Script(source.toString("latin1"), { filename, cachedData: bytecodeIn(`${filename}.cache`, source) });
}
