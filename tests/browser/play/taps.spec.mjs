// Taps that were not meant, and taps that land beside a button.
import { beginners, expect, link, test } from "../fixtures.mjs";

/** As iOS sends them: each is a first click, on whatever then lies there. Over a corner, if any. */
function tapTwice(target, apart) {
  return target.evaluate(async (first, apart) => {
    const root = first.getRootNode();
    const middle = (part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    const places = [...root.querySelectorAll("[data-corner]"), first].map(middle);
    const [clientX, clientY] = places.find((place) =>
      first.contains(root.elementFromPoint(...place)),
    );
    const hit = [];
    for (const timeStamp of [1e7, 1e7 + apart]) {
      const click = new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY });
      const under = root.elementFromPoint(clientX, clientY);
      under.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: timeStamp }));
      hit.push(under.dataset.corner);
      await new Promise(requestAnimationFrame);
    }
    return hit;
  }, apart);
}

test.describe("on an iPhone", () => {
  test.use({ viewport: { width: 375, height: 667 } });

  for (const [apart, villages] of [
    [150, 0],
    [600, 1],
  ]) {
    test(`a tap ${apart} ms after one in the menu builds ${villages}`, async ({ page, me }) => {
      await page.goto(link(beginners([28])));
      await me.press("Menu");
      const [, corner] = await tapTwice(page.getByRole("button", { name: /^Beginners/ }), apart);
      expect(corner).toBeDefined();
      await me.expectVillages([Number(corner)].slice(0, villages));
    });
  }

  test("Undo can be tapped quickly", async ({ page, me }) => {
    await page.goto("./");
    await me.build(28, 31, 12);
    await tapTwice(page.getByRole("button", { name: "Undo" }), 150);
    await me.expectVillages([28]);
  });
});

test("one tap counts once, and so does a double click", async ({ page, me }) => {
  await page.goto("./");
  await me.build(28);
  await me.corner(31).dblclick();
  await me.expectVillages([28, 31]);
  await expect(page.locator(".inspector")).toHaveCount(0);

  // Cancel takes this button's place.
  await page
    .getByRole("button", { name: "Enter my board" })
    .dblclick({ position: { x: 20, y: 15 } });
  // Two tiles of one kind in a row are two answers.
  await page.getByRole("button", { name: /^Wood/ }).dblclick();
  await expect(page.getByRole("button", { name: "Wood 2 left" })).toBeVisible();
});

test("a tap on a laid road offers to change it", async ({ page, me }) => {
  await page.goto(link({ ...beginners([28, 31]), roads: [22, 25] }));
  const { x, y, width, height } = await page.locator(".laid-road").first().boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(me.road(28, 33)).toBeVisible();
  await expect(me.panel).not.toContainText("Too close");
  await me.tap(me.road(28, 33));
  await me.expectBoard({ ...beginners([28, 31]), roads: [33, 25] });
});
