// Retakes the pictures in docs/ from the site in dist/. Run it with node, after scripts/test.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { PHONE, button, cell } from "../tests/support/app.js";
import { chromiumOptions } from "../tests/support/browser.js";
import { WING } from "../tests/support/game.js";
import { serve } from "../tests/support/server.js";

/** Long enough for the worker's answer, the typeface and any animation. */
const SETTLE_MS = 1500;

const [site, browser] = await Promise.all([serve(), chromium.launch(chromiumOptions())]);

/**
 * @param {string} name
 * @param {string} route
 * @param {import("@playwright/test").BrowserContextOptions} device
 * @param {(page: import("@playwright/test").Page) => Promise<void>} [pose]
 */
async function take(name, route, device, pose) {
  const page = await browser.newPage(device);
  await page.goto(site.url + route);
  await page.getByRole("grid").waitFor();
  await pose?.(page);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot({ path: join(import.meta.dirname, `../docs/images/${name}.png`) });
  await page.close();
}

await take("hint", `#/play?p=${WING}`, { viewport: { width: 1280, height: 800 } }, async (page) => {
  await button(page, "Hint").click();
  for (let sentence = 1; sentence < 9; sentence += 1) await button(page, "Next").click();
});
await take("killer", "#/daily/killer?level=medium&date=2026-03-09", PHONE, (page) => cell(page, 2, 2).tap());
await take("lesson", "#/learn/x-wing", { viewport: { width: 1280, height: 800 }, colorScheme: "dark" });
await take("thermo", "#/daily/thermo?level=medium&date=2026-03-09", { ...PHONE, colorScheme: "dark", locale: "ja" });
await Promise.all([browser.close(), site.stop()]);
