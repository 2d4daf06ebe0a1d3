import { html, nothing } from "lit/html.js";
import type { Session } from "../session/session.ts";
import { placeProblem } from "../text/language.ts";
import { button, type View } from "./parts.ts";

/** What went wrong, if anything. A bad attribute stays until the host mends it. */
export function troubleView(session: Session): View {
  const { t, ui } = session;
  if (!ui.trouble) return nothing;
  const { during, problem } = ui.trouble;
  const close = button(t.bar.close, () => session.show({ trouble: null }), "bare", "close");
  return html`<div class="note trouble head">
    <p role="alert"><b>${t.trouble[during]}</b> ${placeProblem(t, problem)}</p>
    ${during === "attribute" ? nothing : close}</div>`;
}
