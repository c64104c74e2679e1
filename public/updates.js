// Registers the service worker, and tells src/update.rs when a new version has downloaded.

/* global codeIsPinned */
/* exported applyUpdate, tellNextVersion, watchForUpdate */

const UPDATE_CHECK_MS = 60 * 60 * 1000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** Only the release site names a service worker, and only a secure origin may have one. */
function serviceWorkerScript() {
  return isSecureContext && document.querySelector("meta[name=nonet-service-worker]")?.getAttribute("content");
}

/** @param {() => void} onReady */
async function watchForUpdate(onReady) {
  const script = serviceWorkerScript();
  if (!script) return;
  try {
    // Installing fetches the whole site, which would hold up the first board. After this wait it
    // finds the code in the browser's cache.
    if (!navigator.serviceWorker.controller) await codeIsPinned;
    registration = await navigator.serviceWorker.register(script, { updateViaCache: "none" });
  } catch {
    return; // The browser forbids it here. The app still runs while online.
  }
  if (!registration) return;

  /** @param {ServiceWorker | null | undefined} worker */
  const follow = (worker) => {
    // The first version of all replaces nothing, and starts by itself.
    if (!worker || !registration?.active || registration.active === worker) return;
    if (worker.state === "installed") onReady();
    else worker.addEventListener("statechange", () => worker.state === "installed" && onReady());
  };
  follow(registration.waiting);
  follow(registration.installing);
  registration.addEventListener("updatefound", () => follow(registration?.installing));

  setInterval(checkForUpdate, UPDATE_CHECK_MS);
  addEventListener("online", checkForUpdate);
  document.addEventListener("visibilitychange", checkForUpdate);
}

function checkForUpdate() {
  // A check that fails costs nothing: the next one tries again.
  if (navigator.onLine && !document.hidden) registration?.update().catch(() => {});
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
