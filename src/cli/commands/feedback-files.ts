import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Results } from "../../report/index.js";
import { feedbackFor } from "../../report/index.js";
import { readText, reasonFor } from "../io/host.js";
import { warn } from "../io/streams.js";

/** The last line shows that a file is ours, and that nobody has added to it. */
const signed = (text: string): string =>
  `${text}\n-- hangman-repl ${createHash("sha256").update(text).digest("hex").slice(0, 8)}\n`;
const isOurs = (text: string): boolean => text === signed(text.slice(0, text.lastIndexOf("\n-- hangman-repl ")));

const fileNameFor = ({ name, owner }: Results): string =>
  (owner ? [owner.student, owner.id].filter(Boolean).join("_") : name)
    .toWellFormed()
    .replace(/^[./\\]+/, "")
    .replace(/[\p{Cc}<>:"/\\|?*]/gu, "_")
    .slice(-70);

/** Writes one file for each student. Gives false if some could not be written, having said why. */
export function writeFeedback(folder: string, all: readonly Results[]): boolean {
  const taken = new Set<string>();
  const written = all.map((results) => {
    let name = fileNameFor(results);
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${fileNameFor(results)}-${number}`;
    taken.add(name.toLowerCase());
    const path = join(folder, `${name}.txt`);
    try {
      mkdirSync(folder, { recursive: true });
      const old = lstatSync(path, { throwIfNoEntry: false });
      if (old && !(old.isFile() && isOurs(readText(path))))
        throw new Error("it exists and is not as this command wrote it; move it, or choose another --feedback");
      writeFileSync(path, signed(feedbackFor(results)));
      return true;
    } catch (error) {
      warn(`cannot write ${path}: ${reasonFor(error)}`);
      return false;
    }
  });
  return written.every(Boolean);
}
