import { counted } from "../../text/index.js";
import { type Group, headOf, type Identifier, isIdentifier, partsOf, type Syntax } from "../reader/syntax.js";
import { type SchemeError, syntaxError } from "../values/errors.js";
import { Image } from "../values/image.js";
import { isReal } from "../values/numbers.js";
import { Text } from "../values/values.js";
import { Constant } from "./bindings.js";
import type { Scope } from "./scope.js";
import { Form } from "./scope.js";

export function describeSyntax(syntax: Syntax): string {
  if (syntax.kind === "list") return "a part";
  if (syntax.kind !== "atom") return "something else";
  if (syntax.value instanceof Image) return "an image";
  if (isReal(syntax.value)) return "a number";
  return syntax.value instanceof Text ? "a string" : "something else";
}

/** The one grammar of the teaching languages' syntax errors: "who: expected this, but found that". */
export function expectedError(
  form: Group,
  wanted: string,
  found: Syntax | undefined,
  description?: string,
): SchemeError {
  const actual = description ?? (found && describeSyntax(found));
  return syntaxError(
    `${headOf(form)}: expected ${wanted}, but ${actual ? `found ${actual}` : "nothing's there"}`,
    found ?? form,
  );
}

export function badSyntax(form: Group, detail?: string, at: Syntax = form): SchemeError {
  return syntaxError(`${headOf(form)}: ${detail ?? "bad syntax"}`, at);
}

/** The single expression that `parts` must be. `where` is as in "after the bindings". */
export function onlyExpression(form: Group, parts: readonly Syntax[], where: string): Syntax {
  const [only, extra] = parts;
  if (!only) throw expectedError(form, `an expression ${where}`, undefined);
  if (extra) throw expectedError(form, `only one expression ${where}`, extra, counted(parts.length - 1, "extra part"));
  return only;
}

/** The parts after the head, which must be `count` in number. */
export function exactParts(form: Group, count: number, wanted: string): readonly Syntax[] {
  const parts = form.items.slice(1);
  if (parts.length === count) return parts;
  const found = `${parts.length < count ? "only " : ""}${counted(parts.length, "part")}`.replace(
    "only 1 ",
    "only one ",
  );
  throw expectedError(form, wanted, undefined, parts.length > 0 ? found : undefined);
}

/** A name that a student may bind. The forms and literals that every level has are reserved. */
export function studentName(form: Group, syntax: Syntax | undefined, wanted: string, scope: Scope): Identifier {
  if (!isIdentifier(syntax)) throw expectedError(form, wanted, syntax);
  const binding = scope.find(syntax.value);
  const isLiteral = binding instanceof Constant && ["true", "false", "empty"].includes(binding.name);
  if (isLiteral || (binding instanceof Form && binding.availability.level === "bsl"))
    throw expectedError(form, wanted, syntax, "a keyword");
  return syntax;
}

export function identifierIn(form: Group, syntax: Syntax | undefined): Identifier {
  if (!isIdentifier(syntax)) throw badSyntax(form, undefined, syntax);
  return syntax;
}

export function listIn(form: Group, syntax: Syntax | undefined): readonly Syntax[] {
  const parts = partsOf(syntax);
  if (!parts) throw badSyntax(form, undefined, syntax);
  return parts;
}

/** Clauses that must each have two parts, such as `[name expression]`. */
export function twoPartClauses(form: Group, written: readonly Syntax[]): (readonly Syntax[])[] {
  const clauses = written.map((clause) => listIn(form, clause));
  if (clauses.some(({ length }) => length !== 2)) throw badSyntax(form);
  return clauses;
}

export function firstRepeated(identifiers: readonly Identifier[]): Identifier | undefined {
  const seen = new Set<string>();
  return identifiers.find(({ value }) => seen.size === seen.add(value).size);
}
