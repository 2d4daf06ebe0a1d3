// The engine's errors and warnings are in English already. These are the ones that
// players need in other words, such as "settlement".

import type { ProblemPhrases } from "../../phrases.ts";

const problems: Partial<ProblemPhrases> = {
  picture: () => "this is a picture, not text; open it as a picture of the board",
  "unclear-corner": (d) =>
    `${d.corners.length > 0 ? "more than one" : "no"} corner has the tokens "${d.found}"; give the corners' numbers, with commas between`,
  "corner-taken": (d) => `corner ${d.corner} already has a settlement; choose a free one`,
  "too-close": (d) =>
    `corner ${d.corner} is next to the settlement on ${d.village}; keep two edges between them`,
  "too-many-villages": (d) =>
    `${d.players} players place ${d.max} settlements, not ${d.found}; remove some, or add players`,
  "bad-road": (d) =>
    d.corners.length > 0
      ? `this road cannot lead to ${d.found}; use ${d.corners.join(" or ")}`
      : "this road has no settlement; add the settlement, or remove the road",
  "touching-reds": (d) => `the ${d.numbers.join(" and the ")} touch; red numbers usually lie apart`,
  "ignored-title": (d) =>
    `we could not use the line "${d.found}"; give one fact a line, as in "players: 3" or "settlements: 45, 9"`,
  "corner-by-tokens": (d) =>
    `"${d.found}" was read as the tokens at corner ${d.corner}; put commas between several settlements`,
  "joined-digits": (d) => `"${d.found}" was read as one corner; put a dash between two settlements`,
};

export default problems;
