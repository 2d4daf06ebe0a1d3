import { advise, review } from "../../dist/index.js";
import { expectMarked, expectNamed, fold, items, percent, ranking } from "./coach.mjs";
import { beginners, expect, link, test, WHOLE_DRAFT } from "./fixtures.mjs";

/** As the page stored it. Every later release must read it, so never change it. */
const RECORD = `{"picks":[
{"position":"os1.o10s2w9-g12b6s4b10-g9w11dw3o8-w8o3g4s5-b5g6s11.v28.p4","grade":"best","faults":[]},
{"position":"os1.o10s2w9-g12b6s4b10-g9w11dw3o8-w8o3g4s5-b5g6s11.v31.p4","grade":"good","faults":["production"]},
{"position":"os1.o10s2w9-g12b6s4b10-g9w11dw3o8-w8o3g4s5-b5g6s11.v12.p4","grade":"mistake","faults":["mix","road"]},
{"position":"os1.o10s2w9-g12b6s4b10-g9w11dw3o8-w8o3g4s5-b5g6s11.v44.p4","grade":"doubtful","faults":["mix"]}]}`;

const expectStanding = (me, count) =>
  expect.poll(async () => (await me.board()).villages.length).toBe(count);

async function expectNoHint(page) {
  await expect(
    page.locator("[data-advised], .advised, .badge, .likely, .road, .choice, .forecast"),
  ).toHaveCount(0);
}

/** Builds on the corner of this rank, counting from 0, and lays its advised road. */
async function pick(me, rank) {
  const { corner, road } = ranking(advise(await me.board())).at(rank);
  await me.build(corner);
  await me.tap(me.road(corner, road));
}

test("practice deals a board, plays the others with roads, and gives nothing away", async ({
  page,
  me,
}) => {
  await page.goto(link(beginners([], 3), "player=B&"));
  await me.menu("Practice");
  for (const standing of [1, 4]) {
    await expectStanding(me, standing);
    await expect(me.panel).toContainText("You are B. Where do you build?");
    await expectNoHint(page);
    await expect(page.locator(".laid-road")).toHaveCount(standing);

    const board = await me.board();
    expect(board.hexes).not.toEqual(beginners().hexes);
    const { corner, road } = ranking(advise(board))[9];
    await me.build(corner);
    await expect(me.panel).toContainText("Where does its road go?");
    await expectNoHint(page);
    await me.tap(me.road(corner, road));

    await expect(page.locator(".laid")).toContainText("The road");
    const { rank, score, best } = review(await me.board()).picks[standing];
    await expect(page.locator("h2.verdict")).toContainText(`No. ${rank}: ${percent(score)}`);
    await expectNamed(page.locator(".better"), [best]);
    await expectMarked(page, ".advised", [best]);
    await expectStanding(me, standing + 1);
    await me.press("Continue");
  }
  await expect(items(page, "Chance to win")).toHaveCount(3);
  await expect(fold(page, "record")).toContainText(/\d of 2 best or excellent/);

  await me.press("Undo");
  await expectStanding(me, 5);
  await me.press("Leave practice");
  await me.expectBoard(beginners([], 3));
  await expect(me.advised).toHaveCount(1);
});

test("who places twice in a row hears of both picks only after the second", async ({
  page,
  me,
}) => {
  await page.goto(link(beginners([28], 2), "player=B&practice=1&"));
  await pick(me, 5);
  await expect(me.panel).toContainText("You are B. Where do you build?");
  await expectNoHint(page);
  await pick(me, 5);
  await expect(page.locator("h2.verdict")).toHaveCount(2);
});

test("I can practise on my own board, skip my road, and have my draft back", async ({
  page,
  me,
}) => {
  await page.goto(link(beginners([28, 31]), "player=A&"));
  await me.menu("Practise this board");
  await me.expectBoard(beginners());
  await me.build(12);
  await me.tap(page.getByRole("button", { name: /^Skip/ }));
  await expect(page.locator("h2.verdict")).toBeVisible();
  await expect(page.locator(".laid")).toHaveCount(0);
  await me.press("Leave practice");
  await me.expectBoard(beginners([28, 31]));
});

test("another seat starts the round again, so the computer's pick is never mine", async ({
  page,
  me,
}) => {
  await page.goto(link(beginners([28]), "player=B&practice=1&"));
  await me.press("Turn 1: A");
  await expect(me.panel).toContainText("You are A. Where do you build?");
  await me.expectVillages([]);
  await expect(page.locator(".verdict, [data-fold=record]")).toHaveCount(0);
});

test("with no seat chosen, every round draws one", async ({ page, me }) => {
  await page.goto(link(beginners([], 2)));
  for (const [lot, seat] of [
    [0.1, "A"],
    [0.9, "B"],
    [0.1, "A"],
  ]) {
    await page.evaluate((value) => Object.assign(Math, { random: () => value }), lot);
    await me.menu("Practice");
    await expect(me.panel).toContainText(`You are ${seat}.`);
    await page.reload();
  }
});

test("a mistake is recorded once, with its kind", async ({ page, me }) => {
  await page.goto(link(beginners(), "player=A&practice=1&"));
  await pick(me, -1);
  await expect(page.locator(".why .gain").first()).toBeVisible();
  await me.press("Undo");
  await me.press("Undo");
  await pick(me, 0);
  await expect(page.locator("h2.verdict .grade")).toHaveText("Best");
  await me.press("Continue");
  await expect(fold(page, "record")).toContainText("0 of 1 best or excellent");
  await me.tap(fold(page, "record"));
  await expect(items(page, "My commonest mistakes")).toHaveText([/^Too few cards \(1×\)/]);
});

test("a stored record opens whole, and can be cleared", async ({ page, me }) => {
  await page.addInitScript((text) => localStorage.setItem("osadnici.practice", text), RECORD);
  await page.goto(link(beginners(), "player=A&practice=1&"));
  await expect(fold(page, "record")).toContainText("1 of 4 best or excellent");
  await me.tap(fold(page, "record"));
  await expect(items(page, "My commonest mistakes").locator("b")).toHaveText([
    "A poor mix (2×).",
    "Too few cards (1×).",
    "The road (1×).",
  ]);
  await expect(items(page, "My picks").locator("b")).toHaveText(["1", "0", "1", "1", "1"]);
  await me.press("Clear my record");
  await expect(fold(page, "record")).toHaveCount(0);
});

test("a damaged record does not stop practice", async ({ page, me }) => {
  await page.goto(link(beginners(WHOLE_DRAFT.slice(0, 7)), "player=A&practice=1&"));
  for (const damaged of ["{", "null", '{"picks":7}', '{"picks":[null,{"grade":"best"}]}']) {
    await page.evaluate((text) => localStorage.setItem("osadnici.practice", text), damaged);
    await page.reload();
    await expect(me.panel).toContainText("You are A.");
    await expect(fold(page, "record")).toHaveCount(0);
  }
  await pick(me, 0);
  await me.press("See the whole draft");
  await expect(fold(page, "record")).toContainText("1 of 1");
});
