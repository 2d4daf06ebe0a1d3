// Runs in the worker. The first message is the page's compiled engine; each later one is a job.
// Any failure ends as an error event, upon which the page does the job itself.

import { advise, initSync, review } from "../../../dist/wasm/osadnici.js";
import type { Job } from "./job.ts";

self.onmessage = ({ data }: MessageEvent<Job | WebAssembly.Module>) => {
  if (data instanceof WebAssembly.Module) initSync({ module: data });
  else postMessage({ advise, review }[data.call](data.board, data.params));
};
