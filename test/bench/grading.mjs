import { readFileSync } from "node:fs";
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
    "Grading 100 programs against five transcripts; Racket only loads them",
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
        {
          name: "Racket started on each",
          command: ["sh", "-ec", 'for each; do racket "$each"; done', "sh", ...programs],
          isRight: prints(""),
          rounds: 1,
        },
      ],
      5,
    ),
  );
}
