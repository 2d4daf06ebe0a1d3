// Small screens, zoom, the reader's font size, and the browser's Back.
import { beginners, expect, link, test } from "../fixtures.mjs";

const WHOLLY = { ratio: 0.99 };

/** With the wheel, which unlike a script cannot scroll what hides its overflow. */
async function scrollTo(page, target) {
  const { width, height } = page.viewportSize();
  await page.mouse.move(width - 20, height - 10);
  await expect(async () => {
    const { y, height: own } = await target.boundingBox();
    await page.mouse.wheel(0, y + own / 2 - height * 0.9);
    await expect(target).toBeInViewport({ ...WHOLLY, timeout: 500 });
  }).toPass({ timeout: 20_000 });
}

const overflowing = (page) =>
  page
    .locator("html, .layout, .bar, .step, .strip, .panel, .sheet")
    .evaluateAll((parts) =>
      parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className),
    );

test("all of the advice can be reached on any screen", async ({ page, me }) => {
  for (const [screen, width, height] of [
    ["a small phone on its side", 568, 280],
    ["a laptop at 200%", 640, 400],
    ["a phone at 200%", 188, 334],
    ["the smallest phone", 320, 454],
    ["a small phone", 375, 553],
  ]) {
    await test.step(screen, async () => {
      await page.setViewportSize({ width, height });
      await page.goto(link(beginners([28, 31]), "player=C&"));
      await page.locator(".layout").evaluate((layout) => layout.scrollTo(0, 0));
      await expect(me.advised).toHaveCount(1);
      await expect(page.locator(".picture")).toBeInViewport(WHOLLY);
      expect((await me.panel.boundingBox()).height).toBeGreaterThanOrEqual(150);
      await scrollTo(page, me.panel.getByRole("heading").first());
      await scrollTo(page, me.panel.locator("button:visible, summary:visible").last());
      expect(await overflowing(page)).toEqual([]);
      await me.tap(me.panel.locator(".row").first());
      await scrollTo(page, page.locator(".compare tbody tr").last());
      expect(await overflowing(page)).toEqual([]);
      await page.keyboard.press("Escape");
      await me.press("Menu");
      expect(await overflowing(page)).toEqual([]);
      await page.keyboard.press("Escape");
    });
  }
});

test("a small phone shows every key for entering a board", async ({ page, me }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await page.goto("./");
  await me.press("Enter my board");
  await expect(page.locator(".key")).toHaveCount(16);
  for (const part of await page.locator(".key, .picture").all()) {
    await expect(part).toBeInViewport(WHOLLY);
  }
});

test("all text follows the reader's font size", async ({ page, me }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const sizes = async () => {
    await expect(me.advised).toHaveCount(1);
    return page
      .locator(".layout :is(p, b, h2, h3, li, small, summary, .button)")
      .evaluateAll((parts) =>
        parts.map((part) => Number.parseFloat(getComputedStyle(part).fontSize)),
      );
  };
  await page.goto("./");
  const usual = await sizes();
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await page.reload();
  const grown = (await sizes()).map((size, index) => (size / usual[index]).toFixed(2));
  expect(new Set(grown)).toEqual(new Set(["1.50"]));
  expect(await overflowing(page)).toEqual([]);
});

test("no field is so small that iOS zooms in on it", async ({ page, me }) => {
  await page.goto("./");
  for (const open of [
    () => me.press("Menu"),
    () => me.menu("Paste or open"),
    () => me.menu("Copy link"),
    () => me.menu("Embed"),
  ]) {
    await open();
    const sizes = await page
      .getByRole("dialog")
      .locator("select, textarea, input")
      .evaluateAll((fields) => fields.map((field) => getComputedStyle(field).fontSize));
    expect(new Set(sizes)).toEqual(new Set(["16px"]));
    await page.keyboard.press("Escape");
  }
});

test("Back closes a sheet and keeps what was done in it, and then leaves", async ({ page, me }) => {
  await page.goto("demo.html");
  await page.goto(link(beginners([28])));
  for (const players of [3, 2]) {
    await me.openTable();
    await me.choose("Players", `${players}`);
    await page.goBack();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await me.expectBoard(beginners([28], players));
  }
  await me.press("Undo");
  await me.expectBoard(beginners([28], 3));

  await me.press("Menu");
  await me.press("Close");
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/demo\.html$/);
});
