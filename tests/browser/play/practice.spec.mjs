// What a round of practice draws. Its course is tested in tests/session.
import { advise, review } from "../../../dist/index.js";
import { RECORD } from "../../session/frozen.mjs";
import { expectMarked, expectNamed, percent, ranking } from "../advice/coach.mjs";
import { expectAccessible } from "../axe.mjs";
import { beginners, expect, link, test } from "../fixtures.mjs";

async function expectNoHint(page) {
  await expect(
    page.locator("[data-advised], .advised, .badge, .ghost, .road, .choice, .shares"),
  ).toHaveCount(0);
}

test("the last seat sees no hint, and then each of its two verdicts in full", {
  tag: "@fonts",
}, async ({ page, me }) => {
  await page.goto(link(beginners([28], 2), "player=B&practice=1&"));
  for (const _ of ["first", "second"]) {
    await expect(me.panel).toContainText("You are B. Where do you build?");
    await expectNoHint(page);
    const { corner, road } = ranking(advise(await me.board()))[9];
    await me.build(corner);
    await expect(me.panel).toContainText("Where does its road go?");
    await expectNoHint(page);
    await me.tap(me.road(corner, road));
  }

  const { picks } = review(await me.board());
  for (const [turn, onward] of [
    [1, "And my second pick?"],
    [2, "Continue"],
  ]) {
    const { rank, score, corner, best } = picks[turn];
    const verdict = page.locator("h2.verdict");
    await expect(verdict).toContainText(`No. ${rank}`);
    await expect(page.locator(".compare .chance").last()).toHaveText(percent(score));
    await expect(verdict).toBeInViewport({ ratio: 0.99 });
    await expectNamed(page.locator(".compare thead"), [best, corner]);
    await expectMarked(page, ".advised", [best]);
    await me.press(onward);
  }
  await expect(page.locator(".laid-road")).toHaveCount(3);
});

test("my record is in the menu, and is accessible", async ({ page, me }) => {
  await page.addInitScript((text) => localStorage.setItem("osadnici.practice", text), RECORD);
  await page.goto("./");
  await me.menu("My record");
  await expect(page.getByRole("dialog")).toContainText("1 of 4 best or excellent");
  await expectAccessible(page, ".sheet");
});
