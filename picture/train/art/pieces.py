"""The players' colours, pieces as screens draw them, and the marks that screens put on free corners."""

from .chance import BLACK, WHITE, Chance, Color, Point, mix
from .pen import SANS, Pen, Shape, box, fonts, line, oval, polar, polygon

# Red, blue, orange, white, green, brown, black, purple, pink, yellow.
ON_SCREENS: list[list[Color]] = [
    [(205, 25, 25), (225, 45, 45), (170, 25, 30), (207, 43, 43)],
    [(30, 75, 170), (20, 110, 250), (31, 95, 201), (45, 115, 185), (120, 140, 230)],
    [(240, 125, 20), (250, 150, 35), (225, 110, 25), (255, 148, 33)],
    [(255, 255, 255), (240, 238, 228), (215, 215, 220)],
    [(35, 125, 55), (45, 215, 75), (26, 122, 60), (90, 175, 95)],
    [(105, 62, 35), (116, 69, 32), (150, 95, 55)],
    [(30, 30, 30), (34, 34, 34), (75, 75, 78), (100, 100, 100)],
    [(125, 55, 175), (160, 95, 210), (90, 35, 130)],
    [(240, 95, 180), (225, 50, 170), (245, 154, 196)],
    [(250, 225, 35), (255, 227, 43), (225, 190, 40)],
]
IN_BOXES: list[list[Color]] = [
    [(200, 25, 25), (215, 45, 35), (170, 20, 30), (195, 25, 50), (220, 65, 65)],
    [(25, 70, 175), (15, 95, 210), (22, 40, 100), (16, 24, 55), (55, 120, 185), (10, 105, 160)],
    [(240, 125, 20), (248, 145, 30), (228, 112, 20), (240, 120, 60)],
    [(245, 243, 235), (238, 228, 195), (225, 225, 228), (235, 235, 215)],
    [(35, 120, 50), (25, 95, 50), (30, 150, 80)],
    [(105, 62, 35), (80, 50, 35), (120, 80, 45)],
    [(28, 27, 26), (45, 43, 42)],
    *ON_SCREENS[7:],
]
# How often each colour is drawn.
SHARES_ON_SCREENS = [5, 5, 5, 4, 3, 2, 3, 1.5, 1.5, 1.2]
SHARES_IN_BOXES = [5, 5, 6, 8, 2, 2, 0.3, 0.3, 0.3, 0.3]

NAVY: Color = (34, 40, 74)
GOLD: Color = (255, 203, 61)
INK: Color = (43, 36, 32)
RANK_COLORS: list[Color] = [NAVY] * 5 + [GOLD, (233, 238, 242), (255, 171, 79), (209, 54, 31)]


