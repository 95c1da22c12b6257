# One-cell houses, from shacks to mansions.
# SPDX-License-Identifier: GPL-3.0-or-later
from canvas import TILE, Tiles, numbered
from facades import CORRUGATED, COTTAGE, Facade
from palette import BRICK, CHALK, CLAY, CONCRETE, CREAM, DUST, EARTH, GRASS, LAWN, RED, ROSE, SAND, STEEL
from plants import conifer, flowers, hedge, tree
from props import pool
from roofs import Mass, flat, gabled, hipped, mansard, ridged
from scene import Scene
from vehicles import car


def _shack(variant: int) -> Scene:
    scene = Scene(TILE, GRASS.base)
    scene.ground.ellipse(8, 9, 7.5, 6.5, DUST.base)
    planks = Facade(EARTH, CORRUGATED, door=2)
    if variant == 0:
        ridged(scene, Mass(2, 6, 9, 6, 3), planks, BRICK)
        scene.box(11, 10, 3, 3, 2, STEEL)
    elif variant == 1:
        gabled(scene, Mass(6, 6, 8, 7, 3), planks, BRICK, 0.6)
        tree(scene, 3, 5, 2.4)
    else:
        ridged(scene, Mass(1, 4, 8, 5, 3), planks, ROSE)
        ridged(scene, Mass(7, 10, 7, 5, 3), planks, BRICK)
    return scene


def _cottage(variant: int) -> Scene:
    scene = Scene(TILE, LAWN.light)
    scene.ground.rect(6, 12, 2, 4, SAND.base)
    if variant == 0:
        ridged(scene, Mass(1, 6, 12, 7, 4), Facade(CREAM, COTTAGE, door=2), CLAY)
        scene.box(10, 8, 1, 1, 3, BRICK, 5)
    elif variant == 1:
        gabled(scene, Mass(2, 7, 10, 7, 4), Facade(CHALK, COTTAGE, door=2), CLAY)
        tree(scene, 13.5, 4, 2.4)
    else:
        hipped(scene, Mass(1, 5, 12, 8, 4), Facade(CREAM, COTTAGE, door=2), BRICK)
        flowers(scene.ground, 9, 14, 5, 1, RED)
    return scene


def _villa(variant: int) -> Scene:
    scene = Scene(TILE, LAWN.light)
    white, cream = Facade(CHALK, COTTAGE), Facade(CREAM, COTTAGE)
    if variant == 0:
        ridged(scene, Mass(1, 5, 13, 6, 4), white, CLAY)
        gabled(scene, Mass(1, 8, 7, 6, 4), white, CLAY)
        scene.ground.rect(9, 11, 6, 5, CONCRETE.light)
        scene.ground.blit(9, 12, car(1, 1))
    elif variant == 1:
        hipped(scene, Mass(1, 7, 10, 7, 6), cream, CLAY)
        flat(scene, Mass(11, 9, 4, 5, 3), Facade(CREAM, door=2), CLAY)
        tree(scene, 13, 3, 2.5)
        hedge(scene, 1, 15, 9, 1)
    else:
        hipped(scene, Mass(4, 6, 11, 7, 5), white, RED)
        conifer(scene, 2, 12)
        hedge(scene, 5, 15, 10, 1)
    return scene


def _mansion(variant: int) -> Scene:
    scene = Scene(TILE, LAWN.base)
    white = Facade(CHALK, COTTAGE)
    if variant == 0:
        hipped(scene, Mass(1, 5, 14, 6, 5), white, CLAY)
        pool(scene, 6, 11, 9, 5)
        tree(scene, 3, 13, 2.4)
    elif variant == 1:
        mansard(scene, Mass(1, 6, 14, 7, 5), white, CLAY)
        gabled(scene, Mass(5, 12, 6, 2, 4), Facade(CHALK, "4a"), CLAY)
        scene.ground.rect(5, 14, 6, 2, SAND.base)
        hedge(scene, 0, 15, 4, 1)
        hedge(scene, 12, 15, 4, 1)
    else:
        hipped(scene, Mass(1, 4, 13, 5, 4), white, CLAY)
        hipped(scene, Mass(1, 8, 7, 7, 6), white, CLAY)
        pool(scene, 9, 10, 6, 6)
    return scene


def draw() -> Tiles:
    return numbered(249, [house(variant).picture() for house in (_shack, _cottage, _villa, _mansion)
                          for variant in range(3)])
