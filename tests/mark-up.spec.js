import { PHONE, boardLine, button, cell, expect, expectAccessible, message, test, toggle } from "./support/app.js";
import { expectCell, play } from "./support/game.js";

const LONE_ONE = "1...............";
const drawn = (page, part) => page.locator(`.own ${part}`);

test("by keyboard alone it is drawn, read out, undone, saved and shared", async ({ page, browser }) => {
  await play(page, LONE_ONE);
  await cell(page, 1, 2).focus();
  const keys = ["t", "2", "s", "2", "ArrowRight", "2", "w", "2", "ArrowDown", "3", "r", "Enter", "ArrowDown", "Enter", "q", "4", "u"];
  for (const key of keys) await page.keyboard.press(key);
  await page.keyboard.press("Control+z");
  await expect(message(page, "15 cells can hold 4")).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await button(page, "Share").click();
  await toggle(page, "Include my progress and notes").click();
  const field = page.getByRole("textbox", { name: "Link" });
  await expect(field).toHaveValue(/&s=/);
  const friend = await browser.newPage();
  await friend.goto(await field.inputValue());

  await expectCell(friend, 1, 2, "empty, strong link from 2 to 2 in row 1 column 3, 2 has colour 4, in the filter");
  await expectCell(friend, 2, 3, "empty, line to row 3 column 3, weak link from 3 to 2 in row 1 column 3, in the filter");
  for (const part of [".line", ".strong", ".weak", ".tinted"]) await expect(drawn(friend, part)).toHaveCount(1);
  await button(friend, "Clear filter").press("Enter");
  await expect(cell(friend, 1, 1)).toBeFocused();
  await expect(friend.locator(".filtered")).toHaveCount(0);
});

test("a mouse links the candidates that it clicks, and drags a line", async ({ page }) => {
  await play(page, LONE_ONE);
  await toggle(page, "Show candidates").click();
  await button(page, "Mark up").click();
  await button(page, "Weak").click();
  await cell(page, 1, 2).getByText("3").click();
  await cell(page, 4, 4).getByText("1").click();
  await expectCell(page, 1, 2, "empty, candidates 2 3 4, weak link from 3 to 1 in row 4 column 4");
  await button(page, "Line").click();
  await cell(page, 3, 1).dragTo(cell(page, 3, 3), { steps: 12 });
  await expect(drawn(page, ".line")).toHaveCount(2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a candidate is coloured and filtered from the keypad, and Mark up puts the tools away", async ({ page }) => {
    await play(page, "12..............");
    await button(page, "Mark up").tap();
    await button(page, "Candidate").tap();
    await button(page, "Colour 7").tap();
    await cell(page, 1, 3).tap();
    await button(page, "3").tap();
    await expectAccessible(page);
    await button(page, "Filter").tap();
    await toggle(page, "Two candidates").tap();
    await expectCell(page, 1, 3, "empty, 3 has colour 7, in the filter");
    await button(page, "Mark up").tap();
    await button(page, "3").tap();
    await expect.poll(() => boardLine(page)).toBe("123.............");
    await expect(drawn(page, ".tinted")).toHaveCount(0);
  });
});
