import { relative } from "node:path";
import type { Results } from "../../report/index.js";
import { REPORTERS, type Report, type ReporterName, totals } from "../../report/index.js";
import { withSlashes } from "../io/host.js";
import { CLEAR_LINE, stderr, stdout } from "../io/streams.js";

const QUIET_FOR_MS = 500;
const REDRAW_EVERY_MS = 100;

/** Does the work for each item. On a terminal, a run that turns out long shows how far it has got. */
export function withProgress<Item extends { path: string }>(items: readonly Item[], work: (item: Item) => void): void {
  let nextAt = stderr.isTerminal ? Date.now() + QUIET_FOR_MS : Number.POSITIVE_INFINITY;
  let isShowing = false;
  for (const [index, item] of items.entries()) {
    if (Date.now() > nextAt) {
      const line = `${index + 1}/${items.length} ${item.path}`.replace(/\p{Cc}/gu, " ");
      // The cursor goes back to the start, so that a warning replaces this line.
      stderr.write(`${CLEAR_LINE}${line.slice(0, stderr.columns - 1)}\r`);
      [nextAt, isShowing] = [Date.now() + REDRAW_EVERY_MS, true];
    }
    work(item);
  }
  if (isShowing) stderr.write(CLEAR_LINE);
}

/** GitHub finds an annotation's file from the root of the repository, wherever the step runs. */
function fromRoot(path: string): string {
  const root = process.env.GITHUB_WORKSPACE;
  return root ? withSlashes(relative(root, path)) : path;
}

/** Does the work, and notes in its results how long it took. */
export function timed(work: () => Results): Results {
  const start = Date.now();
  return Object.assign(work(), { seconds: (Date.now() - start) / 1000 });
}

/** Prints the report, and gives the exit status. */
export function printReport(report: Report, reporter: ReporterName, isWrongCall: boolean): number {
  const status = isWrongCall ? 2 : Number(totals(report.results).failed > 0);

  stdout.write(REPORTERS[reporter].write(report, { paint: stdout.paint, fromRoot }));
  return status;
}
