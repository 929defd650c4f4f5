import { clipped } from "../../text/index.js";

const VISIBILITIES = ["visible", "hidden", "after_due_date", "after_published"] as const;

/** The header lines that only grading reads. */
export interface Marking {
  /** What the transcript is worth, all or nothing. Without it, each check is worth one. */
  readonly points?: number;
  readonly visibility?: (typeof VISIBILITIES)[number];
}

export function isMarkingName(name: string): name is keyof Marking {
  return name === "points" || name === "visibility";
}

export function parseMarking(name: keyof Marking, text: string, fail: (problem: string) => never): Marking {
  const refuse = (wanted: string): never => fail(`${name} must be ${wanted}, not ${JSON.stringify(clipped(text, 80))}`);
  if (name === "points")
    return /^(?:\d{1,6}|\d{0,6}\.\d{1,4})$/.test(text) ? { points: Number(text) } : refuse("a number such as 2 or 0.5");
  const visibility = VISIBILITIES.find((each) => each === text.toLowerCase().replace(/[ -]/g, "_"));
  return visibility ? { visibility } : refuse(`one of ${VISIBILITIES.join(", ")}`);
}
