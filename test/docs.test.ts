import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { runInNewContext } from "node:vm";
import * as library from "hangman-repl";
import { expect, test } from "vitest";
import { cli, read } from "./support.js";

const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const blocks = (language) =>
  PAGES.flatMap((page) =>
    [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map((match) => match[1]),
  );

test("every session in the docs replays", () => {
  const { status, stdout } = cli(["replay", "README.md", "docs"]);
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining("0 failed in 5 transcripts") });
});

test.each(blocks("console"))("the command prints what the docs show: %s", (block) => {
  const [command, ...output] = block.split("\n");
  expect(cli(command.split(" ").slice(2)).stdout).toBe(output.join("\n"));
});

test("the five lines for vitest are the ones that this project uses", () => {
  expect(blocks("js")).toContain(read("test/transcripts.test.ts"));
});

test("the library's example gives the values in its comments", () => {
  const example = blocks("js").find((block) => block.includes("createSession("));
  const checked = example.replace(/^import.*/, "").replace(/^(.*); \/\/ (.*)$/gm, "expect($1).toEqual($2);");
  expect.assertions(3);
  runInNewContext(checked, { ...library, expect });
});

test.each(PAGES)("the links in %s lead somewhere", (page) => {
  const targets = [...read(page).matchAll(/(?:\]\(|src=")([\w./-]+\.(?:md|png))/g)].map((match) =>
    join(dirname(page), match[1]),
  );
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
