#!/usr/bin/env python3
"""Measure opening advice in whole games played by an outside engine.

One seat (the hero, rotating A to D) opens as advised. The other three open as
the engine's alpha-beta bot likes, and that bot then plays all four seats to the
end, so the opening is the only difference. Par is 25%.

    referee.py --package DIR best production 2 bot pips

For `best`, it also compares the hero's wins with the chance stated for its second
village, for openings that lack each resource.

`bot` and `pips` are built-in baselines. Any other word is a `criterion` for the
package in DIR. Needs Python 3.12+, Node, and `pip install fastcatan==1.0.2`.
"""

import argparse
import json
import math
import os
import subprocess
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import fastcatan
import numpy as np
from fastcatan import action

RESOURCES = ["brick", "wood", "sheep", "wheat", "ore"]
HARBORS = [(0, 3), (1, 5), (10, 15), (26, 32), (42, 46), (49, 52), (47, 51), (33, 38), (11, 16)]
LINES = [3, 4, 4, 5, 5, 6, 6, 5, 5, 4, 4, 3]
MAX_STEPS = 20_000

Board = dict[str, Any]


class Move(NamedTuple):
    """A corner and where its road leads, or None for the bot's choice, and a stated chance."""

    corner: int | None = None
    toward: int | None = None
    chance: float | None = None


# How a seat opens on a board.
Policy = Callable[[Board, int], Move]


