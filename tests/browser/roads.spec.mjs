// Laying roads, and keeping them right.
import { advise, geometry } from "../../dist/index.js";
import { beginners, expect, link, test, WHOLE_DRAFT } from "./fixtures.mjs";

const offered = (page) =>
  page.locator("[data-road]").evaluateAll((roads) => roads.map((road) => road.dataset.road));
const neighbors = (corner) => geometry().corners[corner].neighbors;

test("a new village offers its roads, one tap lays one, and a corner skips them", async ({
  page,
  me,
}) => {
  await page.goto("./");
  await me.build(28);
  expect(await offered(page)).toEqual(neighbors(28).map((to) => `28-${to}`));
  await me.tap(me.road(28, 22));
  await me.expectBoard({ ...beginners([28]), roads: [22] });
  await expect(page.locator(".laid-road.red")).toHaveCount(1);
  expect(await offered(page)).toEqual([]);

  await me.build(0);
  expect(await offered(page)).toEqual(["0-3", "0-4"]);
  await me.build(31);
  await me.tap(me.road(31, 36));
  const board = { ...beginners([28, 0, 31]), roads: [22, null, 36] };
  await me.expectBoard(board);
  await me.expectAdvised(advise(board).first);
});

test("no road's button covers any part of a corner that can be built on", async ({ page, me }) => {
  await page.goto("./");
  await me.build(23);
  await expect(page.locator("[data-road]")).toHaveCount(3);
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
  await me.build(23);
  await expect(page.getByRole("button", { name: "Move it" })).toBeVisible();
});

test("my advised road stays in sight until I have laid it, even over a reload", async ({
  page,
  me,
}) => {
  await page.goto(link(beginners(), "player=A&"));
  const [{ corner, road }] = advise(beginners()).options.first;
  await me.build(corner);
  await expect(me.road(corner, road)).toHaveAccessibleName(/^A’s road towards .*; advised$/);
  await me.build(0, 53);
  await page.reload();
  await expect.poll(() => offered(page)).toEqual([`${corner}-${road}`]);
  await expect(page.locator(".offered-road.pointed")).toHaveCount(1);
  await me.tap(me.road(corner, road));
  await me.expectBoard({ ...beginners([corner, 0, 53]), roads: [road] });
  await expect(page.locator(".offered-road")).toHaveCount(0);
});

test("roads stay right through undo, corrections, moves and another board", async ({
  page,
  me,
}) => {
  const expectRoads = (villages, roads) => me.expectBoard({ ...beginners(villages), roads });
  await page.goto(link({ ...beginners([28, 31]), roads: [22, 36] }));
  await me.build(12);
  await me.tap(me.road(12, 7));
  await me.press("Undo");
  await expectRoads([28, 31, 12], [22, 36]);
  await me.tap(me.road(12, 8));

  await me.build(31);
  await me.tap(me.road(31, 25));
  await expectRoads([28, 31, 12], [22, 25, 8]);
  await me.build(31);
  await me.tap(me.road(31, 25));
  await expectRoads([28, 31, 12], [22, null, 8]);

  await me.build(28);
  await me.press("Move it");
  await me.build(44);
  await expectRoads([44, 31, 12], [null, null, 8]);
  await me.tap(me.road(44, 40));
  await me.build(12);
  await me.press("Take it back");
  await expectRoads([44, 31], [40]);
  await me.menu("Beginners’ board");
  await expectRoads([], []);
});

test("roads that do not fit a smaller table return with their villages", async ({ page, me }) => {
  const roads = WHOLE_DRAFT.map((corner, turn) => (turn === 5 ? null : neighbors(corner)[0]));
  await page.goto(link({ ...beginners(WHOLE_DRAFT), roads }));
  await me.choose("Players", "2");
  await me.expectBoard({ ...beginners(WHOLE_DRAFT.slice(0, 4), 2), roads: roads.slice(0, 4) });
  await page.reload();
  await me.choose("Players", "4");
  await me.expectBoard({ ...beginners(WHOLE_DRAFT), roads });
});

test("a keyboard lays a road and moves a village without leaving the board", async ({
  page,
  me,
}) => {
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
  await expect(me.speech).toContainText("Tap the right corner for A’s settlement.");
  await keys("ArrowRight", "Enter");
  await me.expectBoard(beginners([29]));
});
