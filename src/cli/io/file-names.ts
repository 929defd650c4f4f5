import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, realpathSync } from "node:fs";

// Node decodes a name that is not UTF-8 into one that cannot be opened. Here each such byte becomes a lone surrogate.

export function nameFrom(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes
    .toString("latin1")
    .split("/")
    .map((part) => {
      const own = Buffer.from(part, "latin1");
      return isUtf8(own)
        ? own.toString()
        : part.replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(0xdc00 + byte.charCodeAt(0)));
    })
    .join("/");
}

/** A path as the file system knows it. */
export function onDisk(path: string): string | Buffer {
  if (path.isWellFormed()) return path;
  return Buffer.concat(
    Array.from(path, (each) => (each.isWellFormed() ? Buffer.from(each) : Buffer.of(each.charCodeAt(0) & 0xff))),
  );
}

export function realPath(path: string): string {
  return nameFrom(realpathSync.native(onDisk(path), "buffer"));
}

export function namesIn(folder: string): string[] {
  return readdirSync(onDisk(folder || "."), "buffer").map(nameFrom);
}

/** The paths that an argument stands for. Node has already put U+FFFD in the place of what was not UTF-8. */
export function recovered(argument: string): string[] {
  const [, folder, name, rest] = /^((?:[^\ufffd]*\/)?)([^/]*\ufffd[^/]*)([^]*)$/.exec(argument) ?? [];
  if (name === undefined || existsSync(argument) || !existsSync(onDisk(folder || "."))) return [argument];
  const matches = namesIn(folder!).filter((each) => !each.isWellFormed() && onDisk(each).toString() === name);
  return matches.length > 0 ? matches.flatMap((match) => recovered(folder + match + rest)) : [argument];
}
