// The drawing as a string: its options, and where its labels go.
import assert from "node:assert/strict";
import { test } from "node:test";
import { advise, beginnersBoard, geometry } from "osadnici";
import { boardSvg } from "osadnici/svg";
import { thrown } from "./support.mjs";

const beginners = (villages = []) => ({ ...beginnersBoard(), villages });

test("every way to write marks, arrows and colours draws the same", () => {
  const draw = (options) => boardSvg(beginners([28, 31]), { advice: "hidden", ...options });
  for (const [name, ...spellings] of [
    ["marks", { 12: "a, b", 45: "near, 3:1" }, "12: a, b; 45: near, 3:1;", "12:a, b,45:near, 3:1"],
    ["marks", [12, 45], "12 45", "#12, #45", "[12, 45]", '{"12": "", "45": null}'],
    [
      "arrows",
      [
        [1, 4],
        [4, 8],
      ],
      "1>4 4>8",
      "1 -> 4, 4 → 8",
      "1-4; 4-8",
      "[[1,4],[4,8]]",
    ],
    ["highlight", [0, 18], "0 18", " 0, 18 "],
    ["colors", ["black", "red"], "Black, red", "black.red"],
  ]) {
    const pictures = new Set(spellings.map((value) => draw({ [name]: value })));
    assert.equal(pictures.size, 1, name);
    assert.ok(!pictures.has(draw({})), name);
  }
});

test("a bad option is an error that names it and the cause", () => {
  for (const [options, message, code = "bad-diagram", path = Object.keys(options)[0]] of [
    [{ marks: "54: Far" }, '"54" is not a corner; use 0 to 53'],
    [{ marks: "28 Best" }, '"28 Best" is not a mark'],
    [{ marks: "28: A; 28: B" }, '"28" is given twice'],
    [{ marks: `28: ${"long ".repeat(6)}` }, "up to 24 characters"],
    [{ marks: '{"28": "A"' }, "is not a corner"],
    [{ arrows: "28" }, '"28" is not an arrow'],
    [{ arrows: "28>028" }, "is not an arrow"],
    [{ arrows: [[1, 1.5]] }, '"1.5" is not a corner'],
    [{ highlight: "19" }, '"19" is not a hex; use 0 to 18'],
    [{ highlight: [-1] }, '"-1" is not a hex'],
    [{ colors: "red red" }, '"red" is given twice'],
    [{ colors: "teal" }, "use red, blue", "bad-attribute"],
    [{ theme: "auto" }, "use light, dark", "bad-attribute"],
    [{ captoin: "Why?" }, '"captoin"', "bad-attribute", "options"],
    [{ players: 9 }, "9", "bad-players"],
  ]) {
    const error = thrown(() => boardSvg(beginners(), options));
    assert.deepEqual([error.code, error.path], [code, path]);
    assert.ok(error.message.includes(message), error.message);
  }
});

test("the options may be a JSON string, which is read and refused as by advise", () => {
  const options = { criterion: "resources", players: 3, caption: "Why?" };
  const draw = (given) => boardSvg(beginners(), given);
  assert.equal(draw(JSON.stringify(options)), draw(options));
  assert.notEqual(draw('{"criterion": "resources"}'), draw({ criterion: "hexes" }));
  assert.equal(draw(" "), draw(null));
  for (const text of ['{"criterion": 1', "[1]", "best"]) {
    const { code, path } = thrown(() => advise(beginners(), text));
    assert.throws(() => draw(text), { code, path }, text);
  }
});

test("no label lies on the arrow that starts or ends at its corner", () => {
  const { corners } = geometry();
  const numbers = (text) => text.match(/-?[\d.]+(?:e-?\d+)?/g).map(Number);
  for (const [from, { neighbors }] of corners.entries()) {
    const ends = [...neighbors, ...corners[neighbors[0]].neighbors].filter((to) => to !== from);
    for (const [index, to] of ends.entries()) {
      const label = ["A", "Go", "Best", "Two forests and ore"][(from + index) % 4];
      const options = { marks: { [from]: label, [to]: label }, arrows: [[from, to]] };
      const svg = boardSvg(beginners(), { ...options, advice: "hidden" });
      const [x1, y1, x2, y2] = numbers(/class="arrow".*? d="([^"]*)"/.exec(svg)[1]);
      const plates = [
        ...svg.matchAll(/<rect( x=\S+ y=\S+ width=\S+ height=\S+) rx=\S+ fill="#b0126b"/g),
      ];
      assert.equal(plates.length, 2);
      for (const [left, top, width, height] of plates.map((plate) => numbers(plate[1]))) {
        for (let share = 0; share <= 1; share += 1 / 32) {
          const [x, y] = [x1 + share * (x2 - x1) - left, y1 + share * (y2 - y1) - top];
          assert.ok(x < 0 || x > width || y < 0 || y > height, JSON.stringify(options));
        }
      }
    }
  }
});

test("in Cities & Knights each player's second piece is drawn as a city", () => {
  const board = { ...beginnersBoard(), players: 2, villages: [28, 31, 12, 44] };
  const pieces = (rules) => boardSvg(board, { rules }).match(/(?<=class="village )[^"]+/g);
  assert.deepEqual(pieces({}), ["red", "blue", "blue", "red"]);
  assert.deepEqual(pieces({ expansion: "cities-and-knights" }), [
    "red",
    "blue",
    "blue city",
    "red city",
  ]);
});
