import { boardLine, button, cell, expect, flip, message, open, test, toggle } from "./support/app.js";
import { PUZZLE, SMALL, SOLUTION, blanked, expectCell, fillIn, fullGrid, play, solve, type } from "./support/game.js";

async function fromMenu(page, name) {
  await button(page, "More").click();
  await button(page, name).click();
}

test("a first visit goes straight to a puzzle that can be played to the end", async ({ page }) => {
  await open(page);
  await fillIn(page, solve(await boardLine(page)));
  await expect(message(page, "Solved!")).toContainText(/\d+:\d\d/);
  await expect(message(page, "Your first Easy 9×9")).toBeVisible();
  await page.reload();
  await expect(message(page, "Solved!")).toBeVisible();
});

test("a new game of another size can be played to the end", async ({ page }) => {
  await play(page);
  await button(page, "New game").click();
  await page.getByRole("button", { name: "Size and more" }).click();
  await page.getByLabel("Size", { exact: true }).selectOption("16×16");
  await button(page, "Beginner").click();
  await expect(cell(page, 16, 16)).toBeVisible();
  await expect(button(page, "Undo")).toBeDisabled();
  await fillIn(page, solve(await boardLine(page)));
  await expect(message(page, "Beginner 16×16")).toBeVisible();
});

test("digits are typed, tapped, overwritten, erased, undone and redone; givens stay", async ({ page }) => {
  await play(page);
  await type(page, 1, 2, "2");
  await expectCell(page, 1, 2, "2");
  await button(page, "8").click();
  await expectCell(page, 1, 2, "8");
  await button(page, "Erase").click();
  await expectCell(page, 1, 2, "empty");
  await button(page, "Undo").click();
  await page.keyboard.press("Control+z");
  await expectCell(page, 1, 2, "2");
  await button(page, "Redo").click();
  await expectCell(page, 1, 2, "8");
  await page.keyboard.press("8");
  await type(page, 1, 1, "4", "Delete");
  await expectCell(page, 1, 1, "1, given");
  expect(await boardLine(page)).toBe(PUZZLE);
});

for (const [boxHeight, boxWidth] of [[2, 3], [3, 3], [4, 4]]) {
  const size = boxHeight * boxWidth;
  const line = blanked(fullGrid(boxHeight, boxWidth), (at) => at > 0);

  test(`both switches work and are remembered at ${size}x${size}`, async ({ page }) => {
    await play(page, line);
    const invalid = page.locator("[role=gridcell][aria-invalid=true]");
    await type(page, 1, size, "1");
    await expect(invalid).toHaveCount(2);
    await expect(message(page, "There is another 1 in row 1.")).toBeVisible();
    await toggle(page, "Check conflicts").click();
    await expect(invalid).toHaveCount(0);
    await expect(message(page, "already")).toHaveCount(0);

    await type(page, 2, 1, "Shift+Digit1");
    await toggle(page, "Show candidates").click();
    await type(page, 3, 1, "2");
    const rest = [..."3456789ABCDEFG".slice(0, size - 2)].join(" ");
    await expectCell(page, 2, 1, `empty, candidates ${rest}, impossible notes 1`);
    await page.reload();
    await expect(toggle(page, "Check conflicts")).not.toBeChecked();
    await toggle(page, "Show candidates").click();
    await expectCell(page, 2, 1, "empty, notes 1");
  });
}

test("the drawn candidates follow digits and undo, and the chosen digit is spotted among them", async ({ page }) => {
  await play(page, "1...............");
  await toggle(page, "Show candidates").click();
  const drawn = async () => (await cell(page, 1, 4).locator("i").allTextContents()).sort();
  await expect.poll(drawn).toEqual(["2", "3", "4"]);
  await type(page, 1, 2, "3");
  await expect.poll(drawn).toEqual(["2", "4"]);
  const spots = await page.locator(".spots path").getAttribute("d");
  expect(spots.match(/M/g)).toHaveLength(8);
  await page.keyboard.press("2");
  await expect.poll(drawn).toEqual(["3", "4"]);
  await button(page, "Undo").click();
  await expect.poll(drawn).toEqual(["2", "4"]);
});

