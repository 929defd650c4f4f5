import type { Availability } from "../values/dialect.js";
import type { Behaviour, Expand } from "./scope.js";
import { Form } from "./scope.js";

export type DeclareForm = (usage: string, doc: string, example: string, behaviour: Behaviour | Expand) => Form;

export function formIn(availability: Availability): DeclareForm {
  return (usage, doc, example, behaviour) =>
    new Form(availability, usage, doc, example, typeof behaviour === "function" ? { expand: behaviour } : behaviour);
}
