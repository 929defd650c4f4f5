import { expect, test } from "vitest";
import { allTopics } from "../src/language/library/vocabulary.js";
import { GAME_PROCEDURES, PROMPT_PROCEDURES } from "../src/session/index.js";
import { read } from "./support.js";

const code = (text) => (text.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``);
const cell = (text) => text.replaceAll("|", "\\|");

function places({ racket, level, library }) {
  return [level && `from ${level}`, racket && "Racket", library].filter(Boolean);
}

/** Declarations that read the same, such as the two dialects' `if`, share a row. */
function table(declarations) {
  const rows = new Map();
  for (const { usage, doc, example, availability } of declarations) {
    const text = [code(usage), doc.replace(/[`*_<]/g, "\\$&"), code(example)].map(cell).join(" | ");
    rows.set(text, [...(rows.get(text) ?? []), ...places(availability)]);
  }
  const lines = [...rows].map(([text, where]) => `| ${text} | ${where.join(", ") || "all"} |`);
  return ["| Name | Meaning | Example | In |", "|---|---|---|---|", ...lines].join("\n");
}

test("the language reference is up to date (npm run reference updates it)", async () => {
  const topics = Object.entries({
    "The game and the prompt": [...GAME_PROCEDURES, ...PROMPT_PROCEDURES],
    ...Object.fromEntries(allTopics()),
  });
  const sections = topics.map(([title, declarations]) => `\n### ${title}\n\n${table(declarations)}\n`);
  await expect(read("scripts/language-introduction.md") + sections.join("")).toMatchFileSnapshot("../docs/language.md");
});
