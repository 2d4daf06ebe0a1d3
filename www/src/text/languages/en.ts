// English. To add a language, copy cs.ts and cs/ under the language's tag and translate them.

import coach from "./en/coach.ts";
import entry from "./en/entry.ts";
import page from "./en/page.ts";
import picture from "./en/picture.ts";
import problems from "./en/problems.ts";
import reasons from "./en/reasons.ts";
import share from "./en/share.ts";
import words from "./en/words.ts";

const en = { ...words, ...page, ...coach, ...entry, ...share, reasons, picture, problems };

export type Text = typeof en;
export default en;
