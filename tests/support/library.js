// The library, backup files, and storage itself.

import { readFile } from "node:fs/promises";
import { button } from "./app.js";

export const cards = (page) => page.locator("main .card:not(.deleted)");
export const deletedCards = (page) => page.locator("main .card.deleted");

/** Presses a button, and gives the file that it saves. */
export async function download(page, name, within = page) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(within, name).click()]);
  return readFile(await file.path());
}

export async function restore(page, buffer) {
  await page.goto("./#/library");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Restore…").click()]);
  await chooser.setFiles({ name: "backup.txt", mimeType: "text/plain", buffer });
}

/** Leaves localStorage with no room. Most of it goes to the key `filler0`. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key += 1) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
