# Zones on which nothing is built yet: staked-out lots round a sign in the zone's colour.
# SPDX-License-Identifier: GPL-3.0-or-later
from canvas import Canvas, Tiles, numbered, stencil
from palette import CLAY, DUST, EARTH, GLASS, GRASS, LAWN, OCHRE, STEEL, WHITE, Material
from plants import trees
from props import ZONE
from scene import Scene


def _vacant(ground: int, paint: Material, letter: str) -> Scene:
    scene = Scene(ZONE, GRASS.base)
    scene.ground.rect(1, 1, ZONE - 2, ZONE - 2, ground)
    scene.ground.paint(2, 2, ZONE - 4, ZONE - 4, lambda x, y: paint.light if 13 in (x % 17, y % 17)
                       and (x + y) % 4 < 2 else ground)
    scene.ground.frame(1, 1, ZONE - 2, ZONE - 2, paint.light)
    board = Canvas(7, 7, paint.base)
    board.blit(2, 1, stencil(letter, {"#": WHITE}))
    scene.stand(20, 28, 2, board)
    for x in range(20, 27):
        scene.block_light(x, 28, 5)
    for x in (21, 25):
        scene.post(x, 28, 2, EARTH.dark)
    return scene


def draw() -> Tiles:
    homes = _vacant(LAWN.light, CLAY, "##. #.# ##. #.# #.#")
    trees(homes, 2.6, (29, 20), (19, 29))  # The centre stays as a green among houses.
    return {
        **numbered(240, [homes.picture()]),
        **numbered(423, [_vacant(STEEL.pale, GLASS, ".## #.. #.. #.. .##").picture()]),
        **numbered(612, [_vacant(DUST.pale, OCHRE, "### .#. .#. .#. ###").picture()]),
    }
