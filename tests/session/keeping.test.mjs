// Nothing that the user entered is lost, and the recent boards hold nothing stale.
import assert from "node:assert/strict";
import { test } from "node:test";
import { beginners, engine, link, page, rowsOf, storage, Tab } from "./support.mjs";

const DRAFT = beginners([28, 31, 12]);
const FRIENDS = link(engine.randomBoard({ seed: 1 }));
const listed = (tab) =>
  tab.session.site.recent.list().map(({ game }) => (game.entry ? "entry" : game.board.villages));

const replacements = {
  "a friend's link in this tab": (tab) => tab.go(FRIENDS),
  "a friend's link to the same board": (tab) => tab.go(link(beginners([28, 31, 44]))),
  "a friend's link on a later visit": (tab) => {
    tab.url.hash = FRIENDS;
    tab.reload();
  },
  "a dozen random boards": (tab) => {
    for (let count = 0; count < 12; count++) tab.menu("Random board");
  },
  practice: (tab) => tab.menu("Practice"),
  "a restart": (tab) => tab.menu("Restart the draft"),
  "pasted rows": (tab) => tab.open(rowsOf(DRAFT)),
  "the daily puzzle and a random board": async (tab) => {
    tab.menu("Daily puzzle");
    await tab.think();
    tab.menu("Random board");
  },
};

for (const [what, replace] of Object.entries(replacements)) {
  test(`after ${what} and a reload, the draft is two taps away`, async () => {
    const tab = new Tab(link(beginners(), "player=C&"));
    tab.build(28, 31, 12);
    await replace(tab);
    assert.notDeepEqual(tab.board, DRAFT);
    tab.reload().menu(/^3 settlements/);
    tab.expectBoard(DRAFT);
    assert.equal(tab.game.table.seat, "C");
  });
}

test("a draft is kept when another tab goes on with its own", () => {
  const tab = new Tab(link(beginners([44])));
  new Tab(link(beginners([28, 31]))).build(12);
  tab.build(14);
  tab.menu(/^3 settlements/);
  tab.expectBoard(DRAFT);
});

const wipes = {
  Cancel: (tab) => tab.press("Cancel"),
  "a new board size": (tab) => page.playEntry(tab.session, page.blankEntry(30)),
  "a friend's link": (tab) => tab.go(link(DRAFT, "player=A&")),
};

for (const [what, wipe] of Object.entries(wipes)) {
  test(`after ${what} and a reload, the entry is two taps away`, () => {
    const tab = new Tab(link(DRAFT));
    tab.press("Enter my board");
    tab.type("ggod");
    wipe(tab);
    tab.reload().menu(/^Half entered/);
    assert.deepEqual(tab.game.entry.tiles.slice(0, 5), ["wheat", "wheat", "ore", "desert", null]);
    tab.expectBoard(DRAFT);
  });
}

test("a board entered by hand is kept though nothing was built on it, and steps are not", () => {
  const tab = new Tab();
  tab.press("Enter my board");
  tab.type("wwwdwbbbssssgggg58\n");
  tab.press("No harbours");
  tab.build(28, 31);
  tab.press("Undo", "Undo");
  const entered = tab.board;
  tab.menu("Random board");
  assert.deepEqual(listed(tab), [[]]);
  tab.menu(/^No settlements/);
  tab.expectBoard(entered);
});

const interruptions = {
  "a reload": (tab) => tab.reload(),
  "a visit without the link": (tab) => {
    tab.url.hash = "";
    tab.reload();
  },
  "another tab": () => new Tab(FRIENDS),
  "Cancel and Undo": (tab) => tab.press("Cancel", "Undo"),
  "Cancel and the list": (tab) => tab.press("Cancel", "Menu", /^Half entered/),
};

for (const [what, interrupt] of Object.entries(interruptions)) {
  test(`an entry that goes on after ${what} leaves no half-entered copy`, () => {
    const tab = new Tab();
    tab.press("Enter my board");
    tab.type("wwo");
    interrupt(tab);
    // With a correction, so that the finished board does not contain the earlier state.
    tab.press(/^Hex 3:/);
    tab.type("wdwbbb");
    interrupt(tab);
    tab.type("ssssgggg58\n\n");
    assert.equal(tab.game.entry, null);
    assert.ok(!listed(tab.reload()).includes("entry"));
  });
}

test("a long list of recent boards costs no more than a full one", () => {
  const item = (seed) => ({ position: link(engine.randomBoard({ seed })), time: 1e12 - seed });
  const first = Array.from({ length: 12 }, (_, seed) => item(seed));
  storage.set("osadnici.recent", JSON.stringify([...first, ...Array(20_000).fill(item(12))]));
  const tab = new Tab();
  assert.equal(listed(tab).length, 10);
  tab.go(link(DRAFT));
  assert.equal(JSON.parse(storage.get("osadnici.recent")).length, 10);
});

test("the bare address returns to the last position, and a query is read too", () => {
  new Tab(`?board=${engine.boardCode(beginners([28]))}`).build(31);
  new Tab().expectBoard(beginners([28, 31]));
});

const fail = () => assert.fail("storage refuses");
const storages = {
  full: () => Object.assign(localStorage, { setItem: fail }),
  forbidden: () => Object.assign(localStorage, { getItem: fail, setItem: fail, removeItem: fail }),
  corrupt: () => {
    for (const name of ["position", "recent", "practice", "daily", "warned"]) {
      storage.set(`osadnici.${name}`, '#board={"\u0000__proto__');
    }
  },
};

for (const [how, spoil] of Object.entries(storages)) {
  test(`with storage that is ${how}, the page works and keeps the position`, () => {
    spoil();
    const tab = new Tab();
    tab.build(28, 31);
    tab.reload().menu("My record");
    tab.expectBoard(beginners([28, 31]));
    assert.equal(tab.session.ui.trouble, null);
  });
}
