import { createRequire } from "node:module";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { cli, DIALOG, DIALOG_FLAGS, DIALOG_INPUTS, describeWith, findTool, folderWith, read } from "../support.js";

const AXE = read(createRequire(import.meta.url).resolve("axe-core/axe.min.js"));
const SOLUTION = read("transcripts/coursework/solution.rkt");
const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

test("the page is one file under 250 KB that gives away neither its secrets nor the teacher's folders", () => {
  const cwd = folderWith();
  const { status, stdout } = cli(["web", "--secrets", "xylophone"], { cwd });
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringMatching(/^file:\/\/.*\/hangman\.html\n$/) });
  expect(Buffer.byteLength(read(cwd, "hangman.html"))).toBeLessThan(250_000);
  expect(read(cwd, "hangman.html")).not.toMatch(/xylophone|https?:/i);
});

test("web replaces a page of its own, and no other file", () => {
  const cwd = folderWith({ "index.html": "mine" });
  expect([
    cli(["web"], { cwd }).status,
    cli(["web"], { cwd }).status,
    cli(["web", "--out", "index.html"], { cwd }).status,
  ]).toEqual([0, 0, 2]);
  expect(read(cwd, "index.html")).toBe("mine");
});

describeWith("chromium", "the page", () => {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findTool("chromium"), args: QUIET });
  });
  afterAll(() => browser.close());

  /** Every test also checks that the page raises no error and asks the network for nothing. */
  async function open(args, { files, ...device } = {}) {
    const address = cli(["web", ...args], { cwd: folderWith(files) }).stdout.trim();
    const context = await browser.newContext(device);
    const page = await context.newPage();
    const trouble = [];
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => trouble.push(message.text()));
    page.on("request", (request) => request.url() !== address && trouble.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      expect(trouble).toEqual([]);
    });
    await page.goto(address);
    return {
      page,
      text: (selector) => page.locator(selector).innerText(),
      logShows: (text) => expect.poll(() => page.locator("#log").innerText(), { timeout: 15_000 }).toContain(text),
      figure: () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL()),
      enter: async (source) => {
        await page.fill("#input", source);
        await page.keyboard.press("Enter");
      },
      replaySaved: async () => {
        const cwd = folderWith();
        const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
        await download.saveAs(`${cwd}/saved.txt`);
        return cli(["replay", "saved.txt"], { cwd }).stdout;
      },
    };
  }

  test("keys play a win, a repeat and a loss, and each shows its call in the pane", async () => {
    const { page, text, figure } = await open(["--secrets", "volvo ford"]);
    expect(await text("#word")).toBe("_ _ _ _ _");
    const empty = await figure();
    await page.keyboard.type("oZ");
    expect([await text("#word"), await text("[role=status]")]).toEqual([
      "_ O _ _ O",
      expect.stringContaining("Strike!"),
    ]);
    expect(await text("#log")).toContain("> (hangman-guess 'z)\n(Sorry, no z in (_ o _ _ o) head)");
    const withHead = await figure();
    expect(withHead).not.toBe(empty);
    await page.keyboard.type("z1?");
    expect([await text("[role=status]"), await figure()]).toEqual([
      expect.stringContaining("Letter already guessed"),
      withHead,
    ]);
    await page.keyboard.type("vl");
    expect(await text("[role=status]")).toContain("Congratulations! You Won!");
    await page.keyboard.press("Enter");
    await page.keyboard.type("abceghf");
    expect([await text("#word"), await text("[role=status]")]).toEqual([
      "F O R D",
      expect.stringContaining("Game Over"),
    ]);
    expect((await text("#score")).replace(/\s+/g, " ")).toBe("Won 1 Lost 1 Streak 0");
  });

  test("shortcuts and typing in the pane never guess, and a key counts as the letter that it types", async () => {
    const { page, text } = await open(["--secrets", "mazda"]);
    await page.keyboard.press("Control+a");
    await page.locator("#input").pressSequentially("mzd");
    expect(await text("#word")).toBe("_ _ _ _ _");
    await page.dispatchEvent("#game", "keydown", { key: "a", code: "KeyQ" });
    expect(await text("#word")).toBe("_ A _ _ A");
  });

  test("on a phone, touch plays, the canvas is sharp, and a long word fits", async () => {
    const { page, text } = await open(["--secrets", "antidisestablishmentarianism"], PHONE);
    await page.getByRole("button", { name: "T", exact: true }).tap();
    await page.getByRole("button", { name: "Z", exact: true }).tap();
    expect(await text("#word")).toMatch(/^_ _ T _/);
    expect(await page.getByRole("button", { name: /^(T, hit|Z, miss)$/ }).count()).toBe(2);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await page.locator("canvas").evaluate((canvas) => canvas.width / canvas.clientWidth)).toBeCloseTo(3, 1);
  });

  test("the book's dialog typed into the pane comes out as printed, and moves the game", async () => {
    const { page, text, enter } = await open(["--rules", "htdp", ...DIALOG_FLAGS]);
    for (const input of DIALOG_INPUTS) await enter(input);
    expect((await text("#log")).split("\n").slice(1)).toEqual(DIALOG.trim().split("\n"));
    expect(await text("#word")).toBe("I S");
    await enter("(+ 1");
    await page.keyboard.type("2)\n");
    await page.keyboard.press("ArrowUp");
    expect([await text("#log"), await page.inputValue("#input")]).toEqual([
      expect.stringMatching(/2\)\n3$/),
      "(+ 1\n2)",
    ]);
  });

  test("a saved transcript replays on its own, with baked words, a friend's word, a stop and an opened program", async () => {
    const files = {
      "class/week.csv": "cat,dog,owl",
      "class/a.rkt": '(require "lib/b.rkt")',
      "class/lib/b.rkt": '#lang racket\n(provide tag)\n(define tag "</script><b>")',
    };
    const { page, text, enter, logShows, replaySaved } = await open(
      ["--words", "class/week.csv", "--load", "class/a.rkt"],
      { files },
    );
    await page.keyboard.type("ao");
    await page.click("#hide-word");
    await page.keyboard.type("Zebra\n");
    await page.keyboard.type("e");
    await page.click("#hint");
    expect([await text("#word"), await text("body")]).toEqual(["_ E _ _ _", expect.not.stringMatching(/zebra/i)]);
    await enter("(list tag (random 1000000000))");
    await logShows("(</script><b> ");
    await enter("(let loop () (hangman) (loop))");
    await page.click("#stop");
    await logShows("Stopped.");
    await page.setInputFiles("#file", {
      name: "mine.rkt",
      mimeType: "text/plain",
      buffer: Buffer.from(SOLUTION.replace("Good Guess!", "Well done")),
    });
    await logShows('> (load "mine.rkt")\n> (hangman)');
    await page.getByRole("button", { name: "Q", exact: true }).click();
    expect(await text("#misses")).toBe("Misses left: 5 of 6");
    expect(await replaySaved()).toBe("10 passed, 0 failed in 1 transcript\n");
  });

  test("the library works in a browser", async () => {
    const page = await browser.newPage();
    const use = `const { createSession, replay } = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
      return [createSession({ secrets: "is" }).evaluate("(hangman) (hangman-guess 'i)").text, replay(text, { file: "a.md" }).passed];`;
    const args = JSON.stringify([read("dist/index.js"), "~~~hangman-repl\n> 1\n1\n~~~"]);
    expect(await page.evaluate(`(async (source, text) => { ${use} })(...${args})`)).toEqual([
      "(Good Guess! (i _))\n",
      1,
    ]);
  });

  test("a change of rules starts a new transcript", async () => {
    const { page, text, replaySaved } = await open([]);
    await page.keyboard.type("abc");
    await page.selectOption("#rules", "htdp");
    await page.keyboard.type("zz");
    expect([await text("#misses"), await page.inputValue("#words")]).toEqual(["Misses left: 4 of 6", "htdp"]);
    expect(await replaySaved()).toBe("3 passed, 0 failed in 1 transcript\n");
  });

  test.each([
    ["light", {}],
    ["dark", PHONE],
  ])("axe finds no violation in any %s state", async (colorScheme, device) => {
    const { page, enter } = await open(["--secrets", "ford a", "--parts", "2"], { colorScheme, ...device });
    await page.evaluate(AXE);
    const states = [
      async () => {},
      () => page.keyboard.type("oz").then(() => page.click("#hint")),
      () => page.keyboard.type("x"),
      () => page.keyboard.type("\na"),
      () => page.click("#hide-word").then(() => page.keyboard.type("1\n")),
      () => page.click("#friend-cancel").then(() => page.selectOption("#picture", "none")),
      () => enter("(help) (hangman-guess a) (let loop () (loop))"),
    ];
    for (const reach of states) {
      await reach();
      const { violations } = await page.evaluate(() => globalThis.axe.run());
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    }
  });
});
