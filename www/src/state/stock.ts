// Counting what is left in the box, for tiles, tokens and harbours alike.

/** How many of each piece remain. An unusual board takes some counts below zero. */
export function left<T>(box: readonly T[], used: readonly (T | null)[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const piece of box) counts.set(piece, (counts.get(piece) ?? 0) + 1);
  for (const piece of used) if (piece !== null) counts.set(piece, (counts.get(piece) ?? 0) - 1);
  return counts;
}

/** The piece that must fill all the gaps, if elimination leaves just one. */
export function forced<T>(counts: Map<T, number>, gaps: number): T | null {
  const [only, other] = [...counts].filter(([, count]) => count !== 0);
  return only && !other && only[1] === gaps ? only[0] : null;
}
