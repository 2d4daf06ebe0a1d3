// The menu: other boards, keeping and sharing, and preferences.

import { html, nothing } from "lit/html.js";
import type { Session } from "../../session/session.ts";
import { languages } from "../../text/language.ts";
import { select, type View } from "../controls.ts";
import { commands } from "./commands.ts";
import { recentView } from "./recent-boards.ts";

export function menuView(session: Session): View {
  const { game, t } = session;
  const does = commands(session, "quiet");
  const group = (title: string, ...buttons: unknown[]) =>
    html`<h3>${title}</h3><div class="pairs">${buttons}</div>`;
  return html`${recentView(session)}
    ${group(t.menu.boards, does.open, does.fair, does.random, does.large, does.beginners)}
    ${group(t.menu.learn, does.daily, does.practice, game.entry || session.isPuzzle ? nothing : does.practiceHere, does.record)}
    ${game.entry || session.isPuzzle ? nothing : group(t.menu.thisBoard, does.table, does.setup, does.clear, does.heat, does.numbers)}
    ${game.entry ? nothing : group(t.menu.keep, does.share, does.embed, does.png, does.json)}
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
