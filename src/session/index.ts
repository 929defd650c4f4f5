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
  type Variable,
} from "../language/index.js";
export { GAME_PROCEDURES, PROMPT_PROCEDURES } from "./commands.js";
export { type ErrorEvent, Evaluation, type Events, errorEvent, locatedMessage, type SessionEvent } from "./events.js";
export { Files, type ReadFile } from "./files.js";
export { inputsIn, isOnlyChecks, type Typed } from "./inputs.js";
export { resolveFrom } from "./paths.js";
export { type Host, type Opening, Session, type Subject } from "./session.js";
export {
  checkSettings,
  mapPaths,
  SETTINGS,
  type Settings,
  SetupError,
  STEP_BUDGETS,
  settingTexts,
  withSetting,
  wordFileOf,
  wordListName,
} from "./settings.js";
