// The main journeys, in each browser that NONET_BROWSERS names. `scripts/test --all-browsers` names all.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "./support/app.js";
import { appIn } from "./support/driven.js";
import { DRIVERS } from "./support/drivers.js";
import { SMALL, SMALL_KILLER, SMALL_SOLUTION, solve } from "./support/game.js";
import { DIST } from "./support/server.js";
import { ROOT, test } from "./support/site.js";

async function playAndHint(app) {
  await app.expectLine().toMatch(/^[1-9.]{81}$/);
  const index = (await app.line()).indexOf(".");
  await app.pick(index);
  await app.type("7");
  await app.expectLine().toMatch(new RegExp(`^.{${index}}7`));
  const played = await app.line();
  await app.press("Undo");
  await app.press("Hint");
  await app.poll(() => document.querySelector("[aria-label=Advice]").innerText).toMatch(/row|column|box|single/i);
  await app.press("Redo");
  await app.expectLine().toBe(played);
  return played;
}

async function enterAndSolve(app, url) {
  await app.open(`${url}#/solve?p=${".".repeat(16)}`);
  await app.expectLine().toBe(".".repeat(16));
  await app.pick(0);
  await app.type(SMALL);
  await app.press("Solve");
  await app.expectMessages().toContain("only one solution");
  await app.expectLine().toBe(SMALL_SOLUTION);
}

async function generate(app) {
  await app.goTo("Generate");
  await app.expectMessages().toContain("clues");
  const before = await app.line();
  await app.press("Generate");
  await app.expectLine().not.toBe(before);
  await app.expectLine().toMatch(/^(?=.*\d)[1-9.]{81}$/);
  return app.line();
}

async function shareAndOpen(app, puzzle) {
  const link = () => document.querySelector("dialog[open] input[readonly]").value;
  await app.press("Share");
  await app.poll(link).toContain(`#/play?p=${puzzle}`);
  const url = await app.evaluate(link);
  await app.open("about:blank");
  await app.open(url);
  await app.expectLine().toBe(puzzle);
}

async function fillIn(app, solution) {
  const line = await app.line();
  for (const [index, symbol] of [...solution].entries()) {
    if (line[index] !== ".") continue;
    await app.pick(index);
    await app.type(symbol);
  }
}

async function finishAndReplayKiller(app, url) {
  await app.open(url + SMALL_KILLER);
  await app.poll(() => document.querySelectorAll(".board .sum").length).toBe(8);
  await fillIn(app, SMALL_SOLUTION);
  await app.expectMessages().toContain("Solved!");
  await app.follow("Replay");
  await app.expectLine().toBe(".".repeat(16));
  await app.press("Next move");
  await app.expectLine().toBe("1".padEnd(16, "."));
}

async function finishDaily(app, url) {
  await app.open(`${url}#/daily?level=beginner`);
  await app.expectLine().toMatch(/^(?=.*\d)[1-9.]{81}$/);
  await fillIn(app, solve(await app.line()));
  await app.expectMessages().toContain("1 day in a row");
}

async function answerDrill(app, url) {
  await app.open(`${url}#/practise/naked-single`);
  await app.expectMessages().toContain("Find a");
  await app.pick((await app.line()).indexOf("."));
  await app.type("1");
  await app.expectMessages().toMatch(/Right|Not/);
}

async function scanAndSet(app, url) {
  await app.open(`${url}#/solve`);
  await app.press("Scan");
  await app.expectText().toContain("Choose a picture");
  await app.choose("four.png", readFileSync(join(ROOT, "crates/scan/tests/pictures/four.png")));
  await app.expectMessages().toContain("4 digits read");
  await app.press("Play");
  await app.expectLine().toBe(SMALL);

  await app.open(`${url}#/set?p=${SMALL}`);
  await app.expectMessages().toMatch(/one solution/i);
  await app.pick(1);
  await app.type("3");
  await app.expectMessages().toMatch(/no solution/i);
}

async function restoreAndSpeakJapanese(app, url) {
  await app.open(`${url}#/library`);
  await app.expectText().toContain("Restore");
  await app.choose("backup.txt", readFileSync(join(ROOT, "crates/core/src/storage/fixtures/backup-1.txt")));
  await app.expectMessages().toContain("Games restored: 3");

  await app.evaluate(() => localStorage.setItem("nonet.setting.language", "1.ja"));
  await app.reload();
  await app.poll(() => document.documentElement.lang).toBe("ja");
  await app.expectText().toMatch(/\p{Script=Katakana}/u);
}

/** The properties that a browser may lack: it has them by another name, or the app does well without. */
const OPTIONAL_STYLE = /^(-webkit-.*|user-select|text-size-adjust|forced-color-adjust|field-sizing|animation-timeline|size):/;

function declarations() {
  const sheets = readdirSync(join(ROOT, "style")).map((name) => readFileSync(join(ROOT, "style", name), "utf8"));
  const bare = sheets.join("").replace(/\/\*.*?\*\/|!important/gs, "");
  return bare.match(/(?<=[{;]\s*)[a-z-]+: [^;{}]+(?=;)/g).filter((it) => !OPTIONAL_STYLE.test(it));
}

for (const name of (process.env.NONET_BROWSERS ?? "chromium").split(" ")) {
  test.describe(name, () => {
    test.slow();
    let app;
    test.beforeEach(async ({ page }) => (app = appIn(await DRIVERS[name](page))));
    test.afterEach(() => app?.close());

    test("open, play, hint, solve, generate, share, and reload offline", async ({ host }) => {
      const site = await host(DIST, "/nonet/");
      await app.open(site.url);
      await playAndHint(app);
      await enterAndSolve(app, site.url);
      const puzzle = await generate(app);
      await shareAndOpen(app, puzzle);

      await app.poll(() => navigator.serviceWorker.controller.state).toBe("activated");
      await site.stop();
      await app.reload();
      await app.expectLine().toBe(puzzle);
      await generate(app);
    });

    test("finish a killer and the daily puzzle, replay, and drill", async ({ site }) => {
      await finishAndReplayKiller(app, site.url);
      await finishDaily(app, site.url);
      await answerDrill(app, site.url);
    });

    test("scan, set, restore, and change language", async ({ site }) => {
      await scanAndSet(app, site.url);
      await restoreAndSpeakJapanese(app, site.url);
    });

    // WebKit drops a `text-decoration` that has a style, a colour or a thickness in it.
    test("the style sheets say nothing that is not understood", async () => {
      await app.open("about:blank");
      expect(await app.evaluate((all) => all.filter((it) => !CSS.supports(it)), declarations())).toEqual([]);
    });

    test("nonet.html plays, hints and saves", async () => {
      await app.open(pathToFileURL(join(ROOT, "packages/nonet.html")).href);
      const played = await playAndHint(app);
      await app.reload();
      await app.expectLine().toBe(played);
    });
  });
}
