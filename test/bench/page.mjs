import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { folder, isInstalled, pathOf, row, US } from "./measure.mjs";

/** Undefined, with a note, if there is none. */
export async function launchChromium() {
  if (!isInstalled("chromium")) return row("the page", "chromium is not installed");
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];
  return chromium.launch({ executablePath: pathOf("chromium"), args });
}

/** Gives the page's address. */
export const writePage = (...flags) =>
  execFileSync(US[0], [US[1], "web", ...flags, "--out", folder("page.html")], { encoding: "utf8" }).trim();
