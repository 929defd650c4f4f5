import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { cli, findTool, folderWith } from "../support.js";

export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

/** Starts Chromium for a suite. Gives a function that builds a page and opens it. */
export function useChromium() {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findTool("chromium"), args: QUIET });
  });
  afterAll(() => browser.close());

  /** Every test also checks that the page raises no error and asks the network for nothing. */
  return async (args, { files, before, ...device } = {}) => {
    const address = cli(["web", ...args], { cwd: folderWith(files) }).stdout.trim();
    const context = await browser.newContext(device);
    if (before) await context.addInitScript(before);
    const trouble = [];
    context.on("weberror", (error) => trouble.push(error.error().stack));
    context.on("console", (message) => trouble.push(message.text()));
    context.on("request", (request) => /^https?:/.test(request.url()) && trouble.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      expect(trouble).toEqual([]);
    });
    return tabOn(context, address);
  };
}

async function tabOn(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  const text = (selector) => page.locator(selector).innerText();
  const shows = (selector, wanted) =>
    expect.poll(() => text(selector), { timeout: 15_000, interval: 20 }).toContain(wanted);
  const saved = async (button) => {
    const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
    const path = `${folderWith()}/${download.suggestedFilename()}`;
    await download.saveAs(path);
    return path;
  };
  return {
    page,
    text,
    shows,
    saved,
    anotherTab: (other = address) => tabOn(context, other),
    logShows: (wanted) => shows("#log", wanted),
    figure: () => page.locator("#figure").evaluate((canvas) => canvas.toDataURL()),
    enter: async (source) => {
      await page.fill("#input", source);
      await page.keyboard.press("Enter");
    },
    write: (program) => page.fill(".cm-content", program),
    openFile: (contents, name = "mine.rkt") =>
      page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(contents) }),
    replaySaved: async () => cli(["replay", await saved("#save")]).stdout,
  };
}
