import { Unsupported } from "../expander/bindings.js";
import { declareAll, expandFunction } from "../expander/expand.js";
import { GRAMMARS } from "../expander/grammar.js";
import type { Node } from "../expander/node.js";
import { bind } from "../expander/node.js";
import type { Binding, Intercept } from "../expander/scope.js";
import { Namespace, Scope, type Unit } from "../expander/scope.js";
import { badSyntax, identifierIn, listIn } from "../expander/syntax-checks.js";
import { underContract } from "../library/forms/signatures.js";
import { typeKey } from "../library/forms/structs.js";
import { baseVocabulary, VOCABULARY } from "../library/vocabulary.js";
import type { Identifier } from "../reader/syntax.js";
import { type Group, headOf, isIdentifier, nameOf, partsOf, type Syntax } from "../reader/syntax.js";
import { Primitive } from "../runtime/primitive.js";
import type { Machine } from "../runtime/protocol.js";
import type { Dialect } from "../values/dialect.js";
import { isTeaching } from "../values/dialect.js";
import { SchemeError, syntaxError, unsupported } from "../values/errors.js";
import type { Place } from "../values/place.js";
import { StructType, Variable } from "../values/values.js";
import { type Exports, libraryExports, libraryName } from "./libraries.js";
import { headerOf, type Program, readProgram, textOf } from "./program.js";

/** A top-level form, expanded. */
export interface Expanded {
  readonly node: Node;
  readonly place: Place;
  /** False for the forms of a required file, whose values and checks are not the program's. */
  readonly isOwn: boolean;
}

export interface Linking {
  readonly withChecks: boolean;
  /** The language whose grammar holds for what does not name its own. */
  readonly heldTo: Dialect;
  /** Finds the file that `(require "path")` names in the file `from`. Throws if it may not be read. */
  readonly openModule: (path: string, from: string | undefined) => { readonly file: string; readonly text: string };
  readonly intercept?: Intercept | undefined;
  readonly promptNames?: ReadonlyMap<string, Primitive> | undefined;
}

type Role = "prompt" | "program" | "required";

const NO_EXPORTS: Exports = new Map();

/** Expands a program and the files that it requires into one list of forms, in the order in which they run. */
export class Linker {
  readonly expanded: Expanded[] = [];
  /** The namespaces of required files and submodules, whose variables are part of the session's state. */
  readonly namespaces: Namespace[] = [];
  /** Each file's exports; undefined while it is being expanded. */
  private modules: Map<string, Exports | undefined> | undefined = undefined;

  constructor(
    private readonly machine: Machine,
    private readonly linking: Linking,
  ) {}

  /** Adds the forms to `expanded`, and gives what they provide. */
  link(forms: readonly Syntax[], dialect: Dialect, namespace: Namespace, role: Role): Exports {
    const provides: Group[] = [];
    const submodules: Group[] = [];
    const withChecks = this.linking.withChecks && role !== "required";
    const header = headerOf(forms[0]);
    const { trail, identify } = this.machine;
    const unit: Unit = {
      identify,
      grammar: GRAMMARS[isTeaching(dialect) ? (role !== "prompt" && header?.dialect) || this.linking.heldTo : dialect],
      dialect,
      namespace,
      withChecks,
      vocabulary: header?.isBase && role !== "prompt" ? baseVocabulary() : VOCABULARY,
      trail,
      isProgram: role !== "prompt",
      promptNames: this.linking.promptNames,
      intercept: this.linking.intercept,
      link: (form) => {
        if (headOf(form) === "require") for (const spec of form.items.slice(1)) this.import(spec, unit);
        else (headOf(form) === "provide" ? provides : submodules).push(form);
      },
    };
    for (const teachpack of header?.teachpacks ?? []) this.import(teachpack, unit);
    const scope = new Scope(unit);
    for (const { expand, syntax, isDefinition } of declareAll(forms.slice(header ? 1 : 0), scope)) {
      if (withChecks || isDefinition || !runsTests(syntax))
        this.expanded.push({ node: expand(), place: syntax, isOwn: role !== "required" });
    }
    if (withChecks && submodules.length > 0) this.linkSubmodules(submodules, unit, role);
    // The teaching languages have no provide, so their files offer every definition.
    if (provides.length === 0) return scope.teaching ? scope.ownNames() : NO_EXPORTS;
    return new Map(
      provides.flatMap((form) => form.items.slice(1).flatMap((spec) => provided(form, spec, scope, this.expanded))),
    );
  }

  /** The pieces of `main` run together, and then those of `test`. No other submodule runs. */
  private linkSubmodules(forms: readonly Group[], { dialect, namespace }: Unit, role: Role): void {
    for (const name of ["main", "test"]) {
      const body = forms.flatMap(({ items }) => (nameOf(items[1]) === name ? items.slice(2) : []));
      this.link(body, dialect, this.addNamespace(namespace), role);
    }
  }

  private addNamespace(parent?: Namespace): Namespace {
    const namespace = new Namespace(parent);
    this.namespaces.push(namespace);
    return namespace;
  }

