# Apartments under red roofs: taller with density, paler and greener with wealth.
# SPDX-License-Identifier: GPL-3.0-or-later
from canvas import Tiles, numbered
from facades import BALCONIES, PICTURE_WINDOWS, SASH, SILLS, SMALL_PANES, TERRACES, Facade
from palette import (ASPHALT, BLUSH, BRICK, CLAY, CONCRETE, CREAM, EARTH, FLAME, GRASS, LAWN, RED, ROSE,
                     TERRACOTTA)
from plants import conifer, flowers, hedge, trees
from props import car_park, court, parasol, paving, plot, pool, tank
from roofs import Mass, flat, gabled, hipped, mansard, ridged
from scene import Scene


def _poor(level: int) -> Scene:
    """Brick terraces and tenements round bare yards."""
    scene = plot(EARTH.pale, CONCRETE.base)
    brick, render = Facade(BRICK, SASH, door=2), Facade(ROSE, SASH, door=2)
    if level == 0:
        for y in (6, 21, 36):
            scene.ground.rect(2, y + 7, 44, 3, GRASS.dark)
            for place, x in enumerate(range(2, 44, 11)):
                ridged(scene, Mass(x, y, 11, 7, 4), (brick, render)[(place + y) % 2], BRICK)
                scene.box(x, y + 3, 2, 1, 2, CLAY, 5)
    elif level == 1:
        for y in (11, 35):
            ridged(scene, Mass(3, y, 21, 10, 8), brick, BRICK)
            ridged(scene, Mass(24, y, 20, 10, 8), render, CLAY)
            for x in (8, 22, 37):
                scene.box(x, y + 4, 2, 2, 2, BRICK, 10)
        scene.ground.rect(3, 22, 41, 4, GRASS.dark)
    elif level == 2:
        flat(scene, Mass(2, 16, 43, 10, 14), brick, BRICK, 4)
        flat(scene, Mass(2, 32, 13, 13, 14), render, BRICK, 1)
        flat(scene, Mass(32, 32, 13, 13, 14), brick, CLAY)
        tank(scene, 38, 38, 2.5, 4, EARTH, 14, ASPHALT)
        car_park(scene, 17, 38, 3)
    else:
        flat(scene, Mass(2, 25, 21, 13, 23), Facade(BRICK, SMALL_PANES, door=3), BRICK, 2)
        flat(scene, Mass(25, 32, 20, 13, 26), Facade(ROSE, SMALL_PANES, door=4), BRICK)
        tank(scene, 31, 38, 3, 4, EARTH, 26, ASPHALT)
        scene.box(37, 37, 4, 4, 3, ROSE, 26)
        car_park(scene, 2, 39, 5)
    return scene


