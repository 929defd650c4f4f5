import { compile } from "../compiler/compile.js";
import { Constant } from "../expander/bindings.js";
import { lambda } from "../expander/node.js";
import { Form, Namespace } from "../expander/scope.js";
import { VOCABULARY } from "../library/vocabulary.js";
import type { Syntax } from "../reader/syntax.js";
import { isPlainCall } from "../reader/syntax.js";
import { Census } from "../runtime/census.js";
import { Evaluator, USUAL_PACING } from "../runtime/machine.js";
import type { Outside } from "../runtime/outside.js";
import { Primitive } from "../runtime/primitive.js";
import type { Dialect, Documented } from "../values/dialect.js";
import { SchemeError } from "../values/errors.js";
import { nestedTooDeeply } from "../values/limits.js";
import type { Place } from "../values/place.js";
import type { Value } from "../values/values.js";
import { Variable } from "../values/values.js";
import { Linker, type Linking } from "./linker.js";
import { headerOf, type Program } from "./program.js";

/** A top-level form, ready to run any number of times. */
export interface TopLevel {
  /** A procedure of no arguments. */
  readonly run: Value;
  readonly place: Place;
  /** False for the forms of a required file. */
  readonly isOwn: boolean;
}

/** The host's stack can overflow on shapes that the reader's limit does not see, such as a pattern of thousands of parts. */
function withinStack<Returned>(place: Place | undefined, work: () => Returned): Returned {
  try {
    return work();
  } catch (error) {
    throw error instanceof RangeError ? nestedTooDeeply(place) : error;
  }
}

const MAX_KEPT_CALLS = 1000;

/** A top level and the machine that runs code in it. */
export class Interpreter {
  readonly machine: Evaluator;
  private readonly namespace = new Namespace();
  private readonly modules = new Map<number, Namespace>();
  private readonly census: Census;
  /** A transcript makes the same few calls again and again. Each holds while no name has changed its meaning. */
  private readonly calls = new Map<string, { compiled: TopLevel[]; naming: number; dialect: Dialect }>();

  constructor(outside: Outside, dialect: Dialect, memory: number, pacing = USUAL_PACING) {
    this.machine = new Evaluator(outside, dialect, memory, pacing);
    this.census = new Census(this.machine, () => this.variables());
  }

  /** Adds an ordinary variable, which programs may redefine. */
  define(variable: Variable): void {
    this.namespace.definitions.set(variable.name, variable);
  }

  imports(name: string): boolean {
    return this.namespace.imports.has(name);
  }

  /** Every top-level variable. */
  variables(): Variable[] {
    const { seededState, windows, queuedEvents, writtenFiles } = this.machine.outside;
    const variables = [
      this.machine.dialectInUse,
      this.machine.serial,
      seededState,
      windows,
      queuedEvents,
      writtenFiles,
    ];
    for (const { definitions } of [this.namespace, ...this.modules.values()])
      for (const binding of definitions.values()) if (binding instanceof Variable) variables.push(binding);
    return variables;
  }

  /** The names that mean something at the prompt. */
  names(): string[] {
    return [...this.namespace.names(), ...VOCABULARY.names(this.machine.dialect)];
  }

  /** The value of a top-level variable. */
  valueNamed(name: string): Value | undefined {
    const binding = this.namespace.find(name);
    return binding instanceof Variable ? (binding.value ?? binding.initial?.()) : undefined;
  }

  /** What a name means at the prompt: its documentation if it has any, or else its value. */
  lookUp(name: string): Documented | Value | undefined {
    const binding = this.namespace.find(name) ?? VOCABULARY.find(name, this.machine.dialect);
    if (binding instanceof Variable) return this.valueNamed(name);
    return binding instanceof Primitive || binding instanceof Form || binding instanceof Constant ? binding : undefined;
  }

  /** Compiles one form typed at the prompt. A `#lang` line there changes the dialect. */
  compileForm(form: Syntax, linking: Linking, source?: string): TopLevel[] {
    const {
      machine: { trail, dialect },
    } = this;
    const known = source === undefined ? undefined : this.calls.get(source);
    if (known?.naming === trail.entriesChanged && known.dialect === dialect) return known.compiled;
    const naming = trail.entriesChanged;
    const compiled = this.compileAll([form], headerOf(form)?.dialect, "prompt", linking);
    if (source !== undefined && isPlainCall(form) && this.calls.size < MAX_KEPT_CALLS)
      this.calls.set(source, { compiled, naming, dialect });
    return compiled;
  }

  /** Compiles a program into the top level, which takes its dialect. Throws if any of it is malformed. */
  compileProgram({ forms, dialect }: Program, linking: Linking): TopLevel[] {
    return this.compileAll(forms, dialect, "program", linking);
  }

  /** Starts a call of `procedure`, which may take `budget` steps. */
  begin(procedure: Value, place: Place, budget: number): void {
    this.machine.place = place;
    this.machine.outside.output.reset();
    this.machine.begin(procedure, budget);
  }

  /** Runs the call for a few milliseconds. Gives its value, or undefined if there is more to do. */
  proceed(): Value | undefined {
    const { machine } = this;
    try {
      this.census.enforce();
      return withinStack(machine.place, () => machine.runSlice());
    } catch (error) {
      if (error instanceof SchemeError) error.place ??= machine.place;
      machine.abandon();
      throw error;
    }
  }

  private compileAll(
    forms: readonly Syntax[],
    named: Dialect | undefined,
    role: "prompt" | "program",
    linking: Linking,
  ): TopLevel[] {
    const { machine } = this;
    const linker = new Linker(machine, linking);
    const compiled = withinStack(forms[0], () => {
      linker.link(forms, named ?? machine.dialect, this.namespace, role);
      return linker.expanded.map(({ node, place, isOwn }) => ({
        run: compile(lambda(place, [], node), machine),
        place,
        isOwn,
      }));
    });
    if (named) machine.trail.set(machine.dialectInUse, named);
    for (const namespace of linker.namespaces) machine.trail.setEntry(this.modules, this.modules.size, namespace);
    return compiled;
  }
}
