// Advice and reviews as text for a terminal.
import {
  type Advice,
  type Board,
  type Choice,
  geometry,
  type Problem,
  type Review,
  type Rules,
  ruleChoices,
  survey,
} from "../engine.ts";
import { columns, percent, seatAndPiece, wrapped } from "./layout.ts";

const SHOWN = { first: 5, second: 10 };

export function describeProblem(level: string, { path, message, code }: Problem): string {
  return `${level}: ${path ? `${path}: ` : ""}${message} [${code}]`;
}

export function describeAdvice(advice: Advice, board: Board): string {
  const { player, players, criterion, placed, waitingFor, first, options } = advice;
  const name = cornerNamer(board);
  const { order, cities } = survey(board);
  const second = cities[order.lastIndexOf(player)] ? "City" : "Second village";
  const where = `corner ${first} (${name(first)})`;
  const list = (heading: string, choices: Choice[], shown: number) =>
    choices.length ? ["", heading, ...table(choices.slice(0, shown), name)] : [];
  const rest = advice.second.slice(SHOWN.second);
  return [
    `Seat ${player} of ${players}, by ${criterion}. ${whoseTurn(waitingFor)}`,
    ...houseRules(advice.rules),
    ...(placed ? ["", `Your first village stands on ${where}.`] : []),
    ...list(`First village: ${where}`, options.first, SHOWN.first),
    ...likeliestDraft((placed ? options.second : options.first)[0], board),
    ...["", "Plan", ...wrapped(advice.plan.text)],
    ...list(`${second}: the first of these that is still free`, options.second, SHOWN.second),
    ...(rest.length ? wrapped(`then ${rest.join(" ")}`) : []),
  ].join("\n");
}

/** The rest of the draft that `best` expects if we take `choice`, and each seat's chance then. */
function likeliestDraft(choice: Choice | undefined, board: Board): string[] {
  if (!choice?.line || !choice.chances) return [];
  const name = cornerNamer(board);
  const cities = survey(board).cities.slice(-choice.line.length);
  const rows = choice.line.map(({ player, corner, road }, at) => [
    seatAndPiece(player, cities[at]),
    `${corner}`,
    name(corner),
    `${road}`,
  ]);
  return [
    "",
    `The likeliest draft if you take ${choice.corner}`,
    ...columns([["seat", "corner", "hexes", "road to"], ...rows]),
    `  Chances to win: ${bySeat(choice.chances)}`,
  ];
}

function bySeat(chances: number[]): string {
  return chances.map((chance, seat) => `${"ABCDEF"[seat]} ${percent(chance)}`).join(", ");
}

export function describeReview(review: Review, board: Board): string {
  const { players, picks, forecast, winChances, plans } = review;
  const name = cornerNamer(board);
  const { cities } = survey(board);
  const lines = [
    `${picks.length} of ${2 * players} villages are placed.`,
    ...houseRules(review.rules),
  ];
  const rows = picks.map(
    ({ player, corner, rank, score, best, bestScore, road, bestRoad, roadLoss }, turn) => [
      seatAndPiece(player, cities[turn]),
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
  lines.push("", `${winChances ? "Chances to win" : "Forecast"}: ${bySeat(forecast)}`);
  for (const { player, text } of plans) lines.push("", `Plan for ${player}`, ...wrapped(text));
  return lines.join("\n");
}

/** A line for the rules that differ from the usual game, in words that `--rules` reads. */
function houseRules(rules: Rules): string[] {
  const { trading, points, friendlyRobber, discardOver, opponents, expansion } = rules;
  const usual = expansion ? ruleChoices().citiesAndKnights : ruleChoices().usual;
  const unusual = [
    expansion && "Cities & Knights",
    points !== usual.points && `${points} points`,
    friendlyRobber && "friendly robber",
    discardOver !== usual.discardOver && `discard over ${discardOver}`,
    trading !== null && (trading ? "trading" : "no trading"),
    opponents && `${opponents} opponents`,
  ].filter(Boolean);
  return unusual.length ? [`Rules: ${unusual.join(", ")}`] : [];
}

function whoseTurn(waitingFor: number | null): string {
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
