import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { cli, DIALOG, DIALOG_FLAGS, DIALOG_INPUTS, describeWith, folderWith, read } from "../support.js";
import { PHONE, useChromium } from "./chromium.js";

const AXE = read(createRequire(import.meta.url).resolve("axe-core/axe.min.js"));
const SOLUTION = read("transcripts/coursework/solution.rkt");

test("the page is one file under 450 KB that gives away neither its secrets nor the teacher's folders", () => {
  const cwd = folderWith();
  const { status, stdout } = cli(
    ["web", "--secrets", "xylophone", "--against", `${process.cwd()}/transcripts/coursework/spec`],
    { cwd },
  );
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringMatching(/^file:\/\/.*\/hangman\.html\n$/) });
  expect(Buffer.byteLength(read(cwd, "hangman.html"))).toBeLessThan(450_000);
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
  const open = useChromium();

  test("a long paste is stored as a whole, and not again after each input", async () => {
    const { page, enter, logShows } = await open([], {
      before: () => {
        const setItem = Reflect.get(Storage.prototype, "setItem");
        Storage.prototype.setItem = function (...args) {
          globalThis.writes++;
          setItem.apply(this, args);
        };
      },
    });
    await page.fill("#input", `(define total 0) ${"(set! total (+ total 1))\n".repeat(500)}(* total 3)`);
    await page.evaluate(() => (globalThis.writes = 0));
    await page.keyboard.press("Enter");
    await logShows("1500");
    expect(await page.evaluate(() => globalThis.writes)).toBeLessThan(250);
    await page.reload();
    await enter("(* total 5)");
    await logShows("2500");
  });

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
    expect(await page.locator("#figure").evaluate((canvas) => canvas.width / canvas.clientWidth)).toBeCloseTo(3, 1);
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
      "(+ 1\n   2)",
    ]);
  });

  test("a saved transcript replays on its own, with baked words, a friend's word and a stop", async () => {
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
    expect(await replaySaved()).toBe("6 passed, 0 failed in 1 transcript\n");
  });

  test("the library works in a browser", async () => {
    const { page } = await open([]);
    await page.goto("about:blank");
    const use = `const { createSession, replay } = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
      return [createSession({ secrets: "is" }).evaluate("(hangman) (hangman-guess 'i)").text, replay(text, { file: "a.md" }).passed];`;
    const args = JSON.stringify([read("dist/index.js"), "~~~hangman-repl\n> 1\n1\n~~~"]);
    expect(await page.evaluate(`(async (source, text) => { ${use} })(...${args})`)).toEqual([
      "(Good Guess! (i _))\n",
      1,
    ]);
  });

  test("a change of rules or words loses nothing, and the transcript still replays", async () => {
    const { page, text, enter, logShows, replaySaved } = await open(["--secrets", "volvo"]);
    await page.keyboard.type("o");
    await enter("(define mine 7)");
    await page.focus("#rules");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.type("z");
    expect([await text("#word"), await text("#misses"), await page.inputValue("#words")]).toEqual([
      "_ O _ _ O",
      "Misses left: 6 of 6",
      "htdp",
    ]);
    await page.focus("#game");
    await page.keyboard.type("o");
    expect(await text("[role=status]")).toContain("O was already found, and the repeat costs the head.");
    await enter("(list mine (first WORDS))");
    await logShows("(7 (h e l l o))");
    expect(await replaySaved()).toBe("6 passed, 0 failed in 1 transcript\n");
  });

  test("a saved transcript holds no word that is still hidden", async () => {
    const { page, saved } = await open(["--secrets", "volvo quartz"]);
    page.on("dialog", (dialog) => dialog.accept());
    await page.keyboard.type("oz");
    await page.click("#hide-word");
    await page.keyboard.type("walrus\nrq");
    const path = await saved("#save");
    expect(read(path)).not.toMatch(/volvo|quartz|walrus/);
    expect(cli(["replay", path]).stdout).toBe("6 passed, 0 failed in 1 transcript\n");
  });

  test("a friend's word survives a double tap and a refused New round, and hints know of it", async () => {
    const { page, text } = await open([], PHONE);
    await page.tap("#hide-word");
    await page.check("#friend-show");
    await page.fill("#friend-word", "buzz");
    expect(await page.getAttribute("#friend-word", "type")).toBe("text");
    const { x, y } = await page.getByRole("button", { name: "Start the round" }).boundingBox();
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + 20, y + 20);
    await page.click("#new-round");
    expect([await text("#word"), await text("#misses"), await page.isVisible("#friends-word")]).toEqual([
      "_ _ _ _",
      "Misses left: 6 of 6",
      true,
    ]);
    await page.focus("#game");
    await page.keyboard.type("bz");
    await page.click("#hint");
    expect(await text("[role=status]")).toContain("Try U");
  });

  test("a second Enter on a key costs nothing, and leaves the result in sight", async () => {
    const { page, text } = await open(["--rules", "htdp", "--secrets", "is"]);
    for (const name of "ZIS") {
      await page.getByRole("button", { name, exact: true }).focus();
      await page.keyboard.type("\n\n");
    }
    expect([await text("#misses"), await text("#word")]).toEqual(["Misses left: 5 of 6", "I S"]);
  });

  test("each word is dealt before any comes again", async () => {
    const { page, text, replaySaved } = await open(["--words", "w.txt", "--seed", "1"], {
      files: { "w.txt": "a,be,cat,dogs,eagle" },
    });
    const lengths = [];
    for (let round = 0; round < 10; round++) {
      lengths.push((await text("#word")).split(" ").length);
      await page.getByRole("button", { name: "Z", exact: true }).click();
      await page.click("#new-round");
    }
    expect([new Set(lengths.slice(0, 5)).size, new Set(lengths.slice(5)).size]).toEqual([5, 5]);
    expect(await replaySaved()).toBe("21 passed, 0 failed in 1 transcript\n");
  });

  test("a form with a wrong bracket is one error, and Stop names what it drops", async () => {
    const { page, text, enter, logShows } = await open(["--secrets", "volvo"]);
    await page.keyboard.type("o");
    await enter('(define (again)\n(display "x"]\n(hangman)\n(hangman-guess \'e))');
    expect([await page.locator("#log .error").count(), await text("#word")]).toEqual([1, "_ O _ _ O"]);
    await enter("(let loop () (loop))\n(+ 1 2)");
    await page.click("#hide-word");
    await page.keyboard.press("Escape");
    expect(await text("#log")).not.toContain("Stopped");
    await page.click("#stop");
    await logShows("were not run: (+ 1 2)");
  });

  test("the input and the whole game fit a laptop's screen", async () => {
    const { page } = await open([], { viewport: { width: 1366, height: 650 } });
    const overflows = (element) => element.scrollHeight > element.clientHeight;
    expect([await page.locator("html").evaluate(overflows), await page.locator("#game").evaluate(overflows)]).toEqual([
      false,
      false,
    ]);
  });

  test.each([
    ["light", {}],
    ["dark", PHONE],
  ])("axe finds no violation in any %s state", async (colorScheme, device) => {
    const { page, enter, openFile, shows } = await open(
      ["--secrets", "ford a", "--parts", "2", "--against", `${process.cwd()}/transcripts/coursework/spec`],
      { colorScheme, ...device },
    );
    await page.evaluate(AXE);
    const states = [
      async () => {},
      () => page.keyboard.type("oz").then(() => page.click("#hint")),
      () => page.keyboard.type("x"),
      () => page.keyboard.type("\na"),
      () => page.click("#hide-word").then(() => page.keyboard.type("1\n")),
      () => page.click("#friend-cancel").then(() => page.selectOption("#picture", "none")),
      () => enter("(help) (hangman-guess a) (let loop () (loop))"),
      () => openFile(`${SOLUTION}(check-expect 1 2)`).then(() => shows("#results", "1 failed")),
      () => page.click("#check").then(() => shows("#results", "Score")),
      () =>
        openFile(`${read("transcripts/kits/section-37/solution.rkt")}(open-game)`).then(() =>
          shows("#windows", "Choose"),
        ),
      () =>
        openFile(`${read("transcripts/kits/exercise-396/solution.rkt")}(play "is" 99)`).then(() =>
          page.waitForSelector("#windows canvas"),
        ),
    ];
    for (const reach of states) {
      await reach();
      const { violations } = await page.evaluate(() => globalThis.axe.run());
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    }
  });
});
