// One question about one position: an author's, or the day's.

import { boardCode, type Grade, readBoard, survey } from "../../../js/engine.ts";
import { gradeIn, ranking } from "../engine/ranking.ts";
import { think } from "../engine/thinker.ts";
import { dailyAnswers, dayBefore, keepDailyAnswer, streakOn, today } from "../state/daily.ts";
import { type Daily, ownGame, positionOf, withPosition, withVillage } from "../state/game.ts";
import type { Session } from "./session.ts";

/** How often an open puzzle looks at the calendar. A timer for midnight would stop with the device. */
const CALENDAR_MS = 10_000;

interface GuessResult {
  /** Null under a fixed criterion, unless the guess is level with its best. */
  readonly grade: Grade | null;
  readonly rank: number;
  /** By the author's answer if there is one, and else by the engine's. */
  readonly correct: boolean;
}

/** Answers the puzzle. The game stays as it was. The daily puzzle takes one answer only. */
export function guess(session: Session, corner: number): void {
  const { game, ui } = session;
  const player = survey(game.board).next;
  if (!player) return;
  if (game.mode.kind === "daily" && ui.guess !== null) session.show({ selected: corner });
  else {
    session.show({ guess: corner, selected: null });
    settleDaily(session);
    session.listener.placed({ corner, player, board: boardCode(withVillage(game, corner).board) });
  }
}

/** The days in a row that giving up would cost the user. */
export function streakAtStake({ game: { mode } }: Session): number {
  if (mode.kind !== "daily") return 0;
  const answers = dailyAnswers();
  return answers[mode.date] ? 0 : streakOn(answers, dayBefore(mode.date, 1));
}

/** Shows the answer. If that would end a streak, the first call only warns. */
export function giveUp(session: Session): void {
  if (streakAtStake(session) > 0 && !session.ui.streakWarning) {
    session.show({ streakWarning: true });
  } else {
    session.show({ guess: "given up", selected: null });
    settleDaily(session);
  }
}

/** Null until there is a guess and the advice is in. */
export function guessResult({ fresh, ui }: Session): GuessResult | null {
  const list = fresh ? ranking(fresh.advice) : [];
  const own = list.find(({ corner }) => corner === ui.guess);
  if (!fresh || !own) return null;
  const grade = gradeIn(fresh.advice, own);
  const { answer } = ui.diagram;
  const correct = answer.length ? answer.includes(own.corner) : grade === "best";
  return { grade, rank: list.indexOf(own) + 1, correct };
}

/** Puts today's puzzle on the board, unless the game changes while it is being chosen. */
export async function startDaily(session: Session): Promise<void> {
  const date = today();
  session.show({
    choosingPuzzle: true,
    selected: null,
    inspecting: false,
    heat: false,
    copied: null,
  });
  try {
    const day = Number(date.replaceAll("-", ""));
    const code = await think({ call: "dailyPuzzle", args: [day] }, new AbortController().signal);
    if (!session.ui.choosingPuzzle) return;
    const { game } = session;
    const { board } = readBoard(code);
    const source = session.display === "advisor" ? "user" : "host";
    const mode: Daily = {
      kind: "daily",
      date,
      players: board.players,
      source,
      resume: ownGame(game),
    };
    const posed = withPosition(game, positionOf(board), mode);
    if (source === "user") session.play(posed);
    else session.reset(posed);
  } catch (error) {
    session.show({ choosingPuzzle: false });
    session.fail("other", error);
  }
}

/** Once the advice is in, keeps the answer to the daily puzzle, or brings back the one that is kept. */
export function settleDaily(session: Session): void {
  const { game, ui, fresh } = session;
  if (game.mode.kind !== "daily" || !fresh) return;
  const { date, source } = game.mode;
  const position = boardCode(game.board);
  const kept = dailyAnswers()[date];
  // An answer without a position is from release fe3d52a, as is every link to a dated puzzle.
  if (kept && (kept.position ? kept.position === position : source === "link")) {
    const free = ranking(fresh.advice).find(({ corner }) => corner === kept.corner);
    session.show({ guess: free?.corner ?? "given up" });
  } else if (ui.guess !== null) {
    const corner = ui.guess === "given up" ? null : ui.guess;
    keepDailyAnswer(date, { corner, grade: guessResult(session)?.grade ?? null, position });
    session.show({});
  }
}

/** Draws the daily puzzle again once its day is over, so that it offers the new one. */
export function watchCalendar(session: Session, signal: AbortSignal): void {
  const { mode } = session.game;
  if (mode.kind !== "daily") return;
  const check = () => (today() === mode.date ? watchCalendar(session, signal) : session.show({}));
  setTimeout(() => signal.aborted || check(), CALENDAR_MS);
}
