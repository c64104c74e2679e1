import { boardLine, button, expect, message, open, test } from "./support/app.js";
import { SOLUTION, blanked, expectCell, fullGrid, play, savedGames, type } from "./support/game.js";
import { cards, download, fillStorage, restore } from "./support/library.js";
import { expectWorkerToAnswer } from "./support/site.js";

const OTHER = "1.....2..3.....4";

for (const [boxHeight, boxWidth] of [[2, 3], [3, 3], [4, 4]]) {
  test(`a reload restores board, notes and undo history with ${boxHeight}x${boxWidth} boxes`, async ({ page }) => {
    await play(page, blanked(fullGrid(boxHeight, boxWidth), (at) => at % 2 === 1));
    await type(page, 1, 4, "Shift+Digit4");
    await type(page, 1, 2, "2", "3", "Control+z");
    await page.goto("about:blank");
    await open(page);
    await expectCell(page, 1, 4, "empty, notes 4");
    await expectCell(page, 1, 2, "2");
    await button(page, "Redo").click();
    await expectCell(page, 1, 2, "3");
  });
}

test("opening a link keeps the game that was open, and undo stays within each", async ({ page }) => {
  await play(page);
  await type(page, 1, 2, "2");
  await play(page, OTHER);
  await expect.poll(() => boardLine(page)).toBe(OTHER);
  await expect(button(page, "Undo")).toBeDisabled();
  await page.goBack();
  await expectCell(page, 1, 2, "2");
});

test("two tabs follow each other and lose no move, even at the same instant", async ({ page, context }) => {
  const other = await context.newPage();
  await play(page);
  await play(other);
  await type(page, 1, 2, "2");
  await expectCell(other, 1, 2, "2");
  const fillRow = (tab, row) =>
    tab.evaluate(async ([row, solution]) => {
      for (let at = row * 9; at < row * 9 + 9; at += 1) {
        document.querySelectorAll("[role=gridcell]")[at].click();
        dispatchEvent(new KeyboardEvent("keydown", { key: solution[at] }));
        await new Promise((next) => setTimeout(next));
      }
    }, [row, SOLUTION]);
  await Promise.all([fillRow(page, 3), fillRow(other, 4)]);
  for (const tab of [page, other]) {
    await expect.poll(async () => (await boardLine(tab)).slice(27, 45)).toBe(SOLUTION.slice(27, 45));
  }
});

test("two tabs on two games keep both", async ({ page, context }) => {
  const other = await context.newPage();
  await play(page);
  await play(other, OTHER);
  await type(page, 1, 2, "8");
  await type(other, 1, 2, "2");
  await Promise.all([page.reload(), other.reload()]);
  await expectCell(page, 1, 2, "8");
  await expectCell(other, 1, 2, "2");
});

test("with storage blocked, play goes on and the backup file has it", async ({ page, browser, baseURL }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await play(page);
  await type(page, 1, 2, "2");
  await expect(message(page, "not being saved")).toBeVisible();
  const backup = await download(page, "Download backup");

  const elsewhere = await browser.newPage({ baseURL });
  await restore(elsewhere, backup);
  await cards(elsewhere).getByRole("link").click();
  await expectCell(elsewhere, 1, 2, "2");
});

test("with storage full, nothing is evicted, and saving resumes when there is room", async ({ page }) => {
  await play(page, OTHER);
  await play(page);
  await fillStorage(page);
  await button(page, "More").click();
  await button(page, "Fill in notes").click();
  await expect(message(page, "not being saved")).toBeVisible();
  await button(page, "Dismiss").click();
  await button(page, "Not saved").click();
  await expect(message(page, "storage is full")).toBeVisible();
  expect(Object.keys(await savedGames(page))).toHaveLength(2);
  await page.evaluate(() => localStorage.removeItem("filler0"));
  await type(page, 9, 2, "1");
  await expect(message(page, "not being saved")).toHaveCount(0);
  await expect(button(page, "Not saved")).toHaveCount(0);
  await page.reload();
  await expectCell(page, 9, 2, "1");
});

for (const [text, cause] of [["1.broken", "cut off or damaged"], ["9.later", "newer version"]]) {
  test(`a save that is ${cause} is set aside unchanged, and the others open`, async ({ page }) => {
    await play(page);
    const [key] = Object.keys(await savedGames(page));
    await play(page, OTHER);
    await type(page, 1, 2, "2");
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
    await play(page);
    await expect(message(page, cause)).toBeVisible();
    await type(page, 9, 2, "1");
    await play(page, OTHER);
    await expectCell(page, 1, 2, "2");
    await page.goto("./#/library");
    await expect(cards(page)).toHaveCount(3);
    expect((await savedGames(page))[key]).toBe(text);
  });
}

test("1,000 finished games fit, and start-up reads none of them", async ({ page }) => {
  await play(page, blanked(SOLUTION, (at) => at % 3 !== 0));
  await button(page, "More").click();
  await button(page, "Fill in notes").click();
  await page.evaluate((solution) => {
    document.querySelectorAll("[role=gridcell]").forEach((cell, at) => {
      cell.click();
      dispatchEvent(new KeyboardEvent("keydown", { key: solution[at] }));
    });
  }, SOLUTION);
  await expect(message(page, "Solved!")).toBeVisible();
  const [finished] = Object.values(await savedGames(page));
  await page.evaluate((text) => {
    for (let game = 1; game < 1000; game += 1) localStorage.setItem(`nonet.game.${game.toString(16)}.0`, text);
  }, finished);

  await play(page);
  await page.addInitScript(() => {
    const getItem = Storage.prototype.getItem;
    window.gamesRead = new Set();
    Storage.prototype.getItem = function (key) {
      if (key.startsWith("nonet.game.")) window.gamesRead.add(key);
      return getItem.call(this, key);
    };
  });
  await page.reload();
  await type(page, 1, 2, "2");
  expect(await page.evaluate(() => window.gamesRead.size)).toBe(1);
  await page.getByRole("link", { name: "Library" }).click();
  await expect(page.getByRole("heading", { name: "Finished 1000" })).toBeVisible();
});

test("a crashed worker is replaced, and its job is done", async ({ page, pageErrors }) => {
  await page.addInitScript(() => {
    const Real = Worker;
    let started = 0;
    const crashing = URL.createObjectURL(new Blob(["throw new Error('crash')"], { type: "text/javascript" }));
    window.Worker = function (script, options) {
      started += 1;
      return new Real(started === 1 ? crashing : script, options);
    };
  });
  await open(page);
  await expectWorkerToAnswer(page);
  pageErrors.length = 0;
});
