// The first minute, the questions about the table, and how fair a board is.
import { randomBoard, review } from "../../../dist/index.js";
import { expectAccessible } from "../axe.mjs";
import { beginners, expect, link, test } from "../fixtures.mjs";

const boardBox = (page) => page.locator(".picture").first().boundingBox();

test("a first visit says what this is, and the board does not move under a tap", {
  tag: "@both",
}, async ({ page, me }) => {
  await page.goto("./");
  const intro = page.locator(".intro");
  await expect(intro).toContainText(/Catan.*sample/);
  await expect(intro.getByRole("button", { name: "Enter my board" })).toBeInViewport();

  const before = await boardBox(page);
  await me.build(28, 28);
  await expect(page.getByRole("button", { name: "Move it" })).toBeVisible();
  expect(await boardBox(page)).toEqual(before);

  await page.goto(link(randomBoard({ seed: 1 })));
  await expect(page.locator(".intro, .seating")).toHaveCount(0);
});

test("the game, the players, my seat and each colour are in sight, one tap each", {
  tag: "@fonts",
}, async ({ page, me }) => {
  const expectInSight = async (part) => {
    for (const button of await page.locator(`${part} button`).all()) {
      await expect(button).toBeInViewport({ ratio: 0.99 });
    }
  };
  await page.goto("./");
  await me.menu("Beginners’ board");
  await expectInSight(".seating");
  const seats = page.getByRole("group", { name: "When do you place?" });
  const before = await seats.boundingBox();
  await me.press("Cities & Knights");
  expect(await seats.boundingBox()).toEqual(before);
  await me.press("3");
  await me.press("2nd");
  await expect(page.getByRole("button", { name: "Cities & Knights" })).toBeInViewport();

  await expectInSight(".color-question");
  const board = await boardBox(page);
  await me.press("White");
  expect(await boardBox(page)).toEqual(board);
  await me.build(28);
  await me.press("Blue");
  await expect(page.locator(".picture .village.blue")).toHaveText("A");
  await me.expectBoard({ ...beginners([28], 3), rules: { expansion: "cities-and-knights" } });
});

test("the table's questions and sheets are accessible", async ({ page, me }) => {
  await page.goto("./");
  await me.menu("Beginners’ board");
  await expectAccessible(page, ".seating");
  await me.press("1st");
  await expectAccessible(page, ".color-question");
  await me.press("Another colour");
  await me.press("Pink");
  await expectAccessible(page, ".sheet");
  await me.press("Rules: The usual game");
  await me.press("12");
  await me.press("Close");
  await expect(page.getByRole("button", { name: "To 12 points" })).toBeVisible();
});

test("any board shows how fair it is while empty, with nothing on it", async ({ page, me }) => {
  const board = { ...randomBoard({ seed: 5 }), players: 3 };
  await page.goto(link({ ...board, villages: [18], roads: [13] }));
  await me.menu("Fairness and layout");
  const sheet = page.getByRole("dialog");
  await expect(sheet.locator(".fairness li b")).toHaveText(
    review(board).forecast.map((chance) => `${Math.round(100 * chance)}%`),
  );
  await expect(sheet.locator(".token")).toHaveCount(18);
  await expect(sheet.locator(".village, .laid-road, .advised, .badge, .free")).toHaveCount(0);
});

test("a board of either size prints whole on one page", { tag: "@desktop" }, async ({
  page,
  me,
}) => {
  for (const [size, landscape] of [
    [19, true],
    [30, false],
  ]) {
    await page.emulateMedia({ media: null });
    await page.goto(link(randomBoard({ size, seed: 1 })));
    await me.menu("Fairness and layout");
    await page.getByText("by order of placing").waitFor();
    const pdf = await page.pdf({ format: "A4", landscape });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);

    await page.setViewportSize(
      landscape ? { width: 1040, height: 715 } : { width: 715, height: 1040 },
    );
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("button")).toHaveCount(0);
    for (const part of [".setup .picture", ".fairness", ".printed"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.999 });
    }
  }
});

test("a fair board is dealt in the worker, for the table's players and rules", async ({
  page,
  me,
}) => {
  await page.addInitScript(() => {
    const send = Worker.prototype.postMessage;
    window.deals = [];
    Worker.prototype.postMessage = function (job) {
      // With a seed, so that the test knows the board.
      if (job.call === "randomBoard") deals.push(Object.assign(job.args[0], { seed: 1 }));
      send.call(this, job);
    };
  });
  const rules = { points: 12 };
  await page.goto(link({ ...beginners([28], 3), rules }));
  await me.menu("Fair board");
  await me.expectBoard({ ...randomBoard({ fair: true, players: 3, rules, seed: 1 }), rules });
  await expect(page.getByRole("heading", { name: "Fair for 3 players" })).toBeVisible();
  expect(await page.evaluate(() => deals)).toMatchObject([{ fair: true, players: 3, rules }]);
  await me.press("Play on it");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
