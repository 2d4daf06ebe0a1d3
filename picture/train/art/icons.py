"""Small pictures of the resources, each different, within about 1 of the origin."""

from collections.abc import Callable

from .chance import BLACK, WHITE, Chance, Color, mix
from .pen import Pen, Shape, box, line, oval, polar, polygon

Icon = list[tuple[Shape, Color]]


def tree(chance: Chance, x: float = 0, size: float = 1) -> Icon:
    green, tiers = chance.near((50, 130, 55)), chance.choice([2, 3, 3, 3, 4])
    wide, foot = chance.uniform(0.6, 0.85) * size, chance.uniform(0.55, 0.75)
    right = [(0.0, 1 - 2 * size)]
    for tier in range(1, tiers + 1):
        y = right[0][1] + (foot - right[0][1]) * tier / tiers
        reach = wide * (0.3 + 0.7 * tier / tiers)
        right += [(reach, y), (reach * chance.uniform(0.4, 0.65), y)]
    crown = polygon(*((x + a, b) for a, b in right), *((x - a, b) for a, b in reversed(right)))
    return [(box(x, 0.75, chance.uniform(0.09, 0.17), 0.25), (110, 75, 40)), (crown, green)]


def wood(chance: Chance, trees: float) -> Icon:
    if chance.odds(trees):
        behind = tree(chance, -0.6, 0.7) + tree(chance, 0.6, 0.7) if chance.odds(0.3) else []
        return behind + tree(chance)
    bark, cut, slope = chance.near((115, 75, 35)), chance.near((215, 175, 110)), chance.about(0.5)
    parts: Icon = []
    for x, y in [(0.1, 0.35), (-0.15, 0.05), (0.05, -0.3)][: chance.randint(2, 3)]:
        a, b = (x - 0.75, y + slope), (x + 0.8, y - slope)
        ends = [(a[0], a[1] - 0.2), (b[0], b[1] - 0.2), (b[0], b[1] + 0.2), (a[0], a[1] + 0.2)]
        parts += [(polygon(*ends), bark), (oval(*a, 0.17, 0.21), cut)]
    return parts


def brick(chance: Chance) -> Icon:
    red = chance.among([(190, 70, 40), (205, 100, 55), (165, 55, 40)])
    rows = chance.choice([[2, 3, 2], [2, 3, 2], [1, 2, 3], [3, 2, 3], [2, 3], [1, 2], [2, 2, 2]])
    wide, high = 1 / max(rows), chance.uniform(0.17, 0.24) * (3 / max(rows)) ** 0.7
    gap = chance.uniform(0.01, 0.05)
    return [
        (box((2 * at + 1 - count) * wide, y, wide - gap, high - gap, 0.03), chance.near(red, 0.4))
        for row, count in enumerate(rows)
        for y in [(2 * row + 1 - len(rows)) * high]
        for at in range(count)
    ]


def sheep(chance: Chance) -> Icon:
    wool, skin = chance.near((245, 245, 240), 0.3), chance.among([(50, 45, 45), (170, 165, 160)])
    side, high = chance.choice([1, 1, -1]), chance.uniform(0.36, 0.58)
    legs = chance.choice([[-0.6, 0.3], [-0.65, -0.42, 0.15, 0.38], [-0.55, -0.35, 0.2, 0.35]])
    thick, foot = chance.uniform(0.06, 0.13), chance.uniform(0.6, 0.8)
    parts = [(box(side * x, foot - 0.3, thick, 0.3, 0.04), skin) for x in legs]
    body = box(-0.15 * side, -0.05, 0.72, high, chance.uniform(0.3, 0.45))
    for step in range(chance.choice([0, 10])):
        x, y = polar(1, step * 36)
        body.addPath(oval(x * 0.6 - 0.15 * side, y * high * 0.8 - 0.05, 0.2))
    head = oval(side * chance.uniform(0.58, 0.72), chance.uniform(-0.5, -0.2), 0.32, 0.25)
    return [*parts, (body, wool), (head, skin)]


def wheat(chance: Chance) -> Icon:
    gold = chance.among([(230, 180, 50), (205, 150, 40), (240, 200, 90)])
    if chance.odds(0.2):
        top = [polar(chance.uniform(0.85, 1.05), angle) for angle in range(-135, -40, 15)]
        sheaf = polygon(*top, (0.2, 0.15), (0.55, 0.95), (-0.55, 0.95), (-0.2, 0.15))
        return [(sheaf, gold), (box(0, 0.15, 0.25, 0.07), mix(gold, BLACK, 0.4))]
    parts: Icon = []
    lean, fat = chance.about(20), chance.uniform(0.06, 0.15)
    for angle in chance.choice([[0], [-15, 25], [-12, 30], [-32, 0, 32], [-35, 0, 35]]):
        (x, y), length = polar(1, angle + lean - 90), 2 - abs(angle) / chance.uniform(50, 110)
        stalk = polygon((-0.04, 1), (0.04, 1), (x * length, 1 + y * length))
        parts.append((stalk, gold))
        for grain in range(chance.randint(7, 10)):
            along, out = length - 0.13 - 0.12 * grain, (-1) ** grain * min(grain, 1) * fat * 1.3
            parts.append((oval(x * along - y * out, 1 + y * along + x * out, fat, 0.15), gold))
    return parts


