// The app in each translation.

import { readFileSync, readdirSync } from "node:fs";
import { PHONE, button, cell, expect, expectAccessible, message, open, test } from "./support/app.js";
import { SMALL, WING } from "./support/game.js";
import { expectInstalled } from "./support/site.js";

const WORDS = new URL("../crates/engine/words/", import.meta.url);
const TAGS = readdirSync(WORDS).flatMap((name) => name.match(/^(.*)\.ftl$/)?.[1] ?? []);

/** The first line of a message. */
const say = (tag, id) => readFileSync(new URL(`${tag}.ftl`, WORDS), "utf8").match(new RegExp(`^${id} = (.*)$`, "m"))[1];

const cells = (page) => page.getByRole("gridcell");

/** Runs in the page. The texts that stick out of the screen, or out of the control that they name. */
function clipped() {
  const walker = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.body, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    const around = [];
    for (let it = parent; it; it = it.parentElement) around.push(it);
    const isUnseen = !parent.checkVisibility({ visibilityProperty: true }) || around.some((it) => it.getBoundingClientRect().width <= 1);
    if (!/\p{L}{2}/u.test(data) || text.width === 0 || isUnseen || parent.closest("svg, textarea, select, pre")) continue;
    const holders = around.filter((it) => it.matches("html, button, nav a, label") || /hidden|clip/.test(getComputedStyle(it).overflowX));
    const sticksOut = ({ left, right }) => text.left < left - 1 || text.right > right + 1;
    if (holders.some((it) => sticksOut(it.getBoundingClientRect()))) found.push(data);
  }
  return found;
}

for (const tag of TAGS) {
  test.describe(tag, () => {
    test.use({ ...PHONE, locale: tag, viewport: { width: 320, height: 640 } });

    test("a puzzle is played with hints to its end in the browser's language, and it is there offline", async ({ page, context }) => {
      await page.goto(`./#/play?p=${SMALL}`);
      await expect(page.getByRole("grid", { name: say(tag, "board-name") })).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      await button(page, say(tag, "hint-button")).tap();
      await button(page, say(tag, "hint-next")).tap();
      await expect(page.locator(".hint h2")).toHaveText(say(tag, "technique-hidden-single"));
      expect(await page.evaluate(clipped)).toEqual([]);
      await expectAccessible(page);

      await expectInstalled(page);
      await context.setOffline(true);
      await page.reload();
      for (const [at, digit] of [..."1243342143122134"].entries()) {
        if (SMALL[at] === ".") await cells(page).nth(at).press(digit);
      }
      await expect(page.getByText(say(tag, "finish-solved")).first()).toBeVisible();
      expect(await page.evaluate(clipped)).toEqual([]);
    });

    test("no screen, and none of Play's menus, clips its words at 320 px", async ({ page }) => {
      for (const route of [`play?p=${WING}`, "daily", `solve?p=${WING}`, `solve?p=1${".".repeat(143)}`, "set", `set?p=1${".".repeat(143)}`, "generate", "library", "learn", "learn/x-wing", "practise/xy-wing", "glossary"]) {
        await page.goto(`./#/${route}`);
        await page.reload();
        await expect(page.locator("main h1")).toBeAttached();
        await expect(page.getByRole("progressbar")).toHaveCount(0);
        await page.evaluate(() => document.fonts.ready);
        expect.soft(await page.evaluate(clipped), route).toEqual([]);
      }
      await page.goto(`./#/solve?p=${WING}`);
      for (const tool of ["editor-title", "solve-reveal", "watch-title"]) {
        await button(page, say(tag, tool)).press("Enter");
        expect.soft(await page.evaluate(clipped), tool).toEqual([]);
      }
      await expect(page.locator(".tally")).toBeInViewport({ ratio: 0.99 });
      for (const opener of ["play-new-game", "play-more", "setting-title"]) {
        await page.goto(`./?${opener}#/play?p=${WING}`);
        await button(page, say(tag, opener)).tap();
        await expect(page.locator("dialog[open] button:visible").nth(3)).toBeVisible();
        await page.evaluate(() => document.fonts.ready);
        expect.soft(await page.evaluate(clipped), opener).toEqual([]);
      }
    });
  });
}

