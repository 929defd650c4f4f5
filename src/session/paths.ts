// Paths are handled as text, since a browser has no node:path. Both kinds of slash separate folders.

const isAbsolute = (path: string): boolean => /^(?:[a-z]:)?[/\\]/i.test(path);

/** The folder of a file, with its last slash; empty for the current folder. */
export function folderOf(file: string | undefined): string {
  return file?.slice(0, Math.max(file.lastIndexOf("/"), file.lastIndexOf("\\")) + 1) ?? "";
}

function normalize(path: string): string {
  const kept: string[] = [];
  for (const part of path.split(/(?!^)[/\\]/)) {
    const above = kept.at(-1);
    if (part === ".." && above !== undefined && above !== ".." && !isAbsolute(above)) kept.pop();
    else if (part !== "." && part !== "") kept.push(part);
  }
  return kept.join("/");
}

/** Where `path` leads when it is written in `file`. */
export function resolveFrom(file: string | undefined, path: string): string {
  return normalize(isAbsolute(path) ? path : folderOf(file) + path);
}

/** Whether a path from `resolveFrom` is in or below the folder. */
export function isWithin(folder: string, path: string): boolean {
  const prefix = normalize(folder).replace(/[^/]$/, "$&/");
  return (
    path.startsWith(prefix) &&
    !isAbsolute(path.slice(prefix.length)) &&
    !path.slice(prefix.length).split("/").includes("..")
  );
}
