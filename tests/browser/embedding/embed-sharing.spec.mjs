// The Embed sheet, and its snippets on another site.
import { readFileSync } from "node:fs";
import { boardCode } from "../../../dist/index.js";
import { beginners, expect, link, test, WHOLE_DRAFT } from "../fixtures.mjs";

const snippetsOf = (page) =>
  Promise.all([0, 1].map((nth) => page.locator("textarea").nth(nth).inputValue()));
const VIEWPORT = '<meta name="viewport" content="width=device-width">';

test("the preview and both snippets show the position on screen", async ({ page, me, host }) => {
  await page.goto(link(beginners([28]), "player=C&criterion=resources&"));
  const advised = await me.advised.getAttribute("data-corner");
  const expectDiagram = async (place) => {
    await expect(place.locator("[data-advised]")).toHaveAttribute("data-corner", advised);
    await expect(place.locator("h2")).toHaveText("Best for C");
  };
  await me.menu("Embed");
  await me.choose("Show as", "diagram");
  await expectDiagram(page.locator(".preview"));
  await host((await snippetsOf(page)).join(""));
  for (const place of [page, page.frameLocator("iframe")]) await expectDiagram(place);
});

test("they keep colours, language, theme and the author's words", async ({ page, me, host }) => {
  const caption = '"A" & <b>B</b> #1 + 100%, board=x';
  await page.goto(link(beginners([28]), "colors=purple&"));
  await me.press("Menu");
  await me.choose("Theme", "dark");
  await me.choose("Language", "cs");
  await me.press("Na můj web");
  await me.choose("Zobrazit jako", "diagram");
  await me.tap(page.locator(".embedding summary"));
  await page.getByLabel("Popisek").fill(caption);
  await page.getByLabel("Štítky").fill("99: Sem");
  await expect(page.getByRole("alert")).toContainText("„99“ není křižovatka");
  await expect(page.locator("textarea")).toHaveCount(0);
  await page.getByLabel("Štítky").fill("45: Sem");
  await expect(page.locator(".preview .mark")).toHaveText("Sem");

  await host((await snippetsOf(page)).join(""));
  for (const place of [page, page.frameLocator("iframe")]) {
    await expect(place.locator(".app.dark[lang=cs] .picture .village.purple")).toHaveText("A");
    await expect(place.locator(".caption")).toHaveText(caption);
    await expect(place.locator(".mark")).toHaveText("Sem");
  }
});

test("the author's words stay with their island", async ({ page, me }) => {
  await page.goto(link(beginners([28])));
  await me.menu("Embed");
  await me.choose("Show as", "puzzle");
  await me.tap(page.locator(".embedding summary"));
  await page.getByLabel("Caption").fill("Where?");
  expect((await snippetsOf(page))[0]).toContain('caption="Where?"');
  await page.keyboard.press("Escape");
  await me.menu("Random board");
  await me.menu("Embed");
  expect((await snippetsOf(page))[0]).toMatch(/^(?!.*caption).*mode="puzzle"/s);
});

test("the daily puzzle's iframe remembers the answer", async ({ page, me, host }) => {
  await page.goto(link(beginners()));
  await me.menu("Embed");
  await me.choose("Show as", "daily");
  await host(VIEWPORT + (await snippetsOf(page))[1]);
  const frame = page.frameLocator("iframe");
  await me.tap(frame.getByRole("button", { name: "Show the answer" }));
  await expect(frame.locator("[data-advised]")).toHaveCount(1);
  await page.reload();
  await expect(frame.locator("[data-advised]")).toHaveCount(1);
});

test("it offers no puzzle or diagram with nothing in it", async ({ page, me }) => {
  await page.goto(link(beginners(WHOLE_DRAFT.slice(0, 5)), "player=D&criterion=hexes&"));
  await me.menu("Embed");
  await me.choose("Show as", "diagram");
  await expect(page.locator(".preview [data-advised]")).toHaveCount(1);
  await me.choose("Show as", "puzzle");

  await page.goto(link(beginners(WHOLE_DRAFT)));
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await me.menu("Embed");
  await expect(page.getByLabel("Show as").locator("option")).toHaveCount(3);
  expect((await snippetsOf(page)).join()).not.toContain("puzzle");
});

for (const mode of ["diagram", "puzzle", "daily"]) {
  test(`the iframe of a ${mode} fits its content`, {
    tag: mode === "puzzle" ? ["@both", "@fonts"] : [],
  }, async ({ page, me, host }) => {
    await page.goto(link(beginners([28, 31])));
    await me.menu("Embed");
    await me.choose("Show as", mode);
    await host(VIEWPORT + (await snippetsOf(page))[1]);
    const frame = page.frameLocator("iframe");
    const expectFit = async () => {
      await expect(frame.locator(".panel[aria-busy=false]")).toBeVisible();
      const hidden = (panel) => panel.scrollHeight - panel.clientHeight;
      await expect.poll(() => frame.locator(".panel").evaluate(hidden)).toBe(0);
      const [sea, chart] = await Promise.all(
        [".sea", ".chart"].map((part) => frame.locator(part).boundingBox()),
      );
      expect(chart.width * chart.height).toBeGreaterThan(0.6 * sea.width * sea.height);
      expect(chart.width).toBeGreaterThanOrEqual(300);
      // With no empty sea above it, the question is well within a phone's first screen.
      expect(sea.height - chart.height).toBeLessThan(20);
      await expect(frame.locator(".panel h2").first()).toBeInViewport({ ratio: 1 });
    };
    await expectFit();
    if (mode === "diagram") return;
    await me.tap(frame.getByRole("button", { name: "Show the answer" }));
    await expect(frame.locator("[data-advised]")).toHaveCount(1);
    await expectFit();
  });
}

test("saving and copying work inside the iframe", async ({ page, context, me, host }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(link(beginners([28])));
  await me.menu("Embed");
  await host(VIEWPORT + (await snippetsOf(page))[1]);
  const frame = page.frameLocator("iframe");
  const menu = async (name) => {
    await me.tap(frame.getByRole("button", { name: "Menu", exact: true }));
    await me.tap(frame.getByRole("button", { name, exact: true }).last());
  };
  for (const [command, mark] of [
    ["Save PNG", "PNG"],
    ["Save JSON", '"hexes"'],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), menu(command)]);
    expect(readFileSync(await download.path(), "latin1")).toContain(mark);
  }
  await menu("Copy link");
  await expect(frame.getByText("Copied.")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain(boardCode(beginners([28])));
});
