// Advice as text for a terminal.
import { type Advice, type Board, type Choice, geometry, type Problem } from "../engine.ts";

const SHOWN = { first: 5, second: 10 };

export function describeProblem(level: string, { path, message, code }: Problem): string {
  return `${level}: ${path ? `${path}: ` : ""}${message} [${code}]`;
}

export function describeAdvice(advice: Advice, board: Board): string {
  const { player, players, criterion, placed, waitingFor, first, options } = advice;
  const name = cornerNamer(board);
  const lines = [`Seat ${player} of ${players}, by ${criterion}. ${turn(waitingFor)}`];
  const list = (heading: string, choices: Choice[], shown: number) => {
    if (!choices.length) return;
    lines.push("", heading, ...table(choices.slice(0, shown), name));
    const rest = choices.slice(shown).map((choice) => choice.corner);
    if (choices === options.second && rest.length) lines.push(...wrapped(`then ${rest.join(" ")}`));
  };
  const where = `corner ${first} (${name(first)})`;
  if (placed) lines.push("", `Your first village stands on ${where}.`);
  list(`First village: ${where}`, options.first, SHOWN.first);
  list("Second village: the first of these that is still free", options.second, SHOWN.second);
  return lines.join("\n");
}

function turn(waitingFor: number | null): string {
  if (waitingFor === null) return "Both of your villages are placed.";
  if (waitingFor === 0) return "It is your turn.";
  return `A forecast: ${waitingFor} more ${waitingFor === 1 ? "village" : "villages"} before yours.`;
}

/** Names corners as players do: "6 brick, 9 wood, 3 ore". */
function cornerNamer({ hexes, harbors = [] }: Board): (corner: number) => string {
  const { corners } = geometry(hexes.length as 19 | 30);
  return (corner) => {
    const tiles = (corners[corner]?.hexes ?? []).flatMap((hex) => hexes[hex] ?? []);
    const served = harbors.filter((harbor) => harbor.corners.includes(corner));
    return [
      ...tiles.map(({ number, resource }) => (number ? `${number} ${resource}` : resource)),
      ...served.map(({ kind }) => `${kind === "any" ? "3:1" : kind} port`),
    ].join(", ");
  };
}

function table(choices: Choice[], name: (corner: number) => string): string[] {
  const percent = (chance: number, digits: number) => `${(100 * chance).toFixed(digits)}%`;
  const isChance = choices[0]?.stillFree !== undefined;
  const rows = [
    ["corner", "hexes", ...(isChance ? ["wins", "free"] : ["score"]), "pips", "road to", "why"],
    ...choices.map(({ corner, score, stillFree = 0, pips, road, reasons }) => [
      `${corner}`,
      name(corner),
      ...(isChance ? [percent(score, 1), percent(stillFree, 0)] : [`${score}`]),
      `${pips}`,
      `${road}`,
      reasons[0]?.text ?? "",
    ]),
  ];
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number) => `  ${cell.padEnd(width(column))}`;
  return rows.map((row) => row.map(pad).join("").trimEnd());
}

function wrapped(text: string): string[] {
  return (text.match(/\S.{0,76}(?= |$)/g) ?? []).map((line) => `  ${line}`);
}
