import { advise, randomBoard, review } from "../../dist/index.js";
import { expectMarked, expectNamed, fold, items, percent } from "./coach.mjs";
import { beginners, expect, link, test } from "./fixtures.mjs";

const corners = (choices) => choices.map(({ corner }) => corner);

test("each fixed criterion gives its known answer", async ({ page, me }) => {
  await page.goto(link(beginners()));
  await me.tap(fold(page, "second"));
  await me.tap(fold(page, "whole"));
  for (const [criterion, first, second] of [
    ["hexes", 28, [31, 39, 44, 14, 25]],
    ["resources", 31, [44, 12, 17, 48, 39]],
    ["numbers", 28, [44, 40, 8, 12, 13]],
  ]) {
    await me.choose("Advice by", criterion);
    await me.expectAdvised(first);
    await expectNamed(items(page, "Second settlement"), second.slice(0, 3));
    await expectNamed(items(page, "The whole list").and(page.locator(":nth-child(-n+5)")), second);
    await expect(items(page, "The whole list")).toHaveCount(50);
  }
});

test("on my turn I see the corner by its name, its reasons and its road", async ({ page, me }) => {
  await page.goto(link(beginners(), "player=A&criterion=resources&"));
  await expect(me.panel).toContainText("Your turn");
  await expect(page.locator(".choice .name")).toHaveText("ore 8, sheep 5, wood 3");
  const [{ road }] = advise(beginners(), { criterion: 2 }).options.first;
  const way = { 25: "up", 36: "down and left", 37: "down and right" }[road];
  await expect(page.locator(".choice li")).toHaveText([
    "3 different resources",
    "11 dots",
    `Point the road ${way}`,
  ]);
  await expect(page.locator(".picture .road")).toHaveCount(1);
});

for (const [which, villages] of [
  ["first", [28]],
  ["second", [28, 31, 12, 44]],
]) {
  test(`the star, 2 and 3 are the best three for the ${which} settlement`, async ({ page }) => {
    await page.goto(link(beginners(villages)));
    const [best, ...others] = corners(advise(beginners(villages)).options[which].slice(0, 3));
    await expectNamed(page.locator(".choice"), [best]);
    await expectNamed(items(page, "Next best"), others);
    await expectMarked(page, ".advised", [best]);
    await expectMarked(page, ".badge", others);
    for (const [index, corner] of others.entries()) {
      await expect(page.locator(`[data-at="${corner}"] .badge`)).toHaveText(String(index + 2));
    }
  });
}

test("while I wait, the list leads with what I will probably get and folds the long shots", async ({
  page,
  me,
}) => {
  const board = randomBoard({ seed: 1 });
  board.villages = [advise(board).first];
  const list = advise(board, { player: "A" }).options.second;
  const likely = list.find(({ stillFree }) => stillFree >= 0.5);
  const longShots = list.slice(0, list.indexOf(likely)).filter(({ stillFree }) => stillFree < 0.15);
  expect(longShots.length).toBeGreaterThan(1);

  await page.goto(link(board, "player=A&"));
  await expect(me.panel).toContainText("You will probably get");
  await expectNamed(page.locator(".choice"), [likely.corner]);
  await expect(page.locator(".choice")).toContainText(`in ${percent(likely.stillFree)} of games`);
  await expectMarked(page, ".likely", [likely.corner]);

  const shown = await items(page, "Take the first of these that is free")
    .locator("[data-name]")
    .evaluateAll((names) => names.map((name) => +name.dataset.name));
  const alive = corners(list.filter(({ stillFree }) => stillFree >= 0.15));
  expect(shown).toContain(likely.corner);
  expect(shown).toEqual(alive.slice(0, shown.length));
  await expect(page.locator(".choice")).not.toContainText("than the best corner");

  await expect(fold(page, "whole")).toContainText(`${longShots.length} long shots`);
  await me.tap(fold(page, "whole"));
  await expectNamed(items(page, "The whole list"), corners(list));
});

test("what has gone is folded away, and struck out in the whole list", async ({ page, me }) => {
  await page.goto(link(beginners(), "player=A&criterion=hexes&"));
  await me.build(28, 31, 39);
  for (const _ of ["as played", "as reloaded"]) {
    await me.expectAdvised(14);
    await expectNamed(items(page, "Take the first of these that is free").first(), [14]);
    await expect(page.locator("s")).toHaveCount(0);
    await expect(fold(page, "whole")).toContainText("3 gone");
    await me.tap(fold(page, "whole"));
    const top = items(page, "The whole list").and(page.locator(":nth-child(-n+4)"));
    await expectNamed(top, [31, 39, 44, 14]);
    await expectNamed(top.locator("s"), [31, 39, 44]);
    await page.reload();
  }
});

