// The element's styles, as a constructed sheet, which a strict Content-Security-Policy allows.

import { tones } from "../art/paint.ts";
import bar from "./bar.css";
import checking from "./checking.css";
import controls from "./controls.css";
import dialogs from "./dialogs.css";
import guest from "./guest.css";
import keypad from "./keypad.css";
import layout from "./layout.css";
import panel from "./panel/panel.css";
import picture from "./picture.css";
import sea from "./sea.css";
import setup from "./setup.css";
import table from "./table.css";
import theme from "./theme.css";

const ALL = [
  theme,
  tones,
  controls,
  bar,
  keypad,
  picture,
  sea,
  table,
  panel,
  dialogs,
  layout,
  setup,
  guest,
  checking,
];

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** One for each document, since an element can be moved into another and a sheet cannot. */
export function styleSheet(owner: Document): CSSStyleSheet {
  let sheet = sheets.get(owner);
  if (!sheet) {
    const view = owner.defaultView ?? window;
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(withOwnRem(view, ALL.join("")));
    sheets.set(owner, sheet);
  }
  return sheet;
}

/**
 * Makes `rem` mean the reader's font size. Otherwise it is that of the host's root, which many sites
 * shrink to 10px. A registered property holds a length and not its text, so it does not compound.
 */
function withOwnRem(view: typeof window, css: string): string {
  const name = "--osadnici-rem";
  try {
    view.CSS.registerProperty({ name, syntax: "<length>", inherits: true, initialValue: "16px" });
  } catch {
    // Another copy of the script has registered it.
  }
  return css.replace(/(-?[\d.]+)rem\b/g, `calc($1*var(${name}))`);
}
