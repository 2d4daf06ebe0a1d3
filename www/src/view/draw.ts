// Draws a session into a shadow root, without the keyboard's focus ever getting lost.

import { render } from "lit/html.js";
import type { Session } from "../session/session.ts";
import { mySeat } from "../state/game.ts";
import { appView } from "./app.ts";

interface Drawn {
  /** Which of the game, the entry or a sheet was in front. */
  readonly front: string;
  /** What had the focus before a sheet opened. */
  readonly opener: Element | null;
  readonly moving: number | null;
  /** What the panel was about. */
  readonly subject: readonly unknown[];
}

const drawn = new WeakMap<ShadowRoot, Drawn>();

export function draw(session: Session, root: ShadowRoot): void {
  const { ui, game } = session;
  const focused = root.activeElement;
  const atBoard = !!focused?.closest(".spots, .step, .seating");
  const before = drawn.get(root);
  const front = ui.sheet ?? (game.entry ? "entry" : "game");
  const subject = [game.board, mySeat(game), ui.trouble, ui.moving];
  drawn.set(root, {
    front,
    subject,
    moving: ui.moving,
    opener: (ui.sheet && before?.opener) || (ui.sheet && focused),
  });

  render(appView(session), root);

  if (subject.some((part, index) => part !== before?.subject[index])) {
    root.querySelector(".panel")?.scrollTo(0, 0);
  }
  // Safari does not focus a button that is clicked, so a sheet takes the focus in any case.
  const turned = before !== undefined && front !== before.front;
  if (!focused && !(turned && ui.sheet)) return;
  const lifted = ui.moving !== null && ui.moving !== before?.moving;
  if (focused && !turned && !lifted && isUsable(focused)) return;
  const home =
    atBoard && !turned
      ? root.querySelector(".spot[tabindex='0']")
      : [...root.querySelectorAll("[data-home]")].at(-1);
  const back = !ui.sheet && before?.opener && isUsable(before.opener) ? before.opener : home;
  (back as HTMLElement | null | undefined)?.focus({ preventScroll: true });
}

function isUsable(element: Element): boolean {
  return element.isConnected && !element.matches(":disabled") && !element.closest("[inert]");
}
