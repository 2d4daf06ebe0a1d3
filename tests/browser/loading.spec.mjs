// Languages that load on demand, tried on a copy of the site that has one more.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/serve.mjs";
import { test as base, expect, root } from "./fixtures.mjs";

const PORTUGUESE = `import en from "./en.ts";
  export default { ...en, language: "Português", title: "Onde construir",
    bar: { ...en.bar, menu: "Opções" } };`;
const BOARD = '<osadnici-board lang="pt"></osadnici-board>';

const test = base.extend({
  copy: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    async ({}, use, { project, workerIndex }) => {
      const copy = join(project.outputDir, `languages-${workerIndex}`);
      for (const part of ["www", "js", "dist", "scripts", "tsconfig.json"]) {
        cpSync(join(root, part), join(copy, part), { recursive: true });
      }
      symlinkSync(join(root, "node_modules"), join(copy, "node_modules"), "junction");
      const files = { "pt-BR.ts": PORTUGUESE, ".DS_Store": "\0", "._cs.ts": "\0", "cs.ts~": "" };
      for (const [name, text] of Object.entries(files)) {
        writeFileSync(join(copy, "www/src/text/languages", name), text);
      }
      execFileSync(process.execPath, [join(copy, "scripts/build-site.mjs")]);
      await use(copy);
      rmSync(copy, { recursive: true });
    },
    { scope: "worker" },
  ],
  site: [
    async ({ copy }, use) => {
      const server = await serve(copy);
      await use(`${server.url}www/`);
      await server.close();
    },
    { scope: "worker" },
  ],
});

async function expectPortuguese(place) {
  await expect(place.getByRole("button", { name: "Opções" })).toBeVisible();
  await expect(place.locator(".app")).toHaveAttribute("lang", "pt-BR");
}

test("the menu lists it, and it is fetched only once chosen", async ({ page, me, copy }) => {
  expect(readFileSync(join(copy, "www/osadnici.js"), "utf8")).not.toContain("Onde construir");
  const asked = [];
  page.on("request", (request) => asked.push(...(request.url().match(/osadnici-.*js/) ?? [])));
  await page.goto("./");
  await me.press("Menu");
  expect(asked).toEqual([]);
  await me.choose("Language", { label: "Português" });
  await expect(page).toHaveTitle("Onde construir");
  await page.keyboard.press("Escape");
  await expectPortuguese(page);
  expect(asked).toEqual(["osadnici-pt-BR.js"]);
});

test("it comes from beside the script: for a guest, a sandbox and a bundler", async ({
  page,
  host,
}) => {
  await host(`<base href="elsewhere/"><script src="../osadnici.js"></script>${BOARD}`);
  await expectPortuguese(page);
  await host('<iframe sandbox="allow-scripts" height="640" src="embed.html#lang=pt-br"></iframe>');
  await expectPortuguese(page.frameLocator("iframe"));
  await host(`<script type="module" src="../dist/element.js"></script>${BOARD}`);
  await expectPortuguese(page);
});

test("a board is in English if the file is missing, or of another release", async ({
  page,
  host,
}) => {
  for (const answer of [{ status: 404 }, { body: "document.currentScript.part0 = {}" }]) {
    await page.route("**/osadnici-pt-BR.js*", (route) => route.fulfill(answer));
    await host(`<script src="osadnici.js"></script>${BOARD}`);
    await expect(page.getByRole("button", { name: "Menu" })).toBeVisible();
    await expect(page.locator(".app")).toHaveAttribute("lang", "en");
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test.describe("in a Portuguese browser", () => {
  test.use({ locale: "pt-PT", serviceWorkers: "allow" });

  test("it loads by double click on index.html", async ({ page, copy }) => {
    await page.goto(pathToFileURL(join(copy, "www/index.html")).href);
    await expectPortuguese(page);
  });

  test("one visit keeps it for offline", async ({ page, copy }) => {
    const server = await serve(join(copy, "www"));
    try {
      await page.goto(server.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const kept = () => page.evaluate(() => caches.match("osadnici-pt-BR.js").then(Boolean));
      await expect.poll(kept).toBe(true);
    } finally {
      await server.close();
    }
    await page.reload();
    await expectPortuguese(page);
  });
});

test.describe("in a Slovak browser", () => {
  test.use({ locale: "sk-SK" });

  test("the page is in Czech", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator(".app")).toHaveAttribute("lang", "cs");
  });
});
