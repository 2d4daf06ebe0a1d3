// The sheet that takes a board in as text or as a file.

import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import { open } from "../../session/files.ts";
import type { Session } from "../../session/session.ts";
import { button, type View } from "../controls.ts";
import { troubleView } from "../trouble.ts";

export function openView(session: Session): View {
  const { t, ui } = session;
  const keep = (event: Event) =>
    session.show({ typed: (event.target as HTMLTextAreaElement).value });
  const choose = async (event: Event) => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) await open(session, input.files[0]);
    // So that the same file, once mended, can be chosen again.
    input.value = "";
  };
  return html`<label class="field">${t.share.paste}
      <textarea rows="7" spellcheck="false" autocapitalize="off" data-home
        .value=${live(ui.typed)} @input=${keep}></textarea></label>
    ${troubleView(session)}
    <p class="buttons">
      ${button(t.share.open, () => open(session, session.ui.typed), "primary")}
      <label class="button">${t.share.file}<input class="unseen" type="file" @change=${choose}></label></p>`;
}
