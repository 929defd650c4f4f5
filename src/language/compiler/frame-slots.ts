import type { Node } from "../expander/node.js";
import { Local } from "../expander/node.js";
import type { Result } from "../runtime/protocol.js";
import { ENCLOSING, FIRST_SLOT } from "../runtime/protocol.js";
import type { Frame } from "../values/values.js";

export const slotValue = (frame: Frame, slot: number): Result =>
  (slot > 0 ? frame[slot] : (frame[ENCLOSING] as Frame)[-slot]) as Result;

/** Where one procedure's variables live in its frame. A local that `set!` changes is kept in a `Variable` there. */
export class FrameSlots {
  readonly byLocal = new Map<Local, number>();

  constructor(readonly parent: FrameSlots | undefined) {}

  add(locals: readonly Local[]): void {
    for (const local of locals) this.byLocal.set(local, FIRST_SLOT + this.byLocal.size);
  }

  /** For `slotValue`: the slot that holds the node's value once it has one, or 0. It is negative in the enclosing frame. */
  plainSlot(node: Node): number {
    const local = node.type === "reference" && node.target;
    return local instanceof Local && !local.mutated ? this.nearSlot(local) : 0;
  }

  nearSlot(local: Local): number {
    return this.byLocal.get(local) ?? 0 - (this.parent?.byLocal.get(local) ?? 0);
  }

  /** Code that fetches the local's slot. */
  reader(local: Local): (frame: Frame) => Frame[number] {
    let hops = 0;
    // oxlint-disable-next-line typescript/no-this-alias -- Walks outwards from these slots.
    let owner: FrameSlots = this;
    for (; !owner.byLocal.has(local); owner = owner.parent!) hops++;
    const slot = owner.byLocal.get(local)!;
    if (hops === 0) return (frame) => frame[slot];
    return (frame) => {
      let outer = frame;
      for (let hop = 0; hop < hops; hop++) outer = outer[ENCLOSING] as Frame;
      return outer[slot];
    };
  }
}
