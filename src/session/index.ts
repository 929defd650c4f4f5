export {
  type Checkpoint,
  type Control,
  DIALECTS,
  type Dialect,
  type Input,
  isPlainCall,
  isTeaching,
  LEVEL_MODULES,
  LEVEL_NAMES,
  LEVELS,
  LIMITS,
  looksLikeUtf16,
  type Program,
  readInput,
  readProgram,
  SchemeError,
  savedPicture,
  savedProgram,
  textOfFile,
  UTF16_MESSAGE,
  Variable,
  type WindowEvent,
  type WindowView,
} from "../language/index.js";
export { seedFrom } from "./core/chance.js";
export { type ErrorEvent, type Events, errorEvent, locatedMessage, type SessionEvent } from "./core/events.js";
export { BLANK_TAPE, TAPED_ITEMS, type Tape, type Taped, TRACKS, type Track } from "./core/tape.js";
export { Evaluation, isPassing } from "./evaluation.js";
export { Files } from "./files.js";
export { adviceBeyondWords } from "./game/advice.js";
export { GAME_PROCEDURES, PROMPT_PROCEDURES } from "./game/procedures.js";
export { inputsIn, PastedChecks, type Typed } from "./inputs.js";
export { definesGame, type Submission } from "./loader.js";
export { folderOf, resolveFrom } from "./paths.js";
export { pausesIn, type Wait } from "./pausing.js";
export { type Host, type ProgramForm, Session, type Subject } from "./session.js";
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
} from "./settings.js";
export { startedSession, whyUnusable } from "./started.js";
export { Timeline } from "./timeline.js";
export { controlEventSource, letterEventSource, windowEventsInput } from "./window-events.js";
