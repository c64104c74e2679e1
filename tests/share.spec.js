import { boardLine, button, cell, expect, message, test, toggle } from "./support/app.js";
import { PUZZLE, blanked, fullGrid, play, savedGames, type } from "./support/game.js";

async function sharedLink(page, { progress = false } = {}) {
  await button(page, "Share").click();
  const field = page.getByRole("textbox", { name: "Link" });
  if (progress) {
    await toggle(page, "Include my progress and notes").click();
    await expect(field).toHaveValue(/&s=/);
  }
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const link = await field.inputValue();
  await button(page, "Close").click();
  return link;
}

for (const [boxHeight, boxWidth] of [[3, 2], [3, 3], [4, 4]]) {
  test(`a link opens the same puzzle with ${boxHeight}x${boxWidth} boxes in a clean profile`, async ({ page, browser }) => {
    const line = blanked(fullGrid(boxHeight, boxWidth), (at) => at % 2 === 1);
    await play(page, `${line}&box=${boxHeight}x${boxWidth}`);
    await type(page, 1, 2, "2");
    const link = await sharedLink(page);
    expect(link).not.toMatch(/\.$/);
    const friend = await browser.newPage();
    await friend.goto(link);
    await expect.poll(() => boardLine(friend)).toBe(line);
    await expect(friend.locator("[aria-invalid]")).toHaveCount(0);
  });
}

test("the link is copied, and goes to the system's share sheet", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data.url)));
  await play(page);
  await button(page, "Share").click();
  await expect(message(page, "Link copied")).toBeVisible();
  await button(page, "Send…").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link).toMatch(new RegExp(`#/play\\?p=${PUZZLE}$`));
  expect(await page.evaluate(async () => [await navigator.clipboard.readText(), window.shared])).toEqual([link, link]);
});

test("a link with progress, opened over one's own game, keeps both", async ({ page, browser, baseURL }) => {
  await play(page);
  await type(page, 1, 2, "2");
  await type(page, 1, 4, "Control+Digit4");
  const link = await sharedLink(page, { progress: true });

  const friend = await browser.newPage({ baseURL });
  await play(friend);
  await type(friend, 1, 6, "6");
  await friend.goto(link);
  await expect(cell(friend, 1, 4)).toHaveAccessibleName(/notes 4/);
  await type(friend, 1, 8, "8");
  await friend.reload();
  await expect.poll(() => boardLine(friend)).toMatch(/^123\.5\.789/);
  expect(Object.keys(await savedGames(friend))).toHaveLength(2);
  await friend.goto("./#/library");
  await friend.getByRole("link", { name: "39 cells to go" }).click();
  await expect.poll(() => boardLine(friend)).toMatch(/^1\.3\.567\.9/);
});

test("a cut-off or garbled link says why", async ({ page }) => {
  for (const [query, cause] of [
    [PUZZLE.slice(0, 70), "70 cells found, 81 needed"],
    [PUZZLE.replace("3", "<"), 'row 1, column 3 holds "<"'],
    [`${PUZZLE}&box=2x3`, "81 cells found, 36 needed"],
    [`${PUZZLE}&s=1.AAAB`, "progress in this link cannot be read: it is cut off or damaged"],
  ]) {
    await page.goto(`./#/play?p=${query}`);
    await expect(page.getByRole("alert").filter({ hasText: cause })).toBeVisible();
  }
});
