// Entering a puzzle and solving it.

import { PHONE, boardLine, button, cell, expect, expectAccessible, message, open, test } from "./support/app.js";
import { SOUND, replaced } from "./support/entries.js";

const { puzzle: NINE, solution: NINE_SOLVED } = SOUND[9];
const expectBoard = (page, line) => expect.poll(() => boardLine(page)).toBe(line);

for (const [size, { puzzle, solution }] of Object.entries(SOUND)) {
  test(`a ${size}x${size} is typed, survives a reload, and is solved`, async ({ page }) => {
    await open(page, "#/solve");
    await page.getByLabel("Size").selectOption(`${size}×${size}`);
    await expect(cell(page, size, size)).toBeVisible();
    await cell(page, 1, 1).click();
    await page.keyboard.type(puzzle.toLowerCase());
    await expectBoard(page, puzzle);
    await page.reload();
    await expectBoard(page, puzzle);

    await button(page, "Solve").click();
    await expect(message(page, "Solved. It has only one solution.")).toBeVisible();
    await expectBoard(page, solution);
    expect(await boardLine(page, { givens: true })).toBe(puzzle);
  });
}

test("Backspace, arrows, Undo and Redo edit the entry, and an edit hides the solution", async ({ page }) => {
  await open(page, "#/solve?p=................");
  await page.keyboard.type("12 3");
  await page.keyboard.press("Backspace");
  await expectBoard(page, "12..............");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("1");
  await button(page, "Undo").click();
  await expectBoard(page, "12..............");
  await page.reload();
  await button(page, "Redo").click();
  await expectBoard(page, "12.....1........");

  await button(page, "Solve").click();
  await expect(message(page, "more than one solution")).toBeVisible();
  await cell(page, 1, 1).click();
  await page.keyboard.press("Delete");
  await expectBoard(page, ".2.....1........");
});

test("a clash and its fixes are named in the chosen symbols", async ({ page }) => {
  await open(page, "#/solve?p=1134341221434321");
  await button(page, "Solve").click();
  await expect(button(page, "Change r1c2 from 1 to 2")).toBeVisible();
  await button(page, "Settings").click();
  await page.getByLabel("Symbols").selectOption("Letters");
  await button(page, "Close").click();
  await expect(message(page, "Givens clash")).toContainText("A is twice in");
  await expect(button(page, "Change r1c2 from A to B")).toBeVisible();
});

test("with numbers as symbols, two figures make one value", async ({ page }) => {
  await open(page, `#/solve?p=${".".repeat(256)}`);
  await button(page, "Settings").click();
  await page.getByLabel("Symbols").selectOption("Numbers");
  await button(page, "Close").click();
  await cell(page, 1, 1).click();
  // Dispatched together, since the second figure must follow the first promptly.
  await page.evaluate(() => [..."127"].forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key }))));
  await expect(cell(page, 1, 1)).toHaveAttribute("aria-label", /, 12, given/);
  await expect(cell(page, 1, 2)).toHaveAttribute("aria-label", /, 7, given/);
});

test("a shared entry opens in a clean profile, and Play this starts a game", async ({ page, browser }) => {
  await open(page, `#/solve?p=${SOUND[6].puzzle}`);
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const other = await browser.newPage();
  await other.goto(link);
  await expectBoard(other, SOUND[6].puzzle);
  await button(other, "Play this").click();
  await expect(other).toHaveURL(/#\/play\?p=/);
  await expect(button(other, "Hint")).toBeVisible();
  expect(await boardLine(other, { givens: true })).toBe(SOUND[6].puzzle);
  await other.close();
});

test("one cell can be revealed without the rest", async ({ page }) => {
  await open(page, `#/solve?p=${NINE}`);
  await button(page, "Reveal").click();
  await button(page, "Check only").click();
  await expect(message(page, "only one solution")).toBeVisible();
  expect(await boardLine(page)).toBe(NINE);
  await cell(page, 1, 2).click();
  await button(page, "Reveal cell").click();
  await expectBoard(page, replaced(NINE, 1, NINE_SOLVED[1]));
  await expectAccessible(page);
  await button(page, "Reveal all").click();
  await expectBoard(page, NINE_SOLVED);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the keypad, Skip and Solve do it all, in view of the board", async ({ page }) => {
    await open(page, "#/solve");
    await expect(button(page, "Erase")).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Solve")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await page.getByLabel("Size").selectOption("4×4");
    for (const symbol of "1.....2..3.....4") await button(page, symbol === "." ? "Skip" : symbol).tap();
    await button(page, "Solve").tap();
    await expectBoard(page, "1243342143122134");
    await button(page, "Edit").tap();
    await expectBoard(page, "1.....2..3.....4");
  });
});

test("a title goes from the setter through Import and Solve to Play", async ({ page }) => {
  await open(page, "#/set?p=1.....2..3.....4");
  await button(page, "Share").click();
  await page.getByLabel("Title").fill("Orbit");
  await button(page, "Get link").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await open(page, "#/solve");
  await button(page, "Import").click();
  await page.getByRole("dialog").getByRole("textbox").fill(link);
  await button(page, "Open in Solve").click();
  await button(page, "Share").click();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(link.replace("#/play", "#/solve"));
  await page.keyboard.press("Escape");
  await button(page, "Play this").click();
  await expect(page.locator(".play")).toContainText("Orbit");
});
