// Runs in the worker. The first message is the page's compiled engine; each later one is a job.
// Any failure ends as an error event, upon which the page does the job itself.

import * as core from "../../../dist/wasm/osadnici.js";
import { type Job, run } from "./job.ts";

const calls = {
  advise: core.advise,
  adviseForLikeliest: core.adviseForLikeliest,
  bestRoad: core.bestRoad,
  gradePick: core.gradePick,
  forecast: core.forecast,
  whyNot: core.whyNot,
  opponentPick: core.opponentPick,
  dailyPuzzle: core.dailyPuzzle,
  randomBoard: core.randomBoard,
};

self.onmessage = ({ data }: MessageEvent<Job | WebAssembly.Module>) => {
  if (data instanceof WebAssembly.Module) core.initSync({ module: data });
  else postMessage(run(calls, data));
};
