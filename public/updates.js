// Registers the service worker, and tells src/update.rs how its downloads end.

/* global codeIsPinned */
/* exported applyUpdate, installAgain, offlineState, tellNextVersion, watchForUpdate */

const UPDATE_CHECK_MS = 60 * 60 * 1000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** @type {"pending" | "failed" | "unavailable"} Why no version is installed, while none is. */
let firstInstall = "pending";

let listeners = { onUpdate() {}, onFailedInstall() {} };

/** Only the release site names a service worker, and only a secure origin may have one. */
function serviceWorkerScript() {
  return isSecureContext && document.querySelector("meta[name=nonet-service-worker]")?.getAttribute("content");
}

/**
 * @param {() => void} onUpdate
 * @param {() => void} onFailedInstall
 */
async function watchForUpdate(onUpdate, onFailedInstall) {
  listeners = { onUpdate, onFailedInstall };
  // Installing fetches the whole site, which would hold up the first board. After this wait it
  // finds the code in the browser's cache.
  if (serviceWorkerScript() && !navigator.serviceWorker?.controller) await codeIsPinned;
  await register();
  setInterval(checkForUpdate, UPDATE_CHECK_MS);
  addEventListener("online", checkForUpdate);
  document.addEventListener("visibilitychange", checkForUpdate);
}

async function register() {
  const script = serviceWorkerScript();
  firstInstall = "pending";
  try {
    registration = script ? await navigator.serviceWorker?.register(script, { updateViaCache: "none" }) : undefined;
  } catch (error) {
    // A script that cannot be fetched is a TypeError. With any other, the browser forbids it here.
    if (error instanceof TypeError) return reportFailedInstall();
  }
  if (!registration) return void (firstInstall = "unavailable");
  follow(registration.waiting);
  follow(registration.installing);
  registration.onupdatefound = () => follow(registration?.installing);
}

/** @param {ServiceWorker | null | undefined} worker */
function follow(worker) {
  if (!worker || registration?.active === worker) return;
  // The first version of all replaces nothing, and starts by itself.
  const isFirst = !registration?.active;
  const report = () => {
    if (isFirst && worker.state === "redundant" && !registration?.active) reportFailedInstall();
    if (!isFirst && worker.state === "installed") listeners.onUpdate();
  };
  worker.onstatechange = report;
  report();
}

function reportFailedInstall() {
  firstInstall = "failed";
  listeners.onFailedInstall();
}

function checkForUpdate() {
  if (!navigator.onLine || document.hidden) return;
  // A check that fails costs nothing: the next one tries again.
  if (firstInstall === "failed") register();
  else registration?.update().catch(() => {});
}

/** Whether the app would start with no network. Something may have emptied its cache. */
async function offlineState() {
  if (!registration?.active) return firstInstall;
  return (await caches.match(`${registration.scope}index.html`)) ? "ready" : "failed";
}

function installAgain() {
  // Asked for a page that it has lost, the service worker stores the site again.
  if (registration?.active) fetch(registration.scope).catch(() => {});
  else register();
}

/** @param {string} message For a service worker that is not yet in charge. */
function tellNextVersion(message) {
  (registration?.installing ?? registration?.waiting)?.postMessage(message);
}

/** Reloads this tab into the newest version. Other tabs run on with the code that they hold. */
function applyUpdate() {
  const worker = registration?.waiting;
  if (!worker) return location.reload();
  worker.addEventListener("statechange", () => worker.state !== "activating" && location.reload());
  worker.postMessage("activate");
}
