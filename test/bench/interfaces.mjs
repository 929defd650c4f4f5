import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { createSession } from "hangman-repl";
import { FEATURES } from "./features.mjs";
import { file, folder, isInstalled, race, row, times, US } from "./measure.mjs";
import { launchChromium, writePage } from "./page.mjs";

const PATIENCE_MS = 120_000;
const SETTINGS = { words: file("one-word.txt", "is") };
const FLAGS = ["--words", SETTINGS.words];

/** The mark is put together, so that an echo of the input does not pass for it. */
function jobOf(inputsFor, size) {
  const inputs = inputsFor(size);
  const all = [...inputs.slice(0, -1), `(format "~a~a~a" "<" ${inputs.at(-1)} ">")`];
  const checked = [...inputs, "(require rackunit)", `(check-equal? ${inputs.at(-1)} ${size})`].join("\n");
  return { checked, inputs: all, text: `${all.join("\n")}\n`, mark: `<${size}>` };
}

async function elapsed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function until(isDone) {
  for (const end = Date.now() + PATIENCE_MS; !isDone(); await sleep(10))
    if (Date.now() > end) throw new Error("no answer");
}

function wholeProcess(args, input, wanted) {
  const [{ ms, problem }] = race(
    [{ command: [...US, ...args, ...FLAGS], input, isRight: ({ stdout }) => stdout.includes(wanted) }],
    3,
  );
  if (problem) throw new Error(problem);
  return ms;
}

async function pastedOnTerminal({ text, mark }) {
  const env = { ...process.env, HANGMAN_REPL_HISTORY: folder(`history-${Date.now()}`) };
  const tmux = (...words) =>
    execFileSync("tmux", ["-S", folder(`socket-${text.length}`), "-f", "/dev/null", ...words], {
      encoding: "utf8",
      env,
    });
  const shows = (wanted) => until(() => tmux("capture-pane", "-p").includes(wanted));
  tmux("new-session", "-d", "-x", "100", "-y", "40", ...US, ...FLAGS);
  try {
    await shows("\n>");
    tmux("load-buffer", file("paste.txt", text));
    return await elapsed(() => (tmux("paste-buffer", "-p"), tmux("send-keys", "Enter"), shows(mark)));
  } finally {
    tmux("kill-server");
  }
}

async function inPage(browser, address, selector, mark, enter) {
  const tab = await browser.newPage();
  await tab.goto(address);
  const ms = await elapsed(async () => {
    await enter(tab);
    await tab.waitForFunction(
      ([where, wanted]) => document.querySelector(where).textContent.includes(wanted),
      [selector, mark],
      {
        timeout: PATIENCE_MS,
        polling: 20,
      },
    );
  });
  await tab.context().close();
  return ms;
}

const transcriptOf = ({ inputs, mark }) => `${inputs.map((input) => `> ${input}\n[...]\n`).join("")}${mark}\n`;

export async function interfaces() {
  const browser = await launchChromium();
  const address = writePage(...FLAGS, "--rules", "htdp");
  const ways = {
    pipe: ({ text, mark }) => wholeProcess([], text, mark),
    run: ({ text, mark }) => wholeProcess(["run", file("job.rkt", text)], "", mark),
    replay: (job) => wholeProcess(["replay", file("job.txt", transcriptOf(job))], "", " 0 failed"),
    library: ({ text, mark }) =>
      elapsed(() => {
        if (
          !createSession({ words: ["is"] })
            .evaluate(text)
            .text.includes(mark)
        )
          throw new Error("wrong answer");
      }),
    ...(isInstalled("tmux") && { terminal: pastedOnTerminal }),
    ...(browser && {
      page: (job) =>
        inPage(browser, address, "#log", job.mark, (tab) =>
          tab.evaluate((text) => {
            document.querySelector("#input").value = text;
            document.querySelector("#run").click();
          }, job.text),
        ),
      editor: (job) =>
        inPage(browser, address, "#results-summary", "passed", (tab) =>
          tab.setInputFiles("#file", file("job.rkt", job.checked)),
        ),
    }),
  };
  console.log("\nEach feature through each interface, in ms: at a size / at ten times that");
  row(
    "",
    Object.keys(ways)
      .map((name) => name.padStart(12))
      .join(""),
  );
  for (const [name, size, inputsFor] of FEATURES) {
    const cells = [];
    for (const way of Object.values(ways)) {
      const pair = [];
      for (const job of times(2, (power) => jobOf(inputsFor, size * 10 ** power))) {
        try {
          pair.push((await way(job)).toFixed(0));
        } catch {
          pair.push("wrong");
          process.exitCode = 1;
        }
      }
      cells.push(pair.join("/").padStart(12));
    }
    row([size, name].join(" "), cells.join(""));
  }
  await browser?.close();
}
