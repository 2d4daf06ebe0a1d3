"""The badges and arrows with which advice is shown on a board, which are no pieces."""

import cv2
import numpy as np

from art.chance import WHITE, Chance
from art.pen import SANS, Pen, fonts, line, oval, polar, polygon
from nets import PIECES, Lesson


def mark(pen: Pen, chance: Chance) -> None:
    dark = chance.among([(30, 40, 80), (30, 40, 80), (25, 25, 30)], 1.5)
    gold, radius = chance.near((255, 200, 55)), chance.uniform(0.12, 0.23)
    if chance.odds(0.25):
        with pen.at((0, 0), chance.choice([0, 180]), chance.uniform(0.09, 0.15)):
            for color, width in [(WHITE, 0.8), (dark, 0.45)]:
                pen.stroke(line((-1, 0), (1, 0)), color, width)
                pen.stroke(line((0.3, -0.7), (1, 0), (0.3, 0.7)), color, width)
    elif chance.odds(0.6):
        pen.outlined(oval(0, 0, radius), gold, WHITE, chance.uniform(0, 0.025))
        pen.fill(oval(0, 0, radius * chance.uniform(0.7, 0.9)), dark)
        star = [polar(radius * (0.22 if at % 2 else 0.55), at * 36 - 90) for at in range(10)]
        pen.fill(polygon(*star), gold)
    else:
        pen.outlined(oval(0, 0, radius * 0.75), dark, WHITE, chance.uniform(0.01, 0.025))
        font = chance.choice(fonts(*SANS))
        pen.text(font, chance.choice("123456789"), (0, 0), radius * 0.75, WHITE)


def with_marks(chance: Chance, lesson: Lesson) -> Lesson:
    """Adds marked copies of some of the crops that show no piece."""
    empty = np.flatnonzero(lesson.answers == len(PIECES.outputs) - 1)
    chosen = chance.arrays.choice(empty, len(empty) // 12)
    pen, crops = Pen(PIECES.side), lesson.crops[chosen]
    for crop in crops:
        pen.pixels[..., :3] = crop
        x, y = (PIECES.side / 2 + chance.gauss(0, 0.7) for _ in range(2))
        with pen.at((x, y), size=PIECES.side / PIECES.span):
            mark(pen, chance)
        crop[:] = cv2.GaussianBlur(pen.pixels, (3, 3), chance.uniform(0.2, 0.7))[..., :3]
    answers = lesson.answers[chosen]
    return Lesson(np.concatenate([lesson.crops, crops]), np.concatenate([lesson.answers, answers]))
