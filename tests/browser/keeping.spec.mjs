// Nothing that the user entered is lost, and nothing that they pasted is misread in silence.
import { readFileSync } from "node:fs";
import { randomBoard } from "../../dist/index.js";
import { beginners, expect, link, test } from "./fixtures.mjs";

const ROWS = `ore 10, sheep 2, wood 9
wheat 12, brick 6, sheep 4, brick 10
wheat 9, wood 11, desert, wood 3, ore 8
wood 8, ore 3, wheat 4, sheep 5
brick 5, wheat 6, sheep 11`;

const DRAFT = beginners([28, 31, 12]);
const recent = (page) => page.getByRole("list", { name: "Recent boards" }).getByRole("button");

async function paste(me, text) {
  await me.menu("Paste or open");
  await me.page.getByRole("textbox").fill(text);
  await me.press("Open");
}

const replacements = {
  "a friend's link in this tab": (page) => page.goto(link(randomBoard({ seed: 1 }))),
  "a friend's link to the same board": (page) => page.goto(link(beginners([28, 31, 44]))),
  "a friend's link on a later visit": async (page) => {
    await page.goto("about:blank");
    await page.goto(link(randomBoard({ seed: 1 })));
  },
  "a dozen random boards": async (_, me) => {
    for (let count = 0; count < 12; count++) await me.menu("Random board");
  },
  practice: (_, me) => me.menu("Practice"),
  "a restart": (_, me) => me.menu("Restart the draft"),
  "pasted rows": (_, me) => paste(me, ROWS),
};

for (const [what, replace] of Object.entries(replacements)) {
  test(`after ${what} and a reload, the draft is two taps away`, async ({ page, me }) => {
    await page.goto(link(beginners(), "player=C&"));
    await me.build(28, 31, 12);
    await replace(page, me);
    await expect.poll(() => me.board()).not.toEqual(DRAFT);
    await page.reload();
    await me.menu(/^3 settlements/);
    await me.expectBoard(DRAFT);
    expect(page.url()).toContain("player=C");
  });
}

test("a draft is kept when another tab goes on with its own", async ({ page, me, context }) => {
  await page.goto(link(beginners([44])));
  const other = await context.newPage();
  await other.goto(link(beginners([28, 31])));
  await other.locator("[data-corner='12']").click();
  await other.close();
  await me.build(14);
  await me.menu(/^3 settlements/);
  await me.expectBoard(DRAFT);
});

const wipes = {
  Cancel: (me) => me.press("Cancel"),
  "a new board size": (me) => me.choose("Board size", "30"),
};

for (const [what, wipe] of Object.entries(wipes)) {
  test(`after ${what} and a reload, the entry is two taps away`, async ({ page, me }) => {
    await page.goto(link(DRAFT));
    await page.getByRole("button", { name: "Enter my board" }).press("Enter");
    await page.keyboard.type("ggod");
    await wipe(me);
    await page.reload();
    await me.menu(/^Half entered/);
    await expect(page.locator(".picture")).toHaveAccessibleName(
      /Row 1: wheat, wheat, ore. Row 2: desert, empty/,
    );
    await me.expectBoard(DRAFT);
  });
}

test("a board entered by hand is kept though nothing was built on it, and steps are not", async ({
  page,
  me,
}) => {
  await page.goto("./");
  await page.getByRole("button", { name: "Enter my board" }).press("Enter");
  await page.keyboard.type("wwwdwbbbssssgggg58");
  await me.press("Yes, fill in");
  await me.press("No harbours");
  await me.build(28, 31);
  await me.press("Undo");
  await me.press("Undo");
  const entered = await me.board();
  await me.menu("Random board");
  await me.press("Menu");
  await expect(recent(page)).toHaveText([/No settlements/]);
  await me.tap(recent(page));
  await me.expectBoard(entered);
});

for (const reloads of [false, true]) {
  test(`leaving practice brings the draft back${reloads ? ", after a reload too" : ""}`, async ({
    page,
    me,
  }) => {
    await page.goto(link(DRAFT));
    await me.menu("Practice");
    await expect(page).toHaveURL(/practice=/);
    if (reloads) await page.reload();
    await me.press(/^Leave/);
    await me.expectBoard(DRAFT);
    await expect(page).not.toHaveURL(/practice=/);
  });
}

test("what was typed outlives a tap outside the sheet", async ({ page, me }) => {
  await page.goto("./");
  await me.menu("Paste or open");
  await page.getByRole("textbox").fill("ore 10, sheep");
  await page.mouse.click(20, 700);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await me.menu("Paste or open");
  await expect(page.getByRole("textbox")).toHaveValue("ore 10, sheep");
});

test("a saved file brings back seat, criterion and colours, in any encoding", async ({
  page,
  me,
}) => {
  const keys = "player=C&criterion=resources&colors=green.red.black.orange.blue.brown&";
  await page.goto(link(DRAFT, keys));
  const saving = page.waitForEvent("download");
  await me.menu("Save JSON");
  const json = readFileSync(await (await saving).path(), "utf8");
  for (const buffer of [Buffer.from(json), Buffer.from(`\ufeff${json}`, "utf16le")]) {
    await page.goto(link(beginners()));
    await me.menu("Paste or open");
    await page
      .getByLabel("Open a file")
      .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
    await me.expectBoard(DRAFT);
    expect(page.url()).toContain(keys);
    await expect(page.locator(".trouble")).toHaveCount(0);
  }
});

test("rows without a players line keep a table of three, or of six with seat F", async ({
  page,
  me,
}) => {
  await page.goto(link(beginners([], 3)));
  await paste(me, ROWS);
  await me.expectBoard({ ...beginners([], 3), harbors: [] });

  await page.goto(link(randomBoard({ seed: 1, size: 30 }), "player=F&"));
  const { hexes } = randomBoard({ seed: 2, size: 30 });
  const words = hexes.map(({ resource, number }) => `${resource} ${number ?? ""}`);
  await paste(
    me,
    [3, 4, 5, 6, 5, 4, 3].map((length) => words.splice(0, length).join(", ")).join("\n"),
  );
  await me.expectBoard({ hexes, players: 6 });
  expect(page.url()).toContain("player=F");
});

test("a board pasted anywhere opens", async ({ page, me }) => {
  await page.goto("./");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, `${ROWS}\nvillages: 28`);
  await me.expectBoard({ ...beginners([28]), harbors: [] });
});

test("the reader's warnings are shown", async ({ page, me }) => {
  await page.goto("./");
  await paste(me, JSON.stringify({ ...DRAFT, robber: 9 }));
  await expect(page.locator(".trouble")).toContainText(/Check that.*robber/s);
  await me.expectBoard(DRAFT);
});

test("a place is named by its row, and marked on a board", async ({ page, me }) => {
  await page.goto("./");
  await paste(me, ROWS.replace("wood 3", "wood 7"));
  const alert = page.getByRole("alert");
  await expect(alert).toContainText("(row 3, fourth hex)");
  await expect(alert).not.toContainText("hexes[");
  await expect(alert.locator("[data-marked]")).toHaveAttribute("data-marked", "10");

  await page
    .getByRole("textbox")
    .fill(ROWS.replace("ore 10", "ore 8").replace("ore 8\n", "ore 10\n"));
  await me.press("Open");
  await me.tap(page.getByText(/^Unusual board/));
  await expect(me.panel).toContainText("(row 1, first hex; row 2, second hex)");
  await expect(me.panel.locator("[data-marked]")).toHaveCount(2);
});
