// Users turn back. This walks their actions in random seeded orders, and checks after each that
// nothing throws, that no setting or draft is lost, and that no hidden answer shows.
import assert from "node:assert/strict";
import { mock, test } from "node:test";
import fc from "fast-check";
import { drawn, engine, link, page, rowsOf, settle, storage, Tab } from "./support.mjs";

const SETTINGS = ["players", "rules", "seat", "criterion", "colors"];
const among = (items, lot) => items[lot % items.length];
const dealt = (lot) => engine.randomBoard({ seed: lot % 4, size: lot % 5 ? 19 : 30 });
const island = ({ hexes, harbors }) => JSON.stringify([hexes, harbors]);

const notEntering = ({ game }) => !game.entry;
const atTable = (tab) => notEntering(tab) && !tab.session.isPuzzle;
const advising = (tab) => notEntering(tab) && tab.game.mode.kind === "advisor";
const fromMenu = (name) => ({ run: (tab) => tab.menu(name) });

/**
 * `run` takes a random number, `when` says whether the page offers the action, and `sets` lists the
 * settings that it may change. With `edits`, it changes the draft on purpose and can be undone.
 */
const ACTIONS = {
  build: {
    when: notEntering,
    edits: true,
    run(tab, lot) {
      const { blockedBy } = engine.survey(tab.board);
      const free = blockedBy.flatMap((blocker, corner) => (blocker === null ? corner : []));
      if (free.length > 0) tab.build(among(free, lot));
    },
  },
  road: {
    when: ({ game }) => !game.entry && game.awaitingRoad !== null,
    run({ session, game }, lot) {
      const { neighbors } = page.layoutFor(game.board).corners[game.awaitingRoad];
      page.layRoad(session, game.awaitingRoad, among(neighbors, lot));
    },
  },
  lift: {
    when: (tab) => advising(tab) && tab.board.villages.length > 0,
    run: (tab, lot) => tab.session.show({ moving: among(tab.board.villages, lot) }),
  },
  study: { when: notEntering, run: (tab, lot) => tab.type(among(["p", "pp", "n"], lot)) },
  undo: { sets: SETTINGS, edits: true, run: ({ session }) => session.undo() },
  redo: { sets: SETTINGS, edits: true, run: ({ session }) => session.redo() },
  players: {
    when: advising,
    sets: ["players"],
    run: ({ session, board }, lot) =>
      page.setPlayers(session, among(page.playerCounts(page.layoutFor(board)), lot)),
  },
  sit: {
    when: atTable,
    sets: ["seat", "colors"],
    run: ({ session, game }, lot) => page.sit(session, among([...page.seatsOf(game), null], lot)),
  },
  criterion: {
    when: advising,
    sets: ["criterion"],
    run: ({ session }, lot) => page.setCriterion(session, among(["best", "numbers"], lot)),
  },
  color: {
    when: atTable,
    sets: ["colors"],
    run: ({ session, game }, lot) =>
      page.setColor(session, among(page.seatsOf(game), lot >> 4), among(page.COLORS, lot)),
  },
  points: {
    when: advising,
    sets: ["rules"],
    run: ({ session }, lot) => page.setRules(session, { points: 10 + (lot % 6) }),
  },
  preset: {
    when: advising,
    sets: ["rules", "players"],
    run: ({ session }, lot) => page.setPreset(session, among(page.PRESETS, lot)),
  },
  expansion: {
    when: advising,
    sets: ["rules"],
    run: ({ session }, lot) => page.setExpansion(session, lot % 2 ? "cities-and-knights" : null),
  },
  deal: { run: ({ session, game }, lot) => session.play(page.withIsland(game, dealt(lot))) },
  fair: { ...fromMenu("Fair board"), sets: ["players"] },
  restart: { ...fromMenu("Restart the draft"), when: atTable, edits: true },
  practice: { ...fromMenu("Practise this board"), when: atTable },
  daily: fromMenu("Daily puzzle"),
  leave: {
    when: ({ game }) => !game.entry && page.isExercise(game.mode),
    // After a reload, the draft that comes back brings its own number of players.
    sets: ["players"],
    run: ({ session }) => page.leaveExercise(session),
  },
  rows: { run: (tab, lot) => tab.open(rowsOf(dealt(lot))) },
  nonsense: { run: (tab) => tab.open("ore 7") },
  link: { sets: SETTINGS, run: (tab, lot) => tab.go(link({ ...dealt(lot), villages: [0, 20] })) },
  recent: {
    when: ({ session }) => session.site.recent.list().length > 0,
    sets: SETTINGS,
    run: ({ session }, lot) => page.reopen(session, among(session.site.recent.list(), lot).game),
  },
  enter: { when: notEntering, run: (tab) => tab.press("Enter my board") },
  correct: {
    when: atTable,
    run: ({ session, board }) => page.playEntry(session, page.entryOf(board)),
  },
  type: {
    when: ({ game }) => game.entry,
    run: (tab, lot) => tab.type(among(["ow", "\n", "wwwdwbbbssssgggg58\n\n"], lot)),
  },
  cancel: { when: ({ game }) => game.entry, run: (tab) => tab.press("Cancel") },
  reload: { run: (tab) => tab.reload() },
};

