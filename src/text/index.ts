export { nearMiss } from "./spelling.js";
export { clipped, counted, detached, shownPath } from "./wording.js";
