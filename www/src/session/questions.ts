// What the session asks the engine after the advice, because of what the user is looking at.
// `questionsOf` lists the jobs, and the other functions read their answers for the views. An answer
// is undefined until it is in.

import { type Advice, survey } from "../../../js/engine.ts";
import { adviceJob } from "../engine/insight.ts";
import type { Job } from "../engine/job.ts";
import { ranking } from "../engine/ranking.ts";
import { knownAnswer, think } from "../engine/thinker.ts";
import { placedOn } from "../state/board.ts";
import { mySeat } from "../state/game.ts";
import { firstPicks } from "../state/study.ts";
import type { Session, Task } from "./session.ts";

/** The most urgent first. */
function questionsOf(session: Session): Job[] {
  const jobs = [fairnessJob(session), ...roadJobs(session).values(), earlierListJob(session)];
  return jobs.filter((job) => job !== undefined);
}

/** Makes the task that asks the questions one at a time, and drops one that is no longer wanted. */
export function askQuestions(): Task {
  let position: AbortSignal | undefined;
  let asked: { readonly key: string; readonly wanted: AbortController } | undefined;

  const askNext = (session: Session) => {
    if (!position || position.aborted || !session.fresh) return;
    const job = questionsOf(session).find((other) => knownAnswer(other) === undefined);
    const key = JSON.stringify(job);
    if (key === asked?.key) return;
    asked?.wanted.abort();
    asked = job && { key, wanted: new AbortController() };
    if (!job || !asked) return;
    const signal = AbortSignal.any([position, asked.wanted.signal]);
    think(job, signal).then(
      () => session.show({}),
      (error) => signal.aborted || session.fail("other", error),
    );
  };

  return (session, signal) => {
    if (!position) session.watch(() => askNext(session));
    position = signal;
    asked = undefined;
    askNext(session);
  };
}

function fairnessJob({ ui, game }: Session): Job<"forecast"> | undefined {
  return ui.sheet === "setup" ? { call: "forecast", args: [firstPicks(game, 0).board] } : undefined;
}

/** Each seat's chance to win on the empty board, while the sheet about its fairness is open. */
export function seatChances(session: Session): number[] | undefined {
  return knownAnswer(fairnessJob(session));
}

/**
 * By corner, the advice as it was before each of the user's villages that lacks a road. With no
 * seat chosen, before the one just built.
 */
function roadJobs({ game, ui, display, adviceHidden }: Session): Map<number, Job<"advise">> {
  if (display !== "advisor" || adviceHidden || ui.study) return new Map();
  const { order } = survey(game.board);
  const me = mySeat(game);
  const jobs = placedOn(game.board).flatMap(({ corner, road }, turn) => {
    const wanted = road === null && (me ? order[turn] === me : corner === game.awaitingRoad);
    return wanted ? [[corner, adviceJob(firstPicks(game, turn))] as const] : [];
  });
  return new Map(jobs);
}

/** The roads that were advised with villages which now stand without one, by their corners. */
export function advisedRoads(session: Session): Map<number, number> {
  const roads = [...roadJobs(session)].flatMap(([corner, job]) => {
    const advice = knownAnswer(job);
    const choice = advice && ranking(advice).find((other) => other.corner === corner);
    return choice ? [[corner, choice.road] as const] : [];
  });
  return new Map(roads);
}

function earlierListJob({ fresh, display, adviceHidden, ui }: Session): Job<"advise"> | undefined {
  if (fresh?.advice.placed !== 1 || display !== "advisor" || adviceHidden) return;
  const { game, advice } = fresh;
  if (advice.criterion === "best" && !ui.folds.includes("whole")) return;
  const ownFirst = game.board.villages.indexOf(advice.first);
  return adviceJob(firstPicks(game, ownFirst + 1), advice.player);
}

/** The advice as it was just after the advised seat's first village, to tell what has gone since. */
export function earlierAdvice(session: Session): Advice | undefined {
  return knownAnswer(earlierListJob(session));
}
