import { advise, review } from "../../dist/index.js";
import { beginners, expect, link, test, WHOLE_DRAFT } from "./fixtures.mjs";

const percent = (chance) => `${Math.round(chance * 100)}%`;
const items = (page, name) => page.getByRole("list", { name }).getByRole("listitem");

test("the end of the draft shows each seat's chance, each grade and the better corner", async ({
  page,
  me,
}) => {
  // A ends on the advised corner, and B on the worst that there is.
  const villages = WHOLE_DRAFT.slice(0, 6);
  villages.push(advise(beginners(villages)).second.at(-1));
  await page.goto(link(beginners(villages)));
  villages.push(advise(beginners(villages)).second[0]);
  await me.build(villages[7]);

  const { winChances, picks } = review(beginners(villages));
  await expect(items(page, "Chance to win").locator("b")).toHaveText(winChances.map(percent));
  const rows = items(page, "Every pick");
  await expect(rows).toHaveCount(8);
  await expect(rows.nth(7).locator(".grade")).toHaveText("Best");
  await expect(rows.nth(7)).not.toContainText("Better");
  await expect(rows.nth(6).locator(".grade")).toHaveText(/Doubtful|Mistake/);
  await expect(rows.nth(6).locator(".better")).toContainText(`#${picks[6].best}`);

  await expect(page.locator(".picture .advised")).toHaveCount(0);
  await me.tap(rows.nth(6).getByRole("button"));
  await expect(page.locator(".picture .advised")).toHaveCount(1);
});

test("practice deals a board, plays the others, hides the advice, then grades me", async ({
  page,
  me,
}) => {
  await page.goto(link(beginners([], 3), "player=B&"));
  await me.menu("Practice");
  for (const [standing, list] of [
    [1, "first"],
    [4, "second"],
  ]) {
    await expect.poll(async () => (await me.board()).villages.length).toBe(standing);
    await expect(me.panel).toContainText("You are B. Where do you build?");
    await expect(me.advised).toHaveCount(0);
    await expect(page.locator(".picture .badge")).toHaveCount(0);

    const board = await me.board();
    expect(board.hexes).not.toEqual(beginners().hexes);
    const ranked = advise(board).options[list];
    await me.build(ranked[9].corner);
    await expect(page.locator(".verdict")).toContainText(
      `No. 10 of ${ranked.length}: ${percent(ranked[9].score)}`,
    );
    await expect(page.locator(".choice")).toContainText(`#${ranked[0].corner}`);
  }
  await expect(items(page, "Chance to win")).toHaveCount(3);

  await me.press("Undo");
  await expect.poll(async () => (await me.board()).villages.length).toBe(4);
  await me.press("Leave practice");
  await expect(me.advised).toHaveCount(1);
});
