import { readdirSync, readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { file, folder, here, mentions, prints, race, report, times, US } from "./measure.mjs";

export function grading() {
  const kit = here("../../transcripts/coursework");
  const solution = readFileSync(`${kit}/solution.rkt`, "utf8");
  // Each has names of its own, so that no cache could serve two.
  const programs = times(100, (index) =>
    file(`class/student-${index}.rkt`, solution.replace(/\b(secret|shown|reveal)\b/g, `$1-${index}`)),
  );
  const loadAll = "(for ([path (current-command-line-arguments)]) (dynamic-require (string->path path) #f))";
  report(
    "Grading 100 programs against twelve transcripts; Racket only loads them",
    race(
      [
        {
          name: "hangman-repl",
          command: [...US, "grade", "--against", `${kit}/spec`, folder("class")],
          isRight: mentions(" 0 failed in 100 programs"),
        },
        {
          name: "one Racket process",
          command: ["racket", "-l", "racket/base", "-e", loadAll, "--", ...programs],
          isRight: prints(""),
          rounds: 1,
        },
      ],
      5,
    ),
  );

  const samples = ["right", "wrong"].flatMap((kind) =>
    readdirSync(here(`../samples/submissions/${kind}`)).map((name) =>
      readFileSync(here(`../samples/submissions/${kind}/${name}`), "utf8"),
    ),
  );
  const handedIn = times(500, (index) => [
    `student${index}_${index}_${index}_hangman.rkt`,
    strToU8(`${samples[index % samples.length]}\n(define mine-${index} 0)`),
  ]);
  const command = [
    ...US,
    "grade",
    "--against",
    `${kit}/spec`,
    file("class.zip", zipSync(Object.fromEntries(handedIn))),
  ];
  report(
    "Grading a zip of 500 students, a third of them with a mistake",
    race([{ name: "hangman-repl", command, isRight: mentions("in 500 students", 1) }], 3),
  );
}
