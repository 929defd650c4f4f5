export { type Intercept } from "./expander/scope.js";
export { WINDOW_PROCEDURES } from "./library/teachpacks/driving.js";
export { waitsForProgram } from "./library/vocabulary.js";
export { Interpreter, type TopLevel } from "./modules/interpreter.js";
export { type Linking } from "./modules/linker.js";
export { defines, LEVEL_MODULES, type Program, readProgram } from "./modules/program.js";
export { type Input, looksLikeUtf16, readInput, textOfFile, UTF16_MESSAGE } from "./reader/read.js";
export { savedPicture } from "./reader/saved-picture.js";
export { datumOf, headOf, isPlainCall, nameOf, partsOf, type Syntax } from "./reader/syntax.js";
export { savedProgram } from "./reader/wxme-writer.js";
export { exemptFromCensus } from "./runtime/census.js";
export { Checks } from "./runtime/checks.js";
export {
  type CheckResult,
  type Control,
  type ProgramEvent,
  type WindowEvent,
  type WindowView,
} from "./runtime/events.js";
export { Fingerprinter } from "./runtime/fingerprint.js";
export { any, kind, optional, string, varied } from "./runtime/kinds.js";
export { Evaluator, type Pacing } from "./runtime/machine.js";
export { Output } from "./runtime/output.js";
export { type Outside } from "./runtime/outside.js";
export { declareIn, higherOrder, type Kind, Primitive, standIn } from "./runtime/primitive.js";
export { type Machine, type Task } from "./runtime/protocol.js";
export { type Checkpoint, Trail } from "./runtime/trail.js";
export { writeString } from "./values/atom-text.js";
export { DIALECTS, type Dialect, type Documented, isTeaching, LEVEL_NAMES, LEVELS } from "./values/dialect.js";
export { contractError, Exit, SchemeError } from "./values/errors.js";
export { Image } from "./values/image.js";
export { LIMITS } from "./values/limits.js";
export { UNMETERED } from "./values/meter.js";
export { type Place } from "./values/place.js";
export { type PrintSettings, printStyle, show, showWith } from "./values/printer.js";
export {
  Char,
  Closure,
  EMPTY,
  itemsOf,
  lengthOf,
  listOf,
  Opaque,
  Pair,
  SET_RESULT,
  Struct,
  Text,
  type Value,
  Variable,
  Vector,
  VOID,
  valuesOf,
} from "./values/values.js";
