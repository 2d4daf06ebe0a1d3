// The page's reasons and plans in each language, and the two openings that "why not" compares.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, link, page, Tab } from "./support.mjs";

const RESOURCES = ["wood", "brick", "sheep", "wheat", "ore"];
const COMMODITY = { wood: "paper", sheep: "cloth", ore: "coin" };
const { corners } = engine.geometry(19);
const dots = (number) => 6 - Math.abs(7 - number);
const sum = (counts) => Object.values(counts).reduce((all, count) => all + count, 0);
const nextList = ({ placed, options }) => (placed ? options.second : options.first);

/** A draft for four in which each took the second richest corner. Odd seeds are Cities & Knights. */
function drafted(seed, length) {
  const rules = seed % 2 ? { expansion: "cities-and-knights" } : {};
  const board = { ...engine.randomBoard({ seed }), players: 4, villages: [], roads: [], rules };
  while (board.villages.length < length) {
    const { corner, road } = nextList(engine.advise(board, { criterion: "production" }))[1];
    board.villages.push(corner);
    board.roads.push(road);
  }
  return board;
}

const tilesAt = (board, corner) =>
  corners[corner].hexes.map((hex) => board.hexes[hex]).filter(({ number }) => number);

/** The cards of each kind that two villages bring in 36 rolls. */
function income(board, villages) {
  const cards = { wood: 0, brick: 0, sheep: 0, wheat: 0, ore: 0, paper: 0, cloth: 0, coin: 0 };
  for (const [place, village] of villages.entries()) {
    for (const { resource, number } of tilesAt(board, village)) {
      cards[resource] += dots(number);
      if (board.rules.expansion && place === 1)
        cards[COMMODITY[resource] ?? resource] += dots(number);
    }
  }
  return cards;
}

const lacksOf = (cards) => RESOURCES.filter((resource) => cards[resource] === 0);

function assertRecounts(board, player, opening) {
  const { villages, harbor, next, line, others } = opening;
  const cards = income(board, villages);
  const none = { paper: 0, cloth: 0, coin: 0 };
  assert.deepEqual({ ...opening.production, ...(opening.commodities ?? none) }, cards);
  assert.equal(opening.knightChance !== null, Boolean(board.rules.expansion));
  assert.deepEqual([opening.total, opening.lacks], [sum(cards), lacksOf(cards)]);
  const tiles = villages.flatMap((village) => tilesAt(board, village));
  const numbers = [...new Set(tiles.map(({ number }) => number))].sort((a, b) => a - b);
  assert.deepEqual([opening.numbers, opening.rolls], [numbers, sum(numbers.map(dots))]);
  const hand = tilesAt(board, villages[1]).map(({ resource }) => resource);
  assert.deepEqual(opening.hand.toSorted(), hand.toSorted());

  const harborAt = (corner) => board.harbors.find((it) => it.corners.includes(corner))?.kind;
  if (harbor) {
    assert.equal(harborAt(harbor.corner), harbor.kind);
    assert.equal(harbor.roads === 0, villages.includes(harbor.corner));
    assert.equal(harbor.pips, cards[harbor.kind] ?? sum(cards));
  } else assert.ok(!villages.some(harborAt));
  for (const other of others) {
    const theirs = income(board, other.villages);
    assert.deepEqual([other.total, other.lacks], [sum(theirs), lacksOf(theirs)]);
  }

  const pairs = [{ player, villages }, ...others].sort((a, b) => a.player.localeCompare(b.player));
  const order = [
    ...pairs.map((it) => it.villages[0]),
    ...pairs.map((it) => it.villages[1]).reverse(),
  ];
  assert.doesNotThrow(() => engine.readBoard({ ...board, villages: order }), "a legal draft");
  assert.deepEqual(order.slice(0, board.villages.length), board.villages);
  if (line) assert.deepEqual([...board.villages, ...line.map(({ corner }) => corner)], order);
  if (next) {
    assert.equal(next.pips, sum(income(board, [next.corner])));
    assert.ok(!order.some((it) => [it, ...corners[it].neighbors].includes(next.corner)));
  }
}

