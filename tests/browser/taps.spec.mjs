// Taps that were not meant, and the ways to a corner while a village is being moved.
import { beginners, expect, link, test, WHOLE_DRAFT } from "./fixtures.mjs";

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

for (const villages of [[31, 44, 28], WHOLE_DRAFT]) {
  test(`the inspector's button moves a lifted village, with ${villages.length} placed`, async ({
    page,
    me,
  }) => {
    await page.goto(link(beginners(villages), "player=C&"));
    await me.build(44);
    await me.press("Move it");
    await me.corner(39).click({ button: "right" });
    await me.press(`Build ${villages.length === 3 ? "B" : "D"}’s here`);
    await me.expectVillages(villages.map((corner) => (corner === 44 ? 39 : corner)));
  });
}

test("a lifted village goes back where it was, by a tap there or by any change", async ({
  page,
  me,
}) => {
  await page.goto(link({ ...beginners([28]), roads: [22] }));
  await me.build(31, 28);
  await me.press("Move it");
  await me.build(28);
  await me.expectBoard({ ...beginners([28, 31]), roads: [22] });

  await me.build(31);
  await me.press("Move it");
  await me.press("Undo");
  await me.build(12);
  await me.expectBoard({ ...beginners([28, 12]), roads: [22] });
});
