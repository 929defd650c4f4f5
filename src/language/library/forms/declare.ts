import { formIn } from "../../expander/declare-form.js";

/** Forms of Racket that the teaching languages lack, or have in a stricter version. */
export const racketForm = formIn({ racket: true });
export const bslForm = formIn({ level: "bsl" });
export const islForm = formIn({ level: "isl" });
export const aslForm = formIn({ level: "asl" });
