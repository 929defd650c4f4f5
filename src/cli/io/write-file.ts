import { chmodSync, chownSync, existsSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { SetupError } from "../../session/index.js";
import { onDisk, realPath } from "./file-names.js";
import { reasonFor } from "./host.js";

/**
 * Replaces a file in one step, through any symbolic link, and keeps its mode.
 * Not write-file-atomic, which takes a write that a full disk cut short for a whole one.
 */
export function writeWhole(path: string, text: string | Uint8Array): void {
  const target = existsSync(onDisk(path)) ? realPath(path) : path;
  const old = statSync(onDisk(target), { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new Error("it is not a regular file");
  const temporary = onDisk(`${target}.${process.pid}.tmp`);
  try {
    writeFileSync(temporary, text, { flag: "wx", flush: true, mode: old?.mode });
    if (old && process.getuid?.() === 0) chownSync(temporary, old.uid, old.gid);
    if (old) chmodSync(temporary, old.mode);
    renameSync(temporary, onDisk(target));
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Writes what a command makes, in place of an earlier one but of nothing else. Throws a `SetupError`. */
export function writeProduct(
  out: string,
  contents: string | Uint8Array,
  isOurs: (path: string) => boolean,
  kind: string,
): void {
  const old = statSync(out, { throwIfNoEntry: false });
  if (old?.isFile() && old.size > 0 && !isOurs(out))
    throw new SetupError(
      `${out} exists and is not ${kind} that this command wrote; remove it, or choose another --out`,
    );
  try {
    writeWhole(out, contents);
  } catch (error) {
    throw new SetupError(`cannot write ${out}: ${reasonFor(error)}`);
  }
}
