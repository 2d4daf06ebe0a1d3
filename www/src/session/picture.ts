// Handing a picture to its reader, which is fetched on first use.

import { hostHasPictureReader } from "built:picture";
import { layoutFor } from "../state/board.ts";
import { blankEntry, onStep } from "../state/entry.ts";
import { certain, type Picture } from "../state/picture.ts";
import { amendEntry, playEntry } from "./entry.ts";
import { fetchReader, readPicture } from "./picture-reading.ts";
import type { Session } from "./session.ts";

export function takesPictures(session: Session): boolean {
  return session.display === "advisor" && (!!session.site?.keep || hostHasPictureReader());
}

/** Whatever was being entered stays underneath until the picture has been read. */
export async function takePicture(session: Session, file: Blob): Promise<void> {
  const { entry, board } = session.game;
  const under = onStep(
    entry ? certain(entry, entry.picture) : blankEntry(layoutFor(board).size),
    "hexes",
  );
  let picture: Picture = { stage: "loading" };
  const isWanted = () => session.game.entry?.picture === picture;
  playEntry(session, { ...under, picture });
  session.show({ sheet: null });
  const showProgress = (share: number) => {
    if (!isWanted()) return;
    picture = { stage: "loading", share };
    amendEntry(session, { ...under, picture });
  };
  const failure = await fetchReader(showProgress).then(
    () => null,
    (error) => ({ code: error.code === "new-release" ? error.code : "no-reader" }),
  );
  if (!isWanted()) return;
  if (!failure) return readPicture(session, under, file);
  amendEntry(session, { ...under, picture: undefined });
  session.fail("picture", failure);
}
