// The position on screen as HTML for another site.

import { boardCode, survey } from "../../../../js/engine.ts";
import { extent } from "../../art/places.ts";
import type { Session } from "../../session/session.ts";
import { at, layoutFor } from "../../state/board.ts";
import { type Embedding, islandKey, MODE_NAMES, NO_EMBEDDING } from "../../state/diagram.ts";
import { type Game, mySeat, newGame, seatsOf } from "../../state/game.ts";
import { COLORS, drawnColors } from "../../state/table.ts";

/** By name. Those that are left out keep their defaults. */
export type Attributes = Readonly<Record<string, string>>;

/** In px. A narrower frame has a smaller board, and so more room for its longer lines. */
const FRAME = { width: 480, advisor: 720, diagram: 150, puzzle: 210, line: 22, letters: 55 };

/** A puzzle needs a village to ask about, and no preview may show advice that is being hidden. */
export function formsFor({ game, adviceHidden }: Session): Embedding["mode"][] {
  const shown = adviceHidden ? (["daily", "puzzle"] as const) : MODE_NAMES;
  return shown.filter((form) => form !== "puzzle" || survey(game.board).next);
}

/** What was written about one island is not said of the next. */
export function embeddingOf({ game, ui }: Session): Embedding {
  const island = islandKey(game.board);
  const embedding = ui.embedding.island === island ? ui.embedding : NO_EMBEDDING;
  return { ...embedding, mode: ui.embedding.mode, island };
}

export function attributesOf(session: Session): Attributes {
  const { game, ui } = session;
  const { mode: chosen, answer, explanation, island: _, ...drawn } = embeddingOf(session);
  const forms = formsFor(session);
  const mode = forms.includes(chosen) ? chosen : at(forms, 0);
  const { order } = survey(game.board);
  const seat = mySeat(game);
  // A diagram for a seat that has built both would be empty, so it advises whoever places next.
  const toPlace = seat && order.includes(seat, game.board.villages.length);
  const colors = drawnColors(game.table).slice(0, seatsOf(game).length);
  const recolored = colors.some((color, place) => color !== COLORS[place]);
  const all = {
    mode: mode !== "advisor" && mode,
    lang: ui.language,
    theme: ui.theme !== "auto" && ui.theme,
    colors: recolored && colors.join("."),
    ...((mode === "diagram" || mode === "puzzle") && drawn),
    ...(mode === "puzzle" && { answer, explanation }),
    ...(mode !== "daily" && {
      player: (mode === "advisor" || (mode === "diagram" && toPlace)) && seat,
      criterion: game.criterion !== "best" && game.criterion,
      // Last, so that an address which is cut off never reads as a whole one.
      board: boardCode(game.board),
    }),
  };
  const given = Object.entries(all).map(([name, value]) => [name, (value || "").trim()]);
  return Object.fromEntries(given.filter(([, value]) => value));
}

export function scriptSnippet(address: URL, attributes: Attributes): string {
  const escaped = (text: string) => text.replace(/[&"<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const written = Object.entries(attributes).map(([name, text]) => ` ${name}="${escaped(text)}"`);
  return `<script src="${address}osadnici.js"></script>
<osadnici-board${written.join("")}></osadnici-board>`;
}

export function frameSnippet(address: URL, attributes: Attributes, game: Game): string {
  const { mode, advice, caption = "", explanation = "" } = attributes;
  const { width, height } = extent(layoutFor(mode === "daily" ? newGame().board : game.board));
  const lines = (text: string) => (text ? Math.ceil(text.length / FRAME.letters) + 1 : 0);
  const panel = mode !== "diagram" ? FRAME.puzzle : advice ? 0 : FRAME.diagram;
  const below = panel + FRAME.line * (lines(caption) + lines(explanation));
  const size = mode
    ? `width="${FRAME.width}" height="${Math.round((FRAME.width * height) / width + below)}"`
    : `width="100%" height="${FRAME.advisor}"`;
  // Without an origin there is no storage, and so no streak.
  const origin = mode === "daily" ? " allow-same-origin" : "";
  return `<iframe src="${address}embed.html#${new URLSearchParams(attributes)}"
  sandbox="allow-scripts allow-downloads${origin}" allow="clipboard-write"
  ${size} style="max-width: 100%; border: 0" title="Osadníci"></iframe>`;
}
