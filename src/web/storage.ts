import type { FigureName, Score } from "../hangman/index.js";
import type { Dialect, Settings } from "../session/index.js";
import type { Baked } from "./baked.js";
import { byId, coalesced } from "./common/dom.js";
import type { Plan, Source } from "./recorded-session.js";
import type { Typing } from "./repl/input-box.js";

/** What the page keeps. A change to it needs a new version, and a migration from this one. */
export interface Saved extends Typing {
  readonly version: 1;
  readonly at: number;
  readonly program: Source;
  /** The level for a program that names none. */
  readonly level: Dialect;
  /** Whether the program has changed since it was opened or saved. */
  readonly isEdited: boolean;
  /** Files that were opened earlier, which a program may require. */
  readonly opened: Baked["files"];
  readonly picture: FigureName;
  /** What the menus say. `words` is absent until a list is chosen. */
  readonly menus: Pick<Settings, "rules" | "words">;
  /** The score of the sessions before this one. */
  readonly score: Score;
  readonly plan?: Plan;
}

/** Secrets are kept from being read at a glance. */
const isSecret = (key: string): boolean => key === "secrets" || key === "hidden";
const written = (saved: Saved): string =>
  JSON.stringify(saved, (key, value: unknown) => (isSecret(key) && value ? btoa(JSON.stringify(value)) : value));

function parsed(text: string | null): Saved | undefined {
  try {
    const saved = JSON.parse(text!, (key, value: unknown): unknown =>
      isSecret(key) ? JSON.parse(atob(value as string)) : value,
    ) as Saved;
    return saved.version === 1 && typeof saved.program.text === "string" && Array.isArray(saved.history)
      ? saved
      : undefined;
  } catch {
    return undefined;
  }
}

/** Each tab of each page keeps its work under a key of its own, and holds a lock of that name while it is open. */
export class Store {
  private readonly prefix: string;
  private key: string;
  private isFailing = false;
  private isCleared = false;
  private hasWork = false;
  /** Once for a whole run of changes, and before the browser can do anything else, such as close the tab. */
  private readonly writeSoon = coalesced(queueMicrotask, () => this.write());

  constructor(
    id: string,
    public saved: Saved,
  ) {
    this.prefix = `hangman-repl ${location.pathname} ${id} `;
    this.key = this.prefix + Math.random().toString(36).slice(2);
    addEventListener(
      "beforeunload",
      (event) => this.isFailing && this.hasWork && !this.isCleared && event.preventDefault(),
    );
  }

  /** Takes up this tab's work, or else the latest that no open tab has, or else a copy of the latest. Then calls `start`. */
  open(start: () => void): void {
    let records: [string, Saved][] = [];
    let own: string | null = null;
    try {
      own = sessionStorage.getItem(this.prefix);
      records = Object.keys(localStorage)
        .flatMap((key): [string, Saved][] => {
          const saved = key.startsWith(this.prefix) && parsed(localStorage.getItem(key));
          return saved ? [[key, saved]] : [];
        })
        .sort(
          ([leftKey, left], [rightKey, right]) =>
            Number(rightKey === own) - Number(leftKey === own) || right.at - left.at,
        );
    } catch {
      this.note(true);
    }
    const take = (held: readonly (string | undefined)[]): void => {
      const free = records.find(([key]) => !held.includes(key));
      this.saved = (free ?? records[0])?.[1] ?? this.saved;
      this.key = free?.[0] ?? this.key;
      void navigator.locks?.request(this.key, () => new Promise(() => {})).catch(() => {});
      start();
    };
    const isReload =
      (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined)?.type === "reload";
    if (isReload && own !== null) records = records.filter(([key]) => key === own);
    const all = records.map(([key]) => key);
    if (records.length === 0 || (isReload && own !== null)) take([]);
    else if (navigator.locks)
      void navigator.locks
        .query()
        .then(
          ({ held = [] }) => held.map(({ name }) => name),
          () => all,
        )
        .then(take);
    else take(all.filter((key) => key !== own));
  }

  /** What the page does by itself is not `isWork`: it makes no record the latest, and is not worth asking about. */
  update(change: Partial<Saved>, isWork = true): void {
    this.hasWork ||= isWork;
    this.saved = { ...this.saved, ...change, ...(isWork && { at: Date.now() }) };
    this.writeSoon();
  }

  private write(): void {
    if (this.isCleared) return;
    try {
      sessionStorage.setItem(this.prefix, this.key);
      localStorage.setItem(this.key, written(this.saved));
      this.note(false);
    } catch {
      this.note(true);
      this.keepProgram();
    }
  }

  /** Forgets this tab's work, for the reload that follows. */
  clear(): void {
    this.isCleared = true;
    try {
      localStorage.removeItem(this.key);
    } catch {
      // Then nothing was kept.
    }
  }

  /** Where the whole does not fit, the program may. */
  private keepProgram(): void {
    try {
      localStorage.setItem(this.key, written({ ...this.saved, plan: undefined, history: [] }));
    } catch {
      // The page has said that it keeps nothing.
    }
  }

  private note(isFailing: boolean): void {
    if (isFailing !== this.isFailing)
      byId("storage").textContent = isFailing
        ? "This browser's storage is full or turned off, so your work is not kept. Save it before you leave."
        : "";
    this.isFailing = isFailing;
  }
}
