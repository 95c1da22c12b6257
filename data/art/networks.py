# Roads with their traffic, railways, power lines, bridges and crossings.
# SPDX-License-Identifier: GPL-3.0-or-later
import math
from typing import Callable

from canvas import TILE, Canvas, Tiles, numbered, stencil
from palette import (ASPHALT, CHALK, CLEAR, CONCRETE, EARTH, GRASS, OCHRE, RED, SAND, STEEL, WATER, WHITE)
from terrain import water
from vehicles import car

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
ACROSS, DOWN = EAST | WEST, NORTH | SOUTH
SHAPES = (ACROSS, DOWN, 3, 6, 12, 9, 11, 7, 14, 13, 15)  # Joined sides, in tile order.
BENDS = {NORTH | EAST: (TILE, 0), EAST | SOUTH: (TILE, TILE), SOUTH | WEST: (0, TILE), NORTH | WEST: (0, 0)}
LANE = 2.5  # From the middle of the road to the middle of a lane; art.h gives the resulting pixels.
STOPS = (2.5, 6.5, 9.5, 13.5)  # How far into a tile a car is in each frame.

# Colours a pixel by its distance from the middle of a route and its distance along it.
Profile = Callable[[float, int], int]


def _sweep(tile: Canvas, route: int, profile: Profile) -> None:
    """Draws a straight or a quarter circle between two sides of the tile."""
    def colour(x: int, y: int) -> int:
        if route in BENDS:
            corner_x, corner_y = BENDS[route]
            east, south = abs(x + 0.5 - corner_x), abs(y + 0.5 - corner_y)
            return profile(abs(math.hypot(east, south) - 8), int(math.atan2(south, east) / math.pi * 24))
        return profile(abs(y - 7.5), x) if route == ACROSS else profile(abs(x - 7.5), y)

    tile.paint(0, 0, TILE, TILE, colour)


def _band(half_width: float, colour: int) -> Profile:
    return lambda offset, _: colour if offset < half_width else CLEAR


def _routes(shape: int) -> list[int]:
    return [route for route in (*BENDS, ACROSS, DOWN) if shape & route == route]


def _grass() -> Canvas:
    return Canvas(TILE, TILE, GRASS.base)


def _centre_line(offset: float, along: int) -> int:
    return ASPHALT.pale if offset < 0.75 and 2 <= along % 8 < 6 else CLEAR


def _road(shape: int) -> Canvas:
    tile, routes = _grass(), _routes(shape)
    for profile in (_band(7, CONCRETE.base), _band(5, ASPHALT.base)):
        for route in routes:
            _sweep(tile, route, profile)
    if len(routes) == 1:
        _sweep(tile, shape, _centre_line)
        return tile
    crossing = Canvas(TILE, TILE)
    crossing.paint(4, 0, 8, 2, lambda x, _: CONCRETE.light if x in (0, 2, 5, 7) else CLEAR)
    for quarters, side in enumerate((NORTH, EAST, SOUTH, WEST)):
        if shape & side and (shape == 15 or not shape & (side << 2 | side >> 2) & 15):
            tile.blit(0, 0, crossing.turned(quarters))
    for route in (ACROSS, DOWN):
        if shape != 15 and route in routes:
            _sweep(tile, route, _centre_line)
    return tile


def _bridge(route: int) -> Canvas:
    tile = Canvas(TILE, TILE, WATER.base)
    tile.rect(*((0, 14, TILE, 2) if route == ACROSS else (14, 0, 2, TILE)), WATER.deep)
    _sweep(tile, route, lambda offset, along: CLEAR if offset > 7 else
           (RED.dark if along % 8 == 0 else RED.base) if offset > 6 else CONCRETE.light)
    _sweep(tile, route, _band(5, ASPHALT.base))
    _sweep(tile, route, _centre_line)
    return tile


