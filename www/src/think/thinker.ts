// The one worker that all boards on a page share. When it cannot start, dies or falls silent, the
// job is done in place, so an answer always comes.

import source from "built:worker";
import { type Advice, advise, compiledModule, type Review, review } from "../../../js/engine.ts";
import type { Job } from "./job.ts";

interface Answers {
  advise: Advice;
  review: Review;
}

/** A worker that the browser ends says nothing, so silence is the only sign. */
const PATIENCE_MS = 4000;
/** After this many failures in a row, workers are taken to be forbidden. */
const MOST_FAILURES = 2;
const MOST_REMEMBERED = 100;

const answers = new Map<string, unknown>();
let queue: Promise<unknown> = Promise.resolve();
let worker: Worker | null = null;
let workerAddress: string | undefined;
let failures = 0;
let users = 0;

/** Declares a use of the worker, and returns its end. The last to leave ends the worker. */
export function retainThinker(): () => void {
  users += 1;
  return () => {
    users -= 1;
    // Behind the queue, so that a board which is only being moved keeps the worker.
    queue = queue.then(() => users === 0 && dismiss());
  };
}

/** Does jobs one at a time. Rejects if `signal` is aborted before the answer is in. */
export function think<Call extends Job["call"]>(
  job: Job & { call: Call },
  signal: AbortSignal,
): Promise<Answers[Call]> {
  const key = JSON.stringify(job);
  const answer = queue.then(async () => {
    signal.throwIfAborted();
    const found = answers.get(key) ?? (await inWorker(job).catch(() => inPlace(job)));
    if (answers.size >= MOST_REMEMBERED) answers.clear();
    answers.set(key, found);
    signal.throwIfAborted();
    return found as Answers[Call];
  });
  queue = answer.catch(() => {});
  return answer;
}

async function inWorker(job: Job): Promise<unknown> {
  if (failures >= MOST_FAILURES) throw new Error("no worker");
  let timer: number | undefined;
  try {
    worker ??= hire();
    const hired = worker;
    const answer = await new Promise((resolve, reject) => {
      timer = setTimeout(reject, PATIENCE_MS);
      hired.onmessage = ({ data }) => resolve(data);
      hired.onerror = (event) => {
        event.preventDefault();
        reject(event);
      };
      hired.postMessage(job);
    });
    failures = 0;
    return answer;
  } catch (error) {
    failures += 1;
    dismiss();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

async function inPlace({ call, board, params }: Job): Promise<unknown> {
  // Let the browser draw the tap that caused the job, and breathe between jobs.
  await new Promise((resolve) => setTimeout(resolve));
  return { advise, review }[call](board, params);
}

function hire(): Worker {
  // A blob, because a script from another origin or from a file cannot be a worker.
  workerAddress ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const hired = new Worker(workerAddress);
  hired.postMessage(compiledModule());
  return hired;
}

function dismiss(): void {
  worker?.terminate();
  worker = null;
}
