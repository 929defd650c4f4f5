import { readFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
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

export function web({ settings: given, picture = "gallows", out = "hangman.html" }: Invocation): number {
  const settings: Settings = { rules: "classic", ...given };
  const baked: Baked = { settings: mapPaths(settings, bareName), picture, files: neededFiles(settings) };
  const [template, script] = ["page.html", "page.js"].map((name) => readFileSync(join(__dirname, name), "utf8")) as [
    string,
    string,
  ];
  // Packing also keeps the secrets from being read at a glance, and any "</script>" from ending the element.
  const payload = deflateRawSync(`const BAKED = ${JSON.stringify(baked)};\n${script}`).toString("base64");
  writeProduct(out, template.replace("/*PAYLOAD*/", payload), (path) => readText(path).includes(GENERATOR), "a page");
  stdout.write(`${pathToFileURL(resolve(out)).href}\n`);
  return 0;
}
