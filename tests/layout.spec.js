// What must be in view on small screens, and what Back finds.

import { PHONE, board, button, cell, expect, message, open, test } from "./support/app.js";
import { PUZZLE, fullGrid, play, savedGames, type } from "./support/game.js";
import { goTo } from "./support/site.js";

const keys = (page) => page.getByRole("group", { name: "Keypad" }).getByRole("button");

/** Whether a tap on the middle of each would reach it. */
const areReachable = (parts) =>
  parts.evaluateAll((all) =>
    all.every((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }),
  );

test.use(PHONE);

for (const [width, height, smallestKey] of [
  [390, 844, 44],
  [844, 390, 44],
  [375, 667, 44],
  [667, 375, 39],
  [320, 568, 39],
  [740, 340, 39],
  [480, 480, 39],
  [412, 450, 36],
  [700, 700, 44],
]) {
  test(`the board and the whole keypad fit ${width}x${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const [boxHeight, boxWidth] of [[2, 2], [3, 3], [4, 4], [5, 5]]) {
      await play(page, fullGrid(boxHeight, boxWidth).replace("1", "."));
      await expect(keys(page)).toHaveCount(boxHeight * boxWidth + 1);
      for (const part of [board(page), keys(page).last(), button(page, "Hint"), button(page, "More")]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      const sides = await keys(page).evaluateAll((all) => all.flatMap((key) => [key.offsetWidth, key.offsetHeight]));
      expect(Math.min(...sides)).toBeGreaterThanOrEqual(smallestKey);
    }
  });
}

for (const [width, height] of [[390, 844], [320, 568], [740, 340], [1280, 800]]) {
  test(`a notice covers nothing at ${width}x${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await play(page, `${PUZZLE}&s=1.AAAB`);
    const notice = page.getByRole("alert").filter({ hasText: "cannot be read" });
    await expect(notice).toBeInViewport({ ratio: 0.99 });
    expect(await areReachable(page.locator(".cell, .key, nav a"))).toBe(true);
    await goTo(page, "Library");
    await expect(button(page, "Back up")).toBeVisible();
    await expect(notice).toBeInViewport({ ratio: 0.99 });
    expect(await areReachable(page.locator("nav a, .page-head button"))).toBe(true);
  });
}

test("the board keeps its size through the tools of mark-up at 360x640", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await play(page);
  const whole = await board(page).boundingBox();
  await button(page, "Mark up").tap();
  for (const tool of ["Candidate", "Strong", "Filter", "Colour"]) {
    await button(page, tool).press("Enter");
    await expect(button(page, tool)).toBeInViewport({ ratio: 0.99 });
    expect(await board(page).boundingBox()).toEqual(whole);
  }
});

test("Solve shows its verdict and its first fix at 360x640", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, `#/solve?p=3${PUZZLE.slice(1)}`);
  await button(page, "Solve").tap();
  const fixes = page.getByRole("group", { name: "Fixes" }).getByRole("button");
  for (const part of [message(page, "clash"), fixes.first(), board(page)]) await expect(part).toBeInViewport({ ratio: 0.99 });
  expect(await areReachable(fixes.first())).toBe(true);
});

test("Generate has its board and Play in view at 360x640", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "#/generate");
  for (const part of [button(page, "Generate"), board(page), button(page, "Play")]) await expect(part).toBeInViewport({ ratio: 0.99 });
});

test("a step that is chosen from the walkthrough's list has its explanation in view", async ({ page }) => {
  await open(page, `#/solve?p=${PUZZLE}`);
  await button(page, "Solve").tap();
  await button(page, "Walk through").press("Enter");
  await page.locator(".step-list button").nth(9).tap();
  await expect(page.getByText(/^Step 10 of/)).toBeVisible();
  for (const part of [board(page), page.locator(".reading")]) await expect(part).toBeInViewport({ ratio: 0.99 });
});

test("the bars of Solve and the setter have room for the boxes at 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const screen of ["solve", "set"]) {
    await open(page, `#/${screen}?p=1${".".repeat(143)}`);
    await page.getByRole("combobox", { name: "Boxes" }).selectOption("4 high, 3 wide");
    await expect(page.locator(".stage-title")).toHaveCSS("--boxes", /4×3/);
    for (const part of await page.locator(".stage-bar :is(select, button):visible").all()) await expect(part).toBeInViewport({ ratio: 0.99 });
    expect(await areReachable(page.locator(".stage-bar select"))).toBe(true);
  }
});

test("Back finds a list where it was left", async ({ page }) => {
  await play(page);
  await type(page, 1, 2, "2");
  const [[key, text]] = Object.entries(await savedGames(page));
  await page.evaluate(([key, text]) => Array.from({ length: 30 }, (_, copy) => localStorage.setItem(key.replace(/0$/, copy), text)), [key, text]);

  for (const [screen, links] of [["Library", ".card a"], ["Learn", ".syllabus a"]]) {
    await goTo(page, screen);
    if (screen === "Library") await button(page, "Show more").tap();
    else for (const chapter of ["Fish and wings", "Only one solution"]) await page.locator("summary", { hasText: chapter }).press("Enter");
    const link = page.locator(links).nth(25);
    await link.scrollIntoViewIfNeeded();
    const top = () => page.locator("main").evaluate((main) => main.scrollTop);
    const before = await top();
    await link.press("Enter");
    await expect(cell(page, 1, 1)).toBeVisible();
    expect(await top()).toBe(0);
    await page.goBack();
    await expect.poll(top).toBe(before);
  }
});
