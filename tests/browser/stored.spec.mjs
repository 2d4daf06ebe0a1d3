// What users have kept: links, files and browser storage as the page wrote them. Every later release
// must open these whole, so add samples, and never change one.
import { expect, test } from "./fixtures.mjs";

const CODE = "os1.o10s2w9-g12b6s4b10-g9w11dw3o8-w8o3g4s5-b5g6s11.ha3g1o10a26s42a49a51b38w16";
const LINK = `#player=C&criterion=resources&colors=green.red.black.orange.blue.brown&spare=23.47&board=${CODE}.v28-31-12-44-14-45.p3`;
const SEAT_KEPT = `#criterion=best&seat=D&board=${CODE}.p2`;
const PRACTICE = `#player=B&criterion=best&practice=1&board=${CODE}.v28.p4`;
const ENTRY = `#criterion=best&entry=new.hexes.w5-d-b10-s-g-o-x-x-x-x-x-x-x-x-x-x-x-x-x.a3-g1-x10&board=${CODE}.p4`;
const CORRECTION = `#criterion=best&entry=fix.harbors.o10-s2-w9-g12-b6-s4-b10-g9-w11-d-w3-o8-w8-o3-g4-s5-b5-g6-s11.o0&board=${CODE}.v28.p4`;
const ROADS = `#criterion=best&spare=23.47&spareRoads=x.43&board=${CODE}.v28-31-12-44-14-45.r33-x-7.tp15fd9.p3`;
const IMPLIED = `#criterion=best&entry=new.hexes.o10-s2-w9-g12-b6-s4-b10-g9-w11-d-w3-o8-w8-o3-g4-s5-b5-g6-x.&board=${CODE}.p4`;
const RECENT = `[{"position":"${ENTRY}","time":1767268800000},{"position":"${LINK}","time":1767182400000}]`;
const FRAME = `embed.html#mode=puzzle&lang=cs&theme=dark&criterion=best&board=${CODE}.v28.p4`;
const STORAGE = { "osadnici.position": LINK, "osadnici.lang": "cs", "osadnici.theme": "dark" };
const FILE = `{"hexes":[{"resource":"ore","number":10},{"resource":"sheep","number":2},
{"resource":"wood","number":9},{"resource":"wheat","number":12},{"resource":"brick","number":6},
{"resource":"sheep","number":4},{"resource":"brick","number":10},{"resource":"wheat","number":9},
{"resource":"wood","number":11},{"resource":"desert"},{"resource":"wood","number":3},
{"resource":"ore","number":8},{"resource":"wood","number":8},{"resource":"ore","number":3},
{"resource":"wheat","number":4},{"resource":"sheep","number":5},{"resource":"brick","number":5},
{"resource":"wheat","number":6},{"resource":"sheep","number":11}],
"harbors":[{"kind":"wheat","corners":[1,5]}],"villages":[28,31],"players":3}`;

const TABLE_FILE = `${FILE.slice(0, -1)},"roads":[33],"rules":{"points":12},"player":"C",
"criterion":"resources","colors":["green","red","black","orange","blue","brown"]}`;

async function expectLinkedGame(page, me) {
  await me.openTable();
  const selects = page.locator(".sheet select");
  for (const [nth, value] of ["3", "C", "resources"].entries()) {
    await expect(selects.nth(nth)).toHaveValue(value);
  }
  await expect(page.locator(".picture .village.green")).toHaveText(["A", "A"]);
  await expect(page.locator(".picture .village.black")).toHaveText(["C", "C"]);
  await expect(page.locator(".harbor")).toHaveCount(9);
  await selects.first().selectOption("4");
  await me.expectBoard(`${CODE}.v28-31-12-44-14-45-23-47.p4`);
}

test("a link with seat, criterion, colours and spare villages", async ({ page, me }) => {
  await page.goto(`./${LINK}`);
  await expectLinkedGame(page, me);
});

test("a link with a seat that the table is too small for", async ({ page, me }) => {
  await page.goto(`./${SEAT_KEPT}`);
  await me.choose("Players", "4");
  await me.openTable();
  await expect(page.getByLabel("My seat")).toHaveValue("D");
});

test("a link to practice", async ({ page, me }) => {
  await page.goto(`./${PRACTICE}`);
  await expect(me.panel).toContainText("You are B");
  await expect(me.advised).toHaveCount(0);
});

test("links to a board half entered, and to one being corrected", async ({ page, me }) => {
  await page.goto(`./${ENTRY}`);
  await expect(page.locator(".picture")).toHaveAccessibleName(
    /Row 1: wood 5, desert, brick 10\. Row 2: sheep, wheat, ore, empty\./,
  );
  await me.press("Harbours");
  for (const name of [/Hex 1\): 3:1 harbour$/, /Hex 2\): wheat harbour$/, /Hex 7\): \?$/]) {
    await expect(page.getByRole("button", { name })).toBeVisible();
  }

  await page.goto(`./${CORRECTION}`);
  await me.press("Done");
  await me.expectBoard(`${CODE.split(".h")[0]}.ho0.v28.p4`);
});

test("the address of an iframe", async ({ page }) => {
  await page.goto(FRAME);
  await expect(page.getByRole("heading", { name: "Kam má stavět B?" })).toBeVisible();
  await expect(page.locator(".app")).toHaveCSS("color-scheme", "dark");
});

test("browser storage", async ({ page, me }) => {
  await page.addInitScript((items) => Object.assign(localStorage, items), STORAGE);
  await page.goto("./");
  await expect(page.getByRole("button", { name: "Nabídka" })).toBeVisible();
  await expect(page.locator(".app")).toHaveCSS("color-scheme", "dark");
  await expectLinkedGame(page, me);
});

test("a saved file", async ({ page, me }) => {
  await page.goto("./");
  await me.menu("Paste or open");
  const file = { name: "osadnici.json", mimeType: "application/json", buffer: Buffer.from(FILE) };
  await page.getByLabel("Open a file").setInputFiles(file);
  await me.expectBoard(`${CODE.split(".h")[0]}.hg1.v28-31.p3`);
});

test("a link with roads, rules, and the roads of spare villages", async ({ page, me }) => {
  await page.goto(`./${ROADS}`);
  await me.choose("Players", "4");
  await me.expectBoard(`${CODE}.v28-31-12-44-14-45-23-47.r33-x-7-x-x-x-x-43.tp15fd9.p4`);
});

test("a link to an entry whose last hex is left to elimination", async ({ page }) => {
  await page.goto(`./${IMPLIED}`);
  await expect(page.locator("[data-hex='18']")).toHaveAccessibleName("Hex 19: sheep 11");
});

test("the list of recent boards", async ({ page, me }) => {
  await page.addInitScript((list) => localStorage.setItem("osadnici.recent", list), RECENT);
  await page.goto("./");
  await me.menu(/^Half entered/);
  await expect(page.locator(".picture")).toHaveAccessibleName(/Row 1: wood 5, desert, brick 10/);
  await me.menu(/^6 settlements/);
  await expectLinkedGame(page, me);
});

test("a saved file with roads, rules, seat, criterion and colours", async ({ page, me }) => {
  await page.goto("./");
  await me.menu("Paste or open");
  const buffer = Buffer.from(TABLE_FILE);
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "osadnici.json", mimeType: "application/json", buffer });
  await me.expectBoard(`${CODE.split(".h")[0]}.hg1.v28-31.r33.tp12.p3`);
  expect(page.url()).toContain(
    "player=C&criterion=resources&colors=green.red.black.orange.blue.brown&",
  );
});
