import type { Picture } from "../../../picture/index.js";
import type { Control, WindowView } from "../../runtime/events.js";
import type { Machine } from "../../runtime/protocol.js";
import { Image } from "../../values/image.js";
import type { Value } from "../../values/values.js";
import { itemsOf, lengthOf, listOf, Pair, Struct, StructType, Text } from "../../values/values.js";

// The one model of a window. Its state is kept in structures, so rollback, the census and fingerprints cover it.

const WINDOW = new StructType("window", ["id", "kind", "title", "rows", "picture", "open?"], false);
const [ID, KIND, TITLE, ROWS, PICTURE, IS_OPEN] = [0, 1, 2, 3, 4, 5];

/** `contents` is a button's function, a field's text or a choice's options. */
const CONTROL = new StructType("gui-item", ["kind", "label", "contents", "chosen", "window"], false);
const [CONTROL_KIND, LABEL, CONTENTS, CHOSEN, OWNER] = [0, 1, 2, 3, 4];

const textAt = ({ items }: Struct, field: number): string => (items[field] as Text).value;

export class WindowControl {
  constructor(
    readonly value: Struct,
    private readonly machine: Machine,
  ) {}

  static make(kind: Control["kind"], label: string, contents: Value, machine: Machine): WindowControl {
    return new WindowControl(
      new Struct(CONTROL, [kind, new Text(label), contents, 0, false], machine.trail.epoch),
      machine,
    );
  }

  static in(value: Value, machine: Machine): WindowControl | undefined {
    return CONTROL.describes(value) ? new WindowControl(value, machine) : undefined;
  }

  get window(): ProgramWindow | undefined {
    return ProgramWindow.in(this.value.items[OWNER]!, this.machine);
  }

  /** What a button calls. */
  get action(): Value {
    return this.value.items[CONTENTS]!;
  }

  get view(): Control {
    const { items } = this.value;
    const [kind, label] = [items[CONTROL_KIND] as Control["kind"], textAt(this.value, LABEL)];
    if (kind === "field") return { kind, label, text: textAt(this.value, CONTENTS) };
    if (kind !== "choice") return { kind, label };
    return {
      kind,
      label,
      options: (itemsOf(items[CONTENTS]!) as Text[]).map(({ value }) => value),
      chosen: items[CHOSEN] as number,
    };
  }

  relabel(label: string): void {
    this.change(LABEL, new Text(label));
  }

  fill(text: string): void {
    this.change(CONTENTS, new Text(text));
  }

  choose(index: number): void {
    this.change(CHOSEN, index);
  }

  private change(field: number, value: Value): void {
    this.machine.trail.setItem(this.value, field, value);
    this.window?.show();
  }
}

export class ProgramWindow {
  constructor(
    readonly value: Struct,
    private readonly machine: Machine,
  ) {}

  static open(
    kind: WindowView["kind"],
    title: string,
    machine: Machine,
    rows: readonly (readonly WindowControl[])[] = [],
  ): ProgramWindow {
    const { trail, outside } = machine;
    const earlier = trail.read(outside.windows)!;
    const controls = listOf(rows.map((row) => listOf(row.map(({ value }) => value))));
    const value = new Struct(WINDOW, [lengthOf(earlier), kind, new Text(title), controls, false, true], trail.epoch);
    for (const control of rows.flat()) trail.setItem(control.value, OWNER, value);
    trail.set(outside.windows, new Pair(value, earlier));
    return new ProgramWindow(value, machine);
  }

  static in(value: Value, machine: Machine): ProgramWindow | undefined {
    return WINDOW.describes(value) ? new ProgramWindow(value, machine) : undefined;
  }

  static latest(machine: Machine, fits: (candidate: ProgramWindow) => boolean): ProgramWindow | undefined {
    for (let rest = machine.trail.read(machine.outside.windows); rest instanceof Pair; rest = rest.rest) {
      machine.charge(4);
      const candidate = new ProgramWindow(rest.first as Struct, machine);
      if (fits(candidate)) return candidate;
    }
    return undefined;
  }

  get kind(): WindowView["kind"] {
    return this.value.items[KIND] as WindowView["kind"];
  }

  get isOpen(): boolean {
    return this.value.items[IS_OPEN] === true;
  }

  get picture(): Picture | undefined {
    const held = this.value.items[PICTURE];
    return held instanceof Image ? held.picture : undefined;
  }

  get rows(): WindowControl[][] {
    return itemsOf(this.value.items[ROWS]!).map((row) =>
      itemsOf(row).map((control) => new WindowControl(control as Struct, this.machine)),
    );
  }

  draw(picture: Picture): void {
    this.machine.trail.setItem(this.value, PICTURE, new Image(picture));
    this.show();
  }

  setOpen(isOpen: boolean): void {
    this.machine.trail.setItem(this.value, IS_OPEN, isOpen);
    this.show();
  }

  /** Tells the front end how it looks now. */
  show(): void {
    const { kind, picture, isOpen, value } = this;
    const rows = this.rows.map((row) => row.map(({ view }) => view));
    this.machine.charge(
      rows.flat().reduce((steps, control) => steps + 4 + (control.kind === "choice" ? control.options.length : 0), 4),
    );
    this.machine.outside.tell({
      kind: "window",
      view: { id: value.items[ID] as number, title: textAt(value, TITLE), picture, rows, kind, isOpen },
    });
  }
}
