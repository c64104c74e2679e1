// A static server on a free loopback port, as plain as any host's.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

export const DIST = process.env.NONET_DIST ?? join(import.meta.dirname, "../../dist");

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves `folder` under `base`. `maxAge` lets the browser cache each file for that many seconds.
 * A test may later give the site another `folder`, or a pattern of paths to `cutOff` halfway or to
 * `withhold` for ever. `sent` lists the path and size of each file that has been sent whole.
 */
export async function serve(folder = DIST, base = "/", { gzip = false, maxAge = 0 } = {}) {
  // Once for each file, as a host would.
  const compressed = {};
  const gzipped = (path, file) => (compressed[path] ??= gzipSync(file, { level: 9 }));
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    if (site.withhold?.test(path)) return;
    const file = path.startsWith(base) && (await readFile(join(site.folder, path.slice(base.length))).catch(() => false));
    if (!file) return response.writeHead(404, { "content-type": "text/plain" }).end("Not found");

    const body = gzip ? gzipped(path, file) : file;
    response.writeHead(200, {
      "content-type": TYPES[extname(path)] ?? "text/plain",
      "content-length": body.length,
      "cache-control": `max-age=${maxAge}`,
      ...(gzip && { "content-encoding": "gzip" }),
    });
    if (site.cutOff?.test(path)) return response.write(body.subarray(0, body.length >> 1), () => response.destroy());
    site.sent.push({ path, bytes: body.length });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const site = {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    folder,
    cutOff: undefined,
    withhold: undefined,
    sent: [],
    stop() {
      server.closeAllConnections();
      return new Promise((closed) => server.close(closed));
    },
  };
  return site;
}
