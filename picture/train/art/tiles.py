"""The faces of the hexes, in the order wood, brick, sheep, wheat, ore, desert."""

from collections.abc import Callable
from functools import cache

import cv2
import numpy as np

from . import icons
from .chance import BLACK, WHITE, Array, Chance, Color, mix
from .pen import SANS, Pen, fonts, hexagon, image, oval, polar

Face = Callable[[Pen], None]
SIDE = 72
REACH = 0.6
Y, X = (np.mgrid[:SIDE, :SIDE].astype(np.float32) + 0.5) / SIDE * 2 * REACH - REACH
RADIUS = np.hypot(X, Y)

PAINTED: list[list[Color]] = [
    [(55, 90, 40), (45, 75, 45), (75, 100, 35), (60, 90, 55), (40, 105, 50), (70, 88, 65)],
    [
        (165, 100, 45),
        (175, 110, 60),
        (185, 90, 35),
        (150, 90, 40),
        (190, 110, 80),
        (175, 80, 50),
        (150, 105, 45),
        (165, 118, 50),
    ],
    [(120, 170, 50), (135, 185, 80), (110, 175, 65), (145, 175, 55), (160, 195, 85)],
    [(230, 180, 55), (220, 180, 70), (240, 185, 40), (225, 175, 85), (220, 190, 55)],
    [
        (130, 120, 130),
        (120, 115, 135),
        (135, 125, 120),
        (110, 110, 115),
        (145, 135, 155),
        (125, 135, 150),
    ],
    [
        (205, 170, 105),
        (195, 165, 95),
        (215, 180, 125),
        (220, 195, 130),
        (200, 160, 100),
        (180, 140, 90),
    ],
]
FLAT: list[list[Color]] = [
    [(25, 150, 55), (34, 139, 34), (0, 100, 0), (111, 174, 98), (45, 110, 60), (80, 125, 40)],
    [(228, 105, 45), (178, 34, 34), (232, 151, 106), (200, 85, 50), (160, 75, 30), (225, 70, 60)],
    [
        (148, 185, 20),
        (144, 238, 144),
        (191, 220, 124),
        (50, 215, 50),
        (130, 200, 70),
        (170, 230, 50),
    ],
    [(243, 187, 40), (255, 215, 0), (243, 201, 79), (218, 175, 45), (250, 235, 80), (240, 175, 20)],
    [
        (162, 167, 165),
        (128, 128, 128),
        (179, 186, 201),
        (110, 125, 140),
        (85, 88, 88),
        (125, 112, 130),
    ],
    [(215, 207, 145), (238, 220, 174), (210, 180, 140), (250, 230, 155), (240, 200, 140)],
]
NAMES = ["wood forest lumber", "brick hills clay", "sheep wool pasture", "wheat grain fields"]
NAMES += ["ore stone mountains", "desert"]


def tint(pixels: Array, color: Color, where: Array) -> None:
    pixels += (np.array(color, np.float32) - pixels) * np.clip(where, 0, 1)[..., None]


def shade(pixels: Array, by: Array) -> None:
    pixels *= (1 + by)[..., None]


def specks(chance: Chance, pixels: Array, color: Color, count: int, spread: float) -> None:
    x, y = polar(SIDE * chance.uniform(0.15, 0.3), chance.uniform(0, 360))
    for _ in range(count):
        row, column = (int(SIDE / 2 + chance.gauss(at, spread)) % SIDE for at in (y, x))
        pixels[row, column : column + chance.randint(1, 2)] = color


