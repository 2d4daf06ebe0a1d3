// The one worker that all boards on a page share. One that dies is replaced, and where workers
// do not work at all, jobs are done in place, so an answer always comes.

import source from "built:worker";
import * as engine from "../../../js/engine.ts";
import { type Answer, type Call, type Job, run } from "./job.ts";

const calls = {
  advise: engine.advise,
  review: engine.review,
  forecast: engine.forecast,
  whyNot: engine.whyNot,
  opponentPick: engine.opponentPick,
  dailyPuzzle: engine.dailyPuzzle,
  randomBoard: engine.randomBoard,
};

/**
 * How long each try may take. A worker that the browser ends says nothing, so silence is the only
 * sign. The second try is long, in case the first worker was only slow.
 */
const PATIENCE_MS = [3000, 15_000];
/** These search many positions, and get this many times as long. */
const LONG_CALLS: Partial<Record<Call, number>> = { review: 2, dailyPuzzle: 5, randomBoard: 5 };
const MOST_REMEMBERED = 100;

const answers = new Map<string, unknown>();
let queue: Promise<unknown> = Promise.resolve();
let worker: Worker | null = null;
let workerAddress: string | undefined;
let workersFail = false;
let users = 0;

/** Declares a use of the worker, and returns its end. The last to leave ends the worker. */
export function retainThinker(): () => void {
  users += 1;
  return () => {
    users -= 1;
    // Behind the queue, so that a board which is only being moved keeps the worker.
    queue = queue.then(() => users === 0 && stopWorker());
  };
}

/** Does jobs one at a time. Rejects if `signal` is aborted before the answer is in. */
export function think<Name extends Call>(
  job: Job<Name>,
  signal: AbortSignal,
): Promise<Answer<Name>> {
  const key = JSON.stringify(job);
  const answer = queue.then(async () => {
    signal.throwIfAborted();
    const found = answers.get(key) ?? (await solve(job));
    if (answers.size >= MOST_REMEMBERED) answers.clear();
    if (job.call !== "randomBoard") answers.set(key, found);
    signal.throwIfAborted();
    return found as Answer<Name>;
  });
  queue = answer.catch(() => {});
  return answer;
}

async function solve(job: Job): Promise<unknown> {
  for (const patience of workersFail ? [] : PATIENCE_MS) {
    try {
      return await inWorker(job, patience * (LONG_CALLS[job.call] ?? 1));
    } catch {
      stopWorker();
    }
  }
  workersFail = true;
  // Let the browser draw the tap that caused the job, and breathe between jobs.
  await new Promise((resolve) => setTimeout(resolve));
  return run(calls, job);
}

function inWorker(job: Job, patience: number): Promise<unknown> {
  let timer: number | undefined;
  return new Promise((resolve, reject) => {
    timer = setTimeout(reject, patience);
    worker ??= startWorker();
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    worker.postMessage(job);
  }).finally(() => clearTimeout(timer));
}

function startWorker(): Worker {
  // A blob, because a script from another origin or from a file cannot be a worker.
  workerAddress ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const started = new Worker(workerAddress);
  started.postMessage(engine.compiledModule());
  return started;
}

function stopWorker(): void {
  worker?.terminate();
  worker = null;
}
