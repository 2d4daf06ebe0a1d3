// The recent boards, each a tap from being back on the table.

import { html, nothing } from "lit/html.js";
import { reopen } from "../../session/boards.ts";
import type { Session } from "../../session/session.ts";
import { deduced, entryOf } from "../../state/entry.ts";
import { newGame } from "../../state/game.ts";
import { contains, type RecentBoard, workIn } from "../../state/recent.ts";
import { hexName } from "../../text/names.ts";
import type { View } from "../controls.ts";
import { smallBoard } from "../entry/small-board.ts";

export function recentView(session: Session): View {
  const { t, site, game } = session;
  // Neither what is on the table, nor the board that every visit can start with.
  const atHand = [...workIn(game), newGame()];
  const isElsewhere = (kept: RecentBoard) =>
    !atHand.some((work) => (!work.entry || kept.game.entry) && contains(work, kept.game));
  const items = site?.recent?.list().filter(isElsewhere) ?? [];
  if (items.length === 0) return nothing;
  return html`<h3>${t.recent.title}</h3>
    <ul class="recent" aria-label=${t.recent.title}>${items.map((kept) => recentBoardView(session, kept))}</ul>`;
}

function recentBoardView(session: Session, { game, time }: RecentBoard): View {
  const { t, ui } = session;
  const known = deduced(game.entry ?? entryOf(game.board)).implied;
  const corners = game.entry?.isNew ? [] : game.board.villages;
  const date = new Date(time);
  const today = date.toDateString() === new Date().toDateString();
  const when = date.toLocaleString(
    ui.language,
    today ? { timeStyle: "short" } : { day: "numeric", month: "short" },
  );
  const first = known.tiles
    .slice(0, 3)
    .map((tile, hex) => (tile ? hexName(t, tile, known.numbers[hex]) : t.entry.empty));
  return html`<li><button class="button" @click=${() => reopen(session, game)}>
    ${smallBoard(known, { corners })}
    <span>${game.entry ? t.recent.unfinished : t.recent.villages(corners.length)}</span>
    <small>${when}</small><span class="unseen">${first.join(", ")}</span></button></li>`;
}
