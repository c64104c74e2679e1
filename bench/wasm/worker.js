// Calls and times the exports of a WebAssembly module in a Chromium worker.

import { readFileSync } from "node:fs";

/** @typedef {{ result: number, bytes: number, ms: number }} Call What an export returned, the memory after it, and its time on the clock. */

/** Chromium tells CPU time to the hundredth of a second, so each spell must be much longer. */
const SPELL_SECONDS = 0.5;

/**
 * Runs in the worker, which then calls each export that a message names.
 * @param {MessageEvent<{ module: string, list: string }>} event The module is in base64.
 */
function load({ data: { module, list } }) {
  const compiled = new WebAssembly.Module(Uint8Array.from(atob(module), (it) => it.charCodeAt(0)));
  const wasm = /** @type {Record<string, any>} */ (new WebAssembly.Instance(compiled).exports);
  const start = wasm.reserve(list.length);
  new TextEncoder().encodeInto(list, new Uint8Array(wasm.memory.buffer, start, list.length));
  onmessage = ({ data: name }) => {
    const [began, result] = [performance.now(), wasm[name]() >>> 0];
    postMessage({ result, bytes: wasm.memory.buffer.byteLength, ms: performance.now() - began });
  };
}

/**
 * Runs in the page.
 * @param {{ script: string, module: string, list: string }} job
 */
function startWorker({ script, module, list }) {
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.postMessage({ module, list });
  return worker;
}

/**
 * Runs in the page.
 * @param {Worker} worker
 * @param {string} name
 * @returns {Promise<Call>}
 */
function callExport(worker, name) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage(name);
  });
}

/**
 * The CPU seconds that `call` takes in the process of the page and its worker.
 * @param {import("@playwright/test").CDPSession} session
 * @param {() => Promise<Call>} call
 */
async function cpuSeconds(session, call) {
  const now = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.filter(({ type }) => type === "renderer");
  };
  const before = await now();
  for (let calls = 1; ; calls++) {
    await call();
    const spent = (await now()).map(({ id, cpuTime }) => cpuTime - (before.find((it) => it.id === id)?.cpuTime ?? 0));
    if (Math.max(...spent) >= SPELL_SECONDS) return Math.max(...spent) / calls;
  }
}

/**
 * A worker, in a page of its own, whose exports work through `list`.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} module The path of a build of this package.
 * @param {string} list
 */
export async function openWorker(browser, module, list) {
  const [page, session] = [await browser.newPage(), await browser.newBrowserCDPSession()];
  const script = `onmessage = ${load};`;
  const worker = await page.evaluateHandle(startWorker, { script, module: readFileSync(module, "base64"), list });
  const call = (/** @type {string} */ name) => worker.evaluate(callExport, name);
  return {
    call,
    time: (/** @type {string} */ name) => cpuSeconds(session, () => call(name)),
    close: () => page.close(),
  };
}
