// Studying a draft as it is drawn. Its logic is tested in tests/session/study.test.mjs.
import { advise, geometry, review } from "../../../dist/index.js";
import { expectAccessible } from "../axe.mjs";
import { embed, heard } from "../embedding/embedder.mjs";
import { beginners, expect, link, test, WHOLE_DRAFT } from "../fixtures.mjs";
import { expectMarked, expectNamed, fold, items, percent, ranking } from "./coach.mjs";

const standing = (page) => page.locator(".picture .village");

/** A whole draft in which B's last pick is the worst that there is. */
function draftWithMistake() {
  const villages = WHOLE_DRAFT.slice(0, 6);
  villages.push(advise(beginners(villages)).second.at(-1));
  villages.push(advise(beginners(villages)).second[0]);
  return beginners(villages);
}

test("the review tells its story, and a mistake opens the board as it was", {
  tag: "@both",
}, async ({ page, me, hasTouch }) => {
  const board = draftWithMistake();
  const { winChances, picks, plans } = review(board);
  await page.goto(link(board, "player=B&"));
  await expect(items(page, "Chance to win").locator(".chance")).toHaveText(winChances.map(percent));
  await expect(page.locator(".meter .white")).toHaveCSS("background-image", /gradient/);
  await me.tap(fold(page, "C"));
  await expectMarked(
    page,
    ".grow",
    plans[2].grow.map(({ corner }) => corner),
  );
  await me.tap(fold(page, "C"));
  if (hasTouch) await me.tap(fold(page, "lessons"));
  await expect(page.locator(".story")).toContainText("Pick 7 mattered most");
  await expect(page.locator(".graph .curve")).toHaveCount(4);
  if (!hasTouch) await expectAccessible(page);

  await me.tap(page.locator(".graph .column").nth(6));
  await expect(standing(page)).toHaveCount(6);
  await expectMarked(page, ".ghost", [picks[6].corner]);
  await expectMarked(page, ".advised", [picks[6].best]);
  await expectNamed(page.locator(".compare thead"), [picks[6].best, picks[6].corner]);
  if (hasTouch) await expectAccessible(page);

  await me.press("Try this pick again");
  await expect(page.locator(".picture :is(.advised, .ghost, .badge)")).toHaveCount(0);
  await expect(me.advised).toHaveCount(0);
  await me.build(picks[6].best);
  await expect(me.panel.getByRole("heading").first()).toHaveText(/Pick 7: B\s+Best/);
  await me.press("Back to the game");
  await expect(standing(page)).toHaveCount(8);
  await me.expectBoard(board);
});

test("a line is drawn as numbered ghosts, which turn solid one by one", async ({ page, me }) => {
  const board = beginners([28, 31, 12, 44, 14]);
  const [{ line }] = ranking(advise(board));
  await page.goto(link(board));
  await me.tap(fold(page, "line"));
  await me.press("See the line");
  for (const [index, { corner }] of line.entries()) {
    await expect(page.locator(`[data-at="${corner}"] .ghost`)).toHaveText(String(6 + index));
  }
  await me.press("Next pick");
  await expect(standing(page)).toHaveCount(6);
  await expect(page.locator(".picture .ghost")).toHaveCount(2);
  await expectAccessible(page, ".panel");
  await me.press("Play them all");
  await expect(standing(page)).toHaveCount(8);
  await me.expectBoard(board);
});

test("keys step through an embedded draft, whose host hears nothing of it", {
  tag: "@desktop",
}, async ({ page, host, me }) => {
  const roads = WHOLE_DRAFT.map((corner) => geometry().corners[corner].neighbors[0]).with(0, null);
  const board = { ...beginners(WHOLE_DRAFT), roads };
  const { picks } = review(board);
  const turn = picks.findLastIndex(({ roadLoss }) => roadLoss >= 0.02);
  await host(embed(`board='${JSON.stringify(board)}'`));
  const back = page.getByRole("button", { name: "Back one pick" });
  await back.press("Enter");
  for (let now = 7; now > turn; now--) await page.keyboard.press("ArrowLeft");
  await expect(standing(page)).toHaveCount(turn);
  await expect(me.speech).toContainText(`Pick ${turn + 1}:`);
  await expect(page.locator(".laid")).toContainText("The road was better pointed");
  await expect(page.locator(".picture .road")).toHaveCount(1);
  await expect(back).toBeFocused();

  await me.corner(0).press("Enter");
  await expect(page.locator(".step")).toContainText("A side line");
  await page.keyboard.press("p");
  await expectMarked(page, ".ghost", [0]);
  await page.keyboard.press("Escape");
  await expect(standing(page)).toHaveCount(8);
  expect([await heard(page, "change"), await heard(page, "place")]).toEqual([[], []]);
});
