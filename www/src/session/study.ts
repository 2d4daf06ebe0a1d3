// What the user can do to study a draft. Only `adoptLine` and `restoreUndone` change the game.

import { ranking } from "../engine/ranking.ts";
import type { Placed } from "../state/board.ts";
import { islandKey } from "../state/diagram.ts";
import { type Game, withDraft } from "../state/game.ts";
import { atTurn, retrying, type Study, studyOf, withLine, withTried } from "../state/study.ts";
import { stageOf } from "./practice.ts";
import type { Session } from "./session.ts";

/** Undoing one pick and building another is a correction. From this many, it is an experiment. */
const UNDONE_PICKS = 2;

/** Studying shows the advice, so a puzzle allows none, and practice only once its round is over. */
export function canStudy(session: Session): boolean {
  const { game, ui, fresh } = session;
  if (ui.study) return true;
  if (game.entry || ui.choosingPuzzle || ui.moving !== null) return false;
  if (game.mode.kind === "practice") return !!fresh && stageOf(session, fresh) === "review";
  return game.mode.kind === "advisor";
}

/** The draft that Back and Next move along. */
export function studied({ game, ui }: Session): Study {
  return studyOf(game, ui.study);
}

function setStudy(session: Session, study: Study | null): void {
  if (!canStudy(session)) return;
  session.show({ study, selected: null, pointed: null, inspecting: false });
  session.startThinking();
}

/** Shows the board with `turn` picks on it. */
export function goToTurn(session: Session, turn: number): void {
  setStudy(session, atTurn(session.game, studied(session), turn));
}

export function canStep(session: Session, by: -1 | 1): boolean {
  const { kind, picks, turn } = studied(session);
  return canStudy(session) && (by < 0 ? turn > 0 : turn < picks.length || kind === "retry");
}

export function step(session: Session, by: -1 | 1): void {
  if (canStep(session, by)) goToTurn(session, studied(session).turn + by);
}

/** Puts the next piece on a free `corner`, with the advised road if the advice is in. */
export function tryCorner(session: Session, corner: number): void {
  const { game, fresh } = session;
  const choice = fresh && ranking(fresh.advice).find((other) => other.corner === corner);
  const road = session.adviceHidden ? null : (choice?.road ?? null);
  setStudy(session, withTried(game, studied(session), { corner, road }));
}

/** Shows the `line` that the engine expects from the position on the board, if `corner` is taken. */
export function showLine(session: Session, corner: number, line: readonly Placed[]): void {
  const { fresh } = session;
  const choice = fresh && ranking(fresh.advice).find((other) => other.corner === corner);
  setStudy(session, withLine(studied(session), line, choice?.chances));
}

/** Goes back to before the pick of `turn`, and hides the advice until the user has picked again. */
export function retryPick(session: Session, turn: number): void {
  setStudy(session, retrying(studied(session), turn));
}

export function leaveStudy(session: Session): void {
  setStudy(session, null);
}

/** Makes the picks on the board the game, as a step that can be undone. */
export function adoptLine(session: Session): void {
  const { picks, turn } = studied(session);
  session.play(withDraft(session.game, picks.slice(0, turn)));
}

/** To be called before a pick is built, which ends Redo. It keeps the draft that Redo would reach. */
export function keepUndone(session: Session): void {
  const { game, history } = session;
  const picks = ({ board }: Game) => board.villages.length;
  const [longest] = history.future
    .filter((later) => isSameBoard(game, later))
    .toReversed()
    .sort((a, b) => picks(b) - picks(a));
  if (!longest || picks(longest) < picks(game) + UNDONE_PICKS) return;
  const earlier = undoneGame(session);
  if (!earlier || picks(earlier) < picks(longest)) session.show({ undone: longest });
}

/** The draft that `keepUndone` kept, as long as its board is on the table. */
export function undoneGame({ game, ui }: Session): Game | null {
  return ui.undone && isSameBoard(game, ui.undone) ? ui.undone : null;
}

export function restoreUndone(session: Session): void {
  const undone = undoneGame(session);
  session.show({ undone: null });
  if (undone) session.play(withDraft(session.game, undone.position.placed));
}

function isSameBoard(one: Game, other: Game): boolean {
  const own = one.mode.kind === "advisor" && other.mode.kind === "advisor";
  return own && islandKey(one.board) === islandKey(other.board);
}
