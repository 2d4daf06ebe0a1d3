// Going back and forth in a draft, side lines, expected lines and retries.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { beginners, engine, link, page, Tab, WHOLE_DRAFT } from "./support.mjs";

const shown = (tab) => tab.session.shown.board.villages;
const ranking = ({ placed, options }) => (placed === 0 ? options.first : options.second);
const percent = (chance) => `${Math.round(chance * 100)}%`;

const KEY = { target: { matches: () => false }, preventDefault() {}, stopPropagation() {} };

/** A draft for two in which only B's first pick is bad. */
function draftWithMistake() {
  const villages = [];
  for (let turn = 0; turn < 4; turn++) {
    villages.push(ranking(engine.advise(beginners(villages, 2))).at(turn === 1 ? -1 : 0).corner);
  }
  return beginners(villages, 2);
}

test("a draft from a link can be stepped through, by buttons, keys and its turns", async () => {
  const tab = await new Tab(link(beginners([28, 31, 12]))).think();
  const sent = tab.events.length;
  tab.press("Back one pick", "Back one pick");
  assert.deepEqual(shown(tab), [28]);
  await tab.think();
  const { pick } = engine.gradePick(beginners([28, 31]), 1);
  assert.deepEqual(page.pickOnShow(tab.session), pick);
  assert.match(tab.text, /Pick 2: B/);

  tab.type("ppp");
  assert.deepEqual(shown(tab), []);
  tab.type("n");
  assert.deepEqual(shown(tab), [28]);
  tab.press(/^Pick 3: C/);
  assert.deepEqual(shown(tab), [28, 31]);
  await tab.think();
  assert.equal(tab.events.length, sent);
  tab.type("n");
  assert.equal(tab.session.ui.study, null);
  tab.expectBoard(beginners([28, 31, 12]));
});

test("a side line leaves the game alone, and one tap returns to it or keeps it", async () => {
  const tab = await new Tab(link(beginners(WHOLE_DRAFT), "player=A&")).think();
  const tryAnother = () => {
    tab.type("ppp");
    tab.build(0);
    assert.deepEqual(shown(tab), [...WHOLE_DRAFT.slice(0, 5), 0]);
    tab.expectBoard(beginners(WHOLE_DRAFT));
  };
  tryAnother();
  await tab.think();
  assert.match(tab.text, /A side line.*Mistake.*Best for B/);
  page.onKey(tab.session, { ...KEY, key: "z", ctrlKey: true });
  assert.deepEqual(shown(tab), WHOLE_DRAFT.slice(0, 5));
  tab.press("Back to the game");
  assert.deepEqual(shown(tab), WHOLE_DRAFT);
  assert.deepEqual(
    tab.events.filter(({ type }) => type === "place"),
    [],
  );

  tryAnother();
  tab.press("Make this the game");
  tab.expectBoard(beginners([...WHOLE_DRAFT.slice(0, 5), 0]));
  assert.equal(tab.game.table.seat, "A");
  tab.press("Undo");
  tab.expectBoard(beginners(WHOLE_DRAFT));
});

test("tapping the pick that was played follows the game", () => {
  const tab = new Tab(link(beginners([28, 31, 12])));
  tab.type("pp");
  tab.build(31);
  assert.equal(tab.session.ui.study.kind, "game");
  tab.build(12);
  assert.equal(tab.session.ui.study, null);
});

test("three picks undone and one tried can be had back, and a mere correction is not offered", () => {
  const tab = new Tab(link(beginners()));
  tab.build(28, 31, 12, 44);
  tab.press("Undo");
  tab.build(45);
  assert.doesNotMatch(tab.text, /Back to the draft/);
  tab.press("Undo", "Undo", "Undo");
  tab.build(0, 53);
  tab.press("Back to the draft with 4 picks");
  tab.expectBoard(beginners([28, 31, 12, 45]));
  assert.doesNotMatch(tab.text, /Back to the draft/);
});

