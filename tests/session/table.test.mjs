// The table's settings: how they are asked for, and that they outlast every change of board.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  beginners,
  engine,
  link,
  newSession,
  page,
  rowsOf,
  settle,
  Tab,
  textOf,
} from "./support.mjs";

const RULES = { points: 15, friendlyRobber: true, opponents: "casual" };
const KNIGHTS = "cities-and-knights";
const OTHER = engine.randomBoard({ seed: 1 });
const LARGE = engine.randomBoard({ seed: 1, size: 30 });
const rulesOf = (tab) => page.rulesOf(tab.board);

/** A tab in which every setting differs from the first visit's. */
function setTable() {
  const keys = "player=C&criterion=resources&colors=green.red.black.orange.blue.brown&";
  return new Tab(link({ ...beginners([28], 3), rules: RULES }, keys));
}

async function pressAndWait(tab, name) {
  tab.menu(name);
  await settle();
}

const changes = {
  "Random board": (tab) => tab.menu("Random board"),
  "Large random": (tab) => tab.menu("Large random"),
  "Beginners’ board": (tab) => tab.menu("Beginners’ board"),
  "Fair board": (tab) => pressAndWait(tab, "Fair board"),
  "pasted rows": (tab) => tab.open(rowsOf(OTHER)),
  "somebody's JSON": (tab) => tab.open(JSON.stringify({ hexes: OTHER.hexes })),
  "a board entered by keys": (tab) => {
    tab.press("Enter my board");
    tab.type("wwwdwbbbssssgggg58\n\n");
  },
};

for (const [what, change] of Object.entries(changes)) {
  test(`the settings outlast ${what}, also out of practice and the daily puzzle`, async () => {
    for (const exercise of [null, "Practice", "Daily puzzle"]) {
      const tab = setTable();
      const { table, board } = tab.game;
      if (exercise) await pressAndWait(tab, exercise);
      await change(tab);
      assert.deepEqual(tab.reload().game.table, table, `after ${exercise}`);
      assert.deepEqual(
        [tab.board.players, tab.board.rules, tab.board.villages],
        [3, board.rules, []],
      );
    }
  });
}

test("a board that states a setting has its way, and leaves the others", async () => {
  const tab = setTable();
  await tab.open(`${rowsOf(OTHER)}\nplayers: 4\npoints: 12`);
  assert.deepEqual([tab.board.players, rulesOf(tab).points, tab.game.table.seat], [4, 12, "C"]);
  await tab.open(`${rowsOf(OTHER)}\npoints: 10`);
  assert.equal(rulesOf(tab).points, 10);
});

test("seat F and six players wait out a board of 19 hexes", async () => {
  for (const toSmall of [(tab) => tab.menu("Beginners’ board"), (tab) => tab.open(rowsOf(OTHER))]) {
    const tab = new Tab(link(LARGE, "player=F&criterion=production&"));
    await tab.think();
    await toSmall(tab);
    assert.match(tab.text, /How many play/);
    assert.deepEqual([tab.board.players, page.mySeat(tab.game)], [4, null]);
    await tab.open(rowsOf(LARGE));
    assert.deepEqual([tab.board.players, page.mySeat(tab.game)], [6, "F"]);
  }
});

test("until somebody says how many play, a board is full", () => {
  const tab = new Tab();
  tab.menu("Large random");
  assert.equal(tab.board.players, 6);
});

test("one against one seats two against strong opponents, and the usual game undoes all of it", () => {
  for (const [reloads, players] of [
    [false, 3],
    [true, 4],
  ]) {
    const tab = new Tab(link(beginners([28, 31, 12, 44, 14], 3)));
    page.setPreset(tab.session, "duel");
    const duel = { trading: false, points: 15, friendlyRobber: true, discardOver: 9 };
    tab.expectBoard({ ...beginners([28, 31, 12, 44], 2), rules: { ...duel, opponents: "strong" } });
    assert.match(tab.text, /Online one against one/);
    if (reloads) tab.reload();
    page.setPreset(tab.session, "usual");
    tab.expectBoard(beginners([28, 31, 12, 44, 14], players));
  }
});

test("the usual game leaves two players who were there before", () => {
  const tab = new Tab(link({ ...beginners([], 2), rules: { points: 12 } }));
  for (const preset of ["usual", "duel", "usual"]) page.setPreset(tab.session, preset);
  tab.expectBoard(beginners([], 2));
});

test("above four seats, the rules of one against one are named singly", () => {
  const tab = new Tab();
  page.setPreset(tab.session, "duel");
  page.setPlayers(tab.session, 4);
  assert.doesNotMatch(tab.text, /one against one/);
  assert.match(tab.text, /No trading · To 15 points · 9 cards are safe · Friendly robber/);
});

test("the opponents are set among the rules, and travel in links and files", async () => {
  const tab = new Tab(link(beginners([28])));
  tab.press("Menu", "Players and rules", /^Rules:/, "Very well");
  tab.expectBoard({ ...beginners([28]), rules: { opponents: "strong" } });
  const json = page.jsonOf(tab.game);
  page.setRules(tab.session, { opponents: null });
  assert.equal(tab.url.hash, link(beginners([28]), "criterion=best&"));
  await tab.open(Buffer.from(json));
  assert.equal(rulesOf(tab.reload()).opponents, "strong");
});

