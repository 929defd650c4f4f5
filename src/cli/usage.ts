import { SETTINGS } from "../session/index.js";
import { COMMANDS, type Flag, OPTIONS } from "./arguments.js";

function table(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}

function flagRow({ name, placeholder = "", doc, commands }: Flag): [string, string] {
  return [`--${name} ${placeholder}`, commands?.length === 1 ? `${doc} (${commands[0]})` : doc];
}

export function usage(): string {
  const commands = Object.entries(COMMANDS).map(
    ([name, command]) => [name === "repl" ? "(none)" : `${name} ${command.usage}`, command.doc] as const,
  );
  return `Usage: hangman-repl [COMMAND] [OPTION...]

Play, teach and test the hangman game of How to Design Programs.

Commands:
${table(commands)}

Settings, which a transcript's header can also give, as in ";;! parts: 3":
${table(SETTINGS.map(flagRow))}

Options:
${table(OPTIONS.map(flagRow))}

Exit status: 0 if all is well, 1 if a check failed or a program raised an error,
2 for a wrong call, a file that cannot be read, or nothing to check.
`;
}
