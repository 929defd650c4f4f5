import { show } from "../data/printer.js";
import { Table } from "../data/table.js";
import { Closure, Container, itemsOf, Multiple, Pair, Struct, tailOf, type Value } from "../data/values.js";
import { UNMETERED } from "../limits.js";
import { FIRST_SLOT, type Frame } from "./machine.js";
import { Primitive } from "./primitive.js";
import { Variable } from "./trail.js";

const MAX_DEPTH = 300;
const MAX_PARTS = 2_000_000;

class TooLarge extends Error {}

/** Describes the state of variables so that two states that get the same text behave the same. */
export class Fingerprinter {
  /** Parts looked at so far, as a measure of the work done. */
  work = 0;
  /** Short names for lists that hold nothing mutable, so that a long word list is walked only once. */
  private readonly constantLists = new WeakMap<Pair, string>();
  private readonly shortNames = new Map<string, string>();

  constructor(private readonly identify: (object: object) => number) {}

  /** Undefined if the state is too large or too deep to describe. */
  of(variables: readonly Variable[]): string | undefined {
    const mutables = new Map<object, number>();
    const lastAllowed = this.work + MAX_PARTS;
    let mutableVisits = 0;

    const all = (parts: readonly Frame[number][], depth: number): string =>
      `(${Array.from(parts, (part) => describe(part, depth + 1)).join(" ")})`;

    const describeList = (pair: Pair, depth: number): string => {
      const known = this.constantLists.get(pair);
      if (known) return known;
      const visitsBefore = mutableVisits;
      const text = all([...itemsOf(pair), tailOf(pair)], depth);
      if (mutableVisits > visitsBefore) return text;
      if (!this.shortNames.has(text)) this.shortNames.set(text, `#list${this.shortNames.size}`);
      this.constantLists.set(pair, this.shortNames.get(text)!);
      return this.shortNames.get(text)!;
    };

    const describeMutable = (part: Variable | Frame | Container | Table, depth: number): string => {
      mutableVisits++;
      if (mutables.has(part)) return `#${mutables.get(part)}#`;
      mutables.set(part, mutables.size);
      if (part instanceof Variable) return `#:${part.name}${all([part.value], depth)}`;
      if (Array.isArray(part)) return `#frame${all([part[0], ...part.slice(FIRST_SLOT)], depth)}`;
      if (part instanceof Table) {
        const entries = part.entries(UNMETERED).flatMap(({ key, value }): Value[] => [key, value]);
        return `#table${all([part.comparison, part.mutable, ...entries], depth)}`;
      }
      return `#type${this.identify(part instanceof Struct ? part.type : part.constructor)}${all(part.items, depth)}`;
    };

    const describe = (part: Frame[number], depth: number): string => {
      if (depth > MAX_DEPTH || ++this.work > lastAllowed) throw new TooLarge();
      if (part === undefined) return "#none";
      if (part instanceof Pair) return describeList(part, depth);
      if (part instanceof Closure) return `#code${this.identify(part.lambda.place)}${all([part.frame], depth)}`;
      if (part instanceof Multiple) return `#values${all(part.items, depth)}`;
      if (part instanceof Primitive)
        return part.holds ? `#${part.name}${all(part.holds, depth)}` : `#${this.identify(part)}`;
      const mutable =
        part instanceof Variable || Array.isArray(part) || part instanceof Container || part instanceof Table;
      return mutable ? describeMutable(part, depth) : show(part, "write", UNMETERED);
    };

    try {
      return all(variables, 0);
    } catch (error) {
      if (error instanceof TooLarge) return undefined;
      throw error;
    }
  }
}
