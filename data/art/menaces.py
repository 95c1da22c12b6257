# The monster and the tornado.
# SPDX-License-Identifier: GPL-3.0-or-later
import math

from canvas import Canvas, Dice, oval
from model import Slab, blob, mirrored, render
from palette import ACID, BLACK, CREAM, DUST, EARTH, FLAME, PLUM, STEEL, Material
from scene import curved

_EYE = Material(*[ACID] * 5)


def monster(heading: int, stride: int) -> Canvas:
    """A horned, six-legged salamander with a burning crest."""
    swing = stride - 1
    slabs = []
    for side in (-1, 1):
        for pair, hip in enumerate((-6, 0, 6)):
            foot = hip * 1.35 + 2.2 * swing * side * (-1) ** pair
            slabs += [Slab(blob(side * 12.5, foot + 1, 1.6, 1.6), CREAM),
                      Slab([(0, hip + 2), (side * 12, foot + 2), (side * 12, foot - 1.5), (0, hip - 3)],
                           PLUM, 1, 1)]
    for joint in range(6, 0, -1):
        sway = swing * joint * joint / 8
        slabs.append(Slab(blob(sway, -6 - 2.3 * joint, 4.8 - 0.6 * joint, 2.6), PLUM, 1, 1))
    slabs += [Slab(blob(0, 0, 7, 10.5), PLUM, 3, 3), Slab(blob(0, 13, 4.6, 5.6), PLUM, 3, 2)]
    for side in (-1, 1):
        slabs += [Slab([(side * 2, 10), (side * 4, 13), (side * 9, 13), (side * 7, 9.5)], CREAM, 4),
                  Slab(blob(side * 2.2, 15, 1.2, 1.3), _EYE, 4)]
    for spine in (-11, -6, -1, 4):
        slabs.append(Slab(mirrored((0, spine + 4), (2.2, spine + 1.5), (0, spine - 1.5)), FLAME, 4, 1))
    return render(48, slabs, heading, (3, 3), PLUM.deep)


def tornado(frame: int) -> Canvas:
    picture, dice = Canvas(48, 80), Dice(frame)
    for x, y, _, _ in oval(32, 43, 11, 4):
        if (x + y) % 2:
            picture.put(x, y, BLACK)
    picture.ellipse(24, 39, 7, 3, DUST.dark)
    picture.ellipse(23, 38, 5, 2, DUST.pale)
    for up in range(33):
        radius = 1.5 + 13 * (up / 32) ** 1.9
        middle = 24 + 3.5 * math.sin(up / 6 + frame * 0.6) * min(1, up / 10)
        for x, y, across, _ in oval(middle, 39 - up, radius, 1 + radius / 4):
            gust = (up + round(across * 2) + frame * 2) % 6 < 2
            picture.put(x, y, curved(STEEL, across + (0.6 if gust else -0.1)))
    picture.ellipse(middle, 7, 12, 3, STEEL.dark)
    picture.ellipse(middle + frame - 1, 7.5, 7, 1.8, STEEL.deep)
    for _ in range(12):
        picture.rect(12 + dice.below(24), 22 + dice.below(19), 1 + dice.below(2), 1, dice.pick(EARTH))
    return picture
