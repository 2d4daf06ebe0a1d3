// Advice and reviews as text for a terminal.
import {
  type Advice,
  type Board,
  type Choice,
  geometry,
  type Problem,
  type Review,
  type Rules,
} from "../engine.ts";

const SHOWN = { first: 5, second: 10 };

export function describeProblem(level: string, { path, message, code }: Problem): string {
  return `${level}: ${path ? `${path}: ` : ""}${message} [${code}]`;
}

export function describeAdvice(advice: Advice, board: Board): string {
  const { player, players, criterion, placed, waitingFor, first, options } = advice;
  const name = cornerNamer(board);
  const lines = [
    `Seat ${player} of ${players}, by ${criterion}. ${turn(waitingFor)}`,
    ...houseRules(advice.rules),
  ];
  const list = (heading: string, choices: Choice[], shown: number) => {
    if (!choices.length) return;
    lines.push("", heading, ...table(choices.slice(0, shown), name));
    const rest = choices.slice(shown).map((choice) => choice.corner);
    if (choices === options.second && rest.length) lines.push(...wrapped(`then ${rest.join(" ")}`));
  };
  const where = `corner ${first} (${name(first)})`;
  if (placed) lines.push("", `Your first village stands on ${where}.`);
  list(`First village: ${where}`, options.first, SHOWN.first);
  lines.push("", "Plan", ...wrapped(advice.plan.text));
  list("Second village: the first of these that is still free", options.second, SHOWN.second);
  return lines.join("\n");
}

export function describeReview(review: Review, board: Board): string {
  const { players, picks, forecast, winChances, plans } = review;
  const name = cornerNamer(board);
  const lines = [
    `${picks.length} of ${2 * players} villages are placed.`,
    ...houseRules(review.rules),
  ];
  const rows = picks.map(
    ({ player, corner, rank, score, best, bestScore, road, bestRoad, roadLoss }) => [
      player,
      `${corner}`,
      name(corner),
      `${rank}`,
      percent(score),
      best === corner ? "" : `${best} (${percent(bestScore)})`,
      `${road ?? ""}`,
      roadLoss && bestRoad !== road ? `${bestRoad} (+${percent(roadLoss)})` : "",
    ],
  );
  const heads = ["seat", "corner", "hexes", "rank", "wins", "better", "road to", "better road"];
  const shown = picks.some(({ road }) => road !== null) ? heads.length : -2;
  if (rows.length) lines.push("", ...columns([heads, ...rows].map((row) => row.slice(0, shown))));
  const chances = forecast.map((chance, seat) => `${"ABCDEF"[seat]} ${percent(chance)}`);
  lines.push("", `${winChances ? "Chances to win" : "Forecast"}: ${chances.join(", ")}`);
  for (const { player, text } of plans) lines.push("", `Plan for ${player}`, ...wrapped(text));
  return lines.join("\n");
}

/** A line for the rules that differ from the usual game, in words that `--rules` reads. */
function houseRules({ trading, points, friendlyRobber, discardOver }: Rules): string[] {
  const rules = [
    points !== 10 && `${points} points`,
    friendlyRobber && "friendly robber",
    discardOver !== 7 && `discard over ${discardOver}`,
    trading !== null && (trading ? "trading" : "no trading"),
  ].filter(Boolean);
  return rules.length ? [`Rules: ${rules.join(", ")}`] : [];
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
  const isChance = choices[0]?.stillFree !== undefined;
  return columns([
    ["corner", "hexes", ...(isChance ? ["wins", "free"] : ["score"]), "pips", "road to", "why"],
    ...choices.map(({ corner, score, stillFree = 0, pips, road, reasons }) => [
      `${corner}`,
      name(corner),
      ...(isChance ? [percent(score), percent(stillFree, 0)] : [`${score}`]),
      `${pips}`,
      `${road}`,
      reasons[0]?.text ?? "",
    ]),
  ]);
}

function percent(chance: number, digits = 1): string {
  return `${(100 * chance).toFixed(digits)}%`;
}

function columns(rows: string[][]): string[] {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number) => `  ${cell.padEnd(width(column))}`;
  return rows.map((row) => row.map(pad).join("").trimEnd());
}

function wrapped(text: string): string[] {
  return (text.match(/\S.{0,76}(?= |$)/g) ?? []).map((line) => `  ${line}`);
}
