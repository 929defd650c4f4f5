import { buildSync } from "esbuild";

/** Imports a TypeScript file, which Node 20 cannot do by itself. */
export function importSource(path) {
  const { outputFiles } = buildSync({
    entryPoints: [path],
    bundle: true,
    format: "esm",
    platform: "node",
    write: false,
    define: { "import.meta.url": '"file:///"' },
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}
