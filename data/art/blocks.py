# Buildings, as plain blocks in the colour of their kind.
# SPDX-License-Identifier: GPL-3.0-or-later
from canvas import TILE, Tiles, numbered
from palette import CHALK, CLAY, GLASS, GRASS, NAVY, OCHRE, RED, STEEL
from scene import Scene


def draw() -> Tiles:
    tiles = {}
    for first, count, side, material in (
            (240, 1, 3, GRASS), (249, 12, 1, CLAY), (261, 16, 3, CLAY), (405, 2, 3, CHALK),
            (423, 21, 3, GLASS), (612, 9, 3, OCHRE), (693, 1, 4, STEEL), (709, 1, 6, STEEL),
            (745, 1, 4, STEEL), (761, 1, 3, RED), (770, 1, 3, NAVY), (779, 3, 4, CHALK), (832, 8, 1, STEEL),
            (844, 16, 1, STEEL), (884, 64, 1, STEEL), (952, 4, 1, STEEL), (956, 7, 3, CHALK)):
        scene = Scene(side * TILE, GRASS.base)
        scene.box(2, 4 * side + 1, 13 * side - 2, 10 * side, 4 * side, material)
        tiles.update(numbered(first, [scene.picture()] * count))
    return tiles
