import { type Report, toSuite, totals } from "./model.js";

export function json({ results, passedOver }: Report): string {
  const report = { ...totals(results), ...(passedOver > 0 && { passedOver }), suites: results.map(toSuite) };
  return `${JSON.stringify(report, undefined, 2)}\n`;
}
