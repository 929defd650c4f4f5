import { closeSync, openSync, readSync, statSync } from "node:fs";
import { Script } from "node:vm";

// Compiling the program takes longer than playing a round, so the build keeps V8's bytecode beside it. V8 crashes on
// bytecode from some other releases of Node, and runs it for any source of the right length. So a cache starts with a
// copy of its source, ends with the name of its runtime, and is used only if both are the same now.
//
// Touching fresh memory is most of the cost of loading. So one buffer takes first the source and then the bytecode.

const PIECE_BYTES = 32 * 1024;
/** Several times what is needed. Memory that is never touched costs nothing. */
const ROOM_BYTES = 6_000_000;

const runtime = (): Buffer =>
  Buffer.from(`${process.version} ${process.platform} ${process.arch} ${statSync(process.execPath).size}\n`);

export function cacheFor(script: Script, source: Buffer): Buffer {
  return Buffer.concat([source, script.createCachedData(), runtime()]);
}

function withFile<Read>(path: string, read: (descriptor: number) => Read): Read {
  const descriptor = openSync(path, "r");
  try {
    return read(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function restOf(descriptor: number, room: Buffer): Buffer {
  let size = 0;
  for (let more = -1; more !== 0; size += more) more = readSync(descriptor, room.subarray(size));
  return room.subarray(0, size);
}

function goesOnWith(descriptor: number, wanted: Buffer, piece: Buffer): boolean {
  for (let start = 0; start < wanted.length; start += piece.length) {
    const end = Math.min(start + piece.length, wanted.length);
    if (piece.compare(wanted, start, end, 0, readSync(descriptor, piece, 0, end - start, null)) !== 0) return false;
  }
  return true;
}

function bytecodeIn(cacheFile: string, source: Buffer, room: Buffer): Buffer | undefined {
  const piece = room.subarray(-PIECE_BYTES);
  try {
    const rest = withFile(cacheFile, (cache) => (goesOnWith(cache, source, piece) ? restOf(cache, room) : undefined));
    const ours = runtime();
    return rest?.subarray(-ours.length).equals(ours) ? rest.subarray(0, -ours.length) : undefined;
  } catch {
    return undefined;
  }
}

/** The bundle's script, which evaluates to a function of `require` and the bundle's folder. */
export function scriptOf(filename: string): Script {
  const room = Buffer.allocUnsafeSlow(ROOM_BYTES);
  const source = withFile(filename, (bundle) => restOf(bundle, room));
  const text = source.toString("latin1");
  return new Script(text, { filename, cachedData: bytecodeIn(`${filename}.cache`, source, room) });
}