  private import(spec: Syntax, { namespace, dialect, vocabulary, trail, isProgram }: Unit): void {
    for (const [name, binding] of this.required(spec, dialect, !isTeaching(dialect) && vocabulary === VOCABULARY)) {
      trail.setEntry(namespace.imports, name, binding);
      // At the prompt a library replaces what was defined before. It always replaces the built-in game.
      const defined = namespace.definitions.get(name);
      if (
        defined instanceof Variable &&
        (isProgram ? defined.value instanceof Primitive : !(binding instanceof Unsupported))
      )
        trail.setEntry(namespace.definitions, name, undefined);
    }
  }

  private required(spec: Syntax, dialect: Dialect, hasAllOfRacket = false): Exports {
    const path = textOf(headOf(spec) === "file" ? partsOf(spec)?.[1] : spec);
    if (path !== undefined) return this.requiredFile(path, spec, dialect);
    const library = libraryName(spec);
    if (library !== undefined) return libraryExports(library, hasAllOfRacket);
    const [, first, ...others] = partsOf(spec) ?? [];
    if (!first || spec.kind !== "list" || !headOf(spec))
      throw syntaxError("require: bad syntax for a module path", spec);
    if (headOf(spec) === "prefix-in" && others[0]) {
      const prefix = identifierIn(spec, first).value;
      return new Map(
        [...this.required(others[0], dialect)].map(([name, binding]) => [
          name.startsWith("#<") ? name : prefix + name,
          binding,
        ]),
      );
    }
    if (!/^(?:only|except|rename)-in$/.test(headOf(spec) ?? "")) throw unsupported(`require: ${headOf(spec)}`, spec);

    const whole = this.required(first, dialect);
    const chosen = new Map(headOf(spec) === "only-in" ? [] : whole);
    const renamings = others.map((item) => renaming(spec, item));
    for (const [from] of renamings) chosen.delete(from);
    if (headOf(spec) === "except-in") return chosen;
    for (const [from, to] of renamings)
      chosen.set(to, whole.get(from) ?? VOCABULARY.find(from, "racket") ?? new Unsupported(from));
    return chosen;
  }

  private requiredFile(path: string, spec: Syntax, dialect: Dialect): Exports {
    let program: Program;
    this.modules ??= new Map();
    try {
      const { file, text } = this.linking.openModule(path, spec.file);
      if (this.modules.has(file)) {
        const known = this.modules.get(file);
        if (known) return known;
        throw syntaxError(`require: cycle in loading ${path}`, spec);
      }
      program = readProgram(text, file);
    } catch (error) {
      if (error instanceof SchemeError) error.place ??= spec;
      throw error;
    }
    this.modules.set(program.file, undefined);
    const exports = this.link(program.forms, program.dialect ?? dialect, this.addNamespace(), "required");
    this.modules.set(program.file, exports);
    return exports;
  }
}

/** Such a form is left out whole when checks are off, and with it the `(exit ...)` that is often around it. */
function runsTests(syntax: Syntax): boolean {
  return headOf(syntax) === "run-tests" || (partsOf(syntax)?.some(runsTests) ?? false);
}

/** A name, or `[old new]`. */
function renaming(form: Group, item: Syntax): [from: string, to: string] {
  const [from, to = from] = (isIdentifier(item) ? [item] : listIn(form, item)).map(
    (name) => identifierIn(form, name).value,
  );
  if (from === undefined) throw badSyntax(form);
  return [from, to!];
}

/** A variable whose value is that of the name, under its contract. The form that sets it is added to `expanded`. */
function contractedVariable(name: Identifier, contract: Syntax, scope: Scope, expanded: Expanded[]): Variable {
  const variable = scope.variable(`#<contract>${name.value}`);
  const checked = underContract(contract, name.value, expandFunction(name, scope), scope);
  expanded.push({ node: bind(variable, checked), place: contract, isOwn: false });
  return variable;
}

function provided(form: Group, spec: Syntax, scope: Scope, expanded: Expanded[]): [string, Binding][] {
  const entry = ([from, to]: [string, string]): [string, Binding] => {
    const binding = scope.find(from);
    if (!binding)
      throw syntaxError("provide: provided identifier is not defined or required", spec, `${from} is not defined.`);
    return [to, binding];
  };
  const [, ...parts] = partsOf(spec) ?? [];
  switch (headOf(spec)) {
    case undefined:
      return [entry(renaming(form, spec))];
    case "rename-out":
      return parts.map((part) => entry(renaming(form, part)));
    case "contract-out":
      return parts.flatMap((part) => {
        const [name, ...others] = listIn(form, part);
        if (nameOf(name) === "struct") throw unsupported("a structure in contract-out", part);
        if (others.length !== 1) throw badSyntax(form);
        const identifier = identifierIn(form, name);
        return [[identifier.value, contractedVariable(identifier, others[0]!, scope, expanded)] as [string, Binding]];
      });
    case "all-defined-out":
      return [...scope.ownNames()];
    case "all-from-out":
      return [...scope.unit.namespace.imports];
    case "struct-out": {
      const { value: name } = identifierIn(form, parts[0]);
      const type = scope.find(typeKey(name));
      if (!(type instanceof StructType))
        throw badSyntax(form, "identifier is not bound to struct type information", spec);
      const names = [
        name,
        typeKey(name),
        `make-${name}`,
        `${name}?`,
        ...type.fields.flatMap((field) => [`${name}-${field}`, `set-${name}-${field}!`]),
      ];
      return [...scope.ownNames()].filter(([own]) => names.includes(own));
    }
    default:
      throw unsupported(`provide: ${headOf(spec)}`, spec);
  }
}
