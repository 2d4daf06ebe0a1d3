import { setTimeout as delay } from "node:timers/promises";
import { advise, geometry, readBoard } from "../../../dist/index.js";
import { beginners, expect, test, WHOLE_DRAFT } from "../fixtures.mjs";
import { launchWebKit } from "./webkit.mjs";

test("a whole draft with a road, a sheet and Back in WebKit", async ({ site }) => {
  const browser = await launchWebKit();
  try {
    const read = (selector, attribute) =>
      browser.run(
        ([selector, attribute]) =>
          [...document.querySelector("osadnici-board").shadowRoot.querySelectorAll(selector)].map(
            (part) => part.getAttribute(attribute),
          ),
        [selector, attribute],
      );
    const board = async () => readBoard(await browser.run(() => location.href)).board;
    await browser.goto(site);
    await browser.run(() => {
      window.errors = [];
      addEventListener("error", (event) => errors.push(event.message));
    });

    for (const [turn, corner] of WHOLE_DRAFT.entries()) {
      const { placed, first, second } = advise(beginners(WHOLE_DRAFT.slice(0, turn)));
      await expect
        .poll(() => read("[data-advised]", "data-corner"))
        .toEqual([`${placed ? second[0] : first}`]);
      await browser.click(`[data-corner="${corner}"]`);
    }
    const last = WHOLE_DRAFT.at(-1);
    const [road] = geometry().corners[last].neighbors;
    await expect.poll(() => read("[data-road]", "data-road")).toContain(`${last}-${road}`);
    await delay(400);
    await browser.click(`[data-road="${last}-${road}"]`);
    const whole = { ...beginners(WHOLE_DRAFT), roads: [...Array(7).fill(null), road] };
    await expect.poll(board).toEqual(whole);
    await expect.poll(() => read(".grade", "class")).not.toEqual([]);

    await browser.click("[title=Menu]");
    await expect.poll(() => read("[role=dialog]", "aria-label")).toEqual(["Menu"]);
    await browser.back();
    await expect.poll(() => read("[role=dialog]", "aria-label")).toEqual([]);
    expect(await board()).toEqual(whole);

    // The board is laid out by container units and registered properties, which came late to WebKit.
    const { chart, sea, text } = await browser.run(() => {
      const find = (selector) =>
        document.querySelector("osadnici-board").shadowRoot.querySelector(selector);
      const size = (part) => [part.offsetWidth, part.offsetHeight];
      const text = getComputedStyle(find(".strip .table")).fontSize;
      return { chart: size(find(".chart")), sea: size(find(".sea")), text };
    });
    expect(Math.max(chart[0] / sea[0], chart[1] / sea[1])).toBeCloseTo(1, 1);
    expect(text).toBe("11px");
    expect(await browser.run(() => errors)).toEqual([]);
  } finally {
    await browser.close();
  }
});
