"""A whole board seen from straight above, and where everything on it lies."""

import math
from dataclasses import dataclass, field
from itertools import accumulate, takewhile

from . import surroundings, tiles
from .camera import photograph, screenshot
from .chance import BLACK, WHITE, Array, Chance, Color, Point, mix
from .grid import Edge, Grid, beside, grid
from .harbors import Harbors
from .pen import Pen, hexagon, polar
from .pieces import IN_BOXES, ON_SCREENS, SHARES_IN_BOXES, SHARES_ON_SCREENS, DrawnPieces
from .solids import SolidPieces
from .tokens import NUMBERS, Tokens, die, robber

HEX_PIXELS = 64
DESERT = 5


@dataclass
class Scene:
    grid: Grid
    printed: bool
    # From the picture's centre to its sides.
    reach: float
    pixels: Array = None
    terrains: list[int] = field(default_factory=list)
    tokens: list[Point] = field(default_factory=list)
    # The number to be seen on each hex, or 0.
    numbers: list[int] = field(default_factory=list)
    # Where the sign of each harbour stands.
    harbors: dict[Edge, Point] = field(default_factory=dict)
    kinds: dict[Edge, int] = field(default_factory=dict)
    # The colour of each piece.
    buildings: dict[Point, int] = field(default_factory=dict)
    cities: set[Point] = field(default_factory=set)
    roads: dict[Edge, int] = field(default_factory=dict)


def draw_scene(
    chance: Chance, empty: bool = False, hex_pixels: int = HEX_PIXELS, opening: int = 0
) -> Scene:
    """An `empty` scene has clutter and no board. `opening` players have just ended the draft."""
    large, printed = chance.odds(0.1), chance.odds(0.66)
    scene = Scene(grid(large), printed, 5 if large else 4)
    side = int(2 * scene.reach * hex_pixels)
    pen = Pen(side)
    sea, sand = chance.among(surroundings.SEA), chance.among(surroundings.SAND, 0.7)
    lean = polar(chance.uniform(0, 1.1), chance.uniform(0, 360))
    with pen.at((side / 2, side / 2), size=hex_pixels):
        if printed:
            table = chance.among(surroundings.TABLES, 2) if chance.odds(0.7) else chance.color()
            surroundings.backdrop(pen, chance, scene.reach, table, chance.uniform(0, 0.2))
        else:
            page = sea if chance.odds(0.7) else chance.choice([WHITE, (30, 30, 35), chance.color()])
            surroundings.backdrop(pen, chance, scene.reach, page, chance.choice([0, 0, 0.03]))
        count = chance.randint(8, 40) if empty else chance.randint(0, 14 if printed else 5)
        surroundings.clutter(pen, chance, scene.reach, count)
        if not empty:
            lay_sea(pen, chance, scene, sea, sand)
            drop = lay_land(pen, chance, scene, sand)
            lay_tokens(pen, chance, scene, drop, lean)
            lay_harbors(pen, chance, scene, sand)
            if opening:
                choose_opening(chance, scene, opening)
            lay_pieces(pen, chance, scene, lean)
    camera = photograph if chance.odds(0.9 if printed else 0.08) else screenshot
    scene.pixels = camera(chance, pen.pixels[..., :3], 0.6)
    return scene


def lay_sea(pen: Pen, chance: Chance, scene: Scene, sea: Color, sand: Color) -> None:
    hexes = chance.odds(0.2)
    if hexes:
        surroundings.sea_hexes(pen, chance, scene.grid, sea, sand)
    elif chance.odds(0.95 if scene.printed else 0.5):
        surroundings.frame(pen, chance, scene.grid, sea)
    if chance.odds(0.2 if hexes else 0.95 if scene.printed else 0.7):
        surroundings.shore(pen, chance, scene.grid, sand, scene.printed)


