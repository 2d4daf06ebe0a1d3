// The element's styles, as a constructed sheet, which a strict Content-Security-Policy allows.

import controls from "./controls.css";
import keypad from "./keypad.css";
import layout from "./layout.css";
import panel from "./panel.css";
import picture from "./picture.css";
import sea from "./sea.css";
import strip from "./strip.css";
import theme from "./theme.css";

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** One for each document, since an element can be moved into another and a sheet cannot. */
export function styleSheet(owner: Document): CSSStyleSheet {
  let sheet = sheets.get(owner);
  if (!sheet) {
    sheet = new (owner.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(theme + controls + keypad + picture + sea + strip + panel + layout);
    sheets.set(owner, sheet);
  }
  return sheet;
}
