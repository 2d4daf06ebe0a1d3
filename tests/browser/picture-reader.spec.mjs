// `readPicture` on files, which only a browser can decode.
import { readFileSync } from "node:fs";
import { randomBoard } from "../../dist/index.js";
import { fileOf, hexesOf } from "../picture/support.mjs";
import { beginners, expect, link, root, test } from "./fixtures.mjs";

/** The reading of a file's bytes, or the code of the error. */
async function read(page, bytes) {
  await page.route("**/reader.js", (route) => route.fulfill({ path: `${root}/dist/picture.js` }));
  return page.evaluate(async (base64) => {
    const { readPicture } = await import(new URL("reader.js", location.href));
    const file = new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))]);
    return readPicture(file).catch(({ code }) => code);
  }, bytes.toString("base64"));
}

const byCorner = (harbors) => harbors.toSorted((a, b) => a.corners[0] - b.corners[0]);

const piece = (corner, color, road = null, city = false) => ({ corner, color, road, city });

// Each with the star and the ranked corners that the page draws beside the pieces.
for (const [colorScheme, board, pieces] of [
  [
    "light",
    {
      ...beginners([28, 31, 12, 44, 14]),
      roads: [33, null, 7],
      rules: { expansion: "cities-and-knights" },
    },
    [
      piece(12, "white", 7),
      piece(14, "orange", null, true),
      piece(28, "red", 33),
      piece(31, "blue"),
      piece(44, "orange"),
    ],
  ],
  ["dark", { ...randomBoard({ seed: 7, size: 30 }), villages: [30] }, [piece(30, "red")]],
]) {
  test(`the page's own PNG is read back exactly, ${colorScheme}`, { tag: "@fonts" }, async ({
    page,
    me,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto(link(board, "criterion=production&"));
    await me.advised.waitFor();
    const [download] = await Promise.all([page.waitForEvent("download"), me.menu("Save PNG")]);
    const reading = await read(page, readFileSync(await download.path()));
    expect(reading.board.hexes).toEqual(board.hexes);
    expect(byCorner(reading.board.harbors)).toEqual(byCorner(board.harbors));
    expect(reading.pieces).toEqual(pieces);
    expect(reading.doubts).toEqual([]);
  });
}

test("a photo's EXIF turn counts, and other bytes are refused", async ({ page }) => {
  await page.goto("./");
  // One tag: the orientation 3, upside down.
  const exif = "ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100030000 00000000";
  const jpeg = fileOf("turned");
  const tagged = [
    jpeg.subarray(0, 2),
    Buffer.from(exif.replaceAll(" ", ""), "hex"),
    jpeg.subarray(2),
  ];
  expect((await read(page, Buffer.concat(tagged))).board.hexes).toEqual(hexesOf("turned", 4));
  expect(await read(page, Buffer.from("wood 5"))).toBe("unreadable-picture");
});
