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
  --json             print the whole advice as JSON
  -h, --help         print this help
  --version          print the version

Example:
  osadnici board.json --players 4 --player C --criterion 2`;

/** The command line itself is wrong. */
export class UsageError extends Error {}

export interface Command {
  source: string;
  params: Record<string, string | undefined>;
  json: boolean;
  help: boolean;
  showVersion: boolean;
}

const OPTIONS = {
  players: { type: "string" },
  player: { type: "string" },
  "played-before": { type: "string" },
  criterion: { type: "string" },
  json: { type: "boolean", default: false },
  help: { type: "boolean", short: "h", default: false },
  version: { type: "boolean", default: false },
} as const;

export function parseCommand(args: string[]): Command {
  const { values, positionals, tokens } = parse(args);
  const flags = tokens.flatMap((token) => (token.kind === "option" ? [token.name] : []));
  const repeated = flags.find((flag, index) => flags.indexOf(flag) !== index);
  if (repeated) throw new UsageError(`--${repeated} is given twice; keep one of the two`);
  if (positionals.length > 1) {
    throw new UsageError("give one board, and put it in quotes if it has spaces");
  }
  const { players, player, "played-before": playedBefore, criterion, json, help } = values;
  if (!positionals.length && process.stdin.isTTY && !help && !values.version) {
    throw new UsageError("give a board: a file, a board code or a link");
  }
  const params = { players, player, playedBefore, criterion };
  return { source: positionals[0] ?? "-", params, json, help, showVersion: values.version };
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true, tokens: true });
  } catch (error) {
    // Node goes on to explain `--`, which is seldom what was meant.
    throw new UsageError((error as Error).message.replace(/\. To specify a positional.*/s, ""));
  }
}
