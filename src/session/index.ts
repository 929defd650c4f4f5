export {
  type Checkpoint,
  defines,
  type Input,
  LIMITS,
  looksLikeUtf16,
  type Program,
  readInput,
  readProgram,
  SchemeError,
  UTF16_MESSAGE,
  Variable,
} from "../language/index.js";
export { type ErrorEvent, type Events, errorEvent, locatedMessage, type SessionEvent } from "./core/events.js";
export { BLANK_TAPE, type ClockReading, type Tape } from "./core/tape.js";
export { Evaluation } from "./evaluation.js";
export { Files } from "./files.js";
export { GAME_PROCEDURES, PROMPT_PROCEDURES } from "./game/procedures.js";
export { inputsIn, isOnlyChecks, type Typed, withChecksLast } from "./inputs.js";
export { resolveFrom } from "./paths.js";
export { showEvents } from "./pausing.js";
export { type Host, Session, type Subject } from "./session.js";
export {
  checkSettings,
  mapPaths,
  SETTINGS,
  type Setting,
  type Settings,
  SetupError,
  STEP_BUDGETS,
  settingTexts,
  withSetting,
  wordFileOf,
  wordListName,
} from "./settings.js";
export { startedSession } from "./started.js";
export { Timeline } from "./timeline.js";
