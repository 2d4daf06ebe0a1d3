// Studying a draft: going back and forth in it, and trying other picks. None of it changes the game.

import { type Placed, placedOn } from "./board.ts";
import { DRAFTING, type Game, withDraft, withTable } from "./game.ts";

export interface Study {
  /**
   * Where `picks` come from. "game": they were played. "side line": the user has tried one of their
   * own. "expected": the engine's line. "retry": they end before a pick that the user is to find,
   * so the advice is hidden.
   */
  readonly kind: "game" | "side line" | "expected" | "retry";
  /** The draft being studied, from its first pick. */
  readonly picks: readonly Placed[];
  /** How many of them are on the board. */
  readonly turn: number;
  /** Of an expected line: the turn of its first pick, and each seat's chance if that is known. */
  readonly line?: { readonly from: number; readonly chances?: readonly number[] };
}

/** The study, or else the game as it stands. */
export function studyOf(game: Game, study: Study | null): Study {
  if (study) return study;
  const picks = placedOn(game.board);
  return { kind: "game", picks, turn: picks.length };
}

/** The same draft at another turn. Null at the end of the game's own picks, which is the game. */
export function atTurn(game: Game, study: Study, turn: number): Study | null {
  const draft = study.kind === "retry" ? ending(game, study.picks) : study;
  const within = Math.max(0, Math.min(turn, draft.picks.length));
  return draft.kind === "game" && within === draft.picks.length ? null : { ...draft, turn: within };
}

/**
 * After a tap on a free corner. The pick that comes next anyway is followed, and any other starts a
 * side line. The answer to a retry is not put down yet, so that it is shown beside the best corner.
 */
export function withTried(game: Game, study: Study, pick: Placed): Study | null {
  const { kind, picks, turn } = study;
  if (picks[turn]?.corner === pick.corner) return atTurn(game, study, turn + 1);
  const tried = { ...ending(game, [...picks.slice(0, turn), pick]), turn };
  return kind === "retry" ? tried : atTurn(game, tried, turn + 1);
}

/** The game's own picks if it began with these, and else a side line. */
function ending(game: Game, picks: readonly Placed[]): Omit<Study, "turn"> {
  const played = placedOn(game.board);
  return picks.every(({ corner }, turn) => corner === played[turn]?.corner)
    ? { kind: "game", picks: played }
    : { kind: "side line", picks };
}

/** The engine's `line` from the position on the board, with none of it put down yet. */
export function withLine(
  { picks, turn }: Study,
  line: readonly Placed[],
  chances?: readonly number[],
): Study {
  const expected = line.map(({ corner, road }) => ({ corner, road }));
  return {
    kind: "expected",
    picks: [...picks.slice(0, turn), ...expected],
    turn,
    line: { from: turn, chances },
  };
}

export function retrying({ picks }: Study, turn: number): Study {
  return { kind: "retry", picks: picks.slice(0, turn), turn };
}

const shownGames = new WeakMap<Study, Game>();

/**
 * The position that a study shows, as a game of its own in which whoever places next is advised.
 * A pick is graded by the chance to win, so only the end of a side line keeps a fixed criterion.
 */
export function shownGame(game: Game, study: Study | null): Game {
  if (!study) return game;
  let shown = shownGames.get(study);
  if (!shown) {
    const { kind, picks, turn } = study;
    const criterion = kind === "side line" && turn === picks.length ? game.criterion : "best";
    const unseated = withTable(game, { seat: null, criterion }).with({ mode: DRAFTING });
    shown = withDraft(unseated, picks.slice(0, turn));
    shownGames.set(study, shown);
  }
  return shown;
}

/** The game with only its first `count` picks. */
export function firstPicks(game: Game, count: number): Game {
  return withDraft(game, placedOn(game.board).slice(0, count));
}
