# Shops and offices: blue roofs and glass on pale paving. They grow from kiosks to towers.
# SPDX-License-Identifier: GPL-3.0-or-later
from canvas import Tiles, numbered
from facades import ARCADE, CURTAIN, PICTURE_WINDOWS, PIERS, RIBBON, SASH, SHEER, SHOPFRONT, Facade
from palette import (ASPHALT, CHALK, CONCRETE, CREAM, FLAME, GLASS, LAWN, NAVY, OCHRE, PLUM, RED, STEEL, TEAL,
                     Material)
from plants import trees
from props import awning, car_park, helipad, lorry, mast, parasol, plot, pool, signboard
from roofs import Mass, flat, gabled, hipped, mansard, vaulted
from scene import Scene, curved
from vehicles import car


def _shop(scene: Scene, mass: Mass, wall: Material, roof: Material, cloth: Material) -> None:
    flat(scene, mass, Facade(wall, SASH if mass.height > 8 else SHOPFRONT, GLASS), roof, mass.width // 10)
    awning(scene, mass.x + 1, mass.y + mass.depth, mass.width - 2, cloth)


def _round_tower(scene: Scene, x: int, y: int, radius: int, height: int, glass: Material) -> None:
    scene.cylinder(x, y, radius, height, glass,
                   lambda across, up: curved(glass if up % 3 else CHALK, across + 0.35))
    scene.cylinder(x, y, radius / 2, 2, STEEL, lambda across, _: curved(STEEL, across + 0.4), height)


def _cheap(level: int) -> Scene:
    """Roadside trade and concrete offices."""
    scene = plot(STEEL.base, CONCRETE.base)
    offices = Facade(STEEL, RIBBON, NAVY, 4)
    if level == 0:
        scene.ground.rect(2, 22, 44, 25, ASPHALT.pale)
        _shop(scene, Mass(3, 9, 22, 12, 6), CONCRETE, GLASS, RED)
        _shop(scene, Mass(28, 10, 16, 11, 6), STEEL, NAVY, OCHRE)
        for x in (8, 18):
            scene.box(x, 39, 2, 2, 3, RED)
        flat(scene, Mass(4, 32, 20, 8, 1, 5), Facade(CHALK), GLASS)
        scene.ground.blit(11, 41, car(3, 1))
        car_park(scene, 28, 36, 4, 50)
        signboard(scene, 35, 33, 4, 8, RED)
        scene.post(39, 33, 4, CHALK.base)
    elif level == 1:
        flat(scene, Mass(3, 10, 41, 19, 8), Facade(CONCRETE, SHOPFRONT, GLASS, 5), GLASS, 4)
        signboard(scene, 16, 29, 7, 15, OCHRE)
        car_park(scene, 3, 31, 10, 50)
        car_park(scene, 3, 39, 10, 40)
    elif level == 2:
        flat(scene, Mass(3, 16, 28, 17, 14), offices, GLASS, 3)
        _shop(scene, Mass(31, 18, 14, 17, 7), CONCRETE, NAVY, RED)
        car_park(scene, 3, 39, 7)
        lorry(scene, 34, 42, RED)
    elif level == 3:
        flat(scene, Mass(3, 23, 24, 15, 20), offices, GLASS, 2)
        flat(scene, Mass(28, 27, 17, 17, 14), Facade(CONCRETE, PIERS, NAVY, 3), NAVY, 2)
        signboard(scene, 30, 43, 14, 13, RED)
        car_park(scene, 2, 39, 6)
    else:
        flat(scene, Mass(2, 26, 44, 19, 6), Facade(STEEL, SHOPFRONT, GLASS, 4), NAVY)
        flat(scene, Mass(8, 31, 29, 12, 23, 6), Facade(STEEL, PIERS), GLASS, 3)
    return scene


def _ordinary(level: int) -> Scene:
    """The high street."""
    scene = plot(STEEL.pale, CONCRETE.light)
    if level == 0:
        for x, roof, cloth in ((3, GLASS, RED), (17, TEAL, OCHRE), (31, GLASS, LAWN)):
            _shop(scene, Mass(x, 9, 14, 12, 7), CHALK, roof, cloth)
        _shop(scene, Mass(3, 32, 19, 12, 7), CREAM, GLASS, NAVY)
        car_park(scene, 25, 38, 5)
        trees(scene, 3, (30, 31), (41, 31))
    elif level == 1:
        _shop(scene, Mass(2, 13, 17, 14, 11), CREAM, GLASS, RED)
        flat(scene, Mass(19, 11, 27, 22, 9), Facade(CHALK, SHOPFRONT, GLASS, 5), GLASS, 1)
        vaulted(scene, Mass(32, 15, 9, 14, 0, 9), Facade(TEAL), TEAL)
        signboard(scene, 26, 33, 7, 13, NAVY)
        car_park(scene, 13, 38, 8)
        trees(scene, 3.2, (6, 34), (7, 42))
    elif level == 2:
        flat(scene, Mass(3, 19, 25, 15, 17), Facade(CHALK, RIBBON, GLASS, 5), GLASS, 3)
        _shop(scene, Mass(28, 26, 17, 18, 11), STEEL, TEAL, RED)
        car_park(scene, 2, 38, 6)
        trees(scene, 3.2, (35, 7), (42, 9))
    elif level == 3:
        flat(scene, Mass(3, 25, 20, 15, 23), Facade(STEEL, CURTAIN, GLASS, 4), GLASS, 2)
        flat(scene, Mass(25, 29, 20, 16, 17), Facade(CHALK, PIERS, GLASS, 4), NAVY, 2)
        trees(scene, 2.6, (5, 43), (20, 43), (31, 5), (40, 5))
    else:
        _shop(scene, Mass(24, 24, 22, 20, 10), CHALK, TEAL, RED)
        flat(scene, Mass(4, 32, 24, 13, 30), Facade(CHALK, RIBBON, GLASS, 4), GLASS, 2)
        trees(scene, 3, (35, 6), (42, 8))
    return scene


def _smart(level: int) -> Scene:
    """Arcades and glass offices."""
    scene = plot(STEEL.pale, CHALK.base)
    curtain = Facade(GLASS, CURTAIN, GLASS, 4)
    if level == 0:
        for x, roof, cloth in ((3, GLASS, RED), (17, NAVY, OCHRE), (31, GLASS, PLUM)):
            gabled(scene, Mass(x, 11, 14, 12, 6), Facade(CREAM, SHOPFRONT, GLASS), roof, 0.6)
            awning(scene, x + 1, 23, 12, cloth)
        hipped(scene, Mass(27, 34, 18, 11, 6), Facade(CHALK, SHOPFRONT, GLASS), GLASS)
        for x, y in ((13, 34), (20, 37), (14, 42)):
            parasol(scene, x, y, GLASS)
        trees(scene, 3.2, (6, 32), (6, 41))
    elif level == 1:
        for x in (2, 30):
            _shop(scene, Mass(x, 12, 16, 24, 10), CHALK, GLASS, PLUM)
            car_park(scene, x, 39, 4, 90)
        vaulted(scene, Mass(17, 15, 14, 24, 9), Facade(CHALK, CURTAIN, TEAL, 4), TEAL)
    elif level == 2:
        flat(scene, Mass(3, 19, 42, 12, 17), curtain._replace(wall=CHALK), NAVY, 4)
        flat(scene, Mass(3, 31, 17, 14, 11), Facade(CHALK, RIBBON, TEAL, 3), GLASS, 1)
        pool(scene, 25, 36, 11, 8)
        trees(scene, 3, (42, 35), (42, 42))
    elif level == 3:
        flat(scene, Mass(2, 26, 21, 15, 24), curtain, NAVY, 2)
        _round_tower(scene, 35, 36, 10, 20, TEAL)
        trees(scene, 2.8, (5, 43), (20, 43), (33, 4), (42, 5))
    else:
        flat(scene, Mass(2, 28, 44, 17, 6), Facade(CHALK, SHOPFRONT, GLASS, 4), GLASS)
        flat(scene, Mass(5, 32, 18, 11, 24, 6), Facade(NAVY, SHEER, GLASS), NAVY)
        helipad(scene, 10, 33, 30)
        flat(scene, Mass(26, 31, 17, 11, 20, 6), Facade(TEAL, CURTAIN, TEAL), GLASS, 2)
    return scene


def _grand(level: int) -> Scene:
    """Banks, hotels and landmarks."""
    scene = plot(STEEL.pale, CHALK.light)
    scene.ground.frame(2, 2, 44, 44, GLASS.pale)
    stone = Facade(CREAM, PICTURE_WINDOWS, GLASS, 4)
    if level == 0:
        hipped(scene, Mass(4, 11, 40, 16, 8), Facade(CHALK, ARCADE), GLASS)
        gabled(scene, Mass(16, 21, 16, 10, 8), Facade(CHALK, "4a"), GLASS, 0.5)
        pool(scene, 17, 36, 14, 8)
        trees(scene, 3.4, (7, 33), (41, 33))
        for x in (8, 39):
            parasol(scene, x, 43, FLAME)
    elif level == 1:
        mansard(scene, Mass(3, 15, 42, 22, 11), stone, GLASS)
        scene.cylinder(24, 28, 8, 2, TEAL, lambda across, _: curved(CHALK, across), 13, 6)
        for x in (5, 29):
            awning(scene, x, 37, 14, NAVY)
        trees(scene, 2.8, (6, 43), (15, 43), (33, 43), (42, 43))
    elif level == 2:
        for x in (3, 32):
            flat(scene, Mass(x, 21, 13, 22, 16), Facade(CHALK, CURTAIN, TEAL), GLASS, 1)
        vaulted(scene, Mass(15, 23, 18, 13, 16), Facade(CHALK, SHEER, GLASS, 4), GLASS)
        pool(scene, 19, 39, 10, 7)
    elif level == 3:
        flat(scene, Mass(3, 27, 42, 18, 6), Facade(CHALK, ARCADE), GLASS)
        _round_tower(scene, 17, 34, 12, 23, GLASS)
        pool(scene, 33, 33, 9, 9, 6)
        trees(scene, 3.2, (36, 7), (42, 13))
    else:
        flat(scene, Mass(3, 32, 42, 12, 8), Facade(CHALK, SHOPFRONT, GLASS), GLASS)
        flat(scene, Mass(9, 36, 30, 9, 21), Facade(NAVY, SHEER, GLASS), NAVY)
        flat(scene, Mass(15, 37, 18, 9, 27), Facade(CHALK, PIERS, GLASS, 6), NAVY)
        hipped(scene, Mass(19, 38, 10, 7, 3, 27), Facade(CHALK, PIERS), OCHRE, 1.2)
        mast(scene, 23, 41, 33, 6)
        trees(scene, 3.2, (5, 8), (43, 8))
    return scene


def draw() -> Tiles:
    return numbered(432, [grade(level).picture() for grade in (_cheap, _ordinary, _smart, _grand)
                          for level in range(5)])
