// The update from the real first release, which scripts/first-release builds.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { button, expect, message, toggle } from "./support/app.js";
import { PUZZLE, SMALL, SMALL_KILLER, SMALL_SOLUTION, expectCell, fillIn, savedGames, type } from "./support/game.js";
import { cards } from "./support/library.js";
import { DIST } from "./support/server.js";
import { ROOT, expectBoard, expectLazyScreens, expectVersion, expectWorkerToAnswer, goTo, install, test, tryUpdate } from "./support/site.js";

const FIRST = join(ROOT, "target/first-site");
const ENTERED = "987".padEnd(81, ".");

test.skip(!existsSync(FIRST), "the first release has not been built");

/** A finished game, a puzzle typed on Solve, a setting, and a game with a note and a move to redo. */
async function useFirstRelease(page, url) {
  await install(page, `${url}#/play?p=${SMALL}`);
  await fillIn(page, SMALL_SOLUTION);
  await expect(message(page, "Solved")).toBeVisible();
  await page.goto(`${url}#/solve`);
  await type(page, 1, 1, "9", "8", "7");
  await expectBoard(page, ENTERED);
  await page.goto(`${url}#/play?p=${PUZZLE}`);
  await expectBoard(page, PUZZLE);
  await toggle(page, "Check conflicts").click();
  await type(page, 1, 2, "2");
  await type(page, 1, 4, "Shift+Digit4");
  await type(page, 1, 6, "6", "Control+z");
}

test("the first release updates with its games stored, while a second tab plays on", async ({ page, context, host }) => {
  const site = await host(FIRST, "/nonet/", { maxAge: 600 });
  await useFirstRelease(page, site.url);
  const checks = await toggle(page, "Check conflicts").isChecked();
  const staying = await context.newPage();
  await staying.goto(site.url);
  await expectCell(staying, 1, 2, "2");
  await expectWorkerToAnswer(staying);

  site.folder = DIST;
  expect(await tryUpdate(page)).toBe("installed");
  await site.stop();
  await button(page, "Update").click();
  await expectVersion(page, DIST);
  await expectCell(page, 1, 2, "2");
  await expectCell(page, 1, 4, "empty, corner notes 4");
  await expect(toggle(page, "Check conflicts")).toBeChecked({ checked: checks });
  await button(page, "Redo").click();
  await expectCell(page, 1, 6, "6");

  // The old tab cannot read what the new one wrote, and must neither stop nor overwrite it.
  await expectVersion(staying, FIRST);
  await type(staying, 1, 8, "8");
  await expectCell(staying, 1, 8, "8");
  await expectWorkerToAnswer(staying);
  await expect.poll(async () => Object.keys(await savedGames(page)).length).toBe(3);
  await page.reload();
  await expectCell(page, 1, 6, "6");

  await button(staying, "Update").click();
  await expectVersion(staying, DIST);
  await goTo(staying, "Library");
  await expect(cards(staying)).toHaveCount(3);
  await goTo(staying, "Solve");
  await expectBoard(staying, ENTERED);
  await expectLazyScreens(staying);
  expect(await staying.evaluate(() => caches.keys())).toHaveLength(1);
});

test("the first release refuses a variant's link, and never plays it as a classic", async ({ page, host }) => {
  const site = await host(FIRST);
  await page.goto(site.url + SMALL_KILLER);
  await expect(message(page, /link/)).toBeVisible();
  await expect(page.getByRole("gridcell")).not.toHaveCount(16);
});
