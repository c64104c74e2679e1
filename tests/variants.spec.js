// Killers, jigsaws, diagonals and windoku: playing, entering, making and exchanging them.

import { PHONE, board, button, cell, expect, expectAccessible, message, open, test } from "./support/app.js";
import { SMALL_KILLER, SMALL_SOLUTION, drag, expectCell, fillIn, type } from "./support/game.js";

const LARGE =
  "#/variant?v=2.AQIDAwKcAQUFGQABCRIFBhgCAwQFCwUDCgYHBQUTCA8QEQUFEgoTFBUFBAoMDQ4FBhwWHygxOgUGGBcYICEiBQQLGRojBQMLGyQFAwccJQUDER0mBQMHHicFAw0pMgUDDyozBQMJKzQFAw8sNQUEEC02NwUGEy4vMDg5BQUPOzw9RgUFEj5HT1AFBQ8_QEFIBQQUQkNEBQYfRUtMTU4FAwhJSqVmkDo";

const strip = (page) => page.getByRole("region", { name: "Rules and sums" });
const dialog = (page) => page.getByRole("dialog");

test("a killer is drawn, named, checked, kept and finished", async ({ page }) => {
  await open(page, SMALL_KILLER);
  await expect(page.locator(".board .sum")).toHaveText(["3", "8", "3", "5", "2", "6", "4", "9"]);
  await expectCell(page, 1, 2, "empty, cage of 3, 2 cells from row 1 column 1");
  await expect(strip(page)).toContainText("A dashed cage has no digit twice.");
  await type(page, 1, 1, "1");
  await type(page, 1, 2, "4");
  await expect(message(page, "The digits in the cage of 3 at r1c1 add up to 5.")).toBeVisible();
  await type(page, 1, 2, "2");

  await cell(page, 2, 2).click();
  await button(page, "2+3").click();
  await page.reload();
  await cell(page, 2, 2).click();
  await expect(button(page, "2+3")).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);

  await fillIn(page, SMALL_SOLUTION);
  await expect(message(page, "Solved!")).toBeVisible();
  await page.getByRole("link", { name: "Library" }).click();
  await expect(page.locator(".card")).toContainText("4×4 killer");
});

test("a hint on a killer argues from its cages, and sums are in numbers whatever the symbols", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("nonet.setting.symbols", "1.letters"));
  await open(page, LARGE);
  await expect(page.getByRole("group", { name: "Keypad" }).getByRole("button").first()).toHaveText("1");
  await button(page, "Hint").click();
  await button(page, "Next").click();
  await expect(page.locator(".hint h2")).toHaveText(/Rule of 45|Cage/);
  await open(page, "#/solve");
  await expect(page.getByRole("group", { name: "Keypad" }).getByRole("button").first()).toHaveText("A");
});

test("New game, the calendar and Generate have the variants", async ({ page }) => {
  await open(page);
  await button(page, "New game").click();
  await button(page, "Windoku").click();
  await button(page, "Medium").click();
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/window 1$/);
  await expect(page.locator(".board .shade")).toHaveCount(1);

  await page.goto("./#/daily");
  await page.getByRole("combobox", { name: "Rules" }).selectOption("Diagonal");
  await page.locator(".today").getByRole("link", { name: "Play" }).click();
  await expect(cell(page, 5, 5)).toHaveAccessibleName(/the falling diagonal, the rising diagonal$/);

  await open(page, "#/generate");
  await button(page, "Jigsaw").click();
  await button(page, "Killer").click();
  await page.getByLabel("Size").selectOption("5×5 jigsaw");
  await button(page, "Generate").click();
  await expect(message(page, "5×5 killer and jigsaw · no givens")).toBeVisible();
  await expect(page).toHaveURL(/#\/generate\/killer,jigsaw\?size=5/);
  await expectAccessible(page);
  await button(page, "Print…").click();
  await dialog(page).getByLabel("Puzzles", { exact: true }).fill("3");
  await expect(page.locator("#printout .cage")).toHaveCount(6);
});

test("an exported variant is pasted back with its rules", async ({ page }) => {
  await open(page, SMALL_KILLER);
  await button(page, "More").click();
  await button(page, "Export").click();
  const text = page.getByRole("dialog").last().getByRole("textbox");
  await expect(text).toHaveValue(/killercage/);
  const exported = await text.inputValue();
  await open(page, "#/solve");
  await button(page, "Import").click();
  await dialog(page).getByRole("textbox").fill(exported);
  await expect(dialog(page)).toContainText("4×4 killer");
  await button(page, "Play").click();
  await expect(page).toHaveURL((url) => url.hash.startsWith(SMALL_KILLER));
});

test("a variant's link that is cut short is never opened as a classic", async ({ page }) => {
  await page.goto(`./${SMALL_KILLER.slice(0, -6)}`);
  await expect(message(page, "it is cut off or damaged")).toBeVisible();
  await expect(board(page)).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("cages are dragged in, and a mistake is named and shown", async ({ page }) => {
    await open(page, "#/solve");
    await button(page, "Rules").tap();
    await drag(page, [1, 1], [1, 2], [2, 2]);
    await button(page, "1").tap();
    await button(page, "2").tap();
    await expectCell(page, 2, 2, "empty, cage of 12, 3 cells from row 1 column 1");
    await drag(page, [1, 3], [1, 4]);
    await button(page, "2").tap();
    await expect(message(page, "can only add up to between 3 and 17")).toBeVisible();
    await expectCell(page, 1, 4, "empty, marked");
    await expect(button(page, "Solve")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);

    await page.reload();
    await expectCell(page, 1, 1, "empty, cage of 12, 3 cells from row 1 column 1");
  });

  test("a selection has its sum, and the board keeps its size", async ({ page }) => {
    await open(page, SMALL_KILLER);
    await expect(strip(page)).toContainText("A dashed cage");
    const before = await board(page).boundingBox();
    await drag(page, [1, 1], [1, 2], [1, 3], [1, 4]);
    await expect(strip(page)).toHaveText("Sum 3, and 2 unknown. Row 1 makes 10, so r1c3+r1c4 = 7.");
    await cell(page, 4, 4).tap();
    await expect(button(page, "2+3+4")).toBeVisible();
    expect(await board(page).boundingBox()).toEqual(before);
    await expect(button(page, "Erase")).toBeInViewport({ ratio: 1 });
  });
});
