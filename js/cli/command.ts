// The flags of the command line. Their values are left to the reader, like any other params.
import { parseArgs } from "node:util";

export const HELP = `Advice for the opening of Catan.

Usage: osadnici [BOARD] [options]

BOARD is a file, a board code or a link. Without it, or with -, the board is read
from standard input. A file holds JSON, a code, a link, or rows of plain words
such as "ore 10, sheep 2, wood 9".

Options:
  --players N        2 to 4 on 19 hexes, 2 to 6 on 30 (default: the board's, or 4)
  --player SEAT      who you are: A, B, C, ... (default: whoever places next)
  --played-before N  how many players place before you; another way to say --player
  --criterion NAME   best (default), production, hexes or 1, resources or 2, numbers or 3
  --rules TEXT       such as "15 points, friendly robber, discard over 9, no trading"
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

Example:
  osadnici board.json --players 4 --player C --criterion 2`;

/** The command line itself is wrong. */
export class UsageError extends Error {}

export interface Command {
  source: string;
  params: Record<string, string | undefined>;
  /** The options of `--svg` that were given. */
  drawing: Record<string, string | undefined>;
  flags: Partial<Record<"review" | "json" | "lines" | "svg" | "help" | "version", boolean>>;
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
  players: TEXT,
  player: TEXT,
  "played-before": TEXT,
  criterion: TEXT,
  rules: TEXT,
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
  svg: ["review", "json", "lines"],
  review: ["player", "played-before", "criterion"],
};

export function parseCommand(args: string[]): Command {
  const { values, positionals, tokens } = parse(args);
  checkFlags(tokens.flatMap((token) => (token.kind === "option" ? [token.name] : [])));
  if (positionals.length > 1) {
    throw new UsageError("give one board, and put it in quotes if it has spaces");
  }
  if (!positionals.length && process.stdin.isTTY && !values.help && !values.version) {
    throw new UsageError("give a board: a file, a board code or a link");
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
    const other = RULED_OUT[flag]?.find((name) => flags.includes(name));
    if (other) throw new UsageError(`--${other} does not go with --${flag}; keep one of the two`);
  }
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true, tokens: true });
  } catch (error) {
    // Node goes on to explain `--`, which is seldom what was meant.
    throw new UsageError((error as Error).message.replace(/\. To specify a positional.*/s, ""));
  }
}
