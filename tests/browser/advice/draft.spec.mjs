// Entering a draft by touch and by keyboard. Its logic is tested in tests/session/roads.test.mjs.
import { advise, geometry, randomBoard } from "../../../dist/index.js";
import { beginners, expect, link, test } from "../fixtures.mjs";

const neighbors = (corner) => geometry().corners[corner].neighbors;

test("a tap on a turn takes that seat, and the strip follows the draft", async ({ page, me }) => {
  await page.goto("./");
  await me.press("Turn 3: C");
  const strip = page.getByRole("list", { name: "Order of the draft" });
  await expect(strip.locator("text")).toHaveText([..."ABCDDCBA"]);
  await expect(strip.getByRole("button", { pressed: true })).toHaveText([/C\s+me/, /C\s+me/]);
  await page.goto(link(beginners([28, 31]), "player=C&"));
  await expect(strip.locator("[aria-current] button")).toHaveAccessibleName("Turn 3: C, me");
});

test("no road's button covers a corner that can be built on, and a laid road can be tapped", async ({
  page,
  me,
}) => {
  await page.goto(link(beginners(), "criterion=hexes&"));
  await me.build(23);
  await expect(page.locator("[data-road]")).toHaveCount(3);
  await expect(page.locator(".offered-road.pointed")).toHaveCount(1);
  const circles = await page.locator("[data-corner], [data-road]").evaluateAll((spots) =>
    spots.map((spot) => {
      const { x, y, width } = spot.getBoundingClientRect();
      return { ...spot.dataset, x: x + width / 2, y: y + width / 2, radius: width / 2 };
    }),
  );
  const covered = circles.filter(
    (spot) =>
      spot.corner &&
      circles.some(
        ({ road, x, y, radius }) =>
          road && Math.hypot(x - spot.x, y - spot.y) < radius + spot.radius,
      ),
  );
  expect(new Set(covered.map(({ corner }) => Number(corner)))).toEqual(
    new Set([23, ...neighbors(23)]),
  );
  await me.tap(me.road(23, 18));
  await expect(page.locator(".laid-road.red")).toHaveCount(1);
  await me.build(18);
  await expect(page.getByRole("button", { name: "Move it" })).toBeVisible();
});

test("a keyboard lays a road and moves a village without leaving the board", {
  tag: "@desktop",
}, async ({ page, me }) => {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.goto(link(beginners(), "criterion=hexes&"));
  await me.corner(28).press("Enter");
  await expect(me.speech).toContainText("Tap its road");
  await expect(page.locator(".offered-road.pointed")).toHaveCount(1);
  await keys("Tab", "Home", "ArrowRight", "Enter");
  await me.expectBoard({ ...beginners([28]), roads: [neighbors(28)[1]] });
  await expect(page.locator("[data-corner]:focus")).toHaveCount(1);
  await expect(me.corner(28)).toHaveAccessibleName(
    new RegExp(`Its road leads to corner ${neighbors(28)[1]}`),
  );

  await me.corner(28).press("Shift+I");
  await keys("Tab", "Tab");
  await expect(page.getByRole("button", { name: "Move it" })).toBeFocused();
  await keys("Enter");
  await expect(me.corner(28)).toBeFocused();
  await expect(me.speech).toContainText("Tap the corner where A really built");
  await keys("ArrowRight", "Enter");
  await me.expectBoard(beginners([29]));
});

test("six play on the large board", async ({ page, me }) => {
  const board = { ...randomBoard({ size: 30, seed: 1 }), players: 6 };
  await page.goto(link(board));
  await expect(page.locator("[data-corner]")).toHaveCount(80);
  await me.build(79);
  await me.expectAdvised(advise({ ...board, villages: [79] }).first);
});

test("against strong opponents, a search that a tap outdates ends its worker", async ({
  page,
  me,
}) => {
  // The first worker never answers, as if its search took for ever.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      window.first ??= this;
      if (this !== window.first) post.call(this, message);
    };
    window.ended = 0;
    const terminate = Worker.prototype.terminate;
    Worker.prototype.terminate = function () {
      window.ended += 1;
      terminate.call(this);
    };
  });
  const board = { ...beginners([28, 31], 2), rules: { opponents: "strong" } };
  await page.goto(link(board));
  await expect(me.panel).toContainText("Thinking");
  await me.build(12);
  expect(await page.evaluate(() => window.ended)).toBe(1);
  await me.expectAdvised(advise({ ...board, villages: [28, 31, 12] }).second[0]);
  expect(page.workers()).toHaveLength(1);
});
