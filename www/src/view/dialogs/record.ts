// The sheet that shows how the user has done in practice, and their commonest kinds of mistake.

import { html, nothing } from "lit/html.js";
import { isTie } from "../../engine/ranking.ts";
import { clearRecord, restoreRecord } from "../../session/practice.ts";
import type { Session } from "../../session/session.ts";
import { commonestFaults, GRADES, type Practised, practised } from "../../state/record.ts";
import { button, type View } from "../controls.ts";
import { gradeView, meter } from "../panel/label.ts";

/** Such as "3 of 4 best or excellent". */
function recordGist({ t }: Session, picks: readonly Practised[]): string {
  return t.record.gist(picks.filter(({ grade }) => isTie(grade)).length, picks.length);
}

export function recordView(session: Session): View {
  const { t, ui } = session;
  const picks = practised();
  const undo = ui.clearedRecord
    ? html`<p class="foot" role="status">${t.record.cleared}
        ${button(t.record.restore, () => restoreRecord(session), "", "undo")}</p>`
    : nothing;
  if (picks.length === 0) return html`<p class="hint">${t.record.empty}</p>${undo}`;
  const bars = GRADES.map((grade) => {
    const count = picks.filter((pick) => pick.grade === grade).length;
    return html`<li>${gradeView(t, grade)}${meter(count / picks.length, "tally")}<b>${count}</b></li>`;
  });
  const faults = commonestFaults(picks).map(([fault, count]) => {
    const [name, tip] = t.record.faults[fault];
    return html`<li><b>${name} (${count}×).</b> ${tip}</li>`;
  });
  const commonest = html`<h3>${t.record.commonest}</h3>
    <ul class="reasons" aria-label=${t.record.commonest}>${faults}</ul>`;
  return html`<h3>${t.record.grades} <small>${recordGist(session, picks)}</small></h3>
    <ul class="bars graded" aria-label=${t.record.grades}>${bars}</ul>
    ${faults.length ? commonest : nothing}
    <p class="foot"><small>${t.record.kept}</small>
      ${button(t.record.forget, () => clearRecord(session), "link")}</p>${undo}`;
}
