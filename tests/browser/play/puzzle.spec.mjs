// Puzzles as they are drawn, and the real daily one. Its days and streaks are tested in tests/session.

import { advise, boardCode } from "../../../dist/index.js";
import { ANSWERS } from "../../session/frozen.mjs";
import { expectMarked, expectNamed, ranking } from "../advice/coach.mjs";
import { beginners, expect, test } from "../fixtures.mjs";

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
    await expect(page.locator("[data-advised], .advised, .badge, .shares")).toHaveCount(0);
  }

  test("is the same here and in a host's page, and shares no spoiler", async ({
    page,
    me,
    host,
    site,
  }) => {
    await page.goto("./#daily");
    await page.evaluate((text) => localStorage.setItem("osadnici.daily", text), ANSWERS);
    await expectAsked(page, me);
    const drawn = await page.locator(".picture").getAttribute("aria-label");
    await me.menu("Copy link");
    const list = ranking(
      advise(await page.getByRole("textbox", { name: "Board code" }).inputValue()),
    );
    await me.press("Close");

    await me.build(list.at(-1).corner);
    await expectMarked(page, ".advised", [list[0].corner]);
    await me.press("Copy my result");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `Osadníci 2027-03-01 · 🟥 Mistake · 3 days in a row · ${new URL(site)}#daily`,
    );

    await host(puzzle('mode="daily"'));
    await expect(page.locator(".daily .line")).toHaveText(
      "Osadníci 2027-03-01 · 🟥 Mistake · 3 days in a row",
    );
    await expect(page.locator(".picture")).toHaveAttribute("aria-label", drawn);
  });
});
