import { inputsIn } from "../../session/index.js";
import { isBalanced, lastWordOf, tokensOf } from "../../text/index.js";
import { wrap } from "../io/board-text.js";
import type { Keystroke } from "../io/keyboard.js";
import { isEnter, isPrintable, Keyboard } from "../io/keyboard.js";
import { Channel, CLEAR_SCREEN } from "../io/streams.js";
import type { Spot } from "./form-buffer.js";
import { FormBuffer, graphemesOf } from "./form-buffer.js";
import { FormView } from "./form-view.js";
import { FormHistory } from "./history.js";

const BRACKETED_PASTE = { on: "\x1b[?2004h", off: "\x1b[?2004l" };
const MAX_LISTED = 60;

/** What the editor asks of the session. */
export interface Names {
  names(): string[];
  usageOf(name: string): string | undefined;
}

/** A key as the bindings name it: "C-a", "M-left", "tab". */
const chordOf = ({ ctrl, meta, name, sequence }: Keystroke): string =>
  `${ctrl ? "C-" : ""}${meta && name !== "escape" ? "M-" : ""}${name ?? sequence.replace("\x1d", "C-]")}`;

/** Edits one form at a time, over as many lines as it has. */
export class FormEditor {
  private buffer = new FormBuffer();
  private readonly view: FormView;
  private prompt = "";
  /** The forms of the history, and the new one, as they have been edited since the prompt appeared. */
  private readonly drafts = new Map<number, string>();
  private position = 0;
  private killed = "";
  /** Whether the line holds only an indent that Enter made. */
  private isFreshLine = false;
  private search: { query: string; found: number; isFailing: boolean } | undefined = undefined;

  constructor(
    private readonly keyboard: Keyboard,
    private readonly channel: Channel,
    private readonly history: FormHistory,
    private readonly known: Names,
  ) {
    this.view = new FormView(channel);
  }

  /** Gives the text once it is complete, or undefined if the user leaves. */
  async read(prompt: string): Promise<string | undefined> {
    const { keyboard, channel } = this;
    this.prompt = prompt;
    this.startAfresh();
    channel.stream().on("resize", this.draw);
    channel.write(BRACKETED_PASTE.on);
    try {
      for (;;) {
        if (!keyboard.hasMore) this.draw();
        const key = keyboard.take() ?? (await keyboard.next());
        const isLeaving = !key || (chordOf(key) === "C-d" && this.buffer.isEmpty);
        if (!isLeaving && !this.press(key)) continue;
        this.view.finish(this.buffer, prompt);
        if (isLeaving) return undefined;
        this.history.add(this.buffer.text);
        return this.buffer.text;
      }
    } finally {
      channel.stream().off("resize", this.draw);
      channel.write(BRACKETED_PASTE.off);
    }
  }

  private startAfresh(): void {
    this.buffer = new FormBuffer();
    this.drafts.clear();
    this.position = this.history.forms.length;
  }

  private readonly draw = (): void => {
    const { search, buffer } = this;
    const head = buffer.context.open?.head;
    const note = search
      ? `${search.isFailing ? "not found" : "search"}: ${search.query}`
      : head && this.known.usageOf(head);
    this.view.draw(buffer, this.prompt, note);
  };

  /** Gives true when the form is to be evaluated. */
  private press(key: Keystroke): boolean {
    if (this.search && this.pressInSearch(key)) return false;
    const { buffer, isFreshLine } = this;
    const isHasty = key.isPasted || (key.isInBurst && (this.keyboard.hasMore || isFreshLine));
    this.isFreshLine = false;
    if (isEnter(key) && !key.meta) return this.enter(key);
    if (isPrintable(key) || (key.sequence === "\t" && isHasty && (key.isPasted || buffer.before.trim() === ""))) {
      // A pasted line brings its own indent.
      if (isFreshLine && isHasty && key.sequence.trim() === "") buffer.replaceTo({ row: buffer.row, column: 0 });
      buffer.insert(key.isInBurst || key.isPasted ? key.sequence : this.corrected(key.sequence));
    } else this.bindings().find(([chords]) => chords.split(" ").includes(chordOf(key)))?.[1]();
    return false;
  }

  private bindings(): readonly (readonly [chords: string, act: () => unknown])[] {
    const { buffer } = this;
    const [start, end] = [0, buffer.lines[buffer.row]!.length].map((column) => ({ row: buffer.row, column })) as [
      Spot,
      Spot,
    ];
    const kill = (spot: Spot): string => (this.killed = buffer.replaceTo(spot));
    return [
      ["left C-b", () => buffer.moveTo(buffer.neighbour(-1, "character"))],
      ["right C-f", () => buffer.moveTo(buffer.neighbour(1, "character"))],
      ["C-left M-left M-b", () => buffer.moveTo(buffer.neighbour(-1, "word"))],
      ["C-right M-right M-f", () => buffer.moveTo(buffer.neighbour(1, "word"))],
      ["up C-p", () => this.moveBy(-1)],
      ["down C-n", () => this.moveBy(1)],
      ["pageup C-up M-up M-p", () => this.recall(this.position - 1)],
      ["pagedown C-down M-down M-n", () => this.recall(this.position + 1)],
      ["home C-a", () => buffer.moveTo(start)],
      ["end C-e", () => buffer.moveTo(end)],
      ["C-]", () => this.jumpToPartner()],
      ["backspace", () => buffer.replaceTo(buffer.neighbour(-1, "character"))],
      ["delete C-d", () => buffer.replaceTo(buffer.neighbour(1, "character"))],
      ["C-w M-backspace", () => kill(buffer.neighbour(-1, "word"))],
      ["M-d", () => kill(buffer.neighbour(1, "word"))],
      ["C-u", () => kill(start)],
      ["C-k", () => kill(buffer.after === "" ? buffer.neighbour(1, "character") : end)],
      ["C-y", () => buffer.insert(this.killed)],
      ["M-return M-enter C-o", () => this.breakLine(true)],
      ["tab", () => (lastWordOf(buffer.before) ? this.complete() : buffer.indent())],
      ["M-q", () => buffer.lines.forEach((_, row) => buffer.indent(row))],
      ["C-r", () => (this.search = { query: "", found: this.position, isFailing: false })],
      ["C-l", () => this.channel.write(CLEAR_SCREEN)],
      ["C-c", () => this.abandon()],
      ["C-z", () => this.suspend()],
    ];
  }

