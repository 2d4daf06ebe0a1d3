// The folder as a site: from a disk, under any path, offline, and its size.
import { once } from "node:events";
import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { advise } from "../../dist/index.js";
import { serve } from "../../scripts/serve.mjs";
import { beginners, expect, root, test } from "./fixtures.mjs";

test.use({ serviceWorkers: "allow" });

test("works by double click on index.html, with a worker and without complaints", async ({
  page,
  me,
}) => {
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  await page.goto(pathToFileURL(join(root, "www/index.html")).href);
  await me.build(28);
  await page.reload();
  await me.expectAdvised(advise(beginners([28])).first);
  expect(page.workers()).toHaveLength(1);
  expect(complaints).toEqual([]);
});

test("the first load is under 400 kB gzipped, all from its own host", async ({
  page,
  context,
  site,
  me,
}) => {
  const asked = new Set([`${site}service-worker.js`, `${site}icon.svg`, `${site}icon.png`]);
  context.on("request", (request) => asked.add(request.url()));
  await page.goto("./");
  await expect(me.advised).toHaveCount(1);
  await page.evaluate(() => navigator.serviceWorker.ready);

  const addresses = [...asked].filter((url) => !url.startsWith("blob:"));
  expect(addresses.filter((url) => !url.startsWith(site))).toEqual([]);
  const files = addresses.map((url) => url.slice(site.length) || "index.html");
  expect(files).toEqual(
    expect.arrayContaining(["index.html", "osadnici.js", "manifest.webmanifest"]),
  );
  const bytes = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(root, "www", file))).length,
    0,
  );
  console.log(`First load: ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThan(400_000);
});

test(
  "under any path it can be installed, picks up a release, and works offline",
  { tag: "@whole-browser" },
  async ({ page, context, me }, info) => {
    const folder = info.outputPath("some/where");
    cpSync(join(root, "www"), folder, { recursive: true });
    const server = await serve(info.outputPath());
    const address = `${server.url}some/where/`;
    try {
      await page.goto(address);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const devtools = await context.newCDPSession(page);
      const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
      expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

      appendFileSync(join(folder, "osadnici.js"), ";window.release = 2;");
      // A slow answer loses to the copy, and shows on the load after.
      await expect
        .poll(() => page.reload().then(() => page.evaluate(() => window.release)))
        .toBe(2);
      await page.waitForFunction(async () =>
        (await (await caches.match("osadnici.js")).text()).endsWith("release = 2;"),
      );
    } finally {
      await server.close();
    }
    await page.goto(`${address}index.html`);
    expect(await page.evaluate(() => window.release)).toBe(2);
    await me.build(28);
    await me.expectAdvised(advise(beginners([28])).first);
  },
);

test("one visit is enough to work offline", async ({ page, me }) => {
  const server = await serve(join(root, "www"));
  try {
    await page.goto(server.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  } finally {
    await server.close();
  }
  await page.reload();
  await me.expectAdvised(advise(beginners()).first);
  await page.goto(`${server.url}demo.html`);
  await expect(me.advised).toHaveCount(2);
});

test("a reload picks up a release, though the host allows ten minutes of caching", async ({
  page,
}, info) => {
  const folder = info.outputPath("site");
  cpSync(join(root, "www"), folder, { recursive: true });
  const setHeaders = (response) => response.setHeader("Cache-Control", "max-age=600");
  const files = sirv(folder, { dev: true, etag: true, setHeaders });
  const server = createServer(files).listen(0, "127.0.0.1");
  await once(server, "listening");
  try {
    const first = await page.goto(`http://localhost:${server.address().port}/`);
    expect(first.headers()["cache-control"]).toBe("max-age=600");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    for (const release of [2, 3]) {
      appendFileSync(join(folder, "osadnici.js"), `;window.release = ${release};`);
      const reloaded = () => page.reload().then(() => page.evaluate(() => window.release));
      await expect.poll(reloaded).toBe(release);
    }
  } finally {
    server.close().closeAllConnections();
  }
});

test("without WebAssembly the page says so", async ({ browser, site }) => {
  const page = await browser.newPage({ locale: "en-GB" });
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
  await expect(page.getByText("npm start")).toHaveCount(0);
  await page.close();
});

test("the demo article has diagrams, two puzzles and an advisor", async ({ page, me }) => {
  await page.goto("demo.html");
  await expect(me.advised).toHaveCount(2);
  await expect(page.locator(".arrow")).toHaveCount(2);
  const [own, daily] = ["puzzle", "daily"].map((mode) => page.locator(`[mode=${mode}]`));
  await expect(own.getByRole("heading", { name: "Where should C build?" })).toBeVisible();
  await expect(daily.getByRole("heading", { name: /Where should . build/ })).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
