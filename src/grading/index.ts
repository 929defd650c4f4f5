export { ProgramFinder } from "./finding.js";
export { type Exam, gradeSubmission, grading } from "./grade.js";
export { OwnChecks } from "./own-checks.js";
export { type PackedExam, packed, unpackedExam } from "./packing.js";
export { type Entry, isClutter, rosterOf } from "./roster.js";
export { gradeWork } from "./student.js";
