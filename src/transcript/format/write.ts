import type { SessionEvent, Settings, Tape, Track } from "../../session/index.js";
import { Evaluation, readInput, SETTINGS, settingTexts } from "../../session/index.js";
import {
  ANY_LINES,
  ANY_TEXT,
  ATTACHED_LINE,
  ATTACHMENT,
  escapeLine,
  HEADER,
  LINE_END,
  MISSING,
  printedLines,
  tapeMark,
} from "./lines.js";

export const asText = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join("");

export function headerText(settings: Settings): string {
  return asText(
    SETTINGS.flatMap((setting) => {
      const value = settings[setting.key];
      return value === undefined
        ? []
        : settingTexts(setting, value).map((text) => `${HEADER} ${setting.name}: ${text}`);
    }),
  );
}

/** A copy of a file, which replay reads in the place of the file itself. Without a text, that it could not be read. */
export function attachmentText(path: string, text: string | undefined): string {
  const written = /^[\s"]|\s$|\p{Cc}|^$/u.test(path) ? JSON.stringify(path) : path;
  if (text === undefined) return asText([MISSING + written]);
  return asText([
    ATTACHMENT + written,
    ...text.split(LINE_END).map((line) => (line ? `${ATTACHED_LINE} ${line}` : ATTACHED_LINE)),
  ]);
}

/** The lines that make a replay get what was got from outside. */
export function tapeLines(tape: Tape): string[] {
  return Object.entries(tape).flatMap(([track, runs]) =>
    runs.length > 0
      ? tapeMark(track as Track) + runs.map(({ item, times }) => (times > 1 ? `${item}*${times}` : item)).join(" ")
      : [],
  );
}

export function tapeOf(events: readonly SessionEvent[]): Tape {
  const tape: Record<Track, { item: string; times: number }[]> = { clock: [], events: [] };
  for (const event of events) {
    if (event.kind !== "taped") continue;
    const runs = tape[event.track];
    if (runs.at(-1)?.item === event.item) runs.at(-1)!.times += event.times;
    else runs.push({ item: event.item, times: event.times });
  }
  return tape;
}

export function commentText(text: string): string {
  return text.trim()
    ? asText(
        text
          .trim()
          .split(LINE_END)
          .map((line) => `; ${line.replace(/^;+ ?/, "")}`.trimEnd()),
      )
    : "";
}

/** An output with more characters than this is recorded by its two ends. */
const MAX_WHOLE_OUTPUT = 1_000_000;
const KEPT_LINES = 20;
const KEPT_CHARACTERS = 200;

/** An output as a recording holds it. What a loop printed before a limit stopped it is not worth keeping whole. */
export function outputLines(evaluation: Evaluation): string[] {
  const text = evaluation.compared.join("");
  const lines = printedLines(text);
  if (text.length <= (evaluation.stopped ? KEPT_LINES * KEPT_CHARACTERS : MAX_WHOLE_OUTPUT))
    return lines.map(escapeLine);
  const shortened = (line: string): string => {
    if (line.length <= KEPT_CHARACTERS) return escapeLine(line);
    const start = line.slice(0, KEPT_CHARACTERS).replace(/[\ud800-\udbff]$/, "");
    return (escapeLine(start) === start ? start : "") + ANY_TEXT;
  };
  const kept = lines.map((line, index) =>
    index < KEPT_LINES || index === lines.length - 1 ? shortened(line) : index === KEPT_LINES ? ANY_LINES : undefined,
  );
  return kept.filter((line) => line !== undefined);
}

/** An input after its prompt. One that ends in a backslash has taken its line end, and needs another. */
export function inputText(source: string): string {
  const text = `> ${source.trimStart().replace(/(?:\r\n?|\n)$/, "")}\n`;
  return text.endsWith("\\\n") && readInput(`${text}1`, { offset: 1 }).end > text.length ? `${text}\n` : text;
}
