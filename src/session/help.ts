import {
  contractError,
  type Documented,
  type Interpreter,
  Primitive,
  Text,
  type Value,
  WINDOW_PROCEDURES,
} from "../language/index.js";
import { nearMiss } from "../text/index.js";
import { GAME_PROCEDURES, PROMPT_PROCEDURES } from "./game/procedures.js";

const VARIABLES: ReadonlyMap<string, string> = new Map([
  ["WORDS", "The words that (hangman) draws from. For example: (define WORDS '((c a t) (d o g)))"],
  ["PARTS", "One part is lost with each miss. For example: (define PARTS '(head body legs))"],
]);

function overview({ machine }: Interpreter, names: readonly string[]): string {
  const procedures = [
    ...GAME_PROCEDURES.filter(({ name }) => names.includes(name) && !/rules|words/.test(name)),
    ...PROMPT_PROCEDURES.filter((procedure) => !WINDOW_PROCEDURES.includes(procedure)),
  ];
  const rows = procedures.map(
    ({ name, usage, example, doc }) => [name === "hangman-hint" ? usage : example, doc] as const,
  );
  const lines = [
    ...rows,
    ["WORDS and PARTS", "The game's variables, yours to look at and redefine."],
    ["(exit)", "Ends the session."],
  ];
  const table = lines.map(([typed, doc]) => `${typed.padEnd(20)}${doc}\n`).join("");
  return `${table}Anything else is evaluated as ${machine.teaching ? "a teaching language" : "Racket"} would: (+ 1 2)\n`;
}

function isDocumented(meaning: Documented | Value): meaning is Documented {
  return typeof meaning === "object" && "doc" in meaning && meaning.doc !== "";
}

export function meaningOf(name: string, interpreter: Interpreter): { documented?: Documented; value?: Value } {
  const meaning = interpreter.lookUp(name) ?? PROMPT_PROCEDURES.find((procedure) => procedure.name === name);
  return meaning !== undefined && isDocumented(meaning)
    ? { documented: meaning }
    : { value: meaning as Value | undefined };
}

/** What `(help)` or `(help 'name)` prints. */
export function helpText(topic: Value | undefined, interpreter: Interpreter): string {
  const names = [...interpreter.names(), ...PROMPT_PROCEDURES.map(({ name }) => name)];
  if (topic === undefined) return overview(interpreter, names);
  const name = topic instanceof Primitive ? topic.name : topic instanceof Text ? topic.value : topic;
  if (typeof name !== "string") throw contractError("help: expects a quoted name, as in (help 'map)");
  if (VARIABLES.has(name)) return `${name}\n  ${VARIABLES.get(name)}\n`;
  const { documented, value } = meaningOf(name, interpreter);
  if (documented) return `${documented.usage}\n  ${documented.doc}\n  For example: ${documented.example}\n`;
  if (value !== undefined) return `${name}\n  Defined by you, as ${interpreter.machine.describe(value)}\n`;
  const meant = nearMiss(name, names);
  throw contractError(`help: ${name} is not defined`, meant && `Did you mean ${meant}?`);
}
