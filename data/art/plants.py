# Trees, hedges and grass.
# SPDX-License-Identifier: GPL-3.0-or-later
import math

from canvas import Canvas, Dice, Point, oval
from palette import EARTH, GRASS, LEAF, PINE, TUFT, Material
from scene import Scene, rounded


def meadow(size: int) -> Scene:
    """Bare ground. Its few tufts repeat on every tile, so they are kept faint."""
    scene = Scene(size, GRASS.base)
    for x, y, colour in ((2, 3, TUFT), (10, 12, TUFT), (11, 5, GRASS.light), (4, 10, GRASS.light)):
        scene.ground.rect(x, y, 2, 1, colour)
    return scene


def tree(scene: Scene, x: float, y: float, radius: float = 3.5, leaves: Material = LEAF) -> None:
    """A round tree whose crown is seen at (x, y)."""
    lift = round(radius * 0.7)
    for column, row, across, down in oval(x, y, radius, radius):
        clump = 0.16 * math.sin(column * 2.1 + row * 0.9) * math.cos(row * 1.7 - column * 0.6)
        z = lift + 2 + round(radius * 0.4 * (1 - across * across - down * down))
        scene.dot(column, row + z, z, rounded(leaves, across + clump, down + clump))
    for column, row, _, _ in oval(x, y + lift, radius * 0.8, radius * 0.7):
        scene.block_light(column, row, lift + 2)
    scene.dot(int(x), int(y + radius), 0, EARTH.deep)


def trees(scene: Scene, radius: float, *places: Point) -> None:
    for x, y in places:
        tree(scene, x, y, radius)


def conifer(scene: Scene, x: int, y: int, height: int = 8) -> None:
    """A fir whose trunk stands at (x, y)."""
    scene.dot(x, y, 0, EARTH.deep)
    for up in range(1, height + 1):
        from_tip = height - up
        spread = (from_tip + 1) // 3 + (from_tip % 3 == 1 and from_tip < 2)
        for across in range(-spread, spread + 1):
            tone = (3 if across < 0 else 2 if across == 0 else 1) - (from_tip % 3 == 2 or up == 1)
            scene.dot(x + across, y, up, PINE[tone + (from_tip < 2)])
            scene.block_light(x + across, y, up - 1)


def hedge(scene: Scene, x: int, y: int, width: int, depth: int) -> None:
    scene.block(x, y, width, depth,
                lambda across, down: (1, LEAF.base if (across + down) % 3 else LEAF.light),
                lambda _x, _z: LEAF.dark)


def flowers(ground: Canvas, x: int, y: int, width: int, depth: int, blooms: Material) -> None:
    dice = Dice(x * 64 + y)
    ground.paint(x, y, width, depth,
                 lambda across, down: LEAF.base if (across + down) % 2 else dice.pick(blooms[2:]))
