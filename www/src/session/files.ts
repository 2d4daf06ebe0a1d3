// Boards going out to the clipboard and to files, and coming back in.

import { opened } from "../state/link.ts";
import type { Session } from "./session.ts";

/** More than the reader accepts, so that it refuses a huge file without our loading all of it. */
const ENOUGH_BYTES = 4 << 20;

export async function open(session: Session, source: string | File): Promise<void> {
  try {
    const input =
      typeof source === "string"
        ? source
        : new Uint8Array(await source.slice(0, ENOUGH_BYTES).arrayBuffer());
    session.play(opened(session.game, input));
    session.show({ sheet: null });
  } catch (error) {
    session.fail("input", error);
  }
}

export async function copy(session: Session, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    session.show({ copied: true });
  } catch {
    session.show({ copied: false });
  }
}

export function saveJson({ game }: Session): void {
  const json = `${JSON.stringify(game.board, null, 2)}\n`;
  download("osadnici.json", new Blob([json], { type: "application/json" }));
}

export function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the blob only once the user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
