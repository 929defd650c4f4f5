export { feedbackFor, firstDifference } from "./feedback.js";
export {
  type Check,
  type FailedCheck,
  type Failure,
  isFailed,
  MAX_TEXT_LENGTH,
  type Mark,
  type Report,
  type Results,
  resultsOf,
  type Student,
  type Suite,
  scoreOf,
  stoppedResults,
  toSuite,
  totals,
} from "./model.js";
export { REPORTERS, type ReporterName } from "./reporters.js";
export { labelOf, partNames } from "./wording.js";
