import { PHONE, board, button, cell, expect, flip, test, toggle } from "./support/app.js";
import { blanked, expectCell, fullGrid, play, type } from "./support/game.js";

const sparse = (boxHeight, boxWidth) => blanked(fullGrid(boxHeight, boxWidth), (at) => at > 0);
const chosen = (page) => board(page).getByRole("gridcell", { selected: true });
const sendKey = (page, init) => page.evaluate((init) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, ...init })), init);

async function setUp(page, change) {
  await button(page, "Settings").click();
  await change(page.getByRole("dialog"));
  await button(page, "Close").click();
}

test.describe("at a keyboard", () => {
  test("modifiers and Z, X, C, V choose what a digit writes", async ({ page }) => {
    await play(page, sparse(3, 3));
    await flip(page, "Corner and centre notes");
    await type(page, 1, 2, "Shift+Digit2", "Control+Digit3", "x", "4", "c", "5", "v", "6");
    await expectCell(page, 1, 2, "empty, corner notes 2 4, centre notes 3 5, colour 6");
    await type(page, 1, 2, "z", "7", "Control+z", "Control+Shift+z", "Control+z", "Control+y");
    await expectCell(page, 1, 2, "7, colour 6");
  });

  test("arrows wrap, Shift extends, and Escape clears", async ({ page }) => {
    await play(page, sparse(3, 3));
    await type(page, 1, 1, "ArrowUp", "ArrowLeft");
    await expect(cell(page, 9, 9)).toBeFocused();
    for (const key of ["Shift+ArrowLeft", "Shift+ArrowUp", "Shift+Digit4"]) await page.keyboard.press(key);
    await expect(chosen(page)).toHaveCount(3);
    await expectCell(page, 9, 9, "empty, notes 4");
    await page.keyboard.press("Escape");
    await expect(chosen(page)).toHaveCount(0);
  });

  test("a drag chooses the cells that it crosses", async ({ page }) => {
    await play(page, sparse(3, 3));
    const centre = async (row, column) => {
      const { x, y, width, height } = await cell(page, row, column).boundingBox();
      return [x + width / 2, y + height / 2];
    };
    await page.mouse.move(...(await centre(2, 2)));
    await page.mouse.down();
    await page.mouse.move(...(await centre(5, 5)), { steps: 30 });
    await page.mouse.up();
    await expect(chosen(page)).toHaveCount(4);
  });

  test("other layouts and the numpad work", async ({ page }) => {
    await play(page, sparse(3, 3));
    await cell(page, 1, 2).click();
    await sendKey(page, { key: "End", code: "Numpad1", modifierNumLock: true });
    await expectCell(page, 1, 2, "empty, notes 1");
    await sendKey(page, { key: "é", code: "Digit2" });
    await expectCell(page, 1, 2, "2");
  });

  test("letters that are values win over shortcuts, and numbers take two figures", async ({ page }) => {
    await play(page, sparse(4, 4));
    await type(page, 1, 2, "c");
    await expectCell(page, 1, 2, "C");
    await setUp(page, (dialog) => dialog.getByLabel("Symbols").selectOption("Numbers"));
    await expectCell(page, 1, 2, "12");
    await cell(page, 1, 3).click();
    await page.evaluate(() => [1, 6].forEach((figure) => dispatchEvent(new KeyboardEvent("keydown", { key: `${figure}` }))));
    await expectCell(page, 1, 3, "16");
    await button(page, "Undo").click();
    await expectCell(page, 1, 3, "empty");
  });

  test("keys rest behind a dialog, which gives focus back", async ({ page }) => {
    await play(page, sparse(3, 3));
    await type(page, 1, 2, "?");
    await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("corner note");
    await page.keyboard.press("5");
    await page.keyboard.press("Escape");
    await expect(cell(page, 1, 2)).toBeFocused();
    await expectCell(page, 1, 2, "empty");
  });

  test("Space presses the focused button, and moves are announced", async ({ page }) => {
    await play(page, sparse(3, 3));
    await type(page, 1, 2, "5");
    await expect(page.locator("[aria-live]").filter({ hasText: "Digit 5 written at r1c2" })).toBeAttached();
    await page.keyboard.press("Tab");
    await button(page, "Undo").focus();
    await page.keyboard.press("Space");
    await expectCell(page, 1, 2, "empty");
  });

  test("houses, equal digits and cross-hatching are shaded", async ({ page }) => {
    await play(page, sparse(3, 3));
    await type(page, 5, 5, "1");
    await expect(page.locator(".cell.near")).toHaveCount(20);
    await expect(page.locator(".cell.match")).toHaveCount(2);
    await flip(page, "Shade where the digit cannot go");
    await expect(page.locator(".cell.hatched")).toHaveCount(38);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("cell first or digit first, with the digits left on the keys", async ({ page }) => {
    await play(page, sparse(3, 3));
    await cell(page, 2, 2).tap();
    await button(page, "5").tap();
    await expectCell(page, 2, 2, "5");
    await setUp(page, (dialog) => toggle(dialog, "Choose the digit first, then cells").tap());
    await button(page, "7").tap();
    await cell(page, 3, 3).tap();
    await cell(page, 6, 6).tap();
    await expectCell(page, 6, 6, "7");
    await expect(button(page, "7")).toHaveAccessibleDescription("7 left");
  });

  test("a large grid is pinched, panned and tapped", async ({ page, context }) => {
    await play(page, sparse(5, 5));
    const device = await context.newCDPSession(page);
    const touch = (type, ...points) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    const box = () => cell(page, 1, 1).boundingBox();
    const whole = await box();

    await touch("touchStart", [150, 250], [200, 250]);
    await touch("touchMove", [100, 250], [250, 250]);
    await touch("touchEnd");
    await expect.poll(async () => (await box()).width).toBeGreaterThan(whole.width * 2.5);
    await expect.poll(async () => (await box()).x).toBeLessThan(0);

    const zoomed = await box();
    await touch("touchStart", [250, 300]);
    await touch("touchMove", [150, 300]);
    await touch("touchEnd");
    await expect.poll(async () => Math.round(zoomed.x - (await box()).x)).toBe(100);

    await cell(page, 13, 13).tap();
    await button(page, "P").tap();
    await expectCell(page, 13, 13, "P");
  });
});
