import type { PackedExam } from "../grading/index.js";
import { grading, OwnChecks, unpackedExam } from "../grading/index.js";
import type { Check } from "../report/index.js";
import { isFailed } from "../report/index.js";
import type { Dialect, Events, Host } from "../session/index.js";
import {
  LEVEL_NAMES,
  LEVELS,
  LIMITS,
  locatedMessage,
  looksLikeUtf16,
  Session,
  STEP_BUDGETS,
  savedPicture,
  savedProgram,
  textOfFile,
  UTF16_MESSAGE,
} from "../session/index.js";
import type { Baked } from "./baked.js";
import { announce, byId, download, element, onClick } from "./common/dom.js";
import { pictureElement } from "./common/picture-canvas.js";
import { languageName, levelChange, levelIn } from "./editor/header.js";
import { loadEditor } from "./editor/load-editor.js";
import type { ProgramEditor } from "./editor/program-editor.js";
import { problemOf, showChecks, showError, showMarks, showNote } from "./editor/results-view.js";
import { GamePanel } from "./game-panel.js";
import type { Source } from "./recorded-session.js";
import { pageHost } from "./recorded-session.js";
import type { Job } from "./repl/runner.js";
import { Store } from "./storage.js";
import type { Ending } from "./workspace.js";
import { Workspace } from "./workspace.js";

/** A longer file is refused by the reader, whatever it holds. */
const MAX_FILE_BYTES = 4 * LIMITS.source;
const KEPT_FILES = 10;

function drawPicture(data: string): HTMLElement {
  const picture = savedPicture(data);
  return picture ? pictureElement(picture) : element("span", "(a damaged picture)");
}

