// Gestures that must not surprise: double taps, held keys, drags, and Back.

import { PHONE, board, boardLine, button, cell, expect, message, open, test, toggle } from "./support/app.js";
import { SOUND, replaced } from "./support/entries.js";
import { PUZZLE, SOLUTION, blanked, expectCell, fullGrid, play, savedGames, type } from "./support/game.js";
import { expectBoard, goTo } from "./support/site.js";

const LARGE = blanked(fullGrid(5, 5), (at) => at > 0);
const dialog = (page) => page.locator("dialog[open]");

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Taps a control, and the same spot again once `hasChanged`, with the timing of a double tap. */
async function doubleTap(page, control, hasChanged) {
  const [[x, y], device, start] = [await centre(control), await page.context().newCDPSession(page), Date.now() / 1000];
  const tap = async (timestamp) => {
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
  };
  await tap(start);
  await expect(hasChanged).toBeVisible();
  await tap(start + 0.2);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the tail of a double tap presses nothing that has just appeared", async ({ page }) => {
    const mistyped = replaced(SOUND[9].puzzle, 11, "4");
    await open(page, `#/solve?p=${mistyped}`);
    await doubleTap(page, button(page, "Solve"), page.getByRole("group", { name: "Fixes" }));
    expect(await boardLine(page)).toBe(mistyped);

    await play(page, blanked(SOLUTION, (at) => at === 1));
    await cell(page, 1, 2).tap();
    await doubleTap(page, button(page, "2"), message(page, "Solved!"));
    expect([await boardLine(page), await dialog(page).count()]).toEqual([SOLUTION, 0]);

    await doubleTap(page, button(page, "Settings"), dialog(page));
    await expect(dialog(page)).toBeVisible();
  });

  test("a pinch writes no digit", async ({ page, context }) => {
    await play(page, LARGE);
    await button(page, "Settings").tap();
    await toggle(page, "Choose the digit first, then cells").tap();
    await button(page, "Close").tap();
    await button(page, "7").tap();
    const device = await context.newCDPSession(page);
    const touch = (type, ...xs) => device.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y: 250, id })) });
    await touch("touchStart", 150);
    await touch("touchStart", 150, 200);
    await touch("touchMove", 100, 250);
    await touch("touchEnd");
    await expect.poll(async () => (await cell(page, 1, 1).boundingBox()).x).toBeLessThan(0);
    expect(await boardLine(page)).toBe(LARGE);
  });
});

test("a held key repeats only movement", async ({ page }) => {
  const hold = async (key) => {
    for (let repeat = 0; repeat < 4; repeat += 1) await page.keyboard.down(key);
    await page.keyboard.up(key);
  };
  await play(page);
  await cell(page, 1, 2).click();
  await hold("ArrowRight");
  await hold("6");
  await expectCell(page, 1, 6, "6");
  await hold("h");
  await expect(page.locator(".hint h2")).toHaveText("Where to look");
  await button(page, "Settings").focus();
  await hold("Enter");
  await expect(dialog(page)).toBeVisible();
});

test("after a click on a button or a choice of size, keys go to the board", async ({ page }) => {
  await play(page);
  await type(page, 1, 2, "2", "3");
  await button(page, "Undo").click();
  await page.keyboard.press("Space");
  await expect(button(page, "Notes")).toHaveAttribute("aria-pressed", "true");
  await expectCell(page, 1, 2, "2");

  await open(page, "#/solve");
  await page.getByLabel("Size").focus();
  await page.getByLabel("Size").selectOption("6×6");
  await page.keyboard.type("14");
  await expectBoard(page, "14".padEnd(36, "."));
});

test("a magnified board follows the cursor and the hint", async ({ page }) => {
  await play(page, blanked(fullGrid(5, 5), (at) => at === 12));
  await cell(page, 1, 1).click();
  for (let step = 0; step < 2; step += 1) await button(page, "Zoom in").click();
  await expect(cell(page, 25, 25)).not.toBeInViewport();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowLeft");
  await expect(cell(page, 25, 25)).toBeInViewport({ ratio: 0.9 });
  await button(page, "Hint").click();
  await button(page, "Next").click();
  await button(page, "Next").click();
  await expect(cell(page, 1, 13)).toBeInViewport({ ratio: 0.9 });
});

test("a selection dragged out of a dialog leaves it open, and its text outlasts a close", async ({ page }) => {
  await play(page);
  await button(page, "More").click();
  await button(page, "Import").click();
  const field = dialog(page).getByRole("textbox");
  await field.fill("1.....2.");
  await page.mouse.move(...(await centre(field)));
  await page.mouse.down();
  await page.mouse.move(5, 400, { steps: 5 });
  await page.mouse.up();
  await expect(field).toHaveValue("1.....2.");
  await page.mouse.click(5, 700);
  await expect(field).toHaveCount(0);
  await button(page, "Import").click();
  await expect(field).toHaveValue("1.....2.");
});

test.describe("Back", () => {
  test("closes dialogs first, one at a time, and takes one press when none is open", async ({ page }) => {
    await page.goto("./#/library");
    await goTo(page, "Play");
    await button(page, "More").click();
    await button(page, "Export").click();
    for (const left of [1, 0]) {
      await page.goBack();
      await expect(dialog(page)).toHaveCount(left);
      // The page's own step forward, while a dialog is left, takes a moment.
      await page.waitForFunction((isHeld) => history.state < 0 === isHeld, left > 0);
    }
    await expect(board(page)).toBeVisible();

    await button(page, "More").click();
    await button(page, "Close").click();
    await page.evaluate(() => history.back());
    await expect(page).toHaveTitle(/Library/);
  });

  test("and a reload return to the same game of a puzzle that has two", async ({ page }) => {
    await play(page);
    await type(page, 1, 2, "2");
    await button(page, "Share").click();
    await toggle(page, "Include my progress and notes").click();
    await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/&s=/);
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    await button(page, "Close").click();
    await type(page, 1, 2, "Control+z", "8");

    await page.goto(link);
    await expectCell(page, 1, 2, "2");
    await type(page, 1, 4, "4");
    await page.reload();
    await expectCell(page, 1, 4, "4");
    await page.goBack();
    await expectCell(page, 1, 2, "8");
    await page.goto(link);
    await expectCell(page, 1, 4, "4");
    expect(Object.keys(await savedGames(page))).toHaveLength(2);
  });

  test("from a link on Solve finds the puzzle that was typed", async ({ page }) => {
    await open(page, "#/solve");
    await page.keyboard.type("123");
    await expect(page).toHaveURL(/p=123\./);
    await page.goto(`./#/solve?p=${PUZZLE}`);
    await expectBoard(page, PUZZLE);
    await page.goBack();
    await expectBoard(page, "123".padEnd(81, "."));
  });
});
