// Handing a picture to its reader, which is fetched on first use.

import { hostHasPictureFlow, loadPictureFlow } from "built:picture";
import { survey } from "../../../js/engine.ts";
import { extent } from "../art/places.ts";
import { at, edgeOf, HARBOR_KINDS, layoutFor, layoutOf, TERRAINS } from "../state/board.ts";
import {
  blankEntry,
  deduced,
  type Entry,
  entryOf,
  gap,
  onStep,
  withKind,
  withTile,
} from "../state/entry.ts";
import { certain, type Picture } from "../state/picture.ts";
import { COLORS } from "../state/table.ts";
import { enter, finish, look } from "./entry.ts";
import type { Session } from "./session.ts";

/** What the flow borrows, since an import would bring it a second engine. */
const logic = {
  at,
  edgeOf,
  layoutFor,
  layoutOf,
  HARBOR_KINDS,
  TERRAINS,
  COLORS,
  extent,
  survey,
  blankEntry,
  deduced,
  entryOf,
  gap,
  onStep,
  withKind,
  withTile,
  enter,
  finish,
  look,
};

export type Logic = typeof logic;
export type Flow = Awaited<ReturnType<typeof loadPictureFlow>>;

let flow: Flow | undefined;
let coming: Promise<Flow> | undefined;
let hear: (share: number) => void = () => {};

export function takesPictures(session: Session): boolean {
  return session.display === "advisor" && (!!session.site?.keep || hostHasPictureFlow());
}

/** Starts the download, so that it runs while the user is at the camera. */
export function fetchFlow(): Promise<Flow> {
  coming ??= loadPictureFlow((share) => hear(share));
  coming.then(
    (loaded) => (flow = loaded),
    () => (coming = undefined),
  );
  return coming;
}

/** The picture's own part of the page, while it is the one to ask the questions. */
export function flowFor({ picture, step }: Entry): Flow | undefined {
  return picture && step === "hexes" ? flow : undefined;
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
  enter(session, { ...under, picture });
  session.show({ sheet: null });
  hear = (share) => {
    if (!isWanted()) return;
    picture = { stage: "loading", share };
    look(session, { ...under, picture });
  };
  const loaded = await fetchFlow().catch(() => null);
  if (!isWanted()) return;
  if (loaded) return loaded.read(logic, session, under, file);
  look(session, { ...under, picture: undefined });
  session.fail("picture", { code: "no-reader" });
}
