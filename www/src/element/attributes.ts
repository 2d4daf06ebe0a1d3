// From the element's attributes to its session.

import { beginnersBoard, boardCode, readPosition } from "../../../js/engine.ts";
import { startDaily } from "../session/puzzle.ts";
import type { Session } from "../session/session.ts";
import { MODE_NAMES, NO_DIAGRAM } from "../state/diagram.ts";
import {
  DRAFTING,
  type Game,
  type Mode,
  newGame,
  withBoard,
  withPlayers,
  withTable,
} from "../state/game.ts";
import { fragmentOf } from "../state/link.ts";
import { readGame } from "../state/open.ts";
import { colorsBySeat } from "../state/table.ts";
import { THEMES } from "../state/ui.ts";
import { oneOf, readColors, readDiagram } from "../text/authored.ts";

const DIAGRAM_ATTRIBUTES = "marks arrows highlight caption advice answer explanation".split(" ");
/** These have a property of ours. `lang` has the browser's own. */
export const MIRRORED = "board players player criterion rules mode theme colors"
  .split(" ")
  .concat(DIAGRAM_ATTRIBUTES);

/** An attribute's text, or null if it is absent or blank. */
type Given = (name: string) => string | null;

/** What the element keeps between one reading of its attributes and the next. */
interface HostState {
  /** Attributes that have changed and have not yet been applied. */
  readonly changed: Set<string>;
  /** The codes of the positions that the host has been told of, and so may write back. */
  readonly reported: Set<string>;
}

/** A property's value as its attribute holds it. */
export function attributeText(value: unknown): string {
  if (value instanceof ArrayBuffer) return attributeText(new Uint8Array(value));
  if (!ArrayBuffer.isView(value)) {
    return typeof value === "object" ? JSON.stringify(value) : `${value}`;
  }
  // A file's bytes. If they are no board, their text gets the error when it is read.
  const bytes = value as Uint8Array;
  return (
    orNull(() => fragmentOf(readGame(newGame(), bytes).game)) ?? new TextDecoder().decode(bytes)
  );
}

/**
 * Applies the attributes that have changed. A new board or mode starts afresh; the others leave the
 * user's villages where they are. Returns whether all attributes are good.
 */
export function applyAttributes(element: Element, session: Session, host: HostState): boolean {
  const given: Given = (name) => element.getAttribute(name)?.trim() || null;
  try {
    const theme = oneOf("theme", given("theme"), THEMES);
    const kind = oneOf("mode", given("mode"), MODE_NAMES);
    if (kind === "daily") applyDaily(given, session, host);
    else applyPosition(given, session, host, kind === "advisor" ? DRAFTING : { kind });
    const mended = session.ui.trouble?.during === "attribute";
    session.show({ theme, ...(mended && { trouble: null }) });
    return true;
  } catch (error) {
    session.fail("attribute", error);
    return false;
  }
}

function applyDaily(given: Given, session: Session, { changed }: HostState): void {
  const colors = colorsBySeat(readColors(given("colors")) ?? []);
  const caption = given("caption") ?? "";
  session.show({ diagram: { ...NO_DIAGRAM, caption }, sheet: null });
  if (!changed.has("mode") && !changed.has("colors")) return;
  session.reset(withTable(newGame(), { colors }).with({ mode: { kind: "puzzle" } }));
  startDaily(session);
}

function applyPosition(given: Given, session: Session, host: HostState, mode: Mode): void {
  const { changed, reported } = host;
  const source = given("board") ?? beginnersBoard();
  // A framework writes each position that we report back into `board`. Such a position is newer
  // than the other attributes, so those that have not changed with it do not apply.
  const isWrittenBack = !changed.has("mode") && reported.has(orNull(() => boardCode(source)) ?? "");
  const startsAfresh = !isWrittenBack && (changed.has("board") || changed.has("mode"));
  const param = (name: string) => (isWrittenBack && !changed.has(name) ? null : given(name));
  const applies = (name: string) => startsAfresh || changed.has(name);
  const { board, player, criterion } = readPosition(source, {
    players: param("players"),
    player: param("player"),
    criterion: param("criterion"),
    rules: param("rules"),
  });
  // The author's marks are for the author's board, which the user may have left.
  const isRedrawn = !isWrittenBack || DIAGRAM_ATTRIBUTES.some((name) => changed.has(name));
  const diagram = isRedrawn ? readDiagram(given, board) : session.ui.diagram;
  const colors = readColors(given("colors"));

  let game: Game = session.game;
  const isOtherBoard = changed.has("board") && boardCode(board) !== boardCode(game.board);
  if (startsAfresh || isOtherBoard) game = withBoard(game, board, mode);
  else {
    if (changed.has("players")) game = withPlayers(game, board.players);
    if (changed.has("rules")) game = withTable(game, { rules: board.rules });
  }
  if (applies("player") || (changed.has("board") && player))
    game = withTable(game, { seat: player });
  if (applies("criterion") || (changed.has("board") && criterion)) {
    game = withTable(game, { criterion: criterion ?? "best" });
  }
  if (applies("colors")) {
    // Without the attribute, a link or a saved file in `board` may have colours.
    const before = changed.has("colors") ? newGame() : game;
    const fromBoard = orNull(() => readGame(before, given("board") ?? "").game) ?? before;
    game = withTable(game, { colors: colors ? colorsBySeat(colors) : fromBoard.table.colors });
  }

  if (startsAfresh) {
    reported.clear();
    session.reset(game);
  } else {
    const guess = game.board === session.game.board ? session.ui.guess : null;
    session.play(game);
    session.show({ guess });
  }
  session.show({ diagram, ...(startsAfresh && { sheet: null }) });
}

function orNull<T>(read: () => T): T | null {
  try {
    return read();
  } catch {
    return null;
  }
}
