import { BOOK_WORDS, guessOrder, madeUpWords, playRound, roundText } from "../model.mjs";
import { transcripts } from "./dialogs.mjs";
import { file, mentions, prints, race, row, times, US } from "./measure.mjs";

function longTranscript(lines, pinned) {
  const secrets = times(lines / 16, (index) => BOOK_WORDS[(index * 5) % 7]);
  const rounds = secrets.map((secret, index) => roundText(playRound(secret, guessOrder(index))));
  return (pinned ? `;;! secrets: ${secrets.join(" ")}\n` : "") + rounds.join("");
}

const passes = mentions(" 0 failed");
const replayOf = (text, ...flags) => ({
  command: [...US, "replay", ...flags, file(`long-${text.length}.txt`, text)],
  isRight: passes,
});

/** A name, the smaller size, and how to make a contender of any size. */
const JOBS = [
  ["transcripts", 1000, (count) => transcripts(count, true)],
  ["lines, pinned", 10_000, (lines) => replayOf(longTranscript(lines, true))],
  ["lines, unpinned", 10_000, (lines) => replayOf(longTranscript(lines, false))],
  [
    "lines, updated",
    10_000,
    (lines) => ({ ...replayOf(longTranscript(lines, true).replace(/^\(.*\n/gm, ""), "--update"), rounds: 1 }),
  ],
  [
    "words",
    50_000,
    (count) => ({
      command: [...US, "--words", file(`words-${count}.txt`, madeUpWords(count).join("\n"))],
      input: "(hangman) (symbol? (hangman-hint))",
      isRight: prints("#t\n"),
    }),
  ],
  [
    "definitions",
    5000,
    (count) => {
      const definitions = times(count, (index) => `(define (f${index + 1} x) (+ 1 (f${index} x)))`);
      return {
        command: [
          ...US,
          "run",
          file(
            `program-${count}.rkt`,
            ["#lang htdp/bsl", "(define (f0 x) x)", ...definitions, `(f${count} 0)`].join("\n"),
          ),
        ],
        isRight: prints(`${count}\n`),
      };
    },
  ],
];

export function scaling() {
  const probe = file("peak.cjs", 'process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS));');
  console.log("\nTen times the input");
  for (const [name, size, make] of JOBS) {
    const contenders = [size, size * 10]
      .map(make)
      .map(({ command: [node, ...args], ...contender }) => ({ ...contender, command: [node, "-r", probe, ...args] }));
    const [small, large] = race(contenders, 3).map(({ ms, result, problem }) => ({
      ms,
      problem,
      megabytes: /peak (\d+)/.exec(result?.stderr)?.[1] / 1000,
    }));
    const growth = (measure, unit) =>
      `${large[measure].toFixed(0).padStart(5)} ${unit}, ${(large[measure] / small[measure]).toFixed(1)} times`;
    const problem = small.problem ?? large.problem;
    row(
      [(size * 10).toLocaleString("en"), name].join(" "),
      problem ?? `${growth("ms", "ms")}  ${growth("megabytes", "MB")}`,
    );
    if (problem) process.exitCode = 1;
  }
}
