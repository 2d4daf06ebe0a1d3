"""Retrains `best` from a seed, and writes src/model/weights.bin."""

import argparse
import tempfile
from pathlib import Path

import numpy as np
from losses import Roads, Villages
from native import ROOT, build, run
from network import fit

# The share of the games for each number of players, and for each subject.
PLAYERS = {2: 0.08, 3: 0.16, 4: 0.6, 5: 0.08, 6: 0.08}
SUBJECTS = {"villages": 0.72, "roads": 0.28}
# The share of the games in each round. In the first there is no model: villages follow whims and
# roads point anywhere, so later rounds do not learn from it.
ROUNDS = [0.05, 0.15, 0.8]
EPOCHS = 10


def simulate(lab: Path, *options: object) -> np.ndarray:
    print("samples", *options, flush=True)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "samples.npy"
        run(lab, "samples", file, *options)
        return np.asarray(np.load(file))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=12_000_000, help="in all rounds together")
    args = parser.parse_args()

    seeds = np.random.default_rng(args.seed)
    tables: dict[str, dict[int, np.ndarray]] = {subject: {} for subject in SUBJECTS}
    for number, round_share in enumerate(ROUNDS):
        print(f"round {number + 1} of {len(ROUNDS)}", flush=True)
        lab = build()
        for subject, kept in tables.items():
            for players, share in PLAYERS.items():
                games = round(args.games * round_share * SUBJECTS[subject] * share)
                options = ["--players", players, "--games", games, "--seed", seeds.integers(2**63)]
                new = simulate(lab, subject, *options, *["--with-model"] * (number > 0))
                kept[players] = np.concatenate([kept[players], new]) if number > 1 else new
        header, board, pair, context, road = map(int, run(lab, "features").split())
        villages, roads = (list(kept.values()) for kept in tables.values())
        networks = [
            fit(Villages(board, pair + context, pair), villages, EPOCHS, args.seed),
            fit(Villages(board, pair + context, pair + context), villages, EPOCHS, args.seed),
            fit(Roads(board, road), roads, EPOCHS, args.seed),
        ]
        (ROOT / "src" / "model" / "weights.bin").write_bytes(
            header.to_bytes(8, "little") + b"".join(networks)
        )


if __name__ == "__main__":
    main()
