export { TOPICS } from "../../src/language/index.js";
export { Files, Session } from "../../src/session/index.js";
