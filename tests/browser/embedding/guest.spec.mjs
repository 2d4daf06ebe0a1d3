// The element as a guest on somebody else's page.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { advise, boardCode, randomBoard } from "../../../dist/index.js";
import { beginners, expect, root, test } from "../fixtures.mjs";

const SCRIPT = '<script src="osadnici.js"></script>';
const BOARD = "<osadnici-board></osadnici-board>";

test("fits a container of any width in every mode", async ({ page, host }) => {
  const boards = ["advisor", "diagram", "puzzle"].map(
    (mode) => `<osadnici-board mode="${mode}" lang="cs"></osadnici-board>`,
  );
  // In a font that is wide on every machine, whatever its own fonts are.
  boards.push('<osadnici-board lang="cs" style="--osadnici-font: monospace"></osadnici-board>');
  await host(`${SCRIPT}<main style="display: flex; flex-wrap: wrap">${boards.join("")}</main>`);
  await expect(page.locator(".panel[aria-busy=false]")).toHaveCount(4);
  for (const width of [300, 440, 620, 1000, 1240]) {
    await page.evaluate(
      (width) => (document.querySelector("main").style.width = `${width}px`),
      width,
    );
    const widths = await page
      .locator(".app")
      .evaluateAll((apps) => apps.map((app) => app.offsetWidth));
    expect(widths).toEqual(boards.map(() => width));
    const overflowing = await page
      .locator(".app, .bar, .settings, .strip, .panel")
      .evaluateAll((parts) =>
        parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className),
      );
    expect(overflowing, `at ${width} px`).toEqual([]);
  }
});

test("has a width in a table cell, a float and a dialog, and still fits a phone", async ({
  page,
  host,
}) => {
  await host(`${SCRIPT}<table><tr><td>${BOARD}<td>Beside it</table>
    <div style="float: left">${BOARD}</div><dialog open>${BOARD}</dialog>`);
  const boxes = () =>
    page
      .locator(".app")
      .evaluateAll((apps) => apps.map((app) => app.getBoundingClientRect().toJSON()));
  expect((await boxes()).map(({ width }) => width)).toEqual([600, 600, 600]);
  await page.setViewportSize({ width: 375, height: 640 });
  for (const { right, width } of await boxes()) {
    expect(width).toBeGreaterThanOrEqual(280);
    expect(right).toBeLessThanOrEqual(375);
  }
});

test("reads the same on a host in windows-1250", async ({ page }) => {
  const answer = (body, contentType) => (route) => route.fulfill({ body, contentType });
  const script = readFileSync(join(root, "www/osadnici.js"));
  await page.route("**/osadnici.js", answer(script, "text/javascript"));
  await page.route("**/old.html", answer(SCRIPT + BOARD, "text/html; charset=windows-1250"));
  await page.goto("old.html");
  await expect(page.locator(".brand")).toHaveText("Osadníci");
  expect(script.findIndex((byte) => byte > 127)).toBe(-1);
});

test("the host's CSS does not change how it looks", async ({ page, host, me }) => {
  await host(`${SCRIPT}<div style="position: fixed; top: 0; left: 0; width: 700px">${BOARD}</div>`);
  await expect(me.advised).toHaveCount(1);
  const looks = () =>
    page.locator(".app *").evaluateAll((parts) =>
      parts.map((part) => {
        const { color, fill, font, textTransform, letterSpacing } = getComputedStyle(part);
        return JSON.stringify([
          part.getBoundingClientRect(),
          color,
          fill,
          font,
          textTransform,
          letterSpacing,
        ]);
      }),
    );
  const before = await looks();
  await page.addStyleTag({
    content: `html { font-size: 40px; --ink: red; --tone: red; --letter: red; --rim: red }
      * { color: red !important; font: italic 30px/3 serif !important; fill: red; direction: rtl;
        text-align: right; letter-spacing: 4px; text-transform: uppercase; white-space: pre }
      button, svg, ol, .app, .panel { display: none !important }`,
  });
  expect(await looks()).toEqual(before);
});

test("leaves the host's styles, address, history, storage, globals and keys alone", async ({
  page,
  host,
  me,
}) => {
  await host("<input>");
  const state = () =>
    page.evaluate(async () => ({
      address: location.href,
      history: [history.length, history.state],
      stored: [localStorage.length, sessionStorage.length, document.cookie, await caches.keys()],
      styles: document.styleSheets.length + document.adoptedStyleSheets.length,
      head: [
        document.title,
        document.documentElement.getAttributeNames(),
        document.querySelectorAll("link").length,
      ],
      // Lit notes its version, as it does wherever it runs.
      globals: Object.keys(window).filter((name) => !/^(lit|__playwright)/.test(name)),
    }));
  const before = await state();
  await page.addScriptTag({ url: "osadnici.js" });
  await page.evaluate((board) => document.body.insertAdjacentHTML("beforeend", board), BOARD);
  await me.build(28);
  await me.press("Enter my board");
  await page.locator("body > input").pressSequentially("wood");
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("button", { name: "Wood 4 left" })).toBeVisible();
  await expect(page.locator("body > input")).not.toHaveValue("wood");
  expect(await state()).toEqual(before);
});