def _modest(level: int) -> Scene:
    """Estates of rendered blocks."""
    scene = plot(LAWN.light, CREAM.base)
    cream, rose = Facade(CREAM, SASH, door=2), Facade(ROSE, BALCONIES, door=3)
    if level == 0:
        scene.ground.rect(1, 22, 46, 3, CREAM.base)
        for y in (9, 33):
            for place, x in enumerate((3, 18, 33)):
                wall = (CREAM, ROSE)[(place + y // 9) % 2]
                gabled(scene, Mass(x, y, 12, 11, 5), Facade(wall, SASH, door=2), CLAY)
        trees(scene, 2.4, (16, 24), (44, 25))
    elif level == 1:
        hipped(scene, Mass(3, 11, 41, 11, 8), cream, CLAY)
        hipped(scene, Mass(3, 33, 26, 11, 8), rose, CLAY)
        car_park(scene, 32, 38, 3)
        trees(scene, 3.6, (35, 29), (42, 32))
    elif level == 2:
        hipped(scene, Mass(3, 16, 26, 11, 14), rose, CLAY)
        hipped(scene, Mass(22, 33, 23, 12, 14), Facade(CREAM, BALCONIES, door=3), CLAY)
        paving(scene, 1, 27, 21, 20, CREAM)
        court(scene, 3, 36, CLAY.light)
        trees(scene, 3.6, (36, 7), (42, 12), (6, 31))
    else:
        paving(scene, 1, 36, 24, 11, CREAM)
        flat(scene, Mass(2, 25, 22, 14, 23), Facade(CREAM, BALCONIES, door=4), CLAY, 2)
        ridged(scene, Mass(26, 32, 19, 13, 20), Facade(TERRACOTTA, SILLS, door=3), CLAY)
        trees(scene, 3.2, (32, 5), (41, 6))
        trees(scene, 2.6, (4, 43), (21, 43))
    return scene


def _comfortable(level: int) -> Scene:
    """Town houses and mansion blocks."""
    scene = plot(LAWN.base, CREAM.base)
    cream, white = Facade(CREAM, SASH, door=2), Facade(BLUSH, PICTURE_WINDOWS, door=2)
    if level == 0:
        paving(scene, 16, 18, 16, 29, CREAM)
        hipped(scene, Mass(4, 8, 40, 10, 6), cream, CLAY)
        for x in (3, 32):
            hipped(scene, Mass(x, 27, 13, 14, 6), white, CLAY)
            hedge(scene, x, 44, 13, 2)
        trees(scene, 3.5, (24, 29))
        flowers(scene.ground, 21, 38, 6, 3, RED)
    elif level == 1:
        paving(scene, 15, 21, 18, 26, CREAM)
        mansard(scene, Mass(3, 11, 42, 11, 9), cream, CLAY)
        for x in (3, 33):
            mansard(scene, Mass(x, 22, 12, 22, 9), cream, CLAY)
        pool(scene, 20, 28, 9, 7)
        trees(scene, 2.8, (19, 41), (29, 41))
    elif level == 2:
        paving(scene, 18, 38, 12, 9, CREAM)
        mansard(scene, Mass(3, 21, 42, 15, 14), cream, CLAY)
        hipped(scene, Mass(17, 23, 14, 16, 19), white, CLAY, 0.7)
        trees(scene, 3.2, (6, 41), (13, 42), (35, 42), (42, 41))
    else:
        paving(scene, 14, 40, 20, 7, CREAM)
        for x in (2, 33):
            hipped(scene, Mass(x, 27, 13, 14, 17), cream, CLAY)
            trees(scene, 3.2, (x + 5, 5))
            trees(scene, 2.6, (x + 3, 43), (x + 9, 43))
        hipped(scene, Mass(13, 31, 22, 13, 28), Facade(ROSE, BALCONIES, door=4), CLAY)
    return scene


def _rich(level: int) -> Scene:
    """Pale walls, terraces and pools."""
    scene = plot(LAWN.base, CREAM.pale)
    white, terraces = Facade(BLUSH, SASH, door=2), Facade(BLUSH, TERRACES)
    if level == 0:
        paving(scene, 16, 19, 26, 15, CREAM)
        hipped(scene, Mass(3, 8, 40, 11, 6), white, CLAY)
        hipped(scene, Mass(3, 20, 13, 20, 8), white, CLAY)
        pool(scene, 22, 23, 15, 8)
        court(scene, 29, 36, CLAY.light)
        parasol(scene, 39, 26, RED)
        trees(scene, 3.2, (23, 41))
    elif level == 1:
        paving(scene, 9, 27, 30, 20, CREAM)
        for x in (2, 32):
            hipped(scene, Mass(x, 20, 14, 16, 10), terraces, CLAY)
            trees(scene, 3.4, (x + 7, 5), (x // 4 * 5 + 4, 41))
        hipped(scene, Mass(13, 14, 22, 13, 12), terraces, CLAY)
        pool(scene, 17, 33, 15, 9)
        parasol(scene, 13, 43, FLAME)
    elif level == 2:
        paving(scene, 1, 14, 46, 33, CREAM)
        for step in range(3):
            flat(scene, Mass(3 + 4 * step, 23, 42 - 8 * step, 15 - 2 * step, 7, 6 * step), terraces, CLAY)
        hipped(scene, Mass(15, 24, 18, 8, 4, 18), white, CLAY)
        pool(scene, 5, 39, 17, 7)
        parasol(scene, 26, 43, RED)
        trees(scene, 3.4, (36, 42), (43, 41), (5, 6), (43, 6))
    else:
        paving(scene, 2, 37, 26, 9, CREAM)
        flat(scene, Mass(3, 24, 20, 14, 22), terraces, CLAY)
        pool(scene, 7, 27, 9, 6, 22)
        parasol(scene, 18, 34, FLAME, 22)
        hipped(scene, Mass(24, 32, 20, 13, 30), terraces._replace(door=4), CLAY)
        pool(scene, 7, 40, 14, 6)
        conifer(scene, 3, 46)
    return scene


def draw() -> Tiles:
    return numbered(261, [grade(level).picture() for grade in (_poor, _modest, _comfortable, _rich)
                          for level in range(4)])
