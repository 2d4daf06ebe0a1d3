import { advise, boardCode } from "../../dist/index.js";
import { expectMarked, expectNamed, items, ranking } from "./coach.mjs";
import { beginners, expect, link, test } from "./fixtures.mjs";

/** As the page stored it. Every later release must read it, so never change it. */
const ANSWERS = `{"2027-02-25":{"corner":12,"grade":"best"},"2027-02-26":{"corner":null,"grade":null},
"2027-02-27":{"corner":31,"grade":"good"},"2027-02-28":{"corner":44,"grade":"mistake"}}`;

const puzzle = (attributes) =>
  `<script src="osadnici.js"></script><osadnici-board ${attributes}></osadnici-board>`;

test("an answer that is exactly level is as good as the advised one", async ({
  page,
  host,
  me,
}) => {
  const [top, level] = advise(beginners(), { criterion: "production" }).options.first;
  expect(level.score).toBe(top.score);
  await host(puzzle('mode="puzzle" criterion="production"'));
  await me.build(level.corner);
  await expect(page.locator(".verdict .grade")).toHaveText("Best");
  await expect(me.panel).toContainText("Exactly level with");
  await expect(me.panel).not.toContainText("Better");
});

test("the author's answer and text come after the guess, and stay text", async ({
  page,
  host,
  me,
}) => {
  const board = boardCode(beginners([28]));
  const text = "<b>The harbour</b> pays.";
  await host(puzzle(`mode="puzzle" board="${board}" answer="5" explanation="${text}"`));
  await expect(me.panel).toContainText("Where should B build?");
  await expect(me.panel).not.toContainText("pays");

  await me.build(advise(board).first);
  await expect(page.locator(".grade")).toHaveText(["Not this one", "Best"]);
  await expect(page.locator(".prose")).toHaveText(text);
  await expectNamed(page.locator(".answer"), [5]);
  await expectMarked(page, ".advised", [5]);

  await me.press("Try again");
  await me.build(5);
  await expect(page.locator(".grade").first()).toHaveText("Right");
});

test.describe("the daily puzzle", () => {
  test.use({ timezoneId: "Europe/Prague", permissions: ["clipboard-read", "clipboard-write"] });
  // Half an hour into the first of March in Prague.
  test.beforeEach(({ context }) => context.clock.setFixedTime("2027-02-28T23:30Z"));

  async function expectAsked(page, me) {
    await expect(me.panel).toContainText("Daily puzzle March 1");
    await expect(page.locator("[data-advised], .advised, .badge, .forecast")).toHaveCount(0);
  }

  test("takes one guess, says why, keeps the streak and shares no spoiler", async ({
    page,
    me,
    site,
  }) => {
    await page.goto(link(beginners([28]), "player=B&"));
    await page.evaluate((text) => localStorage.setItem("osadnici.daily", text), ANSWERS);
    await me.menu("Daily puzzle");
    await expectAsked(page, me);
    const board = await me.board();
    const list = ranking(advise(board));

    await me.build(list.at(-1).corner);
    await expect(items(page, "What sets them apart").first()).toHaveClass("gain");
    await me.press("Copy my result");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `Osadníci 2027-03-01 · 🟥 Mistake · 3 days in a row · ${new URL(site)}#daily`,
    );

    await me.build(list[0].corner);
    await expect(page.locator(".inspector")).toBeVisible();
    await me.press("Leave the puzzle");
    await me.expectBoard(beginners([28]));

    await page.goto("./#daily");
    for (const _ of ["as linked", "as reloaded"]) {
      await expect(page.locator(".verdict .grade")).toHaveText("Mistake");
      await expectNamed(page.locator(".choice"), [list[0].corner]);
      await me.expectBoard(board);
      await page.reload();
    }
  });

  test("stays a secret over a reload, and giving up ends the streak", async ({ page, me }) => {
    await page.goto("./#daily");
    await page.evaluate((text) => localStorage.setItem("osadnici.daily", text), ANSWERS);
    await expectAsked(page, me);
    await page.reload();
    await expectAsked(page, me);
    await me.press("Show the answer");
    await expect(page.locator(".daily .line")).toContainText("2027-03-01 · ⬜ · http");
    await expect(me.panel).not.toContainText("in a row");
  });

  test("is the same in a host's page", async ({ page, host, me }) => {
    await page.goto("./#daily");
    await expectAsked(page, me);
    const [best] = ranking(advise(await me.board()));
    const drawn = await page.locator(".picture").getAttribute("aria-label");

    await host(puzzle('mode="daily"'));
    await expectAsked(page, me);
    await expect(page.locator(".picture")).toHaveAttribute("aria-label", drawn);
    await me.build(best.corner);
    await expect(page.locator(".daily .line")).toHaveText("Osadníci 2027-03-01 · 🟩 Best");
    await expect(me.panel).toContainText("1 day in a row");
  });
});
