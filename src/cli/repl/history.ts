import { closeSync, fchmodSync, fstatSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { reasonFor } from "../io/host.js";
import { warn } from "../io/streams.js";
import { writeWhole } from "../io/write-file.js";

// Each form is appended as one line, a JSON string after a mark, so windows never overwrite each other.
// Lines without the mark are from format 1, which has one input a line and the latest first.

const MARK = "#;";
const OWNER_ONLY = 0o600;
const KEPT_FORMS = 2000;
/** The file is cut down to `KEPT_FORMS` when it is opened with this many. */
const MAX_FORMS = 10_000;

const lineFor = (form: string): string => `\n${MARK}${JSON.stringify(form)}`;

function storedForm(line: string): string | undefined {
  try {
    return line.startsWith(`${MARK}"`) ? (JSON.parse(line.slice(MARK.length)) as string) : undefined;
  } catch {
    return undefined;
  }
}

/** The forms that have been typed, oldest first. */
export class FormHistory {
  forms: string[] = [];

  /** Without a path, it lasts only as long as the session. */
  constructor(private path?: string) {
    this.withFile((descriptor) => {
      const lines = readFileSync(descriptor, "utf8")
        .split(/\r?\n/)
        .filter((line) => line !== "");
      this.forms = [
        ...lines.filter((line) => !line.startsWith(`${MARK}"`)).reverse(),
        ...lines.flatMap((line) => storedForm(line) ?? []),
      ];
      if (this.forms.length >= MAX_FORMS) writeWhole(path!, this.forms.slice(-KEPT_FORMS).map(lineFor).join(""));
    });
  }

  add(form: string): void {
    if (form.trim() === "" || form === this.forms.at(-1)) return;
    this.forms.push(form);
    this.withFile((descriptor) => writeFileSync(descriptor, lineFor(form)));
  }

  private withFile(use: (descriptor: number) => void): void {
    if (!this.path) return;
    let descriptor: number | undefined;
    try {
      descriptor = openSync(this.path, "a+", OWNER_ONLY);
      const stats = fstatSync(descriptor);
      if (!stats.isFile()) return;
      if (stats.mode & 0o077) fchmodSync(descriptor, OWNER_ONLY);
      use(descriptor);
    } catch (error) {
      warn(`history is not kept: cannot use ${this.path}: ${reasonFor(error)}`);
      this.path = undefined;
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }
}
