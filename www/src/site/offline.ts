// What the main page does so that it, and what the user has stored, are there on the next visit.

import { requestedParts } from "../parts.ts";
import type { Session } from "../session/session.ts";
import { isAtStage } from "../state/game.ts";

/** Has service-worker.ts copy the site, and lets the browser offer to install it. */
export function keepForOffline(): void {
  if (!location.protocol.startsWith("http")) return;
  // Added here because a page opened from a file may not fetch a manifest.
  const manifest = { rel: "manifest", href: "manifest.webmanifest" };
  document.head.append(Object.assign(document.createElement("link"), manifest));
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage([...requestedParts]));
}

/**
 * Asks the browser not to clear our storage by itself, as Safari does after seven days without a
 * visit. Firefox puts that question to the user, so it waits until they have made something to lose.
 */
export function protectStorage(session: Session): void {
  let hasAsked = false;
  session.watch(() => {
    const hasWork = session.history.past.length > 0 || session.ui.guess !== null;
    if (hasAsked || !hasWork || isAtStage(session.game, "sample")) return;
    hasAsked = true;
    navigator.storage?.persist().catch(() => {});
  });
}
