// The flags of the command line. Their values are left to the core to check, like any other params.
import { parseArgs } from "node:util";

export const HELP = `Advice for the opening of Catan.

Usage: osadnici [BOARD] [options]

BOARD is a file, a board code or a link. Without it, or with -, the board is read
from standard input. A file holds JSON, a code, a link, or rows of plain words
such as "ore 10, sheep 2, wood 9".

The board:
  --beginners        the rule book's board, in place of BOARD
  --random SEED      a random board, in place of BOARD; of 30 hexes for 5 or 6 players
  --fair             with --random: one that is fair for these players and rules
  --villages LIST    the corners built on so far, in order, as in 45,9

The question:
  --players N        2 to 4 on 19 hexes, 2 to 6 on 30 (default: the board's, or 4)
  --player SEAT      who you are: A, B, C, ... (default: whoever places next)
  --played-before N  how many players place before you; another way to say --player
  --criterion NAME   1 or hexes: the most hexes
                     2 or resources: the most different resources
                     3 or numbers: the most different numbers
                     production: the most pips
                     best: the best chance to win (default)
  --rules TEXT       any of "Cities & Knights, 15 points, friendly robber,
                     discard over 9, no trading, strong opponents"

The answer:
  --short            two lines: the first corner, then the list for the second
  --map              print the board as text, with its corners' numbers
  --review           grade the villages and roads so far, and give each seat's chance
  --json             print the whole answer as JSON
  --lines            answer a position on each line of the input with a line of JSON
  --svg              print the position as a picture
  -h, --help         print this help
  --version          print the version

With --svg:
  --marks TEXT       labels at corners, as in "28: Best; 31: B"
  --arrows TEXT      between corners, as in "28>33 31>36"
  --highlight TEXT   hexes, as in "4 9"
  --caption TEXT     a line under the board
  --colors TEXT      of the pieces, A first, as in "red blue white"
  --advice WORD      shown (default) or hidden
  --theme WORD       light (default) or dark

Examples:
  osadnici --beginners --map
  osadnici --beginners --players 4 --villages 45,9 --player C --criterion 2 --short
  osadnici board.json --review`;

/** The command line itself is wrong. */
export class UsageError extends Error {}

export interface Command {
  source: string;
  params: Record<string, string | undefined>;
  /** The options of `--svg` that were given. */
  drawing: Record<string, string | undefined>;
  flags: ReturnType<typeof parse>["values"];
}

const TEXT = { type: "string" } as const;
const SWITCH = { type: "boolean" } as const;

const DRAWING = {
  marks: TEXT,
  arrows: TEXT,
  highlight: TEXT,
  caption: TEXT,
  colors: TEXT,
  advice: TEXT,
  theme: TEXT,
};

const OPTIONS = {
  beginners: SWITCH,
  random: TEXT,
  fair: SWITCH,
  villages: TEXT,
  players: TEXT,
  player: TEXT,
  "played-before": TEXT,
  criterion: TEXT,
  rules: TEXT,
  short: SWITCH,
  map: SWITCH,
  review: SWITCH,
  json: SWITCH,
  lines: SWITCH,
  svg: SWITCH,
  ...DRAWING,
  help: { ...SWITCH, short: "h" },
  version: SWITCH,
} as const;

/** The flags that would be of no use beside each of these. */
const RULED_OUT: Record<string, string[]> = {
  beginners: ["random"],
  lines: ["beginners", "random", "villages"],
  short: ["map", "review", "json", "lines", "svg"],
  map: ["review", "json", "lines", "svg"],
  svg: ["review", "json", "lines"],
  review: ["player", "played-before", "criterion"],
};

export function parseCommand(args: string[]): Command {
  const { values, positionals, tokens } = parse(args);
  checkFlags(tokens.flatMap((token) => (token.kind === "option" ? [token.name] : [])));
  if (positionals.length > 1) {
    throw new UsageError("give one board, and put it in quotes if it has spaces");
  }
  const isReadyMade = values.beginners || values.random !== undefined;
  if (positionals.length && isReadyMade) {
    throw new UsageError(
      `--${values.beginners ? "beginners" : "random"} takes the place of "${positionals[0]}"; keep one of the two`,
    );
  }
  if (values.random?.trim() === "") throw new UsageError("--random needs a seed, such as 7");
  if (
    !(positionals.length || isReadyMade || values.help || values.version) &&
    process.stdin.isTTY
  ) {
    throw new UsageError(
      "give a board: a file, a board code, a link, --beginners or --random SEED",
    );
  }
  const { players, player, "played-before": playedBefore, criterion, rules } = values;
  const drawing = Object.entries(values).filter(([name]) => name in DRAWING);
  return {
    source: positionals[0] ?? "-",
    params: { players, player, playedBefore, criterion, rules },
    drawing: Object.fromEntries(drawing.map(([name, value]) => [name, String(value)])),
    flags: values,
  };
}

function checkFlags(flags: string[]): void {
  for (const [index, flag] of flags.entries()) {
    if (flags.indexOf(flag) !== index) {
      throw new UsageError(`--${flag} is given twice; keep one of the two`);
    }
    if (flag in DRAWING && !flags.includes("svg")) throw new UsageError(`--${flag} needs --svg`);
    if (flag === "fair" && !flags.includes("random")) {
      throw new UsageError("--fair needs --random SEED");
    }
    const other = RULED_OUT[flag]?.find((name) => flags.includes(name));
    if (other) throw new UsageError(`--${other} does not go with --${flag}; keep one of the two`);
  }
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true, tokens: true });
  } catch (error) {
    // Node goes on to explain `--`, which is seldom what was meant.
    throw new UsageError(
      (error as Error).message.replace(/\. To specify a positional.*/s, "").replaceAll("\n", " "),
    );
  }
}
