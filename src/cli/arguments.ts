import { parseArgs } from "node:util";
import { closest } from "fastest-levenshtein";
import { PICTURES, type Picture } from "../hangman/index.js";
import type { ReporterName } from "../report/index.js";
import { SETTINGS, type Settings, SetupError, withSetting } from "../session/index.js";

export type CommandName = "repl" | "play" | "replay" | "present" | "run" | "grade" | "web";

interface Command {
  /** What follows the command's name. */
  readonly usage: string;
  readonly doc: string;
  readonly paths: readonly [minimum: number, maximum: number];
}

const MANY = Number.POSITIVE_INFINITY;

export const COMMANDS: Readonly<Record<CommandName, Command>> = {
  repl: { usage: "", doc: "The REPL; on a pipe, it prints values only", paths: [0, 0] },
  play: { usage: "", doc: "The same game, one key a guess", paths: [0, 0] },
  replay: { usage: "PATH...", doc: "Checks transcripts: files, folders or globs", paths: [1, MANY] },
  present: { usage: "FILE", doc: "Steps through a transcript before a class", paths: [1, 1] },
  run: { usage: "FILE...", doc: "Runs programs and their checks", paths: [1, MANY] },
  grade: { usage: "--against PATH PROGRAM...", doc: "Replays transcripts on each program", paths: [1, MANY] },
  web: { usage: "", doc: "Writes the game as one HTML file", paths: [0, 0] },
};

export interface Flag {
  readonly name: string;
  /** Absent for a switch. */
  readonly placeholder?: string;
  readonly doc: string;
  readonly commands?: readonly CommandName[];
}

const REPORTERS: readonly ReporterName[] = ["text", "json", "junit", "tap", "github"];
const GRADE_REPORTERS: readonly ReporterName[] = ["csv", "gradescope"];

/** The flags that are not settings. */
export const OPTIONS: readonly Flag[] = [
  { name: "record", placeholder: "FILE", doc: "Writes the session to a new transcript", commands: ["repl"] },
  { name: "picture", placeholder: "NAME", doc: PICTURES.join(", "), commands: ["repl", "play", "present", "web"] },
  { name: "update", doc: "Accepts what was printed", commands: ["replay"] },
  {
    name: "reporter",
    placeholder: "NAME",
    doc: `${REPORTERS.join(", ")}; for grade also ${GRADE_REPORTERS.join(", ")}`,
    commands: ["replay", "run", "grade"],
  },
  { name: "against", placeholder: "PATH", doc: "Transcripts to grade with; repeatable", commands: ["grade"] },
  { name: "out", placeholder: "FILE", doc: "Where the page goes; hangman.html by default", commands: ["web"] },
  { name: "help", doc: "Prints this" },
  { name: "version", doc: "Prints the version" },
];

export interface Invocation {
  readonly command: CommandName;
  readonly paths: readonly string[];
  readonly settings: Settings;
  readonly record: string | undefined;
  readonly picture: Picture | undefined;
  readonly update: boolean;
  readonly reporter: ReporterName;
  readonly against: readonly string[];
  readonly out: string | undefined;
}

function wrongCall(problem: string): SetupError {
  return new SetupError(`${problem}\nSee hangman-repl --help.`);
}

function oneOf<Name extends string>(flag: string, names: readonly Name[], given: string | undefined): Name | undefined {
  const found = names.find((name) => name === given?.toLowerCase());
  if (given !== undefined && !found) throw wrongCall(`--${flag} must be one of ${names.join(", ")}, not "${given}"`);
  return found;
}

function commandIn(positionals: readonly string[]): { command: CommandName; paths: readonly string[] } {
  const [command = "repl", ...paths] = positionals;
  if (!Object.hasOwn(COMMANDS, command)) {
    const guess = /\.\w+$/.test(command)
      ? `${/\.(?:txt|md)$/.test(command) ? "replay" : "run"} ${command}`
      : closest(
          command,
          Object.keys(COMMANDS).filter((name) => name !== "repl"),
        );
    throw wrongCall(`unknown command "${command}"; did you mean "${guess}"?`);
  }
  const {
    usage,
    paths: [minimum, maximum],
  } = COMMANDS[command as CommandName];
  if (paths.length < minimum || paths.length > maximum) {
    const problem = paths.length < minimum ? "a file is missing" : `unexpected argument "${paths[maximum]}"`;
    throw wrongCall(`${problem}; usage: hangman-repl ${command} ${usage}`.trimEnd());
  }
  return { command: command as CommandName, paths };
}

/** Throws a `SetupError` for a wrong call. */
export function parseInvocation(args: string[]): Invocation | "help" | "version" {
  const flags: readonly Flag[] = [...SETTINGS, ...OPTIONS];
  const options = Object.fromEntries(
    flags.map(({ name, placeholder }) => [name, { type: placeholder ? "string" : "boolean" } as const]),
  );
  // Not strict, which would refuse "--seed -5", and would not suggest a flag.
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  if (values.help || values.h || positionals[0] === "help") return "help";
  if (values.version || values.v || values.V) return "version";
  const given = tokens.filter((token) => token.kind === "option");
  const unknown = given.find(({ name }) => !Object.hasOwn(options, name));
  if (unknown)
    throw wrongCall(
      `unknown option ${unknown.rawName}; did you mean --${closest(unknown.name, Object.keys(options))}?`,
    );
  const list = given.find(({ name }) => name === "secrets" || name === "parts");
  if (list && positionals[0] === args[list.index + 2] && positionals[0] && !Object.hasOwn(COMMANDS, positionals[0])) {
    throw wrongCall(`several words need quotes: --${list.name} "${list.value} ${positionals[0]}"`);
  }
  const { command, paths } = commandIn(positionals);

  let settings: Settings = {};
  for (const { name, value } of given) {
    const { placeholder, commands } = flags.find((flag) => flag.name === name)!;
    if (commands && !commands.includes(command))
      throw wrongCall(
        `--${name} goes only with ${commands.map((each) => (each === "repl" ? "the REPL" : each)).join(", ")}`,
      );
    if (placeholder ? !value || value.startsWith("--") : value !== undefined)
      throw wrongCall(`--${name} ${placeholder ? `needs a value: ${placeholder}` : "takes no value"}`);
    const setting = SETTINGS.find((each) => each.name === name);
    if (setting) settings = withSetting(settings, setting, value!);
  }
  const valuesOf = (flag: string): string[] => given.flatMap(({ name, value }) => (name === flag ? [value ?? ""] : []));
  const against = valuesOf("against");
  if (command === "grade" && against.length === 0)
    throw wrongCall("grade needs --against PATH: the transcripts to grade with");
  const reporters = command === "grade" ? [...REPORTERS, ...GRADE_REPORTERS] : REPORTERS;
  return {
    command,
    paths,
    settings,
    against,
    record: valuesOf("record").at(-1),
    out: valuesOf("out").at(-1),
    update: valuesOf("update").length > 0,
    picture: oneOf("picture", PICTURES, valuesOf("picture").at(-1)),
    reporter: oneOf("reporter", reporters, valuesOf("reporter").at(-1)) ?? "text",
  };
}
