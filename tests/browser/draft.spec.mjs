import { advise, randomBoard } from "../../dist/index.js";
import { beginners, expect, link, test, WHOLE_DRAFT } from "./fixtures.mjs";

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
  await expect(me.panel).toContainText("Best for B");
});

test("a tap on a turn takes that seat, and the strip follows the draft", async ({ page, me }) => {
  await page.goto("./");
  await me.press("Turn 3: C");
  await me.expectAdvised(advise(beginners(), { player: "C" }).first);

  const strip = page.getByRole("list", { name: "Order of the draft" });
  await expect(strip.locator("text")).toHaveText([..."ABCDDCBA"]);
  await expect(strip.getByRole("button", { pressed: true })).toHaveText([/C\s+me/, /C\s+me/]);
  await me.build(28);
  await expect(strip.locator("[aria-current] button")).toHaveAccessibleName("Turn 2: B");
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
  await me.openTable();
  await expect(page.getByLabel("My seat")).toHaveValue("D");
});

test("seats take the colours of the real pieces, and no two share one", async ({ page, me }) => {
  await page.goto(link(beginners([28, 31])));
  await me.choose("Colour of A", "blue");
  await page.reload();
  await expect(page.locator(".picture .village.blue")).toHaveText("A");
  await expect(page.locator(".picture .village.red")).toHaveText("B");
});

test("six play on the large board", async ({ page, me }) => {
  await page.goto("./");
  await me.menu("Large random");
  await expect(page.locator("[data-corner]")).toHaveCount(80);
  await expect(page.getByRole("button", { name: "6", exact: true, pressed: true })).toBeVisible();

  const board = { ...randomBoard({ size: 30, seed: 1 }), players: 6 };
  await page.goto(link(board));
  await me.build(79);
  await me.expectAdvised(advise({ ...board, villages: [79] }).first);
});
