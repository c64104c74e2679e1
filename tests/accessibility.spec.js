import { PHONE, button, cell, expect, expectAccessible, message, test, toggle } from "./support/app.js";
import { SOLUTION, blanked, play, type } from "./support/game.js";

for (const [name, options] of [
  ["light, on a desktop", { colorScheme: "light" }],
  ["dark, on a phone", { colorScheme: "dark", ...PHONE }],
]) {
  test.describe(name, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    test("Play and its dialogs have no axe finding", async ({ page }) => {
      await play(page);
      await toggle(page, "Show candidates").click();
      await type(page, 1, 4, "Shift+Digit4", "Control+Shift+Digit3");
      await type(page, 1, 2, "1");
      await expectAccessible(page);
      for (const dialog of ["Settings", "New game", "More", "Ask", ...(options.isMobile ? [] : ["Share"])]) {
        await button(page, dialog).click();
        await expectAccessible(page);
        await page.keyboard.press("Escape");
        await expect(button(page, dialog)).toBeFocused();
      }
      await button(page, "Pause").click();
      await expectAccessible(page);
    });

    test("the finish, the library and a broken link have no axe finding", async ({ page }) => {
      await play(page, blanked(SOLUTION, (at) => at === 1));
      await type(page, 1, 2, "2");
      await expect(message(page, "Solved!")).toBeVisible();
      await expect(button(page, "Play again")).toBeVisible();
      expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
      await expectAccessible(page);
      for (const [hash, name] of [["#/library", "Library"], ["#/play?p=123", /link/]]) {
        await page.goto(`./${hash}`);
        await expect(page.getByRole("heading", { level: 1, name })).toBeAttached();
        await expectAccessible(page);
      }
    });

    test("every ink has AA contrast on every cell background", async ({ page }) => {
      await play(page);
      const worst = await page.evaluate(() => {
        const probe = document.body.appendChild(document.createElement("div"));
        const colour = (token, className = "") => {
          Object.assign(probe, { className }).style.color = `var(${token})`;
          return getComputedStyle(probe).color.match(/[\d.]+/g).map(Number);
        };
        const over = ([r, g, b, alpha = 1], base) => [r, g, b].map((part, at) => part * alpha + base[at] * (1 - alpha));
        const linear = (part) => (part <= 10.3 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4);
        const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
        const contrast = (a, b) => Math.max(light(a) / light(b), light(b) / light(a));
        const inks = ["--ink", "--accent", "--muted", "--trial"].map((token) => colour(token));
        const ratiosOn = (base, className, inks) =>
          ["--cell-match", "--cell-filtered"].flatMap((shade) => inks.map((ink) => contrast(ink, over(colour(shade, className), base))));
        const tinted = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((number) => `cell colour-${number}`);
        return Math.min(
          ...ratiosOn(colour("--surface"), "cell colour-0", inks),
          ...tinted.flatMap((className) => ratiosOn(colour("--tint", className), className, inks)),
          ...ratiosOn(colour("--danger-soft"), "cell colour-0 flagged", [colour("--danger")]),
        );
      });
      expect(worst).toBeGreaterThanOrEqual(4.5);
    });
  });
}

test("with forced colours, the chosen cell keeps an outline", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await play(page);
  await cell(page, 1, 2).click();
  await expect(cell(page, 1, 2)).toHaveCSS("outline-style", "solid");
});
