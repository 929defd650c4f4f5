export {
  type Check,
  type Failure,
  isFailed,
  MAX_TEXT_LENGTH,
  type Mark,
  type Report,
  type Results,
  resultsOf,
  type Suite,
  stoppedResults,
  toSuite,
  totals,
} from "./model.js";
export { REPORTERS, type ReporterName } from "./reporters.js";
