import fc from "fast-check";
import { replay } from "hangman-repl";
import { expect, test } from "vitest";
import { Files, readInput, Session } from "../../src/session/index.js";
import { headerText, openTranscript, record, update } from "../../src/transcript/index.js";
import { DIALOG, fuzzing, read } from "../support.js";

const host = (readFile) => ({ files: new Files(readFile), random: () => 0, now: Date.now });
const updated = (text, file = "a.txt") => update(text, openTranscript(text, file).transcript, {}, host());
const displaying = (text) =>
  `(display (string ${Array.from(text, (each) => `(integer->char ${each.codePointAt(0)})`).join(" ")}))`;

function recorded(sources, settings = {}, readFile?) {
  const session = new Session(settings, host(readFile));
  let text = headerText(session.settings);
  for (const source of sources) {
    for (const event of record(session, source, readInput(source), (entry) => (text += entry)))
      if (event.kind === "pause") break;
  }
  return text;
}

const awkwardText = fc
  .array(
    fc.oneof(
      fc.constantFrom("\n", "\r", "\r\n", "> ", ";", ";;! ", "\\", "```", "~~~", " ", "\t", "• > ", "\0", "\ufeff"),
      fc.string({ unit: "binary", maxLength: 2 }),
    ),
  )
  .map((pieces) => pieces.join(""));
const anyInput = fc.oneof(
  fc.constantFrom(
    "(hangman)",
    "(hangman-status)",
    "(hangman-hint)",
    "(random 5)",
    "(car\n '())",
    "(define x 1) x",
    "x)",
    "; note",
    "",
    "(gensym)",
  ),
  fc.constantFrom(..."aeilos".split("")).map((letter) => `(hangman-guess '${letter})`),
  awkwardText.map(displaying),
);

test("a recorded session replays, whatever it prints", () => {
  fc.assert(
    fc.property(fc.integer(), fc.array(anyInput), (seed, sources) => {
      expect(replay(recorded(["1", ...sources], { seed })).failures).toEqual([]);
    }),
    fuzzing(200),
  );
});

test("changing any one expected line of a recording makes it fail", () => {
  fc.assert(
    fc.property(fc.array(anyInput), fc.nat(), (sources, pick) => {
      const lines = recorded(["1", ...sources.filter((source) => !source.includes("\n"))]).split("\n");
      const expected = [...lines.keys()].filter((index) => /^[^>;]/.test(lines[index]));
      const index = expected[pick % expected.length];
      expect(replay(lines.with(index, `${lines[index]}!`).join("\n")).failed).toBe(1);
    }),
    fuzzing(100),
  );
});

test("an interrupted form is undone and left out of the recording", () => {
  const text = recorded(["(define n 0)", "(set! n 1) (let loop () (set! n (+ n 1)) (loop)) 'never", "n"]);
  expect(text).toContain("> (set! n 1)\n; not finished: (let loop");
  expect(text).toContain("> n\n1\n");
  expect(replay(text).failed).toBe(0);
});

test("a recording keeps each version of a file that was loaded", () => {
  let version = 0;
  const text = recorded(
    ['(load "a.rkt") x', '(load "a.rkt") x'],
    {},
    () => `#lang racket\n\n(define x ${++version})\n`,
  );
  expect(text).toMatch(/x\n1\n[^]*x\n2\n$/);
  expect(replay(text, { file: "elsewhere/t.txt" })).toMatchObject({ passed: 2, failed: 0 });
});

