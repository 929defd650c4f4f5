import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentSelection, insertNewlineAndIndent } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Prec } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { byId } from "../common/dom.js";
import type { DrawPicture } from "./scheme-language.js";
import { scheme } from "./scheme-language.js";

export interface EditorActions {
  readonly onChange: (text: string) => void;
  readonly run: () => void;
  readonly names: () => readonly string[];
  readonly drawPicture: DrawPicture;
  readonly usageOf: (name: string) => string | undefined;
}

export interface Problem {
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

const NAME = /[^\s()[\]{}",'`;#]+/g;

export class ProgramEditor {
  private readonly view: EditorView;

  constructor(
    text: string,
    private readonly actions: EditorActions,
  ) {
    const run = (): boolean => {
      actions.run();
      return true;
    };
    this.view = new EditorView({
      doc: text,
      parent: byId("editor"),
      extensions: [
        lineNumbers(),
        history(),
        bracketMatching(),
        scheme(actions.drawPicture),
        EditorView.lineWrapping,
        // Enter always breaks the line: a list that took it would put names where a student meant none.
        autocompletion({ override: [(context) => this.complete(context)], selectOnOpen: false, icons: false }),
        Prec.high(
          keymap.of([
            { key: "Mod-Enter", run },
            { key: "Mod-i", run: indentSelection },
            { key: "Enter", run: insertNewlineAndIndent },
          ]),
        ),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ "aria-label": "Program", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && actions.onChange(this.text)),
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Undo takes it back. */
  change(changes: { from: number; to: number; insert: string }): void {
    this.view.dispatch({ changes, userEvent: "replace" });
  }

  mark(problems: readonly Problem[]): void {
    const diagnostics = problems.map((problem) => {
      const from = this.offsetOf(problem);
      const rest = this.view.state.sliceDoc(from, this.view.state.doc.lineAt(from).to);
      return {
        from,
        to: from + (/^[([]?[^\s()[\]]*/.exec(rest)![0].length || rest.length),
        severity: "error" as const,
        message: problem.message,
      };
    });
    this.view.dispatch(
      setDiagnostics(this.view.state, diagnostics),
      diagnostics[0] ? { effects: EditorView.scrollIntoView(diagnostics[0].from, { y: "center" }) } : {},
    );
  }

  goTo(problem: Problem): void {
    const anchor = this.offsetOf(problem);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }

  private offsetOf({ line, column }: Problem): number {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.min(Math.max(1, line), doc.lines));
    return Math.min(from + Math.max(0, column), to);
  }

  private complete(context: CompletionContext): CompletionResult | null {
    const word = context.matchBefore(new RegExp(NAME.source));
    if (
      !word ||
      (!context.explicit && word.text.length < 3) ||
      /^[^"]*;/.test(context.state.doc.lineAt(word.from).text)
    )
      return null;
    const written = this.text.replace(/;.*|"[^"]*"/g, "").match(NAME) ?? [];
    const names = new Set(
      [...written, ...this.actions.names()].filter((name) => name.startsWith(word.text) && name !== word.text),
    );
    return { from: word.from, options: Array.from(names, (label) => ({ label, detail: this.actions.usageOf(label) })) };
  }
}
