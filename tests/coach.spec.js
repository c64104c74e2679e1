// The course, drills, the glossary, and the questions that a player can ask.

import { PHONE, board, boardLine, button, cell, expect, expectAccessible, message, open, test, toggle } from "./support/app.js";
import { WING, fillIn, play, solve, type } from "./support/game.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const help = (page) => page.getByRole("button", { name: /^Help/ });
const nextForYou = (page) => page.getByRole("region", { name: "Next for you" });

async function openDrill(page, technique) {
  await page.goto(`./#/practise/${technique}`);
  await expect(message(page, /^Find a/)).toBeVisible();
}

/** Each empty cell's row, column, candidates and true digit, from what the board says of it. */
async function emptyCells(page) {
  const solution = solve(await boardLine(page));
  const labels = await board(page).getByRole("gridcell").evaluateAll((cells) => cells.map((it) => it.ariaLabel));
  return labels.flatMap((label, at) => {
    const [, row, column, candidates] = label.match(/^Row (\d), column (\d), empty, candidates ([\d ]+)/) ?? [];
    return row ? [{ row, column, candidates: candidates.split(" "), digit: solution[at] }] : [];
  });
}

async function answerFullHouse(page) {
  const cells = await emptyCells(page);
  const houses = [(it) => it.row, (it) => it.column, (it) => `${Math.ceil(it.row / 3)}${Math.ceil(it.column / 3)}`];
  const { row, column, digit } = cells.find((one) => houses.some((house) => cells.filter((other) => house(other) === house(one)).length === 1));
  await type(page, row, column, digit);
  await expect(message(page, /^Right/)).toBeVisible();
}

async function ask(page, question) {
  await button(page, "Ask").click();
  await button(page.getByRole("dialog"), question).click();
}

test("a newcomer goes from the rules through a lesson, drills and a puzzle, and a reload loses none of it", async ({ page }) => {
  await page.goto("./#/learn");
  await link(nextForYou(page), "Start").click();
  await type(page, 1, 3, "2");
  await expect(message(page, "Not 2: this row has one already.")).toBeVisible();
  await expect(cell(page, 1, 2)).toHaveAttribute("aria-invalid", "true");
  await expectAccessible(page);
  for (const [row, column, digit] of ["134", "314", "241", "433", "224", "323", "331", "342", "444"]) await type(page, row, column, digit);
  await link(page, "Next: Full House").click();

  await button(page, "Practise this").click();
  for (const passed of [1, 2, 3]) {
    await expect(message(page, /^Find a digit/)).toBeVisible();
    await expect(page.locator(".notes").first()).toBeHidden();
    await answerFullHouse(page);
    await expect(page.getByText(`Drills: ${passed} of 3`)).toBeVisible();
    await button(page, passed < 3 ? "Next drill" : "Solve a puzzle").click();
  }
  await expect(message(page, "is set for Full House")).toBeVisible();
  await fillIn(page, solve(await boardLine(page)));
  await expect(link(page, "Back to the course")).toBeVisible();
  expect(await page.getByText("is set for Full House").count()).toBe(0);
  await link(page, "Back to the course").click();
  await page.reload();
  await expect(nextForYou(page)).toContainText("Hidden Single");
  await expect(page.getByRole("link", { name: /^Full House .* Done$/ })).toBeVisible();
  await expectAccessible(page);
});

test("a drill says why an answer is wrong, helps in four stages, and takes the right one", async ({ page }) => {
  await openDrill(page, "xy-wing");
  const [line, [{ row, column, digit }]] = [await boardLine(page), await emptyCells(page)];
  await type(page, row, column, digit);
  await expect(message(page, /^Not so: .* so that must stay/)).toBeVisible();
  await expectAccessible(page);

  for (const [stage, title] of [["digit", "The digit"], ["place", "The place"], ["pattern", "The pattern"]]) {
    await button(page, `Help: show the ${stage}`).press("Enter");
    await expect(page.getByRole("heading", { name: title })).toBeVisible();
    await expect(page.locator(".overlay .gone")).toHaveCount(0);
  }
  await expect(page.locator(".overlay .label")).toHaveText(["pivot", "pincer", "pincer"]);
  await help(page).click();
  const [, ...answer] = (await page.locator(".notation code").textContent()).match(/=> r(\d)c(\d)<>(\d)/);
  await type(page, ...answer);
  await expect(message(page, /^Right/)).toBeVisible();
  await expect(page.getByText("Drills: 0 of 3")).toBeVisible();

  await button(page, "Next drill").click();
  await expect.poll(() => boardLine(page)).not.toBe(line);
  await link(page, "Learn").click();
  await expect(nextForYou(page)).toContainText("One drill got the better of you.");
});

test("Play on opens a drill's position as a game, where its technique is there to be found", async ({ page }) => {
  await openDrill(page, "pointing");
  const line = await boardLine(page);
  for (let stage = 0; stage < 4; stage++) await page.keyboard.press("h");
  await expect(page.locator(".outcome")).toContainText("cannot be");
  const [, row, column, digit] = (await page.locator(".outcome").textContent()).match(/r(\d)c(\d).* cannot be (\d)/);
  await type(page, row, column, digit);
  await button(page, "Play on").click();
  await button(page, "Hint").click();
  await button(page, "Next").click();
  await expect(page.locator(".hint h2")).toHaveText("Pointing Candidates");
  expect(await boardLine(page)).toBe(line);
});