test("updating inputs alone gives the book's dialog", () => {
  const golden = read("transcripts/documented-session.txt");
  expect(updated(golden.replace(/^\(.*\n/gm, "")).text).toBe(golden);
});

test("update changes no byte but the wrong output", () => {
  const around = (first, second) =>
    `\ufeffTitle  \r\n> '(a\r\n  b)\r\n; why\r\n${first}\r\n\r\n; next\n> 1 2 \n1  \n${second}\n> 3\n3`;
  expect(updated(around("wrong\r\nextra", "")).text).toBe(around("(a b)", "2\n"));
  expect(updated("> 1").text).toBe("> 1\n1");
});

test("update keeps a Markdown block's indent, and escapes a fence", () => {
  const page = (output) => `- Item\n\n  \`\`\`hangman-repl\n  > (display "\`\`\`\\n\\n> a")\n${output}  \`\`\`\nText\n`;
  expect(updated(page(""), "a.md").text).toBe(page("  \\```\n\n  \\> a\n"));
});

test.each([
  [";;! max-steps: 1000\n> (let loop () (loop))\n> 1\n", "a limit stopped this input"],
  [";;! load: none.rkt\n> 1\n", "cannot read none.rkt"],
  ["> (random 1000000000)\n", "cut short"],
  ["> 1\n  > 2\n", "would be a prompt but for an indent"],
  ["> ’a\n", "curly quote"],
  ["> 1\n1\n  ; why\n", "would be a comment but for an indent"],
  ["> 1\n1\n\nNow some prose.\n\n> 2\n2\n", "prose needs a ; in front"],
  ["> (+ 1 2\n3\n> (+ 1 1))\n2\n", "may lack a closing bracket"],
])("update refuses %j", (text, reason) => {
  expect(updated(text)).toMatchObject({ results: { error: expect.stringContaining(reason) } });
  expect(updated(text).text).toBeUndefined();
});

test("a limit that the transcript expects does not hold up an update", () => {
  const start = ";;! max-steps: 1000\n> (let loop () (loop))\nstopped: too many steps\n> 1\n";
  expect(updated(start).text).toBe(`${start}1\n`);
});

test.each([
  ["a.txt", ""],
  ["a.md", "```hangman-repl\n"],
])("after an update %s passes, and a second changes nothing", (file, opening) => {
  fc.assert(
    fc.property(fc.array(fc.tuple(anyInput, fc.constantFrom("", "wrong\n", "a\n; b\nc\n\n"))), (entries) => {
      const { text } = updated(
        `${opening}${DIALOG}${entries.map(([source, old]) => `> ${source}\n${old}`).join("")}${opening && "```\n"}`,
        file,
      );
      expect(replay(text, { file }).failures).toEqual([]);
      expect(updated(text, file)).toEqual({ results: expect.objectContaining({ error: null }) });
    }),
    fuzzing(60),
  );
});

test("updating one stale line of an unpinned round keeps the round's word", () => {
  const dialog = `;;! parts: 3\n${DIALOG}`;
  expect(updated(dialog.replace("Sorry, no i", "Sorry no i")).text).toBe(dialog);
});

test("update does not empty a Markdown block that lacks a prompt", () => {
  expect(updated("~~~hangman-repl\n> 1\n1\n~~~\n~~~hangman-repl\n(hangman)\n~~~\n", "a.md").results.error).toContain(
    "line 6 starts a block",
  );
});

test("update keeps the draw that changes the fewest lines, counting only as far as the next draw", () => {
  const lines = (first, last) =>
    `> (define n (random 5))\n> n\n${first}\n> (+ n 10)\n13\n> (+ n 20)\n23\n> (define m (random 5))\n> (+ n 30)\n${last}\n> (+ n 40)\n${last + 10}\n> (+ n 50)\n${last + 20}\n`;
  expect(updated(lines(1, 31)).text).toBe(lines(3, 33));
});

test("update does not count an input that expects nothing yet against a draw", () => {
  const text =
    "> (define n (random 5))\n> n\n1\n> (when (> n 1) 'new)\n> (when (> n 1) 'new)\n> (+ n 10)\n13\n> (+ n 20)\n23\n";
  expect(updated(text).text).toBe(text.replace("\n1\n", "\n3\n").replaceAll("'new)\n", "'new)\nnew\n"));
});

test("update refuses output that differs from one run to the next", () => {
  let reads = 0;
  const text = '> (load "a.rkt")\n> x\n';
  const { results } = update(
    text,
    openTranscript(text, "a.txt").transcript,
    {},
    host(() => `(define x ${reads++})`),
  );
  expect(results.error).toContain("prints something else each time");
});
