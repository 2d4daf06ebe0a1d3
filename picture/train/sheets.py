"""Lessons drawn close up, many to a sheet: number tokens, and the signs of harbours."""

from collections.abc import Callable

import numpy as np

from art.camera import photograph, screenshot
from art.chance import WHITE, Chance
from art.harbors import ANY, Harbors
from art.pen import Pen, box, image, polar
from art.pieces import IN_BOXES
from art.solids import SolidPieces
from art.surroundings import SAND, SEA
from art.tiles import FLAT, PAINTED, ground, painted
from art.tokens import NUMBERS, Tokens, die, robber
from nets import SIGNS, TOKENS, Design, Lesson

ROWS = 8
Drawing = Callable[[Pen, Chance, bool], list[float]]


def sheets(
    chance: Chance, count: int, design: Design, draw: Drawing, photos: float, coarsest: float
) -> Lesson:
    """`photos` is the share of printed things, and `coarsest` as for the camera."""
    side, crops, answers = design.side, [], []
    for _ in range(count):
        pen, printed = Pen(side * ROWS), chance.odds(photos)
        for cell in range(ROWS * ROWS):
            centre = ((cell % ROWS + 0.5) * side, (cell // ROWS + 0.5) * side)
            with pen.at(centre, size=side / design.span):
                pen.canvas.clipPath(box(0, 0, design.span / 2, design.span / 2))
                answers.append(draw(pen, chance, printed))
        camera = photograph if chance.odds(0.93 if printed else 0.07) else screenshot
        pixels = camera(chance, pen.pixels[..., :3], coarsest)
        crops.append(pixels.reshape(ROWS, side, ROWS, side, 3).swapaxes(1, 2))
    return Lesson(np.reshape(crops, (-1, side, side, 3)), np.array(answers, np.float32))


def token_lesson(chance: Chance, count: int) -> Lesson:
    """An answer is the number or none, then whether the token is upright."""
    lands = [painted(chance, 0) for _ in range(100)]

    def draw(pen: Pen, chance: Chance, printed: bool) -> list[float]:
        tokens, terrain = Tokens(chance, printed), chance.randrange(6)
        pen.fill(box(0, 0, 1, 1), chance.among((PAINTED if printed else FLAT)[terrain]))
        if chance.odds(0.9 if printed else 0.25):
            with pen.at((chance.about(0.15), chance.about(0.15)), chance.uniform(0, 360)):
                chance.choice(lands)[terrain](pen)
        upright = chance.odds(0.04 if printed else 0.65)
        turn = chance.gauss(0, 1.5) if upright else chance.uniform(0, 360)
        place = (chance.gauss(0, 0.02), chance.gauss(0, 0.02))
        index, hidden = chance.randrange(len(NUMBERS)), chance.odds(0.1)
        with pen.at(place, turn, 1 + chance.about(0.1), 1 + chance.about(0.07)):
            if hidden and not printed and chance.odds(0.15):
                tokens.draw(pen, chance.choice([7, None]))
            elif not hidden or chance.odds(0.55):
                tokens.draw(pen, NUMBERS[index])
                if hidden:
                    cover(pen, chance, max(0.105, tokens.height * 0.6), 0.025)
            elif chance.odds(0.6):
                cover(pen, chance, chance.uniform(0.06, 0.12), 0.15)
        if not hidden and chance.odds(0.08):
            away = chance.uniform(0, 360)
            with pen.at(polar(chance.uniform(0.2, 0.3), away)):
                robber(pen, chance, polar(0.2, away + chance.about(80)), 0.09)
        return [len(NUMBERS) if hidden else index, upright]

    return sheets(chance, count, TOKENS, draw, 0.66, 0.5)


def cover(pen: Pen, chance: Chance, size: float, stray: float) -> None:
    lean = polar(chance.uniform(0, 0.4), chance.uniform(0, 360))
    with pen.at((chance.about(stray), chance.about(stray))):
        if chance.odds(0.75):
            robber(pen, chance, lean, size * chance.uniform(0.85, 1.15))
        elif chance.odds(0.6):
            die(pen, chance)
        else:
            color = chance.among(chance.choice(IN_BOXES))
            SolidPieces(chance, lean).building(pen, (0, 0), color, True)


def sign_lesson(chance: Chance, count: int) -> Lesson:
    """An answer is the harbour's kind or none, then where in the crop its sign stands."""

    def draw(pen: Pen, chance: Chance, printed: bool) -> list[float]:
        harbors = Harbors(chance, printed)
        sea = (
            chance.among(SEA)
            if printed or chance.odds(0.85)
            else chance.choice([WHITE, chance.color()])
        )
        harbors.sea = sea
        pen.paste(image(ground(chance, 12, sea, 0.05 if printed else 0)), 0.3)
        kind = chance.choices(range(ANY + 2), [2, 2, 2, 2, 2, 3, 0.7])[0]
        stray = chance.choice([0.015, 0.015, 0.06])
        place = (chance.gauss(0, stray), chance.gauss(0, stray))
        # The reader looks at a sign both upright in the picture, and with the sea above its edge.
        upright = chance.odds(0.8 if harbors.upright else 0.12)
        coast = chance.uniform(0, 360) if upright else chance.gauss(0, 3)
        turn = coast + harbors.turn()
        if harbors.upright:
            turn = chance.gauss(0, 1.5) if upright else 30 * chance.randrange(12)
        sand = chance.among(SAND)
        with pen.at(place, coast), pen.at((chance.about(0.04), harbors.offshore)):
            pen.fill(box(0, 0, 1, chance.uniform(0.05, 0.16)), sand)
            if kind <= ANY or chance.odds(0.5):
                harbors.jetties(pen, sand)
        with pen.at(place, turn):
            if kind <= ANY:
                harbors.sign(pen, kind)
        return [kind, *place]

    return sheets(chance, count, SIGNS, draw, 0.68, 0.35)
