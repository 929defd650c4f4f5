// Builds dist/: the executable, the library with its types, and the page that `hangman-repl web` fills in.
import { execFileSync, execSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { build } from "esbuild";

const read = (path) => readFileSync(path, "utf8");
const { version } = JSON.parse(read("package.json"));
const bundledPackages = new Set();

async function bundle(entry, options) {
  const common = { bundle: true, minify: true, metafile: true, target: "es2023", logLevel: "warning" };
  const { metafile, outputFiles } = await build({ ...common, entryPoints: [entry], ...options });
  for (const input of Object.keys(metafile.inputs))
    bundledPackages.add(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0]);
  return outputFiles?.[0].text.trim();
}

/** The licence of every package that the bundles hold. */
function notices(folders) {
  return folders
    .map((folder) => {
      const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
      return `${folder.replace(/.*node_modules\//, "")}\n\n${read(`${folder}/${licence}`).trim()}\n`;
    })
    .join("\n----\n\n");
}

const WORD_LIST = "node_modules/@nkzw/safe-word-list";
const bundled = () =>
  [...bundledPackages]
    .filter(Boolean)
    .sort((left, right) => left.localeCompare(right))
    .concat(WORD_LIST);

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");

// A page travels alone, so it carries its own notices.
const [script, unpack, style] = await Promise.all(
  ["main.ts", "unpack.ts", "page.css"].map((name) => bundle(`src/web/${name}`, { write: false })),
);
const editor = await bundle("src/web/editor/program-editor.ts", { write: false, globalName: "EDITOR" });
const packedEditor = deflateRawSync(`${editor}\n/*\n${notices(bundled())}*/\n`, { level: 9 }).toString("base64");
const page = read("src/web/page.html")
  .replace("/*STYLE*/", () => style)
  .replace("/*EDITOR*/", () => packedEditor)
  .replace("/*UNPACK*/", () => unpack);

const forNode = {
  platform: "node",
  format: "cjs",
  define: { VERSION: JSON.stringify(version), "import.meta.url": "__filename" },
};
const asFunction = { banner: { js: "(function (require, __dirname, __filename) {" }, footer: { js: "})" } };
/** What each bundle keeps of the code that is loaded on demand. src/cli/launch.ts picks one. */
const KEPT = { cli: /./, pipe: /^$/, run: /\/run[\w-]*\.js$/ };
const keepingOnly = (kept) => ({
  name: "only some commands",
  setup: ({ onResolve }) =>
    onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === "dynamic-import" && !kept.test(path) ? { external: true } : undefined,
    ),
});
for (const [name, kept] of Object.entries(KEPT)) {
  const code = await bundle("src/cli/main.ts", {
    ...forNode,
    ...asFunction,
    plugins: [keepingOnly(kept)],
    write: false,
    legalComments: "none",
    supported: { "dynamic-import": false },
    // commander wants this for commands that are programs of their own. We have none, and it is slow to load.
    alias: { "node:child_process": "node:path" },
  });
  // Node reads pure ASCII several times faster, and esbuild leaves regular expressions as they are.
  writeFileSync(
    `dist/${name}.js`,
    code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
  execFileSync(process.execPath, ["scripts/warm-up.mjs", name], {
    input: "(hangman) (hangman-guess 'i) (hangman-guess 'a) (hangman-guess 'a)\n",
  });
}
await bundle("src/cli/launch.ts", {
  ...forNode,
  target: "node8",
  outfile: "dist/hangman-repl.cjs",
  banner: { js: "#!/usr/bin/env node" },
});
await bundle("src/index.ts", { outfile: "dist/index.js", format: "esm" });
writeFileSync("dist/page.html", page);
writeFileSync("dist/page.js", script);
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices(bundled()));
execSync("tsc", { stdio: "inherit" });
