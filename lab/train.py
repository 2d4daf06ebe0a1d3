"""Retrains `best` from a seed, and writes src/best/weights.bin."""

import argparse
import tempfile
from pathlib import Path

import numpy as np

from fit import Layout, fit
from native import ROOT, build, run

# The share of the games for each number of players.
SHARES = {2: 0.1, 3: 0.18, 4: 0.52, 5: 0.1, 6: 0.1}
# The share of the games in each round. In the first, no model helps to choose the villages.
ROUNDS = [0.08, 0.22, 0.7]
EPOCHS = 10


def simulate(lab: Path, players: int, games: int, with_model: bool, seed: int) -> np.ndarray:
    print(f"{games} games of {players} players", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "samples.npy"
        options = ["--players", players, "--games", games, "--seed", seed]
        run(lab, "samples", file, *options, *["--with-model"] * with_model)
        return np.asarray(np.load(file))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=4_000_000, help="in all rounds together")
    args = parser.parse_args()

    seeds = np.random.default_rng(args.seed)
    tables: dict[int, np.ndarray] = {}
    for number, round_share in enumerate(ROUNDS):
        print(f"round {number + 1} of {len(ROUNDS)}", flush=True)
        lab = build()
        for players, share in SHARES.items():
            games = round(args.games * round_share * share)
            new = simulate(lab, players, games, number > 0, int(seeds.integers(2**63)))
            tables[players] = np.concatenate([tables[players], new]) if number > 0 else new
        board, pair, context = map(int, run(lab, "features").split())
        layouts = [Layout(board, pair, context, sees_context) for sees_context in (False, True)]
        networks = [fit(list(tables.values()), layout, EPOCHS, args.seed) for layout in layouts]
        (ROOT / "src" / "best" / "weights.bin").write_bytes(b"".join(networks))


if __name__ == "__main__":
    main()