test("twenty share one engine, even with the script loaded twice, and the last one ends it", async ({
  page,
  host,
  me,
}) => {
  await page.addInitScript(() => {
    window.started = 0;
    const count = { construct: (real, values) => ++window.started && new real(...values) };
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, count);
  });
  const boards = Array.from({ length: 20 }, (_, seed) => randomBoard({ seed }));
  const tags = boards.map(
    (board) => `<osadnici-board mode="diagram" board="${boardCode(board)}"></osadnici-board>`,
  );
  await host(SCRIPT + tags.join("") + SCRIPT);
  await expect(me.advised).toHaveCount(20);
  const advised = await me.advised.evaluateAll((corners) =>
    corners.map((corner) => Number(corner.dataset.corner)),
  );
  expect(advised).toEqual(boards.map((board) => advise(board).first));
  expect(await page.evaluate(() => window.started)).toBe(1);
  expect(page.workers()).toHaveLength(1);

  await page.evaluate(() => document.body.replaceChildren());
  await expect.poll(() => page.workers()).toHaveLength(0);
});

test("survives being moved, and being put back after a while", async ({ page, host, me }) => {
  await host(`${SCRIPT}${BOARD}<aside></aside>`);
  await me.build(28);
  const element = await page.locator("osadnici-board").elementHandle();
  await element.evaluate((board) => document.querySelector("aside").append(board));
  await me.build(31);
  await me.expectAdvised(advise(beginners([28, 31])).first);

  await element.evaluate((board) => board.remove());
  await expect.poll(() => page.workers()).toHaveLength(0);
  await element.evaluate((board) => document.body.append(board));
  await me.build(12);
  await me.expectAdvised(advise(beginners([28, 31, 12])).first);
});

test("works under a strict Content-Security-Policy, without a worker", async ({
  page,
  host,
  me,
}) => {
  await page.addInitScript(() => {
    window.refused = [];
    addEventListener("securitypolicyviolation", (event) => refused.push(event.effectiveDirective));
  });
  await host(SCRIPT + BOARD, {
    "Content-Security-Policy": "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'",
  });
  await me.build(28, 31, 12);
  await me.expectAdvised(advise(beginners([28, 31, 12])).first);
  await expect(page.locator(".sea")).toHaveCSS("background-color", "rgb(95, 176, 196)");
  expect(await page.evaluate(() => [...new Set(refused)])).toEqual(["worker-src"]);
});

test("the iframe address works in a sandbox", async ({ page, host }) => {
  await host(
    `<iframe sandbox="allow-scripts" width="400" height="640" src="embed.html#lang=cs"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await frame.locator('[data-corner="28"]').click();
  await expect(frame.locator("[data-advised]")).toHaveAttribute(
    "data-corner",
    `${advise(beginners([28])).first}`,
  );
  await expect(frame.locator(".app[lang=cs] .panel h2")).toContainText("B");
});

test("the iframe address takes attributes without a board, and sees one that is cut off", async ({
  page,
  me,
}) => {
  await page.goto("embed.html#players=3&player=C&criterion=resources");
  await me.expectAdvised(advise(beginners([], 3), { player: "C", criterion: 2 }).first);
  await page.goto(`embed.html#mode=diagram&board=${boardCode(beginners([28])).slice(0, -4)}`);
  await expect(page.getByRole("alert")).toContainText("cut");
});

test("osadnici/element imports on a server, and shares its engine with `advise` in a bundle", async ({
  page,
  host,
  me,
}) => {
  expect(Object.keys(await import("../../../dist/element.js"))).toEqual([]);

  const contents = `import "./element.js"; import { advise, beginnersBoard } from "./index.js";
    document.title = advise(beginnersBoard(), { criterion: 2 }).first;`;
  const stdin = { contents, resolveDir: join(root, "dist") };
  // The picture reader has an engine of its own, which is fetched only for a picture.
  const external = ["./element-picture.js"];
  const { outputFiles } = await build({
    stdin,
    external,
    bundle: true,
    format: "esm",
    write: false,
  });
  const [{ text }] = outputFiles;
  expect(text.match(/[\w+/]{50000,}/g)).toHaveLength(1);

  await host(BOARD);
  await page.addScriptTag({ content: text, type: "module" });
  await expect(page).toHaveTitle("31");
  await me.expectAdvised(advise(beginners()).first);
  expect(page.workers()).toHaveLength(1);
});
