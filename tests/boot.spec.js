// What shows before the app starts, and when it cannot start or has crashed.

import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { button, cell, expect, expectAccessible, holdBack, message, open, PHONE } from "./support/app.js";
import { DIST } from "./support/server.js";
import { expectBoard, expectWorkerToAnswer, fetchesBefore, GAME_LINK, goTo, LAZY_SCREENS, makeMove, ROOT, test } from "./support/site.js";

async function openWithoutWasm(page) {
  const release = await holdBack(page, "**/*.wasm");
  await page.goto("./", { waitUntil: "domcontentloaded" });
  return release;
}

const layoutShift = (page) =>
  page.evaluate(async () => {
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });

for (const [name, device] of Object.entries({ desktop: {}, phone: PHONE, "short phone": { ...PHONE, viewport: { width: 390, height: 664 } } })) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    test("an outline stands where the board will, and nothing shifts", async ({ page }) => {
      const releaseTypeface = await holdBack(page, "**/fonts/*");
      const release = await openWithoutWasm(page);
      await expect(page.locator(".board-frame")).toBeVisible();
      const outline = await page.locator(".board-frame").boundingBox();
      release();
      await expect(cell(page, 1, 1)).toBeVisible();
      const board = await page.locator(".board-frame").boundingBox();
      for (const side of ["x", "y", "width"]) expect(board[side]).toBeCloseTo(outline[side], 0);
      expect(await layoutShift(page)).toBe(0);

      releaseTypeface();
      await page.waitForFunction(() => [...document.fonts].some(({ status }) => status === "loaded"));
      expect(await page.locator(".board-frame").boundingBox()).toEqual(board);
      // Words are a few pixels narrower or wider than in the system's typeface.
      expect(await layoutShift(page)).toBeLessThan(0.001);
    });
  });
}

test("the stored theme is there from the first paint", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("nonet.setting.theme", "1.dark"));
  await openWithoutWasm(page);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("h1")).toBeVisible();
    expect(await page.locator("h1").textContent()).toBe("Nonet needs JavaScript");
    await expect(page.locator(".board-frame")).toBeHidden();
  });
});

const LACKS = {
  WebAssembly: () => delete globalThis.WebAssembly,
  "WebAssembly SIMD": () => (WebAssembly.validate = () => false),
  "Web Workers": () => delete globalThis.Worker,
  "CSS light-dark()": () => (CSS.supports = (condition) => !condition.includes("light-dark")),
};

for (const [feature, remove] of Object.entries(LACKS)) {
  test(`a browser without ${feature} is told so`, async ({ page }) => {
    await page.addInitScript(remove);
    await page.goto("./");
    await expect(message(page, `It needs ${feature}, which`)).toContainText("Firefox 121");
    await expect(page.locator(".board-frame")).toBeHidden();
  });
}

test("a download that fails offers Reload", async ({ page, host, pageErrors }) => {
  const site = await host();
  site.cutOff = /wasm$/;
  await page.goto(site.url);
  await expect(message(page, "Nonet could not start")).toBeVisible();
  pageErrors.length = 0;
  site.cutOff = undefined;
  await button(page, "Reload").click();
  await expect(cell(page, 1, 1)).toBeVisible();
});

test("a first visit takes a move with no code but the page's", async ({ page, host }) => {
  const site = await host();
  site.withhold = /worker|lazy/;
  await page.goto(site.url + GAME_LINK);
  expect(await makeMove(page)).toMatch(/^531/);
});

for (const { code, link, shown } of [
  { code: /lazy\/split_learn/, link: GAME_LINK, shown: "[role=gridcell]" },
  // A game may start a job at once, but the library has none.
  { code: /worker-\w+\.wasm/, link: "#/library", shown: "body:not(:has(#outline))" },
]) {
  test(`${code.source} is fetched unasked, but not before the app shows`, async ({ page, host }) => {
    const site = await host();
    const early = await fetchesBefore(page, shown);
    await page.goto(site.url + link);
    await expect.poll(() => site.sent.map(({ path }) => path).join(" ")).toMatch(code);
    const paths = (await early()).join(" ");
    expect(paths).toContain("/page-");
    expect(paths).not.toMatch(code);
  });
}

test("a screen whose code is cut off says so, and can be tried again", async ({ page, host, pageErrors }) => {
  const site = await host();
  site.cutOff = /lazy/;
  await page.goto(site.url + GAME_LINK);
  await goTo(page, "Generate");
  await expect(message(page, "could not be fetched")).toBeVisible();
  await expectAccessible(page);
  await page.evaluate("codeIsPinned");
  site.cutOff = undefined;
  await button(page, "Try again").click();
  await expect(LAZY_SCREENS.Generate(page)).toBeVisible();
  pageErrors.length = 0;
});

test("a worker that never arrived is told from one that crashed", async ({ page, host, pageErrors }) => {
  const failure = () => page.evaluate(() => new Promise((onCrash) => globalThis.nonet.spawnWorker(() => {}, onCrash)));
  const site = await host();
  site.cutOff = /worker.*wasm/;
  await page.goto(`${site.url}#/library`);
  await page.evaluate("codeIsPinned");
  expect(await failure()).toBe(true);

  site.cutOff = undefined;
  await goTo(page, "Play");
  await expectWorkerToAnswer(page);
  await page.evaluate(() => {
    const crashing = URL.createObjectURL(new Blob(["throw new Error('crash')"]));
    globalThis.Worker = class extends Worker {
      constructor() {
        super(crashing);
      }
    };
  });
  expect(await failure()).toBe(false);
  await page.close();
  pageErrors.length = 0;
});

test("a panic says where it happened, and Reload brings the game back", async ({ page, pageErrors }) => {
  await open(page);
  const line = await makeMove(page);
  // Leptos panics if it cannot make an element, and the Share dialog needs an input.
  await page.evaluate(() => {
    const create = document.createElement.bind(document);
    document.createElement = (tag) => create(tag === "input" ? "" : tag);
  });
  await button(page, "Share").click();
  await expect(message(page, "from your last saved move")).toBeVisible();
  await expect(page.locator("dialog.halt details")).toContainText(/panicked at \S+\.rs:\d+:\d+:\s+\S/);
  await page.keyboard.press("Escape");
  await expectAccessible(page);
  expect(pageErrors).not.toEqual([]);

  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  pageErrors.length = 0;
  await expectBoard(page, line);
});

test("a trap shows the same message, which also leads to the library", async ({ page, pageErrors }) => {
  await open(page);
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
  await expect(message(page, "from your last saved move")).toBeVisible();
  await button(page, "Go to the library").click();
  await expect(page).toHaveTitle(/Library/);
  pageErrors.length = 0;
});

const modules = () => readdirSync(DIST, { recursive: true }).filter((name) => name.endsWith(".wasm"));

test("one WASM file has the worker's name", () => {
  expect(modules().filter((name) => name.includes("worker"))).toHaveLength(1);
});

test("the WASM holds no path of the machine that built it", () => {
  expect(modules().length).toBeGreaterThan(2);
  for (const name of modules()) {
    const bytes = readFileSync(join(DIST, name));
    expect([ROOT, homedir()].filter((path) => bytes.includes(`${path}/`))).toEqual([]);
  }
});
