// The sheets by which a board comes in.

import type { InputSheet } from "../../state/input-ui.ts";
import { openView } from "./open.ts";
import type { SheetView } from "./sheet.ts";

export const INPUT_SHEETS: Record<InputSheet, SheetView> = {
  open: { title: (t) => t.menu.open, view: openView },
};
