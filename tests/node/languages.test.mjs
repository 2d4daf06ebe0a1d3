// Boards and rules typed in Czech, German, Spanish and French, and saved as Windows saves them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { beginnersBoard, boardCode, readBoard } from "osadnici";
import { inRows, inWords, thrown, wordFirst } from "./support.mjs";

const { hexes } = beginnersBoard();
const rows = inWords({ hexes });
const KNIGHTS = { rules: { expansion: "cities-and-knights" } };
const warned = (input) => readBoard(input).warnings.map(({ code }) => code);
const assertReadAs = (input, facts = {}) =>
  assert.deepEqual(readBoard(input), readBoard({ hexes, ...facts }), String(input));

/** A writer of hexes that has these names for wood, brick, sheep, wheat, ore and the desert. */
function namedAs(names, write = wordFirst) {
  const resources = ["wood", "brick", "sheep", "wheat", "ore", "desert"];
  return (hex) => write({ ...hex, resource: names.split(" ")[resources.indexOf(hex.resource)] });
}

const CZECH = "les pahorkatina pastvina pole hory poušť";
const TERRAINS = [
  CZECH,
  "lesy kopce louka pole hora poušť",
  "Wald Hügelland Weideland Ackerland Gebirge Wüste",
  "Holz Lehm Schaf Korn Erz Wüste",
  "Wald Hügel Weide Feld Berg Wüste",
  "bosque cerro pasto sembrado montaña desierto",
  "bosques colinas pradera campos montañas desierto",
  "madera ladrillo oveja cereal piedra desierto",
  "forêt colline pré champ montagne désert",
  "bois brique mouton céréales pierre désert",
];

test("the rule books' terrains, in any layout", () => {
  for (const names of TERRAINS) {
    for (const write of [
      wordFirst,
      ({ resource, number = "" }) => `${number} ${resource}`,
      ({ resource, number = "" }) => `${resource}: ${number}`,
    ]) {
      assertReadAs(inWords({ hexes }, namedAs(names, write)));
      assertReadAs(hexes.map(namedAs(names, write)).join("\n"));
    }
    assertReadAs(inWords({ hexes }, namedAs(names), " "));
    const resources = inWords(
      { hexes },
      namedAs(names, (hex) => hex.resource),
      " ",
    );
    assertReadAs(`${resources}\n${inWords({ hexes }, (hex) => hex.number ?? "x", " ")}`);
  }
});

test("the Czech pole is a heading where it is not wheat", () => {
  const czech = inWords({ hexes }, namedAs(CZECH));
  assertReadAs(`Pole\n${czech}`);
  assertReadAs(`Pole: ${hexes.map(namedAs(CZECH)).join(", ")}`);
  assertReadAs(hexes.map((hex, at) => `Pole ${at + 1}: ${namedAs(CZECH)(hex)}`).join("\n"));
  assertReadAs(
    inRows(hexes)
      .map((row) => `pole ${row.map(wordFirst)}`)
      .join("\n"),
  );
  assert.deepEqual(warned(`Hory 2024\n${czech}`), ["ignored-title"]);
});

test("lists and rules, above or below the rows", () => {
  for (const [text, facts] of [
    ["pueblos: 45 y 9\ncaminos: 40, 5", { villages: [45, 9], roads: [40, 5] }],
    ["drei Spieler", { players: 3 }],
    ["3 joueurs, joueur A", { players: 3, player: "A" }],
    ["seat A no trading", { player: "A", rules: { trading: false } }],
    ["Hra do 12 bodů a bez obchodování", { rules: { points: 12, trading: false } }],
    ["Mit freundlichem Räuber ohne Handel", { rules: { friendlyRobber: true, trading: false } }],
    ["Handel: nein Freundlicher Räuber: ja", { rules: { friendlyRobber: true, trading: false } }],
    ["friendly robber\nLadrón amistoso", { rules: { friendlyRobber: true } }],
    ["Pas d’échanges", { rules: { trading: false } }],
    ["casual players", { rules: { opponents: "casual" } }],
    ["Strong", {}],
    ["strong opponents", { rules: { opponents: "strong" } }],
    ["Soupeři: rekreační", { rules: { opponents: "casual" } }],
  ]) {
    assertReadAs(`${text}\n${rows}`, facts);
    assertReadAs(`${rows}\n${text}`, facts);
  }
  for (const line of ["Der Räuber ist nett", "mit viel Handel", "ne jouons pas avec le voleur"]) {
    assert.deepEqual(warned(`${rows}\n${line}`), ["ignored-title"], line);
  }
});

