// The things to do that the bar and the menu both offer.

import { html } from "lit/html.js";
import { beginnersBoard, randomBoard } from "../../../../js/engine.ts";
import { type Glyph, glyph } from "../../art/glyphs.ts";
import { toPng } from "../../art/png.ts";
import { dealFair } from "../../session/boards.ts";
import { playEntry } from "../../session/entry.ts";
import { copy, download, saveJson } from "../../session/files.ts";
import { startPractice } from "../../session/practice.ts";
import { startDaily } from "../../session/puzzle.ts";
import type { Session } from "../../session/session.ts";
import { type Board, sizeOf } from "../../state/board.ts";
import { blankEntry } from "../../state/entry.ts";
import { ownGame, withIsland, withVillages } from "../../state/game.ts";
import type { Sheet, Ui } from "../../state/ui.ts";
import { button, type View } from "../controls.ts";
import { shared } from "./share.ts";

export function openSheet(session: Session, sheet: Sheet | null): void {
  session.show({ sheet, copied: null, trouble: null, dealing: null });
}

export function enterButton(session: Session, kind: string): View {
  const begin = () =>
    playEntry(session, blankEntry(sizeOf((ownGame(session.game) ?? session.game).position.hexes)));
  return button(session.t.bar.enter, begin, kind);
}

/** Buttons of one `kind`, by name. */
export function commands(session: Session, kind: string) {
  const { t, site, game, ui } = session;
  const command = (label: string, sign: Glyph, act: (event: Event) => void): View => {
    const run = (event: Event) => {
      openSheet(session, null);
      act(event);
    };
    return button(label, run, kind, sign);
  };
  const toggle = (name: "heat" | "numbers", on: boolean, change: Partial<Ui>) =>
    html`<button class="button ${kind}" aria-pressed=${on}
      @click=${() => session.show({ ...change, sheet: null })}>${glyph(name)}<span>${t.board[name]}</span></button>`;
  const deal = (board: Board) => session.play(withIsland(game, board));
  const share = () => {
    openSheet(session, "share");
    copy(session, shared(session));
  };
  return {
    random: command(t.menu.random, "dice", () => deal(randomBoard())),
    fair: command(t.fair.board, "scales", () => {
      openSheet(session, "setup");
      dealFair(session, (ownGame(game) ?? game).board.players);
    }),
    large: command(t.menu.large, "dice", () => deal(randomBoard({ size: 30 }))),
    beginners: command(t.menu.beginners, "book", () => deal(beginnersBoard())),
    practice: command(t.menu.practice, "target", () => startPractice(session)),
    practiceHere: command(t.practice.own, "target", () => startPractice(session, "this board")),
    daily: command(t.daily.title, "calendar", () => startDaily(session)),
    record: site?.keep && command(t.record.title, "chart", () => openSheet(session, "record")),
    setup: command(t.fair.title, "hexagon", () => openSheet(session, "setup")),
    open: command(t.menu.open, "open", () => openSheet(session, "open")),
    clear: command(t.menu.clear, "turn", () => session.play(withVillages(game, []))),
    table: command(t.table.title, "people", () => openSheet(session, "table")),
    heat: toggle("heat", ui.heat, { heat: !ui.heat }),
    numbers: toggle("numbers", ui.numbered, { numbered: !ui.numbered }),
    share: command(site ? t.menu.share : t.menu.code, "link", share),
    png: command(t.menu.png, "image", (event) => savePng(session, event.target as Element)),
    json: command(t.menu.json, "save", () => saveJson(session)),
    embed: site && command(t.menu.embed, "code", () => openSheet(session, "embed")),
  };
}

async function savePng(session: Session, from: Element): Promise<void> {
  const picture = from.closest(".app")?.querySelector<SVGSVGElement>(".picture");
  const sea = picture?.closest(".sea");
  if (!picture || !sea) return;
  try {
    download("osadnici.png", await toPng(picture, getComputedStyle(sea).backgroundColor));
  } catch (error) {
    session.fail("other", error);
  }
}
