// What the panel says: one chance, one corner while waiting, the plain job, and comparisons.
import assert from "node:assert/strict";
import { test } from "node:test";
import { beginners, drawn, engine, link, page, Tab, WHOLE_DRAFT } from "./support.mjs";

const corners = (choices) => choices.map(({ corner }) => corner);
const percent = (chance) => `${Math.round(chance * 100)}%`;
const markup = (tab) => drawn(tab.session).markup.replace(/[‹›]/g, "");

/** The corners that the panel names, in order, within the list of this label if one is given. */
function named(tab, label) {
  const [, list] = label ? markup(tab).split(`<ol aria-label=${label}>`) : ["", markup(tab)];
  const within = label ? list.slice(0, list.indexOf("</ol>")) : list;
  return [...within.matchAll(/data-name=(\d+)/g)].map(([, corner]) => Number(corner));
}

/** By corner, the marks on the board that are no pieces: "star", "ghost" or a badge's words. */
function marks(tab) {
  const parts = markup(tab)
    .split("</svg>")
    .find((part) => part.includes("data-at="));
  const found = parts
    .split("<g data-at=")
    .slice(1)
    .flatMap((part) => {
      const [, kind] = /class="(advised|ghost|badge)/.exec(part) ?? [];
      const mark = { advised: "star", ghost: "ghost", badge: /([^>]*)<\/text>/.exec(part)?.[1] }[
        kind
      ];
      return mark ? [[Number.parseInt(part, 10), mark]] : [];
    });
  return Object.fromEntries(found);
}

