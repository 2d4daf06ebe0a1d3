// Choosing and loading a language. That each has every phrase is checked by its types.
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { beginners, expect, link, root, test } from "../fixtures.mjs";

const TAGS = readdirSync(`${root}www/src/text/languages`).flatMap(
  (file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? [],
);
const GERMAN_TITLE = "wo du in Catan am besten baust";
const GERMAN_BOARD = '<osadnici-board lang="de-AT"></osadnici-board>';
const GERMAN_FILE = "**/osadnici-de.js*";
const OF_ANOTHER_RELEASE = { body: "document.currentScript.part00000000 = {}" };

async function expectGerman(place) {
  await expect(place.getByRole("button", { name: "Menü" })).toBeVisible();
  await expect(place.locator(".app")).toHaveAttribute("lang", "de");
}

test("the advice fits a small phone in every language", { tag: "@fonts" }, async ({ page, me }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(link(beginners([28]), "player=B&"));
  for (const tag of TAGS) {
    await page.locator("osadnici-board").evaluate((board, tag) => (board.lang = tag), tag);
    await expect(page.locator(".app")).toHaveAttribute("lang", tag);
    await expect(me.advised).toHaveCount(1);
    await expect(page.locator(".app")).not.toContainText(/undefined|NaN|\[object/);
    const overflowing = await page
      .locator(".app, .bar, .step, .strip, .panel")
      .evaluateAll((parts) =>
        parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className),
      );
    expect(overflowing, tag).toEqual([]);
  }
});

test("a language is fetched only once chosen, and is remembered", async ({ page, me }) => {
  expect(readFileSync(`${root}www/osadnici.js`, "utf8")).not.toContain(GERMAN_TITLE);
  const asked = [];
  page.on("request", (request) => asked.push(...(request.url().match(/osadnici-.*js/) ?? [])));
  await page.goto("./");
  await me.press("Menu");
  await expect(page.getByLabel("Language").locator("option")).toHaveCount(TAGS.length);
  expect(asked).toEqual([]);
  await me.choose("Language", { label: "Deutsch" });
  await expect(page).toHaveTitle(new RegExp(GERMAN_TITLE));
  expect(asked).toEqual(["osadnici-de.js"]);
  await page.reload();
  await expectGerman(page);
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});

test("it comes from the script's folder: for a guest, a sandbox and a module", async ({
  page,
  host,
}) => {
  await host(`<base href="elsewhere/"><script src="../osadnici.js"></script>${GERMAN_BOARD}`);
  await expectGerman(page);
  await host('<iframe sandbox="allow-scripts" height="640" src="embed.html#lang=de-at"></iframe>');
  await expectGerman(page.frameLocator("iframe"));
  await page.route("**/dist/*", (route) =>
    route.fulfill({ path: root + new URL(route.request().url()).pathname }),
  );
  await host(`<script type="module" src="dist/element.js"></script>${GERMAN_BOARD}`);
  await expectGerman(page);
});

test("a guest is in English if the file is missing, or of another release", async ({
  page,
  host,
}) => {
  for (const answer of [{ status: 404 }, OF_ANOTHER_RELEASE]) {
    await page.route(GERMAN_FILE, (route) => route.fulfill(answer));
    await host(`<script src="osadnici.js"></script>${GERMAN_BOARD}`);
    await expect(page.getByRole("button", { name: "Menu" })).toBeVisible();
    await expect(page.locator(".app")).toHaveAttribute("lang", "en");
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-CH" });

  test("the page is in German, even by double click on index.html", async ({ page }) => {
    await page.goto(pathToFileURL(`${root}www/index.html`).href);
    await expectGerman(page);
  });

  test("the page says why it is in English, and German can be chosen later", async ({
    page,
    me,
  }) => {
    await page.route(GERMAN_FILE, (route) => route.abort());
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("Deutsch could not be loaded");
    await page.unroute(GERMAN_FILE);
    await me.press("Menu");
    await me.choose("Language", "de");
    await page.keyboard.press("Escape");
    await expectGerman(page);
  });
});

test.describe("in a Slovak browser", () => {
  test.use({ locale: "sk-SK" });

  test("the page is in Czech, and stays so if another language cannot be had", async ({
    page,
    me,
  }) => {
    await page.goto("./");
    for (const [answer, message] of [
      [{ status: 503 }, "Jazyk Deutsch se nepodařilo načíst"],
      [OF_ANOTHER_RELEASE, "Načtěte ji znovu"],
    ]) {
      await page.route(GERMAN_FILE, (route) => route.fulfill(answer));
      await me.press("Nabídka");
      await me.choose("Jazyk", "de");
      await expect(page.getByRole("alert")).toContainText(message);
      await expect(page.locator(".app")).toHaveAttribute("lang", "cs");
    }
    await page.reload();
    await expect(page.locator(".app")).toHaveAttribute("lang", "cs");
  });
});