test("under `best` too, the first corner not struck out is the one advised", async ({
  page,
  me,
}) => {
  const [taken] = advise(beginners([28]), { player: "A" }).second;
  await page.goto(link(beginners([28, taken]), "player=A&"));
  const { second } = advise(beginners([28, taken]), { player: "A" });
  await me.expectAdvised(second[0]);
  await me.tap(fold(page, "whole"));
  await expectNamed(items(page, "The whole list").first().locator("s"), [taken]);
  await expectNamed(items(page, "The whole list").getByRole("button"), second);
});

test("the plan says what the pair lacks, what it produces and where to grow", async ({
  page,
  me,
}) => {
  const boards = [1, 2, 3, 4, 5, 6].map((seed) => randomBoard({ seed }));
  const board = boards.find((it) => advise(it).plan.lacks.length === 1);
  const { lacks, production, grow } = advise(board).plan;
  await page.goto(link(board, "player=A&"));
  await expect(fold(page, "plan")).toContainText(`no ${lacks[0].resource}`);
  await me.tap(fold(page, "plan"));
  await expect(page.locator(".plan li").first()).toContainText(`No ${lacks[0].resource}:`);
  await expect(page.locator(".plan .bars b")).toHaveText(Object.values(production).map(String));
  await expect(page.locator(".plan .site")).toHaveCount(grow.length);
  await expect(page.locator(".plan")).not.toContainText(/null|undefined|village/);
});

test("the bar shows each seat's forecast as the draft goes on", async ({ page, me }) => {
  await page.goto(link(beginners([28])));
  const shares = items(page, "Each player’s chance to win as things stand");
  const expectForecast = (villages) =>
    expect(shares).toHaveText(
      review(beginners(villages)).forecast.map((it, seat) => `${"ABCD"[seat]} ${percent(it)}`),
    );
  await expectForecast([28]);
  await me.build(0);
  await expectForecast([28, 0]);
});

test("any corner can be inspected without building on it", async ({ page, me }) => {
  await page.goto(link(beginners(), "criterion=production&"));
  await me.press("Inspect");
  await me.build(12);
  const { first, second } = advise(beginners(), { criterion: "production" }).options;
  const inspector = page.locator(".inspector");
  await expect(inspector).toContainText("brick 6, ore 10, wheat 12");
  await expect(inspector).toContainText(`No. ${corners(first).indexOf(12) + 1} of 54: 9 dots`);
  await expect(inspector).toContainText(
    `As the second settlement, No. ${corners(second).indexOf(12) + 1} of 50: 20 dots`,
  );
  await me.expectVillages([]);
  await me.press("Build A’s here");
  await me.expectVillages([12]);

  await me.corner(40).click({ button: "right" });
  await expect(inspector).toContainText("corner 40");
  await me.expectVillages([12]);
});

test("on the first screen, the whole answer to why not is in sight", async ({ page, me }) => {
  await page.goto("./");
  await me.press("Why not another corner?");
  await me.build(advise(beginners()).options.first[1].corner);
  await expect(items(page, "What sets them apart").last()).toBeInViewport({ ratio: 0.9 });
});

test("asked why not a corner on the coast, it names the lost production first", async ({
  page,
  me,
}) => {
  await page.goto(link(beginners(), "player=A&"));
  await me.press("Why not another corner?");
  await me.build(2);
  await expect(page.locator(".inspector .grade")).toHaveText("Mistake");
  const points = items(page, "What sets them apart");
  await expect(points.first()).toHaveClass("gain");
  await expect(points.first()).toContainText(
    /Brings more cards \(\d+ dots against 4\)\s+\+\d+\.\d%/,
  );
  await expect(me.speech).toContainText(await points.first().locator("span").textContent());
  await me.expectVillages([]);
});

test("shows near ties, the legend, strengths and corner numbers", async ({ page, me }) => {
  await page.goto(link(beginners(), "criterion=production&"));
  await expect(items(page, "Next best")).toHaveText([/just as good/, /just as good/]);
  await expect(page.locator(".picture .tied")).toHaveCount(2);
  await me.tap(fold(page, "legend"));
  await expect(me.panel).toContainText("five dots, five rolls in 36");
  await expect(items(page, "Dots on the whole board")).toHaveText([
    /wood\s+13/,
    /brick\s+12/,
    /sheep\s+10/,
    /wheat\s+13/,
    /ore\s+10/,
  ]);

  await me.menu("Heat map");
  const others = advise(beginners(), { criterion: "production" }).options.first.slice(1);
  await expect(page.locator(".picture .badge")).toHaveText(
    others.toSorted((a, b) => a.corner - b.corner).map(({ pips }) => String(pips)),
  );
  await me.menu("Corner numbers");
  await expect(page.locator(".corner-number")).toHaveText([...Array(54).keys()].map(String));
  await expect(page.locator(".choice .name")).toContainText(/#\d+/);
});
