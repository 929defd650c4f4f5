import {
  Evaluation,
  type Events,
  type Input,
  SETTINGS,
  type Session,
  type Settings,
  settingTexts,
} from "../session/index.js";
import { ATTACHED_LINE, ATTACHMENT, escapeLine, HEADER, LINE_END, printedLines } from "./lines.js";

const asText = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join("");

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

/** A copy of a file, which replay reads in the place of the file itself. */
export function attachmentText(path: string, text: string): string {
  const lines = text.split(LINE_END).map((line) => (line ? `${ATTACHED_LINE} ${line}` : ATTACHED_LINE));
  return asText([ATTACHMENT + path, ...lines]);
}

function commentText(text: string): string {
  return text.trim()
    ? asText(
        text
          .trim()
          .split(LINE_END)
          .map((line) => `; ${line.replace(/^;+ ?/, "")}`.trimEnd()),
      )
    : "";
}

function entryText(source: string, { text, events }: Evaluation): string {
  const attachments = events.map((event) => (event.kind === "file" ? attachmentText(event.path, event.text) : ""));
  return (
    attachments.join("") + asText([`> ${source.replace(/^\s+|[\r\n]+$/g, "")}`, ...printedLines(text).map(escapeLine)])
  );
}

/**
 * Evaluates an input as `session.run` does, and then gives `write` the whole of its part of the transcript.
 * A form that is interrupted could not be replayed, so it is undone and written as a comment.
 * `source` is the text of `input` alone.
 */
export function* record(session: Session, source: string, input: Input, write: (text: string) => void): Events {
  const evaluation = new Evaluation();
  let finished = 0;
  let checkpoint = session.checkpoint();
  let isComplete = false;
  try {
    for (const [index, form] of input.forms.entries()) {
      const events = [];
      for (const event of session.run({ forms: [form], error: undefined })) {
        if (event.kind !== "pause") events.push(event);
        yield event;
      }
      for (const event of events) evaluation.add(event);
      finished = input.formEnds[index]!;
      checkpoint = session.checkpoint();
      if (evaluation.exit !== undefined) break;
    }
    isComplete = input.error?.kind !== "incomplete";
    for (const event of evaluation.exit === undefined ? session.run({ forms: [], error: input.error }) : []) {
      if (isComplete) evaluation.add(event);
      yield event;
    }
  } finally {
    session.rollback(checkpoint);
    session.commit();
    const onlyExits = evaluation.exit !== undefined && input.forms.length === 1 && evaluation.text === "";
    if (!isComplete)
      write(
        (finished ? entryText(source.slice(0, finished), evaluation) : "") +
          commentText(`not finished: ${source.slice(finished).trim()}`),
      );
    else if (input.forms.length === 0 && !input.error) write(commentText(source));
    else if (!onlyExits) write(entryText(source, evaluation));
  }
}
