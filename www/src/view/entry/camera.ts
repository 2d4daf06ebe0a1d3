// The quick way in, offered over a board that is still empty.

import { html, nothing } from "lit/html.js";
import { type Glyph, glyph } from "../../art/glyphs.ts";
import { takePicture, takesPictures } from "../../session/picture.ts";
import { fetchReader } from "../../session/picture-reading.ts";
import type { Session } from "../../session/session.ts";
import { type Entry, isBlank } from "../../state/entry.ts";
import type { View } from "../controls.ts";

export function cameraView(session: Session, entry: Entry): View {
  const { picture: t } = session.t;
  if (!isBlank(entry) || entry.picked !== null || !takesPictures(session)) return nothing;
  return html`<div class="camera">${pictureButtons(session, "primary")}
    <small><span class="by-mouse">${t.drop}</span> ${t.private}</small>
    <b>${t.orTaps}</b></div>`;
}

/** The camera shows only where there is likely to be one that faces the table. */
export function pictureButtons(session: Session, kind: string): View {
  const { picture: t } = session.t;
  const take = (event: Event) => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) takePicture(session, input.files[0]);
    input.value = "";
  };
  const source = (label: string, sign: Glyph, classes: string) =>
    html`<label class="button ${classes}">${glyph(sign)}${label}
      <input class="unseen" type="file" accept="image/*" capture=${sign === "camera" ? "environment" : nothing}
        @click=${() => fetchReader()} @change=${take}></label>`;
  return html`${source(t.take, "camera", `by-touch ${kind}`)}${source(t.choose, "image", kind && "primary-by-mouse")}`;
}
