import { expect, test } from "vitest";
import { FIRST_OUTCOMES, hasAlternatives, LAST_OUTCOMES, Plans } from "../../src/transcript/search/plans.js";

/** The outcomes that the plans give to draws of these sizes, for at most `limit` plans. */
function outcomesTried(sizes, limit = 100) {
  const drawWith = (plan) => ({
    draws: sizes.map((of, position) => ({ outcome: plan(position, of), of })),
    isPartial: false,
  });
  const tried = [drawWith(FIRST_OUTCOMES)];
  const plans = new Plans(tried[0]);
  for (let plan = plans.next(tried[0]); plan && tried.length < limit; plan = plans.next(tried.at(-1)))
    tried.push(drawWith(plan));
  return tried.map(({ draws }) => draws.map(({ outcome }) => outcome).join(" "));
}

test("few outcomes are counted through, each once, the last draw first", () => {
  expect(outcomesTried([2, 1, 3])).toEqual(["0 0 0", "0 0 1", "0 0 2", "1 0 0", "1 0 1", "1 0 2"]);
  const late = outcomesTried([...Array(20).fill(1), 5, 3]);
  expect([late.length, new Set(late).size]).toEqual([15, 15]);
});

test("many outcomes are sampled first, and then all are counted", () => {
  const tried = outcomesTried([20_000], 30_000);
  expect(Math.max(...tried.slice(0, 20).map(Number))).toBeGreaterThan(15_000);
  expect([tried.length, new Set(tried).size]).toEqual([21_000, 20_000]);
});

test("countless outcomes go on being sampled between the counted ones", () => {
  const late = outcomesTried([2 ** 32], 1200)
    .slice(1100)
    .map(Number);
  expect(late.filter((outcome) => outcome < 1000)).toHaveLength(50);
});

test("no plan repeats one outcome for ever", () => {
  for (const plan of [FIRST_OUTCOMES, LAST_OUTCOMES])
    expect(new Set(Array.from({ length: 200 }, (_, position) => plan(position, 7))).size).toBe(7);
});

test("a draw of one outcome leaves nothing to try", () => {
  expect([1, 2].map((of) => hasAlternatives({ draws: [{ outcome: 0, of }], isPartial: false }))).toEqual([false, true]);
});
