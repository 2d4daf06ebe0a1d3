"""Seeded choices of numbers, colours and noise."""

import colorsys
import random
from typing import Any

import cv2
import numpy as np

Color = tuple[float, float, float]
Point = tuple[float, float]
Array = Any

WHITE: Color = (255, 255, 255)
BLACK: Color = (0, 0, 0)


def mix(a: Color, b: Color, share: float) -> Color:
    return (
        a[0] + (b[0] - a[0]) * share,
        a[1] + (b[1] - a[1]) * share,
        a[2] + (b[2] - a[2]) * share,
    )


class Chance(random.Random):
    """A random number generator. `odds(p)` is true with probability p."""

    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.arrays = np.random.default_rng(self.getrandbits(64))

    def odds(self, share: float) -> bool:
        return self.random() < share

    def about(self, spread: float) -> float:
        return self.uniform(-spread, spread)

    def near(self, color: Color, spread: float = 1) -> Color:
        """A colour that people would call by the same name."""
        hue, saturation, value = colorsys.rgb_to_hsv(*color)
        saturation = min(1, saturation * (1 + self.gauss(0, 0.12 * spread)))
        value = min(255, value * (1 + self.gauss(0, 0.08 * spread)))
        hue = (hue + self.gauss(0, 0.01 * spread)) % 1
        return colorsys.hsv_to_rgb(hue, max(0, saturation), max(0, value))

    def among(self, colors: list[Color], spread: float = 1) -> Color:
        return self.near(self.choice(colors), spread)

    def color(self) -> Color:
        return colorsys.hsv_to_rgb(self.random(), self.random() ** 1.5, self.uniform(10, 255))

    def noise(self, side: int, across: int, down: int = 0) -> Array:
        """A square of smooth noise with that many bumps each way, mostly within 2 of 0."""
        bumps = self.arrays.standard_normal((down or across, across), dtype=np.float32)
        return cv2.resize(bumps, (side, side), interpolation=cv2.INTER_CUBIC)
