// The advice as it is drawn. What it says is tested in tests/session/advice.test.mjs.
import { advise, randomBoard } from "../../../dist/index.js";
import { expectAccessible } from "../axe.mjs";
import { beginners, expect, link, test } from "../fixtures.mjs";
import { expectMarked, expectNamed, fold, items, percent } from "./coach.mjs";

const WHOLLY = { ratio: 0.99 };

test("opens on the beginners' board, with the best three marked and one chance", {
  tag: "@both",
}, async ({ page, me, hasTouch }) => {
  await page.goto("./");
  const [best, two, three] = advise(beginners()).options.first;
  await me.expectAdvised(best.corner);
  expect(page.workers()).toHaveLength(1);
  await expectNamed(page.locator(".choice"), [best.corner]);
  await expectMarked(page, ".advised", [best.corner]);
  await expectMarked(page, ".badge", [two.corner, three.corner]);
  await expect(page.locator(".picture .road")).toHaveCount(1);
  await expect(page.locator(".choice .score b")).toHaveText(percent(best.score));
  // A desktop has room for the likely picks, and a phone keeps them until it is asked.
  await expect(page.getByRole("button", { name: "See the line" })).toHaveCount(hasTouch ? 0 : 1);
  await expectAccessible(page);

  await me.build(28);
  await me.expectAdvised(advise(beginners([28])).first);
  await expect(page.getByRole("button", { name: "Back one pick" })).toHaveCount(hasTouch ? 0 : 1);
});

test("on the first screen, the whole answer to why not is in sight", { tag: "@fonts" }, async ({
  page,
  me,
}) => {
  await page.goto("./");
  const [best, next] = advise(beginners()).options.first;
  await me.press("Why not?");
  await me.build(next.corner);
  await expectNamed(page.locator(".compare thead"), [best.corner, next.corner]);
  await expect(page.locator(".compare thead")).toBeInViewport(WHOLLY);
  await expect(page.locator(".compare tbody")).toBeInViewport(WHOLLY);
  await expect(page.locator(".picture")).toBeInViewport(WHOLLY);
  await me.press("Build here");
  await expect(page.locator(".step")).toContainText("Tap its road");
  await expect(page.locator(".step")).toBeVisible();
});

test("under a fixed criterion, the corner's number and the second list are in sight", {
  tag: "@fonts",
}, async ({ page, me }) => {
  await page.goto(link(beginners(), "player=A&"));
  await me.chooseCriterion("2. Resources");
  await expect(page.locator(".choice .name")).toHaveText("#31 ore 8, sheep 5, wood 3");
  const numbers = items(page, "Second settlement").locator(".number");
  await expect(numbers).toHaveText(["#44", "#12", "#17", "#48", "#39"]);
  for (const part of [page.locator(".choice"), ...(await numbers.all())]) {
    await expect(part).toBeInViewport(WHOLLY);
  }
});

test("pointing at a named corner rings it on the board", { tag: "@both" }, async ({
  page,
  me,
  hasTouch,
}) => {
  const board = randomBoard({ seed: 1 });
  await page.goto(link(board, "player=A&"));
  await me.tap(fold(page, "plan"));
  const ring = page.locator(".pointed-at");
  const { grow, villages } = advise(board).plan;
  const name = (corner) => page.locator(`.plan .place[data-points-at="${corner}"]`).first();
  await (hasTouch ? me.tap(name(grow[0].corner)) : name(grow[0].corner).hover());
  await expect(ring).toHaveAttribute("data-corner-at", String(grow[0].corner));
  await expectMarked(
    page,
    ".grow",
    grow.map(({ corner }) => corner),
  );
  await page.keyboard.press("Shift");
  await name(villages[1]).focus();
  await expect(ring).toHaveAttribute("data-corner-at", String(villages[1]));
  await me.corner(0).focus();
  await expect(ring).toHaveCount(0);
});

test("every part of the advice can be opened, and axe finds nothing in it", async ({
  page,
  me,
}) => {
  await page.goto(link(beginners([28]), "player=C&"));
  await me.press("Criterion: Best");
  for (const name of ["legend", "others", "plan", "second", "line"]) await me.tap(fold(page, name));
  await expect(items(page, "Dots on the whole board")).toHaveText([
    /wood\s+13/,
    /brick\s+12/,
    /sheep\s+10/,
    /wheat\s+13/,
    /ore\s+10/,
  ]);
  await expectAccessible(page, ".panel");
  await me.corner(2).click({ button: "right" });
  await page.locator(".compare").waitFor();
  await expectAccessible(page, ".panel");
  await me.expectVillages([28]);
});

test("shows near ties, strengths and corner numbers", async ({ page, me }) => {
  await page.goto(link(beginners(), "criterion=production&"));
  await me.tap(fold(page, "others"));
  await expect(page.locator(".picture .tied")).toHaveCount(2);
  await me.menu("Heat map");
  const others = advise(beginners(), { criterion: "production" }).options.first.slice(1);
  await expect(page.locator(".picture .badge")).toHaveText(
    others.toSorted((a, b) => a.corner - b.corner).map(({ pips }) => String(pips)),
  );
  await me.menu("Corner numbers");
  await expect(page.locator(".corner-number")).toHaveText([...Array(54).keys()].map(String));
});
