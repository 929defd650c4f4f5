import { importSource } from "../../scripts/import-source.mjs";
import { here, row } from "./measure.mjs";

/** Large values of each kind, as expressions. */
const OPERANDS = {
  integer: "(- (expt 7 30000) 1)",
  other: "(+ (expt 3 50000) 2)",
  fraction: "(/ (expt 7 8000) (+ (expt 3 12000) 2))",
  count: "20000",
  small: "2",
  string: '(string-append (make-string 20000 #\\a) " λ b")',
  symbol: "(string->symbol (make-string 20000 #\\a))",
  list: "(range 20000)",
  strings: '(make-list 20000 "a")',
  chars: "(make-list 20000 #\\a)",
  vector: "(make-vector 20000 1)",
  table: "(for/hash ([i 2000]) (values i i))",
  set: "(list->set (range 2000))",
  procedure: "(lambda all #t)",
};
const NANOSECONDS_A_STEP = 400;
const NOTICEABLE_MS = 0.5;

function* combinations(count) {
  if (count === 0) return yield [];
  for (const earlier of combinations(count - 1))
    for (const name of Object.keys(OPERANDS)) yield [...earlier, `big-${name}`];
}

/** Calls every primitive on every mix of large operands. A call that takes time must have been charged for it. */
export async function charges() {
  const { Files, Session, allTopics } = await importSource(here("engine.ts"));
  const session = new Session(
    { maxSteps: 3_000_000 },
    { files: new Files(undefined), random: Math.random, now: Date.now },
  );
  for (const [name, expression] of Object.entries(OPERANDS)) session.evaluate(`(define big-${name} ${expression})`);
  session.evaluate("(require racket/random)");
  const time = (source) => {
    const [steps, start] = [session.timeline.steps, performance.now()];
    session.evaluate(`(void ${source})`);
    const ms = performance.now() - start;
    return { source, ms, rate: (ms * 1e6) / (session.timeline.steps - steps) };
  };
  const timings = [];
  for (const { name, minimum, maximum } of allTopics()
    .flatMap(([title, declarations]) => (title.includes("/") ? [] : declarations))
    .flat()
    .filter((declared) => "minimum" in declared)) {
    for (let count = Math.max(1, minimum); count <= Math.min(maximum, Math.max(2, Math.min(3, minimum))); count++) {
      for (const operands of combinations(count)) {
        const source = `(${name} ${operands.join(" ")})`;
        let timing = time(source);
        // A collection of garbage may have fallen into it.
        for (let again = 0; again < 2 && timing.ms > NOTICEABLE_MS && timing.rate > NANOSECONDS_A_STEP; again++)
          timing = time(source);
        if (timing.ms > NOTICEABLE_MS) timings.push(timing);
      }
    }
  }
  console.log(`\nTime for each step charged, which must stay within ${NANOSECONDS_A_STEP} ns`);
  const worst = [
    ...new Map(
      timings.sort((left, right) => left.rate - right.rate).map((each) => [each.source.split(" ")[0], each]),
    ).values(),
  ].sort((left, right) => right.rate - left.rate);
  for (const { source, ms, rate } of worst.filter((each, index) => index < 3 || each.rate > NANOSECONDS_A_STEP))
    row(source, `  ${rate.toFixed(0)} ns, ${ms.toFixed(0)} ms in all`);
  if (worst[0].rate > NANOSECONDS_A_STEP) process.exitCode = 1;
}
