// Drafting against the computer, and the record that it leaves.
import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { RECORD } from "./frozen.mjs";
import { beginners, engine, link, page, storage, Tab, WHOLE_DRAFT } from "./support.mjs";

const ranking = ({ placed, options }) => (placed === 0 ? options.first : options.second);
const practising = (board, seat) => new Tab(link(board, `player=${seat}&practice=1&`)).think();

function expectNoHint(tab) {
  assert.doesNotMatch(tab.text, /\d%/);
  assert.deepEqual(
    tab.events.filter(({ type }) => type === "advice"),
    [],
  );
}

/** Builds on the corner of this rank, counting from 0, and lays its best road. */
async function pick(tab, rank) {
  const { corner } = ranking(tab.session.fresh.advice).at(rank);
  tab.build(corner);
  await tab.think();
  assert.match(tab.text, /Where does its road go\?/);
  expectNoHint(tab);
  page.layRoad(tab.session, corner, engine.bestRoad(tab.board, tab.board.villages.length - 1));
  await tab.think();
  return corner;
}

test("practice deals a board, plays the others with roads, and gives nothing away", async () => {
  const tab = new Tab(link(beginners([], 3), "player=B&"));
  tab.menu("Practice");
  assert.notDeepEqual(tab.board.hexes, beginners().hexes);
  for (const standing of [1, 4]) {
    await tab.think();
    assert.match(tab.text, /You are B. Where do you build\?/);
    expectNoHint(tab);
    assert.equal(tab.board.roads.filter((road) => road !== null).length, standing);

    const corner = await pick(tab, 9);
    assert.equal(page.verdictOnShow(tab.session).corner, corner);
    assert.match(tab.text, /Your pick.*No\. 10/);
    assert.equal(tab.board.villages.length, standing + 1);
    tab.press("Continue");
  }
  await tab.think();
  assert.equal(page.stageOf(tab.session, tab.session.fresh), "review");
  tab.press("My record");
  assert.match(tab.text, /\d of 2 best or excellent/);

  tab.press("Close", "Undo");
  assert.equal((await tab.think()).board.villages.length, 5);
  tab.press("Leave practice");
  tab.expectBoard(beginners([], 3));
  assert.equal(tab.session.adviceHidden, false);
});

test("who places twice in a row hears of both picks after the second, one at a time", async () => {
  const tab = await practising(beginners([28], 2), "B");
  const first = await pick(tab, 5);
  assert.match(tab.text, /You are B. Where do you build\?/);
  expectNoHint(tab);
  const second = await pick(tab, 5);
  assert.equal(page.verdictOnShow(tab.session).corner, first);
  assert.throws(() => tab.press("Continue"));
  tab.press("And my second pick?");
  await tab.think();
  assert.equal(page.verdictOnShow(tab.session).corner, second);
  assert.equal(tab.board.villages.length, 3);
  tab.press("Continue");
  assert.equal((await tab.think()).board.villages.length, 4);
});

test("I can practise on my own board, skip my road, and have my draft back after a reload", async () => {
  const draft = beginners([28, 31], 2);
  for (const reloads of [false, true]) {
    const tab = new Tab(link(draft, "player=A&"));
    tab.menu("Practise this board");
    tab.expectBoard(beginners([], 2));
    tab.build(12);
    tab.press("Skip");
    if (reloads) tab.reload();
    await tab.think();
    assert.equal(page.verdictOnShow(tab.session).roadLoss, null);
    tab.press("Leave practice");
    assert.equal(tab.url.hash, link(draft, "player=A&criterion=best&"));
  }
});

test("another seat starts the round again, so the computer's pick is never mine", async () => {
  const tab = await practising(beginners([28], 2), "B");
  page.sit(tab.session, "A");
  assert.match((await tab.think()).text, /You are A. Where do you build\?/);
  assert.deepEqual([tab.board.villages, page.practised()], [[], []]);
});

test("with no seat chosen, every round draws one, and none stays afterwards", () => {
  const tab = new Tab(link(beginners([], 2)));
  const random = mock.method(Math, "random");
  for (const [lot, seat] of [
    [0.1, "A"],
    [0.9, "B"],
    [0.1, "A"],
  ]) {
    random.mock.mockImplementation(() => lot);
    tab.menu("Practice");
    assert.equal(page.mySeat(tab.reload().game), seat);
  }
  page.leaveExercise(tab.session);
  assert.equal(page.mySeat(tab.game), null);
});

test("a mistake is recorded once, with its kind", async () => {
  const tab = await practising(beginners([], 2), "A");
  await pick(tab, -1);
  tab.press("Undo", "Undo");
  await pick(await tab.think(), 0);
  const position = engine.boardCode(beginners([], 2));
  assert.deepEqual(page.practised(), [{ position, grade: "mistake", faults: ["production"] }]);
});

test("a record that was cleared can be brought back", () => {
  storage.set("osadnici.practice", RECORD);
  const tab = new Tab();
  tab.press("Menu", "My record", "Clear my record");
  assert.deepEqual(page.practised(), []);
  tab.press("Close", "Menu", "My record", "Bring it back");
  assert.deepEqual(page.practised(), JSON.parse(RECORD).picks);
});

test("a damaged record does not stop practice", async () => {
  for (const damaged of ["{", "null", '{"picks":7}', '{"picks":[null,{"grade":"best"}]}']) {
    storage.set("osadnici.practice", damaged);
    const tab = await practising(beginners(WHOLE_DRAFT.slice(0, 3), 2), "A");
    await pick(tab, 0);
    assert.equal(page.practised().length, 1);
    tab.press("See the whole draft");
  }
});

test("the Embed sheet offers no form that shows the advice", async () => {
  const { session } = await practising(beginners([28], 2), "B");
  assert.deepEqual(page.formsFor(session), ["daily", "puzzle"]);
});
