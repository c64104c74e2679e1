// The daily puzzle, New game, the finish, the replay and the statistics.

import { PHONE, board, boardLine, button, expect, expectAccessible, message, test } from "./support/app.js";
import { PUZZLE, SMALL, fillIn, play, solve, type } from "./support/game.js";
import { install } from "./support/site.js";

/** `nonet generate --daily 2027-03-09 --level beginner` */
const NINTH_OF_MARCH = "1.8.5397..9.8.71.3....1.8.296.1...8..5478621..2...4.652.6.3....4.39.8.2..8947.6.1";

const link = (page, name) => page.getByRole("link", { name });
const solveBoard = async (page) => fillIn(page, solve(await boardLine(page)));

test.describe("in Tokyo, on a phone", () => {
  test.use({ ...PHONE, timezoneId: "Asia/Tokyo", reducedMotion: "reduce" });

  test("the day is the device's, and a game across midnight keeps the streak", async ({ page }) => {
    await page.clock.install({ time: "2027-03-09T23:50+09:00" });
    await page.goto("./#/daily");
    await page.getByRole("combobox", { name: "Level" }).selectOption("Beginner");
    await link(page, "Tuesday, March 9, 2027").tap();
    await expect(page.getByText("Daily · March 9")).toBeVisible();
    await expect.poll(() => boardLine(page)).toBe(NINTH_OF_MARCH);
    await page.clock.fastForward("20:00");
    await page.reload();
    await expect.poll(() => boardLine(page)).toBe(NINTH_OF_MARCH);
    await solveBoard(page);
    await expect(message(page, "1 day in a row")).toBeVisible();

    await page.goBack();
    await expect(link(page, "Tuesday, March 9, 2027, solved")).toBeVisible();
    await expect(link(page, "March 11")).toHaveCount(0);
    await expectAccessible(page);
    await page.locator("main").getByRole("link", { name: "Play" }).tap();
    await expect(page.getByText("Daily · March 10")).toBeVisible();
    await solveBoard(page);
    await expect(message(page, "2 days in a row")).toBeVisible();
  });

  test("yesterday's game is the way to keep the streak, and its finish leads to today's", async ({ page }) => {
    await page.clock.install({ time: "2027-03-09T20:00+09:00" });
    await page.goto("./#/daily?level=beginner");
    await expect.poll(() => boardLine(page)).toBe(NINTH_OF_MARCH);
    await page.clock.setSystemTime("2027-03-10T08:00+09:00");
    await page.goto("./#/daily");
    await expect(link(page, "March 9, 2027, begun")).toBeVisible();
    await expectAccessible(page);
    await link(page, "Finish yesterday’s puzzle today").tap();
    await expect.poll(() => boardLine(page)).toBe(NINTH_OF_MARCH);
    await solveBoard(page);
    await link(page, "Today’s puzzle").tap();
    await expect(page.getByText("Daily · March 10")).toBeVisible();
  });
});

test("a day's puzzle opens offline, and a day that does not exist is named", async ({ page, context }) => {
  await install(page, "./");
  await context.setOffline(true);
  await page.goto("./?again#/daily?level=beginner&date=2027-03-09");
  await expect.poll(() => boardLine(page)).toBe(NINTH_OF_MARCH);
  await page.goto("./?again#/daily?level=easy&date=2027-02-30");
  await expect(message(page, "“2027-02-30” is not a possible date")).toBeVisible();
});

test("New game offers today's puzzle, a game that is waiting, and the levels", async ({ page }) => {
  await play(page);
  await type(page, 1, 2, "2");
  await button(page, "New game").click();
  await button(page, "Hard").click();
  await expect(page.getByRole("button", { name: "Difficulty: Hard" })).toBeVisible();
  await button(page, "New game").press("Enter");
  await link(page, "39 cells to go").click();
  await expect.poll(() => boardLine(page)).toBe(`12${PUZZLE.slice(2)}`);
  await button(page, "New game").press("Enter");
  await page.getByRole("dialog").getByRole("link", { name: "Play" }).click();
  await expect(page.getByText("Daily ·")).toBeVisible();
  await page.goBack();
  await expect.poll(() => boardLine(page)).toBe(`12${PUZZLE.slice(2)}`);
});

test("the finish tells how it went, and leads to a replay, a result to share, the next puzzle and the trend", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.install();
  await play(page, SMALL);
  await expect(page.getByRole("button", { name: "Difficulty: Beginner" })).toBeVisible();
  await type(page, 1, 2, "4", "2");
  await type(page, 1, 4, "3");
  await page.clock.fastForward("02:40");
  await fillIn(page, solve(SMALL));
  await expect(message(page, "mistake")).toHaveText(/1 mistake\s+0 hints/);
  await expect(page.getByText(/You paused for 2:4\d\. The easiest step open was/)).toBeVisible();
  await expect(link(page, "Full House")).toHaveAttribute("href", "#/learn/full-house");
  await expectAccessible(page);

  await button(page, "Share").click();
  await button(page, "Copy result").click();
  const result = await page.evaluate(() => navigator.clipboard.readText());
  expect(result).toMatch(/^Nonet · Beginner 4×4\nSolved in \d:\d\d, 1 mistake, no hints\nPace \S+\nhttp\S+#\/play\?p=1\.{5}2\.\.3\.{5}4$/);
  await page.keyboard.press("Escape");

  await link(page, "Replay").click();
  await expect.poll(() => boardLine(page)).toBe(SMALL);
  await button(page, "Show me").first().click();
  await expect(page.getByRole("heading", { name: "Full House" })).toBeVisible();
  expect(await boardLine(page)).toBe("12.3..2..3.....4");
  await expectAccessible(page);
  await button(page, "Play").click();
  await expect.poll(() => boardLine(page)).toBe(solve(SMALL));
  await link(page, "Back to the game").click();

  await button(page, "Next puzzle").click();
  await expect(button(page, "Undo")).toBeVisible();
  await expect(board(page).getByRole("gridcell")).toHaveCount(16);
  await solveBoard(page);
  await expect(message(page, /Your best Beginner 4×4 yet · \d:\d\d faster/)).toBeVisible();
  await page.goto("./#/library");
  await expect(page.getByRole("img", { name: "Beginner 4×4" }).locator("circle")).toHaveCount(2);
  await expect(page.getByText("faster than the one before")).toBeVisible();
  await expectAccessible(page);
});
