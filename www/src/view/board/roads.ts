// The roads on the board in play: those that are laid, and those that a tap would lay.

import { nothing, type SVGTemplateResult, svg } from "lit/html.js";
import { laidRoad, offeredRoad } from "../../art/pieces.ts";
import { between, cornerPoint } from "../../art/places.ts";
import { type DraftFacts, layRoad } from "../../session/draft.ts";
import { advisedRoads } from "../../session/questions.ts";
import type { Session } from "../../session/session.ts";
import { at, layoutFor, placedOn } from "../../state/board.ts";
import { colorOf } from "../../state/game.ts";
import { cornerName, seatName } from "../../text/names.ts";
import type { Spots } from "./spots.ts";

/**
 * How far along its edge a road is tapped. No village can stand at the far end, so the button may
 * cover that corner, and it reaches no corner that can be built on.
 */
const TAPPED_AT = 0.8;

interface Offer {
  readonly from: number;
  readonly to: number;
  readonly advised: boolean;
  readonly laid: boolean;
}

/** The village that the user has chosen, if they may change it. */
export function chosenVillage({ game, ui }: Session): number | null {
  const free = game.mode.kind === "advisor" && ui.moving === null && !ui.study;
  return free && ui.selected !== null && game.board.villages.includes(ui.selected)
    ? ui.selected
    : null;
}

/**
 * The village whose road leads to `corner`, where the user may correct it. That corner's button
 * covers the far half of the road, so a tap on the road chooses its village.
 */
export function villageOfRoadAt({ game, ui }: Session, corner: number): number | undefined {
  if (game.mode.kind !== "advisor" || ui.moving !== null || ui.study) return;
  return placedOn(game.board).findLast(({ road }) => road === corner)?.corner;
}

/** Every road of the village just built or chosen, and the advised road of the user's others. */
function offers(session: Session): Offer[] {
  const { game, ui } = session;
  if (session.display !== "advisor" || session.isPuzzle || ui.moving !== null || ui.study)
    return [];
  const { corners } = layoutFor(game.board);
  const open = chosenVillage(session) ?? game.awaitingRoad;
  const best = advisedRoads(session);
  return placedOn(game.board).flatMap(({ corner: from, road }) => {
    const advised = best.get(from);
    return at(corners, from)
      .neighbors.filter((to) => from === open || to === advised)
      .map((to) => ({ from, to, advised: to === advised, laid: to === road }));
  });
}

export function roadsView(session: Session, { ownerOf }: DraftFacts): SVGTemplateResult {
  const { shown: game, ui } = session;
  const layout = layoutFor(game.board);
  const ends = (from: number, to: number) =>
    [cornerPoint(layout, from), cornerPoint(layout, to), colorOf(game, ownerOf(from))] as const;
  const laid = placedOn(game.board).map(({ corner, road }) =>
    road === null || corner === ui.moving ? nothing : laidRoad(...ends(corner, road)),
  );
  const offered = offers(session).map(({ from, to, advised, laid }) =>
    laid ? nothing : offeredRoad(...ends(from, to), advised),
  );
  return svg`${laid}${offered}`;
}

export function roadSpots(session: Session, { ownerOf }: DraftFacts): Spots | undefined {
  const { game, t } = session;
  const layout = layoutFor(game.board);
  const offered = offers(session);
  if (offered.length === 0) return undefined;
  const spots = offered.map(({ from, to, advised, laid }) => ({
    point: between(cornerPoint(layout, from), cornerPoint(layout, to), TAPPED_AT),
    name: `${from}-${to}`,
    label: [
      t.roads.towards(seatName(t, game, ownerOf(from)), cornerName(t, game.board, to)),
      t.corner(to),
      advised && t.board.advised,
      laid && t.roads.takeUp,
    ]
      .filter(Boolean)
      .join("; "),
  }));
  return {
    kind: "road",
    label: t.roads.label,
    spots,
    home: Math.max(
      0,
      offered.findLastIndex(({ advised }) => advised),
    ),
    tap(index) {
      const { from, to, laid } = at(offered, index);
      layRoad(session, from, laid ? null : to);
    },
  };
}