/** Whether the draft is on the table, waits behind an exercise, or is among the recent boards. */
function isAtHand({ game, session }, { hexes, placed }) {
  const holds = (other, villages) =>
    JSON.stringify(other?.position.hexes) === JSON.stringify(hexes) &&
    villages.every(({ corner }, turn) => other.position.placed[turn]?.corner === corner);
  const games = [page.ownGame(game), ...session.site.recent.list().map((kept) => kept.game)];
  // The same board with one village less is no more of a loss than a step of undo.
  return holds(game, placed.slice(0, -1)) || games.some((other) => holds(other, placed));
}

/** A link holds the number that fits its board, so that is what a reload can bring back. */
const settingsOf = ({ table }, most) => ({ ...table, players: Math.min(table.players ?? 6, most) });

async function step(tab, name, lot, puzzles) {
  const { run, when = () => true, sets = [], edits = false } = ACTIONS[name];
  if (!when(tab)) return;
  const before = tab.game;
  const own = page.ownGame(before);
  await run(tab, lot);
  // The advice for the game before stays on screen until the new advice is in.
  if (tab.session.insight) drawn(tab.session);
  await settle();
  const { game, session, events } = tab;
  const { markup } = drawn(session);
  session.show({ sheet: null });

  const failures = events.splice(0).filter(({ type }) => type === "error");
  assert.equal(failures.length, name === "nonsense" ? 1 : 0, failures[0]?.detail.message);

  const most =
    name === "reload" ? page.layoutFor((page.ownGame(game) ?? game).board).maxPlayers : 6;
  const [was, is] = [before, game].map((it) => settingsOf(it, most));
  for (const key of SETTINGS.filter((key) => !sets.includes(key))) {
    if (key !== "players" || before.table.players) assert.deepEqual(is[key], was[key], key);
  }

  if (own?.position.placed.length && !edits) assert.ok(isAtHand(tab, own.position), "draft");

  if (game.mode.kind === "daily") puzzles.add(island(game.board));
  else assert.ok(!puzzles.has(island(game.board)), "the puzzle's position has left the puzzle");
  if (game.mode.kind === "practice" && game.board.villages.length < 2 * game.board.players) {
    assert.ok(session.adviceHidden, "practice");
  }
  if (session.adviceHidden) {
    assert.ok(["daily", "puzzle"].includes(page.attributesOf(session).mode), "Embed");
    assert.doesNotMatch(markup, /data-advised=‹true/);
  }
  if (game.mode.kind !== "daily") {
    const again = page.readGame(page.newGame(), tab.url.href).game;
    assert.equal(page.fragmentOf(again), tab.url.hash);
  }
}

/** To search further, set SEED to another number, and WALKS to a multiple of the usual count. */
function walk({ thinks, steps, runs }) {
  const action = fc.tuple(fc.constantFrom(...Object.keys(ACTIONS), "build", "build"), fc.nat(999));
  const actions = fc.array(action, { minLength: 1, maxLength: steps, size: "max" });
  mock.method(Math, "random", () => 0.7);
  const property = fc.asyncProperty(actions, async (list) => {
    storage.clear();
    const tab = new Tab(link({ ...dealt(1), players: 3 }, "criterion=numbers&"));
    if (thinks) await tab.think();
    const puzzles = new Set();
    try {
      for (const [name, lot] of list) await step(tab, name, lot, puzzles);
    } finally {
      tab.session.stopThinking();
    }
  });
  const seed = Number(process.env.SEED ?? 1);
  return fc.assert(property, { seed, numRuns: runs * Number(process.env.WALKS ?? 1) });
}

test("any order of actions keeps the settings, the drafts and the secrets", () =>
  walk({ thinks: false, steps: 40, runs: 16 }));

test("so it does while the engine advises and plays", () =>
  walk({ thinks: true, steps: 20, runs: 2 }));

test("every action can be drawn while the advice for another table is still up", async () => {
  for (const [board, keys] of [
    [
      { ...dealt(1), villages: [0, 20, 40, 10, 30], rules: { expansion: "cities-and-knights" } },
      "",
    ],
    [{ ...dealt(5), villages: [0, 20, 40, 10, 30, 79, 60, 50, 70, 35], players: 6 }, "player=A&"],
  ]) {
    const tab = await new Tab(link(board, keys)).think();
    tab.session.stopThinking();
    for (const { run, when = () => true } of Object.values(ACTIONS)) {
      if (run === ACTIONS.reload.run) continue;
      const { game, insight } = tab.session;
      if (when(tab)) await run(tab, 6);
      drawn(tab.session);
      tab.session.reset(game);
      tab.session.show({ sheet: null });
      tab.session.insight = insight;
    }
  }
});
