// The clipboard, files and forms. What opens, and what is said if not, is tested in tests/session.
import { readFileSync } from "node:fs";
import { boardCode } from "../../../dist/index.js";
import { beginners, expect, link, test } from "../fixtures.mjs";

const MARKUP = "<img src=x onerror=alert(1)>";
const ROWS = `ore 10, sheep 2, wood 9
wheat 12, brick 6, sheep 4, brick 10
wheat 9, wood 11, desert, wood 3, ore 8
wood 8, ore 3, wheat 4, sheep 5
brick 5, wheat 6, sheep 11`;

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

test("the copied link is the address, and Back and Forward follow links", async ({
  page,
  context,
  me,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`./?board=${boardCode(beginners([28]))}`);
  await me.build(31);
  await me.menu("Copy link");
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  expect(new URL(page.url()).search).toBe("");

  await page.goto(link(beginners([44])));
  await expect(page.locator(".picture .village")).toHaveText(["A"]);
  await page.goBack();
  await expect(page.locator(".picture .village")).toHaveText(["A", "B"]);
});

test("a board is typed key by key, mended where it is marked, or pasted anywhere", {
  tag: "@desktop",
}, async ({ page, me }) => {
  await page.goto("./");
  await me.menu("Paste or open");
  const typed = ROWS.replace("wood 3", "wood 7");
  await page.keyboard.type(typed);
  await page.mouse.click(20, 700);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await me.menu("Paste or open");
  await me.press("Open");
  await expect(page.getByRole("alert").locator("[data-marked]")).toHaveAttribute(
    "data-marked",
    "10",
  );
  await expect(page.getByRole("textbox")).toHaveValue(typed);
  await page.keyboard.press("Escape");

  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    `${ROWS.replace("sheep 2", "wood 2")}\nvillages: 28`,
  );
  await me.expectVillages([28]);
  await me.tap(page.getByText(/^Unusual board/));
  await expect(page.locator(".warnings li").first()).toBeVisible();
  await me.build(31);
  await expect(page.locator(".warnings")).toHaveCount(0);
});

test("every field of the Embed sheet can be typed key by key", async ({ page, me }) => {
  await page.goto(link(beginners([12])));
  await me.menu("Embed");
  await me.choose("Show as", "puzzle");
  await me.tap(page.getByText("Add your own text and marks"));
  const fields = {
    Caption: "Ore, or not?",
    "Labels on corners": "28: A; 31: B",
    "Arrows between corners": "28>33 31>36",
    "Hexes to highlight": "4 19",
    "Your answer": "28 31",
    "Your explanation": "It pays.",
  };
  for (const [label, text] of Object.entries(fields)) {
    await page.getByLabel(label).focus();
    await page.keyboard.type(text);
    await expect(page.getByLabel(label)).toHaveValue(text);
  }
  await page.getByLabel("Hexes to highlight").press("End");
  await page.keyboard.press("Backspace");
  await expect(page.getByRole("textbox", { name: "For your page" })).toHaveValue(
    /arrows="28>33 31>36" highlight="4 1" answer="28 31"/,
  );
});

test("saved JSON opens again", async ({ page, me }) => {
  const board = beginners([28, 31], 3);
  await page.goto(link(board));
  const file = await saved(me, "Save JSON");
  expect(JSON.parse(file)).toEqual(board);
  await me.menu("Random board");
  await openFile(me, file);
  await me.expectBoard(board);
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
