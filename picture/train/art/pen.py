"""Shapes and text on a Skia canvas."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import numpy as np
import skia

from .chance import Array, Color, Point

type Shape = skia.Path
FONTS = Path(__file__).parent.parent / "node_modules/@fontsource"
SERIF = [
    "tinos",
    "crimson-text",
    "libre-baskerville",
    "lora",
    "pt-serif",
    "noto-serif",
    "gentium-book-plus",
    "spectral",
    "stix-two-text",
    "libre-bodoni",
    "roboto-slab",
    "bitter",
    "gupter",
    "judson",
    "amiri",
    "cardo",
    "eb-garamond",
]
SANS = ["arimo", "roboto", "open-sans", "lato", "montserrat", "oswald", "rubik", "nunito"]
POSTER = [
    "luckiest-guy",
    "lilita-one",
    "titan-one",
    "grandstander",
    "paytone-one",
    "passion-one",
    "carter-one",
]


@cache
def fonts(*families: str) -> list[str]:
    """The files of those families in the weights from plain to black, the bold ones thrice."""
    names = [
        FONTS / family / f"files/{family}-latin-{weight}-normal.woff"
        for family in families
        for weight in (400, 600, 700, 700, 700, 900)
    ]
    found = [str(name) for name in names if name.exists()]
    if not found:
        raise SystemExit("The fonts are missing. Run `npm install` in picture/train.")
    return found


@cache
def typeface(file: str) -> skia.Font:
    return skia.Font(skia.Typeface.MakeFromFile(file), 100)


@cache
def lettering(file: str, text: str, tracking: float = 0) -> Shape:
    """`text` around the origin, at the size at which an 8 is 1 high."""
    font, shape, x = typeface(file), skia.Path(), 0.0
    glyphs = font.textToGlyphs(text)
    for glyph, width in zip(glyphs, font.getWidths(glyphs), strict=True):
        shape.addPath(font.getPath(glyph) or skia.Path(), x, 0)
        x += width * (1 + tracking)
    eight = font.getPath(font.textToGlyphs("8")[0]).computeTightBounds()
    shape.offset(-shape.computeTightBounds().centerX(), -eight.centerY())
    shape.transform(skia.Matrix.Scale(1 / eight.height(), 1 / eight.height()))
    return shape


def polar(length: float, degrees: float) -> Point:
    return (length * math.cos(math.radians(degrees)), length * math.sin(math.radians(degrees)))


def polygon(*points: Point) -> Shape:
    return skia.Path.Polygon([skia.Point(*point) for point in points], True)


def line(*points: Point) -> Shape:
    return skia.Path.Polygon([skia.Point(*point) for point in points], False)


def oval(x: float, y: float, across: float, down: float = 0) -> Shape:
    down = down or across
    return skia.Path.Oval(skia.Rect(x - across, y - down, x + across, y + down))


def box(x: float, y: float, across: float, down: float, rounding: float = 0) -> Shape:
    rect = skia.Rect(x - across, y - down, x + across, y + down)
    return skia.Path().addRoundRect(rect, rounding, rounding)


def hexagon(width: float) -> Shape:
    return polygon(*(polar(width / math.sqrt(3), 60 * side - 90) for side in range(6)))


def image(pixels: Array) -> skia.Image:
    """Pixels with red, green, blue and opacity from 0 to 255, as Skia can draw them."""
    rgba = np.clip(pixels, 0, 255).astype(np.uint8)
    return skia.Image.fromarray(rgba, skia.kRGBA_8888_ColorType, skia.kUnpremul_AlphaType)


class Pen:
    def __init__(self, side: int) -> None:
        self.pixels = np.full((side, side, 4), 255, np.uint8)
        self.canvas = skia.Canvas(self.pixels, skia.kRGBA_8888_ColorType, skia.kPremul_AlphaType)

    @contextmanager
    def at(self, place: Point, turn: float = 0, size: float = 1, wide: float = 1) -> Iterator[None]:
        self.canvas.save()
        self.canvas.translate(*place)
        self.canvas.rotate(turn)
        self.canvas.scale(size * wide, size)
        yield
        self.canvas.restore()

    def fill(self, shape: Shape, color: Color, opacity: float = 1) -> None:
        self.canvas.drawPath(shape, paint(color, opacity))

    def blurred(self, shape: Shape, color: Color, opacity: float, blur: float) -> None:
        brush = paint(color, opacity)
        brush.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
        self.canvas.drawPath(shape, brush)

    def stroke(self, shape: Shape, color: Color, width: float, opacity: float = 1) -> None:
        brush = paint(color, opacity)
        brush.setStyle(skia.Paint.kStroke_Style)
        brush.setStrokeWidth(width)
        brush.setStrokeJoin(skia.Paint.kRound_Join)
        self.canvas.drawPath(shape, brush)

    def outlined(self, shape: Shape, color: Color, rim: Color, width: float) -> None:
        self.fill(shape, color)
        if width:
            self.stroke(shape, rim, width)

    def text(self, font: str, text: str, place: Point, height: float, color: Color) -> None:
        with self.at(place, size=height):
            self.fill(lettering(font, text), color)

    def paste(self, picture: skia.Image, reach: float) -> None:
        """Draws an `image` as a square around the origin."""
        rect = skia.Rect(-reach, -reach, reach, reach)
        self.canvas.drawImageRect(picture, rect, skia.SamplingOptions(skia.FilterMode.kLinear))


def paint(color: Color, opacity: float) -> skia.Paint:
    brush = skia.Paint()
    brush.setAntiAlias(True)
    brush.setARGB(int(255 * opacity), int(color[0]), int(color[1]), int(color[2]))
    return brush
