// Times exports of a WebAssembly module on a list of puzzles, in a Chromium worker.
// The argument is an Order in JSON, and the output a Call for each export, with its seconds if timed.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/support/browser.js";
import { openWorker } from "./worker.js";

/** @typedef {{ module: string, list: string, exports: string[], timed: boolean }} Order */

const SPELLS = 2;

/** @type {Order} */
const order = JSON.parse(process.argv[2]);
const browser = await chromium.launch(chromiumOptions());
try {
  const worker = await openWorker(browser, order.module, readFileSync(order.list, "utf8"));
  /** @type {(import("./worker.js").Call & { seconds?: number })[]} */
  const calls = [];
  // The first call also has the optimising compiler do its work.
  for (const name of order.exports) calls.push(await worker.call(name));
  for (let spell = 0; order.timed && spell < SPELLS; spell++) {
    for (const [at, name] of order.exports.entries()) {
      calls[at].seconds = Math.min(await worker.time(name), calls[at].seconds ?? Infinity);
    }
  }
  console.log(JSON.stringify(calls));
} finally {
  await browser.close();
}
