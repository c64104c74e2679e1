// Reading a puzzle from a picture.

import { readFileSync } from "node:fs";
import { PHONE, board, boardLine, button, cell, expect, expectAccessible, message, open, test, toggle } from "./support/app.js";
import { chromiumOptions } from "./support/browser.js";
import { expectInstalled } from "./support/site.js";

const PUZZLE = ".....75.....9..37.3.4...986..2..36..8.92.64.5..64..1..697...8.1.51..8.....36.....";
const drawn = (name) => readFileSync(new URL(`../crates/scan/tests/pictures/${name}.png`, import.meta.url));

const digits = (page) => page.getByRole("group", { name: "The digits that were read" });
const digit = (page, row, column) => digits(page).getByRole("button", { name: `Row ${row}, column ${column}, ` });
const lineRead = async (page) => (await digits(page).getByRole("button").allTextContents()).map((it) => it || ".").join("");

async function choose(page, buffer, opener = "Choose a picture") {
  const chooser = page.waitForEvent("filechooser");
  await button(page, opener).click();
  await (await chooser).setFiles({ name: "picture.png", mimeType: "image/png", buffer });
}

async function scan(page, buffer) {
  await open(page, "#/solve");
  await button(page, "Scan").click();
  await choose(page, buffer);
}

/** A picture of `width` by `height` with each of `parts` on it: a drawn picture and its left, top and side. */
async function collage(page, [width, height], parts) {
  const layers = parts.map(([name, ...place]) => [[...drawn(name)], place]);
  const bytes = await page.evaluate(async ([width, height, layers]) => {
    const context = new OffscreenCanvas(width, height).getContext("2d");
    for (const [file, [left, top, side]] of layers) {
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(file)])), left, top, side, side);
    }
    return [...new Uint8Array(await (await context.canvas.convertToBlob()).arrayBuffer())];
  }, [width, height, layers]);
  return Buffer.from(bytes);
}

test.use({
  launchOptions: { ...chromiumOptions(), args: [...(chromiumOptions().args ?? []), "--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"] },
});

test("a picture is read on the device, corrected with a tap, and played", async ({ page }) => {
  const sent = [];
  page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  await scan(page, drawn("printed"));
  await expect(message(page, "32 digits read")).toBeVisible();
  expect(await lineRead(page)).toBe(PUZZLE);
  await expectAccessible(page);
  await digit(page, 1, 1).click();
  await page.getByRole("dialog").getByRole("button", { name: "1", exact: true }).click();
  await digit(page, 1, 5).click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Backspace");
  await button(page, "Adjust the corners").click();
  await button(page, "Cancel").click();
  await page.keyboard.press("Escape");
  await button(page, "Scan").click();
  await expect(message(page, "do not make exactly one solution")).toBeVisible();
  await button(page, "Play").click();
  await expect(page).toHaveURL(/#\/play/);
  await expect.poll(() => boardLine(page, { givens: true })).toBe(`1.....${PUZZLE.slice(6)}`);
  expect(sent).toEqual([]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`a ${colorScheme} screenshot with candidates is pasted anywhere, and solved`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, `#/play?p=${PUZZLE}`);
    await toggle(page, "Show candidates").click();
    await cell(page, 3, 1).click();
    await page.evaluate((bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" }));
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, [...(await page.screenshot())]);
    await button(page, "Open in Solve").click();
    await expect(page).toHaveURL(new RegExp(`#/solve\\?p=${PUZZLE}`));
  });
}

test("of several grids the player chooses one, also from Import", async ({ page }) => {
  await open(page, "#/solve");
  const both = await collage(page, [800, 400], [["printed", 0, 0, 380], ["six", 400, 0, 400]]);
  await button(page, "Import").click();
  await choose(page, both, "Choose a file");
  await expect(page.getByRole("dialog", { name: "Scan a puzzle" })).toBeVisible();
  await expect(message(page, "This picture has 2 grids")).toBeVisible();
  await button(page, "Grid 2").click();
  await expect(digits(page).getByRole("button")).toHaveCount(36);
  await button(page, "Another grid").click();
  await button(page, "Grid 1").click();
  expect(await lineRead(page)).toBe(PUZZLE);
});

test("where no grid is found, the player drags its corners", async ({ page }) => {
  await open(page, "#/solve");
  // It is too small a part of the picture to be looked for.
  await scan(page, await collage(page, [1100, 1100], [["four", 100, 100, 110]]));
  await expect(message(page, "No Sudoku grid was found")).toBeVisible();
  await expectAccessible(page);
  const area = await page.getByRole("img", { name: "Your picture" }).boundingBox();
  for (const [at, [x, y]] of [[105, 105], [205, 105], [205, 205], [105, 205]].entries()) {
    await page.getByRole("button", { name: `Corner ${at + 1}` }).hover();
    await page.mouse.down();
    await page.mouse.move(area.x + (x / 1100) * area.width, area.y + (y / 1100) * area.height, { steps: 3 });
    await page.mouse.up();
  }
  await button(page, "Read this grid").click();
  await expect.poll(() => lineRead(page)).toBe("1.....2..3.....4");
});

test("a killer, a broken file and a huge one each get their own message, and the entry stays", async ({ page }) => {
  await open(page, `#/solve?p=${PUZZLE}`);
  await button(page, "Scan").click();
  for (const [buffer, words] of [[drawn("killer"), "cages cannot be scanned"], [Buffer.from("no picture"), "broken"], [Buffer.alloc(50_000_001), "50 MB"]]) {
    await choose(page, buffer);
    await expect(message(page, words)).toBeVisible();
    // The button is new, so a quick click on it would be the tail of a double one.
    await page.waitForTimeout(600);
  }
  await page.goBack();
  expect(await boardLine(page)).toBe(PUZZLE);
});

test("the camera stops when its photo is taken", async ({ page }) => {
  await open(page, "#/solve");
  await button(page, "Scan").click();
  await button(page, "Use the camera").click();
  await page.waitForFunction(() => document.querySelector("video").videoWidth > 0);
  const track = await page.evaluateHandle(() => document.querySelector("video").srcObject.getTracks()[0]);
  await button(page, "Take the photo").click();
  await expect(message(page, "No Sudoku grid was found")).toBeVisible();
  await expect.poll(() => track.evaluate((it) => it.readyState)).toBe("ended");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the scanner is fetched on first use, and then works offline", async ({ page, context }) => {
    const fetched = [];
    page.on("request", (request) => request.url().includes("scanner") && fetched.push(request.url()));
    await open(page, "#/solve");
    await expectInstalled(page);
    expect(fetched).toEqual([]);
    await button(page, "Scan").tap();
    await choose(page, drawn("four"), "Use the camera");
    await expect(digits(page)).toBeVisible();
    await context.setOffline(true);
    await page.reload();
    await expect(board(page)).toBeVisible();
    await button(page, "Scan").tap();
    await choose(page, drawn("dark-notes"));
    await expect.poll(() => lineRead(page)).toBe(PUZZLE);
  });
});