def lay_land(pen: Pen, chance: Chance, scene: Scene, sand: Color) -> float:
    """Returns how far below the centres of the hexes their tokens belong."""
    printed, count = scene.printed, len(scene.grid.hexes)
    painted = chance.odds(0.93 if printed else 0.3)
    border = chance.uniform(0.025, 0.09) if chance.odds(0.9 if printed else 0.6) else 0
    drop = chance.uniform(0.1, 0.22) if not painted and not printed and chance.odds(0.6) else 0
    if painted:
        faces = tiles.painted(chance, border)
    else:
        faces = tiles.flat(chance, border * 0.7, 0.31 if drop else 0.29)
    if not printed and chance.odds(0.3):
        sand = chance.choice([WHITE, BLACK, chance.color()])
    counts = [6, 5, 6, 6, 5, 2] if count == 30 else [4, 3, 4, 4, 3, 1]
    scene.terrains = chance.sample(range(6), count, counts=counts)
    for _ in range(chance.choice([0, 0, 0, 1, 2])):
        scene.terrains[chance.randrange(count)] = chance.randrange(6)
    seam = chance.uniform(0.004, 0.02) if chance.odds(0.95 if printed else 0.4) else 0
    dark, shape = mix(sand, BLACK, chance.uniform(0.3, 0.9)), hexagon(1.005)
    # Glossy card mirrors a lamp or a window, most of all where its ink is dark.
    lamp, gloss = (chance.about(2.5), chance.about(2.5)), chance.uniform(0.15, 0.62)
    sheen, spread = chance.among([(175, 182, 195), (165, 170, 170)], 1.5), chance.uniform(1, 3)
    gloss, inked = gloss if printed and chance.odds(0.45) else 0, hexagon(1 - 2 * border)
    for place, terrain in zip(scene.grid.hexes, scene.terrains, strict=True):
        with pen.at(place, 60 * chance.randrange(6) if printed else 0):
            pen.fill(shape, chance.near(sand, 0.2) if printed else sand)
            faces[terrain](pen)
            if gloss:
                near = math.exp(-((math.dist(place, lamp) / spread) ** 2))
                pen.fill(inked, sheen, gloss * near * chance.uniform(0.6, 1.2))
            if seam:
                pen.stroke(shape, dark, seam * chance.uniform(0.6, 1.4))
            if printed:
                pen.fill(shape, chance.choice([BLACK, WHITE]), chance.uniform(0, 0.06))
    return drop


def lay_tokens(pen: Pen, chance: Chance, scene: Scene, drop: float, lean: Point) -> None:
    printed, large = scene.printed, len(scene.terrains) == 30
    counts = [1 + large + (2 < number < 12) for number in NUMBERS]
    bag = chance.sample(NUMBERS, sum(counts), counts=counts)
    tokens, stray = Tokens(chance, printed), chance.uniform(0.01, 0.08) if printed else 0
    upright = not printed or chance.odds(0.15)
    for (x, y), terrain in zip(scene.grid.hexes, scene.terrains, strict=True):
        place = (x + chance.gauss(0, stray), y + drop + chance.gauss(0, stray))
        number = bag.pop() if bag and terrain != DESERT else chance.choice([7, *NUMBERS])
        scene.numbers.append(number if chance.odds(0.2 if terrain == DESERT else 0.98) else 0)
        if scene.numbers[-1]:
            scene.tokens.append(place)
            with pen.at(place, 0 if upright else chance.uniform(0, 360)):
                tokens.draw(pen, number)
        if chance.odds(0.6 if terrain == DESERT else 0.04):
            with pen.at((place[0] - 0.28, y) if drop else place):
                head = (lean[0] * 0.4, lean[1] * 0.4) if printed else (0, -0.25)
                robber(pen, chance, head, chance.uniform(0.08, 0.12))
        for _ in range(2 if printed and chance.odds(0.12 if terrain == DESERT else 0.01) else 0):
            with pen.at((x + chance.about(0.25), y + chance.about(0.25))):
                die(pen, chance)


