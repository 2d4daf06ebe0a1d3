// The first minute.
import { advise, randomBoard } from "../../dist/index.js";
import { beginners, expect, link, test } from "./fixtures.mjs";

test("a first visit says what this is and that the board is a sample", async ({ page, me }) => {
  await page.goto("./");
  const intro = page.locator(".intro");
  await expect(intro).toContainText(/Catan’s base game.*sample/);
  await expect(intro.getByRole("button", { name: "Enter my board" })).toBeInViewport();
  await page.reload();
  await expect(intro).toBeVisible();

  const before = await page.locator(".picture").boundingBox();
  await me.build(28, 28);
  await expect(page.getByRole("button", { name: "Move it" })).toBeVisible();
  expect(await page.locator(".picture").boundingBox()).toEqual(before);

  await page.goto(link(randomBoard({ seed: 1 })));
  await expect(page.locator(".intro, .seating")).toHaveCount(0);
});

test("a new board asks how many play and when I place, and each step says what to do", async ({
  page,
  me,
}) => {
  const answer = (question, name) =>
    me.tap(page.getByRole("group", { name: question }).getByRole("button", { name }));
  const step = page.locator(".step");
  await page.goto("./");
  await me.menu("Beginners’ board");
  await expect(page.locator(".intro")).toHaveCount(0);
  await answer("How many play?", "2");
  await answer("When do you place?", "2nd");
  await me.expectAdvised(advise(beginners([], 2), { player: "B" }).first);

  await expect(step).toContainText("Tap the corner where player A builds.");
  await me.build(28);
  await expect(step).toContainText("Tap its road, or the corner where you build next.");
  await me.tap(me.road(28, 22));
  await expect(step).toContainText("Your turn.");
  await me.build(31);
  await expect(step).toContainText("The gold one is best.");
  await me.build(12, 44);
  await me.press("Skip");
  await expect(step).toContainText("All are placed.");
});

test("the questions do not stand in the way of a tap on the board", async ({ page, me }) => {
  await page.goto("./");
  await me.menu("Beginners’ board");
  await me.build(28);
  await me.expectVillages([28]);
  await expect(page.locator(".seating")).toHaveCount(0);
});
