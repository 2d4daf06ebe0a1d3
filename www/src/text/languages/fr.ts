// French, model-translated.

import type { Text } from "./en.ts";
import coach from "./fr/coach.ts";
import entry from "./fr/entry.ts";
import page from "./fr/page.ts";
import picture from "./fr/picture.ts";
import problems from "./fr/problems.ts";
import reasons from "./fr/reasons.ts";
import share from "./fr/share.ts";
import words from "./fr/words.ts";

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