def zigzag_order() -> list[int]:
    """Our corner id for each engine node: the engine walks two lines at a time, left to right."""
    points = [(line // 2, 2 * i - size) for line, size in enumerate(LINES) for i in range(size)]
    return sorted(range(len(points)), key=points.__getitem__)


CORNER_OF = zigzag_order()
NODE_OF = {corner: node for node, corner in enumerate(CORNER_OF)}


def hex_corners() -> list[list[int]]:
    starts = [sum(LINES[:line]) for line in range(len(LINES))]
    hexes = []
    for row, size in enumerate([3, 4, 5, 4, 3]):
        top, upper, lower, bottom = starts[2 * row : 2 * row + 4]
        for i in range(size):
            north, south = top + i + (row > 2), bottom + i + (row < 2)
            hexes.append([north, upper + i, upper + i + 1, lower + i, lower + i + 1, south])
    return hexes


HEX_CORNERS = hex_corners()


def legal_actions(env: fastcatan.Env) -> list[int]:
    mask = np.zeros(fastcatan.MASK_WORDS, dtype=np.uint64)
    env.action_mask(mask)
    return np.flatnonzero(np.unpackbits(mask.view(np.uint8), bitorder="little")).tolist()


def road_actions() -> dict[frozenset[int], int]:
    """The engine's action for the road between two corners, read off its own legal moves."""
    ends: dict[int, set[int]] = {}
    env = fastcatan.Env()
    for node, corner in enumerate(CORNER_OF):
        env.reset(0)
        env.step(action.SETTLE_BASE + node)
        for road in legal_actions(env):
            ends.setdefault(road, set()).add(corner)
    return {frozenset(corners): road for road, corners in ends.items()}


def player_trades() -> np.ndarray:
    """The bot cannot bargain, so these actions are banned; bank and harbour trades remain."""
    banned = np.zeros(fastcatan.MASK_WORDS * 64, dtype=np.uint8)
    banned[action.TRADE_ADD_GIVE_BASE : fastcatan.NUM_ACTIONS] = 1
    return np.packbits(banned, bitorder="little").view(np.uint64)


ROADS = road_actions()
ENDS = {road: corners for corners, road in ROADS.items()}
BANNED = player_trades()


def read_board(env: fastcatan.Env) -> Board:
    state = env.snapshot()
    hexes = [
        {"resource": RESOURCES[kind], "number": number} if kind < 5 else {"resource": "desert"}
        for kind, number in zip(state[384:403], state[403:422], strict=True)
    ]
    harbors = [
        {"kind": RESOURCES[kind] if kind < 5 else "any", "corners": list(corners)}
        for kind, corners in zip(state[422:431], HARBORS, strict=True)
    ]
    rules = {"trading": False}
    return {"hexes": hexes, "harbors": harbors, "villages": [], "roads": [], "rules": rules}


def play_opening(env: fastcatan.Env, hero: int, policy: Policy, depth: int) -> tuple[Board, Move]:
    """Gives the board after the draft, and the hero's last move."""
    board, move = read_board(env), Move()
    for seat in [0, 1, 2, 3, 3, 2, 1, 0]:
        corner, toward = None, None
        if seat == hero:
            move = policy(board, seat)
            corner, toward = move.corner, move.toward
        if corner is None:
            corner = CORNER_OF[env.ab_decide(env.current_player, depth, False, BANNED)]
        if NODE_OF.get(corner) not in legal_actions(env):
            raise ValueError(f"illegal corner {corner} on {json.dumps(board)}")
        env.step(action.SETTLE_BASE + NODE_OF[corner])
        if toward is None:
            road = env.ab_decide(env.current_player, depth, False, BANNED)
        else:
            road = ROADS.get(frozenset((corner, toward)))
        if road not in legal_actions(env):
            raise ValueError(f"illegal road {corner}-{toward} on {json.dumps(board)}")
        env.step(road)
        board["villages"].append(corner)
        board["roads"].extend(ENDS[road] - {corner})
    return board, move


def play_out(env: fastcatan.Env, seed: int, depth: int) -> int | None:
    """Finish the game and return the winner. Every policy meets the same dice for a seed."""
    rolls = 0
    for _ in range(MAX_STEPS):
        actor = env.snapshot()[226] if env.flag == 1 else env.current_player  # 1: discarding
        move = env.ab_decide(actor, depth, False, BANNED)
        if move == action.ROLL_DICE:
            rolls += 1
            env.reseed(seed * 4096 + rolls)
        if env.step(move)[1]:
            winner = max(range(4), key=env.player_vp)
            return winner if env.player_vp(winner) >= 10 else None
    return None


class Game(NamedTuple):
    """How the hero did, what chance the package gave it, and which resources it opened without."""

    won: bool
    chance: float | None
    lacks: set[str]


def play_game(seed: int, policy: Policy, depth: int) -> Game:
    env = fastcatan.Env()
    env.reset(seed)
    hero = seed % 4
    hero_id = (env.current_player + hero) % 4  # the engine draws who starts
    board, move = play_opening(env, hero, policy, depth)
    villages = {board["villages"][hero], board["villages"][7 - hero]}
    tiles = zip(board["hexes"], HEX_CORNERS, strict=True)
    held = {tile["resource"] for tile, corners in tiles if villages & set(corners)}
    return Game(bool(play_out(env, seed, depth) == hero_id), move.chance, set(RESOURCES) - held)


def most_pips(board: Board, _seat: int) -> Move:
    pips = [0] * len(CORNER_OF)
    for tile, corners in zip(board["hexes"], HEX_CORNERS, strict=True):
        for corner in corners:
            pips[corner] += 6 - abs(7 - tile["number"]) if "number" in tile else 0
    taken = {corner for road in ROADS if road & set(board["villages"]) for corner in road}
    return Move(max((c for c in range(len(pips)) if c not in taken), key=pips.__getitem__))


class Briefing(NamedTuple):
    """What the package is told: neither roads nor rules if `blind`, and a kind of `opponents`."""

    blind: bool
    opponents: str | None


def package_policy(package: Path, criterion: str, briefing: Briefing) -> Policy:
    bridge = subprocess.Popen(
        ["node", str(Path(__file__).with_name("bridge.mjs")), str(package.resolve())],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )

    def ask(board: Board, seat: int) -> Move:
        rule = int(criterion) if criterion.isdigit() else criterion
        if briefing.blind:
            board = {key: board[key] for key in ("hexes", "harbors", "villages")}
        params: dict[str, Any] = {"players": 4, "player": "ABCD"[seat], "criterion": rule}
        if briefing.opponents:
            params["rules"] = {"opponents": briefing.opponents}
        print(json.dumps({"board": board, "params": params}), file=bridge.stdin, flush=True)
        assert bridge.stdout is not None
        corner, toward, score = json.loads(bridge.stdout.readline())
        return Move(corner, toward, score if criterion == "best" else None)

    return ask


def run(name: str, package: Path, seeds: range, depth: int, briefing: Briefing) -> list[Game]:
    baselines: dict[str, Policy] = {"bot": lambda *_: Move(), "pips": most_pips}
    policy = baselines.get(name) or package_policy(package, name, briefing)
    return [play_game(seed, policy, depth) for seed in seeds]


def percent(values: list[float]) -> str:
    """The mean with its 95% interval."""
    return f"{100 * np.mean(values):.1f} ± {196 * np.std(values) / math.sqrt(len(values)):.1f}"


def report_calibration(games: list[Game]) -> None:
    groups = {"in all": games, "lacking nothing": [game for game in games if not game.lacks]}
    groups |= {
        f"lacking {name}": [game for game in games if name in game.lacks] for name in RESOURCES
    }
    for name, group in groups.items():
        excess = [game.won - game.chance for game in group if game.chance is not None]
        if excess:
            print(f"  {name}: wins less stated {percent(excess)} of {len(excess)} games")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("policies", nargs="+")
    parser.add_argument("--package", type=Path, default=Path("."), help="folder of package.json")
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--depth", type=int, default=1, help="the bot's search depth")
    parser.add_argument("--blind", action="store_true", help="tell neither roads nor rules")
    parser.add_argument("--opponents", choices=["casual", "strong"], help="tell who they are")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    args = parser.parse_args()

    seeds = range(args.first_seed, args.first_seed + args.games)
    jobs, options = min(args.jobs, args.games), (args.depth, Briefing(args.blind, args.opponents))
    for name in args.policies:
        with ProcessPoolExecutor(jobs) as pool:
            parts = [
                pool.submit(run, name, args.package, seeds[j::jobs], *options) for j in range(jobs)
            ]
            games = [game for part in parts for game in part.result()]
        print(f"{name}: wins {percent([game.won for game in games])} of {args.games} games")
        report_calibration(games)


if __name__ == "__main__":
    main()