/** What each aspect of `ahead` claims of one opening against the other. */
const BEATS = {
  production: (one, other) => one.total > other.total,
  second: (one, other) => one.total > other.total && one.corner === one.villages[0],
  mix: (one, other) => one.lacks.length < other.lacks.length,
  numbers: (one, other) => one.rolls > other.rolls && one.numbers.length >= other.numbers.length,
  harbor: ({ harbor }, other) =>
    !other.harbor ||
    harbor.roads < other.harbor.roads ||
    other.harbor.pips < (other.harbor.kind === "any" ? 14 : 5),
  room: ({ next }, other) =>
    !other.next || (next.pips >= other.next.pips && next.roads <= other.next.roads),
  "starting-cards": (one, other) =>
    one.hand.length >= other.hand.length && String(one.hand) !== String(other.hand),
  denies: (one, other) =>
    sum(one.others.map((it) => it.total)) < sum(other.others.map((it) => it.total)),
};

test("both sides of a comparison survive a recount, under any criterion", () => {
  const criteria = ["best", "best", "production", "best", "resources"];
  for (let seed = 0; seed < 15; seed++) {
    const board = drafted(seed, seed % 8);
    const params = { criterion: criteria[seed % criteria.length] };
    const advice = engine.advise(board, params);
    const [top, own] = [nextList(advice)[0], nextList(advice)[1 + (seed % 7)]];
    const { advised, asked, grade } = engine.whyNot(board, params, own.corner);
    assert.deepEqual(
      [advised.corner, advised.road, advised.score],
      [top.corner, top.road, top.score],
    );
    assert.deepEqual(advised.line, top.line ?? null, "the line that the advice shows");
    assert.ok(asked.corner === own.corner && asked.score <= advised.score);
    assert.equal(grade === null, params.criterion !== "best");
    for (const [one, other] of [
      [advised, asked],
      [asked, advised],
    ]) {
      assertRecounts(board, advice.player, one);
      for (const aspect of one.ahead)
        assert.ok(BEATS[aspect](one, other), `seed ${seed}: ${aspect}`);
    }
  }
});

test("a corner that is taken has no comparison", () => {
  const board = drafted(0, 2);
  assert.equal(engine.whyNot(board, {}, board.villages[0]), null);
});

/** Development cards and the largest army, in each language. */
const BASE_GAME_ONLY =
  /development|army|akční|vojsk|Entwicklung|Rittermacht|desarrollo|ejército|développement|armée/i;

test("each language words every reason and plan, and none speaks of the base game's cards in Cities & Knights", () => {
  const languages = [page.en, page.cs, page.de, page.es, page.fr];
  const spokeOfCards = new Set();
  for (let seed = 0; seed < 16; seed++) {
    const board = drafted(seed, seed >> 1);
    const { game } = new Tab(link(board));
    const { options, plan } = engine.advise(board);
    for (const t of languages) {
      const reasons = [...options.first, ...options.second].flatMap((it) => it.reasons);
      const points = page.planPoints(t, game, plan).map(({ head, text }) => `${head}: ${text}`);
      const lines = reasons.map((reason) => page.spoken(page.sayReason(t, game, reason)));
      for (const line of [
        ...lines,
        page.planName(t, plan),
        page.planIdea(t, game, plan),
        ...points,
      ]) {
        assert.doesNotMatch(line, /undefined|null|NaN|\[object|^$/);
        if (board.rules.expansion) assert.doesNotMatch(line, BASE_GAME_ONLY);
        else if (BASE_GAME_ONLY.test(line)) spokeOfCards.add(t);
      }
    }
  }
  assert.equal(spokeOfCards.size, languages.length);
});
