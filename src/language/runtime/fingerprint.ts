import { UNMETERED } from "../values/meter.js";
import { show } from "../values/printer.js";
import { Table } from "../values/table.js";
import {
  Char,
  Closure,
  Container,
  Counted,
  Float,
  Fraction,
  itemsOf,
  LITERAL,
  Multiple,
  Opaque,
  Pair,
  Struct,
  Text,
  tailOf,
  Variable,
} from "../values/values.js";
import { Evaluator } from "./machine.js";
import { Primitive } from "./primitive.js";
import { ENCLOSING, FIRST_SLOT } from "./protocol.js";

const MAX_DEPTH = 300;
const MAX_PARTS = 2_000_000;

class TooLarge extends Error {}

/** What a description has learnt about lists that hold nothing mutable, so that a long word list is walked only once. */
class ConstantLists {
  readonly names = new WeakMap<Pair, string>();
  private readonly byText = new Map<string, string>();

  name(pair: Pair, text: string): string {
    if (!this.byText.has(text)) this.byText.set(text, `#list${this.byText.size}`);
    this.names.set(pair, this.byText.get(text)!);
    return this.byText.get(text)!;
  }
}

/** One walk over a state. What can change is numbered where it is first met, so that sharing shows. */
class Description {
  parts = 0;
  private readonly numbered = new Map<object, number>();
  private mutableVisits = 0;

  /** With `byIdentity`, objects that `eq?` could tell apart get different texts. */
  constructor(
    private readonly identify: (object: object) => number,
    private readonly lists: ConstantLists,
    private readonly byIdentity: boolean,
  ) {}

  all(parts: readonly unknown[], depth: number): string {
    return `(${Array.from(parts, (part) => this.one(part, depth + 1)).join(" ")})`;
  }

  private one(part: unknown, depth: number): string {
    if (depth > MAX_DEPTH || ++this.parts > MAX_PARTS) throw new TooLarge();
    if (typeof part === "function") return `#code${this.identify(part)}`;
    if (typeof part !== "object") return typeof part === "string" ? JSON.stringify(part) : String(part as number);
    const hasIdentity = part instanceof Pair || part instanceof Counted || part instanceof Fraction;
    return (this.byIdentity && hasIdentity ? `#at${this.identify(part)}` : "") + this.contents(part!, depth);
  }

  private contents(part: object, depth: number): string {
    if (part instanceof Pair) return this.list(part, depth);
    if (part instanceof Text) return `#text${JSON.stringify(part.value)}`;
    if (part instanceof Float || part instanceof Fraction || part instanceof Char)
      return show(part, "write", UNMETERED);
    if (part instanceof Opaque && part.fingerprint !== undefined) return part.fingerprint;
    if (part instanceof Multiple) return `#values${this.all(part.items, depth)}`;
    if (part instanceof Opaque || (part instanceof Primitive && !part.holds)) return `#at${this.identify(part)}`;
    this.mutableVisits++;
    if (this.numbered.has(part)) return `#${this.numbered.get(part)}#`;
    this.numbered.set(part, this.numbered.size);
    return this.mutable(part, depth);
  }

  private list(pair: Pair, depth: number): string {
    const known = this.lists.names.get(pair);
    if (known) return known;
    const visitsBefore = this.mutableVisits;
    const text = this.all([...itemsOf(pair), tailOf(pair)], depth);
    return this.mutableVisits > visitsBefore ? text : this.lists.name(pair, text);
  }

  private mutable(part: object, depth: number): string {
    if (part instanceof Variable) return `#:${part.name}${this.all([part.value], depth)}`;
    if (Array.isArray(part)) return `#frame${this.all([part[ENCLOSING], ...part.slice(FIRST_SLOT)], depth)}`;
    if (part instanceof Closure) return `#code${this.identify(part.lambda.place)}${this.all([part.frame], depth)}`;
    if (part instanceof Primitive) return `#${part.name}${this.all(part.holds!, depth)}`;
    if (part instanceof Table) {
      const slots = part.slots(UNMETERED).flatMap(({ key, value }) => [key, value]);
      return `#table${this.all([part.comparison, part.mutable, ...slots], depth)}`;
    }
    if (!(part instanceof Container)) return `#at${this.identify(part)}`;
    const type = this.identify(part instanceof Struct ? part.type : part.constructor);
    return `#type${type}${this.all([part.born === LITERAL, ...part.items], depth)}`;
  }
}

/** Describes states, so that two which get the same text behave the same. Undefined is a state too large to describe. */
export class Fingerprinter {
  /** Parts looked at so far, as a measure of the work done. */
  work = 0;
  private readonly lists = new ConstantLists();

  constructor(private readonly machine: Evaluator) {}

  /**
   * For a machine at rest. Equal lists count as the same only while no program has told any apart, which is enough
   * for comparing with a state whose every future has been run.
   */
  atRest(variables: readonly Variable[]): string | undefined {
    return this.describe(variables, this.machine.testsIdentity);
  }

  /** For a paused machine, with all that it has left to do. */
  paused(variables: readonly Variable[]): string | undefined {
    const { body, frame, stack, outside } = this.machine;
    if (stack.length > MAX_DEPTH || outside.checks.draws) return undefined;
    const waiting = stack.flatMap((each) => [each.resume, each.frame, each.state, each.index]);
    return this.describe([body, frame, outside.output.written, ...waiting, ...variables], true);
  }

  private describe(parts: readonly unknown[], byIdentity: boolean): string | undefined {
    if (this.machine.trail.hasChangedText) return undefined;
    const description = new Description(this.machine.identify, this.lists, byIdentity);
    try {
      return description.all(parts, 0);
    } catch (error) {
      if (error instanceof TooLarge) return undefined;
      throw error;
    } finally {
      this.work += description.parts;
    }
  }
}
