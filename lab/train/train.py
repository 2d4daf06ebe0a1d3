"""Retrains the model of one game from a seed, and ships the new weights if they beat the old ones.

Every finished step is kept in target/training/, so the same command resumes a run that stopped. The
games are kept without features, so after a change to the features it only fits again.
"""

import argparse
import math
import shutil
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from fit import Features, fit_model
from native import ROOT, build, run

SHIPPED = ROOT / "src" / "model" / "weights"
# The games that each model learns from, unless told otherwise.
GAMES = {"base": 3_000_000, "cities-and-knights": 320_000}
# The share of the games for each number of players.
PLAYERS = {2: 0.14, 3: 0.1, 4: 0.7, 5: 0.03, 6: 0.03}
# The share of the games in each round. In the first, every pick follows a random taste. Each round's
# weights choose most openings of the next.
ROUNDS = [0.15, 0.85]
# How often each fit goes through all the games so far.
EPOCHS = 6
# The most games in one file, which is the most that a stopped run loses.
GAMES_IN_FILE = 8_000


@dataclass(frozen=True)
class Run:
    """One training run. Its methods give a step's file, and make it only if it is not there."""

    lab: Path
    game: str
    games: int
    seed: int

    @property
    def folder(self) -> Path:
        return ROOT / "target" / "training" / f"{self.game}-{self.games}-{self.seed}"

    @property
    def game_flags(self) -> list[str]:
        return [] if self.game == "base" else [f"--{self.game}"]

    def make(self, file: Path, *command: object) -> Path:
        """Runs a command of the simulator that writes `file`, which becomes its last argument."""
        if not file.exists():
            print(file.name, flush=True)
            file.parent.mkdir(parents=True, exist_ok=True)
            unfinished = file.with_suffix(".part")
            run(self.lab, *command, unfinished)
            unfinished.replace(file)
        return file

    def recordings(
        self, number: int, players: int, weights: Path | None
    ) -> dict[Path, list[object]]:
        """The files of round `number` for so many `players`, each with the command that plays it."""
        games = self.games * ROUNDS[number] * PLAYERS[players]
        files = math.ceil(games / GAMES_IN_FILE)
        seeds = np.random.default_rng([self.seed, number, players]).integers(2**63, size=files)
        options: list[object] = ["--players", players, "--games", round(games / files)]
        options += [*self.game_flags, *(["--weights", weights] if weights else [])]
        return {
            self.folder / f"{number}-{players}-{part}.games": ["record", *options, "--seed", seed]
            for part, seed in enumerate(seeds)
        }

    def fit(self, number: int, played: dict[int, list[Path]]) -> Path:
        """The weights after round `number`, from the games `played`. Their record lies beside them."""
        features = Features(*map(int, run(self.lab, "features", *self.game_flags).split()))
        folder = self.folder / f"features-{features.header:x}"
        weights = folder / f"{number}.bin"
        if weights.exists():
            return weights

        def rows(games: Path) -> np.ndarray:
            file = self.make(folder / f"{games.stem}.npy", "samples", games)
            return np.asarray(np.load(file, mmap_mode="r"))

        samples = [np.concatenate([rows(file) for file in files]) for files in played.values()]
        packed, record = fit_model(features, samples, EPOCHS, self.seed)
        weights.with_suffix(".txt").write_text(record)
        weights.with_suffix(".part").write_bytes(packed)
        return weights.with_suffix(".part").replace(weights)

    def train(self) -> Path:
        """Plays and fits round by round, and gives the last weights."""
        played: dict[int, list[Path]] = {players: [] for players in PLAYERS}
        weights = None
        for number in range(len(ROUNDS)):
            for players, files in played.items():
                for file, command in self.recordings(number, players, weights).items():
                    files.append(self.make(file, *command))
            weights = self.fit(number, played)
        assert weights is not None
        return weights

    def beats_shipped(self, weights: Path, boards: int) -> bool:
        """Whether `weights` win more beyond doubt, or the shipped ones no longer fit the features."""
        holder = SHIPPED / f"{self.game}.bin"
        new, old = weights.read_bytes(), holder.read_bytes()
        if (new[:8], len(new)) != (old[:8], len(old)):
            print("the shipped weights were fitted to other features")
            return True
        options = ("--boards", boards, "--seed", self.seed, *self.game_flags)
        result = run(self.lab, "contest", weights, holder, *options).strip()
        print(f"against the shipped weights: {result} points of wins")
        lead, margin = map(float, result.split("±"))
        return lead > margin


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default="base")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, help="how many to play")
    parser.add_argument("--boards", type=int, default=2_000, help="of the contest")
    args = parser.parse_args()

    training = Run(build(), args.game, args.games or GAMES[args.game], args.seed)
    weights = training.train()
    if not training.beats_shipped(weights, args.boards):
        raise SystemExit(f"the shipped weights stay; the new ones are in {weights}")
    for suffix in (".bin", ".txt"):
        shutil.copy(weights.with_suffix(suffix), SHIPPED / f"{args.game}{suffix}")
    print("shipped the new weights")


if __name__ == "__main__":
    main()
