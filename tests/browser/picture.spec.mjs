// From a picture to a board, with the real reader and the PNG that the page itself saves. What
// follows from each answer is in tests/session/picture.test.mjs.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { randomBoard } from "../../dist/index.js";
import { serve } from "../../scripts/serve.mjs";
import { fileOf, hexesOf } from "../picture/support.mjs";
import { expectAccessible } from "./axe.mjs";
import { beginners, expect, link, root, test } from "./fixtures.mjs";

const BOARD = randomBoard({ seed: 3, numbers: "shuffled" });

const heading = (page, name) => expect(page.getByRole("heading", { name })).toBeVisible();
const key = (me, name) => me.press(new RegExp(`^${name} \\d`, "i"));
const file = (buffer, mimeType = "image/png") => ({ name: "table", mimeType, buffer });

let saved;

/** The page's own picture of BOARD. */
async function savedPng(page, me) {
  if (saved) return saved;
  await page.goto(link(BOARD, "criterion=production&"));
  const saving = page.waitForEvent("download");
  await me.menu("Save PNG");
  saved = readFileSync(await (await saving).path());
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  return saved;
}

async function choose(me, picture) {
  await me.press("Enter my board");
  await me.page.getByLabel("Choose a picture").setInputFiles(picture);
}

async function acceptBoard(page, me) {
  await heading(page, "Does this match your board?");
  await me.press("Looks right");
}

/** Changes what the reader reports, to reach questions that a clean picture never raises. */
function doctor(page, change) {
  const wrap = (change) => {
    window.Worker = class extends Worker {
      set onmessage(hear) {
        super.onmessage = ({ data }) =>
          hear({ data: data.scan ? { ...data, scan: { ...data.scan, ...change } } : data });
      }
    };
  };
  return page.addInitScript(wrap, change);
}

test("a photo becomes the board in one tap, and never leaves the device", async ({
  page,
  me,
  context,
  site,
}) => {
  const png = await savedPng(page, me);
  const requests = [];
  context.on("request", (request) => requests.push(request));
  page.on("websocket", (socket) => requests.push(socket));
  const fetched = () => requests.filter((request) => !request.url().startsWith("blob:"));
  await page.goto("./");
  await me.press("Enter my board");
  await expect(page.getByText("The picture never leaves this device.")).toBeVisible();
  const before = fetched().length;
  expect(fetched().filter((request) => request.url().includes("picture"))).toEqual([]);

  await expect(page.getByLabel("Take a photo")).toHaveAttribute("capture", "environment");
  await page.getByLabel("Take a photo").setInputFiles(file(png));
  await acceptBoard(page, me);
  await me.expectBoard(BOARD);
  const sent = fetched()
    .slice(before)
    .map((it) => [it.method(), it.url().replace(/\?part\w{8}$/, ""), it.postData()]);
  // The browser asks for the tab's icon again when the address changes.
  const isIcon = ([method, url]) => method === "GET" && url === `${site}icon.svg`;
  expect(sent.filter((it) => !isIcon(it))).toEqual([["GET", `${site}osadnici-picture.js`, null]]);
});

test("a tap on the picture reaches a hex by its tag, a harbour and a corner", {
  tag: "@both",
}, async ({ page, me }) => {
  const png = await savedPng(page, me);
  const pieces = [{ corner: 28, color: "orange", road: 33, city: false }];
  await doctor(page, { doubts: ["hexes[9].number", "pieces[0]"], pieces });
  await page.goto("./");
  await choose(me, file(png));
  await heading(page, "Does this match your board?");
  // By place, since a drawn mark lies under the button that must take its tap.
  const tapOn = async (mark) => {
    const { x, y, width, height } = await mark.boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
  };
  await tapOn(page.locator(".photo .tag").nth(4));
  await key(me, "wheat");
  await key(me, "12");
  await tapOn(page.locator(".photo .sign").first());
  await key(me, "ore");
  await me.press("Looks right");
  await heading(page, "Did we guess these right?");
  await expectAccessible(page);
  await tapOn(page.locator(".photo .seen"));
  await me.press("Red");
  await me.press("Looks right");

  await expect(page).toHaveURL(/colors=red/);
  const board = await me.board();
  expect(board).toMatchObject({
    hexes: BOARD.hexes.with(4, { resource: "wheat", number: 12 }),
    villages: [28],
    roads: [33],
  });
  // The first harbour along the coast is for wheat.
  const harbors = BOARD.harbors.map((it) => (it.kind === "wheat" ? { ...it, kind: "ore" } : it));
  expect(new Set(board.harbors)).toEqual(new Set(harbors));
});

