import { PHONE, board, boardLine, button, cell, expect, expectAccessible, message, open, test } from "./support/app.js";
import { SMALL, WING } from "./support/game.js";

const WING_SOLUTION = "238679415947158632156423798765891243312546879489732561521367984693284157874915326";
const NESTED = "98.76.5..7.5...8...46......6..387....794.6.....495.....97....8......4.32........1";

const title = (page) => page.locator(".hint h2, .reading h2");
const drawn = (page, role) => page.locator(`.overlay .${role}`);

async function pressHint(page) {
  await button(page, "Hint").click();
  await expect(title(page)).toHaveText("Where to look");
}

async function turnTo(page, text) {
  while (!(await message(page, text).isVisible())) await button(page, "Next").click();
}

test("a hint takes the keypad's place and goes a sentence at a time, and applying it is one undo", async ({ page }) => {
  await open(page, `#/play?p=${SMALL}`);
  await pressHint(page);
  await expect(message(page, /Look in box \d/)).toBeVisible();
  await expect(drawn(page, "veil")).toBeVisible();
  await expect(page.getByRole("group", { name: "Keypad" })).toBeHidden();
  await expect(drawn(page, "placed")).toHaveCount(0);

  await button(page, "Next").click();
  await expect(title(page)).toHaveText("Hidden Single");
  await expect(page.getByRole("link", { name: "Read the lesson" })).toHaveAttribute("href", "#/learn/hidden-single");

  await turnTo(page, "It cannot go in");
  await expect(message(page, "It cannot go in")).toHaveText(/^It cannot go in .* column 3 .* r2c3\.$/);
  await expect(page.locator(".labels .named")).toHaveText(["3", "2", "3", "4"]);
  await expect(drawn(page, "ray")).not.toHaveCount(0);
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("cannot go here");
  await expectAccessible(page);
  await button(page, "Back").click();
  await expect(drawn(page, "ray")).toHaveCount(0);
  expect(await boardLine(page)).toBe(SMALL);

  await button(page, "Apply").click();
  await expect(title(page)).toBeHidden();
  expect(await boardLine(page)).not.toBe(SMALL);
  await button(page, "Undo").click();
  expect(await boardLine(page)).toBe(SMALL);
});

test("a chain has its candidates from the first sentence, and its drawing builds up", async ({ page }) => {
  await open(page, `#/play?p=${WING}`);
  await pressHint(page);
  await expect(cell(page, 4, 2)).toHaveAttribute("aria-label", /candidates 6 7/);
  await turnTo(page, "the pincers. Each");
  await expect(drawn(page, "label")).toHaveText(["pivot", "pincer", "pincer"]);
  await expect(drawn(page, "strong")).toHaveCount(0);
  await button(page, "Next").press("Enter");
  await expect(drawn(page, "strong")).toHaveCount(1);
  await page.locator(".hint-text b").first().hover();
  await expect(drawn(page, "pointed")).toHaveCount(1);

  while (await button(page, "Next").isVisible()) await page.keyboard.press("Enter");
  await expect(drawn(page, "strong")).toHaveCount(2);
  await expect(drawn(page, "weak")).toHaveCount(2);
  await expect(button(page, "Apply")).toBeFocused();
});

test("a slow hint shows progress, and can be cancelled", async ({ page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job) {
      if (!window.isStalled) post.call(this, job);
    };
  });
  await open(page, `#/play?p=${WING}`);
  await page.evaluate(() => (window.isStalled = true));
  await button(page, "Hint").click();
  await expect(page.locator(".hint").getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.locator(".hint")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("at 360x640 the board keeps its size, with its labels, the tools and each whole sentence in view", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    // Having read the lesson, the player gets no paragraph of introduction, which may scroll.
    await open(page, "#/learn/xy-wing");
    await open(page, `#/play?p=${WING}`);
    await expect(button(page, "Hint")).toBeVisible();
    const { width } = await board(page).boundingBox();
    await pressHint(page);
    while (await button(page, "Next").isVisible()) {
      await expect(page.locator(".hint-text [role=status] p")).toBeInViewport({ ratio: 0.99 });
      await page.keyboard.press("h");
    }
    for (const part of [board(page), page.locator(".labels .rows"), page.locator(".labels .columns"), button(page, "Undo"), button(page, "Apply")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect((await board(page).boundingBox()).width).toBeCloseTo(width);
    expect(width).toBeGreaterThanOrEqual(320);
  });
});

