"""Small pictures of the resources, each different, within about 1 of the origin."""

from collections.abc import Callable

import skia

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


def painted_goods(chance: Chance, terrain: int) -> Icon:
    """Goods as the boxes paint them: logs, loose bricks, a standing sheep, a sheaf, a lump."""
    makers = [logs, loose_bricks, shaggy_sheep, sheaf, lump]
    return makers[terrain](chance)


def logs(chance: Chance) -> Icon:
    """A bundle, with the pale cut ends together at one side."""
    bark = chance.among([(115, 82, 52), (100, 70, 45), (135, 105, 55), (115, 65, 48)])
    cut = chance.among([(220, 195, 130), (210, 175, 105), (215, 180, 150)])
    length, girth = chance.uniform(0.45, 0.65), chance.uniform(0.13, 0.17)
    ends = [polar(girth * 2, angle + chance.about(8)) for angle in range(-90, 270, 72)]
    parts: Icon = []
    for x, y in sorted([*ends, (0, 0)]):
        parts.append((box(x * 0.8, y, length, girth, girth / 2), mix(bark, BLACK, 0.55)))
        parts.append((box(x * 0.8, y - girth / 3, length, girth / 2), chance.near(bark, 1.5)))
    for x, y in [*ends, (0, 0)]:
        parts.append((oval(x * 0.8 - length, y, girth * 0.95, girth * 1.1), mix(bark, BLACK, 0.3)))
        parts.append((oval(x * 0.8 - length, y, girth * 0.78, girth * 0.92), chance.near(cut, 0.5)))
    return turned(parts, chance.uniform(-45, 10))


def turned(parts: Icon, degrees: float) -> Icon:
    for shape, _ in parts:
        shape.transform(skia.Matrix.RotateDeg(degrees))
    return parts


def loose_bricks(chance: Chance) -> Icon:
    red = chance.among([(210, 85, 40), (185, 60, 35), (225, 115, 60), (175, 70, 55)])
    parts = [(oval(0, 0.05, 0.85, 0.42), mix(red, BLACK, 0.45))]
    for _ in range(9):
        (x, y), slope = polar(chance.uniform(0.1, 0.7), chance.uniform(0, 360)), chance.about(0.2)
        ends = [(-0.3, -0.13 - slope), (0.3, slope - 0.13), (0.3, 0.13 + slope)]
        ends.append((-0.3, 0.13 - slope))
        parts.append((polygon(*((x + a, y * 0.55 + b) for a, b in ends)), chance.near(red, 1.5)))
    return parts


def shaggy_sheep(chance: Chance) -> Icon:
    coat = chance.among([(110, 108, 65), (135, 130, 95), (90, 90, 60), (160, 160, 150)])
    dark = mix(coat, BLACK, chance.uniform(0.2, 0.55))
    parts: Icon = [(oval(0, 0.68, 0.7, 0.16), chance.choice([(240, 238, 220), (190, 195, 150)]))]
    parts += [
        (box(x + chance.about(0.05), 0.45, 0.075, 0.3), dark) for x in (-0.5, -0.25, 0.3, 0.6)
    ]
    parts += [(box(0.05, 0.02, 0.68, 0.38, 0.28), dark), (oval(0.1, -0.1, 0.55, 0.24), coat)]
    parts.append((oval(chance.about(0.3), -0.15, 0.25, 0.12), mix(coat, WHITE, 0.35)))
    head = chance.uniform(-0.55, -0.35)
    return [*parts, (oval(head, -0.45, 0.2, 0.3), coat), (box(head, -0.62, 0.33, 0.06), dark)]


def sheaf(chance: Chance) -> Icon:
    gold = chance.among([(230, 175, 55), (215, 165, 60), (240, 195, 80), (170, 125, 50)])
    foot, crown = chance.uniform(0.35, 0.55), chance.uniform(0.4, 0.65)
    stalks = polygon((-0.12, -0.1), (0.12, -0.1), (foot, 0.8), (0, 0.9), (-foot, 0.8))
    neck = polygon((-0.1, 0.2), (-crown, -0.45), (crown, -0.45), (0.1, 0.2))
    return [
        (stalks, chance.near(gold)),
        (neck, mix(gold, BLACK, 0.15)),
        (oval(0, -0.55, crown, 0.33), gold),
        (box(0, 0.15, 0.16, 0.06), mix(gold, BLACK, 0.4)),
    ]


def lump(chance: Chance) -> Icon:
    grey = chance.among([(105, 105, 80), (125, 112, 90), (85, 88, 88), (130, 125, 110)])
    rim = [(-1, 0), (-0.55, -0.38), (0.1, -0.5), (0.65, -0.35), (0.95, 0.05), (0.5, 0.48)]
    rim.append((-0.35, 0.45))
    parts = [(polygon(*((x + chance.about(0.08), y + chance.about(0.08)) for x, y in rim)), grey)]
    parts.append((oval(0.15, 0.28, 0.6, 0.17), mix(grey, BLACK, chance.uniform(0.2, 0.55))))
    for _ in range(24):
        x, y = polar(chance.uniform(0, 1), chance.uniform(0, 360))
        fleck = oval(x * 0.7, y * 0.35, chance.uniform(0.06, 0.2), chance.uniform(0.03, 0.06))
        parts.append((fleck, mix(grey, chance.choice([BLACK, WHITE]), chance.uniform(0.2, 0.6))))
    return turned(parts, chance.uniform(-25, 10))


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
