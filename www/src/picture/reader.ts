// The entry of www/osadnici-picture.js, which is fetched on first use: the reader, in a worker.

import source from "built:picture-worker";
import type { Job, Outcome } from "./job.ts";

let workerAddress: string | undefined;

/** Each picture gets a worker of its own, whose end gives all the memory back. So does `signal`. */
export function readInWorker(job: Job, signal: AbortSignal): Promise<Outcome> {
  let worker: Worker | undefined;
  return new Promise<Outcome>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    // A blob, because a script from another origin or from a file cannot be a worker.
    workerAddress ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    worker = new Worker(workerAddress);
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    worker.postMessage(job);
  }).finally(() => worker?.terminate());
}
