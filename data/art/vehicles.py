# Cars, the train, the ship and aircraft.
# SPDX-License-Identifier: GPL-3.0-or-later
from functools import lru_cache

from canvas import Canvas, stencil
from model import Slab, blob, mirrored, oblong, render, turn
from palette import (ASPHALT, BLACK, CHALK, CLAY, GLASS, LAWN, NAVY, OCHRE, RED, STEEL, TEAL, WATER, Material)

CAR_PAINTS = (RED, GLASS, CHALK, OCHRE, TEAL, LAWN)
_WAKE = Material(*[WATER.pale] * 5)


@lru_cache(maxsize=None)
def car(colour: int, quarter: int) -> Canvas:
    paint = CAR_PAINTS[colour]
    inks = {"b": paint.base, "l": paint.light, "d": paint.dark, "w": NAVY.dark}
    return stencil("blb dwd blb blb ddd", inks).turned(quarter)


def train(heading: int) -> Canvas:
    return render(32, [
        Slab(oblong(1, -3, 1), ASPHALT),
        Slab(oblong(3, -13, -1), CHALK, 1, 2),
        Slab(oblong(1, -12, -2), RED, 1),
        Slab(mirrored((1.5, 13), (3, 10), (3, 0)), RED, 1, 2),
        Slab(oblong(2, 7, 9), NAVY, 1),
        Slab(oblong(2, 2, 7), CHALK, 2, 1),
    ], heading, outline=ASPHALT.deep)


def ship(heading: int) -> Canvas:
    cargo = (CLAY, GLASS, OCHRE, CHALK, TEAL, RED)
    return render(48, [
        Slab(mirrored((0, 21), (5, 15), (7, 0), (8, -22), (5, -17), (3, -23), (1, -18)), _WAKE, -1),
        Slab(mirrored((0, 20), (3.5, 15), (5, 9), (5, -15), (3, -18)), RED, 1, 2),
        Slab(mirrored((0, 18), (3, 13), (4, 9), (4, -15), (2, -17)), STEEL, 1),
        *(Slab(oblong(2, place // 2 * 6 - 7, place // 2 * 6 - 2, place % 2 * 4 - 2), paint, 2, 1)
          for place, paint in enumerate(cargo)),
        Slab(oblong(4, -15, -9), CHALK, 4, 3),
        Slab(oblong(3, -11, -10), NAVY, 4),
        Slab(blob(0, -13, 1.5, 1.5), OCHRE, 6, 2),
    ], heading)


def airliner() -> list[Slab]:
    return [
        *(Slab(oblong(1, 0, 5, side), GLASS) for side in (-6, 6)),
        Slab(mirrored((2, 4), (14, -3), (14, -5), (2, -2)), CHALK),
        Slab(mirrored((1, -9), (6, -12), (6, -14), (1, -13)), RED),
        Slab(mirrored((0.6, 14), (2, 11), (2, -8), (0.8, -14)), CHALK, 1, 1),
        Slab(oblong(1.2, 10, 11.4), NAVY, 1),
        Slab(oblong(0.8, -14, -9), RED, 2, 1),
    ]


def plane(heading: int) -> Canvas:
    return render(48, airliner(), heading, (7, 9), STEEL.deep)


def helicopter(heading: int, frame: int) -> Canvas:
    picture = render(32, [
        *(Slab(oblong(0.6, -3, 4, side), ASPHALT) for side in (-3.5, 3.5)),
        Slab(oblong(0.9, -11, 0), OCHRE),
        Slab(oblong(2.6, -11, -9.4), RED),
        Slab(blob(0, 1, 3, 5), OCHRE, 1, 1),
        Slab(blob(0, 3.8, 2.1, 1.9), GLASS, 1),
    ], heading, (4, 5), ASPHALT.deep)
    blades = [Slab(turn(oblong(0.55, -9, 9), eighths + frame + 0.5), CHALK, 2) for eighths in (0, 2)]
    picture.blit(0, 0, render(32, blades, 0))
    picture.rect(15, 13, 2, 2, BLACK)
    return picture