test("Settings changes the language and keeps the game, and only that language is fetched", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/(?<=optional\/words\/)[a-z]+/) ?? [])));
  await open(page, `#/play?p=${SMALL}`);
  await cell(page, 1, 2).press("2");
  await button(page, "Settings").click();
  await page.getByRole("combobox", { name: "Language" }).selectOption("Deutsch");
  await expect(page.getByRole("dialog", { name: say("de", "setting-title") })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await page.keyboard.press("Escape");
  await expect(cells(page).nth(1)).toHaveAccessibleName("Zeile 1, Spalte 2, 2");
  await page.reload();
  await button(page, say("de", "action-undo")).click();
  await expect(cells(page).nth(1)).toHaveAccessibleName("Zeile 1, Spalte 2, leer");
  expect(fetched).toEqual(["de"]);
});

test("another language keeps the walkthrough's step and Solve's answer, until the screen is left", async ({ page }) => {
  await open(page, `#/solve?p=${SMALL}`);
  for (const name of ["Solve", "Walk through"]) await button(page, name).press("Enter");
  // Unlike a click, a key does not wait for its button to be enabled.
  await expect(page.getByText("Step 1 of 12")).toBeVisible();
  for (const name of ["Next step", "Next step"]) await button(page, name).press("Enter");
  await expect(page.getByText("Step 3 of 12")).toBeVisible();
  await button(page, "Settings").press("Enter");
  await page.getByRole("combobox", { name: "Language" }).selectOption("Deutsch");
  await expect(page.getByRole("dialog", { name: say("de", "setting-title") })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByText("Schritt 3 von 12")).toBeVisible();
  await expect(page.locator(".reading-text")).toContainText(/Zeile|Spalte|Block/);
  await button(page, say("de", "action-close")).click();
  await expect(message(page, "Lösung")).toBeVisible();
  await expect(button(page, say("de", "walk-button"))).toBeVisible();
  await page.goto("./#/library");
  await page.goBack();
  await expect(button(page, say("de", "solve-skip"))).toBeVisible();
});

test("a language that cannot be fetched is named, and comes with the network", async ({ page, context, pageErrors }) => {
  await open(page);
  await expectInstalled(page);
  await context.setOffline(true);
  await button(page, "Settings").click();
  await page.getByRole("combobox", { name: "Language" }).selectOption("Русский");
  await expect(message(page, "Русский could not be fetched")).toBeAttached();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await context.setOffline(false);
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  pageErrors.length = 0;
});

test.describe("in a browser that speaks a variety of a language", () => {
  test.use({ locale: "de-AT" });

  test("dates are that variety's", async ({ page }) => {
    await page.clock.setFixedTime("2027-01-20T12:00");
    await page.goto("./#/daily");
    await expect(page.getByText("Jänner 2027")).toBeVisible();
  });
});

test("a change of language keeps the hint that is being read, and the game goes on", async ({ page }) => {
  await open(page, `#/play?p=${WING}`);
  await button(page, "Hint").click();
  await button(page, "Next").click();
  await button(page, "Next").click();
  const place = await page.locator(".hint").getByText(/^3\D+\d+$/).textContent();
  await button(page, "Settings").click();
  await page.getByLabel("Language").selectOption("Deutsch");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await page.keyboard.press("Escape");
  await expect(page.locator(".hint")).toContainText(new RegExp(place.replace(/\D+/, "\\D+")));
  await expect(page.locator(".hint")).toContainText("XY-Wing");
  await cells(page).nth(9).click();
  await page.keyboard.press("7");
  await expect(cells(page).nth(9)).toHaveText("7");
});
