import { createSession } from "hangman-repl";
import { row } from "./measure.mjs";
import { launchChromium, writePage } from "./page.mjs";

const median = (numbers) => numbers.toSorted((left, right) => left - right)[numbers.length >> 1];

function hints() {
  const words = createSession({ words: "common" })
    .evaluate("WORDS")
    .text.match(/\([a-z ]+\)/g)
    .map((word) => word.replace(/\W/g, ""));
  const session = createSession({ words: "common", secrets: words });
  const turns = [];
  for (let round = 0; round < words.length; round++) {
    session.evaluate("(hangman)");
    while (session.board.outcome === "playing") {
      const start = performance.now();
      session.evaluate("(hangman-guess (hangman-hint))");
      turns.push(performance.now() - start);
    }
  }
  row(
    "rounds that hints win",
    `${((100 * session.score.won) / words.length).toFixed(1)}% of all ${words.length} common words`,
  );
  row(
    "a hint and its guess",
    `${median(turns).toFixed(2)} ms; the slowest of ${turns.length}, ${Math.max(...turns).toFixed(1)} ms`,
  );
}

const WORLD = `(require 2htdp/image 2htdp/universe)
(big-bang 0 [on-tick add1 1/60] [to-draw (lambda (time) (for/fold ([scene (empty-scene 500 500)]) ([n 200])
(place-image (if (odd? n) (circle 9 "solid" "red") (rotate time (square 15 "outline" "blue"))) (modulo (+ time (* 37 n)) 500) (* 2 n) scene)))])`;

/** Counts the frames in which the picture was painted anew. */
async function framesASecond(tab, address) {
  await tab.goto(address);
  await tab.fill("#input", WORLD);
  await tab.keyboard.press("Enter");
  await tab.waitForTimeout(1000);
  return tab.evaluate(async () => {
    let count = 0;
    const context = document.querySelector("#windows canvas").getContext("2d");
    context.reset = () => (count++, CanvasRenderingContext2D.prototype.reset.call(context));
    await new Promise((resolve) => setTimeout(resolve, 3000));
    return count / 3;
  });
}

async function page() {
  const browser = await launchChromium();
  if (!browser) return;
  const address = writePage("--words", "common");
  const samples = [];
  for (let round = 0; round < 9; round++) {
    const tab = await (await browser.newContext()).newPage();
    await tab.waitForTimeout(500);
    await tab.goto(address);
    samples.push(
      await tab.evaluate(() => {
        const [{ responseEnd, loadEventEnd }] = performance.getEntriesByType("navigation");
        const start = performance.now();
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "e", bubbles: true }));
        const key = document.querySelector("#keys .hit, #keys .miss") ? performance.now() - start : Number.NaN;
        return { ready: loadEventEnd - responseEnd, key };
      }),
    );
    await tab.context().close();
  }
  const frames = await framesASecond(await browser.newPage(), address);
  await browser.close();
  row("the page, from read to ready", `${median(samples.map(({ ready }) => ready)).toFixed(0)} ms`);
  row("a world of 200 shapes in the page", `${frames.toFixed(0)} frames a second`);
  row("the page's first key", `${median(samples.map(({ key }) => key)).toFixed(1)} ms`);
}

export async function response() {
  console.log("\nAnswering a player");
  hints();
  await page();
}
