// Checking a board that was read from a picture. The reader is a stand-in that reports what it is told.
import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { CHECKING } from "./frozen.mjs";
import { beginners, page, storage, Tab } from "./support.mjs";

const BOARD = beginners();
const FILE = new Blob([]);
const PICTURE = { width: 800, height: 600 };

let readInWorker;
globalThis.pictureReader = { readInWorker: (...args) => readInWorker(...args) };

/** A tab in which a picture has given this outcome. */
async function opened(outcome) {
  readInWorker = async () => ({ picture: PICTURE, ...outcome });
  const tab = new Tab();
  await page.takePicture(tab.session, FILE);
  return tab;
}

/** A tab in which BOARD has been read, but for `change`. The harbours at `unsure` are in doubt. */
function read({ unsure = [], ...change } = {}) {
  const board = change.board ?? BOARD;
  const harborSigns = (board.harbors ?? []).map((_, index) => ({
    place: [0, 0],
    sure: !unsure.includes(index),
  }));
  const homography = [50, 0, 400, 0, 50, 300, 0, 0, 1];
  const scan = { board, doubts: [], pieces: [], homography, harborSigns, ...change };
  return opened({ scan, straight: FILE });
}

const piece = (corner, color, road = null, city = false) => ({ corner, color, road, city });
const harborOf = (kind) => BOARD.harbors.findIndex((harbor) => harbor.kind === kind);

/** BOARD with its wood and ore harbours exchanged. */
const EXCHANGED = {
  ...BOARD,
  harbors: BOARD.harbors.map((it) => ({
    ...it,
    kind: { wood: "ore", ore: "wood" }[it.kind] ?? it.kind,
  })),
};

test("a clear board takes one tap, and all doubts together take one more", async () => {
  const clear = await read();
  clear.press("Looks right");
  clear.expectBoard(BOARD);

  const doubts = ["hexes[0].number", "hexes[5].resource", "harbors"];
  const tab = await read({ doubts, unsure: [1, 2, 4] });
  tab.press("Looks right");
  assert.match(tab.text, /Did we guess these right\?.*Ore 10 Sheep 4 .*wheat.*ore.*sheep/i);
  tab.press("Looks right");
  tab.expectBoard(BOARD);
});

test("any hex is corrected, and one in doubt needs only the key that is in doubt", async () => {
  const tab = await read({ doubts: ["hexes[5].resource"] });
  tab.press(/^row 1, first hex/);
  tab.type("g12");
  tab.press(/not sure$/);
  tab.type("w");
  tab.press("Looks right");
  const hexes = BOARD.hexes
    .with(0, { resource: "wheat", number: 12 })
    .with(5, { resource: "wood", number: 4 });
  tab.expectBoard({ ...BOARD, hexes });
});

test("a corrected harbour passes its old kind to the one that it was mistaken for", async () => {
  const tab = await read({ board: EXCHANGED, unsure: [harborOf("wood"), harborOf("ore")] });
  tab.press("Looks right", /wood.*not sure$/i, /^Ore \d/);
  assert.match(tab.text, /Did we guess these right\?/, "the other is still in doubt");
  tab.press(/wood.*not sure$/i, "I can’t tell");
  tab.expectBoard(BOARD);
});

test("a harbour that is not in doubt is corrected too, and changes no other", async () => {
  const tab = await read();
  tab.press(/^Coast.*wood/i, /^Ore \d/, "Looks right");
  const index = harborOf("wood");
  tab.expectBoard({
    ...BOARD,
    harbors: BOARD.harbors.with(index, { ...BOARD.harbors[index], kind: "ore" }),
  });
});

test("harbours that were not found are entered with the keys", async () => {
  const tab = await read({
    board: { hexes: BOARD.hexes },
    doubts: ["harbors"],
    pieces: [piece(28, "red")],
  });
  tab.press("Looks right");
  assert.match(tab.text, /Do the harbours match\?/);
  tab.press("Done");
  tab.expectBoard(beginners([28]));
});

test("pieces take their turns by the snake order, and only what it leaves open is asked", async () => {
  const pieces = [
    piece(12, "white", 7),
    piece(28, "orange", 33),
    piece(31, "white"),
    piece(44, "blue"),
  ];
  const tab = await read({ pieces });
  tab.press("Looks right", /^Blue \d/, /^White .*12/);
  tab.expectBoard({ ...beginners([44, 28, 12, 31], 3), roads: [null, 33, 7] });
  assert.deepEqual(tab.game.table.colors, { A: "blue", B: "orange", C: "white" });

  tab.session.undo();
  assert.deepEqual(tab.board.villages, [44, 28, 12], "each can be taken back");
});