/** The editor, and what its buttons do. */
export class ProgramPanel {
  private readonly level = byId<HTMLSelectElement>("level");
  private made: ProgramEditor | undefined = undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly store: Store,
    private readonly game: GamePanel,
    exam: Baked["exam"],
  ) {
    this.level.append(
      ...LEVELS.map((level) => new Option(LEVEL_NAMES[level], level)),
      new Option("Racket", "racket"),
      new Option("No level", "scheme"),
    );
    this.level.value = levelIn(store.saved.program.text) ?? store.saved.level;
    this.level.addEventListener("change", () => {
      store.update({ level: this.level.value as Dialect });
      this.editor.change(levelChange(this.editor.text, store.saved.level));
    });
    onClick("run-program", ({ detail }) => detail < 2 && this.run());
    onClick("save-program", () => this.save());
    onClick("open", () => byId("file").click());
    byId("file").addEventListener("change", () => void this.open(byId("file")));
    byId("check").hidden = !exam;
    onClick("check", ({ detail }) => detail < 2 && this.check(exam!));
    // The game comes first.
    requestAnimationFrame(() => setTimeout(() => this.editor));
  }

  private get editor(): ProgramEditor {
    return (this.made ??= new (loadEditor())(this.store.saved.program.text, {
      onChange: (text) => {
        this.level.value = levelIn(text) ?? this.level.value;
        this.store.update({
          program: { ...this.store.saved.program, text },
          level: this.level.value as Dialect,
          isEdited: true,
        });
      },
      run: () => this.run(),
      names: () => this.workspace.recorded.session.names(),
      drawPicture,
      usageOf: (name) => this.workspace.recorded.session.usageOf(name),
    }));
  }

  /** What goes before a text that names no language. It ends in a space, so that lines keep their numbers. */
  private get prefix(): string {
    const { program, level } = this.store.saved;
    return levelIn(program.text) || level === "scheme" ? "" : `#lang ${languageName(level)} `;
  }

  private get program(): Source {
    const { name, text } = this.store.saved.program;
    return { name, text: this.prefix + text };
  }

  private hostWith({ name, text }: Source): Host {
    return pageHost(new Map([...this.workspace.files, [name, text]]));
  }

  private run(): void {
    if (!this.game.mayLeaveRound()) return;
    const { program, workspace } = this;
    workspace.runner.stop();
    this.editor.mark([]);
    showNote("Running.");
    workspace.restart(program, ({ error }) => {
      // A program that is no game may mean something else by the names that the built-in game reads.
      const startsRound = workspace.recorded.session.ownGame.isInUse || !/\(define\s+PARTS\s/.test(program.text);
      workspace.runner.addFirst(
        ...(error ? [] : [this.checksJob(program)]),
        ...(startsRound ? [this.game.roundJob()] : []),
      );
      if (error) this.showError(error, program);
    });
  }

  private showError({ message, place }: NonNullable<Ending["error"]>, { name }: Source): void {
    if (place?.file !== name) return showNote(`Nothing is loaded: ${locatedMessage({ message, place })}`);
    const problem = { line: place.line, column: place.column - (place.line === 1 ? this.prefix.length : 0), message };
    this.editor.mark([problem]);
    showError(problem, (target) => this.editor.goTo(target));
    announce(message);
  }

  /** The checks run in a session of their own, since a transcript's replay loads the program without them. */
  private checksJob({ name, text }: Source): Job {
    const host = this.hostWith({ name, text });
    const [own, finish] = [
      new OwnChecks(name),
      (checks: readonly Check[]): void => {
        this.editor.mark(checks.filter(isFailed).map(problemOf));
        showChecks(checks, (target) => this.editor.goTo(target));
      },
    ];
    function* quietly(): Events {
      if (!/check|test/.test(text)) return finish([]);
      const session = new Session({ maxSteps: STEP_BUDGETS.interactive }, host, { main: host.files.program(name) });
      for (const event of own.watch(session.start())) if (event.kind === "pause") yield event;
      finish(own.results(session).checks);
    }
    return { label: "the program's checks", start: quietly, stopped: () => showNote("The checks were stopped.") };
  }

  private check(exam: PackedExam): void {
    const { name, text } = this.program;
    const host = this.hostWith({ name, text });
    function* graded(): Events {
      showNote("Checking.");
      const steps = grading(name, host.files, unpackedExam(exam, host));
      let step = steps.next();
      for (; !step.done; step = steps.next()) yield { kind: "pause" };
      showMarks(step.value);
    }
    if (this.workspace.windows.areOpen) this.workspace.runner.stop();
    this.workspace.runner.add({ label: "Check", start: graded, stopped: () => showNote("Check was stopped.") });
  }

  private save(): void {
    const {
      program: { name, text },
      level,
    } = this.store.saved;
    download(
      name.replace(/(?:\.\w+)?$/, ".rkt"),
      savedProgram(levelIn(text) ? text : `#lang ${languageName(level)}\n${text}`),
    );
    this.store.update({ isEdited: false });
  }

  private async open(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    const name = file.name.replace(/[\p{Cc}"\\/]/gu, "_").trim();
    let text: string;
    try {
      if (file.size > MAX_FILE_BYTES) throw new Error(`it is larger than ${MAX_FILE_BYTES / 1e6} MB`);
      text = textOfFile(new Uint8Array(await file.arrayBuffer()), name).replace(/^\ufeff/, "");
      if (looksLikeUtf16(text)) throw new Error(UTF16_MESSAGE);
    } catch (error) {
      return showNote(`Cannot open ${name}: ${(error as Error).message}`);
    } finally {
      picker.value = "";
    }
    const { isEdited, opened } = this.store.saved;
    if (isEdited && !confirm(`Replace your program, which has changes that are not saved, with ${name}?`)) return;
    this.level.value = levelIn(text) ?? "scheme";
    this.editor.change({ from: 0, to: this.editor.text.length, insert: text });
    this.store.update({
      program: { name, text: this.editor.text },
      isEdited: false,
      opened: [...opened.filter(([other]) => other !== name), [name, text] as const].slice(-KEPT_FILES),
    });
    this.run();
  }
}
