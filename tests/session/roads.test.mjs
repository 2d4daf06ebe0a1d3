// Entering a draft at the table: villages, roads, corrections, and undo.
import assert from "node:assert/strict";
import { test } from "node:test";
import { beginners, drawn, engine, link, page, Tab, WHOLE_DRAFT } from "./support.mjs";

const neighbors = (corner) => engine.geometry().corners[corner].neighbors;
/** The roads that have a button, as "from-to". */
const offered = (tab) => drawn(tab.session).markup.match(/(?<=data-road=‹)[\d-]+/g) ?? [];
const tapRoad = (tab, to) => tab.press(new RegExp(`road towards .*; corner ${to}(;|$)`));

test("a new village offers its roads, one tap lays one, and a corner skips them", () => {
  const tab = new Tab();
  tab.build(28);
  assert.deepEqual(
    offered(tab),
    neighbors(28).map((to) => `28-${to}`),
  );
  tapRoad(tab, 22);
  assert.deepEqual(offered(tab), []);
  tab.build(0);
  assert.deepEqual(offered(tab), ["0-3", "0-4"]);
  tab.build(31);
  tapRoad(tab, 36);
  tab.expectBoard({ ...beginners([28, 0, 31]), roads: [22, null, 36] });
});

test("my advised road stays on offer until I have laid it, even over a reload", async () => {
  for (const criterion of ["best", "hexes"]) {
    const tab = await new Tab(link(beginners(), `player=A&criterion=${criterion}&`)).think();
    const [{ corner, road }] = engine.advise(beginners(), { criterion }).options.first;
    tab.build(corner);
    assert.deepEqual([...page.advisedRoads(tab.session)], [[corner, road]]);
    tab.build(0, 53);
    await tab.reload().think();
    assert.deepEqual(offered(tab), [`${corner}-${road}`]);
    tapRoad(tab, road);
    assert.deepEqual(offered(tab), []);
    assert.equal(engine.review(tab.board).picks[0].roadLoss, 0);
  }
});

test("a village that was not advised is offered the road that the review holds best", async () => {
  const tab = await new Tab(link(beginners(), "player=A&criterion=hexes&")).think();
  tab.build(13);
  await tab.think();
  tapRoad(tab, page.advisedRoads(tab.session).get(13));
  assert.equal(engine.review(tab.board).picks[0].roadLoss, 0);
});

test("a misplaced village moves, even by one edge, and keeps its owner", () => {
  const tab = new Tab(link(beginners([28, 31, 12])));
  tab.build(28);
  tab.press("Move it");
  tab.build(17);
  assert.match(tab.text, /Too close: C’s settlement/);
  tab.build(22);
  tab.expectBoard(beginners([22, 31, 12]));
  tab.build(12);
  tab.press("Take it back");
  tab.expectBoard(beginners([22, 31]));
});

test("roads stay right through undo, corrections, moves and another board", () => {
  const tab = new Tab(link({ ...beginners([28, 31]), roads: [22, 36] }));
  const expectRoads = (villages, roads) => tab.expectBoard({ ...beginners(villages), roads });
  tab.build(12);
  tapRoad(tab, 7);
  tab.press("Undo");
  expectRoads([28, 31, 12], [22, 36]);
  tapRoad(tab, 8);

  // A tap on the far half of a road chooses its village.
  tab.press(/; corner 36; \d+ dots/);
  tapRoad(tab, 25);
  expectRoads([28, 31, 12], [22, 25, 8]);
  tab.build(31);
  tapRoad(tab, 25);
  expectRoads([28, 31, 12], [22, null, 8]);

  tab.build(28);
  tab.press("Move it");
  tab.build(44);
  expectRoads([44, 31, 12], [null, null, 8]);
  tapRoad(tab, 40);
  tab.build(12);
  tab.press("Take it back");
  expectRoads([44, 31], [40]);
  tab.menu("Beginners’ board");
  expectRoads([], []);
});

test("a smaller table loses no village, road or seat, even over a reload", () => {
  const roads = WHOLE_DRAFT.map((corner, turn) => (turn === 5 ? null : neighbors(corner)[0]));
  const tab = new Tab(link({ ...beginners(WHOLE_DRAFT), roads }, "player=D&"));
  page.setPlayers(tab.session, 2);
  tab.expectBoard({ ...beginners(WHOLE_DRAFT.slice(0, 4), 2), roads: roads.slice(0, 4) });
  page.setPlayers(tab.reload().session, 4);
  tab.expectBoard({ ...beginners(WHOLE_DRAFT), roads });
  assert.equal(page.mySeat(tab.game), "D");
});

test("undo and redo cover villages, settings and boards", () => {
  const tab = new Tab();
  const addresses = [tab.url.hash];
  for (const step of [
    () => tab.build(28),
    () => page.setPlayers(tab.session, 3),
    () => tab.press("Turn 2: B"),
    () => page.setCriterion(tab.session, "numbers"),
    () => tab.menu("Restart the draft"),
    () => tab.menu("Random board"),
    () => tab.menu("Beginners’ board"),
    () => tab.press("Enter my board"),
  ]) {
    step();
    assert.notEqual(tab.url.hash, addresses.at(-1));
    addresses.push(tab.url.hash);
  }
  for (const [button, visited] of [
    ["Undo", addresses.toReversed()],
    ["Redo", addresses],
  ]) {
    for (const expected of visited.slice(1)) {
      tab.press(button);
      assert.equal(tab.url.hash, expected);
    }
  }
});
