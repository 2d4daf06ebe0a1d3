"""Harbours: their jetties, and signs for wood, brick, sheep, wheat, ore and any."""

from itertools import pairwise, product

from . import icons
from .chance import BLACK, WHITE, Chance, Color, Point, mix
from .pen import SANS, SERIF, Pen, box, fonts, image, lettering, line, oval, polygon
from .surroundings import SEA
from .tiles import FLAT, NAMES, ground

ANY = 5
BILLOW = [(0, -1), (0.7, -0.55), (1, 0), (0.85, 0.5), (0, 1)]


class Harbors:
    """One design of harbour. A sign stands `offshore` from the middle of its edge."""

    def __init__(self, chance: Chance, printed: bool) -> None:
        self.chance, uniform = chance, chance.uniform
        forms = ["sail", "cog", "square sail", "bare", "disc", "far disc", "large disc"]
        weights = [0, 4, 2, 3.5, 0.8, 0.8, 0.3] if printed else [5.5, 0.4, 0, 0.4, 3.5, 0, 0.7]
        self.form = chance.choices(forms, weights)[0]
        # Whether the signs stand upright in the picture. Otherwise they turn with their edges.
        self.upright = not printed and self.form != "cog"
        self.offshore = {
            "sail": uniform(0.44, 0.56),
            "cog": uniform(0.27, 0.42),
            "square sail": uniform(0.44, 0.6),
            "bare": uniform(0.22, 0.35),
            "disc": uniform(0.25, 0.52),
            "far disc": uniform(0.62, 0.76),
            "large disc": 0.5,
        }[self.form]
        self.font = chance.choice(fonts(*(SERIF if chance.odds(0.7 if printed else 0.3) else SANS)))
        self.planks = chance.among([(130, 110, 85), (165, 135, 90), (100, 80, 60)])
        if not printed:
            self.planks = chance.among([(220, 150, 50), (220, 150, 50), (170, 115, 60), (240,) * 3])
        self.jetty = uniform(0.04, 0.11)
        self.reach = uniform(0.5, 0.7) if self.form == "sail" else uniform(0.45, 1)
        self.splay = 0.0
        if self.form in ("cog", "bare"):
            self.splay, self.jetty = uniform(0.05, 0.2), uniform(0.07, 0.12)
            self.reach = uniform(0.19, 0.27) / self.offshore
        # Our own page ends each jetty in a dark dot.
        self.posts = not printed and self.form == "disc" and chance.odds(0.6)
        self.marks = chance.odds(0.6 if self.form == "large disc" else 0.06)
        self.size = uniform(0.88, 1.15)
        # A ship on a screen is placed by its hull, so all its signs are off the same way.
        self.shift = (uniform(-0.07, 0.04), uniform(-0.12, 0.02)) if self.form == "sail" else (0, 0)
        self.loose = printed and self.form in ("cog", "square sail", "disc") and chance.odds(0.25)
        self.sea = chance.among(SEA)

    def turn(self) -> float:
        """Of one sign against its edge, with the sea above it. Ships are printed to face the table."""
        chance = self.chance
        if self.loose and chance.odds(0.3) or self.form == "disc" and chance.odds(0.6):
            return chance.uniform(0, 360)
        turns = {"cog": 180 + chance.about(50), "square sail": 180 + chance.gauss(0, 8)}
        return turns.get(self.form, chance.gauss(0, 4))

    def jetties(self, pen: Pen, sand: Color) -> None:
        """Drawn with the edge on the x axis and the sea above it."""
        chance = self.chance
        if self.form == "square sail":
            for side in (-1, 1):
                spit = line((side * 0.3, -0.03), (side * 0.22, -0.16), (side * 0.17, -0.3))
                pen.stroke(spit, WHITE, self.jetty + 0.04, 0.5)
                pen.stroke(spit, sand, self.jetty + 0.01)
                for step in range(9):
                    x, y = side * (0.26 - step * 0.013), -0.08 - step * 0.028
                    rock = oval(x + chance.about(0.025), y, chance.uniform(0.012, 0.028))
                    pen.fill(rock, chance.near((85, 80, 80), 2))
            return
        if self.form == "far disc":
            for side, step in product((-1, 1), range(9)):
                along = step / 9
                dot = oval(side * 0.27 * (1 - along) ** 1.5, -0.08 - along * 0.48, 0.008, 0.018)
                pen.fill(dot, WHITE, 0.8)
            pen.text(self.font, chance.choice(["2:1", "3:1"]), (0, -0.14), 0.15, (235, 235, 235))
            return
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
            for a, b in pairwise(places):
                plank = line(a, (a[0] * 0.25 + b[0] * 0.75, a[1] * 0.25 + b[1] * 0.75))
                pen.stroke(plank, self.planks, self.jetty * 0.85)
            if self.posts:
                pen.stroke(line((start, 0), places[0]), mix(self.planks, BLACK, 0.35), self.jetty)
                pen.fill(oval(start, 0, chance.uniform(0.055, 0.085)), chance.near((107, 66, 38)))

    def sign(self, pen: Pen, kind: int) -> None:
        ships = {"sail": self.sail, "cog": self.cog, "square sail": self.square_sail}
        draw = {**ships, "bare": self.bare}.get(self.form, self.disc)
        with pen.at((0, 0), size=self.size):
            if self.loose:
                self.card(pen)
            draw(pen, kind)

    def card(self, pen: Pen) -> None:
        """The piece of card on which a loose harbour is printed."""
        chance = self.chance
        card = polygon((-0.16, 0.19), (-0.17, -0.12), (0, -0.24), (0.17, -0.12), (0.16, 0.19))
        with pen.at((chance.about(0.025), chance.about(0.025))):
            pen.fill(card, BLACK, chance.uniform(0.1, 0.7))
        pen.outlined(card, self.sea, mix(self.sea, WHITE, 0.4), 0.006)

    def rate(self, pen: Pen, kind: int, place: Point, height: float, ink: Color) -> None:
        pen.text(self.font, "3:1" if kind == ANY else "2:1", place, height, ink)

    def goods(self, pen: Pen, kind: int, y: float, size: float, ink: Color | None = None) -> None:
        chance = self.chance
        if kind == ANY:
            font = chance.choice(fonts(*SANS, *SERIF))
            pen.text(font, "?", (0, y), size * chance.uniform(1.5, 2), ink or (35, 30, 30))
            return
        # The oldest frames show a white sheep, and several small rocks.
        is_older = self.form == "square sail" and kind in (2, 4) and chance.odds(0.6)
        if not self.upright and not is_older and chance.odds(0.9):
            parts = icons.painted_goods(chance, kind)
            with pen.at((chance.about(0.01), y), chance.about(14), size, chance.choice([1, 1, -1])):
                if self.form == "bare":
                    glow = chance.uniform(0.15, 0.5)
                    for shape, _ in parts:
                        pen.stroke(shape, (255, 250, 230), 0.4, glow)
                icons.draw(pen, parts, chance.choice([0, 0, 0.03]))
            return
        parts = icons.icon(chance, kind, 0.85 if self.upright else 0.1)
        with pen.at((chance.about(0.01), y), chance.about(6), size, chance.uniform(0.88, 1.12)):
            gaps = chance.uniform(0.03, 0.12) if kind in (1, 4) else chance.choice([0, 0, 0.04])
            icons.draw(pen, parts, gaps if ink else chance.uniform(0.04, 0.12), ink, WHITE)

    def sail(self, pen: Pen, kind: int) -> None:
        """A cartoon ship with the goods on its sail."""
        chance, hull = self.chance, self.chance.near((205, 135, 45))
        uniform = chance.uniform
        with pen.at((chance.about(0.015), chance.about(0.015)), wide=chance.choice([1, 1, 1, -1])):
            pen.fill(oval(0.04, 0.27, 0.13, 0.035), (150, 215, 240))
            deck = polygon((-0.1, 0.17), (0.19, 0.11), (0.17, 0.23), (0.04, 0.26), (-0.05, 0.25))
            pen.outlined(deck, hull, mix(hull, BLACK, 0.5), 0.01)
            pen.stroke(line((-0.06, 0.21), (0.05, 0.22), (0.18, 0.17)), (120, 70, 20), 0.008)
            pen.fill(box(0.02, -0.2, 0.015, 0.06), hull)
            pen.fill(box(0.12, -0.24, 0.09, 0.015), WHITE)
            belly, top = uniform(0.13, 0.18), uniform(0.16, 0.19)
            left = [(-0.07 - (belly - 0.07) * x, top * y) for x, y in BILLOW]
            right = [(0.15 - uniform(0.02, 0.04) * x, -top * y) for x, y in BILLOW]
            cloth = polygon(*left, *right) if chance.odds(0.7) else box(0, 0, belly, top, 0.06)
            pen.outlined(cloth, chance.choice([WHITE, (220, 220, 226)]), (90, 90, 100), 0.007)
            pen.fill(oval(0, -0.02, 0.12, 0.15), WHITE)
            pen.fill(box(0.03, -top, 0.1, 0.014), hull)
        ink = chance.among([(85, 38, 38), (75, 35, 35), (40, 35, 35)])
        y, size = uniform(-0.07, -0.045), uniform(0.062, 0.098)
        self.goods(pen, kind, y, size, ink if chance.odds(0.75) else None)
        pale = mix(ink, WHITE, uniform(0, 0.35))
        self.rate(pen, kind, (0, uniform(0.065, 0.095)), uniform(0.06, 0.085), pale)

    def cog(self, pen: Pen, kind: int) -> None:
        """A painted ship, whose small billowing sail shows the goods."""
        chance, uniform = self.chance, self.chance.uniform
        with pen.at(
            (0, 0), chance.choice([-35, 35]) + chance.about(15), wide=chance.choice([1, -1])
        ):
            hull = polygon((-0.17, 0.06), (0, 0.06), (0.14, 0.05), (0.09, 0.13), (-0.1, 0.135))
            pen.outlined(hull, chance.near((135, 100, 70), 1.5), (75, 55, 42), 0.012)
            pen.stroke(line((-0.14, 0.08), (-0.06, 0.12), (0.08, 0.11)), (185, 155, 120), 0.01)
        paper = chance.near((230, 220, 200), 0.6)
        pen.fill(oval(0, 0.02, 0.103, 0.085), mix(paper, (120, 85, 55), uniform(0.1, 0.6)))
        ends = [(-0.08, -0.11), (0.08, -0.11), (0.095, 0), (0.06, 0.08), (-0.06, 0.08), (-0.095, 0)]
        pen.fill(
            polygon(*((x + chance.about(0.012), y + chance.about(0.012)) for x, y in ends)), paper
        )
        ink = mix((40, 35, 35), paper, uniform(0, 0.4))
        with pen.at((0, 0), chance.choice([0, 0, 0, 0, 180]) + chance.about(12)):
            if kind == ANY:
                mark = chance.choice([(40, 90, 160), ink])
                self.goods(pen, kind, -0.055, uniform(0.028, 0.038), mark)
                self.rate(pen, kind, (0, 0.025), uniform(0.042, 0.06), ink)
            else:
                self.goods(pen, kind, 0.015, uniform(0.065, 0.092))
                self.rate(pen, kind, (0, -0.072), uniform(0.028, 0.042), ink)

    def square_sail(self, pen: Pen, kind: int) -> None:
        """A dark ship under a large sail, with small goods above a large rate."""
        chance, uniform = self.chance, self.chance.uniform
        pen.fill(box(0, 0.14, 0.125, 0.045, 0.03), chance.near((80, 65, 65), 2))
        for x in (-0.07, -0.02, 0.03, 0.08):
            pen.fill(oval(x, 0.125, 0.014), chance.choice([(190, 200, 225), (150, 80, 70)]))
        pen.stroke(line((0, -0.1), (0, -0.19)), (95, 60, 60), 0.012)
        cloth = polygon((-0.13, -0.14), (0.11, -0.09), (0.115, 0.09), (-0.1, 0.1))
        pen.outlined(cloth, chance.near((228, 215, 205), 0.6), (110, 90, 85), uniform(0.004, 0.014))
        mark = chance.near((50, 65, 140)) if kind == ANY else None
        self.goods(pen, kind, -0.04, 0.04 if kind == ANY else uniform(0.045, 0.075), mark)
        self.rate(pen, kind, (0, 0.05), uniform(0.05, 0.068), (40, 35, 40))

    def bare(self, pen: Pen, kind: int) -> None:
        """The goods or the rate straight on the sea, in a glow."""
        chance = self.chance
        height = chance.uniform(0.058, 0.095) if kind == ANY else chance.uniform(0.032, 0.05)
        place = (0, chance.uniform(0, 0.05) if kind == ANY else chance.uniform(0.1, 0.125))
        if kind != ANY:
            self.goods(pen, kind, 0, chance.uniform(0.085, 0.115))
        with pen.at(place, size=height):
            rate = lettering(self.font, "3:1" if kind == ANY else "2:1")
            for width in (0.5, 0.25):
                pen.stroke(rate, WHITE, width, chance.uniform(0.15, 0.6))
        self.rate(pen, kind, place, height, mix((25, 25, 35), self.sea, chance.uniform(0, 0.5)))

    def disc(self, pen: Pen, kind: int) -> None:
        chance, large = self.chance, self.form == "large disc"
        radius = chance.uniform(0.27, 0.38) if large else chance.uniform(0.13, 0.23)
        colored = kind != ANY and chance.odds(0.65)
        paper = chance.among([(255, 255, 255), (250, 245, 225), (225, 200, 160)], 0.4)
        color = chance.among(FLAT[kind], 0.7) if colored else paper
        if self.form == "far disc":
            color = paper if kind == ANY else chance.near((185, 160, 95), 1.5)
            pen.outlined(oval(0, 0, chance.uniform(0.16, 0.2)), color, (235, 235, 225), 0.018)
            self.goods(pen, kind, 0, chance.uniform(0.11, 0.15))
            return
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
