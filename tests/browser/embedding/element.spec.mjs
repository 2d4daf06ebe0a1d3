// The element's attributes, properties, events and modes.
import { advise, boardCode, randomBoard } from "../../../dist/index.js";
import { beginners, expect, test } from "../fixtures.mjs";
import { embed, heard, set } from "./embedder.mjs";

test("attributes set everything, and are mirrored as properties", async ({ page, host, me }) => {
  const code = boardCode(beginners([28]));
  await host(embed(`board="${code}" players="3" player="c" criterion="2" lang="cs" theme="dark"`));
  const advice = advise(code, { players: 3, player: "C", criterion: 2 });
  await me.expectAdvised(advice.first);
  expect(await heard(page, "advice")).toEqual([advice]);
  await expect(me.panel).toContainText("Druhá vesnice");
  await expect(page.locator(".app")).toHaveCSS("color-scheme", "dark");

  await set(page, { players: 2, player: "B", criterion: null, lang: "en", theme: "light" });
  await me.expectAdvised(advise(code, { players: 2 }).first);
  await expect(me.panel).toContainText("Your best corner");
  const element = page.locator("osadnici-board");
  await expect(element).toHaveAttribute("players", "2");
  expect(
    await element.evaluate(({ board, players, player, criterion, mode }) => ({
      board,
      players,
      player,
      criterion,
      mode,
    })),
  ).toEqual({ board: code, players: 2, player: "B", criterion: null, mode: null });
});

test("a new board starts afresh, and other attributes keep the user's villages", async ({
  page,
  host,
  me,
}) => {
  await host(embed());
  await me.build(28, 31);
  await set(page, { players: 3, player: "C", criterion: "hexes", theme: "dark" });
  await me.expectAdvised(39);
  await expect(page.locator(".picture .village")).toHaveCount(2);

  const board = randomBoard({ size: 30, seed: 1 });
  await set(page, { player: "F", players: 6, board });
  await me.expectAdvised(advise(board, { players: 6, player: "F", criterion: 1 }).first);
  await expect(page.locator(".picture .village")).toHaveCount(0);
  expect(await heard(page, "error")).toEqual([]);
});

test("properties set before the script has loaded take effect", async ({ host, me }) => {
  await host(`<osadnici-board></osadnici-board>
    <script>document.querySelector("osadnici-board").criterion = "resources"</script>
    <script src="osadnici.js"></script>`);
  await me.expectAdvised(31);
  await expect(me.page.getByRole("button", { name: "Criterion: 2. Resources" })).toBeVisible();
});

test("events report placements and advice", async ({ page, host, me }) => {
  await host(embed('criterion="hexes"'));
  await me.build(12);
  expect(await heard(page, "place")).toEqual([
    { corner: 12, player: "A", board: boardCode(beginners([12])) },
  ]);
  expect(await heard(page, "advice")).toEqual(
    [[], [12]].map((villages) => advise(beginners(villages), { criterion: 1 })),
  );
});

test("a bad attribute shows a message as text, reports it, and can be mended", async ({
  page,
  host,
  me,
}) => {
  await host(embed('board="<i>slip"'));
  for (const [name, code] of [
    ["board", "not-a-board"],
    ["players", "bad-players"],
    ["player", "bad-player"],
    ["criterion", "unknown-word"],
    ["mode", "bad-attribute"],
    ["theme", "bad-attribute"],
    ["colors", "bad-attribute"],
    ["advice", "bad-attribute"],
    ["marks", "bad-diagram"],
    ["highlight", "bad-diagram"],
  ]) {
    await set(page, { [name]: "<i>slip" });
    await expect(page.getByRole("alert")).toContainText("<i>slip");
    await expect(page.locator("i, [data-corner]")).toHaveCount(0);
    expect(await page.evaluate("heard.error.splice(0)"), name).toMatchObject([{ code }]);
    await set(page, { [name]: null });
    await expect(me.advised).toHaveCount(1);
  }
});

test("a diagram shows the advice and cannot be changed", async ({ page, host, me }) => {
  await host(embed('mode="diagram" criterion="resources"'));
  await me.expectAdvised(31);
  await expect(me.panel).toContainText("ore 8, sheep 5, wood 3");
  await me.corner(12).click({ force: true });
  await me.corner(14).dispatchEvent("click");
  await expect(page.locator(".picture .village, select, .button")).toHaveCount(0);
  expect(await heard(page, "place")).toEqual([]);
});

