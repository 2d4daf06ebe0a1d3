import { readFileSync } from "node:fs";
import { boardCode, randomBoard, readBoard } from "../../dist/index.js";
import { beginners, expect, link, test } from "./fixtures.mjs";

const MARKUP = "<img src=x onerror=alert(1)>";

async function saved(me, command) {
  const [download] = await Promise.all([me.page.waitForEvent("download"), me.menu(command)]);
  return readFileSync(await download.path());
}

async function paste(me, text) {
  await me.menu("Paste or open");
  await me.page.getByRole("textbox").fill(text);
  await me.press("Open");
}

async function openFile(me, buffer) {
  await me.menu("Paste or open");
  await me.page
    .getByLabel("Open a file")
    .setInputFiles({ name: "b.json", mimeType: "text/plain", buffer });
}

test("the copied link gives a friend the position, the seat and the criterion", async ({
  page,
  context,
  me,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./");
  await me.choose("Players", "3");
  await me.choose("My seat", "C");
  await me.choose("Advice by", "numbers");
  await me.build(28, 31);
  await me.menu("Copy link");
  await expect(page.getByText("Copied.")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toBe(page.url());
  expect(readBoard(copied)).toMatchObject({
    board: beginners([28, 31], 3),
    player: "C",
    criterion: "numbers",
  });

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(copied);
  await me.openTable();
  await expect(page.getByLabel("My seat")).toHaveValue("C");
  await expect(page.getByLabel("Advice by")).toHaveValue("numbers");
  await expect(page.locator(".picture .village")).toHaveText(["A", "B"]);
});

test("the bare address returns to the last position, and a query is read too", async ({
  page,
  me,
}) => {
  await page.goto(`./?board=${boardCode(beginners([28]))}`);
  await me.build(31);
  await page.goto("./");
  await me.expectVillages([28, 31]);
});

test("a broken link says what is wrong and leaves a working page", async ({ page, me }) => {
  const cut = link(beginners([28, 31])).slice(0, -4);
  await page.goto(cut);
  await expect(page.getByRole("alert")).toContainText(/This link could not be opened\..*cut/s);
  expect(page.url()).toContain(cut.slice(2));
  await me.build(12);
  await me.expectVillages([12]);
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.goto(link(beginners(), "player=Z&"));
  await expect(page.getByRole("alert")).toContainText("Z");
  await expect(page.locator(".picture .village")).toHaveText(["A"]);
});

test("a board is pasted as a code, as JSON or as words", async ({ page, me }) => {
  await page.goto("./");
  const [one, two, three] = [1, 2, 3].map((seed) => ({ ...randomBoard({ seed }), harbors: [] }));
  const names = three.hexes.map(({ resource, number }) => `${resource} ${number ?? ""}`);
  const words = [3, 4, 5, 4, 3].map((length) => names.splice(0, length).join(", ")).join("\n");
  for (const [board, text] of [
    [one, boardCode(one)],
    [two, JSON.stringify(two)],
    [three, words],
  ]) {
    await paste(me, text);
    await me.expectBoard(board);
  }
});

test("a bad paste names the place and the cause, and loses neither the text nor the game", async ({
  page,
  me,
}) => {
  await page.goto(link(beginners([28])));
  const bad = beginners();
  bad.hexes[4].number = 7;
  await paste(me, JSON.stringify(bad));
  await expect(page.getByRole("alert")).toContainText(/7 is not a token.*row 2, second hex/);
  await expect(page.getByRole("textbox")).toHaveValue(JSON.stringify(bad));
  await me.expectBoard(beginners([28]));
});

test("saved JSON opens again, also after an editor has made it UTF-16", async ({ page, me }) => {
  const board = beginners([28, 31], 3);
  await page.goto(link(board));
  const file = await saved(me, "Save JSON");
  expect(JSON.parse(file)).toEqual(board);
  for (const buffer of [file, Buffer.from(`\ufeff${file}`, "utf16le")]) {
    await me.menu("Random board");
    await openFile(me, buffer);
    await me.expectBoard(board);
  }
  await openFile(me, Buffer.alloc(9 << 20, " "));
  await expect(page.getByRole("alert")).toContainText("1 MiB");
});

test("the saved PNG shows the board in its colours", async ({ page, me }) => {
  await page.goto(link(beginners([28])));
  const png = await saved(me, "Save PNG");
  const colors = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(
      await (await fetch(`data:image/png;base64,${base64}`)).blob(),
    );
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const scale = image.width / 1084;
    const at = (x, y) => [
      ...context.getImageData(image.width / 2 + x * scale, image.height / 2 + y * scale, 1, 1).data,
    ];
    return { sea: at(-500, -450), wheat: at(-405, -30), roof: at(-260, 28) };
  }, png.toString("base64"));
  expect(colors).toEqual({
    sea: [95, 176, 196, 255],
    wheat: [243, 201, 79, 255],
    roof: [207, 43, 43, 255],
  });
});

test("markup in a link, a paste or a file stays text", async ({ page, me }) => {
  const expectText = async () => {
    await expect(page.getByRole("alert")).toContainText("<img");
    await expect(page.locator("img")).toHaveCount(0);
  };
  await page.goto(link(beginners(), `player=${encodeURIComponent(MARKUP)}&`));
  await expectText();
  await paste(me, MARKUP);
  await expectText();
  await page.keyboard.press("Escape");
  await openFile(me, Buffer.from(JSON.stringify({ hexes: Array(19).fill({ resource: MARKUP }) })));
  await expectText();

  const inert = encodeURIComponent(MARKUP);
  await page.goto(link(beginners([28]), `colors=${inert}&entry=${inert}&spare=${inert}&`));
  await expect(page.locator(".picture .village.red")).toHaveText("A");
  await expect(page.locator("img")).toHaveCount(0);
});