test("each fixed criterion is one tap away, and shows its corner and second list at once", async () => {
  const tab = await new Tab(link(beginners())).think();
  tab.press("Criterion: Best");
  for (const [criterion, first, second] of [
    ["1. Hexes", 28, [31, 39, 44, 14, 25]],
    ["2. Resources", 31, [44, 12, 17, 48, 39]],
    ["3. Numbers", 28, [44, 40, 8, 12, 13]],
  ]) {
    tab.press(criterion);
    await tab.think();
    assert.match(tab.text, new RegExp(`#${first} .*${second.map((it) => `#${it} `).join(".*")}`));
    assert.deepEqual(named(tab, "Second settlement"), second);
    const numbers = second.map((corner, place) => [corner, String(place + 1)]);
    assert.deepEqual(marks(tab), { [first]: "star", ...Object.fromEntries(numbers) });
  }
  tab.press("The whole list");
  assert.equal(named(tab, "The whole list").length, 50);
});

test("on my turn the star, 2 and 3 are the best three, and I am told one chance", async () => {
  for (const [which, villages] of [
    ["first", [28]],
    ["second", [28, 31, 12, 44]],
  ]) {
    const tab = await new Tab(link(beginners(villages))).think();
    const { player, options } = engine.advise(beginners(villages));
    const [best, two, three] = options[which];
    assert.deepEqual(named(tab).slice(0, 3), corners([best, two, three]));
    assert.deepEqual(marks(tab), { [best.corner]: "star", [two.corner]: "2", [three.corner]: "3" });
    const told = new Set(tab.text.match(/\d+%(?= to win)/g));
    assert.deepEqual(told, new Set([percent(best.score)]));
    assert.ok(tab.text.includes(`${player} ${percent(best.score)}`));
  }
});

test("the assumption about the others is a tap on the chance away, and changes it", async () => {
  const board = beginners([28, 31, 12], 2);
  const tab = await new Tab(link(board)).think();
  tab.press(/to win$/);
  for (const [name, opponents] of [
    ["Strong", "strong"],
    ["Casual", "casual"],
    ["Not known", undefined],
  ]) {
    tab.press(name);
    await tab.think();
    assert.equal(tab.board.rules?.opponents, opponents);
    const [best] = engine.advise(board, { rules: { opponents } }).options.second;
    assert.ok(tab.text.includes(`${percent(best.score)} to win`));
  }
});

test("while I wait there is one mark, and the plan and the second list rest on it", async () => {
  const board = engine.randomBoard({ seed: 1 });
  const advice = engine.advise(board, { player: "D" });
  const likely = advice.options.first.find(({ stillFree }) => stillFree >= 0.5);
  assert.notEqual(likely.corner, advice.first);

  const tab = await new Tab(link(board, "player=D&")).think();
  assert.deepEqual(marks(tab), { [likely.corner]: "ghost" });
  assert.match(tab.text, /You will probably get/);
  assert.equal(named(tab)[0], likely.corner);
  const { first, plan } = tab.session.fresh.advice;
  assert.deepEqual([first, plan.villages[0]], [likely.corner, likely.corner]);
  assert.deepEqual(tab.events.at(-1), { type: "advice", detail: advice });

  tab.press(/^Other corners/);
  const hopes = named(tab, "Other corners");
  const alive = corners(advice.options.first.filter(({ stillFree }) => stillFree >= 0.15));
  assert.deepEqual(hopes, alive.slice(0, hopes.length));
  assert.ok(hopes.includes(likely.corner));
  assert.doesNotMatch(tab.text, /% (may be|likely) free/);
});

test("what has gone is struck out, and the first line that is not is the one advised", async () => {
  const tab = await new Tab(link(beginners([28, 31, 39]), "player=A&criterion=hexes&")).think();
  tab.press("The whole list 3 gone");
  assert.deepEqual(named(tab, "The whole list").slice(0, 4), [31, 39, 44, 14]);
  assert.equal(marks(tab)[14], "star");

  const [taken] = engine.advise(beginners([28]), { player: "A" }).second;
  const later = await new Tab(link(beginners([28, taken]), "player=A&")).think();
  later.press(/^Other corners/, "The whole list");
  await later.think();
  const { second } = engine.advise(beginners([28, taken]), { player: "A" });
  const lines = named(later, "The whole list");
  assert.equal(lines[0], taken);
  assert.deepEqual(
    lines.filter((corner) => second.includes(corner)),
    second,
  );
});

test("why not sets both openings side by side, and building from it asks for the road", async () => {
  for (const criterion of ["best", "resources"]) {
    const tab = await new Tab(link(beginners(), `player=A&criterion=${criterion}&`)).think();
    tab.press("Why not?");
    tab.build(2);
    await tab.think();
    tab.expectBoard(beginners());
    const { advised, asked } = engine.whyNot(beginners(), { criterion }, 2);
    assert.deepEqual(named(tab), [advised.corner, 2]);
    const dots = ({ production, total }) =>
      `${Object.entries(production).flat().join(" ")} =&nbsp;${total}`;
    const text = tab.text.replaceAll(" , better", "");
    assert.ok(text.includes(`Dots ${dots(advised)} ${dots(asked)}`), tab.text);
    assert.ok(text.includes(`Numbers ${[...advised.numbers, ...asked.numbers].join(" ")}`));
    assert.ok(text.includes(`First hand ${[...advised.hand, ...asked.hand].join(" ")}`));

    tab.press("Build here");
    tab.expectBoard(beginners([2]));
    assert.match(tab.text, /Tap its road/);
  }
});

test("a corner that is taken, too close or too late says why, with the owner's colour", () => {
  const tab = new Tab(link(beginners([28])));
  tab.build(22);
  assert.match(tab.text, /Too close: A’s settlement is one edge away/);
  page.setColor(tab.session, "A", "blue");
  tab.build(28);
  assert.match(tab.text, /Blue’s settlement stands here/);
  tab.go(link(beginners(WHOLE_DRAFT)));
  tab.build(0);
  assert.match(tab.text, /nothing more can be built/);
  tab.expectBoard(beginners(WHOLE_DRAFT));
});

test("a near tie is not called better by a figure that is the same", async () => {
  // The last pick of a draft is quick to grade, so many boards can be tried for a near tie.
  const drafts = Array.from({ length: 50 }, (_, seed) => {
    const board = { ...engine.randomBoard({ seed }), players: 2, villages: [28, 31, 12] };
    return { ...board, villages: [...board.villages, engine.advise(board).second[1]] };
  });
  const board = drafts.find((it) => engine.gradePick(it, 3).grade === "excellent");
  const tab = new Tab(link(board));
  tab.type("p");
  await tab.think();
  assert.match(tab.text, /About as good as/);
  assert.doesNotMatch(tab.text, /Better|Try this pick again/);
});

test("in Cities & Knights the second piece is a city, standing or expected", async () => {
  const rules = { expansion: "cities-and-knights" };
  const tab = await new Tab(link({ ...beginners([28, 31, 12], 2), rules }, "player=A&")).think();
  const pieces = (kind) => {
    const board = markup(tab)
      .split("</svg>")
      .find((part) => part.includes("data-at="));
    return board.match(new RegExp(`(?<=class="${kind} )[^"]*`, "g"));
  };
  assert.deepEqual(pieces("village"), ["blue city", "red", "blue"]);
  assert.match(tab.text, /Best for your city/);
  tab.build(12);
  assert.match(tab.text, /B’s city stands here/);
  tab.type("p");
  assert.deepEqual(pieces("ghost"), ["blue city"]);
});

test("no two corners of a board share a name, and each name is found again in a sentence", () => {
  const { t } = new Tab().session;
  for (let seed = 0; seed < 40; seed++) {
    const size = seed % 4 ? 19 : 30;
    const board = engine.randomBoard({ seed, size, numbers: seed % 3 ? "spiral" : "shuffled" });
    const names = engine.geometry(size).corners.map((_, it) => page.shortName(t, board, it));
    const asRead = names.map((name) =>
      name
        .split(/[\u2011\u00a0]/)
        .sort()
        .join(),
    );
    assert.equal(new Set(asRead).size, names.length, `seed ${seed}`);
    for (const [corner, name] of names.entries()) {
      const found = page.splitAtNames(t, board, `12 dots (at ${name}), or wood 5.`);
      const expected = name === "desert" ? [] : [corner];
      assert.deepEqual(
        found.flatMap((piece) => piece.corner ?? []),
        expected,
        name,
      );
    }
  }
});

test("older advice stays up while the engine thinks, even if the new board is smaller", async () => {
  const large = { ...engine.randomBoard({ size: 30, seed: 1 }), players: 6 };
  const tab = await new Tab(link(large, "player=A&")).think();
  tab.press(/^The plan/, /^Second settlement/);
  const before = named(tab);
  tab.go(link(beginners([], 2)));
  assert.deepEqual(named(tab), before);
  await tab.think();
  assert.equal(named(tab)[0], engine.advise(beginners([], 2)).first);
});
