// Boards going out to the clipboard and to files, and coming back in.

import { hexesAsRead } from "../../../js/engine.ts";
import type { Game } from "../state/game.ts";
import { isDailyLink, jsonOf } from "../state/link.ts";
import { readGame } from "../state/open.ts";
import { problemOf } from "../state/ui.ts";
import { replaceGame } from "./boards.ts";
import { takePicture, takesPictures } from "./picture.ts";
import { startDaily } from "./puzzle.ts";
import type { Session } from "./session.ts";

/** More than the reader accepts, so that it refuses a huge file without our loading all of it. */
const ENOUGH_BYTES = 4 << 20;

/** Opens a text, a file of text, or a picture. */
export async function open(session: Session, source: string | File): Promise<void> {
  const mayBePicture = typeof source !== "string" && takesPictures(session);
  if (mayBePicture && source.type.startsWith("image/")) return takePicture(session, source);
  let input: string | Uint8Array = "";
  try {
    input =
      typeof source === "string"
        ? source
        : new Uint8Array(await source.slice(0, ENOUGH_BYTES).arrayBuffer());
    openInput(session, input, (game) => session.play(game));
    session.show({ sheet: null, ...(source === session.ui.typed && { typed: "" }) });
  } catch (error) {
    if (mayBePicture && problemOf(error).code === "picture") return takePicture(session, source);
    refuse(session, "input", input, error);
  }
}

/** Throws if the engine refuses the input. */
export function openInput(
  session: Session,
  input: string | Uint8Array,
  use: (game: Game) => void,
): void {
  if (isDailyLink(input)) startDaily(session);
  else {
    const { game, warnings } = readGame(session.game, input);
    replaceGame(session, game, () => use(game));
    session.show({ warnings });
  }
}

/** Shows the error, with as much of the board as could be read to point it out on. */
export function refuse(
  session: Session,
  during: "link" | "input",
  input: string | Uint8Array,
  error: unknown,
): void {
  session.fail(during, error);
  const read = hexesAsRead(input);
  if (read.length === 0) return;
  const hexes = { tiles: read.map((hex) => hex.resource), numbers: read.map((hex) => hex.number) };
  session.show({ trouble: { during, problem: problemOf(error), hexes } });
}

/** Takes what is pasted or dropped anywhere. Text that is meant for a field is left to it. */
export function onTransfer(session: Session, event: Event): void {
  const data = (event as ClipboardEvent).clipboardData ?? (event as DragEvent).dataTransfer;
  if (!data || session.display !== "advisor") return;
  const inField = (event.target as Element).matches("textarea, input:not([type=file])");
  const text = event.type === "paste" ? data.getData("text/plain").trim() : "";
  const isOurs = text ? !inField : data.types.includes("Files");
  if (!isOurs) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.type !== "dragover") open(session, data.files[0] ?? text);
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
  download("osadnici.json", new Blob([jsonOf(game)], { type: "application/json" }));
}

export function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the blob only once the user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
