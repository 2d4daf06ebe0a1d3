// Drafting against the computer, with the advice kept back.

import { boardCode, type GradedPick, grade, randomBoard, type Seat } from "../../../js/engine.ts";
import { isTie } from "../engine/grades.ts";
import { before, type Insight } from "../engine/insight.ts";
import { think } from "../engine/thinker.ts";
import { at, sizeOf } from "../state/board.ts";
import {
  type Game,
  mySeat,
  seatsOf,
  withIsland,
  withVillage,
  withVillages,
} from "../state/game.ts";
import { amend } from "../state/history.ts";
import { type Fault, keepPractised } from "../state/record.ts";
import type { Session } from "./session.ts";

/** Long enough to see each village go down. */
const PAUSE_MS = 450;

/** A new round in the chosen seat, or else in any, on a random board unless told otherwise. */
export function startPractice(session: Session, where?: "this board"): void {
  const { game } = session;
  const dealt = () => withIsland(game, randomBoard({ size: sizeOf(game.board.hexes) }));
  begin(session, where ? game : dealt(), game.drawn ? null : mySeat(game));
}

/** Starts the round again in another seat, so that no pick of the computer's becomes the user's. */
export function practiseAs(session: Session, seat: Seat | null): void {
  begin(session, session.game, seat);
}

function begin(session: Session, game: Game, seat: Seat | null): void {
  const seats = seatsOf(game);
  const player = seat ?? at(seats, Math.floor(Math.random() * seats.length));
  session.play({ ...withVillages(game, []), player, practice: true, drawn: !seat, seating: false });
  session.show({ inspecting: false, heat: false });
}

/** What a round is waiting for. */
export function stageOf({ ui, fresh }: Session, insight: Insight) {
  const { game, advice, verdicts } = insight;
  if (game.offering !== null) return "road";
  // An older insight has had its verdict, since the game has moved on.
  if (verdicts.length > 0 && insight === fresh && !ui.goneOn) return "verdict";
  if (!advice.next) return "review";
  return advice.next === game.player && insight === fresh ? "pick" : "others";
}

/** Puts the verdict away, so that nothing of it is left under the next question. */
export function goOn(session: Session): void {
  session.show({ goneOn: true, selected: null });
  session.wake();
}

/** Does the computer's part of a round: keeps the record, and picks for the opponents. */
export async function practise(session: Session, signal: AbortSignal): Promise<void> {
  const { game, fresh } = session;
  if (!game.practice || !fresh) return;
  if (session.site?.keep) for (const pick of fresh.verdicts) await record(session, pick, signal);
  if (stageOf(session, fresh) !== "others") return;

  const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const seed = Math.floor(Math.random() * 2 ** 32);
  const pick = await think({ call: "opponentPick", args: [game.board, seed] }, signal);
  await pause;
  if (!pick || signal.aborted) return;
  // Not a step of its own, so that undo goes back to the user's pick.
  session.travel(amend(session.history, withVillage(game, pick.corner, pick.road)));
}

async function record(session: Session, pick: GradedPick, signal: AbortSignal): Promise<void> {
  const { player, corner } = pick;
  const { board } = before(session.game, corner);
  const given = grade(pick.bestScore - pick.score);
  const faults: Fault[] = [];
  if (!isTie(given)) {
    const why = await think({ call: "whyNot", args: [board, { player }, corner] }, signal);
    const worst = why?.factors.find(({ gap }) => gap > 0);
    if (worst) faults.push(worst.topic);
  }
  if (!isTie(grade(pick.roadLoss ?? 0))) faults.push("road");
  keepPractised({ position: boardCode(board), grade: given, faults });
  session.show({});
}