test("a term opens its meaning over a hint, which is still there afterwards", async ({ page }) => {
  await play(page, WING);
  await button(page, "Hint").click();
  while (!(await link(page, "pivot").first().isVisible())) await button(page, "Next").click();
  await link(page, "pivot").first().click();
  await expect(page.getByRole("dialog")).toContainText("The middle cell of a wing");
  await link(page.getByRole("dialog"), "pincers").click();
  await expect(page.getByRole("dialog")).toContainText("One of the two outer cells");
  await expectAccessible(page);
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.locator(".hint h2")).toHaveText("XY-Wing");

  await page.goto("./#/glossary/weak-link");
  await expect(page.getByText("Two candidates that cannot both be true")).toBeInViewport();
  await expectAccessible(page);
});

test("a chain can be copied in Eureka notation", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "#/learn/xy-chain");
  await button(page, "Copy").click();
  await expect(message(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^(\(\d=\d\)r\dc\d - )+.* => r\dc\d<>\d/);
});

test("hints introduce a new technique, and prefer one that the player knows", async ({ page }) => {
  await play(page, WING);
  await button(page, "Hint").click();
  await button(page, "Next").click();
  await expect(message(page, /^A new technique/)).toBeVisible();
  await link(page, "Learn").click();
  await expect(nextForYou(page)).toContainText("XY-Wing A hint in one of your games used it.");

  await open(page, "#/learn/medusa");
  await toggle(page, "I know this one").click();
  await link(page, "Play").click();
  await button(page, "Hint").click();
  await button(page, "Next").click();
  await expect(page.locator(".hint h2")).toContainText("3D Medusa");
});

test("a player can ask about a cell, a digit and other moves", async ({ page }) => {
  await play(page, WING);
  await button(page, "Ask").click();
  await expect(page.getByRole("dialog")).toContainText("choose the cell on the board first");
  await expect(button(page, "Help with this cell")).toBeHidden();
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await cell(page, 4, 2).click();
  await ask(page, "Help with this cell");
  await expect(message(page, "r4c2 could still be 6 or 7")).toBeVisible();
  await ask(page, "Why not this digit?");
  await button(page.getByRole("dialog"), "8").click();
  await expect(message(page, "Because row 4 already has its 8, in r4c4.")).toBeVisible();

  await ask(page, "Other moves");
  await expectAccessible(page);
  await page.getByRole("button", { name: /^XY-Wing r4c2/ }).click();
  await expect(page.locator(".hint h2")).toHaveText("XY-Wing");
  await button(page, "Back").click();
  await expect(page.locator(".hint h2")).toHaveText("Other moves");
});

test("a drawn chain is told which link fails, and then what it proves", async ({ page }) => {
  const draw = async (tool, ...ends) => {
    await page.keyboard.press(tool);
    for (const [row, column, digit] of ends) {
      await cell(page, row, column).focus();
      await page.keyboard.press(digit);
    }
  };
  await play(page, WING);
  await draw("s", "417", "427");
  await button(page, "Check my chain").click();
  await expect(message(page, "between the 7 in r4c1 and the 7 in r4c2 fails")).toBeVisible();
  await button(page, "Undo").click();

  const nodes = ["927", "921", "731", "735", "435", "437"];
  for (const [at, node] of nodes.slice(1).entries()) await draw(at % 2 ? "w" : "s", nodes[at], node);
  await ask(page, "Check my chain");
  await expect(message(page, /^Each link of this chain holds, and it proves that r4c2/)).toBeVisible();
  await button(page, "Apply").click();
  await expect(cell(page, 4, 2)).toHaveAttribute("aria-label", /candidates 6$/);
});

for (const hash of ["#/practise/<b>wing", "#/glossary/<b>wing"]) {
  test(`${hash} says that there is no such thing, as text`, async ({ page }) => {
    await page.goto(`./${hash}`);
    await expect(page.getByRole("alert").filter({ hasText: "called “<b>wing”" })).toBeVisible();
  });
}

test.describe("on a short phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("a lesson has Practise this in view from the start", async ({ page }) => {
    await open(page, "#/learn/x-wing");
    await expect(button(page, "Practise this")).toBeInViewport({ ratio: 1 });
  });

  test("a double tap on Help gives only the digit, so the drill can still be passed", async ({ page }) => {
    await openDrill(page, "x-wing");
    await help(page).dblclick();
    await expect(page.getByRole("heading", { name: "The digit" })).toBeVisible();
    await expect(help(page)).toHaveAccessibleName("Help: show the place");
  });

  test("a drill's board, task and keypad are all in view, and the board keeps its size through the help", async ({ page }) => {
    await openDrill(page, "x-wing");
    const { width } = await board(page).boundingBox();
    expect(width).toBeGreaterThanOrEqual(300);
    for (let stage = 0; stage < 3; stage++) {
      for (const part of [board(page), page.locator(".reading"), page.getByRole("group", { name: "Keypad" })]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      await page.keyboard.press("h");
    }
    expect((await board(page).boundingBox()).width).toBeCloseTo(width);
  });
});
