import type { Host, Settings } from "../session/index.js";
import { definesGame, Files, mapPaths, readProgram, wordFileOf } from "../session/index.js";
import type { Blocks } from "../transcript/index.js";
import { blocksOf, parseBlocks } from "../transcript/index.js";
import type { Exam } from "./grade.js";
import { judge } from "./judging.js";

/** An exam that needs no file system. Its paths are relative to one folder. */
export interface PackedExam {
  /** Cut out of their files, so that a page needs no reader of Markdown. */
  readonly transcripts: readonly (readonly [path: string, blocks: Blocks])[];
  readonly settings: Settings;
  readonly files: readonly (readonly [path: string, text: string])[];
}

/** Grading asks of a loaded game only whether it is one, so a model solution need not travel. */
const STAND_IN = "(define hangman #f)\n";

/** The exam with the files that it reads. Given all their paths, `placing` says where each goes in the pack. */
export function packed(
  { transcripts, settings, host }: Exam,
  placing: (paths: readonly string[]) => (path: string) => string,
): PackedExam {
  const needed = new Map(transcripts.map(({ file }) => [file, host.files.read(file)]));
  for (const transcript of transcripts) {
    const wordFile = wordFileOf({ ...settings, ...transcript.settings });
    // Only the words go in: the rest of a spreadsheet may be private.
    if (wordFile !== undefined && !transcript.exchanges[0]!.attachments.some(({ path }) => path === wordFile))
      needed.set(wordFile, host.files.words(wordFile).join(","));
    const files = new Files((path, within) => {
      const text = needed.get(path) ?? host.files.read(path, within);
      if (!needed.has(path))
        needed.set(path, within === undefined && definesGame(readProgram(text, path)) ? STAND_IN : text);
      return text;
    });
    judge({ program: readProgram("", ""), files: new Files(undefined) }, transcript, settings, { ...host, files });
  }
  const rename = placing([...needed.keys()]);
  const { load: _, seed: __, ...kept } = settings;
  return {
    transcripts: transcripts.map(({ file }) => [rename(file), { ...blocksOf(needed.get(file)!, file), warnings: [] }]),
    settings: mapPaths(kept, rename),
    files: [...needed].map(([path, text]) => [rename(path), text]),
  };
}

export function unpackedExam({ transcripts, settings, files: texts }: PackedExam, host: Host): Exam {
  const files = new Files(undefined).withTexts(new Map(texts));
  return {
    transcripts: transcripts.map(([path, blocks]) => parseBlocks(blocks, path)),
    settings,
    host: { ...host, files },
  };
}
