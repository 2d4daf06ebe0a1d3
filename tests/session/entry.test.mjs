// Entering and correcting a board by keys and taps.
import assert from "node:assert/strict";
import { test } from "node:test";
import { beginners, engine, link, page, Tab } from "./support.mjs";

/** The beginners' board, without the last hex and its number, which follow by elimination. */
const TILES = "oswgbsbgwdwowogsbg";
const NUMBERS = "102912641091138834556";
/** With sheep in place of the first ore. */
const SLIPPED = `s${TILES.slice(1)}`;

const key = (name) => new RegExp(`^${name} \\d`, "i");
const known = (tab) => page.deduced(tab.game.entry).implied;
const hexOf = (tab, hex) => [known(tab).tiles[hex], known(tab).numbers[hex]];

function entering(keys = "", address = "") {
  const tab = new Tab(address);
  tab.press("Enter my board");
  tab.type(keys);
  return tab;
}

/** Enters a board as a person would who reads the screen, and counts the taps. */
function enterByTaps(board) {
  const tab = new Tab();
  let taps = 0;
  const tap = (name) => {
    taps += 1;
    tab.press(name);
  };
  const asks = (question) => tab.text.includes(question);

  tap("Enter my board");
  if (board.hexes.length === 30) page.playEntry(tab.session, page.blankEntry(30));
  for (const { resource } of board.hexes)
    if (asks("What is on the marked hex?")) tap(key(resource));
  const numbers = board.hexes.map(({ number }) => number ?? null);
  for (const number of numbers.filter(Boolean)) {
    if (asks("Do the harbours match?")) break;
    const offered = page.spiral(tab.game.entry) ?? known(tab).numbers;
    tap(String(offered) === String(numbers) ? "Yes, fill in" : key(number));
  }

  const { slots } = page.entryOf(board);
  const clockwise = slots.toSorted((a, b) => a.edge - b.edge);
  const edges = (list) => String(list.map(({ edge }) => edge).sort());
  if (slots.length === 0) tap("No harbours");
  else {
    for (let turn = 0; turn < 6 && edges(tab.game.entry.slots) !== edges(slots); turn++) {
      tap("Rotate harbours");
    }
    tap("Enter them one by one");
    for (const { kind } of clockwise) if (asks("Which harbour is marked?")) tap(key(kind));
    tap("Done");
  }
  tab.expectBoard(board);
  localStorage.removeItem("osadnici.position");
  return taps;
}

test("a spiral board without harbours takes at most 25 taps", () => {
  for (const seed of [1, 2, 3]) {
    assert.ok(enterByTaps({ ...engine.randomBoard({ seed }), harbors: [] }) <= 25, `seed ${seed}`);
  }
});

test("a shuffled board with shuffled harbours takes at most 50 taps", () => {
  for (const seed of [4, 5]) {
    assert.ok(enterByTaps(engine.randomBoard({ seed, numbers: "shuffled" })) <= 50, `seed ${seed}`);
  }
});

test("the large board can be entered", () => {
  const { coast } = engine.geometry(30);
  const dealt = engine.randomBoard({ seed: 6, size: 30 });
  const harbors = [0, 3, 7, 12, 15, 18, 21, 24, 27, 30, 33].map((edge, index) => ({
    kind: dealt.harbors[index].kind,
    corners: coast[edge],
  }));
  enterByTaps({ ...dealt, harbors, players: 6 });
});

test("the spiral follows the rule book's letters and skips the desert", () => {
  const { board } = entering("wwwdwbbbssssgggg58\n\n");
  // From the top left, counter-clockwise, and then inward.
  const path = [0, 3, 7, 12, 16, 17, 18, 15, 11, 6, 2, 1, 4, 8, 13, 14, 10, 5, 9];
  assert.deepEqual(
    path.map((hex) => board.hexes[hex].number ?? 0),
    [5, 0, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11],
  );
});

function fixFirstNumber(tab) {
  tab.press(/^Hex 1:/, key(10), "Done");
}

test("a correction comes back to the harbour that was being asked for", () => {
  const tab = entering(`${TILES}${NUMBERS}11`);
  tab.press("Enter them one by one", ...["Any", "Wheat", "Ore", "Any"].map(key));
  fixFirstNumber(tab);
  assert.match(tab.text, /Coast 14.*Which harbour is marked\?/);
  tab.type("\nsaab\n");
  assert.equal(tab.game.entry, null);
  tab.expectBoard(beginners());
});

