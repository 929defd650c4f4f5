import { Command, InvalidArgumentError, Option } from "commander";
import { FIGURE_NAMES } from "../hangman/index.js";
import { REPORTERS } from "../report/index.js";
import type { Setting, Settings } from "../session/index.js";
import { SETTINGS, SetupError, withSetting } from "../session/index.js";
import { nearMiss } from "../text/index.js";
import type { Invocation, Perform } from "./commands/invocation.js";
import { repl } from "./commands/repl.js";
import { stderr, stdout } from "./io/streams.js";

/** The build fills this in. */
declare const VERSION: string;

interface Declared {
  /** The command's name and its arguments. */
  readonly usage: string;
  readonly doc: string;
  readonly options: () => Option[];
  /** A command is loaded only when it is used, to keep start-up short. */
  readonly load: (invocation: Invocation) => Perform | Promise<Perform>;
}

/** In any letter case. */
function oneOf(flags: string, names: readonly string[], doc: string): Option {
  const option = new Option(flags, doc).choices(names);
  const parse = option.parseArg!;
  return option.argParser((text, previous) => parse(text.toLowerCase(), previous));
}

const picture = (): Option => oneOf("--picture <name>", FIGURE_NAMES, "The figure to draw");

function reporter(hasMarks = false): Option {
  const names = Object.entries(REPORTERS).flatMap(([name, declared]) =>
    hasMarks || !("needsMarks" in declared) ? [name] : [],
  );
  return oneOf("--reporter <name>", names, "How to report").default("text");
}

const against = (doc: string): Option =>
  new Option("--against <path>", `${doc}; repeatable`).argParser((path, earlier: string[] | undefined) => [
    ...(earlier ?? []),
    path,
  ]);

const REPL: Declared = {
  usage: "hangman-repl",
  doc: "Play, teach and test the hangman game of How to Design Programs.\nWith no command it is the REPL; on a pipe, that prints values only.",
  options: () => [new Option("--record <file>", "Writes the session to a new transcript"), picture()],
  load: () => repl,
};

/** The one list of commands. */
const COMMANDS: readonly Declared[] = [
  {
    usage: "play",
    doc: "The same game, one key a guess",
    options: () => [picture()],
    load: async () => (await import("./commands/play.js")).play,
  },
  {
    usage: "replay <path...>",
    doc: "Checks transcripts: files, folders or globs",
    options: () => [
      new Option("--update", "Accepts what was printed"),
      new Option("--watch", "Replays again when a file changes").conflicts("update"),
      reporter(),
    ],
    load: async ({ watch }) =>
      watch ? (await import("./commands/watch.js")).replayOnChange : (await import("./commands/replay.js")).replay,
  },
  {
    usage: "present <file>",
    doc: "Steps through a transcript before a class",
    options: () => [picture()],
    load: async () => (await import("./commands/present.js")).present,
  },
  {
    usage: "run <file...>",
    doc: "Runs programs and their checks",
    options: () => [reporter()],
    load: async () => (await import("./commands/run.js")).run,
  },
  {
    usage: "grade [program...]",
    doc: "Replays the transcripts of --against on each program or student",
    options: () => [
      against("Transcripts to grade with").makeOptionMandatory(),
      new Option("--class <path>", "A zip or a folder that holds a whole class"),
      new Option("--feedback <folder>", "Also writes a file for each student"),
      reporter(true),
    ],
    load: async () => (await import("./commands/grade.js")).grade,
  },
  {
    usage: "autograder",
    doc: "Writes the zip to upload to Gradescope",
    options: () => [
      against("Transcripts to grade with").makeOptionMandatory(),
      new Option("--out <file>", "Where the zip goes").default("autograder.zip"),
    ],
    load: async () => (await import("./commands/autograder.js")).autograder,
  },
  {
    usage: "web",
    doc: "Writes the game as one HTML file",
    options: () => [
      new Option("--out <file>", "Where the page goes").default("hangman.html"),
      against("Transcripts for Check, of which the page gets the visible ones"),
      picture(),
    ],
    load: async () => (await import("./commands/web.js")).web,
  },
];

const STATUSES = `
Exit status: 0 if all is well, 1 if a check failed or a program raised an error,
2 for a wrong call, a file that cannot be read, or nothing to check, 3 for a fault in hangman-repl.`;

/** Parses the arguments and does what they say. Gives the exit status. Throws a `CommanderError` once it has printed help or a complaint. */
export async function runCommandLine(args: readonly string[]): Promise<number> {
  let settings: Settings = {};
  let status = 0;
  const settingOption = (setting: Setting): Option =>
    new Option(`--${setting.name} <${setting.placeholder.toLowerCase()}>`, setting.doc)
      .helpGroup('Settings, which a header can also give, as in ";;! parts: 3":')
      .argParser((text) => {
        try {
          settings = withSetting(settings, setting, text);
        } catch (error) {
          throw new InvalidArgumentError((error as SetupError).message);
        }
      });
  const define = (command: Command, { doc, options, load }: Declared): Command => {
    for (const option of [...options(), ...SETTINGS.map(settingOption)]) command.addOption(option);
    return command.description(doc).action(async () => {
      const given = command.optsWithGlobals<Omit<Invocation, "paths" | "settings">>();
      const invocation = { ...given, paths: command.args, settings };
      status = await (await load(invocation))(invocation);
    });
  };
  const program = new Command(REPL.usage)
    .version(VERSION, "-v, --version")
    .enablePositionalOptions()
    .helpCommand(true)
    .addHelpText("afterAll", STATUSES)
    .showHelpAfterError("See hangman-repl --help.")
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
      outputError: (text, write) => write(text.replace(/^error:/, "hangman-repl:")),
    })
    .exitOverride();
  // Defining a command takes time, so only one that may be meant is defined.
  const wantsHelp = args.some((arg) => /^(?:-h|--help|help)$/.test(arg));
  for (const declared of COMMANDS)
    if (wantsHelp || args.includes(declared.usage.split(" ")[0]!)) define(program.command(declared.usage), declared);
  define(program.allowExcessArguments(), REPL).hook("preAction", (_program, command) => {
    if (command === program && program.args[0] !== undefined)
      program.error(`error: ${strayWord(program.args[0], args)}`);
    if (command !== program && program.opts().record) program.error("error: --record goes only with the REPL");
  });
  await program.parseAsync(args, { from: "user" });
  return status;
}

/** What someone who typed a word that is no command probably meant. */
function strayWord(word: string, args: readonly string[]): string {
  const [flag, first] = args.slice(Math.max(0, args.indexOf(word) - 2));
  if (flag === "--secrets" || flag === "--parts") return `several words need quotes: ${flag} "${first} ${word}"`;
  const meant = /\.\w+$/.test(word)
    ? `${/\.(?:txt|md)$/.test(word) ? "replay" : "run"} ${word}`
    : nearMiss(
        word,
        COMMANDS.map(({ usage }) => usage.split(" ")[0]!),
      );
  return `unknown command "${word}"${meant ? `; did you mean "${meant}"?` : ""}`;
}
