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
  readonly folds: readonly string[];
  /** What the panel was about. */
  readonly subject: readonly unknown[];
}

const drawn = new WeakMap<ShadowRoot, Drawn>();

export function draw(session: Session, root: ShadowRoot): void {
  const { ui, game } = session;
  const focused = root.activeElement;
  const atBoard = !!focused?.closest(".spots, .step, .seating, .color-question");
  const before = drawn.get(root);
  const front = ui.sheet ?? (game.entry ? "entry" : "game");
  const subject = [session.shown.board, mySeat(game), ui.trouble, ui.moving, ui.selected];
  drawn.set(root, {
    front,
    subject,
    moving: ui.moving,
    folds: ui.folds,
    opener: (ui.sheet && before?.opener) || (ui.sheet && focused),
  });

  render(appView(session), root);

  if (subject.some((part, index) => part !== before?.subject[index])) {
    root.querySelector(".panel")?.scrollTo(0, 0);
  }
  const opened = ui.folds.find((fold) => !before?.folds.includes(fold));
  if (opened) reveal(root.querySelector(`[data-fold="${opened}"]`));
  // Safari does not focus a button that is clicked, so a sheet takes the focus in any case.
  const frontChanged = before !== undefined && front !== before.front;
  if (!focused && !(frontChanged && ui.sheet)) return;
  const lifted = ui.moving !== null && ui.moving !== before?.moving;
  if (focused && !frontChanged && !lifted && isUsable(focused)) return;
  const home =
    atBoard && !frontChanged
      ? root.querySelector(".spot[tabindex='0']")
      : [...root.querySelectorAll("[data-home]")].at(-1);
  const back = !ui.sheet && before?.opener && isUsable(before.opener) ? before.opener : home;
  (back as HTMLElement | null | undefined)?.focus({ preventScroll: true });
}

function isUsable(element: Element): boolean {
  return element.isConnected && !element.matches(":disabled") && !element.closest("[inert]");
}

/** Scrolls the panel, and nothing around it, to a part that has just been opened. */
function reveal(opened: Element | null): void {
  const panel = opened?.closest(".panel");
  if (!opened || !panel) return;
  const [part, frame] = [opened.getBoundingClientRect(), panel.getBoundingClientRect()];
  panel.scrollBy(0, Math.min(Math.max(part.bottom - frame.bottom, 0), part.top - frame.top));
}
