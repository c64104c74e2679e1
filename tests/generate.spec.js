import { readFile } from "node:fs/promises";
import { boardLine, button, expect, expectAccessible, message, test, toggle } from "./support/app.js";

const SPARSE_4X4 = "1.....2..3.....4";

const field = (page, name) => page.getByLabel(name, { exact: true });
const choose = (page, name, label) => field(page, name).selectOption({ label });
const clueCount = (line) => line.replaceAll(".", "").length;
const pattern = (line) => line.replace(/[^.]/g, "x");

async function openGenerate(page) {
  await page.goto("./#/generate");
  await expect(message(page, "clues ·")).toBeVisible();
}

/** Does something that replaces the puzzle, and returns the new one. */
async function replaced(page, action) {
  const before = await boardLine(page);
  await action();
  await expect.poll(() => boardLine(page)).not.toBe(before);
  return boardLine(page);
}

const generate = (page) => replaced(page, () => button(page, "Generate").click());

for (const [size, level] of [[9, "Hard"], [6, "Easy"], [16, "Medium"]]) {
  test(`a ${size}x${size} puzzle is generated, survives a reload, and is played`, async ({ page }) => {
    await openGenerate(page);
    await choose(page, "Size", `${size}×${size}`);
    await choose(page, "Level", level);
    const line = await generate(page);
    expect(line).toHaveLength(size * size);
    expect([...pattern(line)].reverse().join("")).toBe(pattern(line));
    await expect(message(page, `${size}×${size} · ${clueCount(line)} clues`)).toBeVisible();
    await expect(page.locator(".generate-result")).toContainText(level);

    await page.reload();
    await expect.poll(() => boardLine(page)).toBe(line);
    await button(page, "Play").click();
    await expect(button(page, "Undo")).toBeVisible();
    expect(await boardLine(page, { givens: true })).toBe(line);
  });
}

test("the puzzle can be copied and shared", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openGenerate(page);
  const line = await boardLine(page);
  await button(page, "Copy").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(line);
  await button(page, "Share").click();
  expect(await field(page, "Link").inputValue()).toContain(`#/play?p=${line}`);
});

