import { readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import { Files, type Host, SetupError } from "../session/index.js";
import { warn } from "./streams.js";

const MAX_FILE_BYTES = 20_000_000;

export const withSlashes = (path: string): string => path.replaceAll(sep, "/");

/** Why a file operation failed, without Node's codes: "no such file or directory". */
export function reasonFor(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** A file's text, read as UTF-8. Throws a `SetupError`. See `ReadFile` for `within`. */
export function readText(path: string, within?: string): string {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new Error("it is a folder");
    if (stats.size > MAX_FILE_BYTES) throw new Error(`it is larger than ${MAX_FILE_BYTES / 1e6} MB`);
    if (stats.isCharacterDevice() || (within !== undefined && !stats.isFile()))
      throw new Error("it is not a regular file");
    if (within !== undefined) {
      const route = relative(realpathSync(within || "."), realpathSync(path));
      if (route.split(sep)[0] === ".." || isAbsolute(route))
        throw new Error("it links to a file outside the program's folder");
    }
    return readFileSync(path, "utf8");
  } catch (error) {
    throw new SetupError(`cannot read ${path}: ${reasonFor(error)}`);
  }
}

export function nodeHost(): Host {
  return { files: new Files(readText, warn), seed: Math.floor(Math.random() * 2 ** 32), now: Date.now };
}
