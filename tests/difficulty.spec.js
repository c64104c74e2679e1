import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { PHONE, board, boardLine, button, cell, expect, expectAccessible, holdBack, message, open, test } from "./support/app.js";

const RATED = readFileSync(new URL("../crates/engine/tests/data/rated.tsv", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => line && !line.startsWith("#"))
  .map((line) => line.split("\t"));

const rated = (rating) => RATED.find((row) => row[1] === rating)[0];
const summary = (page) => page.getByRole("button", { name: /^Difficulty/ });
const details = (page) => page.getByRole("dialog", { name: "Difficulty" });
const figure = (page, name) => details(page).locator(`dt:text-is("${name}") + dd`);

/** What the native command line prints, as objects. The Rust tests have built it. */
function nonet(args, input = "") {
  const program = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/nonet`;
  return execFileSync(program, ["--json", ...args.split(" ")], { input, encoding: "utf8" }).trim().split("\n").map((line) => JSON.parse(line));
}

test("the level and the time lead, and the other figures are one press away", async ({ page }) => {
  await open(page, `#/play?p=${rated("4.2")}`);
  await expect(summary(page)).toHaveAccessibleName(/^Difficulty: Expert roughly \d+–\d+ min$/);
  await summary(page).click();
  await expect(figure(page, "SE rating")).toHaveText("4.2");
  await expect(details(page)).toContainText("An estimate of the Sudoku Explainer rating");
  await expectAccessible(page);
  await figure(page, "Hardest technique").getByRole("link").click();
  await expect(page).toHaveURL(/#\/learn\/[a-z-]+$/);
});

test("the browser's figures are the native ones", async ({ page }) => {
  const classic = ["1.2", "1.5", "2.0", "3.4", "4.5", "5.6", "6.6", "7.2", "7.8", "8.4", "9.1"].map(rated);
  const others = [6, 12].map((size) => nonet(`generate --size ${size} --level hard --seed 1`)[0].puzzle);
  for (const native of nonet("rate", [...classic, ...others].join("\n"))) {
    await open(page, `#/play?p=${native.puzzle}`);
    await summary(page).click();
    await expect(figure(page, "Effort")).toHaveText(String(native.effort));
    await expect(figure(page, "SE rating")).toHaveText(native.rating.toFixed(1));
    await expect(figure(page, "Level")).toHaveText(new RegExp(`^${native.level}$`, "i"));
    await expect(figure(page, "Hardest technique").getByRole("link")).toHaveAttribute("href", `#/learn/${native.hardest}`);
    const isTimed = native.minutes !== null && native.rating <= 8.2;
    const time = isTimed ? `${native.minutes_rough ? "roughly " : ""}${native.minutes_range.join("–")} min` : "No estimate";
    await expect(figure(page, "Expected time")).toHaveText(time);
    await page.keyboard.press("Escape");
  }
});

test("a puzzle with several solutions, or none, gets that answer and no rating", async ({ page }) => {
  await open(page, "#/play?p=1...............");
  await expect(summary(page)).toHaveAccessibleName("Difficulty: Not rated several solutions");
  await open(page, "#/play?p=12....3.......4.");
  await expect(summary(page)).toHaveAccessibleName("Difficulty: Not rated no solution");
});

test("a generated puzzle is rated", async ({ page }) => {
  await page.goto("./#/generate");
  await expect(summary(page)).toHaveAccessibleName(/\d+–\d+ min$/);
});

test("an entered puzzle is rated", async ({ page }) => {
  await open(page, `#/solve?p=${rated("3.0")}`);
  await button(page, "Solve").click();
  await expect(summary(page)).toHaveAccessibleName(/^Difficulty: Hard/);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, serviceWorkers: "block" });

  test("a game that ends before its level is known is given it then", async ({ page, context }) => {
    const release = await holdBack(context, /worker.*\.wasm/);
    await open(page, "#/play?p=.243342143122134");
    await cell(page, 1, 1).press("1");
    await expect(message(page, "Your first 4×4")).toBeVisible();
    release();
    await expect(message(page, "Your first Beginner 4×4")).toBeVisible();
  });

  test("play starts before the rating arrives, and nothing moves when it does", async ({ page, context }) => {
    const release = await holdBack(context, /worker.*\.wasm/);
    const puzzle = rated("1.5");
    const blank = puzzle.indexOf(".");
    const target = cell(page, Math.floor(blank / 9) + 1, (blank % 9) + 1);
    const boxes = () => Promise.all([summary(page).boundingBox(), board(page).boundingBox()]);

    await open(page, `#/play?p=${puzzle}`);
    await target.tap();
    await page.keyboard.press("5");
    await expect(target).toHaveAccessibleName(/^Row \d, column \d, 5/);
    await expect(summary(page)).toHaveAccessibleName("Difficulty: Rating…");
    const before = await boxes();
    release();
    await expect(summary(page)).toHaveAccessibleName(/^Difficulty: Easy .*min$/);
    expect(await boxes()).toEqual(before);
  });
});

test("a range of ratings gives the command line's puzzle, and a long search can be cancelled", async ({ page }) => {
  const [made] = nonet("generate --rating 9+ --seed 3");
  await page.goto("./#/generate?size=9&rating=9.0-&seed=3&level=extreme");
  await expect.poll(() => boardLine(page)).toBe(made.puzzle);
  await page.getByText("More options").click();
  await page.getByLabel("SE rating", { exact: true }).fill("10.4+");
  await button(page, "Generate").click();
  await expect(page.getByText(/nearest is \d/)).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  expect(await boardLine(page)).toBe(made.puzzle);
});
