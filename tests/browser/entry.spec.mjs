import { geometry, randomBoard } from "../../dist/index.js";
import { beginners, expect, link, test } from "./fixtures.mjs";

const key = (me, name) => me.press(new RegExp(`^${name} \\d`, "i"));
const spot = (page, kind, index) => page.locator(`[data-${kind}="${index}"]`);
const asked = (page, text) => page.getByRole("heading", { name: text }).isVisible();

async function enterTiles(me, { hexes }) {
  await me.press("Enter my board");
  if (hexes.length === 30) await me.choose("Board size", "30");
  for (const { resource } of hexes) {
    if (await asked(me.page, "What is on the marked hex?")) await key(me, resource);
  }
}

/** Takes the spiral on offer only if it is the one on the table. */
async function enterNumbers(me, { hexes }) {
  const numbers = hexes.flatMap(({ number }) => (number ? [String(number)] : []));
  for (const number of numbers) {
    if (await asked(me.page, "Do the harbours match?")) return;
    const shown = await me.page.locator(".token text").allTextContents();
    if (String(shown) === String(numbers)) return me.press("Yes, fill in");
    await key(me, number);
  }
}

function edgeOf(board, { corners }) {
  const { coast } = geometry(board.hexes.length);
  return coast.findIndex((edge) => edge.every((corner) => corners.includes(corner)));
}

/** Turns the frame until its edges fit, then gives the kinds clockwise. */
async function enterHarbors(me, board) {
  const harbors = board.harbors.toSorted((a, b) => edgeOf(board, a) - edgeOf(board, b));
  const fits = async () => {
    const labels = harbors.map((it) =>
      spot(me.page, "edge", edgeOf(board, it)).getAttribute("aria-label"),
    );
    return (await Promise.all(labels)).every((label) => label.endsWith("harbour"));
  };
  for (let turn = 0; turn < 6 && !(await fits()); turn++) await me.press("Turn frame");
  await me.press("Other kinds");
  for (const { kind } of harbors) {
    if (!(await asked(me.page, "Which harbour is marked?"))) break;
    await key(me, kind);
  }
  await me.press("Done");
}

test.beforeEach(({ page }) => page.goto("./"));

for (const seed of [1, 2, 3]) {
  test(`a spiral board without harbours takes at most 25 taps (seed ${seed})`, async ({ me }) => {
    const board = { ...randomBoard({ seed }), harbors: [] };
    await enterTiles(me, board);
    await enterNumbers(me, board);
    await me.press("No harbours");
    await me.expectBoard(board);
    expect(me.taps).toBeLessThanOrEqual(25);
  });
}

for (const seed of [4, 5]) {
  test(`a shuffled board with shuffled harbours takes at most 50 taps (seed ${seed})`, async ({
    me,
  }) => {
    const board = randomBoard({ seed, numbers: "shuffled" });
    await enterTiles(me, board);
    await enterNumbers(me, board);
    await enterHarbors(me, board);
    await me.expectBoard(board);
    expect(me.taps).toBeLessThanOrEqual(50);
  });
}

test("the large board can be entered", async ({ me }) => {
  const { coast } = geometry(30);
  const dealt = randomBoard({ seed: 6, size: 30 });
  const harbors = [0, 3, 7, 12, 15, 18, 21, 24, 27, 30, 33].map((edge, index) => ({
    kind: dealt.harbors[index].kind,
    corners: coast[edge],
  }));
  const board = { ...dealt, harbors, players: 6 };
  await enterTiles(me, board);
  await enterNumbers(me, board);
  await enterHarbors(me, board);
  await me.expectBoard(board);
});

test("the spiral follows the rule book's letters and skips the desert", async ({ page, me }) => {
  await me.press("Enter my board");
  await page.keyboard.type("wwwdwbbbssssgggg");
  await page.keyboard.type("58");
  await me.press("Yes, fill in");
  // From the top left, counter-clockwise: 5, the desert, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, then inward.
  await expect(page.locator(".token text")).toHaveCount(18);
  await me.press("Done");
  const { hexes } = await me.board();
  const path = [0, 3, 7, 12, 16, 17, 18, 15, 11, 6, 2, 1, 4, 8, 13, 14, 10, 5, 9];
  expect(path.map((hex) => hexes[hex].number ?? 0)).toEqual([
    5, 0, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11,
  ]);
});

test("a keyboard does all of it, and the usual frame takes one key", async ({ page, me }) => {
  await page.getByRole("button", { name: "Enter my board" }).press("Enter");
  await page.keyboard.type("oss");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("wgbsbgwdwowogsbg");
  await page.keyboard.type("10 2 9 12 6 4 10 9 11 3 8 8 3 4 5 5 6 11".replaceAll(" ", ""));
  await expect(page.getByRole("heading", { name: "Do the harbours match?" })).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-corner]")).toHaveCount(54);
  await me.expectBoard(beginners());
});

const TILES = "oswgbsbgwdwowogsbg";
const NUMBERS = "102912641091138834556";

