// A caption broken into lines, which SVG does not do by itself.

import { widthOf } from "../art/labels.ts";

/** It breaks between words, and inside one only if that is longer than a line. */
export function linesOf(caption: string, size: number, width: number): string[] {
  const fits = (text: string) => widthOf(text.trimEnd(), size) <= width;
  return (caption ? caption.split("\n") : []).flatMap((paragraph) => {
    const words = paragraph.match(/\S+\s*/g) ?? [];
    const lines = [""];
    for (const piece of words.flatMap((word) => (fits(word) ? word : [...word]))) {
      const longer = lines.at(-1) + piece;
      if (fits(longer)) lines[lines.length - 1] = longer;
      else lines.push(piece);
    }
    return lines.map((line) => line.trimEnd());
  });
}
