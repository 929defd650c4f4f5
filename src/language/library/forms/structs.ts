import { counted } from "../../../text/index.js";
import { expand, keywordOf } from "../../expander/expand.js";
import { bind, callKnown, constant, type Node, sequence } from "../../expander/node.js";
import type { Builtin, DeclareNames, Expand, Scope } from "../../expander/scope.js";
import {
  badSyntax,
  expectedError,
  firstRepeated,
  identifierIn,
  listIn,
  studentName,
} from "../../expander/syntax-checks.js";
import {
  atomAt,
  type Group,
  type Identifier,
  isIdentifier,
  nameOf,
  partsOf,
  type Syntax,
} from "../../reader/syntax.js";
import { any, rest, structKind } from "../../runtime/kinds.js";
import { internal, type Primitive } from "../../runtime/primitive.js";
import { unsupported } from "../../values/errors.js";
import { multiple, Struct, StructType } from "../../values/values.js";
import { EXCEPTION_TYPES } from "../primitives/exceptions.js";
import { POSN, structProcedures } from "../primitives/structs.js";
import { bslForm, racketForm } from "./declare.js";
import { bindValues } from "./several-values.js";

/** The name under which a scope knows a structure type, for `match`, `struct-copy` and subtypes. */
export const typeKey = (name: string): string => `struct:${name}`;

export function findStructType(name: string | undefined, scope: Scope): StructType | undefined {
  const own = scope.find(typeKey(name ?? ""));
  if (own instanceof StructType) return own;
  return [POSN, ...EXCEPTION_TYPES].find((type) => type.name === name && scope.find(`${name}?`));
}

/** Inside a function, each call makes a type of its own. */
function defineType(
  name: Identifier,
  type: StructType,
  proceduresOf: (type: StructType) => readonly Primitive[],
  scope: Scope,
): () => Node {
  const named = (text: string): Identifier => atomAt(name, text) as Identifier;
  const procedures = proceduresOf(type);
  const targets = procedures.map((procedure) => scope.define(named(procedure.name), procedure.minimum));
  scope.defineType(named(typeKey(type.name)), type);
  if (!scope.parent) return () => sequence(targets.map((target, index) => bind(target, constant(procedures[index]!))));
  const makeType = internal("define-struct", [], (machine) => {
    machine.reserve(1000 * procedures.length);
    return multiple(proceduresOf(new StructType(type.name, type.fields, type.transparent, type.parent, type)));
  });
  return () => bindValues(name, targets, callKnown(name, makeType, []));
}

const studentStruct: DeclareNames = (form, scope) => {
  const [, first, second, ...extra] = form.items;
  const name = studentName(form, first, "the structure name after define-struct", scope);
  const written = partsOf(second);
  if (!written) throw expectedError(form, "at least one field name (in parentheses) after the structure name", second);
  if (extra[0])
    throw expectedError(form, "nothing after the field names", extra[0], counted(extra.length, "extra part"));
  const fields = written.map((field) => {
    if (!isIdentifier(field)) throw expectedError(form, "a field name", field);
    return field;
  });
  const repeated = firstRepeated(fields);
  if (repeated) throw badSyntax(form, `found a field name that is used more than once: ${repeated.value}`, repeated);
  const type = new StructType(
    name.value,
    fields.map(({ value }) => value),
    true,
  );
  const mutable = scope.unit.dialect === "asl" || !scope.teaching ? type.fields : [];
  scope.defineType(name, type);
  return defineType(name, type, (made) => structProcedures(made, [`make-${name.value}`], mutable), scope);
};

