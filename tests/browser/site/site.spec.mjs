// The folder as a site: from a disk, its size, and what it says when it cannot start.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { advise } from "../../../dist/index.js";
import { beginners, expect, root, test } from "../fixtures.mjs";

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

test("without WebAssembly the page says so", async ({ browser, site }) => {
  const page = await browser.newPage({ locale: "en-GB" });
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
  await expect(page.getByText("npm start")).toHaveCount(0);
  await page.close();
});

test("without its script the page blames the line, and only in a fresh checkout the build", async ({
  page,
}, info) => {
  const said = () => page.locator("osadnici-board p:visible");
  await page.route("**/osadnici.js", (route) => route.abort(), { times: 1 });
  await page.goto("./", { waitUntil: "load" });
  await expect(said()).toHaveText([/check the connection/]);
  for (const file of ["index.html", "site.css"])
    cpSync(join(root, "www", file), info.outputPath(file));
  await page.goto(pathToFileURL(info.outputPath("index.html")).href, { waitUntil: "load" });
  await expect(said()).toHaveText([/npm start/]);
});

test("the demo article has diagrams, two puzzles and an advisor", async ({ page, me }) => {
  await page.goto("demo.html");
  await expect(me.advised).toHaveCount(2);
  await expect(page.locator(".arrow")).toHaveCount(2);
  const [own, daily] = ["puzzle", "daily"].map((mode) => page.locator(`[mode=${mode}]`));
  await expect(own.getByRole("heading", { name: "Where should Orange build?" })).toBeVisible();
  await expect(daily.getByRole("heading", { name: /Where should . build/ })).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