test("the walkthrough steps along the path, and lists the other steps at each point", async ({ page }) => {
  await open(page, `#/solve?p=${WING}`);
  await button(page, "Solve").click();
  await button(page, "Walk through").click();
  await expect(title(page)).toHaveText("XY-Wing");
  await expect(message(page, "Hardest step: XY-Wing")).toBeVisible();
  await button(page, "Next inference").click();
  await expect(page.locator(".reading [aria-current=step]")).toContainText("is the pivot");
  await expectAccessible(page);

  await button(page, "All steps available here").click();
  await expect(message(page, /Steps available here: \d+/)).toBeVisible();
  await page.locator("summary", { hasText: "XY-Chain" }).click();
  await page.getByRole("button", { name: /^XY-Chain/ }).first().click();
  await expect(title(page)).toHaveText(/XY-Chain/);

  await button(page, "The path").click();
  await button(page, "Next step").click();
  await expect(page.getByText(/^Step 2 of \d+$/)).toBeVisible();
  await expect(page.locator(".step-list [aria-current]")).toContainText("Single");
  await page.getByRole("slider", { name: "Difficulty along the path" }).press("End");
  await expect.poll(() => boardLine(page)).toBe(WING_SOLUTION);
  await button(page, "Close").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Enter and solve");
});

test("a short path has fewer steps, and a long net opens one lemma at a time", async ({ page }) => {
  await open(page, `#/solve?p=${NESTED}`);
  await button(page, "Solve").click();
  await button(page, "Walk through").click();
  const steps = page.locator(".step-list li");
  await expect(message(page, "Hardest step: Nested Forcing Net")).toBeVisible({ timeout: 30_000 });
  const easiest = await steps.count();

  await page.getByRole("button", { name: /^Nested Forcing Net/ }).first().click();
  const lemma = page.locator(".reading .folded").first().locator("li");
  await expect(lemma.first()).toContainText("Lemma 1");
  await expect(lemma.nth(1)).toBeHidden();
  await lemma.first().click({ position: { x: 4, y: 8 } });
  await button(page, "Next inference").click();
  await expect(lemma.nth(1)).toHaveAttribute("aria-current", "step");
  await expect(lemma.nth(1)).toBeVisible();

  await page.getByRole("switch", { name: "Short path" }).click();
  await expect.poll(() => steps.count(), { timeout: 30_000 }).toBeLessThan(easiest);
  await page.getByRole("switch", { name: "Short path" }).click();
  await expect(steps).toHaveCount(easiest);
});

test("Learn lists the rules and every technique, and each lesson has a live example", async ({ page }) => {
  await page.goto("./#/learn");
  await expect(page.locator(".syllabus a")).toHaveCount(94);
  await expectAccessible(page);
  await expect(page.locator(".syllabus a:visible")).toHaveCount(4);
  await page.getByText("Working with candidates").click();
  await page.getByRole("link", { name: /^Naked Pair/ }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Naked Pair");
  await expect(message(page, /The two cells r\dc\d and r\dc\d can hold nothing but/)).toBeVisible();
  await expectAccessible(page);
  const first = await boardLine(page);
  await button(page, "Another example").click();
  await expect.poll(() => boardLine(page)).not.toBe(first);
});

test("a link to an unknown lesson says so, as text", async ({ page }) => {
  await page.goto("./#/learn/<b>wing");
  await expect(page.getByRole("alert").filter({ hasText: "no lesson called “<b>wing”" })).toBeVisible();
  await expect(page.locator(".syllabus a").first()).toBeVisible();
});
