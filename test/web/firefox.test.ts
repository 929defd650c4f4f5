import { readdirSync } from "node:fs";
import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { cli, describeWith, findTool, folderWith, read } from "../support.js";

const SOLUTION = read("transcripts/coursework/solution.rkt");

describeWith("firefox-esr", "the page in Firefox", () => {
  test("it plays, opens, stops, saves and reloads, and tells a screen reader each time", async () => {
    const [cwd, downloads] = [folderWith({ "mine.rkt": SOLUTION }), folderWith()];
    const browser = await launch({
      browser: "firefox",
      executablePath: findTool("firefox-esr"),
      extraPrefsFirefox: {
        "browser.download.folderList": 2,
        "browser.download.dir": downloads,
        "browser.download.alwaysOpenPanel": false,
      },
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const says = (selector, text) =>
      expect.poll(() => page.$eval(selector, (element) => element.textContent), { timeout: 15_000 }).toContain(text);

    await page.goto(cli(["web", "--secrets", "world"], { cwd }).stdout.trim());
    await page.keyboard.type("o");
    await says("[role=status]", "O is in the word. blank, O, blank, blank, blank. Misses left: 6 of 6.");

    await (await page.$("#file")).uploadFile(`${cwd}/mine.rkt`);
    await says("#results-summary[aria-live]", "Checks: 2 passed, 0 failed.");
    await page.type("#input", "(hangman-guess 'w)\n");
    await says("#spoken[aria-live]", "Good Guess!");

    await page.type("#input", "(let loop () (loop))\n");
    await page.click("#stop");
    await says("#spoken", "Stopped.");

    await page.reload();
    await says("#word", "W _ _ _ _");
    await page.waitForSelector(".cm-content");
    await page.click("#save-program");
    await page.click("#save");
    await expect
      .poll(() => readdirSync(downloads).sort(), { timeout: 15_000 })
      .toEqual(["hangman-transcript.txt", "mine.rkt"]);
    await expect.poll(() => cli(["replay", downloads]).stdout).toBe("2 passed, 0 failed in 1 transcript\n");
    expect([read(downloads, "mine.rkt"), errors]).toEqual([SOLUTION, []]);
  });
});
