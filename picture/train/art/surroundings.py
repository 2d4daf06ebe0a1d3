"""What lies around the island: a table or a screen, clutter, and the sea."""

import string

from .chance import BLACK, WHITE, Chance, Color, mix
from .grid import EDGE, Grid, beside
from .pen import SANS, SERIF, Pen, box, fonts, hexagon, image, line, oval, polar, polygon
from .tiles import FLAT, ground

SEA: list[Color] = [(35, 145, 215), (20, 170, 230), (45, 95, 165), (70, 150, 215), (85, 100, 165)]
SEA += [(10, 103, 165), (95, 176, 196), (30, 125, 160), (75, 100, 150)]
SAND: list[Color] = [(225, 195, 125), (230, 205, 145), (215, 185, 115), (235, 215, 165)]
SAND += [(230, 195, 160), (205, 195, 170)]
TABLES: list[Color] = [(150, 110, 70), (70, 45, 30), (205, 190, 165), (235, 235, 230), (25, 25, 30)]


def backdrop(pen: Pen, chance: Chance, reach: float, color: Color, rough: float) -> None:
    pen.paste(image(ground(chance, 128, color, rough)), reach)


def clutter(pen: Pen, chance: Chance, reach: float, count: int) -> None:
    """Cards, dice, keyboards, tiled floors, panels and chat."""
    for _ in range(count):
        place, color = (chance.about(reach), chance.about(reach)), chance.color()
        font, kind = chance.choice(fonts(*SANS, *SERIF)), chance.randrange(6)
        with pen.at(place, chance.choice([0, chance.uniform(0, 360)]), chance.uniform(0.4, 1.4)):
            if kind == 0:
                pen.fill(box(0, 0, chance.uniform(0.3, 2), chance.uniform(0.3, 2)), color)
            elif kind == 1:
                pen.outlined(
                    box(0, 0, 0.35, 0.5, 0.05), chance.among(chance.choice(FLAT)), WHITE, 0.07
                )
                pen.fill(oval(0, 0, 0.18), chance.color())
            elif kind == 2:
                step, rounding, ink = (
                    chance.uniform(0.3, 0.9),
                    chance.uniform(0, 0.4),
                    chance.color(),
                )
                for key in range(chance.randint(3, 15)):
                    x, y = key % 5 * step, key // 5 * step
                    pen.fill(box(x, y, step * 0.42, step * 0.42, rounding * step), color)
                    pen.text(font, chance.choice(string.hexdigits), (x, y), step / 3, ink)
            elif kind == 3:
                pen.fill(box(0, 0.5, 1.2, 0.8), chance.choice([WHITE, color]))
                for row in range(5):
                    words = chance.choice(["placed a road", "Bank 19", "rolled 8", "Trade 4:1"])
                    pen.text(font, words, (0, row * 0.25), 0.13, BLACK)
            elif kind == 4:
                pen.outlined(oval(0, 0, chance.uniform(0.1, 0.7)), color, chance.color(), 0.08)
            else:
                wire = line(*((chance.about(2), chance.about(2)) for _ in range(3)))
                pen.stroke(wire, color, chance.uniform(0.02, 0.2))


def frame(pen: Pen, chance: Chance, grid: Grid, sea: Color) -> None:
    """The six-sided frame of the boxes."""
    wide = max(x for x, _ in grid.hexes) + chance.uniform(1.5, 1.75)
    high = max(y for _, y in grid.hexes) + chance.uniform(1.25, 1.4)
    top = wide - high * 0.577
    shape = polygon((-wide, 0), (-top, -high), (top, -high), (wide, 0), (top, high), (-top, high))
    pen.stroke(shape, BLACK, 0.05, 0.4)
    pen.canvas.save()
    pen.canvas.clipPath(shape, True)
    backdrop(pen, chance, wide, sea, chance.uniform(0, 0.08))
    for side in range(6):
        angle = side * 60 + 8
        joint = [polar(2.4 + step * 0.25, angle + chance.about(3)) for step in range(9)]
        pen.stroke(line(*joint), BLACK, 0.012, 0.5)
    pen.canvas.restore()


def sea_hexes(pen: Pen, chance: Chance, grid: Grid, sea: Color, sand: Color) -> None:
    rim = chance.choice([sand, mix(sea, BLACK, 0.4), mix(sea, WHITE, 0.4)])
    width, waves = (
        chance.uniform(0.01, 0.08),
        image(ground(chance, 24, sea, chance.uniform(0, 0.1))),
    )
    for place in grid.sea:
        with pen.at(place):
            pen.outlined(hexagon(1), sea, rim, width)
            pen.paste(waves, 0.33)


def shore(pen: Pen, chance: Chance, grid: Grid, sand: Color, rugged: bool) -> None:
    beach, surf = chance.uniform(0.06, 0.26), chance.uniform(0.05, 0.2)
    outline = polygon(*(beside(edge.middle, EDGE / 2, edge.turn) for edge in grid.coast))
    foam = chance.among([WHITE, (150, 215, 245)], 0.3)
    pen.stroke(outline, foam, beach + surf * 2, chance.uniform(0.1, 0.4))
    pen.stroke(outline, foam, beach + surf, chance.uniform(0.2, 0.9))
    pen.stroke(outline, sand, beach)
    for edge in grid.coast if rugged else ():
        with pen.at(edge.middle, edge.turn):
            pen.fill(oval(chance.about(0.25), -beach / 3, 0.14, chance.uniform(0.02, 0.09)), sand)
            for _ in range(chance.choice([0, 0, 2, 4])):
                rock = oval(chance.about(0.25), -beach / 2 - chance.uniform(0, 0.08), 0.025, 0.017)
                pen.fill(rock, chance.near((110, 100, 80)))
