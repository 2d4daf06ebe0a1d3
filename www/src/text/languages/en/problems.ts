// The engine's errors and warnings.

import type { Phrases } from "../../phrases.ts";

const problems: Phrases = {};

export default problems;
