"""Renders pictures, fits the reader's networks on them, and writes picture/weights."""

import argparse
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import torch

import losses
import nets
from art.chance import Chance
from crops import board_lessons
from fit import fit
from nets import Design, Lesson
from sheets import sign_lesson, token_lesson


class Schedule(NamedTuple):
    """How one network is trained."""

    design: Design
    loss: losses.Loss
    steps: int
    batch: int


SCHEDULES = [
    Schedule(nets.FINDER, losses.finder, 5000, 12),
    Schedule(nets.TERRAIN, losses.terrain, 4000, 96),
    Schedule(nets.PIECES, losses.pieces, 7000, 128),
    Schedule(nets.COAST, losses.coast, 3000, 96),
    Schedule(nets.TOKENS, losses.tokens, 7000, 96),
    Schedule(nets.SIGNS, losses.signs, 6000, 96),
]
BOARDS, TOKEN_SHEETS, SIGN_SHEETS = 3600, 3600, 2200


def main() -> None:
    names = [schedule.design.name for schedule in SCHEDULES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", nargs="+", choices=names, default=names, help="these networks")
    parser.add_argument("--effort", type=float, default=1, help="a share of the pictures and steps")
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(0)

    # Each lesson and network has its own stream of random numbers, so `--only` changes no result.
    def render[T](lesson: Callable[[Chance, int], T], count: int) -> T:
        return lesson(Chance(f"{options.seed} {lesson.__name__}"), int(count * options.effort))

    boards = cache(lambda: render(board_lessons, BOARDS))

    def lesson_of(design: Design) -> Lesson:
        if design is nets.TOKENS:
            return render(token_lesson, TOKEN_SHEETS)
        if design is nets.SIGNS:
            return render(sign_lesson, SIGN_SHEETS)
        return boards().pop(design.name)

    for design, loss, steps, batch in SCHEDULES:
        if design.name in options.only:
            lesson = lesson_of(design)
            print(
                f"{design.name}: {len(lesson.crops)} crops, {time.process_time():.0f} s", flush=True
            )
            torch.manual_seed(options.seed)
            net = nets.build(design)
            fit(net, lesson, loss, int(steps * options.effort), batch)
            file = Path(__file__).parent.parent / "weights" / f"{design.name}.bin"
            file.write_bytes(nets.export(design, net))
    print(f"{time.process_time() / 60:.1f} CPU-minutes")


if __name__ == "__main__":
    main()
