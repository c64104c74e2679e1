// Puzzles for the tests, and ways to play them.

import { board, boardLine, cell, expect, open } from "./app.js";
import { finger } from "./pointers.js";

const SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

/** A full grid whose rows are shifted copies of the first. */
export function fullGrid(boxHeight, boxWidth) {
  const size = boxHeight * boxWidth;
  const value = (row, column) => (column + (row % boxHeight) * boxWidth + Math.floor(row / boxHeight)) % size;
  return Array.from({ length: size * size }, (_, at) => SYMBOLS[value(Math.floor(at / size), at % size)]).join("");
}

export const blanked = (line, isBlank) => [...line].map((symbol, at) => (isBlank(at) ? "." : symbol)).join("");

/** The puzzle has every other cell blank: its rows begin `1.3.5.7.9` and `.5.7.9.2.`. */
export const SOLUTION = fullGrid(3, 3);
export const PUZZLE = blanked(SOLUTION, (at) => at % 2 === 1);

/** Its next step is an XY-Wing, which takes 7 from r4c2. */
export const WING = "238679415.4.158632156423798...8912433.254687.48.73256..2.3.7984..32.4157..49.5326";

export const SMALL = "1.....2..3.....4";
export const SMALL_SOLUTION = "1243342143122134";

/** A 4x4 with that solution and no givens. Its first cages are 3 at r1c1 and r1c2, and 8 at r1c3, r1c4 and r2c4. */
export const SMALL_KILLER = "#/variant?v=2.AQICAgIoBQMDAAEFBAgCAwcFAgMEBQMFBQoFAgIGBQMGCAwFAwQJDQUECQsOD3i_fY4";

export const play = (page, line = PUZZLE) => open(page, `#/play?p=${line}`);

export async function type(page, row, column, ...keys) {
  await cell(page, row, column).click();
  for (const key of keys) await page.keyboard.press(key);
}

/** The stored value of each saved game. */
export const savedGames = (page) =>
  page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("nonet.game."))));

/** Solves a puzzle of default boxes by backtracking, apart from the app's own solver. */
export function solve(line) {
  const size = Math.sqrt(line.length);
  const boxHeight = [5, 4, 3, 2].find((height) => size % height === 0 && height * height <= size);
  const place = (at) => [Math.floor(at / size), at % size];
  const box = ([row, column]) => `${Math.floor(row / boxHeight)},${Math.floor((column * boxHeight) / size)}`;
  const all = [...line].map((_, at) => at);
  const sees = (a, b) => a[0] === b[0] || a[1] === b[1] || box(a) === box(b);
  const peers = all.map((at) => all.filter((other) => sees(place(at), place(other))));
  const search = (cells) => {
    const legal = (at) => [...SYMBOLS.slice(0, size)].filter((symbol) => peers[at].every((peer) => cells[peer] !== symbol));
    const open = all.filter((at) => cells[at] === ".").map((at) => [at, legal(at)]);
    if (open.length === 0) return cells.join("");
    const [at, symbols] = open.reduce((best, next) => (next[1].length < best[1].length ? next : best));
    return symbols.reduce((found, symbol) => found ?? search(cells.with(at, symbol)), undefined);
  };
  return search([...line]);
}

/** Fills every blank from `solution` by keyboard alone, in reading order. */
export async function fillIn(page, solution) {
  const [line, size] = [await boardLine(page), Math.sqrt(solution.length)];
  await board(page).getByRole("gridcell").first().focus();
  for (const [at, symbol] of [...solution].entries()) {
    if (line[at] === ".") await page.keyboard.press(symbol.toLowerCase());
    if (at % size === size - 1) await page.keyboard.press("ArrowDown");
    await page.keyboard.press("ArrowRight");
  }
}

/** Expects a cell's label to end, after its place, with exactly `text`. */
export const expectCell = (page, row, column, text) =>
  expect(cell(page, row, column)).toHaveAccessibleName(`Row ${row}, column ${column}, ${text}`);

/** Drags a finger through these cells. */
export async function drag(page, ...cells) {
  const boxes = await Promise.all(cells.map(([row, column]) => cell(page, row, column).boundingBox()));
  await finger(page).drag(...boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })));
}
