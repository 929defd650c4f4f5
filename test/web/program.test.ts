import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { cli, describeWith, findTool, folderWith, read } from "../support.js";
import { useChromium } from "./chromium.js";

const SOLUTION = read("transcripts/coursework/solution.rkt");
const SPEC = resolve("transcripts/coursework/spec");

describeWith("chromium", "the page's editor", () => {
  const open = useChromium();

  test("it indents, colours and completes, and a failed check leads to its line", async () => {
    const { page, text, shows, logShows, write } = await open([]);
    await write("");
    await page.selectOption("#level", "bsl");
    await page.click(".cm-content");
    await page.keyboard.type("(define (twice word)\n(string-appe");
    await shows(".cm-tooltip-autocomplete", "string-append");
    await page.keyboard.type('nd word word))\n(twice "a")\n(check-expect (twice "b") "b")');
    expect([await page.locator(".cm-line").nth(2).innerText(), await text(".keyword >> nth=1")]).toEqual([
      "  (string-append word word))",
      "define",
    ]);
    await page.keyboard.press("Control+Enter");
    await logShows('"aa"');
    await page.getByRole("button", { name: /^line 5/ }).click();
    await page.keyboard.type(";");
    expect(await page.locator(".cm-line").nth(4).innerText()).toBe(';(check-expect (twice "b") "b")');
  });

  test("each run starts afresh, and nothing stands in for what is missing", async () => {
    const { page, text, openFile, shows, logShows, enter, replaySaved } = await open(["--secrets", "is"]);
    await openFile(SOLUTION);
    await shows("#results", "2 passed");
    await openFile(SOLUTION.replace("(define (reveal", "(define (unveil"));
    await logShows("reveal: this function is not defined");
    expect(await text(".cm-lintRange-error")).toBe("reveal");
    await openFile(SOLUTION.replace("(define (hangman-guess", "(define (hangman-gues"));
    await shows("#results", "2 passed");
    await page.getByRole("button", { name: "I", exact: true }).click();
    await shows("[role=status]", "hangman-guess: this function is not defined");
    for (const ending of ["(first '())", "(exit)"]) {
      await openFile(`#lang htdp/asl\n(define early 1)\n${ending}`);
      await shows("#results", "loaded");
      await enter("early");
      await logShows("early: undefined");
      expect(await replaySaved()).toContain("0 failed");
      await page.click("#run-program");
    }
  });

  test("a game in another wording shows only what is known", async () => {
    const { page, text, openFile, shows, replaySaved } = await open(["--secrets", "world"]);
    await openFile(read("transcripts/kits/section-37/solution.rkt"));
    await shows("#results", "no checks");
    await page.focus("#game");
    await page.keyboard.type("oz");
    expect([await text("#word"), await text("#misses"), await text("[role=status]")]).toEqual([
      "_ O _ _ _",
      "",
      expect.stringContaining("(Sorry head"),
    ]);
    expect(await replaySaved()).toBe("3 passed, 0 failed in 1 transcript\n");
  });

  test("a program for the hangman teachpack says how it is played, and its transcript replays", async () => {
    const { page, openFile, shows, enter, replaySaved } = await open([]);
    await openFile(read("transcripts/kits/section-6.7/solution.rkt"));
    await shows("[role=status]", "plays in a window");
    await page.getByRole("button", { name: "A", exact: true }).click({ force: true });
    await enter("(hangman-guess 'a)");
    expect(await replaySaved()).toBe("2 passed, 0 failed in 1 transcript\n");
  });

  test("Check gives grade's result on the visible transcripts, from a starter program", async () => {
    const files = { "start.rkt": SOLUTION.replace("Good Guess!", "Good guess!") };
    const { page, shows, text } = await open(["--against", SPEC, "--load", "start.rkt"], { files });
    await page.click("#check");
    await shows("#results", "Score: 35/45");
    expect(await text("#results")).toContain("+ (Good guess! (_ o _ _ _))");
    expect(await text("#results")).not.toContain("repeats");
  });

  test("windows take keys and clicks, and what was played replays, also after a reload", async () => {
    const { page, enter, openFile, shows, logShows, replaySaved } = await open(["--secrets", "is"]);
    await openFile(read("transcripts/kits/exercise-396/solution.rkt"));
    await shows("#results", "1 passed");
    await enter('(play "hello" 99)');
    await page.keyboard.type("lh");
    await page.getByRole("img", { name: "h_ll_" }).waitFor();
    await page.getByRole("button", { name: "Close" }).click();
    await logShows("\nh_ll_");
    await page.reload();
    await logShows("\nh_ll_");
    expect(await replaySaved()).toBe("3 passed, 0 failed in 1 transcript\n");
    await openFile(`${read("transcripts/kits/section-37/solution.rkt")}(open-game)`);
    await page.locator("#windows").getByRole("button", { name: "q" }).click();
    await shows("#windows", "Sorry head");
  });

  test("a file with pictures opens, shows them, and is saved so that they are still there", async () => {
    const { page, openFile, saved } = await open([]);
    const original = "test/samples/drracket/pictures.rkt";
    await openFile(readFileSync(original));
    await page.waitForSelector("#editor canvas");
    const path = await saved("#save-program");
    expect(cli(["run", path])).toEqual(cli(["run", original]));
    const inRacket = (file) => findTool("racket") && execFileSync("racket", [file], { encoding: "utf8" });
    expect(inRacket(path)).toBe(inRacket(original));
  });
});

