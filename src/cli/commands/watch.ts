import { dirname, resolve, sep } from "node:path";
import { watch } from "chokidar";
import { isFailed } from "../../report/index.js";
import { Files } from "../../session/index.js";
import { nodeHost, readBytes, reasonFor } from "../io/host.js";
import { isEnter, isQuit, readKeys, withKeyboard } from "../io/keyboard.js";
import { isFolder } from "../io/paths.js";
import { CLEAR_SCREEN, stderr, stdinIsTerminal, stdout, warn } from "../io/streams.js";
import type { Invocation } from "./invocation.js";
import { replayAll } from "./replay.js";
import { printReport } from "./reporting.js";

/** An editor saves in several steps. */
const SETTLE_MS = 50;

/** The folders to watch: those that were named, the fixed start of each glob, and the folder of each file that was read. */
function rootsOf(paths: readonly string[], read: Iterable<string>): Set<string> {
  const existing = (path: string): string => (isFolder(path) ? path : existing(dirname(path)));
  return new Set([...paths, ...read].map((path) => existing(resolve(path))));
}

/** Replays, and again whenever a transcript or a file that one reads changes. Gives the status of the last run. */
export async function replayOnChange(invocation: Invocation): Promise<number> {
  const { paths, reporter } = invocation;
  const read = new Set<string>();
  const trees = [
    ...rootsOf(
      paths.filter((path) => isFolder(path) || /[*?]/.test(path)),
      [],
    ),
  ];
  const isWatched = (path: string): boolean =>
    roots.has(path) ||
    roots.has(dirname(path)) ||
    trees.some((tree) => path.startsWith(tree + sep) && !/[/\\](?:\.|node_modules)/.test(path.slice(tree.length)));
  let roots = rootsOf(paths, []);
  const watcher = watch([...roots], { ignoreInitial: true, ignored: (path) => !isWatched(resolve(path)) });
  let [status, failed] = [0, new Set<string>()];

  const run = (): void => {
    const files = new Files((path, within) => {
      read.add(resolve(path));
      return readBytes(path, within);
    }, warn);
    if (stdout.isTerminal) stdout.write(`${CLEAR_SCREEN}\x1b[3J`);
    const { report, isWrongCall } = replayAll(invocation, { ...nodeHost(), files }, failed);
    failed = new Set(report.results.filter(({ checks }) => checks.some(isFailed)).map(({ name }) => name));
    status = printReport(report, reporter, isWrongCall);
    stdout.flush();
    stderr.write(
      stderr.paint(
        "dim",
        `Waiting for changes. ${stdinIsTerminal() ? "Press Enter to replay now, or q to quit." : "Ctrl-C quits."}\n`,
      ),
    );
    const known = roots;
    roots = rootsOf(paths, read);
    watcher.add([...roots].filter((root) => !known.has(root)));
  };

  await new Promise<void>((ready) => watcher.once("ready", ready).on("error", (error) => warn(reasonFor(error))));
  await new Promise<void>((quit, fail) => {
    let timer: NodeJS.Timeout | undefined;
    const soon = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => void Promise.resolve().then(run).catch(fail), SETTLE_MS);
    };
    const isRelevant = (path: string): boolean =>
      read.has(resolve(path)) ||
      paths.some((given) => resolve(given) === resolve(path)) ||
      (/\.(?:txt|md)$/i.test(path) && trees.some((tree) => resolve(path).startsWith(tree + sep)));
    watcher.on("all", (_event, path) => isRelevant(path) && soon());
    run();
    if (stdinIsTerminal())
      void withKeyboard((keyboard) =>
        readKeys(keyboard, (key) => {
          if (isEnter(key)) soon();
          return isQuit(key) || key.sequence === "q" || undefined;
        }),
      ).then(() => quit(), fail);
  });
  return status;
}
