# The stadium, empty and with a match in play.
# SPDX-License-Identifier: GPL-3.0-or-later
import math

from canvas import TILE, Canvas, Dice, Tiles, numbered, oval
from palette import CHALK, CONCRETE, CREAM, FLAME, GLASS, LAWN, NAVY, RED, STEEL, WHITE
from plants import trees
from props import car_park, plot
from scene import Scene

PITCH_PLACES = (6, 10)  # The two tiles that the match is played on.
MIDDLE_X, MIDDLE_Y = 38, 34


def _stands(scene: Scene, full: bool) -> None:
    dice, tops = Dice(1), {}
    for x, y, _, _ in oval(MIDDLE_X, MIDDLE_Y, 34, 40):
        across, down = (x + 0.5 - MIDDLE_X) / 24, (y + 0.5 - MIDDLE_Y) / 26.5
        reach = (abs(across) ** 3 + abs(down) ** 3) ** (1 / 3)
        if 0.62 < reach < 1:
            sector = (math.atan2(down, across) / math.tau * 12 + 0.5) % 12
            seats = (RED, GLASS)[int(sector) % 2]
            colour = seats.light if int(reach * 26) % 2 else seats.base
            if full:
                colour = dice.pick((seats.base, seats.dark, seats.light, WHITE, CREAM.base, FLAME.light))
            if sector % 1 < 0.1 or reach < 0.66:
                colour = CONCRETE.light
            if reach > 0.88:
                colour = CHALK.dark if sector * 2 % 1 < 0.14 else WHITE
            tops[x, y] = min(6, round((reach - 0.6) * 18)), colour
    scene.solid(0, 0, tops, lambda x, up: STEEL.deep if x % 4 > 1 and up < 4 else CONCRETE.base)


def _stadium(full: bool) -> Canvas:
    scene = plot(CONCRETE.light, CONCRETE.base, 4 * TILE)
    scene.ground.paint(22, 14, 32, 38, lambda _, y: LAWN.light if y // 3 % 2 else LAWN.base)
    scene.ground.frame(28, 19, 20, 27, CHALK.light)
    scene.ground.rect(28, 32, 20, 1, CHALK.light)
    for y in (19, 41):
        scene.ground.frame(33, y, 10, 5, CHALK.light)
    for x, y, across, down in oval(MIDDLE_X, 32.5, 4, 3.6):
        if across * across + down * down > 0.5:
            scene.ground.put(x, y, CHALK.light)
    _stands(scene, full)
    for y in range(10, 54, 8):
        car_park(scene, 1, y, 3, 100 if full else 0)
    trees(scene, 3, (6, 5), (6, 59))
    for x in (16, 59):
        for y in (13, 61):
            scene.post(x, y, 10, STEEL.deep)
            scene.stand(x - 1, y, 10, Canvas(3, 2, FLAME.pale if full else STEEL.dark))
    return scene.picture()


def _match(stadium: Canvas, frame: int) -> Canvas:
    """Each player circles a spot of their own, so that eight frames loop."""
    picture, turn = stadium.copy(), frame * math.pi / 4
    spots = ((38, 22), (35, 26), (43, 27), (39, 30), (35, 34), (44, 34), (41, 38), (36, 41))
    for player, (x, y) in enumerate(spots):
        x, y = x + round(1.7 * math.cos(turn + player)), y + round(1.7 * math.sin(turn + 2 * player))
        picture.rect(x, y, 1, 2, (RED.base, NAVY.base)[player % 2])
        picture.put(x, y - 1, CREAM.base)
    picture.put(39 + round(4 * math.sin(2 * turn + 1)), 32 + round(8 * math.cos(turn)), WHITE)
    return picture


def draw() -> Tiles:
    full = _stadium(True)
    return {
        **numbered(779, [_stadium(False), full]),
        **numbered(932, [_match(full, frame).tile(place) for place in PITCH_PLACES for frame in range(8)]),
    }
