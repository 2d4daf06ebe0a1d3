// Spanish, model-translated.

import type { Text } from "./en.ts";
import coach from "./es/coach.ts";
import entry from "./es/entry.ts";
import page from "./es/page.ts";
import picture from "./es/picture.ts";
import problems from "./es/problems.ts";
import reasons from "./es/reasons.ts";
import share from "./es/share.ts";
import words from "./es/words.ts";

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
