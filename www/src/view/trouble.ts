// What went wrong with a board, or is worth a second look, and where.

import { html, nothing } from "lit/html.js";
import type { Problem } from "../../../js/engine.ts";
import { isWarningDue, seeWarnings } from "../session/boards.ts";
import type { Session } from "../session/session.ts";
import { layoutFor } from "../state/board.ts";
import { entryOf } from "../state/entry.ts";
import type { Hexes } from "../state/ui.ts";
import { sayProblem, type Text } from "../text/language.ts";
import { hexesOf, placeOf } from "../text/places.ts";
import { button, type View } from "./controls.ts";
import { smallBoard } from "./entry/small-board.ts";

/** What went wrong, if anything, else the reader's warnings. */
export function troubleView(session: Session): View {
  const { t, ui } = session;
  const close = button(
    t.bar.close,
    () => session.show({ trouble: null, warnings: [] }),
    "bare",
    "close",
  );
  if (ui.trouble) {
    const { during, problem, hexes } = ui.trouble;
    // A bad attribute stays until the host mends it, and hosts know their data by its paths.
    const forHost = during === "attribute";
    const path = problem.path && ` (${problem.path})`;
    const said = forHost ? `${sayProblem(t, problem)}${path}` : placedView(t, problem, hexes);
    return html`<div class="note trouble head">
      <p role="alert"><b>${t.trouble[during]}</b> ${said}</p>${forHost ? nothing : close}</div>`;
  }
  if (ui.warnings.length === 0 || ui.sheet) return nothing;
  return html`<div class="note trouble head"><div class="cautions" role="status"><b>${t.trouble.check}</b>
    <ul>${ui.warnings.map((warning) => html`<li>${problemView(session, warning)}</li>`)}</ul></div>
    ${close}</div>`;
}

/** What is unusual about the board in play. It goes away once it has been read or closed. */
export function warningsView(session: Session, warnings: readonly Problem[]): View {
  const { t } = session;
  if (warnings.length === 0 || !isWarningDue(session)) return nothing;
  const toggled = (event: Event) => seeWarnings(session, (event.target as HTMLDetailsElement).open);
  return html`<div class="warnings"><details @toggle=${toggled}>
      <summary>${t.advice.unusual(warnings.length)}</summary>
      <ul>${warnings.map((warning) => html`<li>${problemView(session, warning)}</li>`)}</ul></details>
    ${button(t.bar.close, () => seeWarnings(session, false), "bare", "close")}</div>`;
}

/** A problem of the board in play, with its place. */
function problemView({ t, game }: Session, problem: Problem): View {
  return placedView(t, problem, entryOf(game.board));
}

function placedView(t: Text, problem: Problem, board: Hexes | undefined): View {
  const layout = board ? layoutFor(board) : null;
  const place = placeOf(t, problem, layout);
  const hexes = hexesOf(problem).filter((hex) => layout?.hexes[hex]);
  const { corner, corners = [corner] } = problem.details;
  const onBoard = [corners].flat().filter((it) => typeof it === "number" && layout?.corners[it]);
  const marked = board && hexes.length + onBoard.length > 0;
  const ours = t.picture.problems[problem.code as keyof Text["picture"]["problems"]];
  return html`${ours ?? sayProblem(t, problem)}${place && ` (${place})`}
    ${marked ? smallBoard(board, { hexes, corners: onBoard.map(Number) }) : nothing}`;
}
