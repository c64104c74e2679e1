// What the app says of how safe the games are.

import { button, cell, expect, expectAccessible, message } from "./support/app.js";
import { play, type } from "./support/game.js";
import { download } from "./support/library.js";
import { DIST } from "./support/server.js";
import { install, test } from "./support/site.js";

const SAFARI = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Safari/605.1.15";

const settings = (page) => page.getByRole("dialog", { name: "Settings" });

/** Stands in for the browser's choice, which is `window.grants`, and counts the requests. */
const decidePersistence = (page) =>
  page.addInitScript(() => {
    let isPersistent = false;
    Object.assign(window, { requests: 0, grants: false });
    navigator.storage.persisted = async () => isPersistent;
    navigator.storage.persist = async () => {
      window.requests += 1;
      return (isPersistent = window.grants);
    };
  });

async function playAWhile(page, row) {
  await type(page, row, 2, ..."123456");
}

test("Settings say whether it is ready offline, whether storage is persistent, and when it was backed up", async ({ page, site }) => {
  await decidePersistence(page);
  await install(page, site.url);
  await button(page, "Settings").click();
  await expect(settings(page)).toContainText("Ready for offline use.");
  await expect(settings(page)).toContainText("No backup has been made");
  await expect(settings(page)).not.toContainText("Safari");
  await button(page, "Ask to keep it").click();
  await expect(settings(page)).toContainText("the browser declined");
  await expectAccessible(page);

  await page.evaluate(() => (window.grants = true));
  await button(page, "Ask to keep it").click();
  await expect(settings(page)).toContainText("Storage is persistent");
  expect(String(await download(page, "Back up now"))).not.toMatch(/persist|last-backup/);
  await expect(settings(page)).toContainText("Last backup:");
});

test("a browser that refuses persistent storage is asked once in each visit", async ({ page }) => {
  await decidePersistence(page);
  await play(page, "1" + ".".repeat(80));
  for (const row of [2, 5]) {
    await page.reload();
    await playAWhile(page, row);
    await playAWhile(page, row + 1);
    expect(await page.evaluate(() => window.requests)).toBe(1);
  }
});

test("a first install that fails is reported, and can be tried again", async ({ page, host, pageErrors }) => {
  const site = await host(DIST);
  site.cutOff = /icons\/512/;
  await page.goto(site.url);
  await expect(cell(page, 1, 1)).toBeVisible();
  await expect(message(page, "Not ready for offline use")).toBeVisible();
  await button(page, "Settings").click();
  site.cutOff = undefined;
  await button(page, "Try again").click();
  await expect(settings(page)).toContainText("Ready for offline use.");
  pageErrors.length = 0;
});

test.describe("in Safari", () => {
  test.use({ userAgent: SAFARI });

  test("its seven days are told once in play, and always in Settings", async ({ page }) => {
    await play(page, "1" + ".".repeat(80));
    await playAWhile(page, 2);
    await expect(message(page, "after 7 days")).toBeVisible();
    await page.reload();
    await playAWhile(page, 5);
    await expect(message(page, "after 7 days")).toHaveCount(0);
    await button(page, "Settings").click();
    await expect(settings(page)).toContainText("after 7 days");
  });
});
