// Drafting against the computer, with the advice kept back.

import { boardCode, type GradedPick, grade, randomBoard, type Seat } from "../../../js/engine.ts";
import { comparisonJob, type Insight } from "../engine/insight.ts";
import { isTie } from "../engine/ranking.ts";
import { think } from "../engine/thinker.ts";
import { at, sizeOf } from "../state/board.ts";
import {
  DRAFTING,
  type Game,
  mySeat,
  ownGame,
  seatsOf,
  type Tabletop,
  withPosition,
  withTable,
  withVillage,
} from "../state/game.ts";
import { type Fault, keepPractised, keepRecord, practised } from "../state/record.ts";
import { firstPicks } from "../state/study.ts";
import type { Session } from "./session.ts";

/** Long enough to see each village go down. */
const PAUSE_MS = 450;

/** A new round in the table's seat, or else in any, on a random board unless told otherwise. */
export function startPractice(session: Session, where?: "this board"): void {
  const { game } = session;
  const size = sizeOf((ownGame(game) ?? game).position.hexes);
  startRound(session, game, where ? game.position : randomBoard({ size }));
}

/** Starts the round again in another seat, so that no pick of the computer's becomes the user's. */
export function practiseAs(session: Session, seat: Seat | null): void {
  const { game } = session;
  startRound(session, withTable(game, { seat }), game.position);
}

function startRound(session: Session, game: Game, { hexes, harbors }: Omit<Tabletop, "placed">) {
  const empty = withPosition(game, { hexes, harbors, placed: [] }, DRAFTING);
  const seats = seatsOf(empty);
  const seat = mySeat(empty) ?? at(seats, Math.floor(Math.random() * seats.length));
  session.play(empty.with({ mode: { kind: "practice", seat, resume: ownGame(game) } }));
  session.show({ inspecting: false, heat: false });
}

/** What a round is waiting for. */
export function stageOf({ ui, fresh }: Session, insight: Insight) {
  const { game, advice, verdicts } = insight;
  if (game.awaitingRoad !== null) return "road";
  // An older insight has had its verdict, since the game has moved on.
  if (insight === fresh && ui.verdictsSeen < verdicts.length) return "verdict";
  if (!advice.next) return "review";
  return advice.next === mySeat(game) && insight === fresh ? "pick" : "others";
}

/** The pick whose verdict is on show. The last seat has two in a row, which come one at a time. */
export function verdictOnShow(session: Session): GradedPick | undefined {
  const { fresh, ui } = session;
  return fresh && stageOf(session, fresh) === "verdict"
    ? fresh.verdicts[ui.verdictsSeen]
    : undefined;
}

/** Puts the verdict away, so that nothing of it is left under the next question. */
export function goOn(session: Session): void {
  session.show({ verdictsSeen: session.ui.verdictsSeen + 1, selected: null });
  session.startThinking();
}

/** Does the computer's part of a round: keeps the record, and picks for the opponents. */
export async function playPractice(session: Session, signal: AbortSignal): Promise<void> {
  const { shown: game, fresh } = session;
  if (game.mode.kind !== "practice" || !fresh) return;
  if (session.site?.keep) for (const pick of fresh.verdicts) await record(session, pick, signal);
  if (stageOf(session, fresh) !== "others") return;

  const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const seed = Math.floor(Math.random() * 2 ** 32);
  const pick = await think({ call: "opponentPick", args: [game.board, seed] }, signal);
  await pause;
  if (!pick || signal.aborted) return;
  // Not a step of its own, so that undo goes back to the user's pick.
  session.amend(withVillage(game, pick.corner, pick.road));
}

async function record(session: Session, pick: GradedPick, signal: AbortSignal): Promise<void> {
  const { player, corner } = pick;
  const before = firstPicks(session.game, session.game.board.villages.indexOf(corner));
  const given = grade(pick.bestScore - pick.score);
  const faults: Fault[] = [];
  if (!isTie(given)) {
    const why = await think(comparisonJob(before, player, corner), signal);
    const worst = why?.advised.ahead[0];
    if (worst) faults.push(worst);
  }
  if (!isTie(grade(pick.roadLoss ?? 0))) faults.push("road");
  keepPractised({ position: boardCode(before.board), grade: given, faults });
  session.show({});
}

export function clearRecord(session: Session): void {
  const clearedRecord = [...(session.ui.clearedRecord ?? []), ...practised()];
  keepRecord([]);
  session.show({ clearedRecord });
}

/** Undoes `clearRecord`, and keeps the picks that were made since. */
export function restoreRecord(session: Session): void {
  keepRecord([...(session.ui.clearedRecord ?? []), ...practised()]);
  session.show({ clearedRecord: null });
}