class DrawnPieces:
    """One program's pieces. The `lettered` form is that of our own page."""

    def __init__(self, chance: Chance) -> None:
        self.chance, uniform = chance, chance.uniform
        self.form = chance.choices(["gable", "house", "lettered", "round"], [5, 2.5, 3.5, 0.4])[0]
        self.lettered = self.form == "lettered"
        self.size = uniform(0.15, 0.19) if self.lettered else uniform(0.1, 0.17)
        self.road_reach, self.road_width = uniform(0.19, 0.28), uniform(0.025, 0.06)
        self.rim = chance.choice([BLACK, BLACK, BLACK, WHITE])
        self.rim_tone, self.rim_width = uniform(0.55, 1), uniform(0.007, 0.022)
        self.mark = (
            "dot" if self.lettered else chance.choices(["none", "ring", "dot"], [3, 4, 1])[0]
        )
        self.mark_size = uniform(0.1, 0.15)
        self.mark_color = chance.among([(235, 220, 90), (235, 220, 90), WHITE])
        self.font = chance.choice(fonts(*SANS))

    def building(self, pen: Pen, place: Point, color: Color, city: bool) -> None:
        chance, size = self.chance, self.size
        if self.lettered:
            with pen.at(place, size=size):
                self.lettered_building(pen, color, city)
            return
        rim, width = mix(color, self.rim, self.rim_tone), self.rim_width / size
        eave, foot = chance.uniform(-0.5, -0.1), chance.uniform(0.75, 0.95)
        side = chance.choice([1, -1])
        x, y = place[0] - side * size * 0.35 * city, place[1] - size * chance.uniform(0, 0.4)
        with pen.at((x, y), size=size, wide=side):
            if city:
                pen.outlined(box(1, 0.4, 0.7, 0.6), color, rim, width)
                top = chance.uniform(-1.7, -1.2)
                tower = polygon((-0.7, 0), (-0.7, top + 0.6), (0, top), (0.7, top + 0.6), (0.7, 0))
                pen.outlined(tower, color, rim, width)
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

    def lettered_building(self, pen: Pen, color: Color, city: bool) -> None:
        chance = self.chance
        shape = polygon((0, -1.2), (1, -0.3), (1, 0.87), (-1, 0.87), (-1, -0.3))
        if city:
            wide, roof = chance.uniform(1.25, 1.45), chance.uniform(-0.45, -0.1)
            tower = [(-wide, 0.9), (-wide, -0.67), (-wide / 2, -1.5), (0, -0.67), (0, roof)]
            shape = polygon(*tower, (wide, roof), (wide, 0.9))
        pen.stroke(shape, WHITE, 0.42)
        pen.outlined(shape, color, INK, 0.13)
        ink = BLACK if sum(color) > 420 else WHITE
        pen.text(self.font, chance.choice("ABCDEF"), (0, 0.1 + 0.15 * city), 0.92, ink)

    def road(self, pen: Pen, place: Point, color: Color, turn: float) -> None:
        with pen.at(place, turn):
            if self.lettered:
                shape = box(self.chance.choice([-0.04, 0.04]), 0, 0.245, 0.058, 0.058)
                pen.stroke(shape, WHITE, 0.07)
                pen.outlined(shape, color, INK, 0.023)
                return
            shape = box(0, 0, self.road_reach, self.road_width, 0.01)
            pen.outlined(shape, color, mix(color, self.rim, self.rim_tone), self.rim_width)
            pen.fill(box(0, 0, self.road_reach, self.road_width / 3), WHITE, 0.15)

    def mark_corner(self, pen: Pen) -> None:
        """What shows that a corner is free, or ranks it."""
        chance = self.chance
        if self.mark == "ring":
            pen.fill(oval(0, 0, self.mark_size), self.mark_color, chance.uniform(0.15, 0.55))
            rim = chance.choice([(70, 70, 20), (70, 70, 20), WHITE])
            pen.stroke(oval(0, 0, self.mark_size), rim, 0.012, 0.8)
        elif self.mark == "dot" and chance.odds(0.07):
            pen.outlined(oval(0, 0, chance.uniform(0.2, 0.24)), GOLD, WHITE, 0.023)
            pen.fill(oval(0, 0, 0.178), NAVY)
            pen.fill(star(0.135), GOLD)
        elif self.mark == "dot" and chance.odds(0.16):
            color = chance.among(RANK_COLORS, 0.4)
            pen.outlined(oval(0, 0, chance.uniform(0.12, 0.16)), color, WHITE, 0.023)
            rank = str(chance.choice([2, 3, 4, 5, chance.randint(1, 40)]))
            pen.text(self.font, rank, (0, 0), 0.12, INK if sum(color) > 420 else WHITE)
        elif self.mark == "dot":
            pen.outlined(oval(0, 0, self.mark_size * 0.4), WHITE, (130, 105, 80), 0.012)

    def mark_edge(self, pen: Pen, turn: float) -> None:
        """What offers a road, or advises one."""
        if self.mark == "ring":
            self.mark_corner(pen)
        elif self.lettered:
            with pen.at((0, 0), turn + self.chance.choice([0, 180])):
                for color, width in ((WHITE, 0.1), (NAVY, 0.058)):
                    pen.stroke(line((-0.04, 0), (0.16, 0)), color, width)
                    pen.stroke(line((0.07, -0.08), (0.16, 0), (0.07, 0.08)), color, width)


def star(reach: float) -> Shape:
    return polygon(*(polar(reach / (1 + tip % 2), tip * 36 - 90) for tip in range(10)))