test("a picture comes in by paste or drop, and the draft before it is kept", {
  tag: "@desktop",
}, async ({ page, me }) => {
  const png = await savedPng(page, me);
  await page.goto(link(beginners([28, 31])));
  const give = (target, [how, bytes]) => {
    const data = new DataTransfer();
    data.items.add(
      new File([Uint8Array.from(atob(bytes), (it) => it.charCodeAt(0))], "a", {
        type: "image/png",
      }),
    );
    const options = {
      clipboardData: data,
      dataTransfer: data,
      bubbles: true,
      composed: true,
      cancelable: true,
    };
    return target.dispatchEvent(new (how === "paste" ? ClipboardEvent : DragEvent)(how, options));
  };
  for (const [how, target] of Object.entries({ paste: "body", drop: ".sea" })) {
    expect(await page.locator(target).evaluate(give, [how, png.toString("base64")])).toBe(false);
    await acceptBoard(page, me);
    await me.expectBoard(BOARD);
  }
  await me.menu(/^2 settlements/);
  await me.expectBoard(beginners([28, 31]));
});

test("four points place a board, and crossed ones are refused", { tag: "@desktop" }, async ({
  page,
  me,
}) => {
  await page.goto("./");
  await choose(me, file(fileOf("screen"), "image/jpeg"));
  await me.press("Move the grid");
  await expectAccessible(page);
  const middles = [];
  for (const pin of await page.locator(".handle").all()) {
    const { x, y, width } = await pin.boundingBox();
    middles.push([x + width / 2, y + width / 2]);
  }
  const drag = async (name, [x, y]) => {
    await page.getByRole("button", { name }).hover();
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 3 });
    await page.mouse.up();
  };
  // Each point goes where its opposite is, which turns the board upside down.
  const aside = ([x, y]) => [x + 50, y];
  await drag("Top left hex", aside(middles[3]));
  await me.press("Read it here");
  await heading(page, "The points must not cross");
  await drag("Bottom right hex", middles[0]);
  await drag("Top left hex", middles[3]);
  await drag("Top right hex", aside(middles[2]));
  await drag("Bottom left hex", middles[1]);
  await drag("Top right hex", middles[2]);
  await me.press("Read it here");
  await heading(page, "Does this match your board?");
  const [first] = hexesOf("screen", 3);
  await expect(page.locator("[data-hex='0']")).toHaveAccessibleName(
    new RegExp(`${first.resource} ?${first.number ?? ""}`, "i"),
  );
});

test("a picture with no board, or a file that is none, costs nothing that was entered", async ({
  page,
  me,
}) => {
  const drop = async (picture) => {
    await me.menu("Paste or open");
    await page.getByLabel("Open a file").setInputFiles(picture);
  };
  const entered = () =>
    expect(page.locator(".picture")).toHaveAccessibleName(/Row 1: wheat, ore, empty/);
  await page.goto("./");
  await page.getByRole("button", { name: "Enter my board" }).press("Enter");
  await page.keyboard.type("go");

  await drop(file(fileOf("clutter"), "image/jpeg"));
  await heading(page, /No board was found.*above the table/);
  await expect(page.locator(".handle")).toHaveCount(4);
  await me.press("Tap it in instead");
  await entered();

  await drop(file(Buffer.from("\0\0\0\x18ftypheic\0\0\0\0"), "image/heic"));
  await expect(page.getByRole("alert")).toContainText("This browser cannot open that file");
  await entered();
});

test("a download that fails says so, and can be tried again with progress", async ({
  page,
  me,
}) => {
  const png = await savedPng(page, me);
  await page.route("**/osadnici-picture.js*", (route) => route.abort(), { times: 1 });
  await page.goto("./");
  await choose(me, file(png));
  await expect(page.getByRole("alert")).toContainText("It needs the network the first time");

  const held = new Promise((resolve) => page.route("**/osadnici-picture.js*", resolve));
  await page.getByLabel("Choose a picture").setInputFiles(file(png));
  await expect(
    page.getByRole("progressbar", { name: /^Fetching the picture reader/ }),
  ).toBeVisible();
  await (await held).continue();
  await heading(page, "Does this match your board?");
});

test("it works from a file", async ({ page, me }) => {
  const png = await savedPng(page, me);
  await page.goto(pathToFileURL(`${root}www/index.html`).href);
  await choose(me, file(png));
  await acceptBoard(page, me);
  await me.expectBoard(BOARD);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it works offline after its first use", async ({ page, me }) => {
    const png = await savedPng(page, me);
    const { url, close } = await serve(`${root}www`);
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await choose(me, file(png));
    await heading(page, "Does this match your board?");
    await me.press("Cancel");
    await close();
    await page.reload();
    await choose(me, file(png));
    await heading(page, "Does this match your board?");
  });
});

test("an embedded board offers it only if the host adds its script", async ({ page, me, host }) => {
  const png = await savedPng(page, me);
  const board = '<script src="osadnici.js"></script><osadnici-board></osadnici-board>';
  await host(board);
  await me.press("Enter my board");
  await heading(page, "What is on the marked hex?");
  await expect(page.getByLabel("Choose a picture")).toHaveCount(0);

  await host(`${board}<script src="osadnici-picture.js"></script>`);
  await choose(me, file(png));
  await acceptBoard(page, me);
  const [first] = BOARD.hexes;
  await expect(page.locator(".picture")).toHaveAccessibleName(
    new RegExp(`Row 1: ${first.resource} ${first.number},`),
  );
});
