import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, open } from "./support/app.js";
import { DIST } from "./support/server.js";
import { expectBoard, expectLazyScreens, expectWorkerToAnswer, install, makeMove, ROOT, test } from "./support/site.js";

const PACKAGES = join(ROOT, "packages");

for (const base of ["/", "/games/my%20sudoku/"]) {
  test(`after one visit to ${base}, the app runs with its server stopped`, async ({ page, host }) => {
    const site = await host(DIST, base);
    await install(page, site.url);
    const line = await makeMove(page);
    await site.stop();

    await page.reload();
    await expectBoard(page, line);
    await expectWorkerToAnswer(page);
    await expectLazyScreens(page);

    await page.goto(`${site.url}index.html?from=bookmark`);
    await expectBoard(page, line);
  });
}

test("a cache that something has emptied fills again", async ({ page, host }) => {
  const site = await host();
  await install(page, site.url);
  const line = await makeMove(page);
  const stored = () => page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
  const whole = await stored();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));

  await page.reload();
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
  await expect.poll(stored).toBe(whole);
  await site.stop();
  await page.reload();
  await expectBoard(page, line);
});

test("the app can be installed from a sub-path", async ({ page, host }) => {
  const site = await host(DIST, "/nonet/");
  await install(page, site.url);
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // Every test runs in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const { errors, manifest, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: site.url, scope: site.url });
  await site.stop();
  for (const { src, sizes } of JSON.parse(data).icons.filter(({ type }) => type === "image/png")) {
    const drawn = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(drawn).toBe(sizes);
  }
});

test("the archive works unpacked under any path", async ({ page, host }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  execFileSync("tar", ["-xzf", join(PACKAGES, "nonet-site.tar.gz"), "-C", outputDir]);
  const site = await host(outputDir, "/some/where/");
  await install(page, `${site.url}nonet/`);
  const line = await makeMove(page);
  await site.stop();
  await page.reload();
  await expectBoard(page, line);
});

test("the site and nonet.html carry the licences of Nonet, its typefaces and its libraries", () => {
  for (const file of [join(DIST, "licences.txt"), join(PACKAGES, "nonet.html")]) {
    const lines = new Set(readFileSync(file, "utf8").split("\n").map((line) => line.split(":")[0]));
    expect(["Nonet", "Inter", "Noto Sans JP", "leptos", "serde", "talc"].filter((name) => !lines.has(name))).toEqual([]);
    expect([...lines].filter((line) => /^SIL OPEN FONT LICENSE|^Permission is hereby granted/.test(line)).length).toBeGreaterThan(1);
  }
});

test("nonet.html plays, searches and saves with no server", async ({ page, context }) => {
  const file = pathToFileURL(join(PACKAGES, "nonet.html")).href;
  const requests = [];
  context.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await page.goto(file);
  const line = await makeMove(page);
  await expectWorkerToAnswer(page);
  await expectLazyScreens(page);

  const reopened = await context.newPage();
  await page.close();
  await reopened.goto(file);
  await expectBoard(reopened, line);
  expect(requests).toEqual([file, file]);
});

test("no request leaves the origin", async ({ page, context, site }) => {
  const origins = new Set();
  context.on("request", (request) => origins.add(new URL(request.url()).origin));
  await install(page, site.url);
  await makeMove(page);
  await expectWorkerToAnswer(page);
  await expectLazyScreens(page);
  expect([...origins]).toEqual([new URL(site.url).origin]);
});

test("the policy blocks other origins, and scripts and styles that are not the page's own", async ({ page, host, pageErrors }) => {
  const elsewhere = await host();
  await open(page);
  await page.evaluate((url) => {
    globalThis.blocked = new Set();
    addEventListener("securitypolicyviolation", (event) => globalThis.blocked.add(event.effectiveDirective));
    document.body.append(Object.assign(document.createElement("script"), { textContent: "document.title = 'ran'" }));
    document.body.setAttribute("style", "color: red");
    new Image().src = `${url}icons/192.png`;
    return fetch(url).catch(() => {});
  }, elsewhere.url);
  await expect
    .poll(() => page.evaluate(() => [...globalThis.blocked].sort()))
    .toEqual(["connect-src", "img-src", "script-src-elem", "style-src-attr"]);
  await page.close();
  pageErrors.length = 0;
});
