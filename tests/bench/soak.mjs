// Good and bad calls in one instance of the core, to show that it keeps nothing.
import assert from "node:assert/strict";
import { advise, boardCode, readBoard } from "osadnici";
import { inWords, randomPosition, thrown } from "../node/support.mjs";

// The package does not export its memory, so we note it as the core starts.
const memories = [];
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...args) {
    super(...args);
    memories.push(this.exports.memory);
  }
};

export function memoryOfCore() {
  assert.equal(memories.length, 1);
  return memories[0].buffer.byteLength;
}

const fixed = (seed) => ({ criterion: 1 + (seed % 3) });
const CALLS = [
  (board, seed) => advise(board, fixed(seed)),
  (board, seed) => advise(JSON.stringify(board), JSON.stringify(fixed(seed))),
  (board) => advise(`https://example.org/#criterion=production&board=${boardCode(board)}`),
  (board) => readBoard(Buffer.from(inWords(board), "utf16le")),
  (board, seed) => thrown(() => advise(JSON.stringify(board).slice(0, seed % 400))),
  (board) => thrown(() => advise({ ...board, vilages: [] })),
  (board) => thrown(() => advise(board, { player: 1 })),
  (board) => thrown(() => advise(Object.assign(board, { self: board }))),
  (board) => thrown(() => advise(Object.defineProperty(board, "hexes", { get: assert.fail }))),
];

/** Ten rounds of the same 10,000 calls, one in 500 by `best`. Gives the memory after each round. */
export function soak() {
  const positions = Array.from({ length: 1009 }, (_, seed) => randomPosition(seed));
  return Array.from({ length: 10 }, () => {
    for (let seed = 1; seed <= 10_000; seed++) {
      const board = { ...positions[seed % positions.length] };
      if (seed % 500) CALLS[seed % CALLS.length](board, seed);
      else advise(board);
    }
    globalThis.gc();
    return { wasm: memoryOfCore(), heap: process.memoryUsage().heapUsed };
  });
}
