import { readFileSync } from "node:fs";
import { BOOK_PARTS, BOOK_WORDS, guessOrder, playRound, roundText } from "../model.mjs";
import { BIWA, file, folder, GUILE, here, mentions, PYTHON, prints, race, report, times, US } from "./measure.mjs";

const THREE_PARTS = BOOK_PARTS.slice(0, 3);
const round = (secret, letters) => ({ secret, turns: playRound(secret, letters, THREE_PARTS) });
const responses = (rounds) => rounds.flatMap(({ turns }) => turns.map(([, response]) => `${response}\n`));
const inputCount = (dialogs) => dialogs.flat().reduce((count, { turns }) => count + 1 + turns.length, 0);
const schemeCalls = (rounds) =>
  rounds
    .map(
      ({ secret, turns }) =>
        `(hangman '(${Array.from(secret).join(" ")}))${turns.map(([letter]) => `(guess '${letter})`).join("")}`,
    )
    .join("");

export function startUp() {
  const rounds = [round("program", "iaaz"), round("is", "is")];
  const isRight = prints(responses(rounds).join(""));
  const input = rounds
    .map(({ turns }) => `(hangman)\n${turns.map(([letter]) => `(hangman-guess '${letter})\n`).join("")}`)
    .join("");
  const program = readFileSync(here("hangman.scm"), "utf8") + schemeCalls(rounds);
  report(
    "The book's dialog on a pipe, whole process",
    race(
      [
        { name: "hangman-repl", command: [...US, "--parts", "3", "--secrets", "program is"], input, isRight },
        { name: "node -e 0", command: [process.execPath, "-e", "0"], isRight: prints("") },
        { name: "Guile", command: [...GUILE, file("dialog.scm", program)], isRight },
        { name: "BiwaScheme", command: [...BIWA, file("dialog.scm", program)], isRight, rounds: 9 },
        {
          name: "Racket",
          command: ["racket", file("dialog.rkt", `#lang racket/base\n${program}`)],
          isRight,
          rounds: 5,
        },
      ],
      41,
    ),
  );
}

/** Writes two-round transcripts into a folder. Gives the dialogs, and a contender that replays them. */
export function transcripts(count, pinned) {
  const name = `${pinned ? "pinned" : "unpinned"}-${count}`;
  const dialogs = times(count, (index) =>
    [index, index * 3 + 1].map((number) => round(BOOK_WORDS[number % 7], guessOrder(number))),
  );
  for (const [index, rounds] of dialogs.entries()) {
    const secrets = pinned ? `;;! secrets: ${rounds.map(({ secret }) => secret).join(" ")}\n` : "";
    file(`${name}/${index}.txt`, `;;! parts: 3\n${secrets}${rounds.map(({ turns }) => roundText(turns)).join("")}`);
  }
  return {
    dialogs,
    command: [...US, "replay", folder(name)],
    isRight: mentions(`${inputCount(dialogs)} passed, 0 failed`),
  };
}

export function replaying() {
  const { dialogs, ...pinned } = transcripts(1000, true);
  const doctests = dialogs.map((rounds, index) => {
    const examples = rounds.map(
      ({ secret, turns }) =>
        `>>> hangman("${secret}")\n${turns.map(([letter, response]) => `>>> guess("${letter}")\n${response}\n`).join("")}`,
    );
    return file(`doctest/${index}.txt`, examples.join(""));
  });
  const crams = dialogs.map((rounds, index) =>
    file(
      `cram/${index}.t`,
      [`$ ${GUILE.join(" ")} -l ${here("hangman.scm")} -c "${schemeCalls(rounds)}"\n`, ...responses(rounds)]
        .map((line) => `  ${line}`)
        .join(""),
    ),
  );
  report(
    "Replaying 1,000 two-round transcripts, whole process",
    race(
      [
        { name: "hangman-repl, pinned", ...pinned },
        { name: "hangman-repl, unpinned", ...transcripts(1000, false) },
        {
          name: "Python's doctest, one process",
          command: [PYTHON, here("hangman.py"), ...doctests],
          isRight: pinned.isRight,
        },
        {
          name: "cram running Guile",
          command: ["cram3", ...crams],
          isRight: mentions("Ran 1000 tests, 0 skipped, 0 failed"),
          rounds: 1,
        },
      ],
      9,
    ),
  );
}