def ore(chance: Chance, peaks: float) -> Icon:
    grey = chance.among([(130, 135, 150), (95, 100, 115), (190, 190, 195)])
    parts: Icon = []
    if chance.odds(peaks):
        for x, top in [(0.45, -0.3), (-0.2, -0.75)]:
            parts.append((polygon((x - 0.75, 0.6), (x, top), (x + 0.7, 0.6)), grey))
            parts.append(
                (polygon((x - 0.2, top + 0.35), (x, top), (x + 0.2, top + 0.4)), (240,) * 3)
            )
        return parts
    count, start = chance.choice([1, 3, 4, 5, 5, 6, 6]), chance.uniform(0, 360)
    for rock in range(count):
        x, y = polar(0.62 if rock < count - 1 else 0, start + rock * 360 / max(1, count - 1))
        size = chance.uniform(0.55, 0.95) / count**0.45
        rim = [polar(size * chance.uniform(0.8, 1.2), start + side * 60) for side in range(6)]
        parts.append((polygon(*((x + a, y * 0.7 + b * 0.9) for a, b in rim)), chance.near(grey)))
    return parts


def heap(chance: Chance, terrain: int) -> Icon:
    """Goods as the boxes paint them: logs, loose bricks, a fleece, a sheaf, a lump."""
    parts: Icon = []
    if terrain == 0:
        bark, cut = chance.near((105, 75, 35)), chance.near((215, 175, 100))
        for x, y in [(0, -0.4), (0.1, 0.4), (-0.1, -0.15), (0.05, 0.15)]:
            parts.append((box(x, y, 0.85, 0.2, 0.1), chance.near(bark, 2)))
            parts.append((oval(x + chance.uniform(0.55, 0.8), y, 0.19), cut))
    elif terrain == 1:
        red = chance.among([(205, 80, 40), (185, 60, 35), (220, 110, 65)])
        for _ in range(8):
            x, y, slope = chance.about(0.65), chance.about(0.4), chance.about(0.25)
            ends = [(-0.35, -0.17 - slope), (0.35, slope - 0.17), (0.35, 0.17 + slope)]
            ends.append((-0.35, 0.17 - slope))
            parts.append((polygon(*((x + a, y + b) for a, b in ends)), chance.near(red, 1.5)))
    elif terrain == 2:
        grey = chance.among([(130, 125, 85), (150, 145, 120), (110, 105, 75)])
        hide = [(-0.75, -0.55), (0.75, -0.55), (0.6, 0), (0.8, 0.7), (0, 0.4), (-0.7, 0.7)]
        parts.append((polygon(*hide, (-0.6, 0)), grey))
        parts.append((oval(chance.about(0.2), 0.1, 0.3, 0.22), mix(grey, WHITE, 0.5)))
        for x in (-0.6, -0.2, 0.2, 0.6):
            parts.append((oval(x, chance.uniform(-0.65, -0.4), 0.23, 0.28), (245, 243, 230)))
    elif terrain == 3:
        gold = chance.among([(230, 175, 60), (215, 165, 60), (240, 195, 90)])
        parts.append((polygon((0, -0.2), (0.55, 0.75), (0, 0.9), (-0.55, 0.75)), chance.near(gold)))
        parts.append((polygon((0, 0.2), *(polar(0.9, at) for at in range(-145, -30, 22))), gold))
    else:
        grey = chance.among([(85, 82, 65), (100, 92, 60), (75, 75, 80), (110, 110, 100)])
        rim = [polar(chance.uniform(0.85, 1.1), angle) for angle in range(0, 360, 45)]
        parts.append((polygon(*((x, y * 0.58) for x, y in rim)), grey))
        for _ in range(6):
            glint = oval(chance.about(0.55), chance.about(0.3), 0.2, 0.09)
            parts.append(
                (glint, mix(grey, chance.choice([BLACK, WHITE]), chance.uniform(0.1, 0.4)))
            )
    return parts


def cactus(chance: Chance) -> Icon:
    green = chance.near((110, 145, 75))
    arms = [box(x, y, 0.11, 0.3, 0.1) for x, y in [(-0.4, -0.2), (0.4, -0.35)]]
    return [(part, green) for part in [*arms, box(0, 0, 0.45, 0.09), box(0, 0, 0.17, 0.9, 0.15)]]


def icon(chance: Chance, terrain: int, scenery: float) -> Icon:
    """`scenery` is the chance of trees and peaks rather than logs and rocks."""
    makers: list[Callable[[Chance], Icon]] = [
        lambda chance: wood(chance, scenery),
        brick,
        sheep,
        wheat,
        lambda chance: ore(chance, scenery / 3),
        cactus,
    ]
    return makers[terrain](chance)


def draw(pen: Pen, parts: Icon, rim: float, ink: Color | None = None, gap: Color = BLACK) -> None:
    """In its own colours, or all in `ink` with rims in `gap`."""
    for shape, color in parts:
        pen.outlined(shape, ink or color, gap if ink else mix(color, BLACK, 0.55), rim)


def tuft(pen: Pen, color: Color) -> None:
    for x in (-1, -0.3, 0.4, 1):
        pen.stroke(line((x * 0.3, 0.5), (x, -0.5)), color, 0.2)
