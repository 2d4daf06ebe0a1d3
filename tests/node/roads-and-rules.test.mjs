// Roads and the rules of the table travel wherever villages do.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { advise, boardCode, geometry, readBoard, review } from "osadnici";
import { FIXED, position, randomPosition, thrown } from "./support.mjs";

const USUAL = { trading: null, points: 10, friendlyRobber: false, discardOver: 7 };
const board = (more) => ({ ...position(), ...more });

test("any roads and rules come back from JSON, the code and a link", () => {
  const rules = fc.record({
    trading: fc.constantFrom(null, true, false),
    points: fc.integer({ min: 10, max: 15 }),
    friendlyRobber: fc.boolean(),
    discardOver: fc.integer({ min: 7, max: 9 }),
  });
  const ways = fc.array(fc.nat(3), { minLength: 12 });
  const property = fc.property(fc.nat(), rules, ways, (seed, rules, ways) => {
    const start = randomPosition(seed);
    const { corners } = geometry(start.hexes.length);
    const roads = start.villages.map((at, turn) => corners[at].neighbors[ways[turn]] ?? null);
    const given = { ...start, roads, rules };
    const clean = readBoard(given);
    assert.deepEqual(
      roads.map((_, turn) => clean.board.roads?.[turn] ?? null),
      roads,
    );
    const code = boardCode(given);
    for (const written of [JSON.stringify(clean.board), code, `#board=${code}`]) {
      assert.deepEqual(readBoard(written), clean);
      assert.deepEqual(advise(written, FIXED).rules, { ...rules });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("roads that are not known and the usual rules leave no trace", () => {
  for (const more of [
    { roads: [], rules: {} },
    { roads: [null, ""], rules: USUAL },
    { rules: null },
  ]) {
    assert.equal(JSON.stringify(readBoard(board(more))), JSON.stringify(readBoard(position())));
    assert.equal(boardCode(board(more)), boardCode(position()));
  }
  assert.deepEqual(Object.keys(readBoard(position()).board), [
    "hexes",
    "harbors",
    "villages",
    "players",
  ]);
});

test("the params' rules win key by key", () => {
  const given = board({ rules: { trading: true, points: 12, friendlyRobber: true } });
  const rules = { trading: null, friendlyRobber: false, discardOver: 9, points: undefined };
  const expected = { ...rules, points: 12 };
  assert.deepEqual(advise(given, { ...FIXED, rules }).rules, expected);
  assert.deepEqual(review(given, JSON.stringify({ rules })).rules, expected);
  assert.deepEqual(advise(given, { ...FIXED, rules: {} }).rules, { ...USUAL, ...given.rules });
});

test("rules may be text, as an attribute or a flag gives them", () => {
  const expected = { trading: false, points: 15, friendlyRobber: true, discardOver: 9 };
  for (const rules of [
    JSON.stringify(expected),
    "15 points, friendly robber, discard over 9, no trading",
    "Trading: no; Points to win: 15; Friendly robber: yes; discardOver=9",
    { trading: "false", points: "15", FriendlyRobber: "true", discardOver: "9.0" },
  ]) {
    assert.deepEqual(advise(position(), { ...FIXED, rules }).rules, expected);
  }
});

test("a saved file brings back its seat and criterion, and its colours get no warning", () => {
  const saved = board({ player: "B", criterion: "numbers", colors: ["white", "red"] });
  const expected = { board: position(), player: "B", criterion: "numbers", warnings: [] };
  assert.deepEqual(readBoard(JSON.stringify(saved)), expected);
  assert.equal(advise(saved, { player: "A" }).player, "A");
});

test("bad roads and rules are errors at their paths", () => {
  const code = boardCode(position());
  const cases = [
    [board({ roads: [33, 40] }), "bad-road roads[1]", { found: 40, corners: [8, 9, 18] }],
    [board({ roads: [28] }), "bad-road roads[0]"],
    [board({ roads: [null, null, 5] }), "bad-road roads[2]", { found: 5, corners: [] }],
    ...[99, 300, -1, 33.5, "north", true, [33]].map((road) => [
      board({ roads: [road] }),
      "bad-road roads[0]",
    ]),
    [board({ roads: 33 }), "wrong-type roads"],
    [code.replace(".p", ".r40.p"), "bad-road roads[0]"],
    ...[9, 16, 300, 12.5, "many"].map((points) => [
      board({ rules: { points } }),
      "bad-rule rules.points",
    ]),
    [
      board({ rules: { discardOver: 6 } }),
      "bad-rule rules.discardOver",
      { found: 6, min: 7, max: 9 },
    ],
    [board({ rules: { trading: "maybe" } }), "wrong-type rules.trading"],
    [board({ rules: { friendlyRobber: 1 } }), "wrong-type rules.friendlyRobber"],
    [board({ rules: { cities: true } }), "unknown-key rules.cities"],
    ...[15, [], "house rules", "3 players"].map((rules) => [board({ rules }), "wrong-type rules"]),
    [code.replace(".p", ".tp20.p"), "bad-rule rules.points"],
    [code.replace(".p", ".tz.p"), "bad-code rules"],
  ];
  for (const [input, expected, details] of cases) {
    const error = thrown(() => readBoard(input));
    assert.equal(`${error.code} ${error.path}`, expected, error.message);
    if (details) assert.deepEqual(error.details, details);
  }
  assert.equal(thrown(() => advise(position(), { rules: { points: 9 } })).path, "rules.points");
});
