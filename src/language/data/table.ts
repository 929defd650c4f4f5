import type { Meter } from "../limits.js";
import { isEq, isEqual, isEqv, isTransparent } from "./equality.js";
import { isReal, toDouble } from "./numbers.js";
import { Char, Counted, Keyword, Pair, Text, type Value } from "./values.js";

export type Comparison = "equal" | "eqv" | "eq";

export interface Entry {
  readonly key: Value;
  readonly value: Value;
}

/**
 * A node of a persistent search tree: each holds one entry, and the key's hash picks one of three children.
 * A removed entry stays, without its value, until the tree is rebuilt.
 */
export class Branch extends Counted {
  constructor(
    readonly hash: number,
    readonly key: Value,
    readonly value: Value | undefined,
    readonly order: number,
    readonly left: Branch | undefined,
    readonly middle: Branch | undefined,
    readonly right: Branch | undefined,
  ) {
    super();
  }

  child(turn: number): Branch | undefined {
    return turn === 0 ? this.left : turn === 1 ? this.middle : this.right;
  }

  withChild(turn: number, child: Branch): Branch {
    const { hash, key, value, order, left, middle, right } = this;
    return new Branch(
      hash,
      key,
      value,
      order,
      turn === 0 ? child : left,
      turn === 1 ? child : middle,
      turn === 2 ? child : right,
    );
  }
}

/** What a table holds at one moment. It never changes, so copying a table and rolling it back cost nothing. */
export interface Contents {
  readonly root: Branch | undefined;
  readonly size: number;
  readonly branches: number;
}

export const BRANCH_BYTES = 88;
const NO_CONTENTS: Contents = { root: undefined, size: 0, branches: 0 };
/** How much of a key is hashed. This also ends the walk over a cyclic key. */
const HASHED_PARTS = 256;

function mix(hash: number, part: number): number {
  const mixed = Math.imul(hash ^ part, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

function hashText(hash: number, text: string, meter: Meter): number {
  meter.charge(text.length >> 3);
  let result = hash;
  for (let index = 0; index < text.length; index++) result = mix(result, text.charCodeAt(index));
  return result;
}

export class Table extends Counted {
  /** `identities` numbers the keys that are compared by identity. */
  constructor(
    readonly comparison: Comparison,
    readonly mutable: boolean,
    readonly born: number,
    private readonly identities: (object: object) => number,
    public contents: Contents = NO_CONTENTS,
  ) {
    super();
  }

  /** A table that compares keys as this one does. */
  holding(contents: Contents, mutable: boolean, born: number): Table {
    return new Table(this.comparison, mutable, born, this.identities, contents);
  }

  hasSameShapeAs(other: Table): boolean {
    const sameKind = this.comparison === other.comparison && this.mutable === other.mutable;
    return sameKind && this.contents.size === other.contents.size;
  }

  get(key: Value, meter: Meter): Value | undefined {
    return this.search(this.contents, this.hashOf(key, meter), key, [], meter)?.value;
  }

  /** The contents with `key` set, or removed when `value` is undefined. The table itself is unchanged. */
  with(key: Value, value: Value | undefined, meter: Meter, contents = this.contents): Contents {
    const hash = this.hashOf(key, meter);
    const path: Branch[] = [];
    const old = this.search(contents, hash, key, path, meter);
    if (value === undefined && old?.value === undefined) return contents;
    meter.reserve((path.length + 1) * BRANCH_BYTES);
    // A large table is slow out of all proportion to its depth, as its branches are scattered in memory.
    meter.charge(2 * path.length ** 2);
    let root = new Branch(hash, key, value, old?.order ?? contents.branches, old?.left, old?.middle, old?.right);
    for (let depth = path.length - 1; depth >= 0; depth--) {
      root = path[depth]!.withChild(turn(hash, depth), root);
    }
    const size = contents.size + Number(value !== undefined) - Number(old?.value !== undefined);
    const changed = { root, size, branches: contents.branches + (old ? 0 : 1) };
    return changed.branches > 2 * size + 32 ? this.withOnly(this.entries(meter, changed), meter) : changed;
  }

  withOnly(entries: readonly Entry[], meter: Meter): Contents {
    return entries.reduce((contents, { key, value }) => this.with(key, value, meter, contents), NO_CONTENTS);
  }

  /** In the order in which the keys were first added. */
  entries(meter: Meter, contents = this.contents): Entry[] {
    meter.charge(4 * contents.branches);
    const ordered = Array.from<Entry | undefined>({ length: contents.branches });
    const pending = [contents.root];
    while (pending.length > 0) {
      const branch = pending.pop();
      if (!branch) continue;
      if (branch.value !== undefined) ordered[branch.order] = { key: branch.key, value: branch.value };
      pending.push(branch.left, branch.middle, branch.right);
    }
    return ordered.filter((entry) => entry !== undefined);
  }

  /** Finds the branch for `key`, and leaves the branches above it in `path`. */
  private search(contents: Contents, hash: number, key: Value, path: Branch[], meter: Meter): Branch | undefined {
    let branch = contents.root;
    while (branch && !(branch.hash === hash && this.isSameKey(branch.key, key, meter))) {
      path.push(branch);
      branch = branch.child(turn(hash, path.length - 1));
    }
    meter.charge(4 + 2 * path.length);
    return branch;
  }

  private isSameKey(left: Value, right: Value, meter: Meter): boolean {
    if (this.comparison === "equal") return isEqual(left, right, meter);
    return this.comparison === "eqv" ? isEqv(left, right) : isEq(left, right);
  }

  private hashOf(key: Value, meter: Meter): number {
    const byContent = this.comparison === "equal";
    const parts = [key];
    let hash = 0;
    for (let index = 0; index < parts.length && index < HASHED_PARTS; index++) {
      const part = parts[index]!;
      if (typeof part === "number") hash = mix(mix(hash, part), part / 2 ** 32);
      else if (typeof part === "bigint") hash = mix(hash, Number(BigInt.asIntN(32, part % 0xfffffffbn)));
      else if (typeof part !== "object") hash = hashText(hash, String(part), meter);
      else if (isReal(part)) hash = hashText(hash, String(toDouble(part)), meter);
      else if (part instanceof Char) hash = mix(hash, part.code);
      else if (part instanceof Keyword) hash = hashText(hash, part.name, meter);
      else if (byContent && part instanceof Text) hash = hashText(hash, part.value, meter);
      else if (byContent && part instanceof Pair) parts.push(part.first, part.rest);
      else if (byContent && part instanceof Table) hash = mix(hash, part.contents.size);
      else if (byContent && isTransparent(part)) parts.push(...part.items.slice(0, HASHED_PARTS));
      else hash = mix(hash, this.identities(part));
    }
    meter.charge(parts.length);
    return hash;
  }
}

function turn(hash: number, depth: number): number {
  return (mix(hash, depth) >>> 2) % 3;
}
