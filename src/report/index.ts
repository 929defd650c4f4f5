export { feedbackFor } from "./feedback.js";
export {
  type Check,
  type Failure,
  isFailed,
  MAX_TEXT_LENGTH,
  type Mark,
  type Report,
  type Results,
  resultsOf,
  type Student,
  type Suite,
  stoppedResults,
  toSuite,
  totals,
} from "./model.js";
export { REPORTERS, type ReporterName } from "./reporters.js";
export { labelOf } from "./wording.js";