  /** While more of a paste is to come only the brackets are asked, so that a long form is not read again at each line. */
  private enter({ isPasted }: Keystroke): boolean {
    const { buffer, keyboard } = this;
    const mayBeWhole = keyboard.hasLine ? isBalanced(buffer.contextAt(buffer.lines.length)) : true;
    if (
      mayBeWhole &&
      (!isPasted || buffer.isAtEnd) &&
      [...inputsIn(`${buffer.text}\n`, 1, true)].at(-1)!.input.error?.kind !== "incomplete"
    )
      return true;
    this.breakLine(!isPasted);
    return false;
  }

  private breakLine(indents: boolean): void {
    this.buffer.insert("\n");
    if (indents) this.buffer.indent();
    this.isFreshLine = indents;
  }

  /** Any closing bracket closes the one that is open. */
  private corrected(typed: string): string {
    const { buffer } = this;
    const isCloser =
      ")]}".includes(typed) &&
      tokensOf(buffer.before + typed, 0, buffer.contextAt(buffer.row)).at(-1)!.kind === "close";
    return (isCloser && buffer.context.open?.closer) || typed;
  }

  private jumpToPartner(): void {
    const { buffer } = this;
    const { partner, row, column } = buffer;
    if (partner)
      buffer.moveTo({
        row: partner.row,
        column: partner.column + Number(partner.row > row || (partner.row === row && partner.column > column)),
      });
  }

  private moveBy(rows: 1 | -1): void {
    const { buffer } = this;
    if (buffer.lines[buffer.row + rows] === undefined) return this.recall(this.position + rows);
    const characters = graphemesOf(buffer.before).length;
    buffer.moveTo({
      row: buffer.row + rows,
      column: graphemesOf(buffer.lines[buffer.row + rows]!)
        .slice(0, characters)
        .join("").length,
    });
  }

  private recall(position: number): void {
    const { forms } = this.history;
    if (position < 0 || position > forms.length) return;
    this.drafts.set(this.position, this.buffer.text);
    this.position = position;
    this.buffer.setText(this.drafts.get(position) ?? forms[position] ?? "");
  }

  /** Gives false for a key that ends the search and is then taken as usual. */
  private pressInSearch(key: Keystroke): boolean {
    const { forms } = this.history;
    const { query, found } = this.search!;
    const chord = chordOf(key);
    const wanted = isPrintable(key)
      ? query + key.sequence
      : chord === "backspace"
        ? query.slice(0, -1)
        : chord === "C-r"
          ? query
          : undefined;
    if (wanted === undefined) {
      this.search = undefined;
      if (chord === "C-g") this.recall(forms.length);
      return chord === "C-g" || chord === "escape";
    }
    const isCandidate = (form: string, index: number): boolean =>
      chord === "C-r" ? index < found && form !== forms[found] : chord === "backspace" || index <= found;
    const index = forms.findLastIndex((form, at) => isCandidate(form, at) && form.includes(wanted));
    this.search = { query: wanted, found: index < 0 ? found : index, isFailing: index < 0 };
    if (index >= 0) this.recall(index);
    return true;
  }

  private complete(): void {
    const { buffer, channel } = this;
    const word = lastWordOf(buffer.before);
    const names = this.known
      .names()
      .filter((name) => name.startsWith(word))
      .sort();
    const [first = word, last = word] = [names[0], names.at(-1)];
    let shared = word.length;
    while (shared < first.length && first[shared] === last[shared]) shared++;
    if (shared > word.length || names.length < 2) return buffer.insert(first.slice(word.length, shared));
    this.view.finish(buffer, this.prompt);
    channel.write(
      `${wrap([...names.slice(0, MAX_LISTED), ...(names.length > MAX_LISTED ? ["..."] : [])], channel.columns - 1, "  ").join("\n")}\n`,
    );
  }

  private abandon(): void {
    this.view.finish(this.buffer, this.prompt);
    if (this.buffer.isEmpty) this.channel.write(`${HOW_TO_LEAVE}\n`);
    this.startAfresh();
  }

  private suspend(): void {
    if (process.platform === "win32") return;
    this.view.finish(this.buffer, this.prompt);
    this.channel.write(BRACKETED_PASTE.off);
    process.stdin.setRawMode(false);
    process.kill(process.pid, "SIGTSTP");
    process.stdin.setRawMode(true);
    this.channel.write(BRACKETED_PASTE.on);
  }
}

export const HOW_TO_LEAVE = "(To leave, press Ctrl-D or type (exit).)";
