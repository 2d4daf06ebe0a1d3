// The menu: other boards, keeping and sharing, and preferences.

import { html, nothing } from "lit/html.js";
import type { Session } from "../../session/session.ts";
import { colorOf, seatsOf, withColor } from "../../state/game.ts";
import { languages } from "../../text/language.ts";
import { pawn, select, type View } from "../parts.ts";
import { commands } from "./commands.ts";

export function menuView(session: Session): View {
  const { game, t } = session;
  const { random, large, beginners, practice, open, clear, share, png, json, embed } = commands(
    session,
    "",
  );
  const colors = seatsOf(game).map(
    (seat) => html`<div class="head">${pawn(game, seat)}
      ${select(t.menu.colorOf(seat), t.colors, colorOf(game, seat), (color) =>
        session.play(withColor(game, seat, color)),
      )}</div>`,
  );
  return html`<h3>${t.menu.boards}</h3>
    <div class="pairs">${random}${large}${beginners}${open}${practice}${clear}</div>
    <h3>${t.menu.keep}</h3><div class="pairs">${share}${embed}${png}${json}</div>
    <h3>${t.menu.colors}</h3><div class="pairs">${colors}</div>
    ${preferences(session)}
    <p class="hint keyboard">${t.menu.shortcuts}</p><p class="hint">${t.about}</p>`;
}

function preferences({ site, t, ui }: Session): View {
  const prefer = site?.prefer;
  if (!prefer) return nothing;
  const names = Object.entries(languages).map(([tag, text]) => [tag, text.language]);
  return html`<h3>${t.menu.page}</h3><div class="pairs">
      ${select(t.menu.language, Object.fromEntries(names), ui.language, (tag) => prefer("lang", tag))}
      ${select(t.menu.theme, t.menu.themes, ui.theme, (theme) => prefer("theme", theme))}</div>
    <p class="hint"><a href="demo.html">${t.menu.demo}</a></p>`;
}