describeWith("chromium", "the page's storage", () => {
  const open = useChromium();

  test("everything survives a reload, Back and a closed tab, and a runaway does not come back", async () => {
    const tab = await open(["--secrets", "a volvo"]);
    await tab.page.keyboard.type("a\noz");
    await tab.page.selectOption("#picture", "snowman");
    await tab.page.selectOption("#rules", "htdp");
    await tab.write("(define mine 1)");
    await tab.enter("(define kept (random 1000000)) kept");
    const log = await tab.text("#log");
    await tab.enter("(let loop () (loop))");
    await tab.page.fill("#input", "(a draft");
    const hasAll = async ({ page, text, shows }) => {
      await shows(".cm-content", "(define mine 1)");
      expect(
        await Promise.all([
          text("#log"),
          text("#word"),
          text("#won"),
          page.inputValue("#input"),
          page.inputValue("#rules"),
          page.inputValue("#picture"),
        ]),
      ).toEqual([log, "_ O _ _ O", "1", "(a draft", "htdp", "snowman"]);
    };
    await tab.page.reload();
    await hasAll(tab);
    await tab.page.goto("about:blank");
    await tab.page.goBack();
    await hasAll(tab);
    expect(await tab.page.evaluate(() => JSON.stringify(localStorage))).not.toContain("volvo");
    await tab.page.close();
    await hasAll(await tab.anotherTab());
  });

  test("tabs and pages keep their own work, and Start over asks first", async () => {
    const first = await open([]);
    await first.write("first");
    const second = await first.anotherTab();
    await second.write("second");
    const other = await first.anotherTab(cli(["web"], { cwd: folderWith() }).stdout.trim());
    await other.shows(".cm-content", "Write your own");
    await first.page.click("#start-over");
    for (const [tab, program] of [
      [first, "first"],
      [second, "second"],
    ]) {
      await tab.page.reload();
      await tab.shows(".cm-content", program);
    }
    first.page.on("dialog", (dialog) => dialog.accept());
    await first.page.click("#start-over");
    await first.shows(".cm-content", "Write your own");
  });

  test("what version 1 stored opens whole", async () => {
    const { page, shows, text } = await open([]);
    await page.evaluate(
      (stored) => localStorage.setItem(Object.keys(localStorage)[0], stored),
      read("test/samples/page-storage-1.json"),
    );
    await page.reload();
    await shows(".cm-content", "(define (twice n) (* 2 n))");
    await shows("#log", "> (twice 21)\n42");
    expect([await text("#word"), await text("#won"), await page.inputValue("#input")]).toEqual([
      "_ E _ _ _",
      "2",
      "(twi",
    ]);
  });

  test("where storage is refused, the page says so and asks before it is left", async () => {
    const { page, text } = await open([], {
      before: () =>
        (Storage.prototype.setItem = () => {
          throw new Error("full");
        }),
    });
    await page.click("#hint");
    expect(await text("[role=alert]")).toContain("your work is not kept");
    const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
    expect(dialog.type()).toBe("beforeunload");
    await dialog.accept();
  });
});
