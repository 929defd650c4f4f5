import { Evaluation, type Events, type Input, isPassing, type Session } from "../session/index.js";
import { asText, attachmentText, commentText, inputText, outputLines, tapeLines, tapeOf } from "./format/write.js";

function exchangeText(source: string, evaluation: Evaluation): string {
  const { events } = evaluation;
  const attachments = events.map((event) => (event.kind === "file" ? attachmentText(event.path, event.text) : ""));
  return attachments.join("") + asText(tapeLines(tapeOf(events))) + inputText(source) + asText(outputLines(evaluation));
}

/** Runs `session.start`, and gives `write` what a replay of that needs. */
export function* recordStart(session: Session, write: (text: string) => void): Events {
  const evaluation = new Evaluation();
  try {
    for (const event of session.start()) {
      evaluation.add(event);
      yield event;
    }
  } finally {
    write(asText(tapeLines(tapeOf(evaluation.events))));
  }
}

/**
 * Evaluates an input as `session.run` does, and then gives `write` the whole of its part of the transcript.
 * A form that is interrupted could not be replayed, so it is undone and written as a comment.
 * `source` is the text of `input` alone. `write` also gets the part of it that has taken effect, and what that did.
 */
export function* record(
  session: Session,
  source: string,
  input: Input,
  write: (text: string, done: string, evaluation: Evaluation) => void,
): Events {
  const evaluation = new Evaluation();
  let finished = 0;
  let checkpoint = session.timeline.checkpoint();
  let isComplete = false;
  try {
    for (const [index, form] of input.forms.entries()) {
      const events = [];
      for (const event of session.run({ forms: [form], error: undefined })) {
        if (!isPassing(event)) events.push(event);
        yield event;
      }
      for (const event of events) evaluation.add(event);
      finished = input.formEnds[index]!;
      checkpoint = session.timeline.checkpoint();
      if (evaluation.exit !== undefined) break;
    }
    isComplete = input.error?.kind !== "incomplete";
    for (const event of evaluation.exit === undefined ? session.run({ forms: [], error: input.error }) : []) {
      if (isComplete) evaluation.add(event);
      yield event;
    }
  } finally {
    session.timeline.rollback(checkpoint);
    session.timeline.commit();
    const onlyExits = evaluation.exit !== undefined && input.forms.length === 1 && evaluation.text === "";
    if (!isComplete)
      write(
        (finished ? exchangeText(source.slice(0, finished), evaluation) : "") +
          commentText(`not finished: ${source.slice(finished).trim()}`),
        source.slice(0, finished),
        evaluation,
      );
    else if (input.forms.length === 0 && !input.error) write(commentText(source), source, evaluation);
    else if (!onlyExits)
      write(
        exchangeText(source.slice(0, input.end), evaluation) + commentText(source.slice(input.end)),
        source,
        evaluation,
      );
  }
}
