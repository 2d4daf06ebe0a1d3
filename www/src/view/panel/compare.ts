// Two corners side by side, each with the opening that it leads to.

import { html, nothing } from "lit/html.js";
import type { Aspect, Comparison, Opening } from "../../../../js/engine.ts";
import type { Session } from "../../session/session.ts";
import { canStudy, showLine } from "../../session/study.ts";
import { RESOURCES } from "../../state/board.ts";
import { shortName } from "../../text/corners.ts";
import type { Text } from "../../text/language.ts";
import { cornerName, percent, scoreOf } from "../../text/names.ts";
import { button, pawn, terrainIcon, type View } from "../controls.ts";
import { cornerLabel, ghostSign, starSign, token, withNames } from "./label.ts";

interface Row {
  readonly label: string;
  /** The aspects in which an opening has to be ahead for its cell to stand out. */
  readonly aspects: readonly Aspect[];
  readonly cell: (opening: Opening) => View | string;
  /** The cell in words, for a screen reader's summary. */
  readonly said?: (opening: Opening) => string;
}

/** The opening's other village. */
function partnerOf({ villages, corner }: Opening): number {
  return villages[0] === corner ? villages[1] : villages[0];
}

/** With `discreet` nothing points to a later corner, since it could be the answer to the next question. */
function rowsOf(session: Session, { advised, asked }: Comparison, discreet: boolean): Row[] {
  const { t, game } = session;
  const words = t.compare;
  const name = (corner: number) => shortName(t, game.board, corner);
  const inWords = (label: string, aspects: Aspect[], said: (opening: Opening) => string): Row => ({
    label,
    aspects,
    said,
    cell: (opening) => withNames(session, said(opening)),
  });
  const away = (what: string, roads: number) => (roads ? `${what}, ${words.roads(roads)}` : what);
  const rows: (Row | false)[] = [
    !discreet &&
      partnerOf(advised) !== partnerOf(asked) &&
      inWords(words.pairedWith, ["second"], (opening) => name(partnerOf(opening))),
    {
      label: advised.commodities ? words.cards : words.dots,
      aspects: ["production", "mix"],
      cell: (opening) => dotsView(t, opening),
      said: ({ production }) =>
        RESOURCES.map((resource) => `${t.terrain[resource]} ${production[resource]}`).join(", "),
    },
    advised.commodities !== null &&
      inWords(words.commodities, [], ({ commodities }) => goodsInWords(t, commodities)),
    advised.knightChance !== null &&
      inWords(words.knight, [], ({ knightChance }) => percent(t, knightChance ?? 0)),
    {
      label: words.numbers,
      aspects: ["numbers"],
      cell: ({ numbers }) => html`${numbers.map((number) => html`${token(number)} `)}`,
      said: ({ numbers }) => numbers.join(", "),
    },
    !discreet && {
      label: words.hand,
      aspects: ["starting-cards"],
      cell: ({ hand }) =>
        hand.length === 0
          ? words.none
          : html`${hand.map((card) => html`${terrainIcon(card)}<span class="unseen">${t.terrain[card]}</span> `)}`,
    },
    inWords(words.harbor, ["harbor"], ({ harbor }) => {
      if (!harbor) return words.none;
      return away(harbor.kind === "any" ? "3:1" : `${t.terrain[harbor.kind]} 2:1`, harbor.roads);
    }),
    !discreet &&
      inWords(words.next, ["room"], ({ next }) =>
        next ? away(name(next.corner), next.roads) : words.none,
      ),
    {
      label: advised.commodities ? words.othersCards : words.others,
      aspects: ["denies"],
      cell: (opening) => othersView(session, opening),
    },
  ];
  return rows.filter((row) => row !== false);
}

function goodsInWords(t: Text, commodities: Opening["commodities"]): string {
  const kinds = Object.keys(t.plan.commodities) as (keyof Text["plan"]["commodities"])[];
  const made = kinds.filter((kind) => commodities?.[kind]);
  const said = made.map((kind) => `${t.plan.commodities[kind]} ${commodities?.[kind]}`);
  return said.join(", ") || t.compare.none;
}

function dotsView(t: Text, { production, total }: Opening): View {
  const each = RESOURCES.map(
    (resource) => html`<span class=${production[resource] ? "" : "lacking"}>${terrainIcon(resource)}
      <span class="unseen">${t.terrain[resource]}</span> ${production[resource]}</span> `,
  );
  return html`<span class="dots">${each}<b>=&nbsp;${total}</b></span>`;
}

function othersView({ t, game }: Session, { others }: Opening): View {
  const each = others.map(
    ({ player, total, lacks }) =>
      html`<span>${pawn(game, player)} ${total}${
        lacks.length ? html`<small>, ${t.plan.without(lacks)}</small>` : nothing
      }</span> `,
  );
  return html`<span class="others">${each}</span>`;
}

/** `comparison` is undefined until the engine has answered. */
export function comparisonView(
  session: Session,
  comparison: Comparison | null | undefined,
  discreet = false,
): View {
  const { t, game } = session;
  if (comparison === undefined) {
    return html`<p class="hint" aria-busy="true">${t.advice.thinking}</p>`;
  }
  if (!comparison) return nothing;
  const sides = [comparison.advised, comparison.asked];
  const advice = session.fresh?.advice;
  const advisedSign =
    advice && comparison.criterion === "best" && comparison.grade === null
      ? ghostSign(game, { seat: advice.player, label: "?", isCity: false, said: t.advice.likely })
      : starSign(t);
  const head = (opening: Opening) => {
    const [score, measure] = scoreOf(t, comparison, opening);
    return html`<th scope="col" data-points-at=${opening.corner}>
      ${cornerLabel(session, game.board, opening.corner, true)}
      <b class="chance">${score}</b> <small>${measure}</small></th>`;
  };
  const row = ({ label, aspects, cell }: Row) =>
    html`<tr><th scope="row">${label}</th>${sides.map((opening) => {
      const ahead = opening.ahead.some((aspect) => aspects.includes(aspect));
      return ahead
        ? html`<td class="ahead">${cell(opening)}<span class="unseen">, ${t.compare.ahead}</span></td>`
        : html`<td>${cell(opening)}</td>`;
    })}</tr>`;
  const lineButton = ({ line, corner }: Opening) =>
    line && line.length > 1 && canStudy(session)
      ? button(t.study.showLine, () => showLine(session, corner, line), "link")
      : nothing;
  return html`<table class="compare" aria-label=${t.compare.title}>
    <thead><tr><td>${advisedSign}</td>${sides.map(head)}</tr></thead>
    <tbody>${rowsOf(session, comparison, discreet).map(row)}</tbody>
    <tfoot><tr><td><span class="ahead" aria-hidden="true">${t.compare.ahead}</span></td>
      ${sides.map((opening) => html`<td>${lineButton(opening)}</td>`)}</tr></tfoot></table>`;
}

/** The advised corner, and the rows in which its opening is ahead. */
export function comparisonSpeech(session: Session, comparison: Comparison): string[] {
  const { t, game } = session;
  const { advised, asked } = comparison;
  const rows = rowsOf(session, comparison, false).flatMap(({ label, aspects, said }) =>
    said && advised.ahead.some((aspect) => aspects.includes(aspect))
      ? [`${label}${t.colon} ${t.compare.against(said(advised), said(asked))}`]
      : [],
  );
  const best = `${cornerName(t, game.board, advised.corner)}, ${t.board.advised}`;
  return [`${best}${t.colon} ${scoreOf(t, comparison, advised).join(" ")}`, ...rows];
}
