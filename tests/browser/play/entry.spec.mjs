// Entering a board with real taps and keys. What each of them does is tested in tests/session.
import { randomBoard } from "../../../dist/index.js";
import { expectAccessible } from "../axe.mjs";
import { beginners, expect, test } from "../fixtures.mjs";

/** The beginners' board, without the last hex and its number, which follow by elimination. */
const TILES = "oswgbsbgwdwowogsbg";
const NUMBERS = "102912641091138834556";

const key = (name) => new RegExp(`^${name} \\d`, "i");
const heading = (page, name) => page.getByRole("heading", { name });

async function type(page, keys) {
  await page.getByRole("button", { name: "Enter my board" }).press("Enter");
  await page.keyboard.type(keys);
}

test.beforeEach(({ page }) => page.goto("./"));

test("a spiral board goes in by touch", async ({ page, me }) => {
  const board = { ...randomBoard({ seed: 1 }), harbors: [] };
  await me.press("Enter my board");
  for (const { resource } of board.hexes) {
    if (await heading(page, "What is on the marked hex?").isVisible())
      await me.press(key(resource));
  }
  const numbers = board.hexes.flatMap(({ number }) => (number ? [String(number)] : []));
  for (const number of numbers) {
    if (String(await page.locator(".token text").allTextContents()) === String(numbers)) break;
    await me.press(key(number));
  }
  await me.press("Yes, fill in");
  await me.press("No harbours");
  await me.expectBoard(board);
});

test("a keyboard does all of it, across a reload", { tag: "@desktop" }, async ({ page, me }) => {
  await type(page, "oss");
  await page.keyboard.press("Backspace");
  await page.reload();
  await expect(me.speech).toContainText("Hex 3: empty");
  await page.keyboard.type(`${TILES.slice(2)}${NUMBERS}11`);
  await expect(heading(page, "Do the harbours match?")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-corner]")).toHaveCount(54);
  await me.expectBoard(beginners());
});

test("no key moves under a finger, and each hex and coast takes its own tap", async ({
  page,
  me,
}) => {
  await type(page, TILES + NUMBERS.slice(0, -1));
  const place = await page.getByRole("button", { name: key(4) }).boundingBox();
  await me.press(key(6));
  await expect(heading(page, "Is the last number right?")).toBeVisible();
  await page.touchscreen.tap(place.x + place.width / 2, place.y + place.height / 2);
  await expect(heading(page, "Do the harbours match?")).toBeVisible();
  await expectAccessible(page);

  const covered = await page.locator("[data-hex], [data-edge]").evaluateAll((spots) =>
    spots.flatMap((spot) => {
      const { x, y, width, height } = spot.getBoundingClientRect();
      const hit = spot.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
      return hit === spot ? [] : spot.ariaLabel;
    }),
  );
  expect(covered).toEqual([]);
  await me.press("Hex 19: sheep 4");
  await me.press(key(11));
  await me.press("Done");
  await me.press("Done");
  await me.expectBoard(beginners());
});

test("every key is on a small screen, upright and on its side", { tag: "@fonts" }, async ({
  page,
}) => {
  await type(page, `${TILES}102`);
  await expect(page.locator(".key")).toHaveCount(16);
  for (const viewport of [
    { width: 375, height: 553 },
    { width: 568, height: 280 },
  ]) {
    await page.setViewportSize(viewport);
    for (const key of await page.locator(".key").all()) {
      await expect(key).toBeInViewport({ ratio: 0.99 });
    }
  }
});
