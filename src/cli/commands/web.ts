import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import type { PackedExam } from "../../grading/index.js";
import {
  Files,
  mapPaths,
  type Settings,
  SetupError,
  STEP_BUDGETS,
  startedSession,
  textOfFile,
  wordFileOf,
} from "../../session/index.js";
import type { Baked } from "../../web/index.js";
import { packExam, readExam } from "../io/exam.js";
import { nodeHost, readBytes, readText, withSlashes } from "../io/host.js";
import { stdout, warn } from "../io/streams.js";
import { writeProduct } from "../io/write-file.js";
import type { Invocation } from "./invocation.js";

const GENERATOR = '<meta name="generator" content="hangman-repl">';

/** A page names files without their folders, which are nobody's business. The dot keeps one from being a list's name. */
const bareName = (path: string): string => basename(path).replace(/^\w+$/, "$&.txt");

/** Starts a session as the page will, which finds any mistake now and shows which files it needs. */
function neededFiles(settings: Settings): Baked["files"] {
  const needed = new Map<string, string>();
  const keep = (name: string, text: string): string => {
    if ((needed.get(name) ?? text) !== text)
      throw new SetupError(`two different files are both named ${name}; rename one`);
    needed.set(name, text);
    return text;
  };
  const files = new Files((path, within) => {
    const text = textOfFile(readBytes(path, within), path);
    if (within !== undefined) return keep(withSlashes(relative(within, path)), text);
    return path === settings.words ? text : keep(bareName(path), text);
  }, warn);
  startedSession({ maxSteps: STEP_BUDGETS.replay, ...settings }, { ...nodeHost(), files }, warn);
  // Only the words go in: the rest of a spreadsheet may be private.
  const wordFile = wordFileOf(settings);
  if (wordFile !== undefined) keep(bareName(wordFile), files.words(wordFile).join(","));
  return [...needed];
}

function visibleExam(against: readonly string[], given: Settings): PackedExam {
  const exam = readExam(against, given);
  const transcripts = exam.transcripts.filter(({ marking }) => marking.visibility === "visible");
  if (transcripts.length === 0)
    throw new SetupError(
      `a page gets only the transcripts that say ";;! visibility: visible", and none in ${against.join(", ")} does`,
    );
  const whole = packExam({ ...exam, transcripts });
  return { ...whole, files: whole.files.filter(([path]) => !whole.transcripts.some(([own]) => own === path)) };
}

export function web({ against, settings: given, picture = "gallows", out = "hangman.html" }: Invocation): number {
  const settings: Settings = { rules: "classic", ...given };
  // The page's secrets are for its game, and would pin the transcripts' rounds.
  const { secrets: _, ...forCheck } = given;
  const contents = {
    settings: mapPaths(settings, bareName),
    picture,
    files: neededFiles(settings),
    exam: against && visibleExam(against, forCheck),
  };
  const baked: Baked = {
    ...contents,
    id: createHash("sha256").update(JSON.stringify(contents)).digest("hex").slice(0, 12),
  };
  const [template, script] = ["page.html", "page.js"].map((name) => readFileSync(join(__dirname, name), "utf8")) as [
    string,
    string,
  ];
  // Packing also keeps the secrets from being read at a glance, and any "</script>" from ending the element.
  const payload = deflateRawSync(`const BAKED = ${JSON.stringify(baked)};\n${script}`, { level: 9 }).toString("base64");
  writeProduct(out, template.replace("/*PAYLOAD*/", payload), (path) => readText(path).includes(GENERATOR), "a page");
  stdout.write(`${pathToFileURL(resolve(out)).href}\n`);
  return 0;
}
