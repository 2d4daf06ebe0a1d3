// What authors add to a board, on the page and as a standalone SVG.
import { advise, boardCode, randomBoard } from "../../../dist/index.js";
import { boardSvg } from "../../../dist/svg.js";
import { beginners, expect, test } from "../fixtures.mjs";
import { embed, heard, set } from "./embedder.mjs";

const MARKUP = `<img src=x>&amp;"'`;
const OWN = {
  marks: { 12: "", 28: "Mine", 45: MARKUP },
  arrows: "28>39 12>13",
  highlight: "4 9",
  caption: `${MARKUP} ]]>`,
  colors: "white purple",
};

/** Each shape and text of a drawing, with where it is and how it is painted, in no order. */
const shapes = (svg) =>
  [...svg.querySelectorAll("path, circle, rect, text")]
    .filter((part) => part.parentNode !== svg || part.tagName !== "rect")
    .map((part) => {
      const { a, b, e, f } = svg.getScreenCTM().inverse().multiply(part.getScreenCTM());
      const { fill, stroke, strokeWidth, strokeLinejoin, textAnchor } = getComputedStyle(part);
      const place = [a, b, e, f].map((value) => Math.round(value * 7 + 0.01) + 0);
      const shape = ["d", "r", "x", "y"].map((name) =>
        part.getAttribute(name)?.replace(/\s+/g, " "),
      );
      const paint = [fill, stroke, strokeWidth, strokeLinejoin, textAnchor];
      return JSON.stringify([place, shape, paint, part.textContent]);
    })
    .sort();

for (const [size, board] of [
  [19, { ...beginners([28, 31]), roads: [33] }],
  [30, { ...randomBoard({ size: 30, seed: 1 }), villages: [28] }],
]) {
  test(`the SVG of ${size} hexes is the element's picture, shape for shape`, async ({
    page,
    host,
    me,
  }) => {
    const { caption: _, ...drawn } = OWN;
    await host(`${embed('mode="diagram" theme="light"')}<aside>${boardSvg(board, drawn)}</aside>`);
    await set(page, { board, ...drawn });
    await me.expectAdvised(advise(board).first);
    const standalone = await page.locator("aside svg").evaluate(shapes);
    expect(standalone.length).toBeGreaterThan(200);
    expect(await page.locator(".picture").evaluate(shapes)).toEqual(standalone);
  });
}

test("the SVG is well-formed, keeps text as text, and holds a long caption", async ({ page }) => {
  const caption = `${OWN.caption}\u0001 ${"Worth a Word more. ".repeat(9)}${"W".repeat(70)}`;
  const body = boardSvg(beginners([28]), {
    ...OWN,
    caption,
    marks: { 21: MARKUP, 0: "At the top" },
  });
  await page.route("**/a.svg", (route) => route.fulfill({ body, contentType: "image/svg+xml" }));
  await page.goto("a.svg");
  const { tags, texts, outside } = await page.evaluate(() => {
    const frame = document.documentElement.getBoundingClientRect();
    const all = [...document.querySelectorAll("text")];
    const isOutside = (text) => {
      const { left, top, right, bottom } = text.getBoundingClientRect();
      return left < 0 || top < 0 || right > frame.right || bottom > frame.bottom;
    };
    return {
      tags: [...new Set([...document.querySelectorAll("*")].map((part) => part.tagName))].sort(),
      texts: all.map((text) => text.textContent),
      outside: all.filter(isOutside).map((text) => text.textContent),
    };
  });
  expect(tags).toEqual(["circle", "desc", "g", "path", "rect", "svg", "text", "title"]);
  expect(texts).toContain(MARKUP);
  expect(texts.join("").replaceAll(" ", "")).toContain(caption.replace(/[ \p{Cc}]/gu, ""));
  expect(outside).toEqual([]);
});

test("a diagram shows the author's marks as text, and can leave the engine out", async ({
  page,
  host,
  me,
}) => {
  await host(embed(`mode="diagram" advice="hidden" board="${boardCode(beginners([28, 31]))}"`));
  await set(page, OWN);
  await expect(page.locator(".mark")).toHaveText(["", "Mine", MARKUP]);
  await expect(page.locator(".arrow, .highlight")).toHaveCount(4);
  await expect(page.locator(".caption")).toHaveText(OWN.caption);
  await expect(page.locator(".picture .village.purple")).toHaveText("B");
  await expect(page.locator(".marks-said")).toContainText("Mine: wood 8, wheat 9, wood 11.");
  await expect(page.locator("img, .panel, .advised, .road, [data-advised]")).toHaveCount(0);
  expect(await heard(page, "advice")).toEqual([]);
  await set(page, { advice: null });
  await me.expectAdvised(advise(beginners([28, 31])).first);
});

test("marks stay with their board when the reader of an advisor leaves it", async ({
  page,
  host,
  me,
}) => {
  await host(embed('marks="28: Here" caption="Mine" criterion="hexes"'));
  await me.build(12);
  await expect(page.locator(".mark, .caption")).toHaveCount(2);
  await me.menu("Random board");
  await expect(page.locator(".mark, .caption")).toHaveCount(0);
});

test("a puzzle goes by the author's answer, and keeps their text until the guess", async ({
  page,
  host,
  me,
}) => {
  const board = beginners([28]);
  await host(embed(`mode="puzzle" board="${boardCode(board)}" answer="0 53" caption="Be odd."`));
  await set(page, { explanation: MARKUP });
  await expect(me.panel).toContainText("Be odd.");
  await expect(me.panel).not.toContainText(MARKUP);
  await me.build(advise(board).first);
  await expect(me.panel).toContainText(MARKUP);
  await set(page, { colors: "pink" });
  await me.press("Try again");
  await me.build(53);
  await expect
    .poll(() => heard(page, "place"))
    .toMatchObject([
      { correct: false, grade: "best" },
      { correct: true, corner: 53 },
    ]);

  await set(page, { answer: 33, lang: "cs" });
  await expect(page.getByRole("alert")).toContainText(/na křižovatce 33 nelze stavět.*answer/i);
});

test("one attribute gives the puzzle of the day", async ({ page, host, me }) => {
  const pictureOn = async (date) => {
    await page.clock.setFixedTime(date);
    await host(embed('mode="daily"'));
    await expect(me.panel).toContainText(/Where should . build/);
    await expect(me.advised).toHaveCount(0);
    return page.locator(".picture").getAttribute("aria-label");
  };
  const first = await pictureOn("2027-03-01T08:00");
  expect(await pictureOn("2027-03-01T22:00")).toBe(first);
  expect(await pictureOn("2027-03-02T08:00")).not.toBe(first);
  expect(await heard(page, "change")).toEqual([]);
  await me.press("Show the answer");
  await expect(me.advised).toHaveCount(1);
  await set(page, { mode: null });
  await me.expectAdvised(advise(beginners()).first);
});
