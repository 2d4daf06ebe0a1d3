// The board in play, with a button on each corner and its tools.

import { html, nothing, svg } from "lit/html.js";
import { glyph } from "../../art/glyphs.ts";
import { cornerPoint } from "../../art/places.ts";
import { leadOf, ranking } from "../../engine/ranking.ts";
import { type DraftFacts, inspect, tapCorner } from "../../session/draft.ts";
import { playEntry } from "../../session/entry.ts";
import { openAdvice } from "../../session/questions.ts";
import type { Session } from "../../session/session.ts";
import { at, layoutFor, placedOn } from "../../state/board.ts";
import { entryOf } from "../../state/entry.ts";
import { cornerName, scoreOf } from "../../text/names.ts";
import type { View } from "../controls.ts";
import { stepButtons } from "../study/study.ts";
import { annotated } from "./diagram.ts";
import { marksView, whyBlocked } from "./marks.ts";
import { chosenVillage, roadSpots, roadsView, villageOfRoadAt } from "./roads.ts";
import { seaView } from "./sea.ts";
import { type Spot, spotsView } from "./spots.ts";

export function boardView(session: Session, draft: DraftFacts): View {
  const { shown: game, ui, t } = session;
  const layout = layoutFor(game.board);
  const advice = openAdvice(session);
  const ranked = advice ? ranking(advice) : [];
  const lead = session.display === "advisor" && advice ? leadOf(advice, ranked) : ranked[0];
  const chosen = chosenVillage(session);

  const spots = layout.corners.map((_, corner): Spot => {
    const choice = ranked.find((other) => other.corner === corner);
    const advised = choice !== undefined && choice === lead;
    const name = cornerName(t, game.board, corner);
    const road = placedOn(game.board).find((village) => village.corner === corner)?.road ?? null;
    const facts = [
      t.pips(at(draft.cornerPips, corner)),
      choice && advice?.criterion === "best" && scoreOf(t, advice, choice).join(" "),
      advised && t.board.advised,
      whyBlocked(session, draft, corner),
      road !== null && t.roads.leads(t.corner(road)),
    ].filter(Boolean);
    return {
      point: cornerPoint(layout, corner),
      label: [name, t.corner(corner), ...facts].join("; "),
      // No tooltip on the village whose roads are on offer, since it would cover them.
      ...(corner !== (chosen ?? game.awaitingRoad) && {
        tip: `${name}  #${corner}\n${facts.join(" · ")}`,
      }),
      advised,
    };
  });

  const roads = roadSpots(session, draft);
  const correcting = chosen !== null || ui.moving !== null;
  const live = session.display !== "diagram";
  return seaView(t, {
    island: entryOf(game.board),
    marks: annotated(session, svg`${roadsView(session, draft)}${marksView(session, draft)}`),
    over: roads ? spotsView(layout, roads) : nothing,
    spots: {
      kind: "corner",
      label: t.board.corners,
      spots,
      home: ui.selected ?? ui.moving ?? lead?.corner ?? 0,
      ...(live && {
        tap: (corner) => tapCorner(session, villageOfRoadAt(session, corner) ?? corner),
        hold: (corner) => inspect(session, corner),
      }),
    },
    tools:
      session.display === "advisor" && !session.isPuzzle && !correcting
        ? html`${toolsView(session)}${stepButtons(session, draft)}`
        : nothing,
  });
}

function toolsView(session: Session): View {
  const { game, ui, t } = session;
  const inspect = () => session.show({ inspecting: !ui.inspecting, selected: null });
  const edit = () => playEntry(session, entryOf(game.board));
  return html`<button class="tool inspect" aria-pressed=${ui.inspecting} @click=${inspect}>
      ${glyph("inspect")}${session.adviceHidden ? t.board.inspect : t.inspector.ask}</button>
    ${ui.study ? nothing : html`<button class="tool edit" @click=${edit}>${glyph("edit")}${t.board.edit}</button>`}`;
}
