// What the session asks the engine after the advice, because of what the user is looking at.
// `questionsOf` lists the jobs, and the other functions read their answers for the views. An answer
// is undefined until it is in.

import { type Advice, type GradedPick, type PickReport, survey } from "../../../js/engine.ts";
import { adviceJob, comparisonJob, gradeJob } from "../engine/insight.ts";
import type { Job } from "../engine/job.ts";
import { isTie, leadOf, pickGrade, ranking } from "../engine/ranking.ts";
import { knownAnswer, think } from "../engine/thinker.ts";
import { placedOn } from "../state/board.ts";
import { mySeat, withDraft } from "../state/game.ts";
import { firstPicks } from "../state/study.ts";
import { verdictOnShow } from "./practice.ts";
import type { Session, Task } from "./session.ts";
import { canStudy, studied } from "./study.ts";

/** The most urgent first. */
function questionsOf(session: Session): Job[] {
  const { selected, guess, study } = session.ui;
  const [grades, forecasts] = [gradeJobs(session), forecastJobs(session)];
  const pick = pickOnShow(session);
  const jobs = [
    fairnessJob(session),
    cornerJob(session, selected),
    cornerJob(session, guess),
    study ? (grades[study.turn] ?? grades.at(-1)) : undefined,
    pick && pickJob(session, pick),
    ...roadsToAdvise(session).map((turn) => roadJob(session, turn)),
    earlierListJob(session),
    forecasts[0],
    ...grades.flatMap((grade, turn) => [grade, forecasts[turn + 1]]),
  ];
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

/** The advice that the user may see just now. */
export function openAdvice({ ui, adviceHidden, isPuzzle, fresh }: Session): Advice | undefined {
  const authorsOnly = isPuzzle && ui.diagram.answer.length > 0 && ui.diagram.adviceHidden;
  const hidden = adviceHidden || authorsOnly || ui.choosingPuzzle || ui.moving !== null;
  return hidden ? undefined : fresh?.advice;
}

function cornerJob(session: Session, corner: unknown): Job<"whyNot"> | undefined {
  const advice = openAdvice(session);
  const list = advice ? ranking(advice) : [];
  const choice = list.find((other) => other.corner === corner);
  if (!advice || !choice || choice === leadOf(advice, list)) return;
  return comparisonJob(session.shown, advice.player, choice.corner);
}

/** The corner that is inspected or guessed, beside the advised one. */
export function comparisonAt(session: Session, corner: number) {
  return knownAnswer(cornerJob(session, corner));
}

/** One for each pick, once the draft is over or while it is studied. An expected line has none. */
function gradeJobs(session: Session): Job<"gradePick">[] {
  const { game, shown, ui } = session;
  const { kind, picks } = studied(session);
  const over = survey(shown.board).next === null;
  if (!canStudy(session) || !(over || (ui.study && kind !== "expected"))) return [];
  const whole = withDraft(game, picks);
  return picks.map((_, turn) => gradeJob(whole, turn));
}

/** The grades of the draft being studied, by turn, as far as they are in. */
export function reportsOf(session: Session): (PickReport | undefined)[] {
  return gradeJobs(session).map((job) => knownAnswer(job) ?? undefined);
}

/**
 * For the empty board and after each graded pick, unless the grades hold the same chances. They do
 * against strong opponents. Against others, each grade favours the seat that it is for, and a graph
 * of them would jump at every turn.
 */
function forecastJobs(session: Session): Job<"forecast">[] {
  const boards = gradeJobs(session).map(({ args: [board] }) => board);
  if (boards.length === 0 || session.game.board.rules?.opponents === "strong") return [];
  const empty = firstPicks(session.game, 0).board;
  return [empty, ...boards].map((board) => ({ call: "forecast", args: [board] }));
}

/**
 * Each seat's chance before the first pick and after each one, if all pick well from there on. The
 * list ends at the first answer that is not in yet.
 */
export function chancesByTurn(session: Session): number[][] {
  const [forecasts, reports] = [forecastJobs(session), reportsOf(session)];
  const points = forecasts.length
    ? forecasts.map((job) => knownAnswer(job))
    : [reports[0]?.before, ...reports.map((report) => report?.after)];
  const missing = points.indexOf(undefined);
  return points.slice(0, missing < 0 ? undefined : missing) as number[][];
}

/** The pick that is shown beside the advised corner: a verdict in practice, or the next of a study. */
export function pickOnShow(session: Session): GradedPick | undefined {
  const { study, selected } = session.ui;
  if (!study) return verdictOnShow(session);
  return selected === null ? reportsOf(session)[study.turn]?.pick : undefined;
}

function pickJob({ shown }: Session, pick: GradedPick): Job<"whyNot"> | undefined {
  if (isTie(pickGrade(pick))) return;
  // A verdict's pick stands on the board, and a study's is yet to come.
  const turn = shown.board.villages.indexOf(pick.corner);
  return comparisonJob(turn < 0 ? shown : firstPicks(shown, turn), pick.player, pick.corner);
}

/** The pick of `pickOnShow` beside the corner that was advised, unless it was as good. */
export function comparisonOfPick(session: Session, pick: GradedPick) {
  return knownAnswer(pickJob(session, pick));
}

/** The turns of the user's villages that lack a road. With no seat chosen, of the one just built. */
function roadsToAdvise({ game, ui, display, adviceHidden }: Session): number[] {
  if (display !== "advisor" || adviceHidden || ui.study) return [];
  const { order } = survey(game.board);
  const me = mySeat(game);
  return placedOn(game.board).flatMap(({ corner, road }, turn) =>
    road === null && (me ? order[turn] === me : corner === game.awaitingRoad) ? [turn] : [],
  );
}

function roadJob({ game }: Session, turn: number): Job<"bestRoad"> {
  return { call: "bestRoad", args: [firstPicks(game, turn + 1).board, turn] };
}

/** The best roads for villages that stand without one, by their corners. */
export function advisedRoads(session: Session): Map<number, number> {
  const { game } = session;
  const roads = new Map<number, number>();
  for (const turn of roadsToAdvise(session)) {
    const corner = game.board.villages[turn];
    // The advised corner came with its road, which need not wait for the engine.
    const advice = knownAnswer(adviceJob(firstPicks(game, turn), null));
    const [top] = advice ? ranking(advice) : [];
    const road = top?.corner === corner ? top?.road : knownAnswer(roadJob(session, turn));
    if (corner !== undefined && typeof road === "number") roads.set(corner, road);
  }
  return roads;
}

function earlierListJob({ fresh, display, adviceHidden, ui }: Session) {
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
