import { lstatSync } from "node:fs";
import { join, relative } from "node:path";
import type { Entry } from "../../grading/index.js";
import { SetupError } from "../../session/index.js";
import { namesIn, onDisk } from "./file-names.js";
import { readBytes, reasonFor, withSlashes } from "./host.js";
import { filesBelow, isFolder } from "./paths.js";
import { unzip } from "./zip.js";

const MAX_EXPORT_BYTES = 1_000_000_000;

export const isZip = (path: string): boolean => /\.zip$/i.test(path) && !isFolder(path);

/** A link must stay inside the folder that `homeOf` gives for its path. */
export function folderEntries(folder: string, homeOf = (_path: string): string => folder): Entry[] {
  return filesBelow(folder).map((file) => {
    const path = withSlashes(relative(folder, file));
    return {
      path: path.normalize(),
      modified: lstatSync(onDisk(file), { throwIfNoEntry: false })?.mtimeMs ?? 0,
      read: () => readBytes(file, homeOf(path), isZip(file) ? MAX_EXPORT_BYTES : undefined),
    };
  });
}

/** What a class's zip or folder holds. Throws a `SetupError`. */
export function exportEntries(path: string): Entry[] {
  if (isFolder(path)) {
    const folders = namesIn(path).filter((name) => isFolder(join(path, name)));
    return [
      ...folders.map((name) => ({ path: `${name.normalize()}/`, modified: 0, read: () => new Uint8Array() })),
      ...folderEntries(path, (file) => join(path, file.split("/")[0]!)),
    ];
  }
  const bytes = readBytes(path, undefined, MAX_EXPORT_BYTES);
  try {
    return unzip(bytes);
  } catch (error) {
    throw new SetupError(`cannot read ${path}: ${isZip(path) ? reasonFor(error) : "--class takes a zip or a folder"}`);
  }
}