test("the link to an order repeats it elsewhere, with its options", async ({ page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openGenerate(page);
  await page.getByText("More options").click();
  await choose(page, "Symmetry", "Mirror");
  await choose(page, "Level", "Hard");
  const line = await generate(page);
  await button(page, "Copy link to this order").click();
  const friend = await browser.newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect.poll(() => boardLine(friend)).toBe(line);
  await friend.getByText("More options").click();
  await expect(friend.getByText("Ordered as Hard, with mirror symmetry")).toBeVisible();
});

test("a seed and a day give the puzzles that they give natively", async ({ page }) => {
  const pinned = await readFile(new URL("../crates/engine/src/generate/pinned.txt", import.meta.url), "utf8");
  const rows = pinned.trim().split("\n").map((row) => row.split(" "));
  const named = (id) => id[0].toUpperCase() + id.slice(1);
  await page.clock.setFixedTime(new Date(2027, 2, 9, 23, 30));
  await openGenerate(page);
  await page.getByText("More options").click();
  for (const [size, level, method, symmetry, seed, line] of rows) {
    await choose(page, "Size", `${size}×${size}`);
    await choose(page, "Level", named(level));
    if (seed === "20270309") {
      expect(await replaced(page, () => button(page, "Puzzle of the day").click())).toBe(line);
      continue;
    }
    await choose(page, "Method", named(method));
    await choose(page, "Symmetry", named(symmetry));
    await field(page, "Seed").fill(seed);
    expect(await generate(page)).toBe(line);
  }
});

test("Nikoli style and a technique set the other options", async ({ page }) => {
  await openGenerate(page);
  await choose(page, "Size", "12×12");
  await page.getByText("More options").click();
  await button(page, "Nikoli style").click();
  await choose(page, "Technique to practise", "Hidden Pair (hard)");
  const line = await generate(page);
  expect(line).toHaveLength(81);
  expect(clueCount(line)).toBeLessThanOrEqual(30);
  await expect(field(page, "Level")).toHaveValue("Hard");
  await expectAccessible(page);
  await choose(page, "Level", "Easy");
  await expect(field(page, "Technique to practise")).toHaveValue("Any");
});

test("one's own puzzle is disguised", async ({ page }) => {
  await openGenerate(page);
  await page.getByText("More options").click();
  await choose(page, "Method", "Transform");
  await field(page, "Puzzle to disguise").fill(`https://example.org/#/play?p=${SPARSE_4X4}`);
  const line = await generate(page);
  expect([line.length, clueCount(line)]).toEqual([16, 4]);
});

test("an order that cannot be met says why, and a long one can be cancelled", async ({ page }) => {
  await openGenerate(page);
  const line = await boardLine(page);
  await page.getByText("More options").click();
  for (const [clues, cause] of [["16", "fewer than 17 clues"], ["few", "must be a whole number"]]) {
    await field(page, "Most clues").fill(clues);
    await button(page, "Generate").click();
    await expect(message(page, cause)).toBeVisible();
  }
  await field(page, "Most clues").fill("");
  await choose(page, "Size", "25×25");
  await choose(page, "Technique to practise", "X-Wing (expert)");
  // This seed's search takes several seconds.
  await field(page, "Seed").fill("1");
  await button(page, "Generate").click();
  await expect(page.getByText(/Attempt \d+/)).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  expect(await boardLine(page)).toBe(line);
});

test("the search for fewest clues shows its best so far, and ends at a known minimum", async ({ page }) => {
  await openGenerate(page);
  await page.getByText("Fewest clues").click();
  await choose(page, "Size", "12×12");
  const start = await generate(page);
  await button(page, "Search").click();
  await expect(message(page, "Best so far")).toBeVisible();
  await button(page, "Stop").click();
  expect(clueCount(await boardLine(page))).toBeLessThan(clueCount(start));

  await field(page, "Puzzle to start from").fill("1243342143122134");
  await button(page, "Search").click();
  await expect(message(page, "4 clues: no puzzle has fewer")).toBeVisible();
  await field(page, "Puzzle to start from").fill("1...............");
  await button(page, "Search").click();
  await expect(message(page, "more than one solution")).toBeVisible();
});

test("a booklet prints on the chosen paper with nothing of the app, and saves as text", async ({ page }) => {
  await openGenerate(page);
  const line = await boardLine(page);
  await button(page, "Settings").click();
  await choose(page, "Symbols", "Letters");
  await button(page, "Close").click();
  await button(page, "Print…").click();
  await field(page, "Puzzles").fill("7");
  await choose(page, "On each page", "6");
  await expect(message(page, "3 pages")).toBeVisible();
  await expectAccessible(page);

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as text").click()]);
  const lines = (await readFile(await download.path(), "utf8")).trim().split("\n");
  expect([lines[0], new Set(lines).size]).toEqual([line, 7]);

  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await button(page, "Print").click();
  await expect(page).toHaveTitle("printed");

  const printout = page.locator("#printout");
  for (const [paper, width] of [["A4", 595], ["Letter", 612]]) {
    await choose(page, "Paper", paper);
    await expect(printout.locator(`.${paper.toLowerCase()}`)).toHaveCount(3);
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    const widths = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+)/g)].map((box) => Math.round(box[1]));
    expect(widths).toEqual([width, width, width]);
  }
  await expect(printout.locator(".code")).toHaveCount(7);
  await expect(printout.locator(".givens text").first()).toHaveText(/^[A-I]$/);
  await expect(printout.locator(".sheet").first()).toContainText("Medium");
  await expect(printout.locator(".sheet").last()).toContainText("Solution 7");
  await toggle(page, "Solutions at the back").click();
  await expect(printout.locator(".sheet")).toHaveCount(2);

  await page.emulateMedia({ media: "print" });
  await expect(printout).toBeVisible();
  await expect(page.locator(".app")).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(printout).toHaveCount(0);
});
