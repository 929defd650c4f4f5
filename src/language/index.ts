export { printStyle, show } from "./data/printer.js";
export {
  Char,
  EMPTY,
  itemsOf,
  lengthOf,
  listOf,
  Opaque,
  Pair,
  SET_RESULT,
  Text,
  type Value,
  Vector,
  VOID,
  valuesOf,
} from "./data/values.js";
export { DIALECTS, type Dialect, type Documented, isTeaching } from "./dialect.js";
export { contractError, Exit, type Place, SchemeError } from "./errors.js";
export { Interpreter, type TopLevel } from "./interpreter.js";
export { LIMITS, UNMETERED } from "./limits.js";
export type { Linking } from "./linker.js";
export { defines, type Program, readProgram } from "./program.js";
export { type Input, looksLikeUtf16, readInput, UTF16_MESSAGE } from "./reader/read.js";
export { datumOf, headOf, partsOf, type Syntax } from "./reader/syntax.js";
export { exemptFromCensus } from "./runtime/census.js";
export { Checks } from "./runtime/checks.js";
export { Fingerprinter } from "./runtime/fingerprint.js";
export { any, optional, string } from "./runtime/kinds.js";
export type { Machine, Task } from "./runtime/machine.js";
export { Output } from "./runtime/output.js";
export { declareIn, Primitive } from "./runtime/primitive.js";
export { type Checkpoint, type Trail, Variable } from "./runtime/trail.js";
export type { CheckResult, World } from "./runtime/world.js";
export { TOPICS, waitsForProgram } from "./vocabulary.js";
