// From a picture to a board, with the real reader and the PNG that the page itself saves.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { geometry, randomBoard } from "../../dist/index.js";
import { serve } from "../../scripts/serve.mjs";
import { beginners, expect, link, root, test } from "./fixtures.mjs";

const BOARD = randomBoard({ seed: 3, numbers: "shuffled" });
const AXE = `${root}node_modules/axe-core/axe.min.js`;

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

/** A JPEG of the PNG turned left by some quarters, or with no PNG of a bare table. */
async function jpeg(page, png, quarters = 0) {
  const draw = async ([base64, quarters]) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1800, height: 1800 });
    const context = canvas.getContext("2d");
    context.fillStyle = "#8a6a4a";
    context.fillRect(0, 0, 1800, 1800);
    if (base64) {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
      await image.decode();
      context.translate(900, 900);
      context.rotate((-quarters * Math.PI) / 2);
      context.drawImage(image, -image.width / 2, -image.height / 2);
    }
    return canvas.toDataURL("image/jpeg").split(",")[1];
  };
  return Buffer.from(await page.evaluate(draw, [png?.toString("base64"), quarters]), "base64");
}

async function choose(me, picture) {
  await me.press("Enter my board");
  await me.page.getByLabel("Choose a picture").setInputFiles(picture);
}

/** Answers the question on the screen with what BOARD has at the place that it marks. */
async function answerMarked(page, me) {
  const { hexes, corners } = geometry();
  const [x, y] = (await page.locator(".here").getAttribute("transform"))
    .match(/-?[\d.]+/g)
    .map((it) => it / 100);
  const nearest = (items, place) => items.toSorted((a, b) => away(place(a)) - away(place(b)))[0];
  const away = (point) => Math.hypot(point.x - x, point.y - y);
  const hex = BOARD.hexes[hexes.indexOf(nearest(hexes, (it) => it))];
  const harbor = nearest(BOARD.harbors, (it) => corners[it.corners[0]]);
  const asked = await page.getByRole("heading", { level: 2 }).textContent();
  await key(
    me,
    /harbour/.test(asked) ? harbor.kind : /number/.test(asked) ? hex.number : hex.resource,
  );
}

/** Accepts the board, and answers whatever is asked. */
async function answerAll(page, me) {
  await heading(page, "Does this match your board?");
  if (await page.getByText("Without the pieces").count()) await me.press("Without the pieces");
  await me.press("Looks right");
  while (await page.locator(".checking").count()) await answerMarked(page, me);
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

const places = (unknown = []) =>
  BOARD.harbors.map((harbor, index) => ({
    ...harbor,
    kind: unknown.includes(index) ? null : harbor.kind,
    sign: [0, 0],
  }));
const CLEAN = { board: BOARD, doubts: [], pieces: [], harborPlaces: places() };

async function expectAccessible(page) {
  await page.addScriptTag({ path: AXE });
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a photo becomes the board, and never leaves the device", async ({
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
    await expectAccessible(page);
    const before = fetched().length;
    expect(fetched().filter((request) => request.url().includes("picture"))).toEqual([]);

    await expect(page.getByLabel("Take a photo")).toHaveAttribute("capture", "environment");
    await page.getByLabel("Take a photo").setInputFiles(file(png));
    await heading(page, "Does this match your board?");
    await expectAccessible(page);
    await answerAll(page, me);
    await me.expectBoard(BOARD);
    // The reader's styles stay on the page, and must leave the advice's marks alone.
    await expect(page.locator(".choice .pin")).not.toHaveCSS("position", "absolute");
    const sent = fetched()
      .slice(before)
      .map((it) => [it.method(), it.url().replace(/\?part\w{8}$/, ""), it.postData()]);
    // The browser asks for the tab's icon again when the address changes.
    const isIcon = ([method, url]) => method === "GET" && url === `${site}icon.svg`;
    expect(sent.filter((it) => !isIcon(it))).toEqual([["GET", `${site}osadnici-picture.js`, null]]);
  });

  test("one tap accepts, a doubt takes one more, and only what is missing is asked", async ({
    page,
    me,
  }) => {
    const png = await savedPng(page, me);
    const [first, second] = [0, 5].map((hex) => BOARD.hexes[hex]);
    const hexes = BOARD.hexes.with(0, { ...first, number: first.number === 3 ? 4 : 3 });
    const pieces = [
      { corner: 12, color: "white", road: 7 },
      { corner: 28, color: "orange", road: 33 },
      { corner: 31, color: "white", road: null },
      { corner: 44, color: "blue", road: null },
    ];
    const doubts = ["hexes[0].number", "hexes[5].resource", "harbors"];
    const unknown = ["wood", "ore"].map((kind) =>
      BOARD.harbors.findIndex((it) => it.kind === kind),
    );
    await doctor(page, { board: { hexes }, doubts, pieces, harborPlaces: places(unknown) });
    await page.goto("./");
    await choose(me, file(png));
    await expect(page.getByRole("button", { name: /not sure$/ })).toHaveCount(2);
    await expect(page.locator(".doubt")).toHaveCount(2);

    expect(page.url()).toMatch(/entry=new\.hexes\.[a-z]-(\w+-){4}x\d*-/);
    const before = me.taps;
    await me.press("Looks right");
    await heading(page, /What is on this hex.*row 2, third hex/);
    await expectAccessible(page);
    await key(me, second.resource);
    await heading(page, /Which number is this.*row 1, first hex/);
    await key(me, first.number);
    await heading(page, "Which harbour is this?");
    await answerMarked(page, me);
    await heading(page, "Which settlement came first?");
    await expectAccessible(page);
    await me.press(/^Blue/);
    await heading(page, "Which came next?");
    await me.tap(page.locator(".spot").first());

    await me.expectBoard({
      ...BOARD,
      villages: [44, 28, 12, 31],
      roads: [null, 33, 7],
      players: 3,
    });
    expect(page.url()).toContain("colors=blue.orange.white.");
    expect(me.taps - before).toBe(6);
  });
});

