// Mistakes that other Catan programs have shipped. The spiral's are in entry.spec.mjs, and those of
// the distance rule and of changing the players in draft.spec.mjs.
import { randomBoard } from "../../dist/index.js";
import { beginners, expect, link, test } from "./fixtures.mjs";

const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

test("two hexes of one resource or one number both count", async ({ page, me }) => {
  const board = beginners();
  board.hexes[0] = { resource: "brick", number: 6 };
  await page.goto(link(board, "criterion=production&"));
  await expect(me.corner(12)).toHaveAccessibleName(
    /^brick 6, brick 6, wheat 12; corner 12; 11 dots/,
  );
});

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

test("the beginners' board on screen is the rule book's", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator(".picture")).toHaveAccessibleName(
    "Board. Row 1: ore 10, sheep 2, wood 9. Row 2: wheat 12, brick 6, sheep 4, brick 10. " +
      "Row 3: wheat 9, wood 11, desert, wood 3, ore 8. Row 4: wood 8, ore 3, wheat 4, sheep 5. " +
      "Row 5: brick 5, wheat 6, sheep 11.",
  );
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("one tap counts once, and so does a double click", async ({ page, me }) => {
    await page.goto("./");
    await me.build(28);
    await me.corner(31).dblclick();
    await me.expectVillages([28, 31]);
    await expect(page.locator(".inspector")).toHaveCount(0);

    // Cancel takes this button's place.
    await page
      .getByRole("button", { name: "Enter my board" })
      .dblclick({ position: { x: 20, y: 15 } });
    // Two tiles of one kind in a row are two answers.
    await page.getByRole("button", { name: /^Wood/ }).dblclick();
    await expect(page.getByRole("button", { name: "Wood 2 left" })).toBeVisible();
  });
});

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

test("pips are never called a chance", async ({ page, me }) => {
  await page.goto(link(beginners(), "criterion=production&"));
  await me.menu("Heat map");
  await me.corner(12).click({ button: "right" });
  await expect(me.panel).toContainText("9 dots");
  await expect(me.panel).not.toContainText(/%|chance/i);
});
