"""What light, lenses and compression do to a square drawing."""

import cv2
import numpy as np

from .chance import Array, Chance

GREY = np.array([[0.3, 0.59, 0.11]] * 3, np.float32)
HUE = np.array([[0, -1, 1], [1, 0, -1], [-1, 1, 0]])


def photograph(chance: Chance, drawing: Array, coarsest: float) -> Array:
    """`coarsest` is the least share of the drawing's resolution that may be left."""
    side, uniform = len(drawing), chance.uniform
    small = 48
    light = 1 + chance.noise(small, 3) * uniform(0, 0.18)
    if chance.odds(0.3):
        light *= 1 - uniform(0.15, 0.5) * np.clip(chance.noise(small, 4) * uniform(2, 9) - 2, 0, 1)
    glare = np.full_like(light, uniform(0, 0.18) if chance.odds(0.4) else 0)
    if chance.odds(0.4):
        glare += uniform(0.1, 0.5) * np.clip(chance.noise(small, 3) * 0.6, 0, 1)
    # Some photos have a strong cast, or are overexposed, as from a webcam or through a filter.
    harsh = chance.odds(0.25)
    warmth = chance.gauss(0.12, 0.26) if harsh else chance.gauss(0.06, 0.14)
    cast = np.exp([warmth * 0.6, chance.gauss(0, 0.09 if harsh else 0.035), -warmth * 1.4])
    cast *= uniform(0.65, 1.5 if harsh else 1.2) / cast.max() ** 0.7
    vivid = uniform(0.7, 1.6 if harsh else 1.35)
    colors = cast[:, None] * (vivid * np.eye(3) + (1 - vivid) * GREY + chance.gauss(0, 0.03) * HUE)
    sky = (uniform(190, 255) * cast ** uniform(-0.6, 1)).astype(np.float32)
    gain = cv2.resize(cv2.merge([light * (1 - glare)] * 3), (side, side))
    veil = cv2.resize(glare[..., None] * sky, (side, side))
    lit = cv2.transform(np.ascontiguousarray(drawing), colors)
    pixels = cv2.add(cv2.multiply(lit, gain, dtype=cv2.CV_32F), veil, dtype=cv2.CV_8U)
    levels = np.linspace(0, 1, 256) ** np.exp(chance.gauss(0, 0.18))
    levels += uniform(-0.1, 0.6) * (levels * levels * (3 - 2 * levels) - levels)
    pixels = cv2.LUT(pixels, (255 * levels).astype(np.uint8))
    across = uniform(coarsest, 1.2)
    sizes = [min(side, int(side * across * share)) for share in (1, uniform(0.7, 1))]
    chance.shuffle(sizes)
    pixels = cv2.resize(cv2.GaussianBlur(pixels, (3, 3), uniform(0.2, 0.5) / across), sizes)
    if chance.odds(0.15):
        streak = np.eye(3, dtype=np.float32) if chance.odds(0.5) else np.ones((1, 3), np.float32)
        pixels = cv2.filter2D(pixels, -1, np.rot90(streak, chance.randrange(2)) / 3)
    if chance.odds(0.4):
        sharper = uniform(0.3, 1.2)
        pixels = cv2.addWeighted(pixels, 1 + sharper, cv2.blur(pixels, (3, 3)), -sharper, 0)
    grain = chance.randint(1, 9)
    noise = chance.arrays.integers(-grain, grain + 1, pixels.shape, np.int8)
    return compressed(chance, cv2.add(pixels, noise, dtype=cv2.CV_8U), side)


def screenshot(chance: Chance, drawing: Array, coarsest: float) -> Array:
    side, pixels = len(drawing), np.ascontiguousarray(drawing)
    if chance.odds(0.15):
        pixels = cv2.convertScaleAbs(pixels, alpha=chance.uniform(0.5, 1))
    if chance.odds(0.3):
        return pixels
    kept = int(side * chance.uniform(coarsest, 1))
    blurred = cv2.GaussianBlur(pixels, (3, 3), chance.uniform(0.2, 0.7))
    return compressed(chance, cv2.resize(blurred, (kept, kept)), side)


def compressed(chance: Chance, pixels: Array, side: int) -> Array:
    if chance.odds(0.6):
        quality = [cv2.IMWRITE_JPEG_QUALITY, chance.randint(55, 97)]
        _, file = cv2.imencode(".jpg", np.ascontiguousarray(pixels[..., ::-1]), quality)
        pixels = cv2.imdecode(file, cv2.IMREAD_COLOR_RGB)
    return cv2.resize(pixels, (side, side))
