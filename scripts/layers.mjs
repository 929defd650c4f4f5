import { posix } from "node:path";

/** Each folder's subfolders, lowest first. A file may import from those before its own; a loose file stands above all. */
const LAYERS = {
  src: ["text", "hangman", "picture", "language", "session", "report", "transcript", "grading", "web", "cli"],
  "src/language": ["values", "reader", "runtime", "expander", "compiler", "library", "modules"],
  "src/language/library": ["primitives", "forms", "teachpacks"],
  "src/session": ["core", "game"],
  "src/transcript": ["format", "search"],
  "src/web": ["common", "game", "repl", "editor"],
  "src/cli": ["io", "repl", "commands"],
};

/** Folders that only some others may use. The rest reach the language through the session. */
const ONLY_FOR = { language: ["session"], web: ["cli"], cli: [] };

const IMPORT = /(?:\bfrom|\bimport|\brequire)\s*\(?\s*(["'`])([^"'`\s]+)\1/g;

function problemWith(file, specifier) {
  const own = file.split("/");
  if (specifier.startsWith("node:")) return own[1] === "cli" ? undefined : "only cli/ uses Node";
  if (!specifier.startsWith(".")) return undefined;
  const other = posix.join(posix.dirname(file), specifier).split("/");
  const fork = own.findIndex((part, index) => part !== other[index]);
  if (fork <= 0) return fork === 0 ? "it is outside src/" : undefined;
  const order = LAYERS[own.slice(0, fork).join("/")] ?? [];
  const [ownRank, otherRank] = [own, other].map((parts) =>
    parts.length === fork + 1 ? order.length : order.indexOf(parts[fork]),
  );
  if (ownRank < 0 || otherRank < 0) return "a folder is missing from scripts/layers.mjs";
  if (otherRank > ownRank) return "imports go one way, and that is a higher layer";
  if (fork > 1) return undefined;
  if (ONLY_FOR[other[1]]?.includes(own[1]) === false) return `${other[1]}/ is not for ${own[1]}`;
  return other.length === 3 && other[2] === "index.js" ? undefined : "import a folder through its index";
}

/** What is wrong with a source file's imports and re-exports, of values and of types. `file` starts with src/. */
export function layerProblems(file, text) {
  return [...text.matchAll(IMPORT)].flatMap(({ 2: specifier }) => {
    const problem = problemWith(file, specifier);
    return problem ? [`${file}: ${specifier}: ${problem}`] : [];
  });
}
