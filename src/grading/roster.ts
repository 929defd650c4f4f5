import type { Student } from "../report/index.js";

/** A file or, with a slash at the end of its path, a folder in an export. */
export interface Entry {
  readonly path: string;
  /** In milliseconds. */
  readonly modified: number;
  /** Throws if the file is damaged or too large. */
  readonly read: () => Uint8Array;
}

/** One of a student's files. */
export interface HandedFile extends Entry {
  /** What the student called it. */
  readonly name: string;
  /** Canvas's number for the upload, which grows with time. */
  readonly upload?: number;
}

export interface Work extends Student {
  readonly files: HandedFile[];
}

// NAME[_LATE]_USERID_FILEID_ORIGINAL. Anonymous grading has no name, and a typed answer no file's number.
const CANVAS = /^(?:([^/]*?)_)??(LATE_)?(anon_[A-Za-z\d]{5}|\d+)_(?:(\d+)_([^/]+)|((?:text|link)\.html))$/;
// FULL NAME_ID_assignsubmission_PLUGIN_, as a folder or before a file's name.
const MOODLE = /^([^/]+?)_(\d+)_assignsubmission_[a-z]+(?:_?\/|_)(.*)$/s;
const CLUTTER = /(?:^|\/)(?:\.[^/]*|__MACOSX|Thumbs\.db|desktop\.ini)(?:\/|$)/i;

export const isClutter = (path: string): boolean => CLUTTER.test(path);

function ownerOf(path: string): Student & Pick<HandedFile, "name" | "upload"> {
  const [, fullName, participant, within] = MOODLE.exec(path) ?? [];
  if (fullName) return { student: fullName, id: participant!, isLate: false, name: within! };
  const [, login, late, id, upload, original, typed] = CANVAS.exec(path) ?? [];
  if (id && (login ?? id.startsWith("anon")))
    return {
      student: login ?? id,
      id,
      isLate: late !== undefined,
      name: original ?? typed!,
      upload: Number(upload ?? 0),
    };
  const slash = path.indexOf("/");
  return { student: slash < 0 ? path : path.slice(0, slash), id: "", isLate: false, name: path.slice(slash + 1) };
}

/**
 * Each student's work, by name. `isAnswer` tells a folder around the whole class, which unpacking or zipping adds, from
 * the folder of a class of one.
 */
export function rosterOf(entries: readonly Entry[], isAnswer: (file: HandedFile) => boolean): Work[] {
  const students = new Map<string, Work>();
  for (const entry of entries) {
    if (isClutter(entry.path.split("/")[0]!)) continue;
    const { name, upload, ...owner } = ownerOf(entry.path);
    const key = owner.id || `/${owner.student}`;
    const work = students.get(key) ?? { ...owner, files: [] };
    if (!entry.path.endsWith("/") && !isClutter(name)) work.files.push({ ...entry, name, ...(upload && { upload }) });
    students.set(key, { ...work, isLate: work.isLate || owner.isLate });
  }
  const [only, ...others] = students.values();
  if (
    only &&
    others.length === 0 &&
    only.id === "" &&
    entries.some(({ path }) => path.startsWith(`${only.student}/`))
  ) {
    const inside = entries.flatMap((entry) => {
      const path = entry.path.slice(only.student.length + 1);
      return path && entry.path.startsWith(`${only.student}/`) ? [{ ...entry, path }] : [];
    });
    const inner = rosterOf(inside, isAnswer);
    const isClass = inner.some(({ id }) => id !== "") || inner.filter(({ files }) => files.some(isAnswer)).length > 1;
    if (isClass) return inner;
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  return [...students.values()].sort(
    (left, right) => compare(left.student, right.student) || compare(left.id, right.id),
  );
}
