import { readFileSync, statSync } from "node:fs";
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

/** A file's bytes. Throws a `SetupError`. See `ReadFile` for `within`. */
export function readBytes(path: string, within?: string, limit = MAX_FILE_BYTES): Buffer {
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
    return readFileSync(onDisk(path));
  } catch (error) {
    throw new SetupError(`cannot read ${path}: ${reasonFor(error)}`);
  }
}

export function readText(path: string, within?: string): string {
  return readBytes(path, within).toString();
}

export function nodeHost(): Host {
  return { files: new Files(readBytes, warn), random: Math.random, now: Date.now };
}
