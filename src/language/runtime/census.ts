import { unmarkedBytes } from "../../picture/index.js";
import { Image } from "../values/image.js";
import { wordsIn } from "../values/integers.js";
import { tooDeep, tooMuchMemory } from "../values/limits.js";
import { PAIR_BYTES, SLOT_BYTES } from "../values/meter.js";
import { type Contents, TABLE_NODE_BYTES, Table, TableNode } from "../values/table.js";
import {
  Char,
  Closure,
  Container,
  Counted,
  Float,
  Fraction,
  Multiple,
  Pair,
  Text,
  type Value,
  Variable,
} from "../values/values.js";
import { type Evaluator, Waiting } from "./machine.js";
import { Primitive } from "./primitive.js";
import { CENSUS_MARK, NO_FRAME } from "./protocol.js";

const ARRAY_BYTES = 48;
const SMALL_OBJECT_BYTES = 40;
const TASK_BYTES = 300;
const WORKING_COPIES = 3;
const CHANGE_BYTES = 200;
/** No step makes more than this many bytes. */
const BYTES_PER_STEP = 64;
const MINIMUM_INTERVAL = 1_000_000;
/** With this many calls waiting, running out of memory is blamed on recursion. */
const DEEP = 100_000;

/** Leaves a list out of every census. For data that the user supplied, such as a word list. */
export function exemptFromCensus(list: Value): void {
  if (list instanceof Pair) list.mark = 2 ** 30 - 1;
}

/** One walk over everything that can be reached. It marks what it has counted, and uses no recursion. */
class Tally {
  bytes = 0;
  objects = 0;
  private readonly pending: object[] = [];
  private readonly largeAtoms = new Set<unknown>();

  constructor(private readonly mark: number) {}

  count(root: unknown): void {
    if (typeof root !== "object") return this.note(root);
    this.objects++;
    for (let next = root; next; next = this.pending.pop() ?? null) this.visit(next);
  }

  private note(part: unknown): void {
    if (typeof part === "object") {
      this.objects++;
      // Most parts of a deep recursion are the same few frames.
      if (!Array.isArray(part) || part[CENSUS_MARK] !== this.mark) this.pending.push(part!);
    } else if (typeof part === "bigint") this.addAtom(part, 16 + SLOT_BYTES * wordsIn(part));
    else if (typeof part === "string" && part.length > 4) this.addAtom(part, 16 + 2 * part.length);
  }

  private noteAll(parts: readonly unknown[]): void {
    this.bytes += ARRAY_BYTES + parts.length * SLOT_BYTES;
    for (let index = 0; index < parts.length; index++) this.note(parts[index]);
  }

  /** A task's arguments: values, and lists that were unpacked into arrays, of which it may have made working copies. */
  private noteHeld(parts: readonly unknown[]): void {
    this.bytes += ARRAY_BYTES + WORKING_COPIES * parts.length * SLOT_BYTES;
    for (const part of parts) {
      if (Array.isArray(part)) this.noteHeld(part);
      else this.note(part);
      if (part instanceof Table) this.bytes += WORKING_COPIES * part.contents.size * SLOT_BYTES;
    }
  }

  /** Numbers and symbols cannot be marked, and only the large ones are worth telling apart. */
  private addAtom(atom: unknown, size: number): void {
    if (size < 256 || this.largeAtoms.size < this.largeAtoms.add(atom).size) this.bytes += size;
  }

  private visit(object: object): void {
    if (Array.isArray(object)) {
      if (object.length === 0)
        return object !== NO_FRAME && object instanceof Multiple ? this.noteAll(object.items) : undefined;
      if (object[CENSUS_MARK] === this.mark) return;
      object[CENSUS_MARK] = this.mark;
      this.noteAll(object);
    } else if (object instanceof Pair) {
      if (object.mark >= this.mark) return;
      object.mark = this.mark;
      this.bytes += PAIR_BYTES;
      this.note(object.rest);
      this.note(object.first);
    } else if (object instanceof Counted) {
      if (object.mark === this.mark) return;
      object.mark = this.mark;
      this.visitMarked(object);
    } else {
      this.visitUnmarked(object);
    }
  }

  private visitMarked(object: Counted): void {
    this.bytes += object instanceof TableNode ? TABLE_NODE_BYTES : PAIR_BYTES;
    if (object instanceof TableNode) {
      for (const part of [object.key, object.value, object.left, object.middle, object.right]) this.note(part);
    } else if (object instanceof Container) this.noteAll(object.items);
    else if (object instanceof Text) this.bytes += object.bytes;
    else if (object instanceof Variable) this.note(object.value);
    else if (object instanceof Table) this.note(object.contents.root);
    else if (object instanceof Primitive && object.holds) {
      this.bytes += 2 * TASK_BYTES;
      this.noteAll(object.holds);
    }
  }

  private visitUnmarked(object: object): void {
    if (object instanceof Closure) {
      this.bytes += SMALL_OBJECT_BYTES;
      this.note(object.frame);
    } else if (object instanceof Waiting) {
      const { procedure, args = [], gathered = [] } = object.request;
      this.bytes += TASK_BYTES;
      this.note(procedure);
      this.noteAll(args);
      this.noteAll(gathered);
      this.noteHeld(object.holds);
    } else if (object instanceof Image) this.bytes += 3 * SMALL_OBJECT_BYTES + unmarkedBytes(object.picture, this.mark);
    else if (object instanceof Fraction) this.addAtom(object, 2 * SMALL_OBJECT_BYTES + SLOT_BYTES * wordsIn(object));
    else if (object instanceof Float || object instanceof Char) this.bytes += SMALL_OBJECT_BYTES;
    else this.note((object as Partial<Contents>).root);
  }
}

/**
 * Caps memory by counting what a session can still reach. Unlike the host's figures, the count leaves out garbage
 * and other sessions, and is the same on every machine.
 */
export class Census {
  private taken = 0;
  private dueAt = MINIMUM_INTERVAL;

  constructor(
    private readonly machine: Evaluator,
    private readonly roots: () => Iterable<unknown>,
  ) {}

  /** Call while the machine is paused. Counts only when enough steps have passed to have filled the room left. */
  enforce(): void {
    const { machine } = this;
    if (machine.steps < this.dueAt) return;
    const { stack, frame, trail } = machine;
    const tally = new Tally(++this.taken);
    tally.count(frame);
    for (const root of this.roots()) tally.count(root);
    for (const change of trail.changes) tally.count(change.old);
    for (const waiting of stack) {
      tally.count(waiting.frame);
      tally.count(waiting.state);
    }
    const room =
      machine.memory - tally.bytes - stack.length * (PAIR_BYTES + SLOT_BYTES) - trail.changes.length * CHANGE_BYTES;
    // Holding much data is slow, here and in the host's collector, so it is paid for in steps.
    const cost = room < 0 ? 0 : tally.objects + 2 * stack.length;
    // A session that is over the limit may still do small things, such as letting go of its data.
    this.dueAt = machine.steps + cost + (room < 0 ? 10_000 : Math.max(MINIMUM_INTERVAL, room / BYTES_PER_STEP));
    if (room < 0) throw stack.length > DEEP ? tooDeep() : tooMuchMemory(machine.memory);
    machine.charge(cost);
  }
}
