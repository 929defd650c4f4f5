import { gradeSubmission } from "../../src/grading/index.js";
import { toSuite } from "../../src/report/index.js";
import { Files } from "../../src/session/index.js";
import { openTranscript } from "../../src/transcript/index.js";
import { read } from "../support.js";

export const SOLUTION = read("transcripts/coursework/solution.rkt");
export const PICK = "(list-ref WORDS (random (length WORDS)))";
export const IN_RACKET = SOLUTION.replace("#lang htdp/asl", "#lang racket\n(require test-engine/racket-tests)");

/** Grades a program's text on transcripts' texts, in this process. */
export function graded(program, texts, settings = {}) {
  const transcripts = texts.map((text, index) => openTranscript(text, `${index}.txt`).transcript);
  const results = gradeSubmission("a.rkt", new Files(() => program), {
    transcripts,
    settings,
    host: { files: new Files(undefined), random: Math.random, now: Date.now },
  });
  return { ...toSuite(results), marks: results.marks, scores: results.marks.map(({ score }) => score) };
}
