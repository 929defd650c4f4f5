import { Evaluation, type Host, type Opening, Session, type Settings, type Subject } from "../session/index.js";
import { printedLines } from "./lines.js";
import type { Entry, Transcript } from "./parse.js";
import type { Step } from "./trials.js";

/** A transcript's session, and its loaded forms and inputs as steps. */
export interface Stage {
  readonly session: Session;
  readonly steps: readonly Step[];
  /** How many steps come before the first input. */
  readonly loading: number;
}

function printsExpected({ expected }: Entry, { text }: Evaluation): boolean {
  if (text === "") return expected.length === 0;
  if (expected.length === 1 && text === `${expected[0]!.text}\n`) return true;
  const lines = printedLines(text, expected.length + 1);
  return lines.length === expected.length && lines.every((line, index) => line === expected[index]!.text);
}

function loadingStep(session: Session, opening: Opening, searched: boolean): Step {
  return {
    searched,
    expectsOutput: false,
    perform: () => Evaluation.of(session.open(opening)),
    accepts: ({ error, exit }) => !error && exit === undefined,
    ends: () => true,
  };
}

/** Throws a `SetupError` or a `SchemeError` if a file that the settings name is unusable. */
export function setStage({ file, entries }: Transcript, settings: Settings, host: Host, subject?: Subject): Stage {
  const attached = new Map<string, string>();
  const attach = (entry: Entry | undefined): void => {
    for (const { path, lines } of entry?.attachments ?? []) attached.set(path, lines.join("\n"));
  };
  attach(entries[0]);
  const files = entries.some(({ attachments }) => attachments.length > 0) ? host.files.withTexts(attached) : host.files;
  const session = new Session(settings, { ...host, files, file }, subject);
  const unpinned = settings.seed === undefined;
  const loading = session.openings().map((opening) => loadingStep(session, opening, unpinned));
  const inputs = entries.map(
    (entry): Step => ({
      searched: unpinned && (!subject || entry.expected.length === 0),
      expectsOutput: entry.expected.length > 0,
      perform() {
        attach(entry);
        return Evaluation.of(session.run(entry.input));
      },
      accepts: (evaluation) =>
        printsExpected(entry, evaluation) && (evaluation.exit === undefined || (!subject && entry === entries.at(-1))),
      ends: ({ exit, stopped }) => exit !== undefined || (subject !== undefined && stopped),
    }),
  );
  return { session, steps: [...loading, ...inputs], loading: loading.length };
}
