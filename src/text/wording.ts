export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A real copy. V8 lets a part of 13 characters or more keep the whole string in memory. */
export function detached(part: string): string {
  return part.length < 13 ? part : ` ${part}`.slice(1);
}

/** At most `length` characters of the text, and then dots if there were more. */
export function clipped(text: string, length: number): string {
  return text.length > length ? detached(`${text.slice(0, length)}...`) : text;
}

/** A byte of a file's name that is not UTF-8 is carried as a lone surrogate. It is shown as Latin-1. */
export function shownPath(path: string): string {
  return path.isWellFormed()
    ? path
    : path.replace(/[\udc80-\udcff]/gu, (unit) => String.fromCharCode(unit.charCodeAt(0) & 0xff));
}
