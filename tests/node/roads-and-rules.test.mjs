// Roads and the rules of the table travel wherever villages do.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { advise, boardCode, geometry, randomBoard, readBoard, review } from "osadnici";
import { statesRules } from "../../dist/engine.js";
import { FIXED, inWords, position, randomPosition, thrown } from "./support.mjs";

const USUAL = { trading: null, points: 10, friendlyRobber: false, discardOver: 7 };
const board = (more) => ({ ...position(), ...more });

test("any roads and rules come back from JSON, the code and a link", () => {
  const rules = fc.record(
    {
      trading: fc.constantFrom(null, true, false),
      points: fc.integer({ min: 10, max: 15 }),
      friendlyRobber: fc.boolean(),
      discardOver: fc.integer({ min: 7, max: 9 }),
      opponents: fc.constantFrom("casual", "strong"),
      expansion: fc.constant("cities-and-knights"),
    },
    { requiredKeys: Object.keys(USUAL) },
  );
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
    { rules: { opponents: null, expansion: null } },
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
    ...[99, 300, -1, 33.5].map((road) => [board({ roads: [road] }), "bad-road roads[0]"]),
    [board({ roads: [33, "north"] }), "bad-road roads[1]"],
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
    [board({ rules: { pionts: 12 } }), "unknown-key rules.pionts"],
    [board({ rules: "20 points" }), "bad-rule rules.points"],
    ...["weak", 3, true, ["strong"]].map((opponents) => [
      board({ rules: { opponents } }),
      "bad-rule rules.opponents",
    ]),
    [
      board({ rules: { expansion: "seafarers" } }),
      "bad-rule rules.expansion",
      { found: "seafarers", known: ["cities-and-knights"] },
    ],
    [code.replace(".p", ".tcs.p"), "key-twice rules.opponents"],
    [code.replace(".p", ".tk0.p"), "bad-code rules"],
    [`${inWords(position())}\n16 points`, "bad-rule rules.points"],
    [`${inWords(position())}\nroads: 53`, "bad-road roads[0]"],
    [code.replace(".p", ".tp20.p"), "bad-rule rules.points"],
    [code.replace(".p", ".tz.p"), "bad-code rules"],
  ];
  for (const [input, expected, details] of cases) {
    const error = thrown(() => readBoard(input));
    assert.equal(`${error.code} ${error.path}`, expected, error.message);
    if (details) assert.deepEqual(error.details, details);
  }
});

test("whatever is wrong in the params is an error, even where a stored board gets a warning", () => {
  for (const [rules, expected] of [
    [{ points: 9 }, "bad-rule rules.points"],
    [{ cities: true }, "unknown-key rules.cities"],
    ["Seafarers", "bad-rule rules.expansion"],
    ...[15, [], "house rules", "3 players"].map((rules) => [rules, "wrong-type rules"]),
  ]) {
    const { code, path } = thrown(() => advise(position(), { rules }));
    assert.equal(`${code} ${path}`, expected);
  }
  assert.match(thrown(() => advise(position(), { rules: "Marins" })).message, /not supported/);
});

test("another program's value under a key of ours gets a warning, and changes nothing", () => {
  for (const [more, path] of [
    ...["base game", 15, [], "3 players", "Game to 8 points", { points: 8, name: "short" }].map(
      (rules) => [{ rules }, "rules"],
    ),
    [{ rules: { victoryPoints: 10 } }, "rules.victoryPoints"],
    ...[33, [[28, 33]], ["north"], { red: 2 }].map((roads) => [{ roads }, "roads"]),
    [{ criterion: "balance" }, "criterion"],
    [{ played: "2026-12-01" }, "played"],
    [{ layer: 1 }, "layer"],
  ]) {
    const { board: read, warnings } = readBoard(board(more));
    assert.deepEqual(read, position());
    assert.deepEqual(
      warnings.map((it) => `${it.code} ${it.path}`),
      [`ignored-key ${path}`],
    );
  }
  const mixed = readBoard(board({ rules: { points: 12, timer: 60 } }));
  assert.deepEqual([mixed.board.rules, mixed.warnings[0].path], [{ points: 12 }, "rules.timer"]);
});

test("Cities & Knights is played to 13 points, unless the board or the params say otherwise", () => {
  const expansion = "cities-and-knights";
  for (const [stored, asked, points] of [
    [{ expansion }, {}, 13],
    [{}, { expansion }, 13],
    [{ expansion, points: 10 }, {}, 10],
    [{ points: 10 }, { expansion }, 10],
    [{ expansion }, { points: 10 }, 10],
    [{ expansion }, { expansion: null }, 10],
    [{ expansion, points: 15 }, { expansion: null }, 15],
    [{ expansion }, "base game", 10],
    [{ points: 12 }, "Cities & Knights", 12],
  ]) {
    const { rules } = advise(board({ rules: stored }), { ...FIXED, rules: asked });
    assert.equal(rules.points, points, JSON.stringify([stored, asked]));
  }
  assert.match(boardCode(board({ rules: { expansion } })), /\.tk\.p3$/);
  assert.match(boardCode(board({ rules: { expansion, points: 10 } })), /\.tp10k\.p3$/);
  assert.deepEqual(randomBoard({ seed: 1, rules: { expansion } }).rules, { expansion });
});

test("the page can tell a board that states the usual rules from one that states none", () => {
  const rows = inWords(position());
  const stated = [board({ rules: {} }), `${rows}\n10 points`, `Base game\n${rows}`, `C&K\n${rows}`];
  const silent = [position(), boardCode(position()), rows, board({ rules: { timer: 60 } })];
  assert.deepEqual(stated.map(statesRules), [true, true, true, true]);
  assert.deepEqual(silent.map(statesRules), [false, false, false, false]);
});
