import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { layerProblems } from "../scripts/layers.mjs";
import { folderWith, read } from "./support.js";

test.each([
  ["src/session/a.ts", 'export * from "../transcript/index.js";', "higher layer"],
  ["src/session/game/a.ts", 'import type { Session } from "../session.js";', "higher layer"],
  ["src/language/values/a.ts", 'type T = import("../runtime/trail.js").Trail;', "higher layer"],
  ["src/language/library/primitives/a.ts", 'import "../forms/let.js";', "higher layer"],
  ["src/cli/io/a.ts", 'const later = import("../commands/run.js");', "higher layer"],
  ["src/cli/commands/a.ts", 'import { show } from "../../language/index.js";', "is not for cli"],
  ["src/transcript/a.ts", 'import { a } from "../session/session.js";', "through its index"],
  ["src/report/a.ts", 'const fs = require("node:fs");', "only cli/"],
  ["src/session/new/a.ts", 'import { a } from "../game/game.js";', "missing from"],
])("%s may not have %s", (file, line, reason) => {
  expect(layerProblems(file, line)).toEqual([expect.stringContaining(reason)]);
});

test("the linter fails on an import that goes upwards, and on a circle of types", () => {
  const cwd = folderWith({
    "src/session/a.ts": 'export * from "../transcript/index.js";',
    "src/text/a.ts": 'import type { B } from "./b.js";\nexport type A = B[];',
    "src/text/b.ts": 'import type { A } from "./a.js";\nexport type B = A[];',
    ".oxlintrc.json": read(".oxlintrc.json"),
    "tsconfig.json": read("tsconfig.json"),
  });
  const run = (script) => spawnSync(process.execPath, [resolve(script)], { cwd, encoding: "utf8" });
  expect(run("scripts/check-layers.mjs")).toMatchObject({ status: 1, stderr: expect.stringContaining("session/a.ts") });
  expect(run("node_modules/oxlint/bin/oxlint").stdout).toContain("no-cycle");
});