test("a piece is removed, recoloured or added on its corner", async () => {
  const pieces = [piece(12, "brown"), piece(28, "orange", 33)];
  const tab = await read({ pieces, doubts: ["pieces", "pieces[0]"] });
  tab.press("Looks right");
  assert.match(tab.text, /Did we guess these right\?.*Brown.*Are all the pieces marked\?/);
  tab.press(/Brown, not sure$/, "No piece", /^Corner.*Orange$/, "Red");
  page.pickPlace(tab.session, tab.game.entry, { about: "piece", index: 44 });
  tab.press("Blue", "Looks right", /^Red \d/);
  tab.expectBoard({ ...beginners([28, 44]), roads: [33] });
  assert.deepEqual(tab.game.table.colors, { A: "red", B: "blue" });
});

test("pieces that no opening leaves are mended or left out", async () => {
  const tab = await read({ pieces: [12, 28, 31].map((corner) => piece(corner, "red")) });
  tab.press("Looks right");
  assert.match(tab.text, /These pieces are not an opening/);
  tab.press("Leave them out");
  tab.expectBoard(BOARD);
});

test("a city leads to Cities & Knights, unless the user says otherwise", async () => {
  const pieces = [piece(12, "white", null, true), piece(28, "red"), piece(31, "white")];
  const knights = await read({ pieces });
  knights.press("Looks right", "Cities & Knights");
  knights.expectBoard({
    ...beginners([28, 31, 12], 2),
    rules: { expansion: "cities-and-knights" },
  });

  storage.clear();
  const base = await read({ pieces });
  base.press("Looks right", "Base game", /^White .*12/);
  base.expectBoard(beginners([28, 12, 31], 2));
});

test("a reload keeps the guesses, the doubts and the pieces, and says that the picture is gone", async () => {
  const pieces = [piece(12, "white", 7), piece(28, "orange", 33), piece(31, "white", null, true)];
  const tab = await read({
    pieces,
    doubts: ["hexes[0].number", "pieces", "pieces[1]"],
    unsure: [2],
  });
  tab.press("Looks right");
  const before = tab.game.entry;
  const expected = { ...before, picture: { ...before.picture, photo: null } };
  const kept = ({ tiles, numbers, slots, picture: { players, doubts, ...picture } }) => [
    tiles,
    numbers,
    slots,
    new Set(doubts),
    picture,
  ];
  for (const after of [tab.reload(), new Tab(CHECKING)]) {
    assert.deepEqual(kept(after.game.entry), kept(expected));
    assert.match(after.text, /Did we guess these right\? The picture was not kept/);
  }
});

test("words in a link that do not fit the board are passed over", () => {
  const tab = new Tab(
    CHECKING.replace("number0", "number19.harbor1.constructor3.red54-1.turn99").replace(
      "12-7",
      "12-50",
    ),
  );
  const { doubts, pieces } = tab.game.entry.picture;
  assert.deepEqual(
    doubts.map(({ about }) => about),
    ["harbor", "piece"],
  );
  assert.deepEqual(
    pieces.map(({ road }) => road),
    [null, 33, null],
  );
});

test("each refusal says why", async () => {
  for (const [code, words] of Object.entries({
    "not-found": /No board was found/,
    "other-map": /We cannot advise on this map.*Seafarers/,
    unclear: /Most of this board cannot be made out/,
    "too-large": /more than 64 megapixels/,
  })) {
    assert.match((await opened({ code })).text, words);
  }
});

/** A tab whose reader never answers, and the signal that ends its worker. */
async function hanging() {
  let signal;
  readInWorker = (_, given) => {
    signal = given;
    return new Promise((_, reject) => signal.addEventListener("abort", reject));
  };
  const tab = new Tab();
  const done = page.takePicture(tab.session, FILE);
  await setImmediate();
  assert.match(tab.text, /Reading the picture/);
  return { tab, signal, done };
}

test("leaving a reading ends its worker", async () => {
  for (const way of ["Tap it in instead", "Cancel"]) {
    const { tab, signal, done } = await hanging();
    assert.equal(signal.aborted, false);
    tab.press(way);
    await done;
    assert.deepEqual([signal.aborted, tab.session.ui.trouble], [true, null]);
  }
});

test("a reading that takes too long is ended, and the page says so", async () => {
  const { tab, signal, done } = await hanging();
  mock.timers.tick(30_000);
  await done;
  assert.equal(signal.aborted, true);
  assert.match(tab.text, /took too long.*What is on the marked hex/);
});