function declareRacketStruct(
  form: Group,
  names: readonly Syntax[],
  parts: readonly Syntax[],
  scope: Scope,
  prefixes: string[],
): () => Node {
  const name = identifierIn(form, names[0]);
  const parent = names[1] && findStructType(nameOf(names[1]), scope);
  if (names[1] && !parent) throw badSyntax(form, "parent struct type not defined", names[1]);
  const fields = listIn(form, parts[0]).map((field) => partsOf(field) ?? [field]);
  const options = parts.slice(1);
  const unknown = [...options, ...fields.flatMap((field) => field.slice(1))].find((option) => {
    return !["transparent", "mutable"].includes(keywordOf(option) ?? "");
  });
  if (unknown)
    throw keywordOf(unknown) ? unsupported(`the struct option #:${keywordOf(unknown)}`, unknown) : badSyntax(form);
  const has = (given: readonly Syntax[], option: string): boolean => given.some((each) => keywordOf(each) === option);
  const fieldName = ([first]: readonly Syntax[]): string => identifierIn(form, first).value;
  const type = new StructType(
    name.value,
    [...(parent?.fields ?? []), ...fields.map(fieldName)],
    has(options, "transparent"),
    parent,
  );
  if (parent && type.transparent && !parent.transparent)
    throw unsupported("a transparent structure whose parent is not", form);
  if (
    parent &&
    scope.parent &&
    scope.unit.namespace.find(typeKey(parent.name)) !== parent &&
    !EXCEPTION_TYPES.includes(parent)
  )
    throw unsupported("a local structure as a parent", form);
  const mutable = fields.filter((field) => has(options, "mutable") || has(field, "mutable")).map(fieldName);
  return defineType(
    name,
    type,
    (made) =>
      structProcedures(
        made,
        prefixes.map((prefix) => prefix + name.value),
        mutable,
      ),
    scope,
  );
}

const racketStruct: DeclareNames = (form, scope) => {
  const nameCount = isIdentifier(form.items[2]) ? 2 : 1;
  return declareRacketStruct(form, form.items.slice(1, 1 + nameCount), form.items.slice(1 + nameCount), scope, [""]);
};

const racketDefineStruct: DeclareNames = (form, scope) =>
  declareRacketStruct(form, partsOf(form.items[1]) ?? form.items.slice(1, 2), form.items.slice(2), scope, [
    "make-",
    "",
  ]);

const structCopy: Expand = (form, scope) => {
  const [, name, original, ...written] = form.items;
  const type = findStructType(nameOf(name), scope);
  if (!type || !original) throw badSyntax(form, "identifier is not bound to a struct type");
  const changes = written.map((change) => {
    const [field, value, extra] = listIn(form, change);
    const index = type.fields.lastIndexOf(identifierIn(form, field).value);
    if (!value || extra) throw badSyntax(form);
    if (index < 0) throw badSyntax(form, "field name not associated with the given structure type", field);
    return { index, value: expand(value, scope) };
  });
  const copy = internal("struct-copy", [structKind(type), rest(any)], (source, values, machine) => {
    const fields = source.items.slice(0, type.fields.length);
    for (const [position, { index }] of changes.entries()) fields[index] = values[position]!;
    return new Struct(source.type.family === type ? source.type : type, fields, machine.trail.epoch);
  });
  return callKnown(form, copy, [expand(original, scope), ...changes.map(({ value }) => value)]);
};

const EXAMPLE = '(define-struct pet [name age]) (pet-age (make-pet "Bo" 3))';

export const structForms = (): Builtin[] => [
  bslForm(
    "(define-struct name [field ...])",
    "Defines make-name, name? and name-field; in Advanced Student also set-name-field!.",
    EXAMPLE,
    { declare: studentStruct },
  ),
  racketForm("(define-struct name (field ...) option ...)", "As struct, and also defines make-name.", EXAMPLE, {
    declare: racketDefineStruct,
  }),
  racketForm(
    "(struct name [parent] (field ...) option ...)",
    "Defines name, name? and name-field. The options are #:transparent and #:mutable.",
    '(struct pet (name age) #:transparent) (pet "Bo" 3)',
    { declare: racketStruct },
  ),
  racketForm(
    "(struct-copy name structure [field value] ...)",
    "A copy with some fields changed.",
    '(struct pet (name age) #:transparent) (struct-copy pet (pet "Bo" 3) [age 4])',
    structCopy,
  ),
];