test("a puzzle hides the answer until the reader has picked", async ({ page, host, me }) => {
  const board = beginners([28]);
  const ranked = advise(board).options.first;
  await host(embed(`mode="puzzle" board="${boardCode(board)}"`));
  const expectHidden = async () => {
    await expect(me.panel).toContainText("Where should B build?");
    await expect(
      page.locator("[data-advised], .advised, .badge, .road, .choice, [aria-label*='%']"),
    ).toHaveCount(0);
  };
  await expectHidden();
  expect(await heard(page, "advice")).toEqual([]);

  await me.build(ranked[4].corner);
  await expect(me.panel).toContainText(`No. 5 of ${ranked.length}`);
  await me.expectAdvised(ranked[0].corner);
  expect(await heard(page, "place")).toMatchObject([{ corner: ranked[4].corner, player: "B" }]);
  expect(await heard(page, "advice")).toHaveLength(1);

  await me.press("Try again");
  await expectHidden();
  await me.press("Show the answer");
  await me.expectAdvised(ranked[0].corner);
});

test("it speaks the language around it, and custom properties restyle it", async ({
  page,
  host,
  me,
}) => {
  await host(`<div lang="cs-CZ" style="--osadnici-background: #fed; --osadnici-text: #123; --osadnici-sea: #00f;
    --osadnici-accent: #060; --osadnici-font: monospace; --osadnici-radius: 3px">${embed()}</div>`);
  await expect(me.panel).toContainText("Druhá vesnice");
  await me.tap(page.locator(".tool.edit"));
  for (const [selector, property, value] of [
    [".app", "background-color", "rgb(255, 238, 221)"],
    [".brand", "color", "rgb(17, 34, 51)"],
    [".sea", "background-color", "rgb(0, 0, 255)"],
    [".primary >> nth=0", "background-color", "rgb(0, 102, 0)"],
    [".brand", "font-family", "monospace"],
    [".app", "border-radius", "3px"],
  ]) {
    await expect(page.locator(selector)).toHaveCSS(property, value);
  }
});

test("the language is found outside an enclosing shadow root", async ({ page, host }) => {
  await host(`<script src="osadnici.js"></script><div lang="cs"><section></section></div>
    <script>document.querySelector("section").attachShadow({ mode: "open" }).innerHTML =
      "<osadnici-board></osadnici-board>"</script>`);
  await expect(page.locator(".app")).toHaveAttribute("lang", "cs");
});

test("the board property takes the bytes of a file", async ({ page, host, me }) => {
  const board = { ...randomBoard({ seed: 3 }), villages: [12] };
  const give = (buffer) =>
    page.locator("osadnici-board").evaluate(
      (element, bytes) => {
        element.board = new Uint8Array(bytes);
      },
      [...buffer],
    );
  await host(embed('criterion="production"'));
  await give(Buffer.from(`\ufeff${JSON.stringify(board)}`, "utf16le"));
  await expect(page.locator(".picture .village")).toHaveText(["A"]);
  await me.expectAdvised(advise(board, { criterion: "production" }).first);
  await give(Buffer.from("no such thing"));
  await expect.poll(() => heard(page, "error")).toMatchObject([{ code: "not-a-board" }]);
});

test("roads come with the board, and rules win over its own, key by key", async ({
  page,
  host,
}) => {
  const board = { ...beginners([28, 31]), roads: [33], rules: { points: 12, trading: false } };
  await host(embed(`board="${boardCode(board)}" rules="15 points"`));
  await expect(page.locator(".picture .laid-road")).toHaveCount(1);
  const latest = async () => (await heard(page, "advice")).at(-1);
  await expect.poll(latest).toEqual(advise(board, { rules: { points: 15 } }));
  await set(page, { rules: { friendlyRobber: true } });
  await expect.poll(latest).toEqual(advise(board, { rules: { friendlyRobber: true } }));
  await set(page, { rules: { points: 3 } });
  await expect.poll(() => heard(page, "error")).toMatchObject([{ path: "rules.points" }]);
});
