// The rules of the table, and how fair a board is.
import { advise, randomBoard, review } from "../../dist/index.js";
import { beginners, expect, link, test } from "./fixtures.mjs";

const DUEL = { trading: false, points: 15, friendlyRobber: true, discardOver: 9 };

test("a preset or a single rule changes the advice, stays in sight, and outlasts the board", async ({
  page,
  me,
}) => {
  await page.goto(link(beginners([28])));
  await me.openTable();
  await me.press("Rules: The usual game");
  await me.press("Online one against one");
  const duel = { ...beginners([28], 2), rules: DUEL };
  await me.expectBoard(duel);
  await me.expectAdvised(advise(duel).first);

  await me.press("The usual game");
  await me.expectBoard(beginners([28], 2));
  await me.press("12");
  await expect(
    page.getByRole("group", { name: "The game" }).locator("[aria-pressed=true]"),
  ).toHaveCount(0);
  await me.press("Close");
  await page.reload();
  await expect(page.getByRole("button", { name: "To 12 points" })).toBeVisible();
  await me.menu("Random board");
  await expect.poll(async () => (await me.board()).villages).toEqual([]);
  expect((await me.board()).rules).toEqual({ points: 12 });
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

for (const [size, landscape] of [
  [19, true],
  [30, false],
]) {
  test(`${size} hexes print whole on one page`, async ({ page, me }) => {
    await page.goto(link(randomBoard({ size, seed: 1 })));
    await me.menu("Fairness and layout");
    await page.getByText("by the order").waitFor();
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
  });
}

test("a fair board is dealt in the worker, for the table's size and rules", async ({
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
  await me.press("5");
  await expect.poll(async () => (await me.board()).players, { timeout: 60_000 }).toBe(5);
  expect(await page.evaluate(() => deals)).toMatchObject([
    { fair: true, size: 19, players: 3, rules },
    { fair: true, size: 30, players: 5, rules },
  ]);
  await me.press("Play on it");
  await expect(page.locator("[data-corner]")).toHaveCount(80);
});
