import { advise, geometry, review } from "../../dist/index.js";
import { expectMarked, expectNamed, fold, items, percent } from "./coach.mjs";
import { beginners, expect, link, test, WHOLE_DRAFT } from "./fixtures.mjs";

test("the end of the draft shows each seat's chance, each grade, the better corner and why", async ({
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
  await expect(items(page, "Chance to win").locator(".chance")).toHaveText(winChances.map(percent));
  const rows = items(page, "Every pick");
  await expect(rows).toHaveCount(8);
  await expect(rows.nth(7).locator(".grade")).toHaveText("Best");
  await me.tap(rows.nth(7).getByRole("button"));
  await expect(rows.nth(7)).toContainText("The advised corner");
  await expect(rows.nth(7)).not.toContainText("Better");

  const row = rows.nth(6);
  await me.tap(row.getByRole("button"));
  await expect(row.locator(".why .gain").first()).toBeVisible();
  await expectNamed(row.locator(".better"), [picks[6].best]);
  await expect(row).toContainText(
    `${percent(picks[6].bestScore)} to win instead of ${percent(picks[6].score)}`,
  );
  await expectMarked(page, ".advised", [picks[6].best]);
  // A trial click fails on anything that is covered.
  await expect(row.locator(".grade")).toHaveText(/Doubtful|Mistake/);
  await row.locator(".grade").click({ trial: true });
  await row.locator(".better").click({ trial: true });
});

test("a near tie is not called better by a figure that is the same", async ({ page, me }) => {
  const villages = [];
  while (villages.length < 8) {
    const { placed, options } = advise(beginners(villages));
    const [top, next] = placed === 0 ? options.first : options.second;
    villages.push((top.score - next.score < 0.01 ? next : top).corner);
  }
  const turn = review(beginners(villages)).picks.findIndex(
    ({ corner, best, score, bestScore }) => corner !== best && bestScore - score < 0.01,
  );
  await page.goto(link(beginners(villages)));
  const row = items(page, "Every pick").nth(turn);
  await me.tap(row.getByRole("button"));
  await expect(row.locator(".better")).toContainText(/About as good as|Exactly level with/);
  await expect(row).not.toContainText("%");
});

test("under a fixed criterion it says that it grades by the chance to win", async ({
  page,
  me,
}) => {
  await page.goto(link(beginners(WHOLE_DRAFT), "criterion=hexes&"));
  await expect(me.panel).toContainText(
    "Graded by the chance to win, so a pick advised by “Most hexes”",
  );
});

test("each seat has its plan, with its corners to grow to on the board", async ({ page, me }) => {
  await page.goto(link(beginners(WHOLE_DRAFT)));
  for (const { player, production, lacks, grow } of review(beginners(WHOLE_DRAFT)).plans) {
    await me.tap(fold(page, player));
    const plan = page.locator(".plan");
    await expect(plan.locator(".bars b")).toHaveText(Object.values(production).map(String));
    for (const { resource } of lacks) await expect(plan).toContainText(`No ${resource}:`);
    await expectMarked(
      page,
      ".grow",
      grow.map(({ corner }) => corner),
    );
    await me.tap(fold(page, player));
  }
});

test("a road is graded where it is known, and the better one is shown", async ({ page, me }) => {
  const roads = WHOLE_DRAFT.map((corner) => geometry().corners[corner].neighbors[0]).with(0, null);
  const board = { ...beginners(WHOLE_DRAFT), roads };
  const turn = review(board).picks.findIndex(({ roadLoss }) => roadLoss >= 0.01);
  expect(turn).toBeGreaterThan(0);
  await page.goto(link(board));
  const rows = items(page, "Every pick");
  await me.tap(rows.first().getByRole("button"));
  await expect(rows.first().locator(".laid")).toHaveCount(0);
  await me.tap(rows.nth(turn).getByRole("button"));
  await expect(rows.nth(turn).locator(".laid")).toContainText("The road was better pointed");
  await expect(page.locator(".picture .road")).toHaveCount(1);
});
