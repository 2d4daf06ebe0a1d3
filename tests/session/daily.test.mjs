// The daily puzzle: one guess, a streak, and no way to its answer before the guess.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ANSWERS } from "./frozen.mjs";
import { beginners, engine, link, page, SITE, setDate, settle, storage, Tab } from "./support.mjs";

const OWN = link(beginners([28]), "player=B&criterion=production&");
const ranked = (tab) => tab.session.fresh.advice.options.second.map(({ corner }) => corner);

function expectAsked(tab, day = "March 1") {
  assert.match(tab.text, new RegExp(`Daily puzzle ${day}`));
  assert.doesNotMatch(tab.text, /\d%/);
  assert.ok(tab.session.adviceHidden);
}

test("takes one guess, keeps the streak, and shares nothing of the board", async () => {
  storage.set("osadnici.daily", ANSWERS);
  const tab = new Tab(OWN);
  tab.menu("Daily puzzle");
  expectAsked(await tab.think());
  const list = ranked(tab);

  tab.build(list.at(-1));
  assert.ok(
    tab.text.includes(`Osadníci 2027-03-01 · 🟥 Mistake · 3 days in a row · ${SITE}#daily`),
  );
  tab.build(list[0]);
  assert.deepEqual([tab.session.ui.guess, tab.session.ui.selected], [list.at(-1), list[0]]);
  tab.press("Leave the puzzle");
  assert.equal(tab.url.hash, OWN);

  tab.go("#daily");
  assert.equal((await tab.think()).session.ui.guess, list.at(-1));
  assert.equal((await tab.reload().think()).session.ui.guess, list.at(-1));
});

test("leaving it after a reload shows the user's own board, or else the sample", async () => {
  for (const own of [link(beginners(), "criterion=best&"), OWN]) {
    const tab = await new Tab("#daily").think();
    expectAsked(await tab.reload().think());
    tab.press("Leave the puzzle");
    assert.equal(tab.url.hash, own);
    tab.go(OWN);
  }
});

test("the Embed sheet shows no answer until the guess", async () => {
  const tab = await new Tab("#daily").think();
  tab.session.show({ embedding: { ...page.NO_EMBEDDING, mode: "diagram" } });
  assert.equal(page.attributesOf(tab.session).mode, "daily");
  assert.deepEqual(page.formsFor(tab.session), ["daily", "puzzle"]);
  tab.build(ranked(tab)[0]);
  assert.equal(page.attributesOf(tab.session).mode, "diagram");
});

test("a tap while it is being set up builds nothing", async () => {
  new Tab(OWN);
  const tab = new Tab("#daily");
  tab.build(31);
  await tab.think();
  tab.press("Leave the puzzle");
  assert.equal(tab.url.hash, OWN);
});

test("the next day, the page opens on the user's game and a bookmark on the new puzzle", async () => {
  const tab = new Tab(OWN);
  tab.menu("Daily puzzle");
  const bookmark = (await tab.think()).url.href;
  assert.equal(bookmark, `${SITE}#daily`);
  setDate("2027-03-02");
  assert.equal(new Tab().url.hash, OWN);
  expectAsked(await new Tab(bookmark).think(), "March 2");
});

test("a board that is being entered over it survives a reload", async () => {
  new Tab(OWN);
  const tab = await new Tab("#daily").think();
  tab.press("Enter my board");
  tab.type("od");
  assert.deepEqual(tab.reload().game.entry.tiles.slice(0, 3), ["ore", "desert", null]);
  tab.press("Cancel");
  assert.equal(tab.url.hash, OWN);
});

test("its link can be pasted", async () => {
  const tab = new Tab(OWN);
  await tab.open(`Osadníci 2027-03-01 · 🟩 Best · ${SITE}#daily\n`);
  expectAsked(await tab.think());
});

test("a tab that was left open offers the new puzzle, answered or not", async () => {
  for (const answers of [false, true]) {
    setDate("2027-03-01");
    const tab = await new Tab("#daily").think();
    if (answers) tab.build(ranked(tab)[0]);
    assert.doesNotMatch(tab.text, /Today’s puzzle/);
    let shown = "";
    tab.session.watch(() => (shown = tab.text));
    setDate("2027-03-02");
    await settle();
    assert.match(shown, /Today’s puzzle/);
    tab.press("Today’s puzzle");
    expectAsked(await tab.think(), "March 2");
  }
});

test("showing the answer warns before it ends a streak, and only then", async () => {
  const fresh = await new Tab("#daily").think();
  fresh.press("Show the answer");
  assert.equal(fresh.session.ui.guess, "given up");

  storage.set("osadnici.daily", ANSWERS);
  const tab = await new Tab("#daily").think();
  tab.press("Show the answer");
  assert.match(tab.text, /That ends your streak of 2 days/);
  expectAsked(tab);
  assert.equal(storage.get("osadnici.daily"), ANSWERS);
  tab.press("Show it anyway");
  assert.match(tab.text, /2027-03-01 · ⬜ · http/);
  assert.doesNotMatch(tab.text, /in a row/);
});

test("a guess at another position is not shown, and its day still counts", async () => {
  for (const position of [undefined, engine.boardCode(beginners([28]))]) {
    const stored = { "2027-03-01": { corner: 0, grade: "good", position } };
    storage.set("osadnici.daily", JSON.stringify(stored));
    const tab = await new Tab("#daily").think();
    assert.ok(ranked(tab).includes(0));
    expectAsked(tab);

    const [best] = ranked(tab);
    tab.build(best);
    assert.equal((await tab.reload().think()).session.ui.guess, best);
    assert.equal(page.dailyAnswers()["2027-03-01"].grade, "good");
  }
});
