// The bare board, for laying it out on the table or printing it, and how fair it is.

import { html, nothing, svg } from "lit/html.js";
import { boardCode, fairness } from "../../../../js/engine.ts";
import { dealFair } from "../../session/boards.ts";
import { seatChances } from "../../session/questions.ts";
import type { Session } from "../../session/session.ts";
import { layoutFor, layoutOf, playerCounts } from "../../state/board.ts";
import { entryOf } from "../../state/entry.ts";
import { withVillages } from "../../state/game.ts";
import { percent } from "../../text/names.ts";
import { seaView } from "../board/sea.ts";
import { choices, numbered, type View } from "../controls.ts";
import { troubleView } from "../trouble.ts";

export function setupView(session: Session): View {
  const { game, ui, t, site } = session;
  const { board } = withVillages(game, []);
  const counts = new Set(layoutFor(board).sizes.flatMap((size) => playerCounts(layoutOf(size))));
  const sea = seaView(t, {
    island: entryOf(board),
    marks: svg``,
    spots: { kind: "hex", label: t.board.label, spots: [], home: 0 },
  });
  // Not `disabled`, which would drop the keyboard's focus.
  const onceDealt = (label: string, act: () => void, kind = "") =>
    html`<button class="button ${kind}" aria-disabled=${!!ui.dealing}
      @click=${() => ui.dealing || act()}>${label}</button>`;
  return html`<div class="setup" aria-busy=${!!ui.dealing}>${sea}<div>
    ${troubleView(session)}
    <div class="fairness" role="status">${ui.dealing ? html`<h3>${t.fair.dealing}</h3>` : fairnessView(session)}</div>
    <p class="printed">${boardCode(board)}</p>
    <div class="unprinted">
      ${choices(t.fair.dealFor, numbered([...counts]), ui.dealing?.players, (count) => dealFair(session, count))}
      <p class="buttons">${site?.prefer ? onceDealt(t.fair.print, () => print()) : nothing}
        ${onceDealt(t.fair.play, () => session.show({ sheet: null }), "primary")}</p></div></div></div>`;
}

function fairnessView(session: Session): View {
  const { game, t } = session;
  const forecast = seatChances(session);
  if (!forecast) return html`<h3>${t.fair.weighing}</h3>`;
  const verdict = fairness(forecast);
  const seats = forecast.map(
    (chance, place) =>
      html`<li><small>${t.table.place(place + 1)}</small> <b>${percent(t, chance)}</b></li>`,
  );
  return html`<h3 class=${verdict}>${t.fair.verdicts[verdict](game.board.players)}</h3>
    <p class="hint">${t.fair.chances}</p><ul>${seats}</ul>`;
}
