// Moving a village, and mistakes in naming a board that other Catan programs have shipped.
import assert from "node:assert/strict";
import { test } from "node:test";
import { beginners, drawn, link, page, Tab, WHOLE_DRAFT } from "./support.mjs";

test("the inspector's button moves a lifted village, during the draft and after it", async () => {
  for (const [villages, owner] of [
    [[31, 44, 28], "B"],
    [WHOLE_DRAFT, "D"],
  ]) {
    const tab = new Tab(link(beginners(villages), "player=C&"));
    tab.build(44);
    tab.press("Move it");
    page.inspect(tab.session, 39);
    tab.press(new RegExp(`^Build .*${owner}`));
    tab.expectBoard(beginners(villages.map((corner) => (corner === 44 ? 39 : corner))));
  }
});

test("a lifted village goes back where it was, by a tap there or by any change", () => {
  const tab = new Tab(link({ ...beginners([28]), roads: [22] }));
  tab.build(31, 28);
  tab.press("Move it");
  tab.build(28);
  tab.expectBoard({ ...beginners([28, 31]), roads: [22] });

  tab.build(31);
  tab.press("Move it", "Undo");
  tab.build(12);
  tab.expectBoard({ ...beginners([28, 12]), roads: [22] });
});

test("two hexes of one resource or one number both count", () => {
  const board = beginners();
  board.hexes[0] = { resource: "brick", number: 6 };
  const { markup } = drawn(new Tab(link(board)).session);
  assert.match(markup, /‹brick 6, brick 6, wheat 12; corner 12; 11 dots/);
});

test("the beginners' board is the rule book's", () => {
  const rows =
    "Board. Row 1: ore 10, sheep 2, wood 9. Row 2: wheat 12, brick 6, sheep 4, brick 10. " +
    "Row 3: wheat 9, wood 11, desert, wood 3, ore 8. Row 4: wood 8, ore 3, wheat 4, sheep 5. " +
    "Row 5: brick 5, wheat 6, sheep 11.";
  assert.ok(drawn(new Tab().session).markup.includes(`‹${rows}›`));
});

test("dots are never called a chance", async () => {
  const tab = await new Tab(link(beginners(), "criterion=production&")).think();
  tab.menu("Heat map");
  page.inspect(tab.session, 12);
  assert.match(tab.text, /9 dots/);
  assert.doesNotMatch(tab.text, /%|chance/i);
});
