// From the element's attributes to its session.

import { beginnersBoard, type Problem, readPosition } from "../../../js/engine.ts";
import type { Session } from "../session/session.ts";
import { withBoard, withPlayers } from "../state/game.ts";
import { begin } from "../state/history.ts";
import { MODES, THEMES } from "../state/ui.ts";
import { chooseLanguage } from "../text/language.ts";

/** These have a property of ours. `lang` has the browser's own. */
export const MIRRORED = ["board", "players", "player", "criterion", "mode", "theme"] as const;

/**
 * Applies the attributes that have `changed`. A new board or mode starts afresh; the others leave
 * the user's villages where they are. Returns whether all attributes are good.
 */
export function applyAttributes(element: Element, session: Session, changed: Set<string>): boolean {
  const given = (name: string) => element.getAttribute(name)?.trim() || null;
  const around = element.closest("[lang]")?.getAttribute("lang");
  session.show({ language: chooseLanguage(around) });
  try {
    const theme = oneOf("theme", given("theme"), THEMES);
    const mode = oneOf("mode", given("mode"), MODES);
    const { board, player, criterion } = readPosition(given("board") ?? beginnersBoard(), {
      players: given("players"),
      player: given("player"),
      criterion: given("criterion"),
    });

    // A puzzle always asks about the next village.
    const seat = mode === "puzzle" ? null : player;
    const afresh = changed.has("board") || changed.has("mode");
    let game = afresh ? withBoard(session.game, board) : session.game;
    if (!afresh && changed.has("players")) game = withPlayers(game, board.players);
    if (afresh || changed.has("player")) game = { ...game, player: seat };
    if (afresh || changed.has("criterion")) game = { ...game, criterion: criterion ?? "best" };

    if (afresh) session.travel(begin(game));
    else session.play(game);
    const mended = session.ui.trouble?.during === "attribute";
    session.show({ mode, theme, ...(afresh && { sheet: null }), ...(mended && { trouble: null }) });
    return true;
  } catch (error) {
    session.fail("attribute", error);
    return false;
  }
}

/** The first word is the default. */
function oneOf<T extends string>(path: string, value: string | null, words: readonly T[]): T {
  const word = words.find((known) => !value || known === value.toLowerCase());
  if (word) return word;
  const found = String(value).slice(0, 40);
  const message = `"${found}" is not a ${path}; use ${words.join(", ")}`;
  const problem: Problem = {
    code: "bad-attribute",
    path,
    message,
    details: { found, known: [...words] },
  };
  throw Object.assign(new Error(message), problem);
}
