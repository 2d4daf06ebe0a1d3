"""Lessons cut from whole boards: where things are, terrain, pieces and the coast."""

import math
from collections import defaultdict

import cv2
import numpy as np

from art.chance import Array, Chance, Point
from art.grid import beside
from art.pen import polar
from art.scene import HEX_PIXELS, Scene, draw_scene
from nets import COAST, FINDER, PIECES, TERRAIN, Design, Lesson

# The reader straightens a board to this many pixels a hex.
STRAIGHT = 32
STRIDE = 4


def turned(degrees: float) -> Array:
    x, y = polar(1, degrees)
    return np.array([[x, -y], [y, x]])


def cut(scene: Scene, centre: Point, axes: Array, side: int) -> Array:
    """The columns of `axes` say how far one pixel of the crop goes on the board."""
    step = axes * HEX_PIXELS / 2
    origin = (np.array(centre) + scene.reach) * HEX_PIXELS - 0.5 - step.sum(1) * (side - 0.5)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    matrix, size = np.column_stack([step, origin]), (2 * side, 2 * side)
    fine = cv2.warpAffine(scene.pixels, matrix, size, flags=flags, borderValue=(128, 128, 128))
    return cv2.resize(fine, (side, side), interpolation=cv2.INTER_AREA)


def crop(chance: Chance, scene: Scene, design: Design, centre: Point, turn: float) -> Array:
    """As the reader would cut it, whose grid is a little off."""
    centre = (centre[0] + chance.gauss(0, 0.018), centre[1] + chance.gauss(0, 0.018))
    axes = turned(turn + chance.about(3)) * design.span / design.side * (1 + chance.about(0.05))
    return cut(scene, centre, axes, design.side)


def view(chance: Chance, scene: Scene, empty: bool) -> tuple[Array, Array]:
    """Part of the scene from some angle, with heat maps of hexes, corners and tokens."""
    if chance.odds(0.4):
        width, turn = STRAIGHT * (1 + chance.about(0.08)), chance.about(4)
        squash = 1 - chance.uniform(0, 0.08)
    else:
        width = 16 * 2.8 ** chance.random()
        turn = (
            chance.uniform(0, 360) if scene.printed else chance.choice([0, 0, 30, chance.about(30)])
        )
        squash = math.cos(math.radians(chance.uniform(0, 58 if scene.printed else 25)))
    slope = chance.uniform(0, 180)
    axes = turned(slope) @ np.diag([1 / squash, 1]) @ turned(turn - slope) / width
    centre = polar(chance.uniform(0, scene.reach - 1), chance.uniform(0, 360))
    cells = (np.arange(FINDER.side // STRIDE) + 0.5) * STRIDE - FINDER.side / 2
    maps = []
    for points in (scene.grid.hexes, scene.grid.corners, scene.tokens):
        x, y = np.linalg.solve(axes, (np.reshape([] if empty else points, (-1, 2)) - centre).T)
        across, down = (np.exp(-0.5 * ((cells - at[:, None]) / 3.3) ** 2) for at in (x, y))
        maps.append(np.minimum(1, down.T @ across))
    return cut(scene, centre, axes, FINDER.side), (255 * np.dstack(maps)).round().astype(np.uint8)


def board_lessons(chance: Chance, count: int) -> dict[str, Lesson]:
    rows: dict[str, list[tuple[Array, Array]]] = defaultdict(list)
    for _ in range(count):
        empty = chance.odds(0.05)
        scene = draw_scene(chance, empty)
        rows[FINDER.name] += [view(chance, scene, empty) for _ in range(9)]
        if not empty:
            hexes = [
                crop(chance, scene, TERRAIN, at, 60 * chance.randrange(6))
                for at in scene.grid.hexes
            ]
            # Each colour's mean over the board, then its spread.
            light = np.concatenate(cv2.meanStdDev(np.vstack(hexes))).ravel().tolist()
            rows[TERRAIN.name] += [
                (pixels, np.array([kind, *light], np.float32))
                for pixels, kind in zip(hexes, scene.terrains, strict=True)
            ]
            rows[PIECES.name] += pieces(chance, scene, light)
            rows[COAST.name] += coast(chance, scene)
    return {
        name: Lesson(np.stack([x for x, _ in pairs]), np.stack([y for _, y in pairs]))
        for name, pairs in rows.items()
    }


def pieces(chance: Chance, scene: Scene, light: list[float]) -> list[tuple[Array, Array]]:
    """An answer is the colour or none, the board's `light`, then 1 for a city and 0 for a settlement."""
    none, no_building = PIECES.outputs.index("none"), -1
    edges = scene.grid.edges
    near = [edge for edge in edges for at in scene.buildings if math.dist(edge.middle, at) < 0.3]
    free = [at for at in scene.grid.corners if at not in scene.buildings]
    turn = chance.uniform(0, 360) if scene.printed else chance.choice([0, 0, 0, 0, 0, 30, 180])
    places = [(at, turn, color, int(at in scene.cities)) for at, color in scene.buildings.items()]
    places += [(at, turn, none, no_building) for at in chance.sample(free, 20)]
    places += [
        (edge.middle, edge.turn + chance.choice([0, 180]), scene.roads.get(edge, none), no_building)
        for edge in chance.sample(near, len(near) // 2) + chance.sample(edges, 4)
    ]
    return [
        (crop(chance, scene, PIECES, at, turn), np.array([color, *light, city], np.float32))
        for at, turn, color, city in places
    ]


def coast(chance: Chance, scene: Scene) -> list[tuple[Array, Array]]:
    """An answer is whether the edge has a harbour, then where in the crop its sign stands."""
    rows = []
    for edge in scene.grid.coast:
        sign = scene.harbors.get(edge)
        if sign or chance.odds(0.6):
            centre = beside(edge.middle, 0.3, edge.turn - 90)
            centre = (centre[0] + chance.gauss(0, 0.025), centre[1] + chance.gauss(0, 0.025))
            axes = turned(edge.turn + chance.about(3)) * (1 + chance.about(0.05))
            offset = np.linalg.solve(axes, np.subtract(sign or centre, centre))
            pixels = cut(scene, centre, axes * COAST.span / COAST.side, COAST.side)
            rows.append((pixels, np.array([sign is not None, *offset], np.float32)))
    return rows
