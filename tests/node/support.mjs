// Boards to test with, and ways to write them.
import assert from "node:assert/strict";
import { advise, beginnersBoard, geometry, randomBoard } from "osadnici";

/** Every test of the parser asks by a fixed criterion, which is quick and never changes. */
export const FIXED = { criterion: 2 };

/** The beginners' board for three, with two villages on it. */
export const position = () => ({ ...beginnersBoard(), villages: [28, 13], players: 3 });

/** `position()` after `change` has been made to it. */
export function changed(change) {
  const board = position();
  change(board);
  return board;
}

export function inRows(hexes) {
  const lengths = hexes.length === 19 ? [3, 4, 5, 4, 3] : [3, 4, 5, 6, 5, 4, 3];
  const rest = [...hexes];
  return lengths.map((length) => rest.splice(0, length));
}

export const wordFirst = ({ resource, number }) => `${resource} ${number ?? ""}`.trim();

/** The hexes of `board` as plain words, a row to a line. */
export const inWords = (board, write = wordFirst, between = ", ") =>
  inRows(board.hexes)
    .map((row) => row.map(write).join(between))
    .join("\n");

/** The corners that are free once `villages` stand. */
export function freeCorners(board, villages = board.villages) {
  const { corners } = geometry(board.hexes.length);
  const blocked = villages.flatMap((village) => [village, ...corners[village].neighbors]);
  return [...corners.keys()].filter((corner) => !blocked.includes(corner));
}

/** A random board of either size, for any number of players, at any point of the draft. */
export function randomPosition(seed) {
  let state = seed;
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((Math.imul(state ^ (state >>> 15), 2246822519) >>> 0) / (2 ** 32 / bound));
  };
  const size = below(4) ? 19 : 30;
  const board = randomBoard({ size, seed, numbers: below(2) ? "spiral" : "shuffled" });
  board.players = 2 + below(size === 19 ? 3 : 5);
  if (!below(4)) board.harbors = [];
  for (let left = below(2 * board.players + 1); left > 0; left--) {
    const free = freeCorners(board);
    board.villages.push(free[below(free.length)]);
  }
  return board;
}

/** The error that `call` throws, which must be one of ours. */
export function thrown(call) {
  try {
    call();
  } catch (error) {
    assertOurs(error);
    return error;
  }
  assert.fail("it was accepted");
}

export function assertOurs(error) {
  assert.ok(error instanceof Error && /^[a-z-]+$/.test(error.code ?? ""), error);
  assert.equal(typeof error.path, "string");
  assert.equal(typeof error.details, "object");
  assert.ok(error.message.length > 0 && error.message.length < 240, error.message);
}

/** Checks that `written` gets the very advice, warnings included, that `clean` gets. */
export function assertSameAdvice(written, clean) {
  assert.deepEqual(advise(written, FIXED), advise(clean, FIXED));
}
