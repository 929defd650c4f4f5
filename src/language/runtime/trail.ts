import type { Contents, Table } from "../values/table.js";
import type { Container, Value } from "../values/values.js";
import { Text, Variable } from "../values/values.js";

interface Change {
  readonly undo: () => void;
  /** What undoing brings back, which counts as memory in use. */
  readonly old?: Value | Contents | undefined;
  /** The variable, if it was replaced without having been read since the last checkpoint. */
  readonly overwritten?: Variable | undefined;
}

export type Checkpoint = number;

/**
 * The one way to change anything that outlives an expression, so that a session can be rolled back.
 * Each checkpoint starts an epoch. A slot is logged once an epoch, and not at all in the epoch that made it.
 */
export class Trail {
  epoch = 0;
  /** Whether any string has been changed, after which no list can be taken for constant. */
  hasChangedText = false;
  /** Goes up whenever an entry is set, or that is undone. */
  entriesChanged = 0;
  readonly changes: Change[] = [];
  private readonly savedSlots = new Map<Container | Table | Text, Set<number>>();

  checkpoint(): Checkpoint {
    this.epoch++;
    if (this.savedSlots.size > 0) this.savedSlots.clear();
    return this.changes.length;
  }

  /** The checkpoint stays valid, and those taken after it do not. */
  rollback(checkpoint: Checkpoint): void {
    while (this.changes.length > checkpoint) this.changes.pop()!.undo();
    this.checkpoint();
  }

  /** Gives up every checkpoint, and the memory that they hold. */
  commit(): void {
    this.changes.length = 0;
  }

  /** The variables whose old values played no part in what has happened since the latest checkpoint. */
  overwrittenSince(checkpoint: Checkpoint): Variable[] {
    return this.changes.slice(checkpoint).flatMap((change) => change.overwritten ?? []);
  }

  read(variable: Variable): Value | undefined {
    variable.readAt = this.epoch;
    return variable.value;
  }

  set(variable: Variable, value: Value | undefined): void {
    if (variable.savedAt !== this.epoch) {
      variable.savedAt = this.epoch;
      const old = variable.value;
      const overwritten = variable.readAt === this.epoch ? undefined : variable;
      this.changes.push({ undo: () => (variable.value = old), old, overwritten });
    }
    variable.value = value;
  }

  setItem(container: Container, index: number, value: Value): void {
    if (this.needsSaving(container, index)) {
      const old = container.items[index]!;
      this.changes.push({ undo: () => (container.items[index] = old), old });
    }
    container.items[index] = value;
  }

  setContents(table: Table, contents: Contents): void {
    if (this.needsSaving(table, 0)) {
      const old = table.contents;
      this.changes.push({ undo: () => (table.contents = old), old });
    }
    table.contents = contents;
  }

  setText(text: Text, value: string): void {
    const old = new Text(text.value);
    if (this.needsSaving(text, 0)) this.changes.push({ undo: () => text.become(old.value), old });
    this.hasChangedText = true;
    text.become(value);
  }

  /** Without an item, removes the entry. */
  setEntry<Key, Item>(map: Map<Key, Item>, key: Key, item: Item | undefined): void {
    const put = (wanted: Item | undefined): void => {
      this.entriesChanged++;
      if (wanted === undefined) map.delete(key);
      else map.set(key, wanted);
    };
    const old = map.get(key);
    if (this.epoch > 0) this.changes.push({ undo: () => put(old) });
    put(item);
  }

  private needsSaving(target: Container | Table | Text, index: number): boolean {
    if (!(target instanceof Text) && target.born === this.epoch) return false;
    let slots = this.savedSlots.get(target);
    if (!slots) this.savedSlots.set(target, (slots = new Set()));
    return slots.size < slots.add(index).size;
  }
}
