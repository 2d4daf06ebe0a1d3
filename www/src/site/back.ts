// The browser's Back closes a sheet. The first sheet adds a step to the history, and the step stays
// when the sheet is closed by other means, since taking it away would race with the address.

import type { Session } from "../session/session.ts";

/**
 * The state of the two entries of the history between which Back closes a sheet. Both have the same
 * `pair`, and the later one is `over`.
 */
interface Step {
  readonly pair: number;
  readonly over: boolean;
}

export function closeSheetsOnBack(session: Session): void {
  let step: Step | null = history.state;

  session.watch(() => {
    if (!session.ui.sheet || step?.over) return;
    const pair = Date.now();
    try {
      history.replaceState({ pair, over: false }, "");
      history.pushState({ pair, over: true }, "");
    } catch {
      // Safari refuses after a hundred changes in quick succession.
    }
    step = history.state;
  });

  addEventListener("popstate", () => {
    const left = step;
    step = history.state;
    if (!left || left.pair !== step?.pair) return;
    // The two entries are one place, so the older address is not followed.
    session.site?.keep?.(session.game);
    if (session.ui.sheet) session.show({ sheet: null, dealing: null });
    else if (left.over) history.back();
  });

  addEventListener(
    "hashchange",
    (event) => event.newURL !== location.href && event.stopImmediatePropagation(),
    { capture: true },
  );
}
