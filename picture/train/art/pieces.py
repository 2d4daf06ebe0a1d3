"""Settlements, cities and roads, and the marks that screens put where none stands."""

from .chance import BLACK, WHITE, Chance, Color, Point, mix
from .pen import SANS, Pen, Shape, box, fonts, line, oval, polygon

# Red, blue, orange, white, green, brown, black, purple, pink, yellow.
COLORS: list[list[Color]] = [
    [(205, 25, 25), (225, 45, 45), (170, 25, 30)],
    [(30, 75, 170), (20, 110, 250), (25, 45, 100), (22, 32, 65), (45, 115, 185), (120, 140, 230)],
    [(240, 125, 20), (250, 150, 35), (225, 110, 25)],
    [(240, 238, 228), (232, 222, 190), (215, 215, 220)],
    [(35, 125, 55), (45, 215, 75), (25, 95, 50), (90, 175, 95)],
    [(105, 62, 35), (80, 50, 35), (150, 95, 55)],
    [(30, 30, 30), (75, 75, 78), (100, 100, 100)],
    [(125, 55, 175), (160, 95, 210), (90, 35, 130)],
    [(240, 95, 180), (225, 50, 170), (245, 160, 200)],
    [(250, 225, 35), (225, 190, 40)],
]
COMMON = [5, 5, 5, 4, 3, 1.5, 3, 1.2, 1.2, 1]


class Pieces:
    """One design of piece: wooden ones whose tops are seen at `lean`, or drawn ones."""

    def __init__(self, chance: Chance, solid: bool, lean: Point) -> None:
        self.chance, self.solid, self.lean = chance, solid, lean
        self.colors = [chance.among(choices, 0.6) for choices in COLORS]
        self.size = chance.uniform(0.075, 0.115) if solid else chance.uniform(0.1, 0.17)
        self.road_reach = chance.uniform(0.14, 0.19) if solid else chance.uniform(0.19, 0.28)
        self.road_width = chance.uniform(0.026, 0.04) if solid else chance.uniform(0.025, 0.06)
        self.rim = chance.choice([BLACK, BLACK, BLACK, WHITE])
        self.rim_tone, self.rim_width = chance.uniform(0.55, 1), chance.uniform(0.007, 0.022)
        self.form = chance.choices(["gable", "house", "lettered", "round"], [5, 3, 1.5, 0.6])[0]
        self.mark = chance.choices(["none", "ring", "dot"], [8, 0, 0] if solid else [3, 4, 2])[0]
        self.mark_size = chance.uniform(0.1, 0.15)
        self.mark_color = chance.among([(235, 220, 90), (235, 220, 90), WHITE])
        self.font = chance.choice(fonts(*SANS))

    def block(self, pen: Pen, shape: Shape, color: Color, turn: float, height: float) -> None:
        chance = self.chance
        x, y = chance.about(0.025), chance.about(0.025)
        with pen.at((x + chance.about(0.02), y + chance.about(0.02)), turn):
            pen.fill(shape, BLACK, 0.35)
        side = mix(color, BLACK, chance.uniform(0.15, 0.45))
        for step in range(4):
            up = height * step / 3
            with pen.at((x + self.lean[0] * up, y + self.lean[1] * up), turn):
                pen.fill(shape, color if step == 3 else side)

    def building(self, pen: Pen, player: int, city: bool) -> None:
        chance, color, size = self.chance, self.colors[player], self.size
        if self.solid:
            turn, long = chance.uniform(0, 360), 1.35 if city else 1
            house = [(-1, 0.8), (-1, -0.3), (0, -1), (1, -0.3), (1, 0.8)]
            shapes = [
                box(0, 0, size * long, size * 0.72, chance.choice([0, 0, size / 2])),
                polygon(*((x * size * long, y * size) for x, y in house)),
            ]
            self.block(pen, shapes[chance.odds(0.3)], color, turn, 0.18 if city else 0.12)
            with pen.at((self.lean[0] * 0.13, self.lean[1] * 0.13), turn):
                pen.fill(box(0, size / 3, size * 0.9, size / 3), chance.choice([WHITE, BLACK]), 0.2)
            return
        rim, width = mix(color, self.rim, self.rim_tone), self.rim_width / size
        eave, foot = chance.uniform(-0.5, -0.1), chance.uniform(0.75, 0.95)
        with pen.at((0, -size * chance.uniform(0, 0.4)), size=size):
            if city:
                pen.outlined(box(0.9, 0.45, 0.65, 0.5), color, rim, width)
            if self.form == "round":
                pen.outlined(oval(0, 0, 0.85), color, rim, width)
                return
            walls = [(-foot, 1), (-0.95, eave + 0.6), (-0.8, eave), (0, -1.1)]
            walls += [(-x, y) for x, y in reversed(walls)]
            pen.outlined(polygon(*walls), color, rim, width)
            if self.form == "gable":
                pen.fill(polygon((0, -1), (0.75, eave), (0.85, 0.35), (0, -0.2)), WHITE, 0.2)
                pen.stroke(line((-0.9, 0.45), (0, -0.2), (0.9, 0.45)), rim, width * 0.7)
                pen.stroke(line((0, -0.2), (0, -1.1)), rim, width * 0.7)
                pen.fill(box(0, 0.78, 0.14, 0.22), rim)
            elif self.form == "lettered":
                ink = BLACK if sum(color) > 450 else WHITE
                pen.text(self.font, chance.choice("ABCDEF"), (0, 0.2), 0.95, ink)

    def road(self, pen: Pen, player: int, turn: float) -> None:
        color, shape = self.colors[player], box(0, 0, self.road_reach, self.road_width, 0.01)
        if self.solid:
            self.block(pen, shape, color, turn + self.chance.gauss(0, 6), 0.06)
            return
        with pen.at((0, 0), turn):
            pen.outlined(shape, color, mix(color, self.rim, self.rim_tone), self.rim_width)
            pen.fill(box(0, 0, self.road_reach, self.road_width / 3), WHITE, 0.15)

    def vacancy(self, pen: Pen) -> None:
        chance = self.chance
        if self.mark == "ring":
            pen.fill(oval(0, 0, self.mark_size), self.mark_color, chance.uniform(0.15, 0.55))
            rim = chance.choice([(70, 70, 20), (70, 70, 20), WHITE])
            pen.stroke(oval(0, 0, self.mark_size), rim, 0.012, 0.8)
        elif self.mark == "dot" and chance.odds(0.12):
            pen.outlined(oval(0, 0, self.mark_size), chance.near((30, 40, 80)), WHITE, 0.02)
            rank = chance.choice("12345*")
            pen.text(self.font, rank, (0, 0), 0.13, chance.choice([WHITE, (255, 205, 60)]))
        elif self.mark == "dot":
            pen.outlined(oval(0, 0, self.mark_size * 0.4), WHITE, (130, 105, 80), 0.012)
