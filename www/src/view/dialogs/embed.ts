// The sheet that gives the position as a snippet for another site, and shows how that will look.

import { ref } from "lit/directives/ref.js";
import { html, nothing, svg } from "lit/html.js";
import type { Problem } from "../../../../js/engine.ts";
import { islandOf } from "../../art/island.ts";
import { badge, cornerNumber } from "../../art/pieces.ts";
import { cornerPoint, hexPoint, translate } from "../../art/places.ts";
import type { Session } from "../../session/session.ts";
import { layoutFor } from "../../state/board.ts";
import type { Embedding } from "../../state/diagram.ts";
import { problemOf } from "../../state/ui.ts";
import { readDiagram } from "../../text/authored.ts";
import { sayProblem } from "../../text/language.ts";
import { pictureView } from "../board/sea.ts";
import { select, type View } from "../controls.ts";
import { copiedView, copyable } from "./share.ts";
import {
  type Attributes,
  attributesOf,
  embeddingOf,
  formsFor,
  frameSnippet,
  scriptSnippet,
} from "./snippets.ts";

type Field = Exclude<keyof Embedding, "mode" | "advice" | "island">;

const EXAMPLES: Partial<Record<Field, string>> = {
  marks: "28: A; 31: B",
  arrows: "28>33 31>36",
  highlight: "4 9",
  answer: "28",
};

export function embedView(session: Session): View {
  const { t, game, site } = session;
  if (!site) return nothing;
  const attributes = attributesOf(session);
  const mode = (attributes.mode ?? "advisor") as Embedding["mode"];
  const modes = Object.fromEntries(formsFor(session).map((form) => [form, t.share.modes[form]]));
  const problem = problemIn(session, attributes);
  const snippets = () =>
    html`${copyable(session, t.share.script, scriptSnippet(site.address, attributes))}
      ${copyable(session, t.share.frame, frameSnippet(site.address, attributes, game))}`;
  return html`<div class="embedding">
    ${select(t.share.show, modes, mode, (chosen) => choose(session, { mode: chosen }))}
    <div class="preview" role="img" aria-label=${t.share.preview}>
      <osadnici-board inert ${ref((board) => problem || setPreview(board, attributes))}></osadnici-board></div>
    <div>${mode === "diagram" || mode === "puzzle" ? authorView(session, mode, problem) : nothing}
      ${problem ? nothing : snippets()}${copiedView(session)}</div></div>`;
}

function choose(session: Session, change: Partial<Embedding>): void {
  session.show({ embedding: { ...embeddingOf(session), ...change }, copied: null });
}

function problemIn({ game }: Session, attributes: Attributes): Problem | null {
  try {
    readDiagram((name) => attributes[name], game.board);
    return null;
  } catch (error) {
    return problemOf(error);
  }
}

/** Gives the preview just the attributes of the snippet. */
function setPreview(board: Element | undefined, attributes: Attributes): void {
  for (const name of board?.getAttributeNames() ?? []) {
    if (name !== "inert" && !(name in attributes)) board?.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) board?.setAttribute(name, value);
}

function authorView(session: Session, mode: "diagram" | "puzzle", problem: Problem | null): View {
  const { t } = session;
  const written = embeddingOf(session);
  const field = (name: Field) => {
    const type = (event: Event) =>
      choose(session, { [name]: (event.target as HTMLInputElement).value });
    const wrong = problem?.path === name;
    return html`<label class="field">${t.share.fields[name]}
      <input .value=${written[name]} placeholder=${EXAMPLES[name] ?? nothing} aria-invalid=${wrong}
        @input=${type}></label>
      ${wrong ? html`<p class="field-error" role="alert">${sayProblem(t, problem)}</p>` : nothing}`;
  };
  // A fault opens the form. Only the user closes it, since half a field is a fault while it is typed.
  const unfold = (form?: Element) => problem && form?.setAttribute("open", "");
  const hide = () => choose(session, { advice: written.advice ? "" : "hidden" });
  return html`<details ${ref(unfold)}><summary>${t.share.own}</summary>
    ${field("caption")}
    <label class="tick"><input type="checkbox" .checked=${!!written.advice} @change=${hide}>
      ${t.share.hideAdvice}</label>
    <p class="hint">${t.share.numbering}</p>${numbersView(session)}
    ${field("marks")}${field("arrows")}${field("highlight")}
    ${mode === "puzzle" ? html`${field("answer")}${field("explanation")}` : nothing}</details>`;
}

/** The board with the number of each corner and hex. */
function numbersView({ t, game }: Session): View {
  const layout = layoutFor(game.board);
  const corners = layout.corners.map(
    (_, corner) => svg`<g transform="${translate(cornerPoint(layout, corner))}scale(1.4)">
      ${cornerNumber(corner, 0)}</g>`,
  );
  const hexes = layout.hexes.map(
    (_, hex) => svg`<g transform="${translate(hexPoint(layout, hex))}translate(0 -30)scale(1.2)">
      ${badge("rank", hex)}</g>`,
  );
  return pictureView(t, islandOf(game.board), svg`${hexes}${corners}`);
}
