export { allTopics } from "../../src/language/library/vocabulary.js";
export { Files, Session } from "../../src/session/index.js";
