import fc from "fast-check";
import { replay } from "hangman-repl";
import { describe, expect, test } from "vitest";
import { DIALOG, fuzzing, read } from "../support.js";

const GOLDEN = read("transcripts/documented-session.txt");
const PASSES = { passed: 8, failed: 0, error: null };

test("the golden transcript passes its 8 inputs", () => {
  expect(replay(GOLDEN)).toEqual({ name: "transcript", ...PASSES, failures: [] });
});

test.each(["documented-session", "six-part-loss", "errors", "repeats-classic"])(
  "changing or dropping any expected line of %s fails",
  (name) => {
    const lines = read(`transcripts/${name}.txt`).split("\n");
    const first = lines.findIndex((line) => line.startsWith(">"));
    const expected = [...lines.keys()].filter((index) => index > first && /^[^>;]/.test(lines[index]));
    expect(expected.length).toBeGreaterThan(5);
    for (const index of expected) {
      expect(replay(lines.with(index, `${lines[index]}x`).join("\n")).failed).toBe(1);
      expect(replay(lines.toSpliced(index, 1).join("\n")).failed).toBe(1);
    }
  },
);

test("a failure has the file, the line, the input and both texts, and replay goes on", () => {
  expect(replay("> (+ 1\n 1)\n3\n> 4\n4\n", { file: "a.txt" })).toMatchObject({
    passed: 1,
    failures: [{ file: "a.txt", line: 1, input: "(+ 1\n 1)", expected: "3", actual: "2" }],
  });
});

test("the header wins over an option", () => {
  expect(replay(GOLDEN, { parts: 6, secrets: "a" })).toMatchObject(PASSES);
});

test.each([
  ["CRLF and a byte-order mark", `\ufeff${GOLDEN.replaceAll("\n", "\r\n")}`],
  ["carriage returns alone", GOLDEN.replaceAll("\n", "\r")],
  ["trailing spaces", GOLDEN.replaceAll("\n", " \t\n")],
  ["blank lines and comments between inputs", GOLDEN.replaceAll("\n>", "\n\n; next\n>")],
  ["no last line end", GOLDEN.trimEnd()],
  [
    "DrRacket's banner and last prompt",
    `${GOLDEN.replace("> ", "Welcome to DrRacket, version 8.7.\nLanguage: Advanced Student.\n> ")}> `,
  ],
  ["capitals in the header", GOLDEN.replace("parts", "Parts").replace("program is", "PROGRAM, Is")],
])("a transcript with %s passes as a clean one does", (_name, text) => {
  expect(replay(text)).toMatchObject(PASSES);
});

test.each([
  ["", "nothing to check"],
  ["A title\n> \n", "nothing to check"],
  [";;! colour: red\n> 1\n1\n", ':1: unknown setting "colour"'],
  [";;! parts: 9\n> 1\n1\n", ":1: parts must be"],
  [";;! parts: 1\n;;! parts: 2\n> 1\n1\n", ":2: parts is set twice"],
  ["> 1\n1\n;;! parts: 3\n", ":3: a header line must come before the first prompt"],
  ["Title\n  > 1\n1\n", ":2: this would be a prompt but for an indent"],
  ["• $>$ (hangman)\n", ":1: this would be a prompt but for a bullet and $ signs"],
  ["\u00a0> 1\n", "no-break"],
  ["> 1\n1\n> (+ 1\n2\n> 3\n3\n", ":3: this input never ends"],
  [Buffer.from("\ufeff> 1\n1\n", "utf16le").toString(), "UTF-16"],
  [";;! load: none.rkt\n> 1\n1\n", "cannot read none.rkt"],
  ["> (exit)\n> 1\n1\n", ":1: exit was called"],
])("%j is an error and never a pass", (text, message) => {
  const suite = replay(text);
  expect(suite.error).toContain(message);
  expect(suite.failed).toBeGreaterThan(0);
  expect(suite.failures).toHaveLength(suite.failed);
});

test.each([
  ["> (hangman)\n> (hangman-guess ’a)\n(Good Guess! (a))\n", "line 2 has a curly quote"],
  ["> '(a b)\n(a\u00a0b)\n", "line 2 has a no-break space"],
  ["> '(a)\n(list 'a)\n", ";;! lang: asl"],
  ["> 1\n1\n  > 2\n2\n", "line 3 would be a prompt but for an indent"],
])("the failure of %j names its cause", (text, hint) => {
  expect(replay(text).failures[0].hint).toContain(hint);
});

test("blank lines inside an output and leading spaces count", () => {
  expect(replay('> (display "a\\n\\n b")\na\n\n b\n').failed).toBe(0);
  expect(replay('> (display "a\\n\\n b")\na\n b\n').failed).toBe(1);
  expect(replay('> (display "a\\n\\n b")\na\n\nb\n').failed).toBe(1);
});

test("paths in a header are relative to the transcript", () => {
  const readFile = (path) => ({ "course/lib/a.rkt": "(define x 1)", "course/week/words.csv": "cat" })[path];
  const text = ";;! load: ../lib/a.rkt\n;;! words: words.csv\n> (list x WORDS)\n(1 ((c a t)))\n";
  expect(replay(text, { file: "course/week/t.txt", readFile })).toMatchObject({ passed: 1, failed: 0 });
});

describe("Markdown", () => {
  const FENCE = "```";
  const page = [
    "> A quotation, not a prompt",
    "",
    `${FENCE}hangman-repl`,
    ";;! secrets: is",
    "> (hangman)",
    FENCE,
    "`````text",
    `${FENCE}hangman-repl`,
    "> 'only-shown",
    FENCE,
    "`````",
    "<!--",
    `${FENCE}hangman-repl`,
    "> 'commented-out",
    FENCE,
    "-->",
    "",
    "1. A list:",
    "",
    "   ~~~hangman-repl",
    "   > (hangman-guess 'i)",
    "   (wrong)",
    "   ~~~",
    "",
  ].join("\n");

  test("its marked blocks are one transcript, with true line numbers", () => {
    expect(replay(page, { file: "a.md" })).toMatchObject({
      passed: 1,
      failures: [{ line: 21, actual: "(Good Guess! (i _))" }],
    });
  });

  test("a block that HTML swallows is an error", () => {
    expect(replay("<details>\n~~~hangman-repl\n> 1\n2\n~~~\n", { file: "a.md" }).error).toContain(
      "put a blank line before it",
    );
  });

  test("a page without a marked block has nothing to check", () => {
    expect(replay(`${FENCE}\n${DIALOG}${FENCE}\n`, { file: "a.md" }).error).toContain("nothing to check");
  });
});

test.each(["a.txt", "a.md"])("any text in %s gives a result, and an error has its place", (file) => {
  const piece = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.constantFrom(
        "\n> ",
        "\n",
        "\r\n",
        "(",
        ")",
        '"',
        "'",
        "1",
        " ",
        "\\",
        ";",
        ";;! ",
        "parts: ",
        "\n;;+ file: a",
        "\n;;| ",
        "#|",
        "\n```hangman-repl\n",
        "\n```\n",
        "\n- ",
        "\t",
        "(hangman)",
      ),
    },
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: "max" }), (pieces) => {
      const { passed, failed, error } = replay(pieces.join(""), { file });
      expect(passed + failed).toBeGreaterThan(0);
      if (error) expect(error).toMatch(/^a\.\w+(?::\d+: |: nothing to check)/);
    }),
    fuzzing(500),
  );
});
