// The line under the board that says what to do next. Its buttons follow the board for the Tab key.

import { html, nothing } from "lit/html.js";
import type { Seat } from "../../../js/engine.ts";
import { type DraftFacts, skipRoad } from "../session/draft.ts";
import { stageOf } from "../session/practice.ts";
import type { Session } from "../session/session.ts";
import { mySeat, withVillages } from "../state/game.ts";
import { seatName } from "../text/names.ts";
import { chosenVillage } from "./board/roads.ts";
import { button, pawn, type View } from "./controls.ts";
import { studyStep } from "./study/study.ts";

interface Step {
  readonly seat?: Seat;
  readonly words: string;
  readonly buttons?: readonly View[];
}

export function nextStep(session: Session, { next, builder, ownerOf, cities }: DraftFacts): Step {
  const { game, ui, t } = session;
  const { villages } = game.board;
  const name = (seat: Seat) => seatName(t, game, seat);
  const chosen = chosenVillage(session);
  if (ui.moving !== null) {
    const seat = ownerOf(ui.moving);
    const cancel = button(t.bar.cancel, () => session.show({ moving: null, selected: null }));
    return { seat, words: t.board.moving(name(seat)), buttons: [cancel] };
  }
  if (chosen !== null) {
    const move = button(t.board.move, () => session.show({ moving: chosen, selected: null }));
    const takeBack = () => session.play(withVillages(game, villages.slice(0, -1)));
    const last = chosen === villages.at(-1) ? button(t.board.takeBack, takeBack) : nothing;
    return { seat: ownerOf(chosen), words: t.step.chosen, buttons: [move, last] };
  }
  if (ui.inspecting) {
    const end = button(t.step.done, () => session.show({ inspecting: false, selected: null }));
    return {
      words: session.adviceHidden ? t.board.inspecting : t.inspector.asking,
      buttons: [end],
    };
  }
  const studying = studyStep(session);
  if (studying) return studying;
  if (game.awaitingRoad !== null) {
    const seat = ownerOf(game.awaitingRoad);
    const skip = button(t.step.skip, () => skipRoad(session));
    if (seat === mySeat(game) && !session.adviceHidden) return { seat, words: t.step.advisedRoad };
    return builder
      ? { seat, words: t.step.roadOr(name(builder), builder === mySeat(game)) }
      : { seat, words: t.step.road, buttons: [skip] };
  }
  if (
    game.mode.kind === "practice" &&
    session.fresh &&
    stageOf(session, session.fresh) === "verdict"
  ) {
    return { words: t.step.verdict };
  }
  if (!next) return { words: t.step.over };
  if (!builder) return { seat: next, words: t.step.wait };
  const mine = cities[villages.length] ? t.step.myCity : t.step.mine;
  return { seat: next, words: next === mySeat(game) ? mine : t.step.theirs(name(next)) };
}

export function stepView(session: Session, draft: DraftFacts): View {
  const { seat, words, buttons } = nextStep(session, draft);
  const { game, ui } = session;
  const { villages } = game.board;
  const piece = ui.moving ?? chosenVillage(session) ?? game.awaitingRoad;
  const isCity = draft.cities[piece === null ? villages.length : villages.indexOf(piece)];
  return html`<p class="step">${seat ? pawn(session.game, seat, isCity) : nothing}<b>${words}</b>${buttons}</p>`;
}
