// German, model-translated.

import coach from "./de/coach.ts";
import entry from "./de/entry.ts";
import page from "./de/page.ts";
import picture from "./de/picture.ts";
import problems from "./de/problems.ts";
import reasons from "./de/reasons.ts";
import share from "./de/share.ts";
import words from "./de/words.ts";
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
