import { advise, randomBoard } from "../../dist/index.js";
import { beginners, expect, link, test, WHOLE_DRAFT } from "./fixtures.mjs";

const seconds = (page) =>
  page.getByRole("list", { name: "Second settlement" }).getByRole("listitem");
const cornersIn = async (rows) =>
  (await rows.allTextContents()).map((text) => Number(/#(\d+)/.exec(text)[1]));

test("opens on the beginners' board and advises whoever places next, by `best`", async ({
  page,
  me,
}) => {
  await page.goto("./");
  await me.expectBoard(beginners());
  await expect(page.locator("button[data-corner]")).toHaveCount(54);
  await me.expectAdvised(advise(beginners()).first);
  await expect(me.panel).toContainText("estimates from simulated games");
  expect(page.workers()).toHaveLength(1);

  await me.build(28);
  await me.expectAdvised(advise(beginners([28])).first);
  await expect(me.panel).toContainText("B places next");
});

test("each fixed criterion gives its known answer", async ({ page, me }) => {
  await page.goto("./");
  for (const [criterion, first, second] of [
    ["hexes", 28, [31, 39, 44, 14, 25]],
    ["resources", 31, [44, 12, 17, 48, 39]],
    ["numbers", 28, [44, 40, 8, 12, 13]],
  ]) {
    await me.choose("Advice by", criterion);
    await me.expectAdvised(first);
    expect(await cornersIn(seconds(page))).toEqual(second);
    await expect(page.locator(".picture .rank")).toHaveText(
      ["1", "2", "3", "4", "5"].toSorted((a, b) => second[a - 1] - second[b - 1]),
    );
  }
  await me.press("Show all 50");
  await expect(seconds(page)).toHaveCount(50);
});

test("on my turn I see the corner by its name, its road and its reasons", async ({ page, me }) => {
  await page.goto(link(beginners(), "player=A&criterion=resources&"));
  await expect(me.panel).toContainText("Your turn");
  await expect(page.locator(".choice")).toContainText("8 ore, 5 sheep, 3 wood #31");
  const [{ road, reasons }] = advise(beginners(), { criterion: 2 }).options.first;
  const way = { 25: "up", 36: "down and left", 37: "down and right" }[road];
  await expect(page.locator(".choice li")).toHaveText([
    `Road ${way}`,
    ...reasons.map(({ text }) => new RegExp(`^${text}$`, "i")),
  ]);
  await expect(page.locator(".picture .road:not(.under)")).toHaveCount(1);
});

test("while I wait I see my plan and its chance of surviving", async ({ page, me }) => {
  await page.goto("./");
  await me.press("Turn 3: C");
  const [plan] = advise(beginners(), { player: "C" }).options.first;
  await expect(me.panel).toContainText("Your plan: 2 before you");
  await me.expectAdvised(plan.corner);
  await expect(page.locator(".choice")).toContainText(
    `${Math.round(plan.stillFree * 100)}% still free`,
  );

  const strip = page.getByRole("list", { name: "Order of the draft" });
  await expect(strip.locator("text")).toHaveText([..."ABCDDCBA"]);
  await expect(strip.getByRole("button", { pressed: true })).toHaveText([/C\s+me/, /C\s+me/]);
  await me.build(28);
  await expect(strip.locator("[aria-current] button")).toHaveAccessibleName("Turn 2: B");
});

test("the second list strikes out corners as they go, and points at the first free one", async ({
  page,
  me,
}) => {
  await page.goto(link(beginners(), "player=A&criterion=hexes&"));
  await me.build(28, 31, 39);
  for (const _ of ["as played", "as reloaded"]) {
    await me.expectAdvised(14);
    expect(await cornersIn(page.locator("s"))).toEqual(expect.arrayContaining([31, 39, 44]));
    expect((await cornersIn(seconds(page))).slice(0, 4)).toEqual([31, 39, 44, 14]);
    await expect(seconds(page).nth(3)).toHaveAttribute("aria-current", "true");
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
  await expect(seconds(page).first().locator("s")).toContainText(`#${taken}`);
  expect(await cornersIn(seconds(page).getByRole("button"))).toEqual(second.slice(0, 5));
});

test("a corner that is taken, next to a village or too late cannot be built on, and says why", async ({
  page,
  me,
}) => {
  await page.goto(link(beginners([28])));
  await me.build(22);
  await expect(me.panel).toContainText("Too close: A’s settlement is one edge away.");
  await me.build(28);
  await expect(me.panel).toContainText("A’s settlement stands here.");
  await me.expectVillages([28]);

  await page.goto(link(beginners(WHOLE_DRAFT)));
  await me.build(0);
  await expect(me.panel).toContainText("nothing more can be built");
  await me.expectVillages(WHOLE_DRAFT);
  await expect(me.advised).toHaveCount(0);
});

test("a misplaced village moves, even by one edge, and keeps its owner", async ({ page, me }) => {
  await page.goto(link(beginners([28, 31, 12])));
  await me.build(28);
  await me.press("Move it");
  await me.build(17);
  await expect(me.panel).toContainText("Too close: C’s settlement");
  await me.build(22);
  await me.expectVillages([22, 31, 12]);

  await me.build(12);
  await me.press("Take it back");
  await me.expectVillages([22, 31]);
});

test("undo and redo cover villages, settings and boards", async ({ page, me }) => {
  await page.goto("./");
  const address = () => page.evaluate(() => location.hash);
  const addresses = [await address()];
  for (const step of [
    () => me.build(28),
    () => me.choose("Players", "3"),
    () => me.choose("My seat", "B"),
    () => me.choose("Advice by", "numbers"),
    () => me.menu("Restart the draft"),
    () => me.menu("Random board"),
    () => me.menu("Beginners’ board"),
    () => me.press("Enter my board"),
  ]) {
    await step();
    await expect.poll(address).not.toBe(addresses.at(-1));
    addresses.push(await address());
  }
  for (const [button, visited] of [
    ["Undo", addresses.toReversed()],
    ["Redo", addresses],
  ]) {
    for (const expected of visited.slice(1)) {
      await me.press(button);
      await expect.poll(address).toBe(expected);
    }
  }
});

test("changing the number of players loses no village and no seat, even over a reload", async ({
  page,
  me,
}) => {
  await page.goto(link(beginners(WHOLE_DRAFT), "player=D&"));
  await me.choose("Players", "2");
  await me.expectBoard(beginners(WHOLE_DRAFT.slice(0, 4), 2));
  await page.reload();
  await me.choose("Players", "4");
  await me.expectBoard(beginners(WHOLE_DRAFT));
  await expect(page.getByLabel("My seat")).toHaveValue("D");
});

test("any corner can be inspected without building on it", async ({ page, me }) => {
  await page.goto(link(beginners(), "criterion=production&"));
  await me.press("Inspect");
  await me.build(12);
  const { first, second } = advise(beginners(), { criterion: "production" }).options;
  const rank = first.findIndex(({ corner }) => corner === 12) + 1;
  await expect(page.locator(".inspector")).toContainText("6 brick, 10 ore, 12 wheat #12");
  await expect(page.locator(".inspector")).toContainText(`No. ${rank} of 54: 9 pips`);
  const later = second.findIndex(({ corner }) => corner === 12) + 1;
  await expect(page.locator(".inspector")).toContainText(
    `As the second settlement, No. ${later} of 50: 20 pips`,
  );
  await me.expectVillages([]);
  await me.press("Build A’s here");
  await me.expectVillages([12]);

  await me.press("Inspect");
  await me.corner(40).click({ button: "right" });
  await expect(page.locator(".inspector")).toContainText("#40");
  await me.expectVillages([12]);
});

test("shows strengths, corner numbers, near ties and the pips of each resource", async ({
  page,
  me,
}) => {
  await page.goto(link(beginners(), "criterion=production&"));
  await expect(page.getByRole("img", { name: "Near tie" })).toHaveCount(3);
  await expect(
    page.getByRole("list", { name: "Pips on this board" }).getByRole("listitem"),
  ).toHaveText([/wood\s+13/, /brick\s+12/, /sheep\s+10/, /wheat\s+13/, /ore\s+10/]);

  await me.press("Heat");
  const others = advise(beginners(), { criterion: "production" }).options.first.slice(1);
  await expect(page.locator(".picture .badge")).toHaveText(
    others.toSorted((a, b) => a.corner - b.corner).map(({ pips }) => String(pips)),
  );
  await me.press("Labels");
  await expect(page.locator(".corner-number")).toHaveText([...Array(54).keys()].map(String));
});

test("seats take the colours of the real pieces, and no two share one", async ({ page, me }) => {
  await page.goto(link(beginners([28, 31])));
  await me.press("Menu");
  await me.choose("Colour of A", "blue");
  await page.reload();
  await expect(page.locator(".picture .village.blue")).toHaveText("A");
  await expect(page.locator(".picture .village.red")).toHaveText("B");
});

test("six play on the large board", async ({ page, me }) => {
  await page.goto("./");
  await me.menu("Large random");
  await expect(page.locator("[data-corner]")).toHaveCount(80);
  await expect(page.getByLabel("Players")).toHaveValue("6");

  const board = { ...randomBoard({ size: 30, seed: 1 }), players: 6 };
  await page.goto(link(board));
  await me.build(79);
  await me.expectAdvised(advise({ ...board, villages: [79] }).first);
});
