import { isUtf8 } from "node:buffer";
import { readFileSync, type Stats, statSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import { Files, type Host, SetupError } from "../../session/index.js";
import { onDisk, realPath } from "./file-names.js";
import { warn } from "./streams.js";

export const MAX_FILE_BYTES = 20_000_000;

export const withSlashes = (path: string): string => path.replaceAll(sep, "/");

/** Why a file operation failed, without Node's codes: "no such file or directory". */
export function reasonFor(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

function guarded<Read>(
  path: string,
  within: string | undefined,
  limit: number,
  read: (file: string | Buffer, stats: Stats) => Read,
): Read {
  try {
    const stats = statSync(onDisk(path));
    if (stats.isDirectory()) throw new Error("it is a folder");
    if (stats.size > limit) throw new Error(`it is larger than ${limit / 1e6} MB`);
    if (stats.isCharacterDevice() || (within !== undefined && !stats.isFile()))
      throw new Error("it is not a regular file");
    if (within !== undefined) {
      const route = relative(realPath(within || "."), realPath(path));
      if (route.split(sep)[0] === ".." || isAbsolute(route))
        throw new Error("it links to a file outside the program's folder");
    }
    return read(onDisk(path), stats);
  } catch (error) {
    throw new SetupError(`cannot read ${path}: ${reasonFor(error)}`);
  }
}

/** A file's bytes. Throws a `SetupError`. See `ReadFile` for `within`. */
export function readBytes(path: string, within?: string, limit = MAX_FILE_BYTES): Buffer {
  return guarded(path, within, limit, (file) => readFileSync(file));
}

/** A file's text, and whether it was all UTF-8. Throws a `SetupError`. */
export function readDecoded(path: string): { text: string; isUtf8: boolean } {
  return guarded(path, undefined, MAX_FILE_BYTES, (file, stats) => {
    // Node reads text much faster than bytes. Only U+FFFD leaves a doubt, and only a regular file can be read again.
    const text = stats.isFile() ? readFileSync(file, { encoding: "utf8" }) : undefined;
    if (text?.includes("\ufffd") === false) return { text, isUtf8: true };
    const bytes = readFileSync(file);
    return { text: bytes.toString(), isUtf8: isUtf8(bytes) };
  });
}

export const readText = (path: string): string => readDecoded(path).text;

export function nodeHost(): Host {
  return { files: new Files(readBytes, warn), random: Math.random, now: Date.now };
}
