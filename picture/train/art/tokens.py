"""Number tokens, and the robber who hides them."""

from .chance import BLACK, WHITE, Chance, Color, Point, mix
from .pen import POSTER, SANS, SERIF, Pen, box, fonts, lettering, oval

NUMBERS = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12]
CARD: list[Color] = [(235, 215, 165), (240, 228, 190), (225, 200, 145), (245, 238, 220)]
PAPER: list[Color] = [(232, 232, 226), (255, 255, 255), (253, 248, 232), (240, 220, 180)]


class Tokens:
    """One design of token: from a box if `printed`, else from a screen."""

    def __init__(self, chance: Chance, printed: bool) -> None:
        self.chance, self.printed = chance, printed
        uniform, odds = chance.uniform, chance.odds
        families = chance.choices([SERIF, SANS, POSTER], [17, 2, 1] if printed else [2, 5, 3])[0]
        self.font = chance.choice(fonts(*families))
        self.face = chance.among(CARD if printed else PAPER, 0.6)
        self.ink = chance.among([(25, 22, 20), (50, 40, 30), (15, 15, 25)])
        self.red = chance.among([(200, 35, 30), (185, 50, 40), (220, 55, 35), (170, 25, 30)])
        self.wide, self.tracking = uniform(0.88, 1.1), chance.choice([-0.12, -0.06, 0, 0, 0.04])
        self.bolder = uniform(0, 0.05) if odds(0.35) else 0
        self.dots = odds(0.65)
        self.letter = printed and self.dots and odds(0.3)
        self.point = printed and not self.dots and odds(0.9)
        self.underline = not self.dots and not self.point and odds(0.2)
        self.rim = uniform(0.004, 0.014) if odds(0.15 if printed else 0.5) else 0
        self.form, self.by_odds = "round", False
        if printed:
            self.radius = uniform(0.145, 0.19)
            self.height = self.radius * (uniform(0.7, 0.98) if self.dots else uniform(0.95, 1.25))
            self.height *= 0.88 if self.letter else 1
            self.shrink = chance.choice([0, uniform(0, 0.1)]) if self.dots else uniform(0.07, 0.135)
            return
        self.form = chance.choices(["round", "square", "none"], [6, 3, 1.2])[0]
        self.radius = uniform(0.16, 0.27 if self.form == "round" else 0.22)
        self.height = self.radius * uniform(0.65, 1.15)
        self.shrink = uniform(0, 0.1) if odds(0.2) else 0
        if odds(0.3):
            self.ink = chance.near((5, 65, 15))
        if odds(0.1):
            self.by_odds, self.dots, self.form = True, False, "round"
        elif odds(0.4 if self.form == "none" else 0.05):
            self.ink, self.face = WHITE, chance.near((45, 45, 50))
        if self.by_odds or odds(0.12):
            self.red = self.ink

    def draw(self, pen: Pen, number: int | None) -> None:
        """Draws a token upright at the origin, blank if it has no number."""
        chance, radius = self.chance, self.radius
        dots = (6 - abs(7 - (number or 7))) % 6
        face = self.face
        if self.by_odds:
            face = mix((255, 255, 40), (255, 20, 10), max(0, dots - 1) / 4)
        if self.form != "none":
            shape = box(0, 0, radius, radius, radius if self.form == "round" else radius / 5)
            with pen.at((chance.about(0.018), chance.about(0.018)) if self.printed else (0, 0.008)):
                pen.fill(shape, BLACK, chance.uniform(0.1, 0.7))
            pen.outlined(shape, face, mix(face, BLACK, 0.6), self.rim)
        if number is None:
            return
        ink = self.red if dots == 5 else self.ink
        height = self.height * (1 - self.shrink * (5 - dots))
        digits = lettering(self.font, str(number), self.tracking)
        width = digits.getBounds().width() * height
        wide = min(self.wide, radius * 1.65 / width)
        lift = radius * chance.uniform(0.08, 0.22) if self.dots and not self.letter else 0
        with pen.at((0, -lift), size=height, wide=wide):
            pen.outlined(digits, ink, ink, self.bolder)
        below = height / 2 - lift
        if self.dots:
            step = radius * (
                chance.uniform(0.14, 0.23) if self.printed else chance.uniform(0.2, 0.28)
            )
            y, size = below + radius * chance.uniform(0.14, 0.3), step * chance.uniform(0.3, 0.42)
            for dot in range(dots):
                pen.fill(oval((dot - (dots - 1) / 2) * step, y, size), ink)
        if self.letter:
            letter = chance.choice([*"ABCDEFGHIJKLMNOPQRSTUVWXY", "Za", "Zb"])
            pen.text(self.font, letter, (0, -height / 2 - radius * 0.27), radius * 0.29, ink)
        if number in (6, 9) and self.point:
            pen.fill(
                oval(width * wide / 2 + height * 0.13, below - height * 0.1, height * 0.1), ink
            )
        if number in (6, 9) and self.underline:
            pen.fill(box(0, below + height * 0.15, width / 2, height * 0.04), ink)


def die(pen: Pen, chance: Chance) -> None:
    color = chance.among([(200, 35, 35), (240, 205, 50), (240, 238, 230)])
    spots = (240, 210, 70) if color[1] < 100 else chance.choice([BLACK, (190, 30, 30)])
    with pen.at((0, 0), chance.uniform(0, 90), chance.uniform(0.09, 0.13)):
        pen.fill(box(0.2, 0.3, 1, 1, 0.3), mix(color, BLACK, 0.5))
        pen.fill(box(0, 0, 1, 1, 0.3), color)
        for spot in chance.sample(range(9), chance.randint(1, 6)):
            pen.fill(oval((spot % 3 - 1) * 0.55, (spot // 3 - 1) * 0.55, 0.19), spots)


def robber(pen: Pen, chance: Chance, lean: Point, base: float) -> None:
    """A pawn on the origin, whose head is seen at `lean`."""
    color = chance.among(
        [(120, 118, 115), (35, 35, 38), (160, 158, 155), (90, 85, 75), (190, 170, 120)]
    )
    pen.fill(oval(chance.about(0.05), chance.about(0.05), base * 1.1), BLACK, 0.3)
    for up, size in [(0, 1), (0.15, 0.8), (0.4, 0.95), (0.6, 0.9), (1, 0.68)]:
        x, y = lean[0] * up, lean[1] * up
        pen.outlined(oval(x, y, base * size), color, mix(color, BLACK, 0.3), 0.005)
    pen.fill(oval(lean[0] + 0.01, lean[1] - 0.01, base * 0.3), WHITE, chance.uniform(0, 0.4))
