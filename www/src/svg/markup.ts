// The drawing's templates as text. On the page, lit makes the same templates into elements.

import { isTemplateResult } from "lit/directive-helpers.js";
import { nothing, type TemplateResult } from "lit/html.js";

export function markup(part: unknown): string {
  if (Array.isArray(part)) return part.map(markup).join("");
  if (!isTemplateResult(part)) return part === nothing ? "" : escaped(String(part ?? ""));
  const { strings, values } = part as TemplateResult;
  const pieces = strings.map((text, place) => {
    const tight = text.replace(/\s+/g, " ").replaceAll("> <", "><");
    const value = markup(values[place]);
    return tight + (text.endsWith("=") ? `"${value}"` : value);
  });
  return pieces.join("");
}

/** XML has no way to write most control characters, or half of a surrogate pair. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")
    .replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
