# The coal and nuclear power plants.
# SPDX-License-Identifier: GPL-3.0-or-later
import math

from canvas import TILE, Canvas, Tiles, numbered, oval
from facades import CORRUGATED, PIERS, RIBBON, WORKSHOP, Facade
from palette import ACID, ASPHALT, BRICK, CHALK, CONCRETE, FLAME, LAWN, NAVY, OCHRE, STEEL, TEAL, WHITE
from props import MOUTH_X, MOUTH_Y, car_park, chimney, heap, lorry, pipe, plot, smoking
from roofs import Mass, flat, ridged
from scene import Scene, curved, rounded

SMOKING_PLACES = (2, 3, 6, 7)
ATOM_PLACE = 9


def _switchyard(scene: Scene, x: int, y: int, transformers: int) -> None:
    scene.ground.rect(x, y, 7 * transformers + 2, 10, CONCRETE.base)
    scene.ground.frame(x, y, 7 * transformers + 2, 10, OCHRE.light)
    for left in range(x + 2, x + 7 * transformers, 7):
        flat(scene, Mass(left, y + 5, 5, 3, 3), Facade(STEEL, CORRUGATED), STEEL)
        for across in (0, 2, 4):
            scene.post(left + across, y + 6, 3, BRICK.dark, 3)


def _coal_plant() -> Canvas:
    scene = plot(CONCRETE.dark, ASPHALT.pale, 4 * TILE)
    flat(scene, Mass(2, 20, 28, 16, 17), Facade(BRICK, PIERS, ASPHALT), ASPHALT, 3)
    ridged(scene, Mass(2, 38, 58, 11, 8), Facade(BRICK, WORKSHOP, OCHRE, 4), STEEL)
    for place in SMOKING_PLACES:
        row, column = divmod(place, 4)
        height = 14 + 2 * row
        chimney(scene, column * TILE + MOUTH_X, row * TILE + MOUTH_Y + height, height, CONCRETE, 3)
    for x, y, radius in ((10, 57, 8), (22, 58, 6)):
        heap(scene, x, y, radius, ASPHALT)
    lorry(scene, 28, 57, OCHRE, ASPHALT)
    _switchyard(scene, 39, 52, 3)
    return scene.picture()


def _cooling_tower(scene: Scene, x: int, y: int) -> None:
    height = 17
    for up in range(height + 1):
        radius = 8 + 4 * ((up - 12) / 12) ** 2
        for column, row, across, down in oval(x, y, radius, radius * 0.6):
            colour = curved(CHALK, across + 0.1) if up > 1 or column % 2 else ASPHALT.base
            if up == height:
                inside = across * across + down * down < 0.68
                colour = curved(ASPHALT, -across * 0.8) if inside else WHITE
            scene.dot(column, row, up, colour)
            scene.block_light(column, row, up)
    for east, north, radius in ((-1, -1, 3.2), (2, 1, 3.6), (6, 3, 2.6)):
        for column, row, across, down in oval(x + east, y - north, radius * 1.2, radius):
            scene.dot(column, row, height + 1, rounded(CHALK, across * 0.6, down * 0.6))


def _nuclear_plant() -> Canvas:
    scene = plot(CONCRETE.base, OCHRE.light, 4 * TILE)
    scene.ground.rect(1, 1, 62, 20, LAWN.light)
    _cooling_tower(scene, 15, 25)
    _cooling_tower(scene, 45, 25)
    flat(scene, Mass(4, 39, 31, 18, 8), Facade(CHALK, RIBBON, TEAL, 4), TEAL)
    scene.box(7, 44, 4, 6, 2, STEEL, 8)
    scene.cylinder(50, 47, 9, 6, TEAL, lambda across, up: curved(OCHRE if up == 4 else CHALK, across + 0.2),
                   dome=6)
    pipe(scene, 35, 49, 7, 3)
    car_park(scene, 38, 55, 6)
    return scene.picture()


def _atom(roof: Canvas, frame: int) -> Canvas:
    tile = roof.copy()
    tile.disc(8.5, 8.5, 7.5, NAVY.dark)
    for orbit in range(3):
        tilt = orbit * math.pi / 3
        electron = 24 + frame * 6 + orbit * 8
        for step in (*range(24), electron):
            long, short = 6.2 * math.cos(step * math.pi / 12), 2.3 * math.sin(step * math.pi / 12)
            tile.put(round(8.01 + long * math.cos(tilt) - short * math.sin(tilt)),
                     round(8.01 + long * math.sin(tilt) + short * math.cos(tilt)),
                     WHITE if step == electron else TEAL.light)
    tile.disc(8.5, 8.5, 1.5, ACID)
    tile.put(8, 8, FLAME.pale)
    return tile


def draw() -> Tiles:
    coal, nuclear = _coal_plant(), _nuclear_plant().tiles()
    atoms = [_atom(nuclear[ATOM_PLACE], frame) for frame in range(4)]
    nuclear[ATOM_PLACE] = atoms[0]
    smoke = [frame for place in SMOKING_PLACES for frame in smoking(coal.tile(place), STEEL)]
    return {
        **numbered(745, [coal]),
        **numbered(916, smoke),
        **numbered(811, nuclear),
        **numbered(952, atoms),
    }
