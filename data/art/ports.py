# The seaport and the airport.
# SPDX-License-Identifier: GPL-3.0-or-later
import math

from canvas import TILE, Canvas, Tiles, numbered
from facades import CORRUGATED, CURTAIN, LOADING_BAYS, SMALL_PANES, Facade
from model import Slab, mirrored, oblong, render
from palette import (ASPHALT, CHALK, CLAY, CLEAR, CONCRETE, GLASS, GRASS, NAVY, OCHRE, RED, STEEL, TEAL,
                     WATER, WHITE)
from plants import trees
from props import car_park, containers, flag, lorry, mast, plot, tank
from roofs import Mass, flat, gabled, vaulted
from scene import Scene, curved
from vehicles import airliner

RADAR_PLACE = 2


def _crane(scene: Scene, x: int, y: int) -> None:
    """A gantry whose boom reaches south over the dock."""
    for across in (0, 6):
        for down in (0, 5):
            scene.post(x + across, y + down, 11, RED.dark)
    for down in (0, 5):
        scene.box(x, y + down, 7, 1, 1, RED, 10)
    scene.box(x + 2, y - 2, 3, 22, 1, RED, 11)
    scene.box(x + 1, y - 1, 5, 4, 2, CHALK, 12)
    scene.lay(x + 3, y + 5, 12, Canvas(1, 14, RED.pale))


def _seaport() -> Canvas:
    """It has a dock of its own, because the sea may lie on any side."""
    scene = plot(CONCRETE.base, CONCRETE.dark, 4 * TILE)
    scene.ground.rect(2, 45, 60, 17, WATER.base)
    scene.ground.rect(2, 45, 60, 2, WATER.deep)
    scene.ground.paint(2, 44, 60, 1, lambda x, _: OCHRE.light if x // 2 % 2 else ASPHALT.dark)
    for x in (2, 16):
        gabled(scene, Mass(x, 11, 14, 16, 6), Facade(CHALK, LOADING_BAYS, STEEL), TEAL, 0.5)
    containers(scene, 35, 6, 3, 5)
    containers(scene, 3, 34, 1, 2)
    lorry(scene, 51, 36, GLASS, CLAY)
    hull = Slab(mirrored((0, 27), (4, 22), (5.5, 15), (5.5, -22), (3, -26)), NAVY, 1, 2)
    scene.lay(0, 22, 0, render(64, [hull, Slab(oblong(4, -22, 17), STEEL, 1)], 2))
    containers(scene, 18, 50, 4, 2)
    flat(scene, Mass(9, 50, 7, 8, 5), Facade(CHALK, SMALL_PANES), CHALK)
    scene.box(11, 53, 2, 2, 3, RED, 5)
    _crane(scene, 18, 37)
    _crane(scene, 38, 37)
    return scene.picture()


def _runway(length: int) -> Canvas:
    strip = Canvas(length, 14, ASPHALT.base)
    strip.frame(0, 0, length, 14, CONCRETE.light)
    for x in range(14, length - 14, 8):
        strip.rect(x, 6, 4, 2, CHALK.base)
    for x in (3, length - 9):
        strip.paint(x, 2, 6, 10, lambda _, y: WHITE if y in (0, 2, 4, 5, 7, 9) else CLEAR)
    return strip


def _airport() -> Canvas:
    scene = plot(GRASS.light, CONCRETE.base, 6 * TILE)
    ground = scene.ground
    ground.rect(3, 35, 60, 40, CONCRETE.base)
    for x, y, width, depth in ((8, 30, 7, 6), (50, 30, 7, 6), (62, 52, 8, 7)):
        ground.rect(x, y, width, depth, CONCRETE.base)
    ground.blit(68, 2, _runway(92).turned(1))
    ground.blit(2, 17, _runway(92))
    ground.rect(69, 17, 12, 14, ASPHALT.base)
    for x in (18, 48):
        scene.lay(x - 16, 35, 0, render(32, airliner(), 4, outline=STEEL.dark))
    flat(scene, Mass(3, 74, 46, 11, 7), Facade(CHALK, CURTAIN, GLASS, 4), STEEL)
    for x in (7, 20, 33):
        vaulted(scene, Mass(x, 76, 12, 7, 0, 7), Facade(GLASS), CHALK)
    scene.cylinder(57, 86, 3, 13, CHALK, lambda across, _: curved(CHALK, across + 0.2))
    scene.cylinder(57, 86, 5.5, 4, RED, lambda across, up: curved(GLASS if up else CHALK, across + 0.3), 13)
    mast(scene, 57, 86, 17, 4)
    car_park(scene, 3, 87, 11)
    for x in (3, 17):
        vaulted(scene, Mass(x, 8, 12, 7, 3), Facade(STEEL, CORRUGATED, door=6), STEEL)
    for x in (54, 62):
        tank(scene, x, 11, 3.5, 4, CHALK, band=RED)
    flag(scene, 87, 45, CLAY)
    trees(scene, 3, (89, 72), (89, 81), (89, 90))
    return scene.picture()


def _radar(frame: int, ground: Canvas) -> Canvas:
    """A dish that is bright inside and dull behind, seen as it turns."""
    tile, angle = ground.copy(), frame * math.pi / 4
    tile.ellipse(10, 13, 4.5, 1.8, GRASS.dark)
    tile.rect(5, 11, 6, 2, CONCRETE.light)
    tile.rect(5, 13, 6, 1, CONCRETE.deep)
    tile.rect(7, 8, 2, 4, STEEL.deep)
    facing, aside = round(math.cos(angle), 2), round(math.sin(angle), 2)
    half_width = 2 + 3.4 * abs(facing)
    tile.ellipse(8 - aside * 0.6, 6, half_width, 4.2, STEEL.dark)
    tile.ellipse(8 + aside * 0.6, 5.6, half_width - 0.8, 3.4, WHITE if facing >= 0 else STEEL.light)
    tile.rect(round(7 + 3.5 * aside), 5, 2, 2, RED.base if facing >= 0 else STEEL.deep)
    return tile


def draw() -> Tiles:
    airport = _airport().tiles()
    radar = [_radar(frame, airport[RADAR_PLACE]) for frame in range(8)]
    airport[RADAR_PLACE] = radar[0]
    return {
        **numbered(693, [_seaport(), *airport]),
        **numbered(832, radar),
        **numbered(844, [_radar(frame, Canvas(TILE, TILE, GRASS.base)) for frame in range(8)]),
    }
