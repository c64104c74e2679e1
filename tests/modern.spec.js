// Modern variants: playing, importing and setting them.

import { PHONE, board, button, cell, expect, expectAccessible, message, open, test, toggle } from "./support/app.js";
import { drag, expectCell, type } from "./support/game.js";

const dialog = (page) => page.getByRole("dialog");
const strip = (page) => page.getByRole("region", { name: "Rules and sums" });

/** An empty 4x4 in the JSON of f-puzzles, with these further fields. */
const fpuzzles = (fields) => JSON.stringify({ size: 4, grid: Array(4).fill(Array(4).fill({})), ...fields });

async function importText(page, text) {
  await open(page, "#/solve");
  await button(page, "Import").click();
  await dialog(page).getByRole("textbox").fill(text);
}

async function takeBrush(page, name) {
  await page.locator(".palette-chip").click();
  await button(dialog(page), name).click();
  await expect(dialog(page)).toBeHidden();
}

test("a thermo is generated, drawn, stated, explained and printed", async ({ page }) => {
  await open(page, "#/generate");
  await button(page, "More rules").click();
  await button(page, "Thermo").click();
  await button(page, "Sandwich").click();
  await button(page, "Generate").click();
  await expect(message(page, "9×9 thermo and sandwich")).toBeVisible();
  await button(page, "Print…").click();
  await expect(page.locator("#printout")).toContainText("Digits rise along a thermometer");
  await expect(page.locator("#printout .paint-grey").first()).toBeAttached();
  await page.keyboard.press("Escape");

  await button(page, "Play").click();
  await expect(strip(page)).toContainText("the sum of the digits between its 1 and its 9");
  const [sum, grid] = [await page.locator(".board text.mark").first().boundingBox(), await board(page).boundingBox()];
  expect(Math.min(sum.x - grid.x, sum.y - grid.y)).toBeLessThan(0);
  await expect(page.locator(".board text.mark").first()).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
});

test("a link to an order shows its own rules, and leaves the others folded", async ({ page }) => {
  await open(page, "#/generate/thermo?size=6&seed=1&level=medium");
  await expect(button(page, "Thermo")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Sandwich")).toHaveCount(0);
  await button(page, "Thermo").click();
  await expect(button(page, "Thermo")).toHaveAttribute("aria-pressed", "false");
});

test("an imported variant is counted, credited, checked and hinted in its own terms", async ({ page }) => {
  await importText(page, fpuzzles({ title: "<i>Warm</i>", author: "Me", thermometer: [{ lines: [["R1C1", "R1C2", "R1C3"]] }] }));
  await expect(dialog(page)).toContainText("4×4 thermo, 0 givens, several solutions");
  await button(page, "Play").click();
  await page.reload();
  await expect(page.locator(".stage-bar")).toContainText("<i>Warm</i>, by Me");
  await expect(page.locator(".stage-panel").getByText("<i>Warm</i>, by Me")).toBeVisible();
  await expectCell(page, 1, 2, "empty, thermometer, 2 of 3, on to row 1 column 3");

  await button(page, "Hint").click();
  const next = button(page, "Next");
  for (let turn = 0; turn < 4; turn++) await next.click();
  await expect(page.locator(".hint")).toContainText("This thermometer needs two more steps, so its bulb is at most 2.");
  await page.keyboard.press("Escape");
  await type(page, 1, 1, "3");
  await expect(message(page, "no way to finish the thermometer from r1c1")).toBeVisible();
});

test("a rule that is only drawn is played with its drawing, and with no hint or conflict", async ({ page }) => {
  const line = [{ lines: [["R1C1", "R2C2"]], outlineC: "#FFCCAA", width: 0.3 }];
  await importText(page, fpuzzles({ line, ruleset: "The line is <b>magic</b>." }));
  await expect(message(page, "it seems to have a rule that is only drawn")).toBeVisible();
  await button(page, "Play").click();
  await expect(page.locator(".board .paint-own")).toHaveCount(1);
  await expect(strip(page)).toHaveText("The line is <b>magic</b>.");
  await type(page, 1, 1, "1");
  await type(page, 1, 2, "1");
  await expect(cell(page, 1, 2)).not.toHaveAttribute("aria-invalid");
  await expect(button(page, "Hint")).toHaveAttribute("aria-disabled", "true");
  await expect(message(page, "No hints or conflicts")).toBeVisible();
});

test("a puzzle is set by keyboard, tested, kept and shared", async ({ page }) => {
  await open(page, "#/set?p=..343412..434321");
  await expect(message(page, "Many solutions")).toBeVisible();
  await takeBrush(page, "Greater-than sign");
  await cell(page, 1, 1).focus();
  for (const key of ["ArrowRight", "Shift+ArrowLeft"]) await page.keyboard.press(key);
  await expectCell(page, 1, 2, "empty, greater than row 1 column 1");
  await expect(message(page, "One solution")).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await button(page, "Test").click();
  await toggle(page, "True candidates").click();
  await expect(cell(page, 1, 2)).toHaveAccessibleName(/^Row 1, column 2, 2/);
  await toggle(page, "Redundant clues").click();
  await expect(message(page, "green givens")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Show the path").click();
  await expect(page.locator(".walkthrough")).toContainText("Greater Than");
  await button(page, "Close").click();

  await button(page, "Share").click();
  await page.getByLabel("Title").fill("Tiny");
  await expect(page.getByRole("link", { name: "Open in f-puzzles" })).toHaveAttribute("href", /^https:\/\/www\.f-puzzles\.com\/\?load=N4I/);
  await button(page, "Drafts").click();
  await expect(button(dialog(page), "Tiny")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await importText(page, await page.getByRole("link", { name: "Open in SudokuPad" }).getAttribute("href"));
  await expect(dialog(page)).toContainText("4×4 greater-than, 12 givens, one solution");
  await expect(dialog(page)).toContainText("Tiny");
});

test.describe("on a short phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("lines are dragged in and undone, and the board keeps its size", async ({ page }) => {
    await open(page, "#/set");
    const before = await board(page).boundingBox();
    await takeBrush(page, "Arrow");
    await drag(page, [2, 2], [3, 3], [3, 4]);
    await expectCell(page, 3, 3, "empty, arrow, 2 of 3, on to row 3 column 4");
    await takeBrush(page, "Region sum line");
    expect(await board(page).boundingBox()).toEqual(before);
    await expect(button(page, "Undo")).toBeInViewport({ ratio: 1 });
    await button(page, "Undo").tap();
    await expectCell(page, 3, 3, "empty");
  });
});
