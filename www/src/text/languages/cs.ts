// Czech.

import coach from "./cs/coach.ts";
import entry from "./cs/entry.ts";
import page from "./cs/page.ts";
import picture from "./cs/picture.ts";
import problems from "./cs/problems.ts";
import reasons from "./cs/reasons.ts";
import share from "./cs/share.ts";
import words from "./cs/words.ts";
import type { Text } from "./en.ts";

export default {
  ...words,
  ...page,
  ...coach,
  ...entry,
  ...share,
  reasons,
  picture,
  problems,
} satisfies Text;
