"""Wooden and plastic pieces, as shaded bodies with a shadow, seen from a camera above the table."""

import math

import cv2
import numpy as np

from .chance import BLACK, WHITE, Array, Chance, Color, Point, mix
from .pen import Pen, oval, polar, polygon

# A convex body: the corners of one end, and the matching corners of the other. z is up.
type Prism = tuple[Array, Array]


def house(width: float, length: float, wall: float, ridge: float, at: Point = (0, 0)) -> Prism:
    """`width` and `length` are measured from the middle. It has a flat roof if `ridge` is `wall`."""
    x, y = at
    gable = [(-width, 0), (-width, wall), (0, ridge), (width, wall), (width, 0)]
    front, back = (np.array([(x + a, y + b, z) for a, z in gable]) for b in (-length, length))
    return front, back


def plate(across: float, down: float, height: float) -> Prism:
    rim = [polar(1, angle) for angle in range(0, 360, 36)]
    foot, top = (np.array([(x * across, y * down, z) for x, y in rim]) for z in (0, height))
    return foot, top


class SolidPieces:
    """One set of pieces in one light. `lean` is how far a point of height 1 is seen from its foot."""

    def __init__(self, chance: Chance, lean: Point) -> None:
        self.chance, self.lean, uniform = chance, lean, chance.uniform
        self.plastic = chance.odds(0.28)
        self.size = uniform(0.88, 1.2) if chance.odds(0.9) else uniform(1.2, 1.5)
        self.road_width = uniform(0.025, 0.036)
        self.stray = uniform(0.008, 0.028)
        self.camera_height = uniform(5, 14)
        # Where the shadow of a point of height 1 falls.
        self.shadow = polar(uniform(0, 1.1), uniform(0, 360))
        self.shadow_depth = uniform(0.05, 0.35) if chance.odds(0.7) else uniform(0.35, 0.75)
        self.shadow_blur = uniform(0.006, 0.035)
        self.contrast = uniform(0.08, 0.5)
        self.gloss = uniform(0, 0.3) if chance.odds(0.5) else 0

    def building(self, pen: Pen, place: Point, color: Color, city: bool) -> None:
        chance = self.chance
        if self.plastic:
            parts = self.plastic_city() if city else self.plastic_settlement()
        elif city:
            tower = house(0.062, 0.064, 0.17, 0.24, (-0.062, 0))
            parts = [tower, house(0.062, 0.064, 0.115, 0.115, (0.062, 0))]
        else:
            parts = [house(0.063, chance.uniform(0.08, 0.092), 0.085, 0.15)]
        self.draw(pen, place, parts, color, chance.uniform(0, 360), self.size)

    def plastic_settlement(self) -> list[Prism]:
        about = self.chance.about
        places = [(-0.07, -0.02), (0.065, -0.025), (0, 0.04)]
        huts = [
            house(0.04, 0.06, 0.07, 0.12, (x + about(0.015), y + about(0.015))) for x, y in places
        ]
        return [plate(0.128, 0.092, 0.02), *huts]

    def plastic_city(self) -> list[Prism]:
        places = [polar(0.085, angle) for angle in (0, 90, 180, 270)]
        huts = [house(0.032, 0.045, 0.08, 0.12, place) for place in places]
        return [plate(0.14, 0.14, 0.045), *huts, house(0.026, 0.03, 0.2, 0.29, (0.02, 0.02))]

    def road(self, pen: Pen, place: Point, color: Color, turn: float) -> None:
        chance, width = self.chance, self.road_width
        parts = [house(width, chance.uniform(0.15, 0.17), 2 * width, 2 * width)]
        if self.plastic:
            places = [(chance.about(0.012), along) for along in (-0.11, 0, 0.11)]
            parts = [house(width * chance.uniform(1, 1.5), 0.06, 0.03, 0.055, at) for at in places]
        self.draw(pen, place, parts, color, turn + 90 + chance.gauss(0, 6), min(self.size, 1.2))

    def draw(
        self, pen: Pen, place: Point, parts: list[Prism], color: Color, turn: float, size: float
    ) -> None:
        chance, (cos, sin) = self.chance, polar(size, turn)
        spin = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, size]])
        parts = [(first @ spin, second @ spin) for first, second in parts]
        lean = np.add(self.lean, np.divide(place, self.camera_height))
        eye = np.append(-lean, 1)
        with pen.at(
            (place[0] + chance.gauss(0, self.stray), place[1] + chance.gauss(0, self.stray))
        ):
            points = np.vstack([end for part in parts for end in part])
            cast = (points[:, :2] + points[:, 2:] * self.shadow).astype(np.float32)
            outline = polygon(*cv2.convexHull(cast)[:, 0].tolist())
            pen.blurred(outline, BLACK, self.shadow_depth, self.shadow_blur)
            color = chance.near(color, 0.2)
            first, *others = parts
            # A plastic piece's first part is its base, which lies under the others.
            base, rest = ([first], others) if self.plastic else ([], parts)
            for part in base + sorted(
                rest, key=lambda part: (part[0] + part[1]).mean(0)[:2] @ -lean
            ):
                self.shade(pen, part, color, eye)
            for _ in range(10 if self.plastic else 0):
                x, y, z = chance.choice(points.tolist())
                glint = oval((x + lean[0] * z) * 0.8, (y + lean[1] * z) * 0.8, 0.008, 0.016)
                pen.fill(glint, chance.choice([BLACK, WHITE]), chance.uniform(0.05, 0.35))

    def shade(self, pen: Pen, part: Prism, color: Color, eye: Array) -> None:
        """Paints the faces that the camera sees, by Lambert's law."""
        first, second = part
        following = [*range(1, len(first)), 0]
        sides = np.stack([first, first[following], second[following], second], 1)
        axis = second[0] - first[0]
        normals = np.vstack([np.cross(sides[:, 1] - first, axis), -axis, axis])
        outward = sides.mean(1) - (first + second).mean(0) / 2
        normals[:-2] *= np.sign((normals[:-2] * outward).sum(1, keepdims=True))
        normals /= np.linalg.norm(normals, axis=1, keepdims=True)
        lamp = np.array([-self.shadow[0], -self.shadow[1], 1]) / math.hypot(*self.shadow, 1)
        for face, seen, lit in zip(
            [*sides, first, second], normals @ eye, normals @ lamp, strict=True
        ):
            if seen > 0:
                tone = mix(color, BLACK, min(0.75, self.contrast * (1 - min(1, lit))))
                tone = mix(tone, WHITE, self.gloss * max(0, lit) ** 6)
                shape = polygon(*(face[:, :2] - face[:, 2:] * eye[:2]).tolist())
                pen.outlined(shape, tone, tone, 0.004)
