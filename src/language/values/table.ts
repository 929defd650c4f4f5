import { inPixels } from "../../picture/index.js";
import { isEq, isEqual, isEqv, isTransparent } from "./equality.js";
import { Image } from "./image.js";
import { wordsIn } from "./integers.js";
import type { Meter } from "./meter.js";
import { denominatorOf, isReal, numeratorOf, toDouble } from "./numbers.js";
import type { Comparison, Entry } from "./values.js";
import { Char, Counted, Fraction, Keyword, Mapping, Pair, StructType, Text, type Value } from "./values.js";

/**
 * A node of a persistent search tree: each holds one entry, and the key's hash picks one of three children.
 * A removed entry stays, without its value, until the tree is rebuilt.
 */
export class TableNode extends Counted {
  constructor(
    readonly hash: number,
    readonly key: Value,
    readonly value: Value | undefined,
    readonly order: number,
    readonly left: TableNode | undefined,
    readonly middle: TableNode | undefined,
    readonly right: TableNode | undefined,
  ) {
    super();
  }

  child(turn: number): TableNode | undefined {
    return turn === 0 ? this.left : turn === 1 ? this.middle : this.right;
  }

  withChild(turn: number, child: TableNode): TableNode {
    const { hash, key, value, order, left, middle, right } = this;
    return new TableNode(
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
  readonly root: TableNode | undefined;
  readonly size: number;
  readonly nodes: number;
}

export const TABLE_NODE_BYTES = 88;
const NO_CONTENTS: Contents = { root: undefined, size: 0, nodes: 0 };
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

function hashInteger(hash: number, big: bigint, meter: Meter): number {
  meter.charge(wordsIn(big) >> 2);
  return mix(hash, Number(BigInt.asIntN(32, big % 0xfffffffbn)));
}

export class Table extends Mapping {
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

  hasSameShapeAs(other: Mapping): boolean {
    if (!(other instanceof Table)) return false;
    const sameKind = this.comparison === other.comparison && this.mutable === other.mutable;
    return sameKind && this.contents.size === other.contents.size;
  }

  get(key: Value, meter: Meter): Value | undefined {
    return this.search(this.contents, this.hashOf(key, meter), key, [], meter)?.value;
  }

  /** The contents with `key` set, or removed when `value` is undefined. The table itself is unchanged. */
  with(key: Value, value: Value | undefined, meter: Meter, contents = this.contents): Contents {
    const hash = this.hashOf(key, meter);
    const path: TableNode[] = [];
    const old = this.search(contents, hash, key, path, meter);
    if (value === undefined && old?.value === undefined) return contents;
    meter.reserve((path.length + 1) * TABLE_NODE_BYTES);
    // A large table is slow out of all proportion to its depth, as its nodes are scattered in memory.
    meter.charge(2 * path.length ** 2);
    let root = new TableNode(hash, key, value, old?.order ?? contents.nodes, old?.left, old?.middle, old?.right);
    for (let depth = path.length - 1; depth >= 0; depth--) {
      root = path[depth]!.withChild(turn(hash, depth), root);
    }
    const size = contents.size + Number(value !== undefined) - Number(old?.value !== undefined);
    const changed = { root, size, nodes: contents.nodes + (old ? 0 : 1) };
    return changed.nodes > 2 * size + 32 ? this.withOnly(this.entries(meter, changed), meter) : changed;
  }

  withOnly(entries: readonly Entry[], meter: Meter): Contents {
    return entries.reduce((contents, { key, value }) => this.with(key, value, meter, contents), NO_CONTENTS);
  }

  /** In the order in which the keys were first added. */
  entries(meter: Meter, contents = this.contents): Entry[] {
    return this.slots(meter, contents).filter((node): node is TableNode & Entry => node.value !== undefined);
  }

  /** As `entries`, with the removed ones, which get their old places back if they are added again. */
  slots(meter: Meter, contents = this.contents): TableNode[] {
    meter.charge(4 * contents.nodes);
    const ordered = Array.from<TableNode>({ length: contents.nodes });
    const pending = [contents.root];
    while (pending.length > 0) {
      const node = pending.pop();
      if (!node) continue;
      ordered[node.order] = node;
      pending.push(node.left, node.middle, node.right);
    }
    return ordered;
  }

  /** Finds the node for `key`, and leaves the nodes above it in `path`. */
  private search(contents: Contents, hash: number, key: Value, path: TableNode[], meter: Meter): TableNode | undefined {
    let node = contents.root;
    while (node && !(node.hash === hash && this.isSameKey(node.key, key, meter))) {
      path.push(node);
      node = node.child(turn(hash, path.length - 1));
    }
    meter.charge(4 + 2 * path.length);
    return node;
  }

  private isSameKey(left: Value, right: Value, meter: Meter): boolean {
    if (this.comparison === "equal") return isEqual(left, right, meter);
    return this.comparison === "eqv" ? isEqv(left, right, meter) : isEq(left, right, meter);
  }

  private hashOf(key: Value, meter: Meter): number {
    const byContent = this.comparison === "equal";
    const parts = [key];
    let hash = 0;
    for (let index = 0; index < parts.length && index < HASHED_PARTS; index++) {
      const part = parts[index]!;
      if (typeof part === "number") hash = mix(mix(hash, part), part / 2 ** 32);
      else if (typeof part === "bigint") hash = hashInteger(hash, part, meter);
      else if (part instanceof Fraction) parts.push(numeratorOf(part), denominatorOf(part));
      else if (typeof part !== "object") hash = hashText(hash, String(part), meter);
      else if (isReal(part)) hash = hashText(hash, String(toDouble(part)), meter);
      else if (part instanceof Char) hash = mix(hash, part.code);
      else if (part instanceof Keyword) hash = hashText(hash, part.name, meter);
      else if (byContent && part instanceof Text) hash = hashText(hash, part.value, meter);
      else if (byContent && part instanceof Image) hash = mix(hash, inPixels(part.picture.width));
      else if (byContent && part instanceof Pair) parts.push(part.first, part.rest);
      else if (byContent && part instanceof Table) hash = mix(hash, part.contents.size);
      else if (byContent && isTransparent(part)) parts.push(...part.items.slice(0, HASHED_PARTS));
      else {
        if (!byContent) meter.noteIdentityTest();
        hash = mix(hash, this.identities(part));
      }
    }
    meter.charge(parts.length);
    return hash;
  }
}

function turn(hash: number, depth: number): number {
  return (mix(hash, depth) >>> 2) % 3;
}

/** A set is a structure around a table of its members, which gives it `equal?` and hashing. */
export const SET: StructType = new StructType("set", ["members"], true);

export function membersOf(value: Value): Table | undefined {
  return SET.describes(value) ? (value.items[0] as Table) : undefined;
}

/** From keys and values in turn. */
export function entriesIn(parts: readonly Value[]): Entry[] {
  return parts.flatMap((key, index) => (index % 2 ? [] : [{ key, value: parts[index + 1]! }]));
}