test("a title that cannot apply is skipped with its cause, and the others hold", () => {
  const { board, warnings } = readBoard(`Game to 8 points\n3 hráči\n${rows}\nno trading`);
  assert.deepEqual(board, readBoard({ hexes, players: 3, rules: { trading: false } }).board);
  assert.equal(warnings.length, 1);
  assert.match(warnings[0].message, /^"Game to 8 points" was skipped; .* use 10 to 15$/);
  assert.equal(thrown(() => readBoard(`players: 7\n${rows}`)).code, "bad-players");
});

test("the name of Cities & Knights leads to it, wherever it stands", () => {
  for (const name of [
    "Cities & Knights",
    "cities and knights",
    "C&K",
    "Města a rytíři",
    "Mesta a rytiri",
    "STÄDTE & RITTER",
    "Städte und Ritter",
    "Ciudades y Caballeros",
    "Villes et chevaliers",
    "Villes & Chevaliers",
  ]) {
    for (const board of [rows, boardCode({ hexes }), JSON.stringify({ hexes })]) {
      assertReadAs(`${name}\n${board}`, KNIGHTS);
      assertReadAs(`${board}\nCatan: ${name} on Friday`, KNIGHTS);
    }
    assertReadAs({ hexes, rules: name }, KNIGHTS);
  }
  assertReadAs(`Friday's C&K\n${rows}\n15 points`, { rules: { ...KNIGHTS.rules, points: 15 } });
  assertReadAs(`ohne Städte & Ritter\n${rows}`);
  for (const text of ["This is not Cities & Knights", "Base game\nC&K is for Friday", "Knights"]) {
    const { board, warnings } = readBoard(`${text}\n${rows}`);
    assert.deepEqual([board.rules, warnings[0].code], [undefined, "ignored-title"], text);
  }
});

test("the name of any other expansion gets a warning", () => {
  for (const name of [
    ...["Seafarers", "Námořníci", "Seefahrer", "Navegantes", "Catan : Marins"],
    ...["Explorers & Pirates", "Entdecker & Piraten", "Piratas y Exploradores"],
    ...["Traders and Barbarians", "Kupci a barbaři", "Barbares & Marchands"],
  ]) {
    assert.deepEqual(warned(`${name}\n${rows}`), ["base-game-only"], name);
  }
  const both = readBoard(`Seafarers with Cities & Knights\n${rows}`);
  assert.deepEqual([both.board.rules, both.warnings[0].code], [KNIGHTS.rules, "base-game-only"]);
});

test("Windows-1250 and Windows-1252", () => {
  const saved = (text) => Buffer.from(`${rows}\r\n${text}`, "latin1");
  const harbors = [{ kind: "any", corners: [0, 3] }];
  assertReadAs(saved("hr\xe1\xe8i: 3"), { players: 3 });
  assertReadAs(saved("M\xecsta a ryt\xed\xf8i"), KNIGHTS);
  assertReadAs(saved("Do 12 bod\xf9"), { rules: { points: 12 } });
  assertReadAs(saved("harbors: 3:1 0\x963"), { harbors });
  assertReadAs(saved("R\xe8gles\xa0: 9 cartes \xe0 l\x92abri"), { rules: { discardOver: 9 } });
  assertReadAs(Buffer.from(inWords({ hexes }, namedAs(TERRAINS[5])), "latin1"));
  assert.equal(readBoard(saved("Ma 2\xe8me, 5 \x80")).warnings[0].details.found, "Ma 2ème, 5 €");
});
