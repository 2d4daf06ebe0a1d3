"""Compares the simulator's games per CPU-second with the referee's, in one run."""

import resource
import sys

from native import ROOT, build, run


def games_per_cpu_second(games: int, *command: object) -> float:
    """The difference between a long run and a short one, which leaves start-up out."""

    def seconds(count: int) -> float:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        run(*command, "--games", count)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    return games / (seconds(games + 100) - seconds(100))


def main() -> None:
    ours = games_per_cpu_second(40_000, build(), "play")
    theirs = games_per_cpu_second(4_000, sys.executable, ROOT / "lab" / "referee.py", "bot")
    print(f"four-player games per CPU-second: ours {ours:.0f}, the referee's {theirs:.0f}")
    print(f"{ours / theirs:.1f} times as many")


if __name__ == "__main__":
    main()
