"""Where the hexes, corners and edges of a board lie."""

import math
from dataclasses import dataclass
from functools import cache

from .chance import Point
from .pen import polar

EDGE = 1 / math.sqrt(3)


@dataclass(frozen=True)
class Edge:
    middle: Point
    # Of the edge itself, in degrees. After that turn, the sea lies above a coastal edge.
    turn: float


@dataclass(frozen=True)
class Grid:
    hexes: list[Point]
    corners: list[Point]
    edges: list[Edge]
    # In order around the island.
    coast: list[Edge]
    # The ring of hexes around it.
    sea: list[Point]


def beside(place: Point, length: float, degrees: float) -> Point:
    x, y = polar(length, degrees)
    return (round(place[0] + x, 6), round(place[1] + y, 6))


def unique(points: list[Point]) -> list[Point]:
    return list({(round(x, 2), round(y, 2)): (x, y) for x, y in points}.values())


@cache
def grid(large: bool) -> Grid:
    rows = [3, 4, 5, 6, 5, 4, 3] if large else [3, 4, 5, 4, 3]
    hexes = [
        (at - (count - 1) / 2, (row - len(rows) // 2) * 1.5 * EDGE)
        for row, count in enumerate(rows)
        for at in range(count)
    ]
    corners, edges, coast, sea = [], [], [], []
    for centre in hexes:
        for angle in range(0, 360, 60):
            corners.append(beside(centre, EDGE, angle + 30))
            edge, beyond = Edge(beside(centre, 0.5, angle), angle + 90), beside(centre, 1, angle)
            inland = any(math.dist(beyond, other) < 0.1 for other in hexes)
            if not inland:
                coast.append(edge)
                sea.append(beyond)
            if not inland or angle < 180:
                edges.append(edge)
    coast.sort(key=lambda edge: math.atan2(edge.middle[1], edge.middle[0]))
    return Grid(hexes, unique(corners), edges, coast, unique(sea))
