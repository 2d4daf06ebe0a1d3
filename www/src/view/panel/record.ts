// How the user has done in practice, and the kinds of mistake that they make most.

import { html, nothing } from "lit/html.js";
import { isTie } from "../../engine/ranking.ts";
import type { Session } from "../../session/session.ts";
import { commonestFaults, forgetPractice, GRADES, practised } from "../../state/record.ts";
import { button, type View } from "../parts.ts";
import { fold, gradeView, meter } from "./label.ts";

export function recordView(session: Session): View {
  const { t } = session;
  const picks = session.site?.keep ? practised() : [];
  if (picks.length === 0) return nothing;
  const strong = picks.filter(({ grade }) => isTie(grade)).length;
  const forget = () => {
    forgetPractice();
    session.show({});
  };
  return fold(session, "record", [t.record.title, t.record.gist(strong, picks.length)], () => {
    const bars = GRADES.map((grade) => {
      const count = picks.filter((pick) => pick.grade === grade).length;
      return html`<li>${gradeView(t, grade)}${meter(count / picks.length, "tally")}<b>${count}</b></li>`;
    });
    const faults = commonestFaults(picks).map(([fault, count]) => {
      const [name, tip] = t.record.faults[fault];
      return html`<li><b>${name} (${count}×).</b> ${tip}</li>`;
    });
    return html`${
      faults.length
        ? html`<h3>${t.record.commonest}</h3><ul class="reasons" aria-label=${t.record.commonest}>${faults}</ul>`
        : nothing
    }<h3>${t.record.grades}</h3><ul class="bars graded" aria-label=${t.record.grades}>${bars}</ul>
      <p class="foot"><small>${t.record.kept}</small>${button(t.record.forget, forget, "link")}</p>`;
  });
}
