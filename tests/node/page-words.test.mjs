// The page's own words, in every language: the parser reads them, and French has its spaces.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { beginnersBoard, readBoard } from "osadnici";
import { ruleChoices, statesRules } from "../../dist/engine.js";
import { inWords, wordFirst } from "./support.mjs";

const FOLDER = "www/src/text/languages";
const TAGS = readdirSync(FOLDER).flatMap((name) => name.match(/^\w+(?=\.ts$)/) ?? []);
const { hexes } = beginnersBoard();
const rows = inWords({ hexes });

/** A language's phrases, and their code without any space that is not inside a phrase. */
async function language(tag) {
  const options = { bundle: true, minify: true, format: "esm", charset: "utf8", write: false };
  const code = buildSync({ ...options, entryPoints: [`${FOLDER}/${tag}.ts`] }).outputFiles[0].text;
  return { code, t: (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default };
}

/** Each way in which the page words a rule, with the rules that it means. */
function wordings({ rules, basis, expansions, welcome, colon }) {
  const answered = (label, answer) => `${label}${label.endsWith("?") ? "" : colon} ${answer}`;
  return [
    [rules.trades, { trading: true }],
    [rules.noTrades, { trading: false }],
    [answered(rules.trading, rules.yes), { trading: true }],
    [answered(rules.trading, rules.no), { trading: false }],
    [answered(rules.trading, welcome.unknown), {}],
    [rules.toPoints(12), { points: 12 }],
    [answered(rules.points, 12), { points: 12 }],
    [rules.safeHand(9), { discardOver: 9 }],
    [answered(rules.discardOver, 9), { discardOver: 9 }],
    [rules.friendlyRobber, { friendlyRobber: true }],
    [answered(rules.friendlyRobber, rules.yes), { friendlyRobber: true }],
    [answered(rules.friendlyRobber, rules.no), {}],
    [answered(basis.opponents, basis.kinds.unknown), {}],
    ...["casual", "strong"].flatMap((opponents) =>
      [
        answered(rules.opponents, rules[opponents]),
        basis.against[opponents],
        answered(basis.opponents, basis.kinds[opponents]),
      ].map((text) => [text, { opponents }]),
    ),
    [expansions["cities-and-knights"], { expansion: "cities-and-knights" }],
    [rules.usual, {}],
    [rules.duel, ruleChoices().duel, 2],
    [
      `${rules.title}${colon} ${rules.toPoints(15)}, ${rules.friendlyRobber}, ${rules.noTrades}`,
      { points: 15, friendlyRobber: true, trading: false },
    ],
  ];
}

test("there are five languages to check", () => assert.equal(TAGS.length, 5));

for (const tag of TAGS) {
  test(`whatever the page calls a resource or a rule in ${tag} is read`, async () => {
    const { t } = await language(tag);
    const named = inWords({ hexes }, (hex) =>
      wordFirst({ ...hex, resource: t.terrain[hex.resource] }),
    );
    assert.deepEqual(readBoard(named), readBoard({ hexes }));
    for (const [text, rules, players] of wordings(t)) {
      for (const written of [`${text}\n${rows}`, `${rows}\n${text}`]) {
        assert.deepEqual(readBoard(written), readBoard({ hexes, rules, players }), text);
        assert.ok(statesRules(written), text);
      }
    }
  });
}

/** Every phrase in `part`. One that takes arguments is filled in with a number, if that will do. */
function phrasesIn(part) {
  if (typeof part === "string") return [part];
  if (typeof part !== "function") return Object.values(part ?? {}).flatMap(phrasesIn);
  try {
    return phrasesIn(part(2, 2, 2, 2));
  } catch {
    return [];
  }
}

test("French has a space that does not break before : ; ? and !", async () => {
  const { code, t } = await language("fr");
  const phrases = phrasesIn(t);
  assert.ok(phrases.length > 300);
  // A rate such as 3:1 takes none.
  const lacksSpace = /(?<!\u00a0)[:;?!](?!1)/;
  assert.deepEqual(
    phrases.filter((phrase) => lacksSpace.test(phrase)),
    [],
  );
  // The code also shows the middle of those phrases that a number cannot fill in.
  assert.equal(code.match(/.{0,30}((?<!\u00a0|\\xA0)[:;?!] | [:;?!])/g), null);
});

test("no view joins words with a colon of its own, in place of the language's", () => {
  const files = readdirSync("www/src", { recursive: true }).filter(
    (file) => file.endsWith(".ts") && !file.includes("languages"),
  );
  const joinsByItself = (file) => /\$\{[^{}]*\}: /.test(readFileSync(`www/src/${file}`, "utf8"));
  assert.deepEqual(files.filter(joinsByItself), []);
});
