// The one worker that all boards on a page share. One that dies is replaced, and where workers
// do not work at all, jobs are done in place, so an answer always comes.

import source from "built:worker";
import * as engine from "../../../js/engine.ts";
import { type Answer, type Call, type Job, run } from "./job.ts";

const calls = {
  advise: engine.advise,
  adviseForLikeliest: engine.adviseForLikeliest,
  bestRoad: engine.bestRoad,
  gradePick: engine.gradePick,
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
const LONG_CALLS: Partial<Record<Call, number>> = { dailyPuzzle: 5, randomBoard: 5 };
/** So does every search against strong opponents. */
const AGAINST_STRONG = 4;
const MOST_REMEMBERED = 100;

const answers = new Map<string, unknown>();
let queue: Promise<unknown> = Promise.resolve();
let worker: Worker | null = null;
/** A worker that was started before the first job, and has not been given the engine yet. */
let prepared: Worker | null = null;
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

/** The answer to a job that has been done lately. It starts nothing. */
export function knownAnswer<Name extends Call>(job?: Job<Name>): Answer<Name> | undefined {
  return job && (answers.get(JSON.stringify(job)) as Answer<Name> | undefined);
}

/** Does jobs one at a time. Rejects if `signal` is aborted before the answer is in. */
export async function think<Name extends Call>(
  job: Job<Name>,
  signal: AbortSignal,
): Promise<Answer<Name>> {
  const work = async () => {
    signal.throwIfAborted();
    const known = knownAnswer(job);
    const found = known === undefined ? await solve(job, signal) : known;
    if (job.call !== "randomBoard") remember(job, found);
    signal.throwIfAborted();
    return found as Answer<Name>;
  };
  if (isInstant(job) || knownAnswer(job) !== undefined) return work();
  const answer = queue.then(work);
  queue = answer.catch(() => {});
  return answer;
}

/** Forgets the answer that was asked for least recently, once there are too many. */
function remember(job: Job, answer: unknown): void {
  const key = JSON.stringify(job);
  answers.delete(key);
  answers.set(key, answer);
  const [oldest = ""] = answers.keys();
  if (answers.size > MOST_REMEMBERED) answers.delete(oldest);
}

/** A fixed criterion takes less time than a message to the worker, unless its road needs a search. */
function isInstant(job: Job): boolean {
  const counts = job.call === "advise" && (job.args[1] as engine.Params).criterion !== "best";
  return counts && !isAgainstStrong(job);
}

function isAgainstStrong({ args }: Job): boolean {
  return (args[0] as Partial<engine.Position> | undefined)?.rules?.opponents === "strong";
}

async function solve(job: Job, signal: AbortSignal): Promise<unknown> {
  if (isInstant(job)) return run(calls, job);
  const slow = isAgainstStrong(job);
  const allowance = (LONG_CALLS[job.call] ?? 1) * (slow ? AGAINST_STRONG : 1);
  for (const patience of workersFail ? [] : PATIENCE_MS) {
    try {
      // A quick job is left to finish, since that costs less than a new worker.
      return await inWorker(job, patience * allowance, slow ? signal : undefined);
    } catch {
      stopWorker();
      signal.throwIfAborted();
    }
  }
  workersFail = true;
  // Let the browser draw the tap that caused the job, and take input between jobs.
  await new Promise((resolve) => setTimeout(resolve));
  signal.throwIfAborted();
  return run(calls, job);
}

/** Rejects if the worker fails or stays silent for `patience` ms, or if `signal` is aborted. */
function inWorker(job: Job, patience: number, signal?: AbortSignal): Promise<unknown> {
  let timer: number | undefined;
  return new Promise((resolve, reject) => {
    timer = setTimeout(reject, patience);
    signal?.addEventListener("abort", reject);
    worker ??= startWorker();
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    worker.postMessage(job);
  }).finally(() => clearTimeout(timer));
}

/** Lets a worker start up while the page is still unpacking the engine. */
export function prepareWorker(): void {
  try {
    prepared = newWorker();
    prepared.onerror = (event) => {
      event.preventDefault();
      prepared = null;
    };
  } catch {
    // The first job tries again, and can do without a worker.
  }
}

function startWorker(): Worker {
  const started = prepared ?? newWorker();
  prepared = null;
  started.postMessage(engine.compiledModule());
  return started;
}

function newWorker(): Worker {
  // A blob, because a script from another origin or from a file cannot be a worker.
  workerAddress ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return new Worker(workerAddress);
}

function stopWorker(): void {
  worker?.terminate();
  worker = null;
}
