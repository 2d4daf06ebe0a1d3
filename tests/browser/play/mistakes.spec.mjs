// Mistakes in the drawing of a board that other Catan programs have shipped.
import { randomBoard } from "../../../dist/index.js";
import { beginners, expect, link, test } from "../fixtures.mjs";

const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

for (const size of [19, 30]) {
  test(`each harbour is drawn to its own two corners and named at no other (${size} hexes)`, async ({
    page,
    me,
  }) => {
    const board = randomBoard({ size, seed: 2 });
    await page.goto(link(board));
    await expect(page.locator(".harbor")).toHaveCount(board.harbors.length);
    const drawn = [];
    for (const harbor of await page.locator(".harbor").all()) {
      const corners = [];
      for (const mooring of await harbor.locator(".mooring").all()) {
        const under = ({ x, y }) =>
          Number(
            document.querySelector("osadnici-board").shadowRoot.elementFromPoint(x, y).dataset
              .corner,
          );
        corners.push(await page.evaluate(under, middle(await mooring.boundingBox())));
      }
      const land = harbor.locator(".land");
      const kind = (await land.count()) ? (await land.getAttribute("class")).slice(5) : "any";
      drawn.push({ kind, corners: corners.sort((a, b) => a - b) });
    }
    expect(new Set(drawn)).toEqual(new Set(board.harbors));
    await expect(page.locator("[data-corner][aria-label*=harbour]")).toHaveCount(2 * drawn.length);
    for (const corner of drawn.flatMap((harbor) => harbor.corners)) {
      await expect(me.corner(corner)).toHaveAccessibleName(/harbour/);
    }
  });
}

test("nothing rests on colour: each terrain has its own picture, and each village its letter", async ({
  page,
}) => {
  await page.goto(link(beginners([12, 14, 28, 31])));
  await expect(page.locator(".picture .village")).toHaveText([..."ABCD"]);
  const outlines = await page
    .locator(".picture .land + path + g")
    .evaluateAll((pictures) =>
      pictures.map((picture) =>
        [...picture.querySelectorAll("path")].map((path) => path.getAttribute("d")).join(),
      ),
    );
  const pairs = beginners().hexes.map(({ resource }, hex) => `${resource} ${outlines[hex]}`);
  expect([new Set(outlines).size, new Set(pairs).size]).toEqual([6, 6]);
});
