export { ProgramFinder } from "./finding.js";
export { type Exam, gradeSubmission } from "./grade.js";
export { OwnChecks } from "./own-checks.js";
export { type PackedExam, packed } from "./packing.js";
export { type Entry, isClutter, rosterOf } from "./roster.js";
export { gradeWork } from "./student.js";
