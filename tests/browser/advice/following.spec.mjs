// A host that follows the draft, and writes it back.
import { advise, boardCode, randomBoard, readBoard } from "../../../dist/index.js";
import { embed, heard, set } from "../embedding/embedder.mjs";
import { beginners, expect, test } from "../fixtures.mjs";

const changes = async (page) => (await heard(page, "change")).map(({ board }) => board);
const villages = (page) => page.locator(".picture .village");
const ECHO = `<script>addEventListener("osadnici-change", (event) => {
  event.target.board = event.detail.board;
})</script>`;

test("one event tells of villages, roads, undo, redo and new boards, and of nothing else", async ({
  page,
  host,
  me,
}) => {
  await host(embed('criterion="hexes"'));
  await me.build(28);
  await me.tap(me.road(28, 33));
  await me.press("Undo");
  await me.press("Undo");
  await me.press("Redo");
  await me.chooseCriterion("3. Numbers");
  await me.menu("Random board");
  const told = await changes(page);
  const built = beginners([28]);
  const positions = [built, { ...built, roads: [33] }, built, beginners(), built];
  expect(told.slice(0, -1)).toEqual(positions.map((position) => boardCode(position)));
  expect(readBoard(told.at(-1)).board.hexes).not.toEqual(built.hexes);

  await set(page, { board: randomBoard({ seed: 1 }) });
  await me.build(12);
  expect((await changes(page)).slice(told.length)).toEqual([
    boardCode({ ...randomBoard({ seed: 1 }), villages: [12] }),
  ]);
});

test("writing each position back keeps Undo, Redo and the user's choices", async ({
  page,
  host,
  me,
}) => {
  await host(embed('players="3" criterion="hexes"') + ECHO);
  await me.choose("Players", "4");
  await me.choose("My seat", "D");
  await me.chooseCriterion("3. Numbers");
  await me.build(28, 31);
  await expect(page.locator("osadnici-board")).toHaveAttribute(
    "board",
    boardCode(beginners([28, 31])),
  );
  await me.press("Undo");
  await expect(villages(page)).toHaveCount(1);
  await me.press("Redo");
  await expect(villages(page)).toHaveCount(2);
  expect((await heard(page, "advice")).at(-1)).toEqual(
    advise(beginners([28, 31]), { player: "D", criterion: "numbers" }),
  );
  expect(await changes(page)).toHaveLength(5);
});

test("a position that comes back late, as an object, is a step that Undo takes back", async ({
  page,
  host,
  me,
}) => {
  await host(embed('criterion="hexes"'));
  await me.build(28, 31);
  await set(page, { board: beginners([28]) });
  await expect(villages(page)).toHaveCount(1);
  await me.press("Undo");
  await expect(villages(page)).toHaveCount(2);
});

test("setting the board to the value that it has keeps the villages", async ({
  page,
  host,
  me,
}) => {
  const board = randomBoard({ seed: 2 });
  await host(embed('criterion="hexes"'));
  for (const value of [board, boardCode(board)]) {
    await set(page, { board: value });
    await me.build(28, 31);
    await set(page, { board: value });
    await me.build(12);
    await expect(villages(page)).toHaveCount(3);
  }
});

test("a guess carries its grade, and changes no position", async ({ page, host, me }) => {
  const board = beginners([28]);
  const ranked = advise(board).options.first;
  await host(embed(`mode="puzzle" board="${boardCode(board)}"`));
  await me.build(ranked.at(-1).corner);
  await me.press("Try again");
  await me.build(ranked[0].corner);
  const guessed = ({ corner }) => ({
    corner,
    player: "B",
    board: boardCode(beginners([28, corner])),
  });
  await expect
    .poll(() => heard(page, "place"))
    .toEqual([
      { ...guessed(ranked.at(-1)), grade: "mistake", rank: ranked.length, correct: false },
      { ...guessed(ranked[0]), grade: "best", rank: 1, correct: true },
    ]);
  expect(await changes(page)).toEqual([]);
});

test("marks that do not fit the user's next board do not refuse it", async ({ page, host, me }) => {
  const large = boardCode(randomBoard({ size: 30, seed: 1 }));
  await host(embed(`criterion="hexes" marks="70: X" board="${large}"`) + ECHO);
  await me.menu("Beginners’ board");
  await expect(page.locator("osadnici-board")).not.toHaveAttribute("board", large);
  await me.build(28);
  await expect(villages(page)).toHaveCount(1);
  expect(await heard(page, "error")).toEqual([]);
});
