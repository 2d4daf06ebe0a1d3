// Reads what an author writes about a position, as an attribute's text, as JSON or as values.

import { type Problem, survey } from "../../../js/engine.ts";
import { allSeats, type Board } from "../state/board.ts";
import { type Diagram, islandKey, type Mark } from "../state/diagram.ts";
import { COLORS, type Color } from "../state/table.ts";
import english from "./languages/en/share.ts";

export type DiagramFault = keyof typeof english.diagramFaults;

const LONGEST_LABEL = 24;
const LONGEST_QUOTE = 40;

/** `given` has the value of each attribute or option by name. */
export function readDiagram(given: (name: string) => unknown, board: Board): Diagram {
  const isPuzzle = String(given("mode")).toLowerCase() === "puzzle";
  const corners = survey(board).blockedBy.length;
  const marks = entries(given("marks")).map(([place, label]): Mark => {
    if (Object(label) === label || [...String(label).trim()].length > LONGEST_LABEL) {
      throw diagramError("marks", "label", label, LONGEST_LABEL);
    }
    return { corner: index("marks", "corner", place, corners), label: String(label ?? "").trim() };
  });
  const arrows = list(given("arrows"), /\s*(?:-?>|[-–→])\s*/g).map((arrow): [number, number] => {
    const ends = Array.isArray(arrow) ? arrow : String(arrow).split(">");
    if (ends.length !== 2 || Number(ends[0]) === Number(ends[1]))
      throw diagramError("arrows", "arrow", arrow);
    return [
      index("arrows", "corner", ends[0], corners),
      index("arrows", "corner", ends[1], corners),
    ];
  });
  const hexes = list(given("highlight"));
  refuseRepeats(
    "marks",
    marks.map(({ corner }) => corner),
  );
  return {
    marks,
    arrows,
    highlight: hexes.map((hex) => index("highlight", "hex", hex, board.hexes.length)),
    caption: String(given("caption") ?? "").trim(),
    adviceHidden: oneOf("advice", given("advice"), ["shown", "hidden"]) === "hidden",
    answer: isPuzzle ? readAnswer(given("answer"), board) : [],
    explanation: isPuzzle ? String(given("explanation") ?? "").trim() : "",
    island: islandKey(board),
  };
}

/** The corners that solve a puzzle. Each must be one that the reader can pick. */
function readAnswer(value: unknown, board: Board): number[] {
  const { blockedBy, next } = survey(board);
  return list(value).map((place) => {
    const corner = index("answer", "corner", place, blockedBy.length);
    if (!next || blockedBy[corner] !== null) throw diagramError("answer", "taken", corner);
    return corner;
  });
}

/** Every seat's colour, if any is named. Seats that are not named get those left over. */
export function readColors(value: unknown): Color[] | null {
  const words = list(typeof value === "string" ? value.replaceAll(".", " ") : value);
  const named = words.map((word) => oneOf("colors", word, COLORS));
  refuseRepeats("colors", named);
  return named.length > 0 ? [...new Set([...named, ...COLORS])].slice(0, allSeats().length) : null;
}

/** The first word is the default. */
export function oneOf<T extends string>(path: string, value: unknown, words: readonly T[]): T {
  const word = words.find((known) => !value || known === String(value).toLowerCase());
  if (word) return word;
  throw unknownWord(path, value, words);
}

export function unknownWord(path: string, value: unknown, words: readonly string[]): Error {
  const found = quote(value);
  const message = `"${found}" is not known here; use ${words.join(", ")}`;
  return failure({ code: "bad-attribute", path, message, details: { found, known: [...words] } });
}

/** JSON text as its value. Text that is not JSON is left for the caller, whose error says what was expected. */
export function parsed(value: unknown): unknown {
  try {
    return typeof value === "string" && /^\s*[[{]/.test(value) ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** `join` matches the ways to write the sign inside an arrow. */
function list(written: unknown, join?: RegExp): unknown[] {
  const value = parsed(written) ?? "";
  if (Array.isArray(value)) return value;
  const text = typeof value === "object" ? JSON.stringify(value) : String(value);
  return (join ? text.replace(join, ">") : text).split(/[\s,;]+/).filter(Boolean);
}

/** Corners with their labels. A comma ends a label only before another, which "3:1" is not. */
function entries(written: unknown): [unknown, unknown][] {
  const value = parsed(written) ?? "";
  const unlabelled = (corners: unknown) => list(corners).map((one): [unknown, string] => [one, ""]);
  if (Array.isArray(value)) return unlabelled(value);
  if (typeof value === "object") return Object.entries(value);
  return String(value)
    .split(/[;\n]|,(?=\s*(?!\s|[23]:1)\d+\s*:)/)
    .flatMap((item): [unknown, unknown][] => {
      const [, place, label = ""] = /(.*?):(.*)/s.exec(item) ?? [];
      if (place !== undefined) return [[place, label]];
      if (/[^\d\s,#]/.test(item)) throw diagramError("marks", "mark", item);
      return unlabelled(item);
    });
}

function index(path: string, kind: "corner" | "hex", value: unknown, count: number): number {
  const number = Number(/^\s*#?(\d+)\s*$/.exec(String(value))?.[1]);
  if (number < count) return number;
  throw diagramError(path, kind, value, count - 1);
}

function refuseRepeats(path: string, items: readonly unknown[]): void {
  const again = items.find((item, place) => items.indexOf(item) < place);
  if (again !== undefined) throw diagramError(path, "twice", again);
}

function quote(value: unknown): string {
  const text = typeof value === "object" ? JSON.stringify(value) : String(value);
  return [...text.trim()].slice(0, LONGEST_QUOTE).join("");
}

function diagramError(path: string, cause: DiagramFault, value: unknown, most = 0): Error {
  const found = quote(value);
  const message = english.diagramFaults[cause](found, most);
  return failure({ code: "bad-diagram", path, message, details: { cause, found, most } });
}

function failure(problem: Problem): Error {
  return Object.assign(new Error(problem.message), problem);
}
