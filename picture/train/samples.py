"""Renders the pictures in tests/picture/samples, and writes down what they show."""

import json
import math
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from art.chance import Array, Chance, Point
from art.pen import polar
from art.scene import DESERT, Scene, draw_scene
from nets import COLORS, RESOURCES

FOLDER = Path(__file__).parents[2] / "tests/picture/samples"
HEX_PIXELS = 90
PLAYERS = 4
WIDTH, HEIGHT = 800, 680


class Sample(NamedTuple):
    name: str
    printed: bool
    hexes: int
    turn: float
    tilt: float


SAMPLES = [
    Sample("screen", False, 19, 0, 0),
    Sample("turned", True, 19, 77, 15),
    Sample("tilted", True, 19, -140, 45),
    Sample("extension", True, 30, 100, 25),
    Sample("clutter", True, 0, 0, 0),
]


def suits(scene: Scene, sample: Sample) -> bool:
    """Whether it is laid out as the box has it, and is not overexposed."""
    large = sample.hexes == 30
    counts = [Counter(scene.terrains)[terrain] for terrain in range(6)]
    tokens = zip(scene.terrains, scene.numbers, strict=True)
    return (
        scene.printed == sample.printed
        and (scene.pixels > 235).mean() < 0.15
        and counts == ([6, 5, 6, 6, 5, 2] if large else [4, 3, 4, 4, 3, 1])
        and all((terrain == DESERT) == (number == 0) for terrain, number in tokens)
        and (large or len(scene.harbors) == 9)
    )


def camera(sample: Sample) -> Array:
    """From the board to the picture."""
    (a, b), (up, away) = polar(1, sample.turn), polar(1, sample.tilt)
    zoom = HEX_PIXELS * (0.85 if sample.hexes == 30 else 1)
    lens = np.array([[zoom, 0, WIDTH / 2], [0, zoom, HEIGHT / 2], [0, 0, 1]])
    return lens @ [[1, 0, 0], [0, up, 0], [0, -away / 10, 1]] @ [[a, -b, 0], [b, a, 0], [0, 0, 1]]


def render(sample: Sample) -> dict[str, object]:
    """Writes the picture. All that it shows is given with the pixel at which it lies."""
    chance, view = Chance(sample.name), camera(sample)
    scene = draw_scene(chance, not sample.hexes, HEX_PIXELS, PLAYERS)
    while sample.hexes and not suits(scene, sample):
        scene = draw_scene(chance, False, HEX_PIXELS, PLAYERS)
    unit = [[1 / HEX_PIXELS, 0, -scene.reach], [0, 1 / HEX_PIXELS, -scene.reach], [0, 0, 1]]
    pixels = cv2.warpPerspective(scene.pixels, view @ unit, (WIDTH, HEIGHT))
    cv2.imwrite(FOLDER / f"{sample.name}.jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 75])

    def pixel(point: Point) -> list[int]:
        x, y, depth = view @ [*point, 1]
        return [round(x / depth), round(y / depth)]

    def road_of(corner: Point) -> list[int]:
        return next(pixel(it.middle) for it in scene.roads if math.dist(it.middle, corner) < 0.3)

    hexes = zip(scene.grid.hexes, scene.terrains, scene.numbers, strict=False)
    return {
        "hexes": [[*pixel(at), [*RESOURCES, "desert"][kind], number] for at, kind, number in hexes],
        "harbors": [
            [*pixel(at.middle), [*RESOURCES, "any"][kind]] for at, kind in scene.kinds.items()
        ],
        "pieces": [
            {
                "at": pixel(at),
                "color": COLORS[color],
                "road": road_of(at),
                "city": at in scene.cities,
            }
            for at, color in scene.buildings.items()
        ],
    }


if __name__ == "__main__":
    shown = {sample.name: render(sample) for sample in SAMPLES}
    (FOLDER / "shown.json").write_text(json.dumps(shown))
