// `osadnici/picture`: a board from a photo or a screenshot.

import { scan } from "./picture/scan.ts";
import type { PictureFile, PictureReading, Pixels } from "./picture/types.ts";

export type { PictureFile, PictureReading, Piece, Pixels } from "./picture/types.ts";

/**
 * Reads the board in a picture. A file needs a browser to decode it.
 * Rejects with an Error that has the fields of `Problem`.
 */
export async function readPicture(picture: Pixels | PictureFile): Promise<PictureReading> {
  const { board, doubts, pieces } = await scan(picture);
  return { board, doubts, pieces };
}
