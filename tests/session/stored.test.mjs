// What earlier releases stored opens whole.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as frozen from "./frozen.mjs";
import { page, setDate, storage, Tab } from "./support.mjs";

const { CODE } = frozen;
const HEXES = CODE.split(".h")[0];
const COLORS = ["green", "red", "black", "orange", "blue", "brown"];

function expectLinkedGame(tab) {
  const { table } = tab.game;
  assert.deepEqual([table.players, table.seat, table.criterion], [3, "C", "resources"]);
  assert.deepEqual(page.drawnColors(table), COLORS);
  page.setPlayers(tab.session, 4);
  tab.expectBoard(`${CODE}.v28-31-12-44-14-45-23-47.p4`);
}

const implied = (tab) => page.deduced(tab.game.entry).implied;

test("every link is written back letter for letter", () => {
  const links = Object.values(frozen).filter((sample) => String(sample).startsWith("#"));
  assert.equal(links.length, 11);
  for (const link of links) assert.equal(new Tab(link).url.hash, link);
});

test("a link with seat, criterion, colours and spare villages", () => {
  expectLinkedGame(new Tab(frozen.LINK));
});

test("a link with a seat that the table is too small for", () => {
  const tab = new Tab(frozen.SEAT_KEPT);
  assert.equal(page.mySeat(tab.game), null);
  page.setPlayers(tab.session, 4);
  assert.equal(page.mySeat(tab.game), "D");
});

test("a link that knows one seat's colour", () => {
  assert.deepEqual(new Tab(frozen.SOME_COLORS).game.table.colors, { B: "white" });
});

test("links to practice, in a seat that was chosen or drawn", () => {
  for (const [link, chosen] of [
    [frozen.PRACTICE, "B"],
    [frozen.DRAWN_PRACTICE, null],
  ]) {
    const { game, session } = new Tab(link);
    assert.deepEqual([game.mode.kind, game.mode.seat, game.table.seat], ["practice", "B", chosen]);
    assert.ok(session.adviceHidden);
  }
});

test("links to a board half entered, and to one being corrected", () => {
  const tab = new Tab(frozen.ENTRY);
  const { tiles, numbers, slots } = implied(tab);
  assert.deepEqual(tiles.slice(0, 7), ["wood", "desert", "brick", "sheep", "wheat", "ore", null]);
  assert.deepEqual(numbers.slice(0, 4), [5, null, 10, null]);
  assert.deepEqual(
    slots.map(({ kind }) => kind),
    ["any", "wheat", null],
  );

  tab.go(frozen.CORRECTION);
  tab.press("Done");
  tab.expectBoard(`${HEXES}.ho0.v28.p4`);
});

test("a link to an entry whose last hex is left to elimination", () => {
  const { tiles, numbers } = implied(new Tab(frozen.IMPLIED));
  assert.deepEqual([tiles[18], numbers[18]], ["sheep", 11]);
});

test("a link with roads, rules, and the roads of spare villages", () => {
  const tab = new Tab(frozen.ROADS);
  page.setPlayers(tab.session, 4);
  tab.expectBoard(`${CODE}.v28-31-12-44-14-45-23-47.r33-x-7-x-x-x-x-43.tp15fd9.p4`);
});

test("the last position in storage", () => {
  storage.set("osadnici.position", frozen.STORAGE["osadnici.position"]);
  expectLinkedGame(new Tab());
});

test("the list of recent boards", () => {
  storage.set("osadnici.recent", frozen.RECENT);
  const tab = new Tab();
  tab.menu(/^Half entered/);
  assert.deepEqual(implied(tab).tiles.slice(0, 3), ["wood", "desert", "brick"]);
  tab.menu(/^6 settlements/);
  expectLinkedGame(tab);
});

test("saved files, bare and with roads, rules, seat, criterion and colours", async () => {
  const tab = new Tab();
  await tab.open(Buffer.from(frozen.FILE));
  tab.expectBoard(`${HEXES}.hg1.v28-31.p3`);
  await tab.open(Buffer.from(frozen.TABLE_FILE));
  tab.expectBoard(`${HEXES}.hg1.v28-31.r33.tp12.p3`);
  assert.ok(tab.url.hash.startsWith(`#player=C&criterion=resources&colors=${COLORS.join(".")}&`));
});

test("the record of practice", () => {
  storage.set("osadnici.practice", frozen.RECORD);
  const tab = new Tab();
  tab.menu("My record");
  assert.match(tab.text, /1 of 4 best or excellent/);
  assert.match(tab.text, /Best 1 Excellent 0 Good 1 Doubtful 1 Mistake 1/);
  assert.match(tab.text, /A poor mix \(2×\).*Too few cards \(1×\).*The road \(1×\)/);
});

test("a link to a dated puzzle, with its answer in either form", async () => {
  for (const answers of [frozen.ANSWERS, frozen.PLACED_ANSWER]) {
    storage.set("osadnici.daily", answers);
    const tab = await new Tab(frozen.DATED_DAILY).think();
    tab.expectBoard(frozen.DATED_DAILY);
    assert.equal(tab.session.ui.guess, 31);
    assert.match(tab.text, /Daily puzzle February 27.*1 day in a row.*Today’s puzzle/);
  }
});

test("a daily puzzle that was stored as the last position opens on its own day only", () => {
  for (const [date, kind] of [
    ["2027-02-27", "daily"],
    ["2027-02-28", "advisor"],
  ]) {
    storage.set("osadnici.position", frozen.DATED_DAILY);
    storage.set("osadnici.recent", frozen.RECENT);
    setDate(date);
    const tab = new Tab();
    assert.equal(tab.game.mode.kind, kind);
    if (kind === "daily") page.leaveExercise(tab.session);
    tab.expectBoard(frozen.LINK);
  }
});
