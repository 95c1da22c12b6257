# Rubble, floods, fallout, fire, blasts and warning marks.
# SPDX-License-Identifier: GPL-3.0-or-later
import math

from canvas import TILE, Canvas, Dice, Tiles, numbered, oval, stencil
from palette import (ACID, ASPHALT, BLACK, BRICK, CONCRETE, DUST, EARTH, FLAME, PLUM, RED, STEEL, WATER,
                     WHITE)
from scene import Scene, rounded


def _rubble(variant: int) -> Canvas:
    scene, dice = Scene(TILE, DUST.dark), Dice(variant + 3)
    for _ in range(3):
        scene.ground.ellipse(4 + dice.below(9), 3 + dice.below(10), 4, 2.5, EARTH.light)
    for place in range(9):
        x, y = place % 3 * 5 + dice.below(3), 2 + place // 3 * 5 + dice.below(3)
        scene.box(x, y, 1 + dice.below(3), 1 + dice.below(2), 1 + dice.below(2),
                  dice.pick((CONCRETE, CONCRETE, BRICK, ASPHALT)))
    return scene.picture()


def _flood(variant: int) -> Canvas:
    tile = Canvas(TILE, TILE, WATER.light)
    wave = stencil(".ww... w..ww. .ss..w", {"w": WATER.pale, "s": WATER.base})
    for place in range(3):
        x = (place * 7 + variant * 3) % 11
        tile.blit(x, 1 + place * 5, wave)
        tile.rect(x + 1, 1 + place * 5, 2, 1, WHITE)
    return tile


def _fallout() -> Canvas:
    tile = Canvas(TILE, TILE, EARTH.dark)
    for x, y in ((1, 1), (14, 3), (2, 14), (13, 14)):
        tile.put(x, y, ACID)
    for x, y, across, down in oval(8, 8, 6.4, 6.4):
        reach = math.hypot(across, down)
        blade = 0.34 < reach < 0.88 and math.cos(3 * math.atan2(across, down)) > 0
        tile.put(x, y, BLACK if blade or reach < 0.12 else ACID)
    return tile


def _fire(frame: int) -> Canvas:
    tile = Canvas(TILE, TILE, DUST.dark)
    tile.disc(8, 8, 9, EARTH.dark)
    tile.ellipse(8, 10, 7.5, 6, RED.deep)
    for x, foot, tallest, lag in ((4, 10, 9, 0), (12, 11, 10, 3), (7.5, 15, 13, 5)):
        phase = (frame + lag) * math.pi / 4
        height = tallest - 1.5 + 1.5 * math.sin(phase)
        for tone, scale in ((FLAME.deep, 1), (FLAME.dark, 0.85), (FLAME.base, 0.62), (FLAME.light, 0.42),
                            (FLAME.pale, 0.2)):
            for up in range(round(height * scale) + 1):
                rise = up / (height * scale + 1)
                half = 4.4 * scale * math.sin((0.25 + 0.75 * rise) * math.pi) * (1 - rise * 0.3)
                middle = x + up / height * 1.5 * math.sin(up * 0.6 - phase)
                tile.rect(round(middle - half), foot - up, max(1, round(2 * half)), 1, tone)
    return tile


def fireball(size: int, age: float) -> Canvas:
    """A blast from its first flash (age 0) to its last smoke (age 1)."""
    picture, dice, middle = Canvas(size, size), Dice(5), size / 2
    spread = middle * (0.12 + 0.55 * age ** 0.7)
    radius = middle * (0.16 + 0.26 * math.sin(age * 2.7))
    for spoke in range(9):
        angle, reach = spoke * math.tau / 9, spread * (0.75 + dice.below(30) / 100)
        east, south = math.cos(angle), math.sin(angle)
        for x, y, across, down in oval(middle + east * reach, middle + south * reach, radius, radius):
            picture.put(x, y, rounded(FLAME if age < 0.55 else ASPHALT if age < 0.9 else STEEL, across, down))
        spark = min(reach + radius * 2, middle - 1)
        if age < 0.7:
            picture.put(int(middle + south * spark), int(middle - east * spark), FLAME.light)
    if age < 0.9:
        tones = (FLAME.light, FLAME.pale, WHITE) if age < 0.55 else (FLAME.deep, FLAME.dark, FLAME.base)
        for step, tone in enumerate(tones):
            picture.disc(middle, middle, radius * (1.3 - 0.35 * step), tone)
    return picture


def _blast(frame: int) -> Canvas:
    tile = _rubble(0)
    if frame < 7:
        tile.blit(0, 0, fireball(TILE, frame / 6))
    return tile


def no_power() -> Canvas:
    mark = Canvas(14, 14)
    mark.disc(7, 7, 7, RED.base)
    mark.disc(7, 7, 5.9, BLACK)
    mark.blit(4, 2, stencil("...##. ..##.. .###.. ###... ###### ...### ..###. ..##.. .##... .#....",
                            {"#": FLAME.light}))
    return mark


def _no_power_tile() -> Canvas:
    tile = Canvas(TILE, TILE, ASPHALT.base)
    tile.blit(1, 1, no_power())
    return tile


def _placeholder() -> Canvas:
    tile = Canvas(TILE, TILE)
    tile.paint(0, 0, TILE, TILE, lambda x, y: PLUM.light if (x // 4 + y // 4) % 2 else BLACK)
    return tile


def draw() -> Tiles:
    blast = [_blast(frame) for frame in range(8)]
    return {
        **numbered(44, [_rubble(variant) for variant in range(4)]),
        **numbered(48, [_flood(variant) for variant in range(4)]),
        **numbered(52, [_fallout()] * 4),
        **numbered(56, [_fire(frame) for frame in range(8)]),
        827: _no_power_tile(),
        **numbered(860, blast * 3),  # The classic game never places the last sixteen.
        **numbered(1019, [_placeholder()] * 5),
    }
