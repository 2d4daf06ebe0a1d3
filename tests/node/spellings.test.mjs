// An ordinary board gives the same advice as a clean one, however it is written.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { advise, boardCode, readBoard } from "osadnici";
import {
  assertSameAdvice,
  changed,
  FIXED,
  inRows,
  inWords,
  position,
  randomPosition,
  wordFirst,
} from "./support.mjs";

const NAMES = {
  wood: "wood lumber timber forest woods dřevo les Holz Wald madera bois",
  brick: "brick clay hill hills cihla cihly jíl hlína bricks Lehm Ziegel arcilla argile",
  sheep: "sheep wool pasture ovce vlna Wolle Schaf Schafe lana laine",
  wheat: "wheat grain field fields obilí pšenice Getreide Weizen trigo cereales blé",
  ore: "ore stone rock iron mountain mountains ruda kámen Erz Stein mineral minerai",
  desert: "desert poušť pustina Wüste Wueste desierto désert",
  any: "any 3:1 generic",
};
const DISGUISES = [
  (word) => word,
  (word) => word.toUpperCase(),
  (word) => word.normalize("NFD"),
  (word) => word.normalize("NFD").replace(/\p{M}/gu, ""),
  (word) => `\u00a0${word} `,
];
const utf16 = (text) => Buffer.from(text, "utf16le");
const SAVINGS = [
  (text) => text,
  (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`,
  (text) => text.replaceAll("\n", "\r"),
  (text) => `\n \t${text.replaceAll(" ", "\u00a0")}\u200b \n\n`,
  (text) => `\`\`\`\n${text}\n\`\`\``,
  (text) => new TextEncoder().encode(`\ufeff${text}`),
  (text) => utf16(`\ufeff${text}`),
  (text) => utf16(`\ufeff${text}`).swap16(),
  (text) => utf16(text),
  (text) => utf16(text).swap16(),
];

/** Checks that `write(board, pick)` gives the advice of `board`. `pick` chooses from a list. */
function holdsFor(write) {
  const property = fc.property(fc.nat(), fc.gen(), (seed, gen) => {
    const pick = (list) => list[gen(fc.nat, list.length - 1)];
    const board = randomPosition(seed);
    const written = write(board, pick);
    assertSameAdvice(typeof written === "string" ? pick(SAVINGS)(written) : written, board);
  });
  fc.assert(property, { seed: 1, numRuns: 250 });
}

const spell = (word, pick) => pick(DISGUISES)(pick(NAMES[word].split(" ")));

function loosely(board, pick) {
  const key = (...keys) => pick(DISGUISES)(pick(keys));
  const number = (value) => pick([value, `${value}`, `${value}.0`, ` ${value}\u00a0`]);
  const hexes = board.hexes.map((hex) => ({
    [key("number")]: hex.number ? number(hex.number) : pick([undefined, 0, 7, "7", null, ""]),
    [key("resource")]: spell(hex.resource, pick),
  }));
  const harbors = board.harbors.map(({ kind, corners }) => ({
    [key("kind")]: spell(kind, pick),
    [key("corners")]: pick([corners, corners.toReversed()]).map(number),
  }));
  const shuffled = harbors
    .map(() => null)
    .map(() => harbors.splice(pick([...harbors.keys()]), 1)[0]);
  const optional = (list) => (list.length ? list : pick([[], null, undefined]));
  return {
    [key("players")]: board.players === 4 ? pick([4, null, undefined]) : number(board.players),
    [key("hexes", "tiles")]: pick([hexes, inRows(hexes)]),
    [key("harbors", "harbours", "ports")]: optional(shuffled),
    [key("villages", "settlements")]: optional(board.villages.map(number)),
  };
}

test("objects, in any spelling", () => holdsFor(loosely));

test("JSON, in any spelling and however it was saved", () => {
  holdsFor((board, pick) => {
    const json = JSON.stringify(loosely(board, pick), null, pick([0, 2, "\t"]));
    return pick([json, json.replace(/(": ?\d+)\b/g, "$1.0"), json.replace(/"(.*?)"/g, "“$1”")]);
  });
});

test("codes and links, wrapped over lines and quoted", () => {
  holdsFor((board, pick) => {
    const code = pick([(text) => text, (text) => text.toUpperCase()])(boardCode(board));
    const page = "https://example.org/osadnici/";
    const written = pick([
      code,
      code.replaceAll("-", "–"),
      `${page}#board=${code}`,
      `${page}?lang=cs&amp;board=${code}&fbclid=x#top`,
      `${page}?utm_source=chat#criterion=1&board=${code.replaceAll(".", "%2E")}`,
      `https://example.com/out?to=${encodeURIComponent(`${page}#board=${code}`)}`,
    ]);
    const wrapped = written.match(new RegExp(`.{1,${pick([1, 7, 40, 999])}}`, "g"));
    const [before, after] = pick([
      ["", ""],
      ['"', '"'],
      ["<", ">"],
      ["(", ")."],
      ["`", "`"],
    ]);
    return before + wrapped.join(pick(["\n", " \n  "])) + after;
  });
});

test("plain words, in either order, with or without a title", () => {
  holdsFor((board, pick) => {
    const [order, gap] = [
      pick([(pair) => pair, (pair) => pair.toReversed()]),
      pick([" ", "", ": ", "-"]),
    ];
    const write = ({ resource, number = pick(["", 0, 7]) }) =>
      order([spell(resource, pick).trim(), number])
        .filter((part) => part !== "")
        .join(gap);
    const harbors = board.harbors.map(
      ({ kind, corners }) => `${spell(kind, pick)} ${corners.join("-")}`,
    );
    const couldBeTokens = board.villages.every((village) => village <= 12);
    return [
      pick([
        "",
        "Friday's game",
        "Board\n=====",
        "== Board ==",
        "# At home\n---",
        "Friday\nThe usual board\n",
      ]),
      inWords(board, write, pick([", ", "; ", " ", "\t", " | "])),
      pick([`players: ${board.players}`, `${board.players} Players`]),
      `settlements: ${board.villages.join(pick([", ", " ", couldBeTokens ? " and " : "-"]))}`,
      `ports: ${harbors.join(", ")}`,
    ].join("\n");
  });
});

test("every name of every resource, in every disguise", () => {
  for (const [resource, names] of Object.entries(NAMES).slice(0, 6)) {
    for (const written of names.split(" ").flatMap((name) => DISGUISES.map((it) => it(name)))) {
      const number = resource === "desert" ? null : 10;
      const board = changed(({ hexes }) => hexes.splice(0, 1, { resource: written, number }));
      assert.equal(readBoard(board).board.hexes[0].resource, resource, written);
    }
  }
});

test("words on one line, one to a line, or in a Windows code page", () => {
  const { hexes } = position();
  assertSameAdvice(hexes.map(wordFirst).join(", "), { hexes });
  assertSameAdvice(`My board\n${hexes.map(wordFirst).join("\n")}`, { hexes });
  const czech = inWords({ hexes }).replace("wood", "d\xf8evo").replace("desert", "pou\x9a\x9d");
  assertSameAdvice(Buffer.from(czech.replace("wheat", "bl\xe9"), "latin1"), { hexes });
});

test("JSON from a chat, and objects from elsewhere", () => {
  const json = JSON.stringify(position());
  const forms = [
    `\`\`\`json\n${json}\n\`\`\``,
    { $schema: "./board.schema.json", ...position() },
    changed(({ harbors }) => Object.assign(harbors[1], { kind: "Wheat 2:1" })),
    runInNewContext(`(${json})`),
    Object.assign(Object.create(null), position()),
    new Proxy(position(), {}),
    Buffer.from(`...${json}`).subarray(3),
  ];
  for (const form of forms) assertSameAdvice(form, position());
});

test("params as a form gives them", () => {
  const clean = advise(position(), { players: 4, player: "C", criterion: 2 });
  const forms = [
    { players: "4", player: "c", criterion: "2", playedBefore: "" },
    { PLAYERS: 4, playedbefore: "2", player: null, Criterion: " Resources " },
    '\ufeff{"players": 4.0, "player": "C", "criterion": "2.0"}',
  ];
  for (const form of forms) assert.deepEqual(advise(position(), form), clean);
  const link = `#players=4&Player=c&criterion=2&board=${boardCode(position())}`;
  for (const none of [undefined, null, "", "{}", {}]) assert.deepEqual(advise(link, none), clean);
});

test("what is read past gets a warning", () => {
  const warned = (board) =>
    advise(board, FIXED).warnings.map(({ code, path }) => `${code} ${path}`);
  const { hexes } = position();
  const keyed = {
    title: "“Friday”",
    saved: new Date(),
    hexes: hexes.map((hex, id) => ({ ...hex, id })),
  };
  const ignored = ["ignored-key title", "ignored-key saved", "ignored-key hexes[0].id"];
  assert.deepEqual(warned(keyed), ignored);
  assert.deepEqual(warned(JSON.stringify(keyed)), ignored);
  assert.deepEqual(warned({ hexes, roles: ["host"] }), ["ignored-key roles"]);
  const foreign = `https://example.org/?rules=house#board=${boardCode({ hexes })}`;
  assert.deepEqual(warned(foreign), ["ignored-title "]);
  assert.equal(readBoard(foreign.replace("house", "15+points")).board.rules.points, 15);
  for (const title of [
    "Friday, 3 players",
    "players: many",
    "vilages: 28",
    "Villages so far",
    "Taken: 28 and 13",
    "I am C",
    "# Wood and ore 10, 25.12.2026",
    "Ports of call",
    "Board 2",
    "Friday 20:30",
  ]) {
    assert.deepEqual(warned(`${title}\n${inWords({ hexes })}`), ["ignored-title "], title);
    assertSameAdvice(readBoard(`${title}\n${inWords({ hexes })}`).board, { hexes });
  }
  for (const title of ["Friday", "Board: the usual one", "My board:"]) {
    assert.deepEqual(warned(`${title}\n${inWords({ hexes })}`), []);
  }
  assert.deepEqual(warned(boardCode(position()).replace("-13", "-1 3")), [
    "joined-digits villages[1]",
  ]);
});