test.describe("the board does not change without a word", () => {
  const heading = (page, name) => expect(page.getByRole("heading", { name })).toBeVisible();

  async function type(page, keys) {
    await page.getByRole("button", { name: "Enter my board" }).press("Enter");
    await page.keyboard.type(keys);
  }

  async function fixNumber(page, me) {
    await me.press("Hexes");
    await me.tap(spot(page, "hex", 0));
    await key(me, "10");
    await me.press("Done");
  }

  test("a correction comes back to the harbour that was being asked for", async ({ page, me }) => {
    await type(page, `${TILES}${NUMBERS}11`);
    await me.press("Other kinds");
    for (const kind of ["Any", "Wheat", "Ore", "Any"]) await key(me, kind);
    await fixNumber(page, me);
    await heading(page, "Which harbour is marked?");
    await expect(me.speech).toContainText("Coast 14");
    await page.keyboard.press("Enter");
    await page.keyboard.type("saab");
    await me.press("Done");
    await me.expectBoard(beginners());
    await expect(page.locator("[data-corner]")).toHaveCount(54);
  });

  test("the usual frame counts only once it has been confirmed", async ({ page, me }) => {
    await type(page, `${TILES}${NUMBERS}11`);
    await fixNumber(page, me);
    await heading(page, "Do the harbours match?");
  });

  test("harbours whose kinds were cleared are asked for, never dropped", async ({ page, me }) => {
    await page.goto(link(beginners([28])));
    for (const name of ["Edit", "Harbours", "Other kinds", "Hexes", "Done"]) await me.press(name);
    await heading(page, "Which harbour is marked?");
    await me.expectBoard(beginners([28]));
  });

  for (const last of [11, 4]) {
    test(`the tap for a last number that filled itself in is its own (${last})`, async ({
      page,
      me,
    }) => {
      await type(page, TILES + NUMBERS.slice(0, -1));
      const place = await page
        .getByRole("button", { name: new RegExp(`^${last} \\d`) })
        .boundingBox();
      await key(me, "6");
      await heading(page, "Is the last number right?");
      await page.mouse.click(place.x + place.width / 2, place.y + place.height / 2);
      await heading(page, "Do the harbours match?");
      await me.press("Done");
      const board = beginners();
      board.hexes[18].number = last;
      await me.expectBoard(board);
    });
  }

  test("during the numbers, a corrected hex gets the next number", async ({ page, me }) => {
    await type(page, `${TILES}102`);
    await me.tap(spot(page, "hex", 5));
    await key(me, "Wheat");
    await key(me, "4");
    await expect(spot(page, "hex", 5)).toHaveAccessibleName("Hex 6: wheat 4");
    await expect(spot(page, "hex", 2)).toHaveAccessibleName("Hex 3: wood");
  });

  test("a hex filled by elimination follows when the slip is fixed, also after a reload", async ({
    page,
    me,
  }) => {
    await type(page, `s${TILES.slice(1)}11${NUMBERS.slice(2)}`);
    await expect(spot(page, "hex", 18)).toHaveAccessibleName("Hex 19: ore 10");
    await page.reload();
    await me.tap(spot(page, "hex", 0));
    await key(me, "Ore");
    await key(me, "10");
    await expect(spot(page, "hex", 18)).toHaveAccessibleName("Hex 19: sheep 11");
  });
});

for (const viewport of [
  { width: 375, height: 553 },
  { width: 568, height: 280 },
]) {
  test(`every key is on screen at ${viewport.width} × ${viewport.height}`, async ({ page, me }) => {
    await page.setViewportSize(viewport);
    await me.press("Enter my board");
    await page.keyboard.type(`${TILES}102`);
    await expect(page.locator(".key")).toHaveCount(16);
    for (const key of await page.locator(".key").all())
      await expect(key).toBeInViewport({ ratio: 0.99 });
  });
}

test("counts what is left, and survives a reload half-way", async ({ page, me }) => {
  await me.press("Enter my board");
  for (const name of ["Ore", "Ore", "Desert"]) await key(me, name);
  await page.reload();
  await expect(page.getByRole("button", { name: "Ore 1 left" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Wood 4 left" })).toBeVisible();
  await expect(me.speech).toContainText("Hex 4: empty");

  await me.tap(spot(page, "hex", 1));
  await key(me, "Wood");
  await expect(spot(page, "hex", 1)).toHaveAccessibleName("Hex 2: wood");
  await expect(me.speech).toContainText("Hex 4: empty");
  await me.press("Cancel");
  await me.expectBoard(beginners());
});

test("one hex is corrected later without losing the rest, and an unusual board only warns", async ({
  page,
  me,
}) => {
  const board = beginners([28, 31]);
  await page.goto(link(board));
  await me.press("Edit");
  await me.tap(spot(page, "hex", 9));
  await key(me, "Wood");
  await key(me, "2");
  await me.press("Done");
  board.hexes[9] = { resource: "wood", number: 2 };
  await me.expectBoard(board);
  await me.tap(page.getByText("Unusual board: 3 things to check"));
  await expect(me.panel).toContainText(/wood.*5.*4/i);
  await expect(me.advised).toHaveCount(1);
});

test("a harbour can move to any coastal edge, change its kind, go and come", async ({
  page,
  me,
}) => {
  const { coast } = geometry();
  const board = { ...beginners(), harbors: [{ kind: "ore", corners: coast[0] }] };
  await page.goto(link(board));
  await me.press("Edit");
  await me.press("Harbours");
  for (let edge = 1; edge < coast.length; edge++) {
    await me.tap(spot(page, "edge", edge - 1));
    await me.tap(spot(page, "edge", edge));
    await expect(spot(page, "edge", edge)).toHaveAccessibleName(/ore harbour/);
  }
  await me.tap(spot(page, "edge", 5));
  await key(me, "Wood");
  await me.tap(spot(page, "edge", 5));
  await key(me, "Any");
  await me.tap(spot(page, "edge", 29));
  await me.press("Remove");
  await me.press("Done");
  await me.expectBoard({ ...board, harbors: [{ kind: "any", corners: coast[5] }] });
});
