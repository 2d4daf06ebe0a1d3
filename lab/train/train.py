"""Retrains `best` from a seed, and ships the new weights if they beat the old ones.

Every finished step is kept in target/training/, so the same command resumes a run that stopped.
"""

import argparse
import math
import shutil
from pathlib import Path

import numpy as np
from fit import Features, fit_model
from native import ROOT, build, run

SHIPPED = ROOT / "src" / "model"
# The share of the games for each number of players.
PLAYERS = {2: 0.12, 3: 0.15, 4: 0.62, 5: 0.05, 6: 0.06}
# The share of the games in each round. Each round's weights choose the openings of the next, and
# in the first the players follow their own tastes.
ROUNDS = [0.08, 0.32, 0.6]
# How often each round goes through its games.
EPOCHS = [8, 4, 4]
# The most games in one file, which is the most that a stopped run loses.
GAMES_IN_FILE = 270_000


def simulate(lab: Path, file: Path, *options: object) -> np.ndarray:
    if not file.exists():
        print("samples", *options, flush=True)
        unfinished = file.with_suffix(".part")
        run(lab, "samples", unfinished, *options)
        unfinished.replace(file)
    return np.asarray(np.load(file, mmap_mode="r"))


def train(lab: Path, features: Features, folder: Path, games: int, seed: int) -> Path:
    """Plays and fits round by round, and gives the last weights. Their record lies beside them."""
    seeds = np.random.default_rng(seed)
    played: dict[int, list[np.ndarray]] = {players: [] for players in PLAYERS}
    advisor: list[object] = []

    def play(number: int, players: int, count: float) -> list[np.ndarray]:
        files = math.ceil(count / GAMES_IN_FILE)
        options = ("--players", players, "--games", round(count / files), *advisor)
        paths = [folder / f"{number}-{players}-{part}.npy" for part in range(files)]
        return [simulate(lab, path, *options, "--seed", seeds.integers(2**63)) for path in paths]

    for number, round_share in enumerate(ROUNDS, 1):
        print(f"round {number} of {len(ROUNDS)}", flush=True)
        for players, share in PLAYERS.items():
            played[players][:0] = play(number, players, games * round_share * share)
        weights = folder / f"{number}.bin"
        if not weights.exists():
            samples = [np.concatenate(rounds) for rounds in played.values()]
            packed, record = fit_model(features, samples, EPOCHS[number - 1], seed)
            weights.with_suffix(".txt").write_text(record)
            weights.with_suffix(".part").write_bytes(packed)
            weights.with_suffix(".part").replace(weights)
        advisor = ["--weights", weights]
    return weights


def wins(lab: Path, weights: Path, boards: int, seed: int) -> bool:
    """Whether `weights` beat the shipped ones beyond doubt, or those no longer fit the features."""
    holder = SHIPPED / "weights.bin"
    new, old = weights.read_bytes(), holder.read_bytes()
    if (new[:8], len(new)) != (old[:8], len(old)):
        print("the shipped weights were fitted to other features")
        return True
    result = run(lab, "contest", weights, holder, "--boards", boards, "--seed", seed).strip()
    print(f"against the shipped weights: {result} points of wins")
    lead, margin = map(float, result.split("±"))
    return lead > margin


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=3_600_000)
    parser.add_argument("--boards", type=int, default=2_000, help="of the contest")
    args = parser.parse_args()

    lab = build()
    features = Features(*map(int, run(lab, "features").split()))
    folder = ROOT / "target" / "training" / f"{features.header:x}-{args.games}-{args.seed}"
    folder.mkdir(parents=True, exist_ok=True)
    weights = train(lab, features, folder, args.games, args.seed)
    if not wins(lab, weights, args.boards, args.seed):
        raise SystemExit(f"the shipped weights stay; the new ones are in {weights}")
    shutil.copy(weights, SHIPPED / "weights.bin")
    shutil.copy(weights.with_suffix(".txt"), SHIPPED / "recorded.txt")
    print("shipped the new weights")


if __name__ == "__main__":
    main()
