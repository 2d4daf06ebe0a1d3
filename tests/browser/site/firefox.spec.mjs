// Playwright drives only its own build of Firefox, so Puppeteer drives the one that is installed.
import puppeteer from "puppeteer-core";
import { gradePick } from "../../../dist/engine.js";
import { advise, readBoard } from "../../../dist/index.js";
import { beginners, expect, test, WHOLE_DRAFT } from "../fixtures.mjs";

test("a whole draft in Firefox", async ({ site }) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX_PATH,
    timeout: 90_000,
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(site);
    const inside = (selector) => `osadnici-board >>> ${selector}`;
    const read = (selector, attribute) =>
      page.$$eval(
        inside(selector),
        (found, name) => found.map((part) => part.getAttribute(name)),
        attribute,
      );

    for (const [turn, corner] of WHOLE_DRAFT.entries()) {
      const { placed, first, second } = advise(beginners(WHOLE_DRAFT.slice(0, turn)));
      await expect
        .poll(() => read("[data-advised]", "data-corner"))
        .toEqual([`${placed ? second[0] : first}`]);
      await page.click(inside(`[data-corner="${corner}"]`));
    }
    await page.reload();
    // The review names the weak picks twice: on the strip of turns, and in its list.
    const weak = WHOLE_DRAFT.map((_, turn) => gradePick(beginners(WHOLE_DRAFT), turn).grade)
      .filter((grade) => grade === "doubtful" || grade === "mistake")
      .map((grade) => `grade ${grade}`);
    expect(weak).not.toEqual([]);
    await expect.poll(() => read(".grade", "class")).toEqual([...weak, ...weak]);
    expect(readBoard(await page.evaluate(() => location.href)).board).toEqual(
      beginners(WHOLE_DRAFT),
    );
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
