import Fraction from "fraction.js";
import { wordsIn } from "../data/numbers.js";
import { Branch, type Contents, Table } from "../data/table.js";
import { Closure, Container, Counted, Multiple, Pair, Text, type Value } from "../data/values.js";
import { LIMITS, PAIR_BYTES, SLOT_BYTES, tooDeep, tooMuchMemory } from "../limits.js";
import { type Machine, Waiting } from "./machine.js";
import { Primitive } from "./primitive.js";
import { Variable } from "./trail.js";

const ARRAY_BYTES = 48;
const TASK_BYTES = 160;
/** No step makes more than this many bytes. */
const BYTES_PER_STEP = 64;
const MINIMUM_INTERVAL = 500_000;
/** With this many calls waiting, running out of memory is blamed on recursion. */
const DEEP = 100_000;

/** Leaves a list out of every census. For data that the user supplied, such as a word list. */
export function exemptFromCensus(list: Value): void {
  if (list instanceof Pair) list.mark = 2 ** 30 - 1;
}

/**
 * Caps memory by counting what a session can still reach. Unlike the host's figures, the count leaves out garbage
 * and other sessions, and is the same on every machine.
 */
export class Census {
  private count = 0;
  private dueAt = (LIMITS.memory / BYTES_PER_STEP) >> 1;

  constructor(
    private readonly machine: Machine,
    private readonly roots: () => Iterable<unknown>,
  ) {}

  /** Call while the machine is paused. Counts only when enough steps have passed to have filled the room left. */
  enforce(): void {
    const { machine } = this;
    if (machine.steps < this.dueAt) return;
    const room = LIMITS.memory - this.measure();
    // A session that is over the limit may still do small things, such as letting go of its data.
    this.dueAt = machine.steps + (room < 0 ? 10_000 : Math.max(MINIMUM_INTERVAL, room / BYTES_PER_STEP));
    if (room < 0) throw machine.stack.length > DEEP ? tooDeep() : tooMuchMemory();
  }

  private measure(): number {
    const { stack, frame, trail } = this.machine;
    const mark = ++this.count;
    const pending: unknown[] = [frame, ...this.roots()];
    const seenAtoms = new Set<unknown>();
    let bytes = (stack.length + trail.changes.length) * PAIR_BYTES;

    const add = (parts: readonly unknown[]): void => {
      bytes += ARRAY_BYTES + parts.length * SLOT_BYTES;
      for (const part of parts) if (typeof part !== "number" && part !== undefined) pending.push(part);
    };

    // Numbers and symbols cannot be marked, so only the large ones are worth telling apart.
    const addAtom = (atom: unknown, size: number): void => {
      if (size < 256 || seenAtoms.size < seenAtoms.add(atom).size) bytes += size;
    };

    const drain = (): void => {
      while (pending.length > 0) {
        const next = pending.pop();
        if (next instanceof Pair || next instanceof Counted || next instanceof Primitive) {
          if (next.mark >= mark) continue;
          next.mark = mark;
          bytes += PAIR_BYTES;
          if (next instanceof Pair) pending.push(next.rest, next.first);
          else if (next instanceof Container) add(next.items);
          else if (next instanceof Text) bytes += 2 * next.value.length;
          else if (next instanceof Variable) pending.push(next.value);
          else if (next instanceof Table) pending.push(next.contents.root);
          else if (next instanceof Branch) add([next.key, next.value, ...next.children]);
          else if (next instanceof Primitive && next.holds) add(next.holds);
        } else if (Array.isArray(next)) {
          if (next[1] === mark || next.length === 0) continue;
          next[1] = mark;
          add(next);
        } else if (next instanceof Closure) {
          bytes += 5 * SLOT_BYTES;
          pending.push(next.frame);
        } else if (next instanceof Waiting) {
          bytes += TASK_BYTES;
          add([...next.request.args, next.request.procedure, ...(next.request.gathered ?? [])]);
        } else if (next instanceof Multiple) add(next.items);
        else if (typeof next === "string") addAtom(next, next.length < 128 ? 0 : 2 * next.length);
        else if (typeof next === "bigint" || next instanceof Fraction) addAtom(next, 16 + SLOT_BYTES * wordsIn(next));
        else if (typeof next === "object") pending.push((next as Partial<Contents>).root);
      }
    };

    for (const change of trail.changes) pending.push(change.old);
    drain();
    for (const waiting of stack) {
      pending.push(waiting.frame, waiting.state);
      drain();
    }
    return bytes;
  }
}
