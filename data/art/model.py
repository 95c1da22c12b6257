# Sprites built from stacked flat shapes, so that one description serves all eight headings.
# SPDX-License-Identifier: GPL-3.0-or-later
import math
from typing import NamedTuple, Sequence

from canvas import Canvas, Point
from palette import BLACK, CLEAR, Material


class Slab(NamedTuple):
    """A polygon in (right, forward) pixels, with its top at `height` and its sides `thickness` deep."""
    outline: Sequence[Point]
    material: Material
    height: int = 0
    thickness: int = 0


def mirrored(*right_side: Point) -> list[Point]:
    return [*right_side, *((-right, forward) for right, forward in reversed(right_side))]


def oblong(half_width: float, back: float, front: float, right: float = 0) -> list[Point]:
    return [(right + x, y) for x, y in mirrored((half_width, front), (half_width, back))]


def blob(right: float, forward: float, half_width: float, half_length: float) -> list[Point]:
    angles = (step * math.tau / 12 for step in range(12))
    return [(right + half_width * math.cos(a), forward + half_length * math.sin(a)) for a in angles]


def turn(outline: Sequence[Point], eighths: float) -> list[Point]:
    """Turns clockwise. Rounding keeps the last bits of sine and cosine from deciding any pixel."""
    sine, cosine = round(math.sin(eighths * math.pi / 4), 4), round(math.cos(eighths * math.pi / 4), 4)
    return [(x * cosine + y * sine, y * cosine - x * sine) for x, y in outline]


def _covered(outline: Sequence[Point]) -> set[tuple[int, int]]:
    """The pixels inside a polygon, as (east, south) of its origin."""
    edges = list(zip(outline, [*outline[1:], outline[0]]))
    pixels: set[tuple[int, int]] = set()
    for row in range(math.floor(min(y for _, y in outline)), math.ceil(max(y for _, y in outline))):
        north = row + 0.5
        cuts = sorted(x + (north - y) * (to_x - x) / (to_y - y)
                      for (x, y), (to_x, to_y) in edges if (y <= north) != (to_y <= north))
        for west, east in zip(cuts[::2], cuts[1::2]):
            pixels.update((x, -row - 1) for x in range(math.ceil(west - 0.5), math.ceil(east - 0.5)))
    return pixels


def render(size: int, slabs: Sequence[Slab], heading: int, shadow: tuple[int, int] = (0, 0),
           outline: int = CLEAR) -> Canvas:
    """Draws slabs in order, over a dithered shadow that falls `shadow` pixels away."""
    body, result, middle = Canvas(size, size), Canvas(size, size), size // 2
    for slab in slabs:
        pixels = _covered(turn(slab.outline, heading))
        for x, y in pixels:
            body.rect(middle + x, middle + y - slab.height + 1, 1, slab.thickness, slab.material.dark)
            if any(shadow) and (x + y) % 2:
                result.put(middle + x + shadow[0], middle + y + shadow[1], BLACK)
        for x, y in pixels:
            sunny = ((x - 1, y) not in pixels or (x, y - 1) not in pixels) and (x + 1, y) in pixels
            tone = slab.material.light if sunny else slab.material.base
            body.put(middle + x, middle + y - slab.height, tone)
    if outline:
        result.paint(0, 0, size, size, lambda x, y: outline if body.get(x - 1, y) or body.get(x + 1, y) or
                     body.get(x, y - 1) or body.get(x, y + 1) else CLEAR)
    result.blit(0, 0, body)
    return result
