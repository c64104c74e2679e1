// The service worker. It keeps one whole version of the site, and serves nothing of another.
// The build puts `const SITE` and kept.js above this line: see crates/site.

/* global SITE, dropSupersededFiles, renewKeptFiles */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PAGE = `${scope}index.html`;

// Copies of Nonet under other paths of this origin keep their own caches.
const CACHE_PREFIX = `nonet ${scope} `;
const CACHE = CACHE_PREFIX + SITE.version;

const OPTIONAL = new Map(SITE.optional);

/**
 * Fetches a file, and fails unless it belongs to this version.
 * @param {SiteFile} file
 * @returns {Promise<[string, Response]>}
 */
async function fetchFile({ path, integrity }) {
  const url = scope + path;
  // The page has just fetched the code, whose names never get other contents. For the rest, no
  // cache on the way may answer.
  const fresh = () => fetch(`${url}?${SITE.version}`, { integrity, cache: "reload" });
  const response = await (integrity ? fetch(url, { integrity }).catch(fresh) : fresh());
  const body = await response.blob();
  // Some hosts add to HTML, so the page is known by its version and not by its hash.
  const isStale = url === PAGE && !(await body.text()).includes(SITE.version);
  if (!response.ok || isStale) throw new Error(`${path} is missing, or of another version`);
  // A new response, because a page may not be answered with one that was redirected.
  return [url, new Response(body, { headers: response.headers })];
}

/** Stores all of the files, or none. */
async function storeSite() {
  const files = await Promise.all(SITE.files.map(fetchFile));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([url, response]) => cache.put(url, response)));
}

/** A version that lacked an optional file which the last one had would break the app offline. */
async function install() {
  await renewKeptFiles(OPTIONAL);
  await storeSite();
}

async function takeOver() {
  const names = await caches.keys();
  const older = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await dropSupersededFiles(OPTIONAL);
  await worker.clients.claim();
}

/**
 * @param {FetchEvent} event
 * @param {string} url
 */
async function answer(event, url) {
  const stored = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  // Something has emptied the cache. Fill it again for the next time offline.
  if (!stored && url === PAGE) event.waitUntil(storeSite().catch(() => {}));
  return stored ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => {
  if (event.data === "activate") worker.skipWaiting();
  // A page has kept another optional file since this version was downloaded.
  if (event.data === "renew") event.waitUntil(renewKeptFiles(OPTIONAL).catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const url = address === scope ? PAGE : address;
  const isOurs = SITE.files.some(({ path }) => scope + path === url);
  if (isOurs && event.request.method === "GET") event.respondWith(answer(event, url));
});
