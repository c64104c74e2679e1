// The test fixture, and the app as a person sees it: by roles and accessible names.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Serves the built site, and fails any test in which the page throws or logs an error. */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern for dependencies.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      await site.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  /** A test that provokes errors empties this list. */
  pageErrors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const board = (page) => page.getByRole("grid", { name: "Sudoku board" });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const toggle = (page, name) => page.getByRole("switch", { name });

/** Rows and columns count from 1. */
export const cell = (page, row, column) => board(page).locator(`[aria-label^="Row ${row}, column ${column}, "]`);

/** The message, in a status or an alert, that has `text`. */
export const message = (page, text) => page.locator("[role=status], [role=alert]").filter({ hasText: text }).last();

/** Opens a route such as `#/solve`, and waits for its board. */
export async function open(page, hash = "") {
  await page.goto(`./${hash}`);
  await expect(cell(page, 1, 1)).toBeVisible();
}

/** Holds back the matching files from a page or a context, and gives a function that lets them through. */
export async function holdBack(scope, files) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await scope.route(files, (route) => released.then(() => route.continue()));
  return release;
}

/** The board as a puzzle line: every digit, or the givens alone. */
export async function boardLine(page, { givens = false } = {}) {
  const labels = await board(page).locator("[role=gridcell]").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const symbol = ([, , value, next]) => (value === "empty" || (givens && next !== "given") ? "." : value);
  return labels.map((label) => symbol(label.split(", "))).join("");
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual([]);
}

/** Turns these switches in Settings, and closes it. */
export async function flip(page, ...switches) {
  await button(page, "Settings").click();
  for (const name of switches) await toggle(page.getByRole("dialog"), name).click();
  await page.keyboard.press("Escape");
}
