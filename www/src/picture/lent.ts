// What the page lends this script. Nothing here imports more of the page than types and lit, since
// that would bring a second engine along.

import type { Logic } from "../session/picture.ts";
import type { Drawing } from "../view/entry/parts.ts";

export const page = {} as Logic & Drawing;

export function borrow(lent: Logic | Drawing): void {
  Object.assign(page, lent);
}
