// Links, pasted text and files: what opens, and what is said when something does not.
import assert from "node:assert/strict";
import { test } from "node:test";
import { beginners, engine, link, page, rowsOf, Tab } from "./support.mjs";

const DRAFT = beginners([28, 31, 12]);
const ROWS = rowsOf(DRAFT);
const SET = "player=C&criterion=resources&colors=green.red.black.orange.blue.brown&";
const encodings = (text) => [Buffer.from(text), Buffer.from(`\ufeff${text}`, "utf16le")];

test("a link gives a friend the position, the seat and the criterion", () => {
  const { session } = new Tab();
  page.setPlayers(session, 3);
  page.sit(session, "C");
  page.setCriterion(session, "numbers");
  for (const corner of [28, 31]) page.build(session, corner);
  const friend = new Tab(link(beginners([44]), SET));
  friend.go(page.fragmentOf(session.game));
  friend.expectBoard(beginners([28, 31], 3));
  assert.deepEqual(friend.game.table, session.game.table);
});

test("a broken link says what is wrong, stays in the address, and leaves a working page", () => {
  const cut = link(beginners([28, 31])).slice(0, -4);
  const tab = new Tab(cut);
  assert.match(tab.text, /This link could not be opened\..*cut/);
  assert.equal(tab.url.hash, cut);
  tab.build(12);
  assert.equal(tab.session.ui.trouble, null);

  tab.go(link(beginners(), "player=Z&"));
  assert.match(tab.text, /This link could not be opened\..*Z/);
  assert.deepEqual(tab.board.villages, [12]);
});

test("a damaged key of the page's own does not cost the position", () => {
  const board = beginners([28, 31, 12, 44], 2);
  const keys = "spare=22.999&colors=pink&known=%3C&entry=new.hexes.w7&practice=1&daily=x&";
  const tab = new Tab(link(board, keys));
  page.setPlayers(tab.session, 3);
  tab.expectBoard({ ...board, players: 3 });
  assert.equal(tab.game.mode.kind, "advisor");
});

test("a board is pasted as a code, as JSON or as words", async () => {
  const tab = new Tab();
  for (const [seed, write] of [engine.boardCode, JSON.stringify, rowsOf].entries()) {
    const board = { ...engine.randomBoard({ seed }), harbors: [] };
    await tab.open(write(board));
    tab.expectBoard(board);
  }
});

test("a bad paste names the place and the cause, and loses neither the text nor the game", async () => {
  const tab = new Tab(link(DRAFT));
  const typed = ROWS.replace("wood 3", "wood 7");
  tab.session.show({ sheet: "open", typed });
  await tab.open(typed);
  assert.match(tab.text, /7 is not a token.*\(row 3, fourth hex\)/);
  assert.doesNotMatch(tab.text, /hexes\[/);
  tab.press("Close", "Menu", "Paste or open");
  assert.equal(tab.session.ui.typed, typed);
  tab.expectBoard(DRAFT);
});

test("a file that is too large is refused", async () => {
  const tab = new Tab();
  await tab.open(Buffer.alloc(5 << 20, " "));
  assert.match(tab.text, /1 MiB/);
});

test("what was passed over in a text is shown until the game goes on", async () => {
  const tab = new Tab();
  await tab.open(JSON.stringify({ ...DRAFT, robber: 9 }));
  assert.match(tab.text, /Check that.*robber/);
  tab.expectBoard(DRAFT);
  tab.build(44);
  assert.doesNotMatch(tab.text, /Check that/);
});

test("a saved file brings back seat, criterion and colours, in any encoding", async () => {
  for (const bytes of encodings(page.jsonOf(new Tab(link(DRAFT, SET)).game))) {
    const tab = new Tab(link(beginners()));
    await tab.open(bytes);
    assert.equal(tab.url.hash, link(DRAFT, SET));
    assert.deepEqual(tab.session.ui.warnings, []);
  }
});

test("a file saved with nothing chosen is the bare board, and opens with nothing chosen", async () => {
  const json = page.jsonOf(new Tab(link(DRAFT)).game);
  assert.deepEqual(JSON.parse(json), DRAFT);
  for (const bytes of encodings(json)) {
    const tab = new Tab(link({ ...beginners([], 3), rules: { points: 12 } }, SET));
    await tab.open(bytes);
    assert.equal(tab.url.hash, link(DRAFT, "criterion=best&"));
  }
});

test("a warning about an unusual board names its places, and goes once it has been seen", async () => {
  const unusual = (rows) => rows.replace("ore 10", "ore 8").replace("ore 8\n", "ore 10\n");
  const tab = await new Tab(link(beginners(), "criterion=production&")).think();
  await tab.open(unusual(ROWS));
  tab.build(28);
  await tab.think();
  assert.match(tab.text, /Unusual board.*\(row 1, first hex; row 2, second hex\)/);

  page.seeWarnings(tab.session, true);
  assert.match(tab.text, /Unusual board/);
  tab.build(31);
  assert.doesNotMatch((await tab.think()).text, /Unusual board/);
  assert.doesNotMatch((await tab.reload().think()).text, /Unusual board/);

  await tab.open(unusual(ROWS).replace("sheep 2", "wood 2"));
  assert.match((await tab.think()).text, /Unusual board/);
});
