// The engine's reasons.

import type { Phrases } from "../../phrases.ts";

/** The engine speaks English, so only what names a corner is said differently here. */
const reasons: Phrases = {
  partner: (d, name) => `Likely second: ${name(d.corner)} (${d.percent}%)`,
  room: (d, name) => `Room to grow: ${name(d.corner)} (${d.percent}% free)`,
};

export default reasons;
