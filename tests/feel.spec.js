import { button, expect, flip, test } from "./support/app.js";
import { SOLUTION, blanked, play, type } from "./support/game.js";
import { goTo } from "./support/site.js";

const TWO_LEFT = blanked(SOLUTION, (at) => at === 0 || at === 80);

/** Runs in the page, and counts what the device is asked to do. */
function watchDevice() {
  const felt = (window.felt = { notes: 0, vibrations: 0, locks: 0, animations: [] });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    felt.notes += 1;
    start.call(this, when);
  };
  navigator.vibrate = () => Boolean((felt.vibrations += 1));
  navigator.wakeLock.request = async () => {
    felt.locks += 1;
    return { release: () => (felt.locks -= 1) };
  };
  addEventListener("animationstart", ({ animationName }) => felt.animations.push(animationName));
}

const expectFelt = (page) => expect.poll(() => page.evaluate(() => window.felt));

test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(watchDevice);
  await play(page, TWO_LEFT);
});

test("a digit lands and its houses ripple, with sound and vibration only when asked for", async ({ page }) => {
  await type(page, 1, 1, "1");
  await expectFelt(page).toMatchObject({ notes: 0, vibrations: 0, animations: expect.arrayContaining(["land", "ripple"]) });
  await flip(page, "Sound", "Vibration");
  await type(page, 9, 9, "8");
  await expectFelt(page).toMatchObject({ notes: 4, vibrations: 1 });
});

test("nothing moves where motion is reduced", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await type(page, 1, 1, "1");
  await type(page, 9, 9, "8");
  await expect(button(page, "Next puzzle")).toBeVisible();
  await expectFelt(page).toMatchObject({ animations: [] });
});

test("the screen stays awake only while the clock runs and someone is there", async ({ page }) => {
  await expectFelt(page).toMatchObject({ locks: 1 });
  await button(page, "Pause").click();
  await expectFelt(page).toMatchObject({ locks: 0 });
  await button(page, "Resume").click();
  await page.goto("./#/play");
  await expectFelt(page).toMatchObject({ locks: 1 });
  await page.keyboard.press("ArrowDown");
  await page.clock.fastForward("11:00");
  await expectFelt(page).toMatchObject({ locks: 0 });
  await page.keyboard.press("ArrowDown");
  await expectFelt(page).toMatchObject({ locks: 1 });
  await goTo(page, "Library");
  await expectFelt(page).toMatchObject({ locks: 0 });
});

test("the site's own typeface arrives, with figures of one width", async ({ page }) => {
  await expect.poll(() => page.evaluate(() => [...document.fonts].map((font) => `${font.family} ${font.status}`))).toEqual(["Inter loaded"]);
  const measure = (timer, textContent) => Object.assign(timer.appendChild(document.createElement("b")), { textContent }).offsetWidth;
  const widthOf = (text) => page.getByRole("timer").evaluate(measure, text);
  expect(await widthOf("1111")).toBe(await widthOf("0000"));
});
