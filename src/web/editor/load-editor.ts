import type { ProgramEditor } from "./program-editor.js";

/** From unpack.ts. */
declare function runPacked(id: string): void;
/** The build has the editor's script declare this. */
declare const EDITOR: { readonly ProgramEditor: typeof ProgramEditor };

/** The editor is half of the page's code, so it is a script of its own, which the game need not wait for. */
export function loadEditor(): typeof ProgramEditor {
  runPacked("editor-payload");
  return EDITOR.ProgramEditor;
}
