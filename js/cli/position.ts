// The position that the flags ask about.
import {
  type BoardInput,
  beginnersBoard,
  type Deal,
  kit,
  type Problem,
  randomBoard,
  readPosition,
} from "../engine.ts";
import type { Command } from "./command.ts";
import { load } from "./source.ts";

export interface Asked {
  input: BoardInput;
  /** Warnings of the board as it was written, which `input` no longer gives. */
  warnings: Problem[];
}

export async function askedPosition(command: Command): Promise<Asked> {
  const input = await givenBoard(command);
  const { villages } = command.flags;
  return villages === undefined ? { input, warnings: [] } : withVillages(input, villages, command);
}

async function givenBoard({ source, params, flags }: Command): Promise<BoardInput> {
  if (flags.beginners) return beginnersBoard();
  if (flags.random === undefined) return load(source);
  const { players, rules } = params;
  const size = Number(players) > kit(19).maxPlayers ? 30 : 19;
  // The core reads numbers and rules from text, as it does in params.
  return randomBoard({
    seed: flags.random,
    size,
    fair: flags.fair,
    players,
    rules,
  } as unknown as Deal);
}

/** `input` with the corners in `list` as its villages. One that stays in its turn keeps its road. */
function withVillages(input: BoardInput, list: string, { params }: Command): Asked {
  const { board, player, criterion, warnings } = readPosition(input, { rules: params.rules }, 4);
  const villages = list.split(/[\s,;]+/).filter(Boolean);
  const roads = villages.map((corner, turn) =>
    Number(corner) === board.villages[turn] ? board.roads?.[turn] : null,
  );
  return { input: { ...board, villages, roads, player, criterion }, warnings };
}
