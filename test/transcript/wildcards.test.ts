import { replay } from "hangman-repl";
import { expect, test } from "vitest";
import { Files } from "../../src/session/index.js";
import { openTranscript, update } from "../../src/transcript/index.js";

const printing = (lines) => `> (display ${JSON.stringify(lines.replaceAll("|", "\n"))})\n`;
const expecting = (lines) => `${lines.replaceAll("|", "\n")}\n`;
const updated = (text, now = Date.now) =>
  update(text, openTranscript(text, "t").transcript, {}, { files: new Files(undefined), random: Math.random, now })
    .text;

test.each([
  ["abc", "a[..]", true],
  ["abc", "[..]b[..]", true],
  ["a", "a [..]", true],
  ["a", "a[..]a", false],
  ["abc", "b[..]", false],
  ["abc", "[..]b", false],
  ["abc", "[..]c[..]b[..]", false],
  ["a|b", "a[..]", false],
  ["abc", "\\a[..]", false],
  ["a[..]", "\\a[..]", true],
  ["a.c", "a[..].[..]", true],
  ["", "[...]", true],
  ["a|b|c", "a|[...]", true],
  ["a|b|c", "[...]|c", true],
  ["a|c", "a|[...]|c", true],
  ["a", "a|[...]|a", false],
  ["a|b", "[...]|a", false],
  ["a|a|b|a|a|a|c|d", "[...]|a|a|c|[...]", true],
  ["a|b|a|c", "[...]|a|a|[...]", false],
  ["x1|y|x2|z|w", "[...]|x[..]|z|[...]", true],
  ["x1|y", "[...]|x[..]|z|[...]", false],
  ["a|b", "\\[...]", false],
  ["a|b", "[...]|b|[...]|a|[...]", false],
])("%j against %j matches: %s", (printed, expected, matches) => {
  expect(replay(printing(printed) + expecting(expected)).failed).toBe(Number(!matches));
});

test("many wildcards on a long output get a verdict", () => {
  expect(replay(`> (display (make-string 1000000 #\\a))\n${"a[..]".repeat(2000)}b\n`).failed).toBe(1);
  expect(
    replay(`> (for ([i 200000]) (displayln 'a))\n${"[...]\na\n".repeat(500)}[...]\n${"a\n".repeat(5000)}b\n[...]\n`)
      .failed,
  ).toBe(1);
});

test("the search for draws works with wildcards", () => {
  expect(
    replay("> (hangman)\n> (hangman-guess 'u)\n(Good [..])\n> (hangman-guess 'f)\n[..](f _ _ u[..]\n").failures,
  ).toEqual([]);
});

test.each([
  ["took 12 ms|new", "took [..] ms|old", "took [..] ms|new"],
  ["first|took 12 ms", "took [..] ms", "first|took [..] ms"],
  ["took 12 ms", "gone|took [..] ms", "took [..] ms"],
  ["other", "took [..] ms", "other"],
  ["new|1|2|3|end", "old|[...]|end", "new|[...]|end"],
  ["a|1|2|3|new", "a|[...]|old", "a|[...]|new"],
  ["a|1|m|2|new", "a|[...]|m|[...]|old", "a|[...]|m|[...]|new"],
  ["[..]|[...]", "old", "\\[..]|\\[...]"],
])("updating %j from %j gives %j", (printed, before, after) => {
  expect(updated(printing(printed) + expecting(before))).toBe(printing(printed) + expecting(after));
});

test("an update keeps what the clock said, so that it replays later", () => {
  const text = updated(
    "\ufeff> (define t (current-seconds))\n> 1\n1\n> (list t (current-milliseconds) (current-seconds))\n",
    () => 5000,
  );
  expect(text).toBe(
    "\ufeff;;+ clock: 5000\n> (define t (current-seconds))\n> 1\n1\n;;+ clock: 5000*2\n> (list t (current-milliseconds) (current-seconds))\n(5 5000 5)\n",
  );
  expect(replay(text).failures).toEqual([]);
});

test("help is neither written nor compared, and what is printed around it is", () => {
  expect(updated("> 1 (help 'map) 2\n")).toBe("> 1 (help 'map) 2\n1\n2\n");
  expect(
    ["1\n2", "1\nolder help\n2", "1\nolder help\n3"].map((lines) => replay(`> 1 (help) 2\n${lines}\n`).failed),
  ).toEqual([0, 0, 1]);
});
