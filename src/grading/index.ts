export { gradeSubmission, ungraded } from "./grade.js";
