# Ground, water, shores, woods and parks.
# SPDX-License-Identifier: GPL-3.0-or-later
import math

from canvas import TILE, Canvas, Tiles, numbered
from palette import CONCRETE, EARTH, FLAME, GRASS, LAWN, LEAF, PINE, ROSE, SAND, TEAL, WATER, WHITE
from plants import conifer, flowers, meadow, tree
from scene import Scene

# Where the land or open ground lies, in the order of the shore and woods tiles.
SIDES = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


def water() -> Canvas:
    tile = Canvas(TILE, TILE, WATER.base)
    for x, y, length in ((2, 3, 3), (5, 4, 1), (10, 11, 3), (9, 12, 1)):
        tile.rect(x, y, length, 1, WATER.light)
    return tile


def _offshore(x: int, y: int, side: tuple[int, int]) -> tuple[float, float]:
    """How far a pixel is from the land's edge of the tile, and how far (0..1) along that edge."""
    east, south = side
    from_x = TILE - x - 0.5 if east > 0 else x + 0.5
    from_y = TILE - y - 0.5 if south > 0 else y + 0.5
    if east and south:
        return (from_x + from_y - TILE) * 0.8, (from_x - from_y + TILE) / (2 * TILE)
    return (from_x, from_y / TILE) if east else (from_y, from_x / TILE)


def _shore(side: tuple[int, int], variant: int) -> Canvas:
    """The waterline wanders in mid-tile but meets every edge at the same place, so any two join."""
    sway = ((-1.6, 0.0), (-0.6, 0.6)) if all(side) else ((1.8, 0.0), (1.0, -0.8))
    swell, ripple = sway[variant]
    bands = ((-1.2, GRASS.base), (-0.3, GRASS.pale), (1.7, SAND.base), (2.7, WATER.pale), (5.0, WATER.light))

    def colour(x: int, y: int) -> int:
        distance, along = _offshore(x, y, side)
        distance -= swell * math.sin(along * math.pi) ** 2 + ripple * math.sin(along * 2 * math.pi)
        return next((band for limit, band in bands if distance < limit), WATER.base)

    tile = Canvas(TILE, TILE)
    tile.paint(0, 0, TILE, TILE, colour)
    return tile


def _woods() -> Canvas:
    """Trees keep within their tile, because a road or a clearing may cut the woods anywhere."""
    scene = Scene(TILE, LEAF.dark)
    tree(scene, 4.5, 4, 4.4)
    tree(scene, 12.5, 3, 3.2, PINE)
    tree(scene, 11.5, 10, 4.6)
    tree(scene, 3.5, 12.5, 3.6, PINE)
    tree(scene, 8, 14, 2.2)
    return scene.picture()


def _woods_edge(side: tuple[int, int], variant: int) -> Canvas:
    scene = Scene(TILE, GRASS.base)
    east, south = side
    corner = all(side)

    def floor(x: int, y: int) -> int:
        distance, along = _offshore(x, y, side)
        distance += (6 if corner else 0) + math.sin(along * 4 * math.pi)
        return LEAF.dark if distance > 11.5 else LAWN.dark if distance > 8 else GRASS.base

    scene.ground.paint(0, 0, TILE, TILE, floor)
    # Each tree is (towards the open ground, along the edge, radius) from the middle of the tile.
    trees: tuple[tuple[float, float, float], ...]
    if corner:
        trees = (((-3.8, 0, 4.2), (-0.4, 3.8, 3), (0, -4.2, 2.6)),
                 ((-4.4, 0, 3.4), (0, -3.8, 3.2), (-0.4, 4, 3.4)))[variant]
    else:
        trees = (((-4, -3.6, 4.2), (-4.5, 4.5, 3.4), (2, 2.5, 3.6)),
                 ((-4.5, -4.5, 3.4), (-3.5, 3.6, 4.3), (2.5, -3, 3.2)))[variant]
    for place, (out, along, radius) in enumerate(trees):
        x, y = 8 + out * east - along * south, 8 + out * south + along * east
        tree(scene, x, y, radius, PINE if place == 1 - variant else LEAF)
    return scene.picture()


def _park(variant: int) -> Canvas:
    scene = Scene(TILE, LAWN.light)
    if variant == 0:
        tree(scene, 6, 6, 4.2)
        flowers(scene.ground, 10, 13, 5, 2, FLAME)
    elif variant == 1:
        tree(scene, 10, 5, 3.4, ROSE)
        scene.ground.rect(2, 11, 6, 3, SAND.base)
        scene.box(3, 12, 4, 1, 1, EARTH)
    elif variant == 2:
        scene.ground.ellipse(9, 11, 5, 3.4, SAND.base)
        scene.ground.ellipse(9, 11, 4, 2.4, WATER.pale)
        tree(scene, 4, 4, 3)
    else:
        conifer(scene, 4, 9)
        tree(scene, 11, 10, 3)
        flowers(scene.ground, 9, 2, 5, 2, ROSE)
    return scene.picture()


def _fountain(frame: int) -> Canvas:
    tile = Canvas(TILE, TILE, LAWN.light)
    tile.ellipse(8.8, 9.6, 5.6, 4.6, LAWN.dark)
    tile.ellipse(8, 9.4, 5.4, 4.4, CONCRETE.dark)
    tile.ellipse(8, 8.5, 5.4, 4.4, CONCRETE.light)
    tile.ellipse(8, 8.5, 4.4, 3.4, TEAL.base)
    tile.ellipse(8, 8.6, 1.6 + frame * 0.8, 1.2 + frame * 0.7, TEAL.light)
    tile.ellipse(8, 8.6, 0.6 + frame * 0.8, 0.2 + frame * 0.7, TEAL.base)
    tile.rect(7, 4 - frame % 2, 1, 5 + frame % 2, WHITE)
    tile.rect(8, 4, 1, 5, TEAL.pale)
    reach, y = ((1, 3), (2, 4), (3, 6), (3, 8))[frame]
    tile.put(7 - reach, y, WHITE)
    tile.put(8 + reach, y, WHITE)
    return tile


def draw() -> Tiles:
    return {
        **numbered(0, [meadow(TILE).picture()] * 2 + [water()] * 3),
        **numbered(5, [_shore(side, variant) for side in SIDES for variant in range(2)]),
        **numbered(21, [_woods_edge(side, variant) for variant in range(2) for side in SIDES]),
        **numbered(37, [_woods()] * 3),
        **numbered(40, [_park(variant) for variant in range(4)]),
        **numbered(840, [_fountain(frame) for frame in range(4)]),
    }