def _drawbridge(route: int) -> list[Canvas]:
    """The open leaves, swung north or east: for each bank, the road's tile and the one beside it."""
    tiles = []
    for far_bank in (False, True):
        picture = Canvas(TILE, 2 * TILE, WATER.base)
        picture.blit(0, TILE, _bridge(ACROSS).crop(0, 0, 8, TILE))
        picture.disc(8.5, 24.5, 7.5, WATER.deep)
        picture.disc(8, 24, 7.5, CONCRETE.dark)
        picture.rect(0, TILE + 3, 3, 10, ASPHALT.base)
        picture.rect(3, 3, 13, 17, WATER.deep)
        picture.blit(2, 2, _bridge(DOWN).crop(1, 0, 14, TILE))
        picture.blit(2, 14, _bridge(DOWN).crop(1, 4, 14, 12))
        picture.paint(2, 1, 14, 1, lambda x, _: WHITE if x // 2 % 2 else RED.base)
        picture.paint(0, TILE + 3, 1, 10, lambda _, y: WHITE if y // 2 % 2 else RED.base)
        if far_bank:
            near = picture.copy()
            picture.paint(0, 0, TILE, 2 * TILE, lambda x, y: near.get(TILE - 1 - x, y))
        tiles += [tile.turned(route == DOWN) for tile in reversed(picture.tiles())]
    return tiles


def _rails(offset: float, _: int) -> int:
    return STEEL.pale if 2 <= offset < 3 else CLEAR


def _sleepers(offset: float, along: int) -> int:
    return CLEAR if offset > 4 else EARTH.dark if along % 2 else EARTH.light


def _rail(shape: int) -> Canvas:
    tile = _grass()
    routes = [ACROSS, DOWN] if shape == 15 else _routes(shape)
    for profile in (_band(5, SAND.dark), _sleepers, _rails):
        for route in routes:
            _sweep(tile, route, profile)
    return tile


def _level_crossing(rail_route: int) -> Canvas:
    tile = _rail(rail_route)
    road_route = 15 - rail_route
    _sweep(tile, road_route, lambda offset, along: ASPHALT.base if offset < 5 else
           CONCRETE.base if offset < 7 and not 2 < along < 13 else CLEAR)
    _sweep(tile, road_route, lambda offset, along: CLEAR if offset > 5 or along not in (1, 14) else
           RED.base if int(offset + 1) // 2 % 2 else WHITE)
    _sweep(tile, rail_route, _rails)
    return tile


def _tunnel(route: int) -> Canvas:
    tile = Canvas(TILE, TILE, WATER.base)
    _sweep(tile, route, _band(4, WATER.dark))
    _sweep(tile, route, lambda offset, along: WATER.pale if 2 <= offset < 3 and 2 <= along % 8 < 6 else CLEAR)
    return tile


def _cable(route: int) -> Canvas:
    tile = water()
    _sweep(tile, route, _band(1, WATER.dark))
    _sweep(tile, route, lambda offset, along: OCHRE.pale if offset < 1 and along % 8 in (3, 4) else CLEAR)
    return tile


def _wires(tile: Canvas, shape: int) -> Canvas:
    """A pair of wires from each joined side to the head of a pylon."""
    spans = ((NORTH, 0, 4), (SOUTH, 4, 12), (WEST, 0, 7), (EAST, 7, 9))
    for side, start, length in spans:
        for lane in range(2 if shape & side else 0):
            colour = STEEL.pale if tile.get(7, 7) != GRASS.base else STEEL.dark
            if side & DOWN:
                tile.rect(4 + 6 * lane, start, 1, length, colour)
            else:
                tile.rect(start, 3 + 3 * lane, length, 1, colour)
    return tile


def _power_line(shape: int) -> Canvas:
    tile = _wires(_grass(), shape)
    tile.blit(4, 1, stencil("...l...... ...l...... wlllddw... ...d...... ..l.d..... wlllddw... ..l.d..... "
                            "..ldd...s. ..l.d..sss .l.d.dsss. .ld.dds... .l.ssd....",
                            {"l": STEEL.dark, "d": STEEL.deep, "w": CHALK.pale, "s": GRASS.dark}))
    return tile


def _lane_place(route: int, forwards: bool, along: float) -> tuple[float, float, int]:
    """Where a car is, and which quarter it faces, when `along` pixels into a tile."""
    along, side = (along, LANE) if forwards else (TILE - along, -LANE)
    if route == ACROSS:
        return along, 8 + side, 1 if forwards else 3
    if route == DOWN:
        return 8 - side, along, 2 if forwards else 0
    # Forwards is clockwise round the corner, which is the inner lane.
    corner_x, corner_y = BENDS[route]
    angle = (list(BENDS).index(route) + 1 + along / TILE) * math.pi / 2
    return (corner_x + math.cos(angle) * (8 - side), corner_y + math.sin(angle) * (8 - side),
            (round(angle / math.pi * 2) + (2 if forwards else 0)) % 4)


def _traffic(road: Canvas, shape: int, heavy: bool, step: int) -> Canvas:
    """Cars stay whole within the tile, because the next may be empty or showing another frame."""
    tile, route = road.copy(), _routes(shape)[-1]
    for forwards in (False, True):
        for queued in range(2 if heavy else 1):
            colour = (2 * forwards + 3 * queued + (route == DOWN)) % 6
            x, y, quarter = _lane_place(route, forwards, STOPS[(step + 2 * queued + forwards) % 4])
            body = car(colour, quarter)
            tile.blit(math.floor(x) - body.width // 2, math.floor(y) - body.height // 2, body)
    return tile


def _roads(first: int, cars: Callable[[Canvas, int], Canvas]) -> Tiles:
    """One run of sixteen road tiles. The last is the gap in an open drawbridge."""
    straights = (ACROSS, DOWN)
    return numbered(first, [
        *(cars(_BRIDGES[route], route) for route in straights),
        *(cars(_ROADS[shape], shape) for shape in SHAPES),
        *(_wires(cars(_ROADS[route], route), 15 - route) for route in straights),
        water(),
    ])


_BRIDGES = {route: _bridge(route) for route in (ACROSS, DOWN)}
_ROADS = {shape: _road(shape) for shape in SHAPES}


def draw() -> Tiles:
    tiles = _roads(64, lambda road, _: road.copy())
    for first, heavy in ((80, False), (144, True)):
        for frame in range(4):  # The classic game plays these frames in descending order.
            tiles.update(_roads(first + 16 * frame, lambda road, shape: _traffic(road, shape, heavy, -frame)))
    return {
        **tiles,
        **numbered(208, [_cable(DOWN), _cable(ACROSS), *map(_power_line, SHAPES)]),
        **numbered(221, [_wires(_rail(ACROSS), DOWN), _wires(_rail(DOWN), ACROSS), _grass()]),
        **numbered(224, [_tunnel(ACROSS), _tunnel(DOWN), *map(_rail, SHAPES)]),
        **numbered(237, [_level_crossing(ACROSS), _level_crossing(DOWN), tiles[78]]),
        **numbered(828, _drawbridge(ACROSS)),
        **numbered(948, _drawbridge(DOWN)),
    }
