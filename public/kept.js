// Verified downloads, and the cache of optional files. The page and the service worker share this.

/* exported download, keptFile, renewKeptFiles, dropSupersededFiles */

/** The folder of the site: both the page and the service worker's script are in it. */
const SITE_URL = new URL(".", location.href).href;

// It outlasts versions, so that a file which has not changed is not fetched again.
const KEPT_CACHE = `nonet-optional ${SITE_URL}`;

/**
 * Fetches the whole of a file, and fails unless it matches its hash.
 * @param {SiteFile} file
 */
async function download({ path, integrity }) {
  /** @param {RequestCache} cache */
  const attempt = async (cache) => {
    const response = await fetch(path, { integrity, cache });
    if (!response.ok) throw new Error(`The host answered ${response.status}`);
    return response.blob();
  };
  // The browser's own cache may hold a bad copy.
  return attempt("default").catch(() => attempt("reload"));
}

/**
 * Every version of a file is kept under its name, and they differ in the query.
 * @param {string} name
 * @param {SiteFile} file
 */
function keyOf(name, { path }) {
  return `${SITE_URL}${name}?${path}`;
}

/**
 * An optional file, from the cache or else downloaded into it.
 * @param {string} name
 * @param {SiteFile} file
 * @param {(error: unknown) => void} onNotKept The file is sound, but could not be stored.
 */
async function keptFile(name, file, onNotKept) {
  const key = keyOf(name, file);
  const stored = await caches.match(key, { cacheName: KEPT_CACHE }).catch(() => undefined);
  if (stored) return stored.blob();
  const body = await download(file);
  await caches.open(KEPT_CACHE).then((cache) => cache.put(key, new Response(body))).catch(onNotKept);
  return body;
}

async function keptKeys() {
  const requests = (await caches.has(KEPT_CACHE)) ? await (await caches.open(KEPT_CACHE)).keys() : [];
  return requests.map(({ url }) => ({ key: url, name: url.slice(SITE_URL.length).split("?")[0] }));
}

/**
 * Keeps this version of each optional file of which any version is kept, or fails.
 * @param {Map<string, SiteFile>} optional
 */
async function renewKeptFiles(optional) {
  for (const { name } of await keptKeys()) {
    const file = optional.get(name);
    if (file) await keptFile(name, file, (error) => Promise.reject(error));
  }
}

/**
 * Drops the files that the site no longer has. An old version with no successor yet stays, as the
 * record that the file is wanted.
 * @param {Map<string, SiteFile>} optional
 */
async function dropSupersededFiles(optional) {
  const kept = await keptKeys();
  for (const { key, name } of kept) {
    const file = optional.get(name);
    const current = file && keyOf(name, file);
    const isSuperseded = key !== current && kept.some((other) => other.key === current);
    if (!file || isSuperseded) await (await caches.open(KEPT_CACHE)).delete(key);
  }
}