test("the last number tapped while a fair board is being dealt wins", async () => {
  const tab = new Tab(link(beginners([28])));
  tab.press("Menu", "Fair board", "6", "Play on it");
  assert.equal(tab.session.ui.sheet, "setup");
  await settle();
  assert.deepEqual([tab.board.hexes.length, tab.board.players], [30, 6]);
  tab.press("Play on it", "Undo");
  tab.expectBoard(beginners([28]));
});

test("closing the sheet calls a deal off", async () => {
  const tab = new Tab(link(beginners([28])));
  tab.press("Menu", "Fair board", "Close");
  await settle();
  tab.expectBoard(beginners([28]));
});

test("a new board asks who plays, and each step says what to do", () => {
  const tab = new Tab();
  assert.match(tab.reload().text, /This board is a sample/);
  tab.press("Menu", "Beginners’ board", "2", "2nd");
  assert.doesNotMatch(tab.text, /sample|How many/);
  assert.match(tab.text, /Tap the corner where A builds/);
  tab.build(28);
  assert.match(tab.text, /Tap its road, or the corner where you build next/);
  page.layRoad(tab.session, 28, 22);
  assert.match(tab.text, /Your turn/);
  tab.build(31, 12, 44);
  tab.press("Skip");
  assert.match(tab.text, /All are placed/);
});

test("no question stands in the way of a tap on the board", () => {
  for (const answers of [[], ["2nd"]]) {
    const tab = new Tab();
    tab.press("Menu", "Beginners’ board", ...answers);
    tab.build(28);
    tab.expectBoard(beginners([28]));
    assert.doesNotMatch(tab.text, /How many|colour/);
  }
});

test("each colour takes one tap, and is the player's name from then on", () => {
  const tab = new Tab();
  tab.press("Menu", "Beginners’ board", "3", "2nd");
  assert.match(tab.text, /Your colour\?/);
  tab.press("Red");
  assert.doesNotMatch(tab.text, /colour/);
  tab.build(28);
  assert.match(tab.text, /A’s colour\?/);
  assert.throws(() => tab.press("Red"));
  tab.press("Blue");
  tab.build(31, 12, 44, 14);
  assert.deepEqual(tab.reload().game.table.colors, { A: "blue", B: "red" });
  assert.match(tab.text, /Tap the corner where Blue builds/);

  tab.press("Menu", "Random board", "3rd");
  assert.deepEqual(tab.game.table.colors, { C: "red" });
  assert.doesNotMatch(tab.text, /colour/);
});

test("no two seats are ever drawn in one colour", () => {
  let table = page.FIRST_TABLE;
  for (const [seat, color] of [
    ["B", "red"],
    ["F", "blue"],
    ["A", "blue"],
    ["B", "blue"],
  ]) {
    table = page.withColor(table, seat, color);
    assert.equal(new Set(page.drawnColors(table)).size, 6);
  }
  assert.deepEqual(table.colors, { A: "red", B: "blue" });
});

test("Cities & Knights is asked with the players, plays to 13, is kept and always shows", async () => {
  const tab = new Tab();
  tab.press("Menu", "Random board", "Cities & Knights", "1st");
  const steps = [
    () => tab.reload(),
    () => tab.open(Buffer.from(page.jsonOf(tab.game))),
    () => tab.menu("Practice"),
    () => pressAndWait(tab, "Fair board"),
    () => tab.open(rowsOf(OTHER)),
  ];
  for (const step of steps) {
    await step();
    assert.deepEqual([rulesOf(tab).expansion, rulesOf(tab).points], [KNIGHTS, 13]);
    assert.match(tab.text, /Cities & Knights/);
    assert.doesNotMatch(tab.text, /13 points/);
  }
  await pressAndWait(tab, "Daily puzzle");
  assert.equal(tab.board.rules, undefined);
  assert.doesNotMatch(tab.text, /Cities & Knights/);
  page.leaveExercise(tab.session);
  assert.equal(rulesOf(tab).expansion, KNIGHTS);
  tab.press("Cities & Knights");
  assert.equal(tab.board.rules, undefined);
});

test("points that the table has chosen stay when the game changes, and a preset keeps the game", () => {
  const tab = new Tab(link({ ...beginners(), rules: { points: 12 } }));
  page.setExpansion(tab.session, KNIGHTS);
  assert.equal(rulesOf(tab).points, 12);
  page.setPreset(tab.session, "usual");
  assert.deepEqual([rulesOf(tab).expansion, rulesOf(tab).points], [KNIGHTS, 13]);
});

test("the element's rules attribute takes the opponents and the expansion, in every mode", () => {
  for (const mode of ["advisor", "diagram", "puzzle"]) {
    const given = { mode, rules: JSON.stringify({ opponents: "strong", expansion: KNIGHTS }) };
    const { session } = newSession();
    const exchange = { changed: new Set(Object.keys(given)), reported: new Set() };
    assert.ok(page.applyAttributes({ getAttribute: (name) => given[name] }, session, exchange));
    const { opponents, expansion, points } = page.rulesOf(session.game.board);
    assert.deepEqual([opponents, expansion, points], ["strong", KNIGHTS, 13]);
    assert.match(textOf(session), /Cities & Knights/);
  }
});
