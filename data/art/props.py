# Small things that stand on plots and roofs.
# SPDX-License-Identifier: GPL-3.0-or-later
from canvas import TILE, Canvas, Dice, oval, stencil
from palette import (ASPHALT, BLACK, CHALK, CLAY, CONCRETE, GLASS, LAWN, NAVY, OCHRE, RED, STEEL, TEAL, WHITE,
                     Material)
from scene import Scene, curved, rounded
from vehicles import CAR_PAINTS, car

ZONE = 3 * TILE
MOUTH_X, MOUTH_Y = 5, 8  # Where the top of a chimney must show in its tile, if it is to smoke.


def plot(ground: int, kerb: int, size: int = ZONE) -> Scene:
    scene = Scene(size, ground)
    scene.ground.frame(0, 0, size, size, kerb)
    return scene


def paving(scene: Scene, x: int, y: int, width: int, depth: int, stone: Material) -> None:
    scene.ground.paint(x, y, width, depth,
                       lambda across, down: stone.light if (across // 2 + down // 2) % 2 else stone.base)


def car_park(scene: Scene, x: int, y: int, bays: int, percent_full: int = 70) -> None:
    """One row of bays, 4 pixels each and 8 deep with the aisle."""
    dice = Dice(x + 3 * y + bays)
    scene.ground.rect(x, y, 4 * bays + 1, 8, ASPHALT.light)
    for bay in range(bays + 1):
        scene.ground.rect(x + 4 * bay, y, 1, 5, ASPHALT.pale)
        if bay < bays and dice.below(100) < percent_full:
            scene.ground.blit(x + 4 * bay + 1, y + 1, car(dice.below(len(CAR_PAINTS)), 0))


def pool(scene: Scene, x: int, y: int, width: int, depth: int, z: int = 0) -> None:
    water = Canvas(width, depth, TEAL.light)
    water.rect(0, 1, width, 1, TEAL.base)
    water.rect(width // 2, depth // 2 + 1, 2, 1, TEAL.pale)
    water.frame(0, 0, width, depth, CHALK.pale)
    scene.lay(x, y, z, water)


def court(scene: Scene, x: int, y: int, surface: int) -> None:
    """A games court, 15 by 9."""
    scene.ground.rect(x, y, 15, 9, surface)
    scene.ground.frame(x + 1, y + 1, 13, 7, CHALK.base)
    scene.ground.rect(x + 4, y + 4, 7, 1, CHALK.base)
    scene.ground.rect(x + 7, y, 1, 9, WHITE)


def parasol(scene: Scene, x: int, y: int, cloth: Material, z: int = 0) -> None:
    canopy = stencil(".wl. wlwb lwbw .bw.", {"w": WHITE, "l": cloth.light, "b": cloth.base})
    scene.lay(x - 1, y - 1, z + 2, canopy)
    scene.block_light(x + 1, y, z + 3)


def awning(scene: Scene, x: int, y: int, width: int, cloth: Material) -> None:
    """Hangs on the wall north of `y`."""
    for across in range(width):
        scene.dot(x + across, y, 4, WHITE if across % 2 else cloth.light)
        scene.dot(x + across, y + 1, 4, CHALK.dark if across % 2 else cloth.base)


def signboard(scene: Scene, x: int, y: int, z: int, width: int, paint: Material) -> None:
    board = Canvas(width, 3, paint.base)
    board.paint(1, 1, width - 2, 1, lambda across, _: paint.base if across % 5 == 2 else WHITE)
    scene.stand(x, y, z, board)


def helipad(scene: Scene, x: int, y: int, z: int, paint: Material = OCHRE) -> None:
    """Nine pixels square."""
    scene.lay(x, y, z, stencil("..ooooo.. .o#####o. o##w#w##o o##w#w##o o##www##o o##w#w##o o##w#w##o "
                               ".o#####o. ..ooooo..", {"o": paint.light, "#": ASPHALT.base, "w": WHITE}))


def mast(scene: Scene, x: int, y: int, z: int, height: int) -> None:
    scene.post(x, y, height, CHALK.pale, z)
    scene.dot(x, y, z + height, RED.base)


def flag(scene: Scene, x: int, y: int, cloth: Material) -> None:
    scene.post(x, y, 9, CHALK.pale)
    scene.stand(x + 1, y, 6, stencil("llb. lbbb ..bb", {"l": cloth.light, "b": cloth.base}))


def tank(scene: Scene, x: float, y: float, radius: float, height: int, paint: Material, base: int = 0,
         band: Material = OCHRE) -> None:
    scene.cylinder(x, y, radius, height, paint,
                   lambda across, up: curved(band if up == height - 2 else paint, across + 0.55), base)
    for column, row, across, down in oval(x, y, radius * 0.5, radius * 0.4):
        scene.dot(column, row, base + height, paint.dark if across + down > 0.6 else paint.base, shaded=True)


def chimney(scene: Scene, x: int, y: int, height: int, shaft: Material, radius: float = 2) -> None:
    """Its mouth shows at (x, y - height)."""
    def side(across: float, up: int) -> int:
        return curved((RED, CHALK, RED)[(height - 1 - up) // 2] if height - up <= 6 else shaft, across + 0.2)

    scene.cylinder(x, y, radius, height, CONCRETE, side)
    scene.lay(x - 1, y - 1, height, Canvas(2, 1 if radius <= 2 else 2, BLACK))


def smoking(tile: Canvas, smoke: Material = CHALK) -> list[Canvas]:
    """Four frames of puffs that drift north-east from a chimney's mouth, and stay within the tile."""
    frames = [tile.copy() for _ in range(4)]
    for frame, picture in enumerate(frames):
        for puff in reversed(range(3)):
            age = (puff + frame / 4) / 3
            radius = 1.3 + 2.2 * min(age, 1.45 - age)
            east, north = (TILE - 2.5 - MOUTH_X) * age, (MOUTH_Y - 3.4) * age ** 0.6
            for column, row, across, down in oval(MOUTH_X + east, MOUTH_Y - 1 - north, radius * 1.15, radius):
                if age < 0.8 or (column + row) % 2:
                    picture.put(column, row, rounded(smoke, across * 0.8, down * 0.8))
    return frames


def heap(scene: Scene, x: float, y: float, radius: float, stuff: Material) -> None:
    for column, row, across, down in oval(x, y, radius, radius * 0.75):
        height = round(radius * 0.7 * (1 - (across * across + down * down) ** 0.5))
        grit = (column * 7 + row * 3) % 5 / 10 - 0.2
        for up in range(height + 1):
            scene.dot(column, row, up, rounded(stuff, across + grit + 0.15, down + 0.15))
        scene.block_light(column, row, height + 1)


def containers(scene: Scene, x: int, y: int, columns: int, rows: int) -> None:
    """Stacks on a grid of 8 by 4 pixels."""
    dice = Dice(x * y)
    for place in range(columns * rows):
        scene.box(x + place % columns * 8, y + place // columns * 4, 7, 3, 2 + dice.below(2),
                  dice.pick((CLAY, OCHRE, TEAL, RED, GLASS, LAWN, OCHRE)))


def lorry(scene: Scene, x: int, y: int, cab: Material, body: Material = CHALK) -> None:
    """Ten pixels long, facing east."""
    scene.box(x, y, 7, 3, 2, body)
    scene.box(x + 7, y, 3, 3, 1, cab)
    scene.lay(x + 8, y, 1, Canvas(1, 3, NAVY.dark))
    for axle in (1, 2, 8):
        scene.dot(x + axle, y + 2, 0, BLACK)


def pipe(scene: Scene, x: int, y: int, length: int, z: int) -> None:
    """Runs east on stilts."""
    for across in range(length):
        scene.dot(x + across, y, z + 1, STEEL.pale)
        scene.dot(x + across, y, z, STEEL.dark)
        if across % 6 == 0:
            scene.post(x + across, y, z, STEEL.deep)
