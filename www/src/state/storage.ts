// What the page remembers between visits. Storage may be full, forbidden or damaged, and the page
// works all the same, since the address holds the position too.

/** Each is kept as plain text under `osadnici.<name>`. `position` is the fragment of a link. */
type Name = "position" | "recent" | "lang" | "theme" | "practice" | "daily" | "warned";

export function recall(name: Name): string | null {
  try {
    return localStorage.getItem(`osadnici.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: Name, value: string): void {
  try {
    // A failure must not leave an older position to come back. An older list beats none.
    if (name === "position") localStorage.removeItem(`osadnici.${name}`);
    localStorage.setItem(`osadnici.${name}`, value);
  } catch {}
}