def lay_harbors(pen: Pen, chance: Chance, scene: Scene, sand: Color) -> None:
    harbors, coast = Harbors(chance, scene.printed), scene.grid.coast
    gaps = [3, 3, 4] * 4 if chance.odds(0.5) else chance.choices([2, 3, 4], [1, 3, 2], k=20)
    kinds = chance.sample(range(6), 9, counts=[1, 1, 1, 1, 1, 4])
    first = chance.randrange(3) if chance.odds(0.9) else len(coast)
    for at in takewhile(lambda at: at < len(coast), accumulate(gaps, initial=first)):
        edge = coast[at]
        place = beside(edge.middle, harbors.offshore, edge.turn - 90)
        x, y = (at + by + chance.about(0.035) for at, by in zip(place, harbors.shift, strict=True))
        if all(math.dist((x, y), other) > 0.8 for other in scene.harbors.values()):
            scene.harbors[edge], scene.kinds[edge] = (x, y), kinds[len(scene.kinds) % 9]
            with pen.at(edge.middle, edge.turn):
                harbors.jetties(pen, sand)
            with pen.at((x, y), 0 if harbors.upright else edge.turn + harbors.turn()):
                harbors.sign(pen, scene.kinds[edge])


def choose_opening(chance: Chance, scene: Scene, players: int) -> None:
    """Two pieces of each colour, each with its road. The last piece is a city."""
    for turn in range(2 * players):
        corners = scene.grid.corners
        free = [at for at in corners if all(math.dist(at, it) > 0.7 for it in scene.buildings)]
        corner = chance.choice(free)
        edges = [edge for edge in scene.grid.edges if math.dist(edge.middle, corner) < 0.3]
        scene.buildings[corner] = scene.roads[chance.choice(edges)] = turn % players
    scene.cities.add(corner)


def choose_at_random(chance: Chance, scene: Scene, shares: list[float]) -> None:
    """Pieces as at any time of a game. `shares` says how often each colour is drawn."""
    crowd = chance.choice([0.1, 0.2, 0.3, 0.5, 0.8])

    def player() -> int:
        return chance.choices(range(len(shares)), shares)[0]

    for corner in chance.sample(scene.grid.corners, int(crowd * len(scene.grid.corners))):
        if all(math.dist(corner, other) > 0.7 for other in scene.buildings):
            owner = scene.buildings[corner] = player()
            if chance.odds(0.25):
                scene.cities.add(corner)
            edges = [edge for edge in scene.grid.edges if math.dist(edge.middle, corner) < 0.3]
            for edge in chance.sample(edges, chance.choice([0, 1, 1, 1, 1, 1, 1, 2])):
                scene.roads[edge] = owner if chance.odds(0.95) else player()
    # Longer roads, whose joints must not pass for settlements.
    for corner in chance.sample(scene.grid.corners, chance.choice([0, 0, 3, 6])):
        edges = [edge for edge in scene.grid.edges if math.dist(edge.middle, corner) < 0.3]
        owner = next((scene.roads[edge] for edge in edges if edge in scene.roads), player())
        for edge in chance.sample(edges, 2):
            scene.roads.setdefault(edge, owner)


def lay_pieces(pen: Pen, chance: Chance, scene: Scene, lean: Point) -> None:
    solid = scene.printed or chance.odds(0.1)
    palette, shares = (IN_BOXES, SHARES_IN_BOXES) if solid else (ON_SCREENS, SHARES_ON_SCREENS)
    colors = [chance.among(choices, 0.6) for choices in palette]
    pieces = SolidPieces(chance, lean) if solid else DrawnPieces(chance)
    if not scene.buildings:
        choose_at_random(chance, scene, shares)
    if isinstance(pieces, DrawnPieces):
        marks_edges = pieces.lettered or chance.odds(0.3)
        for edge in scene.grid.edges:
            if marks_edges and edge not in scene.roads and chance.odds(0.15):
                with pen.at(edge.middle):
                    pieces.mark_edge(pen, edge.turn)
        for corner in scene.grid.corners:
            if corner not in scene.buildings and chance.odds(0.7):
                with pen.at(corner):
                    pieces.mark_corner(pen)
    for edge, owner in scene.roads.items():
        pieces.road(pen, edge.middle, colors[owner], edge.turn)
    for corner, owner in scene.buildings.items():
        pieces.building(pen, corner, colors[owner], corner in scene.cities)
