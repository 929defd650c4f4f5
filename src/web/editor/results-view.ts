import type { Check, FailedCheck, Results } from "../../report/index.js";
import { firstDifference, isFailed, partNames, scoreOf } from "../../report/index.js";
import { clipped } from "../../text/index.js";
import { byId, element } from "../common/dom.js";
import type { Problem } from "./program-editor.js";

const MAX_LISTED = 50;

function show(summary: string, items: readonly HTMLElement[]): void {
  byId("results-summary").textContent = summary;
  byId("results-list").replaceChildren(...items.slice(0, MAX_LISTED));
  byId("results-list").hidden = items.length === 0;
}

function item(isPassed: boolean, heading: string | HTMLElement, details = ""): HTMLElement {
  const made = element("li", isPassed ? "Passed: " : "Failed: ", isPassed ? "good" : "bad");
  made.append(heading, ...(details ? [element("pre", details)] : []));
  return made;
}

function linkTo(problem: Problem, text: string, goTo: (problem: Problem) => void): HTMLElement {
  const link = element("button", `line ${problem.line}: ${clipped(text, 200)}`, "link");
  link.addEventListener("click", () => goTo(problem));
  return link;
}

export const showNote = (text: string): void => show(text, []);

export function showError(problem: Problem, goTo: (problem: Problem) => void): void {
  show("The program has an error, so none of it is loaded.", [item(false, linkTo(problem, problem.message, goTo))]);
}

export const problemOf = ({ line, expected, actual }: FailedCheck): Problem => ({
  line,
  column: 0,
  message: `expected ${expected}, got ${actual}`,
});

/** The program's own checks, the failures first. */
export function showChecks(checks: readonly Check[], goTo: (problem: Problem) => void): void {
  const failures = checks.filter(isFailed);
  const summary =
    checks.length === 0
      ? "The program ran. It has no checks."
      : `Checks: ${checks.length - failures.length} passed, ${failures.length} failed.`;
  show(summary, [
    ...failures.map((check) =>
      item(false, linkTo(problemOf(check), check.input, goTo), clipped(problemOf(check).message, 1000)),
    ),
    ...checks
      .filter((check) => !isFailed(check))
      .map(({ line, input }) => item(true, linkTo({ line, column: 0, message: "" }, input, goTo))),
  ]);
}

export function showMarks({ marks = [], loadError }: Results): void {
  const [{ score, outOf }, names] = [scoreOf(marks), partNames(marks)];
  const items = marks.map((mark, index) =>
    item(!mark.checks.some(isFailed), `${names[index]}, ${mark.score}/${mark.outOf}`, firstDifference(mark)),
  );
  show(
    `Score: ${score}/${outOf}${loadError ? ` (${loadError})` : ""}`,
    loadError ? [] : items.toSorted((left, right) => left.className.localeCompare(right.className)),
  );
}