test("Notes writes one kind, and with candidates shown it edits those", async ({ page }) => {
  await play(page, "1...............");
  await button(page, "Notes").click();
  await type(page, 1, 2, "2", "3");
  await expectCell(page, 1, 2, "empty, notes 2 3");
  await toggle(page, "Show candidates").click();
  await type(page, 1, 2, "4", "1");
  await expectCell(page, 1, 2, "empty, candidates 2 3, impossible notes 1");
  await expect(cell(page, 1, 2).locator("i")).toHaveText(["1", "2", "3"]);
  await expect(cell(page, 1, 2).locator(".impossible")).toHaveText("1");
  await toggle(page, "Show candidates").click();
  await expect(cell(page, 1, 2).locator(".impossible")).toHaveCount(0);
  await button(page, "Notes").click();
  await type(page, 1, 2, "2");
  await expectCell(page, 1, 2, "2");
});

test("Show mistakes marks a wrong digit that clashes with nothing, and the last singles can fill themselves in", async ({ page }) => {
  await play(page, SMALL);
  await type(page, 1, 2, "4");
  await toggle(page, "Show mistakes").click();
  await expectCell(page, 1, 2, "4, wrong");
  await expect(page.locator("[aria-invalid]")).toHaveCount(0);

  await flip(page, "Fill in the last singles");
  await play(page, blanked(SOLUTION, (at) => at < 5));
  await type(page, 1, 1, "1");
  await expect(message(page, "Solved!")).toBeVisible();
});

test("a what-if is written in another ink, then kept or taken back", async ({ page }) => {
  await play(page);
  for (const [ending, left] of [["Go back", "empty"], ["Keep", "2"]]) {
    await fromMenu(page, "What if…");
    await type(page, 1, 2, "2");
    await expectCell(page, 1, 2, "2, trial");
    await button(page, ending).click();
    await expectCell(page, 1, 2, left);
  }
});

test("progress is shared as it was before a what-if, and Share says so", async ({ page }) => {
  await play(page);
  await type(page, 1, 2, "2");
  await fromMenu(page, "What if…");
  await type(page, 1, 4, "4");
  await button(page, "Share").click();
  await toggle(page, "Include my progress").click();
  await expect(message(page, "as it was before your what-if")).toBeVisible();
});

test("the keyboard keeps its focus through a pause and into a new game", async ({ page }) => {
  await play(page);
  await cell(page, 1, 2).focus();
  await page.keyboard.press("p");
  await expect(button(page, "Resume")).toBeFocused();
  await page.keyboard.press("p");
  await expect(cell(page, 1, 2)).toBeFocused();
  for (const level of ["Easy", "Hard"]) {
    await button(page, "New game").press("Enter");
    await button(page, level).press("Enter");
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(cell(page, 1, 1)).toBeFocused();
  }
});

test("Check my work finds a wrong digit that clashes with nothing, and goes back to before it", async ({ page }) => {
  await play(page, SMALL);
  await type(page, 1, 4, "3");
  await fromMenu(page, "Check my work");
  await expect(message(page, "Everything so far is right")).toBeVisible();
  await type(page, 1, 2, "4");
  await type(page, 2, 4, "1");
  await fromMenu(page, "Check my work");
  await expectCell(page, 1, 2, "4, wrong");
  await button(page, "Go back 2 moves").click();
  await expect.poll(() => boardLine(page)).toBe("1..3..2..3.....4");
});

test("puzzles that broke other apps are drawn and judged", async ({ page }) => {
  await play(page, "11" + ".".repeat(79));
  await expect(message(page, "no solution")).toContainText("There is another 1 in row 1 and in box 1");
  await play(page, blanked(fullGrid(5, 5), (at) => at % 50 !== 0));
  await expect(message(page, "several solutions")).toBeVisible();
});

test.describe("the clock", () => {
  const timer = (page) => page.getByRole("timer");
  const setHidden = (page, hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);

  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await play(page, blanked(SOLUTION, (at) => at === 1));
    await page.clock.fastForward("10:00");
    await expect(timer(page)).toHaveText(/^10:/);
  });

  test("rests while paused, through a theme change and a reload, with the board hidden", async ({ page }) => {
    await button(page, "Pause").click();
    await expect(cell(page, 1, 1)).toBeHidden();
    await button(page, "Settings").click();
    await page.getByLabel("Theme").selectOption("Dark");
    await page.clock.fastForward("10:00");
    await page.reload();
    await button(page, "Resume").click();
    await expect(timer(page)).toHaveText(/^10:/);
  });

  test("rests while the tab is hidden", async ({ page }) => {
    await setHidden(page, true);
    await page.clock.fastForward("10:00");
    await setHidden(page, false);
    await page.clock.fastForward("01:00");
    await expect(timer(page)).toHaveText(/^11:/);
  });

  test("can be hidden", async ({ page }) => {
    await button(page, "Settings").click();
    await toggle(page, "Show the clock").click();
    await expect(timer(page)).toHaveText("");
  });
});
