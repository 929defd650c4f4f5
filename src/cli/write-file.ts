import writeFileAtomic from "write-file-atomic";

/** Replaces a file in one step, through any symbolic link, and keeps its mode. */
export function writeWhole(path: string, text: string): void {
  writeFileAtomic.sync(path, text);
}
