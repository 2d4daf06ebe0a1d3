"""Harbours: their jetties, and signs for wood, brick, sheep, wheat, ore and any."""

from . import icons
from .chance import BLACK, WHITE, Chance, Color, Point, mix
from .pen import SANS, SERIF, Pen, box, fonts, image, lettering, line, oval, polygon
from .tiles import FLAT, NAMES, ground

ANY = 5


class Harbors:
    """One design of harbour. A sign stands `offshore` from the middle of its edge."""

    def __init__(self, chance: Chance, printed: bool) -> None:
        self.chance, uniform = chance, chance.uniform
        weights = [0, 5, 3, 1.5, 0.7] if printed else [5.5, 0.4, 0.5, 3.5, 0.7]
        self.form = chance.choices(["sail", "cog", "bare", "disc", "large disc"], weights)[0]
        self.upright = not printed and self.form != "cog"
        self.offshore = {
            "sail": uniform(0.44, 0.56),
            "cog": uniform(0.27, 0.42),
            "bare": uniform(0.22, 0.38),
            "disc": uniform(0.25, 0.52),
            "large disc": 0.5,
        }[self.form]
        self.font = chance.choice(fonts(*(SERIF if chance.odds(0.7 if printed else 0.3) else SANS)))
        self.planks = chance.among([(130, 110, 85), (165, 135, 90), (100, 80, 60)])
        if not printed:
            self.planks = chance.among([(220, 150, 50), (220, 150, 50), (170, 115, 60), (240,) * 3])
        self.jetty = uniform(0.04, 0.11)
        self.reach = uniform(0.5, 0.7) if self.form == "sail" else uniform(0.45, 1)
        self.splay = uniform(0, 0.22) if self.form in ("cog", "bare") else 0
        self.marks = chance.odds(0.6 if self.form == "large disc" else 0.06)
        self.size = uniform(0.88, 1.15)

    def jetties(self, pen: Pen) -> None:
        """Drawn with the edge on the x axis and the sea above it."""
        for side in (-1, 1):
            start, end = side * 0.289, side * self.splay
            places = [
                (start + (end - start) * share, -self.offshore * share)
                for share in (self.reach * (step + 1) / 7 for step in range(7))
            ]
            if self.marks:
                pen.fill(oval(*places[0], 0.045), self.planks)
                continue
            pen.stroke(line(places[0], places[-1]), mix(self.planks, BLACK, 0.35), self.jetty)
            for a, b in zip(places, places[1:], strict=False):
                plank = line(a, (a[0] * 0.25 + b[0] * 0.75, a[1] * 0.25 + b[1] * 0.75))
                pen.stroke(plank, self.planks, self.jetty * 0.85)

    def sign(self, pen: Pen, kind: int) -> None:
        draw = {"sail": self.sail, "cog": self.cog, "bare": self.bare}.get(self.form, self.disc)
        with pen.at((0, 0), size=self.size):
            draw(pen, kind)

    def rate(self, pen: Pen, kind: int, place: Point, height: float, ink: Color) -> None:
        pen.text(self.font, "3:1" if kind == ANY else "2:1", place, height, ink)

    def goods(self, pen: Pen, kind: int, y: float, size: float, ink: Color | None = None) -> None:
        chance = self.chance
        if kind == ANY:
            font = chance.choice(fonts(*SANS, *SERIF))
            pen.text(font, "?", (0, y), size * chance.uniform(1.5, 2), ink or (35, 30, 30))
            return
        parts = icons.icon(chance, kind, 0.85 if self.upright else 0.1)
        with pen.at((chance.about(0.01), y), chance.about(6), size, chance.uniform(0.88, 1.12)):
            gaps = chance.uniform(0.03, 0.12) if kind in (1, 4) else chance.choice([0, 0, 0.04])
            icons.draw(pen, parts, gaps if ink else chance.uniform(0.04, 0.12), ink, WHITE)

    def sail(self, pen: Pen, kind: int) -> None:
        """A cartoon ship with the goods on its sail."""
        chance, hull = self.chance, self.chance.near((205, 135, 45))
        pen.fill(oval(0.03, 0.27, 0.14, 0.035), (150, 215, 240))
        deck = polygon((-0.12, 0.15), (0.19, 0.11), (0.15, 0.25), (-0.06, 0.26))
        pen.outlined(deck, hull, mix(hull, BLACK, 0.5), 0.01)
        pen.fill(box(0.02, -0.2, 0.015, 0.06), hull)
        pen.fill(box(0.12, -0.24, 0.09, 0.015), WHITE)
        cloth = box(0, 0, chance.uniform(0.125, 0.16), chance.uniform(0.17, 0.2), chance.uniform(0.03, 0.13))
        pen.outlined(cloth, (215, 215, 222), (90, 90, 100), 0.007)
        pen.fill(oval(0.02, -0.01, 0.12, 0.17), WHITE)
        pen.fill(box(0.02, -0.18, 0.1, 0.012), hull)
        ink = chance.among([(75, 35, 35), (75, 35, 35), (40, 35, 35)])
        y, size = chance.uniform(-0.07, -0.045), chance.uniform(0.062, 0.092)
        self.goods(pen, kind, y, size, ink if chance.odds(0.75) else None)
        pale = mix(ink, WHITE, chance.uniform(0, 0.35))
        self.rate(pen, kind, (0, chance.uniform(0.065, 0.095)), chance.uniform(0.06, 0.085), pale)

    def cog(self, pen: Pen, kind: int) -> None:
        """A painted ship, whose small square sail shows the goods."""
        chance = self.chance
        hull = polygon((-0.16, 0.05), (0, 0.09), (0.16, 0.03), (0.1, 0.16), (-0.1, 0.16))
        pen.outlined(hull, chance.near((115, 80, 55)), (60, 45, 35), 0.012)
        ends = [(-0.085, -0.1), (0.085, -0.1), (0.1, 0.09), (-0.1, 0.09)]
        cloth = polygon(*((x + chance.about(0.015), y + chance.about(0.015)) for x, y in ends))
        pen.outlined(cloth, chance.near((228, 222, 205), 0.6), (150, 140, 125), 0.008)
        side = chance.choice([1, 1, -1])
        self.goods(pen, kind, -0.036 * side, chance.uniform(0.04, 0.06 if kind != ANY else 0.042))
        self.rate(pen, kind, (0, 0.047 * side), chance.uniform(0.04, 0.055), (40, 35, 35))

    def bare(self, pen: Pen, kind: int) -> None:
        """The goods or the rate straight on the sea, in a glow."""
        chance = self.chance
        height = chance.uniform(0.07, 0.11) if kind == ANY else chance.uniform(0.035, 0.06)
        place = (0, 0) if kind == ANY else (chance.about(0.08), chance.choice([-0.11, 0.11]))
        if kind != ANY:
            for reach in (0.1, 0.08):
                pen.fill(oval(0, 0, reach), WHITE, chance.uniform(0, 0.35))
            self.goods(pen, kind, 0, chance.uniform(0.07, 0.11))
        with pen.at(place, size=height):
            pen.stroke(lettering(self.font, "3:1" if kind == ANY else "2:1"), WHITE, 0.25, 0.7)
        self.rate(pen, kind, place, height, (25, 25, 35))

    def disc(self, pen: Pen, kind: int) -> None:
        chance, large = self.chance, self.form == "large disc"
        radius = chance.uniform(0.27, 0.38) if large else chance.uniform(0.13, 0.23)
        colored = kind != ANY and chance.odds(0.65)
        paper = chance.among([(255, 255, 255), (250, 245, 225), (225, 200, 160)], 0.4)
        color = chance.among(FLAT[kind], 0.7) if colored else paper
        rim = chance.choice([WHITE, (100, 70, 40), BLACK])
        pen.outlined(oval(0, 0, radius), color, rim, chance.uniform(0, 0.025))
        shown = chance.choices(["both", "goods", "rate", "name"], [5, 2, 2 if colored else 0, 1])[0]
        if large and colored and chance.odds(0.6):
            pen.paste(image(ground(chance, 20, color, 0.15)), radius * 0.7)
        elif shown == "rate" or (kind == ANY and chance.odds(0.6)):
            self.rate(pen, kind, (0, 0), radius * chance.uniform(0.5, 0.75), (30, 30, 30))
        elif shown == "goods":
            self.goods(pen, kind, 0, radius * 0.6)
        else:
            if chance.odds(0.4):
                pen.fill(oval(0, radius * 0.55, radius * 0.75, radius * 0.38), paper)
            if shown == "both":
                self.goods(pen, kind, -radius * 0.3, radius * chance.uniform(0.4, 0.6))
            elif kind != ANY:
                name = NAMES[kind].split()[0].title()
                pen.text(self.font, name, (0, -radius * 0.25), radius * 0.35, BLACK)
            self.rate(pen, kind, (0, radius * 0.52), radius * 0.38, (30, 30, 30))
