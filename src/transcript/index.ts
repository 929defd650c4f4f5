export { isMarkdown } from "./blocks.js";
export { grade, ungraded } from "./grade.js";
export { type Opened, openTranscript } from "./open.js";
export type { Transcript } from "./parse.js";
export { Presentation } from "./presentation.js";
export { attachmentText, headerText, record } from "./record.js";
export { replayTranscript } from "./replay.js";
export { update } from "./update.js";
