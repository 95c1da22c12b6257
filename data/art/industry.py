# Industrial sites: yellow sheds, tanks and chimneys on dusty yards.
# SPDX-License-Identifier: GPL-3.0-or-later
from typing import Callable

from canvas import TILE, Canvas, Tiles, numbered
from facades import CORRUGATED, LOADING_BAYS, WORKSHOP, Facade
from palette import (ASPHALT, BRICK, CHALK, CONCRETE, DUST, EARTH, GLASS, OCHRE, RED, RUST, SAND, STEEL, TEAL,
                     Material)
from props import MOUTH_X, MOUTH_Y, chimney, containers, heap, lorry, pipe, plot, smoking, tank
from roofs import Mass, flat, gabled, ridged, sawtooth, vaulted
from scene import Scene

FIRST, FIRST_PUMP, FIRST_SMOKE = 621, 852, 884
EAST_PAIR, NORTH_PAIR = (2, 5), (1, 2)  # The two places in a factory that can smoke.


def _yard() -> Scene:
    scene = plot(DUST.base, DUST.dark)
    scene.ground.paint(1, 1, 46, 46, lambda x, y: DUST.light if (x * 5 + y * y * 3) % 16 < 2 else DUST.base)
    return scene


def _oil_well(frame: int = 0) -> Scene:
    scene = _yard()
    nod = (0, 1, 2, 1, 0, -1, -2, -1)[frame]
    pump = Canvas(13, 11)
    pump.line(4, 10, 6, 3, STEEL.deep)
    pump.line(8, 10, 6, 3, STEEL.deep)
    pump.line(1, 3 + nod, 1, 10, STEEL.pale)
    pump.line(11, 3 - nod, 11, 8, ASPHALT.dark)
    pump.rect(10, 7 - nod // 2, 3, 3, RED.dark)
    pump.line(1, 2 + nod, 11, 2 - nod, OCHRE.pale)
    pump.line(1, 3 + nod, 11, 3 - nod, OCHRE.deep)
    pump.rect(0, 2 + nod, 2, 3, RED.base)
    scene.ground.rect(1, 11, 14, 3, ASPHALT.pale)
    scene.stand(2, 12, 0, pump)
    for x in (25, 38):
        tank(scene, x, 13, 5, 6, OCHRE, band=RUST)
    pipe(scene, 7, 21, 35, 1)
    ridged(scene, Mass(4, 32, 22, 11, 6), Facade(RUST, LOADING_BAYS, STEEL), OCHRE)
    heap(scene, 38, 31, 6, EARTH)
    lorry(scene, 32, 41, RED, OCHRE)
    return scene


def _warehouses() -> Scene:
    scene = _yard()
    scene.ground.rect(1, 30, 46, 7, ASPHALT.pale)
    for x in (3, 17, 31):
        gabled(scene, Mass(x, 11, 14, 19, 6), Facade(CONCRETE, LOADING_BAYS, STEEL), OCHRE, 0.5)
    lorry(scene, 28, 33, GLASS)
    containers(scene, 3, 39, 3, 2)
    heap(scene, 38, 42, 5, RUST)
    return scene


def _boilers(scene: Scene, wall: Facade) -> None:
    for y in (0, TILE):
        flat(scene, Mass(39, y + 9, 7, 6, 3), wall, OCHRE)
        chimney(scene, 2 * TILE + MOUTH_X, y + MOUTH_Y + 6, 6, BRICK)


def _stacks(scene: Scene, height: int, shaft: Material) -> None:
    for x in (TILE, 2 * TILE):
        chimney(scene, x + MOUTH_X, MOUTH_Y + height, height, shaft, 2.6)


def _mill() -> Scene:
    scene, brick = _yard(), Facade(RUST, WORKSHOP, STEEL, 4)
    sawtooth(scene, Mass(2, 12, 28, 24, 7), brick, OCHRE)
    _boilers(scene, Facade(RUST))
    heap(scene, 39, 40, 6, ASPHALT)
    lorry(scene, 4, 41, RED)
    containers(scene, 18, 42, 1, 1)
    return scene


def _foundry() -> Scene:
    scene = _yard()
    _stacks(scene, 20, BRICK)
    tank(scene, 8, 19, 6, 11, OCHRE, band=RUST)
    sawtooth(scene, Mass(2, 32, 42, 12, 9), Facade(RUST, WORKSHOP, OCHRE, 5), OCHRE)
    return scene


def _depot() -> Scene:
    scene = _yard()
    scene.ground.rect(2, 3, 44, 18, SAND.base)
    for x in (9, 23, 37):
        tank(scene, x, 14, 5.6, 7, CHALK)
    pipe(scene, 4, 23, 40, 1)
    vaulted(scene, Mass(4, 33, 16, 11, 4), Facade(OCHRE, CORRUGATED, door=6), OCHRE)
    flat(scene, Mass(24, 31, 11, 7, 4), Facade(CONCRETE, WORKSHOP), OCHRE)
    lorry(scene, 32, 42, TEAL, OCHRE)
    return scene


def _gasworks() -> Scene:
    scene = _yard()
    tank(scene, 17, 25, 14, 11, OCHRE, band=RUST)
    for x, y in ((5, 31), (10, 35), (15, 36), (20, 36), (25, 34), (30, 28)):
        scene.post(x, y, 12, RUST.dark)
    tank(scene, 39, 13, 4.5, 6, STEEL)
    tank(scene, 39, 27, 4.5, 6, STEEL)
    flat(scene, Mass(26, 37, 19, 8, 5), Facade(STEEL, LOADING_BAYS, STEEL), OCHRE, 2)
    pipe(scene, 8, 39, 18, 1)
    lorry(scene, 5, 43, RED)
    return scene


def _assembly_plant() -> Scene:
    scene, cladding = _yard(), Facade(STEEL, LOADING_BAYS, ASPHALT)
    _stacks(scene, 17, CONCRETE)
    vaulted(scene, Mass(2, 13, 14, 25, 7), Facade(OCHRE, CORRUGATED, door=6), OCHRE)
    flat(scene, Mass(16, 25, 30, 13, 7), cladding, OCHRE, 4)
    scene.ground.rect(1, 39, 46, 8, ASPHALT.pale)
    lorry(scene, 33, 42, GLASS)
    containers(scene, 4, 42, 3, 1)
    return scene


def _chemical_works() -> Scene:
    scene = _yard()
    for x, height in ((6, 13), (15, 13), (24, 10)):
        tank(scene, x, 19, 4, height, OCHRE, band=STEEL)
    pipe(scene, 3, 22, 26, 5)
    _boilers(scene, Facade(STEEL))
    flat(scene, Mass(2, 32, 29, 13, 10), Facade(DUST, WORKSHOP, ASPHALT, 5), OCHRE, 3)
    tank(scene, 39, 41, 5.6, 4, CHALK)
    return scene


_SITES: tuple[tuple[Callable[[], Scene], tuple[int, ...]], ...] = (
    (_oil_well, ()), (_warehouses, ()), (_mill, EAST_PAIR), (_foundry, NORTH_PAIR),
    (_depot, ()), (_gasworks, ()), (_assembly_plant, NORTH_PAIR), (_chemical_works, EAST_PAIR))


def draw() -> Tiles:
    tiles: list[Canvas] = []
    smoke: list[Canvas] = []
    for site, chimneys in _SITES:
        parts = site().picture().tiles()
        # The classic game mixes up a factory's two chimney tiles, so they share one picture.
        for place in chimneys:
            parts[place] = parts[chimneys[0]]
            smoke += smoking(parts[place])
        tiles += parts
    return {**numbered(FIRST, tiles), **numbered(FIRST_SMOKE, smoke),
            **numbered(FIRST_PUMP, [_oil_well(frame).picture().tile(0) for frame in range(8)])}
