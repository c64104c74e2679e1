// Saved games, deleted games, and backups.

import { boardLine, button, expect, expectAccessible, message, open, test, toggle } from "./support/app.js";
import { PUZZLE, SOLUTION, blanked, expectCell, play, savedGames, type } from "./support/game.js";
import { cards, deletedCards, download, fillStorage, restore } from "./support/library.js";
import { goTo } from "./support/site.js";

const OTHER = "1.....2..3.....4";

/** A backup with two games, of which the later has a 2 in r1c2, made with candidates shown. */
async function backUp(page) {
  await play(page, OTHER);
  await type(page, 1, 4, "3");
  await play(page);
  await toggle(page, "Show candidates").click();
  await type(page, 1, 2, "2");
  await goTo(page, "Library");
  return download(page, "Back up");
}

test("the library lists games and times, resumes, and deletes with undo", async ({ page }) => {
  await play(page, blanked(SOLUTION, (at) => at === 1));
  await type(page, 1, 2, "2");
  // The bar can show the level before it is saved with the game. The finish cannot.
  await expect(message(page, "Your first Beginner 9×9")).toBeVisible();
  await play(page);
  await type(page, 1, 2, "2");
  await goTo(page, "Library");
  await expect(page.getByRole("row", { name: /Beginner 9×9 1 \d:\d\d/ })).toBeVisible();
  const unfinished = cards(page).filter({ hasText: "39 cells to go" });
  await unfinished.getByRole("button", { name: "Delete" }).click();
  await expect(cards(page)).toHaveCount(1);
  await button(page, "Undo").click();
  await unfinished.getByRole("link").click();
  await expectCell(page, 1, 2, "2");
});

test("a double tap deletes one game, which waits through a reload until it is restored or given up", async ({ page }) => {
  await backUp(page);
  await cards(page).first().getByRole("button").dblclick({ delay: 60 });
  await expect(cards(page)).toHaveCount(1);
  await page.reload();
  await expect(deletedCards(page)).toContainText(["30 days left"]);
  await expectAccessible(page);
  await expect(button(page, "Bring back")).toHaveAccessibleDescription(/^.*\d×\d.* \(.+\)$/);
  await button(page, "Bring back").click();
  await expect(cards(page)).toHaveCount(2);

  await cards(page).last().getByRole("button").click();
  await button(page, "Empty…").click();
  await button(page, "Delete for good").click();
  await expect(deletedCards(page)).toHaveCount(0);
  await expect(cards(page)).toHaveCount(1);
});

test("a game deleted in one window stays deleted in another until a move", async ({ page, context }) => {
  await play(page);
  await type(page, 1, 2, "2");
  const other = await context.newPage();
  await other.goto("./#/library");
  await cards(other).getByRole("button").click();
  await expect(message(page, "This game has been deleted")).toBeVisible();
  await page.reload();
  await expectCell(page, 1, 2, "2");
  expect(await savedGames(page)).toEqual({});
  await type(page, 1, 4, "4");
  await expect(cards(other)).toContainText(["38 cells to go"]);
  await expect(deletedCards(other)).toHaveCount(0);
});

test("a backup brings its games, its settings and its last game to a new browser, once", async ({ page, browser, baseURL }) => {
  const backup = await backUp(page);
  const elsewhere = await browser.newPage({ baseURL });
  await restore(elsewhere, backup);
  await expect(message(elsewhere, "Games restored: 2.")).toBeVisible();
  await restore(elsewhere, backup);
  await expect(message(elsewhere, "Games restored: 0. Already here: 2.")).toBeVisible();
  await goTo(elsewhere, "Play");
  await expectCell(elsewhere, 1, 2, "2");
  await expect(toggle(elsewhere, "Show candidates")).toBeChecked();
});

test("a backup's other settings are offered, and another file is refused", async ({ page }) => {
  const backup = await backUp(page);
  await open(page);
  await toggle(page, "Show candidates").click();
  await restore(page, Buffer.from(PUZZLE));
  await expect(message(page, "not a Nonet backup")).toBeVisible();
  await restore(page, backup);
  await button(page, "Use its settings").click();
  await goTo(page, "Play");
  await expect(toggle(page, "Show candidates")).toBeChecked();
});

test("a restore into full storage says what it could not store", async ({ page, browser, baseURL }) => {
  const backup = await backUp(page);
  const elsewhere = await browser.newPage({ baseURL });
  await elsewhere.goto("./#/library");
  await fillStorage(elsewhere);
  await restore(elsewhere, backup);
  await expect(message(elsewhere, "Games restored: 0.")).toContainText("storage is full: 2.");
});

test("Import recognises a backup, and restores it", async ({ page, browser, baseURL }) => {
  const backup = await backUp(page);
  const elsewhere = await browser.newPage({ baseURL });
  await open(elsewhere);
  const before = await boardLine(elsewhere);
  await button(elsewhere, "More").click();
  await button(elsewhere, "Import").click();
  await elsewhere.getByRole("dialog").getByRole("textbox").fill(String(backup));
  await expect(elsewhere.getByText("This is a Nonet backup")).toBeVisible();
  expect(await boardLine(elsewhere)).toBe(before);
  await button(elsewhere, "Restore it").click();
  await expect(message(elsewhere, "Games restored: 2.")).toBeVisible();
});
