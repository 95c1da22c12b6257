# The hospital, fire and police stations, and churches.
# SPDX-License-Identifier: GPL-3.0-or-later
from canvas import Canvas, Tiles, numbered, stencil
from facades import LANCETS, LOADING_BAYS, RIBBON, SASH, Facade
from palette import (ASPHALT, BRICK, CHALK, CLAY, CONCRETE, CREAM, FLAME, GLASS, LAWN, NAVY, OCHRE, PINE,
                     PLUM, RED, ROSE, SAND, STEEL, TEAL, WHITE, Material)
from plants import conifer, hedge, trees
from props import car_park, flag, helipad, lorry, mast, plot
from roofs import Mass, flat, gabled, hipped, ridged
from scene import Scene, curved


def _hospital() -> Scene:
    scene, wards = plot(LAWN.light, CONCRETE.light), Facade(CHALK, RIBBON, TEAL)
    scene.ground.rect(1, 37, 46, 10, CONCRETE.light)
    for x in (2, 32):
        flat(scene, Mass(x, 18, 14, 19, 11), wards, CHALK)
    flat(scene, Mass(14, 20, 20, 19, 17), wards._replace(door=6), CHALK)
    cross = Canvas(12, 12)
    cross.rect(4, 0, 4, 12, RED.base)
    cross.rect(0, 4, 12, 4, RED.base)
    scene.lay(18, 24, 17, cross)
    helipad(scene, 3, 23, 11, RED)
    scene.box(38, 24, 4, 4, 2, STEEL, 11)
    scene.box(19, 39, 10, 3, 1, RED, 3)
    lorry(scene, 4, 42, RED)
    car_park(scene, 33, 39, 3)
    trees(scene, 2.6, (6, 3.5), (42, 3.5))
    return scene


def _fire_station() -> Scene:
    scene = plot(CONCRETE.base, RED.base)
    flat(scene, Mass(3, 12, 30, 19, 9), Facade(RED, LOADING_BAYS, CHALK), RED)
    scene.lay(13, 15, 9, stencil(
        "....y..... ....yy.... ...yyy.... ...yyyy.y. .y.yyyyyy. .yyyyyyyyy yyyywyyyyy yyyywwyyyy yyywwwwyyy "
        "yyywwwwyyy .yywwwwyy. ..yywwyy..", {"y": FLAME.light, "w": WHITE}))
    hipped(scene, Mass(33, 21, 11, 11, 18), Facade(BRICK, SASH, door=3), RED, 0.8)
    scene.ground.rect(3, 31, 30, 16, ASPHALT.light)
    for x in (6, 15, 24):
        scene.ground.rect(x - 2, 32, 1, 14, OCHRE.light)
    for x, y in ((7, 35), (16, 37)):
        scene.box(x, y, 5, 9, 2, RED)
        scene.lay(x + 1, y, 2, stencil("w.w www w.w www w.w www ... nnn", {"w": WHITE, "n": NAVY.dark}))
    scene.ground.rect(35, 35, 11, 11, LAWN.light)
    trees(scene, 3.4, (40, 40))
    return scene


def _police_station() -> Scene:
    scene, front = plot(CONCRETE.base, NAVY.base), Facade(CHALK, SASH, NAVY)
    flat(scene, Mass(3, 14, 42, 17, 11), front, NAVY)
    flat(scene, Mass(15, 15, 18, 19, 13), front._replace(door=4), NAVY)
    scene.lay(18, 19, 13, stencil(
        ".....yy..... .....yy..... ....yyyy.... yyyyyyyyyyyy .yyyywwyyyy. ..yyywwyyy.. ...yyyyyy... "
        "..yyyyyyyy.. ..yyy..yyy.. .yy......yy.", {"y": FLAME.light, "w": WHITE}))
    chequers = Canvas(18, 2)
    chequers.paint(0, 0, 18, 2, lambda x, y: WHITE if (x // 2 + y) % 2 else NAVY.base)
    scene.stand(15, 34, 4, chequers)
    mast(scene, 39, 21, 11, 8)
    scene.box(6, 20, 4, 3, 2, STEEL, 11)
    scene.ground.rect(2, 37, 33, 10, ASPHALT.light)
    for x in (4, 10, 16, 28):
        scene.lay(x, 38, 0, stencil("wwww nnnn wwww rrbb wwww nnnn wwww",
                                    {"w": WHITE, "n": NAVY.deep, "r": RED.light, "b": GLASS.light}))
    scene.ground.rect(37, 35, 9, 11, LAWN.light)
    flag(scene, 40, 44, GLASS)
    return scene


def _church(stone: Material, roof: Material, domed: bool = False) -> Scene:
    scene, wall = plot(LAWN.light, CONCRETE.base), Facade(stone, LANCETS)
    scene.ground.rect(8, 35, 5, 12, SAND.base)
    ridged(scene, Mass(13, 19, 31, 13, 8), wall, roof)
    gabled(scene, Mass(26, 15, 12, 21, 8), wall._replace(door=2), roof, 0.9)
    if domed:
        scene.cylinder(32, 27, 6, 5, OCHRE, lambda across, _: curved(stone, across), 11, 6)
    hipped(scene, Mass(5, 27, 11, 9, 16), wall._replace(door=3), roof, 2.4)
    scene.stand(9, 31, 25, stencil(".y. yyy .y. .y.", {"y": FLAME.light}))
    for x in range(19, 38, 4):
        scene.box(x, 41 + x // 4 % 2, 2, 1, 2, CHALK)
    hedge(scene, 15, 46, 31, 1)
    conifer(scene, 43, 43)
    conifer(scene, 3, 45)
    trees(scene, 3.4, (20, 6), (43, 6))
    return scene


def draw() -> Tiles:
    later_churches = (_church(BRICK, STEEL), _church(CHALK, TEAL, True), _church(CHALK, RED),
                      _church(SAND, CLAY, True), _church(CONCRETE, PINE), _church(ROSE, PLUM, True),
                      _church(CHALK, NAVY))
    return {
        **numbered(405, [_hospital().picture(), _church(CREAM, PLUM).picture()]),
        **numbered(761, [_fire_station().picture(), _police_station().picture()]),
        **numbered(956, [church.picture() for church in later_churches]),
    }