test("the usual frame counts only once it has been confirmed", () => {
  const tab = entering(`${TILES}${NUMBERS}11`);
  fixFirstNumber(tab);
  assert.match(tab.text, /Do the harbours match\?/);
});

test("harbours whose kinds were cleared are asked for, never dropped", () => {
  const tab = new Tab(link(beginners([28])));
  tab.press("Edit", "Harbours", "Enter them one by one", "Hexes", "Done");
  assert.match(tab.text, /Which harbour is marked\?/);
  tab.expectBoard(beginners([28]));
});

test("in the harbour step, a tap on a hex corrects that hex and no harbour", () => {
  for (const before of [[], ["Enter them one by one"], [/^Coast 2 /]]) {
    const tab = entering(`${SLIPPED}${NUMBERS}11`);
    tab.press(...before);
    const { slots } = tab.game.entry;
    tab.press(/^Hex 1:/);
    tab.type("o3");
    assert.deepEqual(hexOf(tab, 0), ["ore", 3]);
    assert.deepEqual(tab.game.entry.slots, slots);
    tab.press("Done");
    assert.equal(tab.game.entry.step, "harbors");
    tab.press("Cancel");
  }
});

test("the key for a last number that filled itself in is still that number's", () => {
  for (const last of [11, 4]) {
    const tab = entering(TILES + NUMBERS);
    assert.match(tab.text, /Is the last number right\?/);
    tab.press(key(last), "Done");
    assert.equal(tab.board.hexes[18].number, last);
  }
});

test("after a resource is corrected among the numbers, no number is overwritten", () => {
  for (const [typed, hex] of [
    ["102", 2],
    [NUMBERS, 18],
  ]) {
    const tab = entering(SLIPPED + typed);
    tab.press(/^Hex 1:/, key("Ore"), key(4));
    assert.deepEqual(hexOf(tab, 0), ["ore", 10]);
    assert.equal(known(tab).numbers[hex], 4);
    tab.press("Cancel");
  }
});

test("a corrected hex that has no number gets the next one, and a desert loses its own", () => {
  const tab = entering(`${TILES.replace("bsb", "bgb")}102`);
  tab.press(/^Hex 6:/, key("Sheep"), key(4));
  assert.deepEqual(hexOf(tab, 5), ["sheep", 4]);
  assert.deepEqual(hexOf(tab, 2), ["wood", null]);

  tab.press(/^Hex 6:/, key("Desert"));
  assert.deepEqual([tab.game.entry.numbers[5], tab.game.entry.picked], [null, null]);
});

test("a hex filled by elimination follows when the slip is fixed, also after a reload", () => {
  const tab = entering(`${SLIPPED}11${NUMBERS.slice(2)}`);
  assert.deepEqual(hexOf(tab, 18), ["ore", 10]);
  tab.reload().press(/^Hex 1:/, key("Ore"), key(10));
  assert.deepEqual(hexOf(tab, 18), ["sheep", 11]);
});

test("counts what is left, and survives a reload half-way", () => {
  const tab = entering("ood").reload();
  assert.match(tab.text, /Wood 4 left.*Ore 1 left.*Hex 4: empty/);
  tab.press(/^Hex 2:/, key("Wood"));
  assert.deepEqual(hexOf(tab, 1), ["wood", null]);
  assert.match(tab.text, /Hex 4: empty/);
  tab.press("Cancel");
  tab.expectBoard(beginners());
});

test("one hex is corrected later without losing the draft", () => {
  const board = beginners([28, 31]);
  const tab = new Tab(link(board));
  tab.press("Edit", /^Hex 10:/, key("Wood"), key(2), "Done");
  board.hexes[9] = { resource: "wood", number: 2 };
  tab.expectBoard(board);
});

test("a harbour can move to any coastal edge, change its kind, go and come", () => {
  const { coast } = engine.geometry();
  const board = { ...beginners(), harbors: [{ kind: "ore", corners: coast[0] }] };
  const edge = (index) => new RegExp(`^Coast ${index + 1} `);
  const tab = new Tab(link(board));
  tab.press("Edit", "Harbours");
  for (let to = 1; to < coast.length; to++) {
    tab.press(edge(to - 1), edge(to));
    assert.deepEqual(tab.game.entry.slots, [{ edge: to, kind: "ore" }]);
  }
  tab.press(edge(5), key("Wood"), edge(5), key("Any"), edge(29), "Remove", "Done");
  tab.expectBoard({ ...board, harbors: [{ kind: "any", corners: coast[5] }] });
});
