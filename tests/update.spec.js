// Two real builds: dist/, and one of other code that scripts/test makes.

import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { button, expect } from "./support/app.js";
import { download, fillStorage } from "./support/library.js";
import { DIST } from "./support/server.js";
import { expectBoard, expectLazyScreens, expectVersion, expectWorkerToAnswer, goTo, install, makeMove, offer, ROOT, test, tryUpdate, versionIn } from "./support/site.js";

const NEXT = join(ROOT, "target/next-site");
const YEAR = 365 * 24 * 60 * 60;

const cacheNames = (page) => page.evaluate(() => caches.keys());

test("a new version is offered, not forced, and keeps the game, whatever the HTTP cache holds", async ({ page, host }) => {
  expect(versionIn(NEXT)).not.toBe(versionIn(DIST));
  const site = await host(DIST, "/nonet/", { maxAge: YEAR });
  await install(page, site.url);
  await expect(offer(page)).toBeHidden();

  site.folder = NEXT;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(offer(page)).toBeVisible();
  await site.stop();
  await page.reload();
  await expect(offer(page)).toBeVisible();
  await expectVersion(page, DIST);
  const line = await makeMove(page);

  await button(page, "Update").click();
  await expectVersion(page, NEXT);
  await expectBoard(page, line);
  await expectWorkerToAnswer(page);
  await expect(offer(page)).toBeHidden();
  expect(await cacheNames(page)).toEqual([expect.stringContaining(versionIn(NEXT))]);
});

test("Update warns before it would lose moves that are not saved", async ({ page, host }) => {
  const site = await host();
  await install(page, site.url);
  await fillStorage(page);
  await makeMove(page);
  site.folder = NEXT;
  await tryUpdate(page);
  await button(page, "Update").click();
  const warning = page.getByRole("dialog", { name: "Some moves are not saved" });
  expect(String(await download(page, "Download backup", warning))).toContain("nonet.game.");
  await expectVersion(page, DIST);
  await button(page, "Update anyway").click();
  await expectVersion(page, NEXT);
});

test("a tab that stays on the old version keeps the worker and the screens that match it", async ({ page, context, host }) => {
  const site = await host();
  await install(page, site.url);
  // The library has no work for a worker, so this tab has started none.
  const staying = await context.newPage();
  await staying.goto(`${site.url}#/library`);
  await expect(staying).toHaveTitle(/Library/);
  await staying.evaluate("codeIsPinned");

  site.folder = NEXT;
  expect(await tryUpdate(page)).toBe("installed");
  await button(page, "Update").click();
  await expectVersion(page, NEXT);

  await expectLazyScreens(staying);
  await goTo(staying, "Play");
  await expectWorkerToAnswer(staying);
  await expectVersion(staying, DIST);
  await button(staying, "Update").click();
  await expectVersion(staying, NEXT);
});

test("an interrupted download leaves the old version whole, and a later one succeeds", async ({ page, host, pageErrors }) => {
  const site = await host();
  await install(page, site.url);
  const line = await makeMove(page);

  Object.assign(site, { folder: NEXT, cutOff: /worker-.*wasm/ });
  expect(await tryUpdate(page)).toBe("redundant");
  expect(await cacheNames(page)).toEqual([expect.stringContaining(versionIn(DIST))]);
  await expect(offer(page)).toBeHidden();

  site.cutOff = /./;
  await page.reload();
  await expectVersion(page, DIST);
  await expectBoard(page, line);
  await expectWorkerToAnswer(page);

  site.cutOff = undefined;
  await page.reload();
  await expect(offer(page)).toBeVisible();
  pageErrors.length = 0;
});

for (const stale of [/^index.html/, /^page-.*wasm/]) {
  test(`a host that still has the old ${stale.source} gives no update`, async ({ page, host, pageErrors }, { outputDir }) => {
    const file = (folder) => readdirSync(folder).find((name) => stale.test(name));
    cpSync(NEXT, outputDir, { recursive: true });
    cpSync(join(DIST, file(DIST)), join(outputDir, file(NEXT)));
    const site = await host();
    await install(page, site.url);

    site.folder = outputDir;
    expect(await tryUpdate(page)).toBe("redundant");
    await expect(offer(page)).toBeHidden();
    pageErrors.length = 0;
  });
}