test("any hex can be corrected, and harbours that were not found are the keypad's", async ({
  page,
  me,
}) => {
  const png = await savedPng(page, me);
  const pieces = [{ corner: 28, color: "red", road: null }];
  await doctor(page, { ...CLEAN, board: { hexes: BOARD.hexes }, pieces, harborPlaces: [] });
  await page.goto("./");
  await choose(me, file(png));
  await me.tap(page.locator("[data-hex='4']"));
  await page.keyboard.type("g12");
  await me.press("Looks right");
  await heading(page, "Do the harbours match?");
  await me.press("Done");
  const hexes = BOARD.hexes.with(4, { resource: "wheat", number: 12 });
  await me.expectBoard({ ...beginners([28]), hexes });
});

test("pieces that no opening leaves are left out, and the page says so", async ({ page, me }) => {
  const png = await savedPng(page, me);
  await doctor(page, {
    ...CLEAN,
    pieces: [12, 28, 31].map((corner) => ({ corner, color: "red", road: null })),
  });
  await page.goto("./");
  await choose(me, file(png));
  await me.press("Looks right");
  await heading(page, "These pieces are not an opening");
  await me.press("Leave them out");
  await me.expectBoard(BOARD);
});

for (const how of ["paste", "drop"]) {
  test(`a picture comes in by ${how}, and the draft before it is kept`, async ({ page, me }) => {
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
    const target = page.locator(how === "paste" ? "body" : ".sea");
    expect(await target.evaluate(give, [how, png.toString("base64")])).toBe(false);
    await answerAll(page, me);
    await me.expectBoard(BOARD);
    await me.menu(/^2 settlements/);
    await me.expectBoard(beginners([28, 31]));
  });
}

test("a photo is turned as its EXIF data says", async ({ page, me }) => {
  const sideways = await jpeg(page, await savedPng(page, me), 1);
  // One tag, Orientation, whose 6 means: turn right by a quarter.
  const exif = Buffer.from(
    "ffe10022457869660000" + "4d4d002a000000080001011200030000000100060000" + "00000000",
    "hex",
  );
  await page.goto("./");
  await choose(
    me,
    file(Buffer.concat([sideways.subarray(0, 2), exif, sideways.subarray(2)]), "image/jpeg"),
  );
  await answerAll(page, me);
  await me.expectBoard(BOARD);
});

test("four points place a board, and crossed ones are refused", async ({ page, me }) => {
  const png = await savedPng(page, me);
  await page.goto("./");
  await choose(me, file(await jpeg(page, png, 2), "image/jpeg"));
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
  // The picture is upside down, so each point belongs where its opposite is.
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
  await answerAll(page, me);
  await me.expectBoard(BOARD);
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

  await drop(file(await jpeg(page), "image/jpeg"));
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
  await answerAll(page, me);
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
  await answerAll(page, me);
  const [first] = BOARD.hexes;
  await expect(page.locator(".picture")).toHaveAccessibleName(
    new RegExp(`Row 1: ${first.resource} ${first.number},`),
  );
});
