export {
  type Check,
  type Failure,
  isFailed,
  type Report,
  type Results,
  type Suite,
  stoppedResults,
  toSuite,
  totals,
} from "./model.js";
export { REPORTERS, type ReporterName } from "./reporters.js";