def landscape(chance: Chance, terrain: int, color: Color, rough: float) -> Array:
    """Land as a painter sees it from above."""
    pixels = np.full((SIDE, SIDE, 3), color, np.float32)
    uniform = chance.uniform

    def noise(across: int, down: int = 0) -> Array:
        return chance.noise(SIDE, across + chance.randint(0, across // 3), down)

    if terrain == 0:
        tint(pixels, chance.near((115, 145, 55)), noise(7) * uniform(0.1, 0.4))
        tint(pixels, chance.near((175, 115, 40)), (noise(7) - uniform(1.2, 2.8)) * 2)
        shade(pixels, rough * (noise(18) * uniform(0.15, 0.3) + noise(36) * 0.16))
    elif terrain == 1:
        tint(pixels, chance.near((215, 140, 70)), noise(8) * uniform(0.1, 0.5))
        pit = (0.3 - RADIUS) * uniform(0, 3.5) + noise(9) * uniform(0.1, 0.3)
        tint(pixels, chance.near((95, 45, 22)), pit)
        shade(pixels, rough * (noise(16, 26) * 0.12 + noise(34) * 0.07))
    elif terrain == 2:
        tint(pixels, chance.near((175, 195, 70)), noise(5) * uniform(0.1, 0.4))
        tint(pixels, chance.near((70, 105, 45)), (noise(10, 18) - uniform(1, 2)) * 0.9)
        shade(pixels, rough * (noise(7) * 0.05 + noise(30) * 0.03))
        for _ in range(chance.randint(0, 3)):
            specks(chance, pixels, chance.near((225, 225, 195)), chance.randint(4, 16), 3)
    elif terrain == 3:
        shade(pixels, rough * (noise(40, 5) * 0.08 + noise(30) * 0.04))
        for _ in range(chance.choice([0, 1, 2, 2, 3])):
            (a, b), start = polar(1, uniform(0, 360)), uniform(-0.1, 0.2)
            plot = np.minimum(X * a + Y * b - start, Y * a - X * b + uniform(-0.1, 0.25)) * 40
            soil = chance.among([(155, 105, 40), (175, 120, 40), (135, 100, 45), (150, 140, 45)])
            tint(pixels, soil, np.clip(plot, 0, 1) * (uniform(0.5, 1) + noise(22) * 0.3))
    elif terrain == 4:
        snow = noise(5) * 0.35 + noise(14, 28) * 0.3 + uniform(-0.1, 0.25)
        tint(pixels, chance.near((228, 218, 218), 0.5), snow * min(1, rough))
        tint(pixels, chance.near((55, 52, 62)), (noise(6) * 0.3 + noise(16) * 0.25) * rough)
        tint(pixels, chance.near((135, 125, 65)), (RADIUS - 0.33) * uniform(0, 6))
    else:
        shade(pixels, rough * (noise(4, 16) * 0.045 + noise(5) * 0.03 + noise(36) * 0.015))
        specks(chance, pixels, mix(color, BLACK, 0.35), chance.randint(0, 8), 9)
    return pixels


@cache
def distance(rounding: int) -> Array:
    """From the centre, such that the hex's sides are at a half. A low power rounds its corners."""
    sides = (np.abs(X * a + Y * b) for a, b in (polar(1, angle) for angle in (0, 60, 120)))
    return sum(side**rounding for side in sides) ** (1 / rounding)


def painted(chance: Chance, border: float) -> list[Face]:
    """Landscapes, as in the boxes, fading into whatever lies under their `border`."""
    rough = chance.uniform(0.6, 1.4) if chance.odds(0.75) else chance.uniform(1.4, 2.6)
    soft = chance.uniform(0.008, 0.05) if border else 0.01
    inside = 0.5 - border - distance(chance.choice([12, 20, 30]) if border else 30)
    wobble, ring = chance.uniform(0, 0.2) * border, chance.odds(0.1)

    abstract, dotted = chance.odds(0.15), chance.odds(0.2)

    def face(terrain: int, color: Color) -> Face:
        if abstract:
            pixels = ground(chance, SIDE, color, chance.uniform(0.02, 0.16))[..., :3].copy()
        else:
            pixels = landscape(chance, terrain, color, rough)
        if ring:
            tint(pixels, mix(color, WHITE, 0.5), (0.16 - RADIUS) * 50)
        opacity = 255 * (0.6 + (inside + chance.noise(SIDE, 14) * wobble) / soft)
        picture = image(np.dstack([pixels, opacity]))
        count, size = chance.randint(1, 7) if dotted else 0, chance.uniform(0.04, 0.12)
        places = [polar(chance.uniform(0.15, 0.33), chance.uniform(0, 360)) for _ in range(count)]
        parts = icons.icon(chance, terrain, 1)

        def draw(pen: Pen) -> None:
            pen.paste(picture, REACH)
            for place in places:
                with pen.at(place, size=size):
                    icons.draw(pen, parts, 0)

        return draw

    bright = chance.odds(0.6 if border == 0 else 0.08)
    colors = [chance.among(choices) for choices in (FLAT if bright else PAINTED)]
    return [face(terrain, color) for terrain, color in enumerate(colors)]


def flat(chance: Chance, border: float, lift: float) -> list[Face]:
    """Plain colours, as on screens, perhaps with an icon or a name `lift` above the centre."""
    colors = [chance.among(choices, 0.7) for choices in FLAT]
    if chance.odds(0.04):
        colors[0], colors[1] = chance.near((115, 75, 35)), chance.near((205, 65, 50))
    if chance.odds(0.05):
        colors[2] = chance.near((235, 240, 230), 0.3)
    if chance.odds(0.05):
        colors[5] = chance.among([(240, 235, 220), (60, 50, 40), (170, 140, 100)])
    if chance.odds(0.15):
        paler = chance.uniform(0.1, 0.35)
        colors = [mix(color, WHITE, paler) for color in colors]
    shape, rim = hexagon(1 - 2 * border), chance.choice([0, 0, 0.01, 0.02, 0.035])
    edge, tone = chance.choice([BLACK, BLACK, WHITE]), chance.uniform(0.15, 1)
    label = chance.choices(["icon", "name", "none"], [7 if lift > 0.3 else 2.5, 1, 1.5])[0]
    size, font = chance.uniform(0.12, 0.22), chance.choice(fonts(*SANS))
    glow, tufts, pale = chance.uniform(0, 0.05), chance.odds(0.4), chance.odds(0.4)
    height = min(0.3, lift)

    def face(terrain: int, color: Color) -> Face:
        parts, name = icons.icon(chance, terrain, 0.85), chance.choice(NAMES[terrain].split())
        ink = mix(color, WHITE, 0.8 if terrain in (1, 2, 4) else 0.1) if pale else None

        def draw(pen: Pen) -> None:
            pen.outlined(shape, color, mix(color, edge, tone), rim)
            for reach in (0.38, 0.27):
                pen.fill(oval(0, 0, reach), WHITE, glow)
            if label == "icon":
                with pen.at((0, -height), size=size):
                    icons.draw(pen, parts, 0.06, ink, mix(color, BLACK, 0.45))
            elif label == "name":
                pen.text(font, name.title(), (0, -height), size / 2, edge)
            for x in (-0.28, 0.28) if tufts else ():
                with pen.at((x, -0.17), size=0.06):
                    icons.tuft(pen, mix(color, BLACK, 0.25))

        return draw

    return [face(terrain, color) for terrain, color in enumerate(colors)]


def ground(chance: Chance, side: int, color: Color, rough: float) -> Array:
    """A plain mottled square, with opacity."""
    bumps = chance.noise(side, chance.randint(3, side // 2), chance.randint(3, side // 2))
    return cv2.merge([channel * (1 + rough * bumps) for channel in color] + [bumps * 0 + 255])