test("the line of the advised corner, or of any other, can be stepped through and played", async () => {
  const board = beginners([28, 31, 12, 44, 14]);
  const [best, ...others] = ranking(engine.advise(board));
  const corners = ({ line }) => [...board.villages, ...line.map(({ corner }) => corner)];
  const tab = await new Tab(link(board, "player=C&")).think();
  tab.press("See the line");
  assert.deepEqual(shown(tab), board.villages);
  assert.match(tab.text, new RegExp(`C ${percent(best.score)}`));
  tab.press("Next pick");
  assert.deepEqual(shown(tab), [...board.villages, best.corner]);
  tab.press("Play them all");
  assert.deepEqual(shown(tab), corners(best));

  tab.press("Back to the game");
  const { corner } = others[10];
  page.inspect(tab.session, corner);
  await tab.think();
  tab.press("See the line", "Play them all");
  assert.deepEqual(shown(tab), corners(engine.whyNot(board, {}, corner).asked));
  tab.expectBoard(board);
});

test("the review names the pick that mattered most, and agrees with `review`", async () => {
  const board = draftWithMistake();
  const { picks, winChances, plans } = engine.review(board);
  const tab = await new Tab(link(board)).think();
  assert.deepEqual(tab.session.fresh.outcome, { chances: winChances, plans });
  assert.deepEqual(
    page.reportsOf(tab.session).map(({ pick }) => pick),
    picks,
  );
  const [own, best] = [picks[1].score, picks[1].bestScore].map(percent);
  assert.ok(tab.text.includes(`Pick 2 mattered most: B settled for ${own} to win, when ${best}`));
  const upTo = (turn) => ({ ...board, villages: board.villages.slice(0, turn) });
  assert.deepEqual(
    page.chancesByTurn(tab.session),
    [0, 1, 2, 3, 4].map((turn) => engine.forecast(upTo(turn))),
  );
});

test("my mistake can be tried again with the advice hidden, and the new answer is graded", async () => {
  const board = draftWithMistake();
  const { best } = engine.gradePick(board, 1).pick;
  assert.doesNotMatch((await new Tab(link(board, "player=A&")).think()).text, /Try again/);

  const tab = await new Tab(link(board, "player=B&")).think();
  tab.press("Try again");
  await tab.think();
  assert.deepEqual(shown(tab), board.villages.slice(0, 1));
  assert.equal(page.openAdvice(tab.session), undefined);
  assert.equal(page.pickOnShow(tab.session), undefined);
  tab.build(best);
  await tab.think();
  assert.match(tab.text, /Pick 2: B Best/);
  tab.press("Back to the game");
  tab.expectBoard(board);
});

test("practice and puzzles cannot be studied while their answer is hidden", async () => {
  for (const address of [link(beginners([28, 31]), "player=C&practice=1&"), "#daily"]) {
    const tab = await new Tab(address).think();
    tab.type("p");
    page.goToTurn(tab.session, 0);
    assert.equal(tab.session.ui.study, null);
  }
});

test("no order of study actions changes the game, or shows a draft that cannot be", () => {
  const turn = fc.nat(8);
  const action = fc.oneof(
    fc.constantFrom(-1, 1).map((by) => (session) => page.step(session, by)),
    turn.map((to) => (session) => page.goToTurn(session, to)),
    fc.nat(53).map((corner) => (session) => session.ui.study && page.tapCorner(session, corner)),
    turn.map((to) => (session) => {
      if (to < page.studied(session).picks.length) page.retryPick(session, to);
    }),
    fc.constant(page.leaveStudy),
  );
  const walk = (actions) => {
    const { session, game } = new Tab(link(beginners(WHOLE_DRAFT.slice(0, 6))));
    for (const act of actions) {
      act(session);
      session.stopThinking();
      assert.equal(session.game, game);
      engine.readBoard(beginners(page.studied(session).picks.map(({ corner }) => corner)));
    }
  };
  fc.assert(fc.property(fc.array(action, { minLength: 20 }), walk), { seed: 1, numRuns: 30 });
});
