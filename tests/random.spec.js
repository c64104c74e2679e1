// Random gestures on every screen. NONET_SEED gives another run, and NONET_GESTURES a longer one.

import { readFileSync } from "node:fs";
import { PHONE, expect, message, test } from "./support/app.js";
import { PUZZLE, SMALL, SMALL_KILLER, WING, fullGrid } from "./support/game.js";
import { monkey, seeded } from "./support/monkey.js";
import { finger, mouse } from "./support/pointers.js";

const SEED = Number(process.env.NONET_SEED ?? 1);
const GESTURES = Number(process.env.NONET_GESTURES ?? 60);
/** The gestures that may be made on other screens before the run is brought back. */
const LEASH = 4;

const SCREENS = {
  play: `#/play?p=${WING}`,
  "a killer": SMALL_KILLER,
  "a large grid": `#/play?p=${fullGrid(4, 4).replace(/[1-5]/g, ".")}`,
  "the finish": "#/play?p=1.43342143122134",
  replay: `#/replay?p=${PUZZLE}&g=0`,
  daily: "#/daily",
  solve: `#/solve?p=${WING}`,
  set: `#/set?p=${SMALL}`,
  generate: "#/generate",
  library: "#/library",
  learn: "#/learn",
  rules: "#/learn/rules",
  lesson: "#/learn/x-wing",
  drill: "#/practise/hidden-pair",
  glossary: "#/glossary",
};

const backup = readFileSync(new URL("../crates/core/src/storage/fixtures/backup-2.txt", import.meta.url), "utf8");
const games = backup.split("\n").filter((line) => line.startsWith("nonet.game.")).map((line) => line.split(" "));

/** Runs in the page. What must hold after any gesture, the puzzles that have a game, and those that the next gesture must keep. */
function inspect() {
  const matching = (pattern) => Object.keys(localStorage).flatMap((key) => key.match(pattern)?.[1] ?? []);
  const [shelved, deleted] = [matching(/^nonet\.game\.(\w+)\./), matching(/^nonet\.~(\w+)\./)];
  const puzzles = [...shelved, ...deleted];
  // The library's one dialog asks whether to delete for good.
  const isAsking = location.hash === "#/library" && document.querySelector("main dialog[open]");
  const { scrollWidth, clientWidth } = document.documentElement;
  const faults = {
    "the app has stopped": document.querySelector(".halt"),
    "the page scrolls sideways": scrollWidth > clientWidth + 1,
    "a value is missing from a message": /\{\$\w+\}|undefined|NaN/.test(document.body.innerText),
  };
  return { faults: Object.keys(faults).filter((fault) => faults[fault]), puzzles, toKeep: isAsking ? shelved : puzzles };
}

for (const [place, [name, route]] of Object.entries(SCREENS).entries()) {
  test.describe(() => {
    const isPhone = (place + SEED) % 2 === 1;
    if (isPhone) test.use({ viewport: PHONE.viewport, hasTouch: true });

    test(`random gestures on ${name} break nothing and lose no game`, async ({ page, context }) => {
      test.setTimeout(60_000 + GESTURES * 500);
      const seed = SEED * 100 + place;
      await context.grantPermissions(["clipboard-write"]);
      await page.addInitScript(`{
        const random = (${seeded})(${seed});
        crypto.getRandomValues = (bytes) => (bytes.set(bytes.map(() => random() * 256)), bytes);
        globalThis.print = () => {};
      }`);
      page.on("filechooser", () => {});
      await page.goto("./#/library");
      await page.evaluate((games) => games.forEach(([key, value]) => localStorage.setItem(key, value)), games);

      const gesture = monkey(page, isPhone ? finger(page) : mouse(page), seeded(seed));
      const [made, path] = [[], route.split("?")[0]];
      let [kept, away] = [[], Infinity];
      for (let count = 0; count < GESTURES; count += 1) {
        if (away > LEASH || !page.url().startsWith("http")) await page.goto(`./${route}`);
        await expect(page.locator("main h1"), made.join("\n")).toBeAttached();
        made.push(await gesture());
        away = new URL(page.url()).hash.split("?")[0] === path ? 0 : (away > LEASH ? 0 : away) + 1;
        if (!page.url().startsWith("http")) continue;
        const { faults, puzzles, toKeep } = await page.evaluate(inspect);
        expect([...faults, ...kept.filter((puzzle) => !puzzles.includes(puzzle))], made.join("\n")).toEqual([]);
        kept = toKeep;
      }
      await page.goto("./?afterwards#/library");
      await expect(page.locator("main .card").first()).toBeVisible();
      await expect(message(page, /damaged|cannot be read/)).toHaveCount(0);
    });
  });
}
