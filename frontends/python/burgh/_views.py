"""A game's map as arrays and pictures. The caller holds its lock."""
# SPDX-License-Identifier: GPL-3.0-or-later
import ctypes
from ctypes import byref, sizeof

import numpy as np
from numpy.typing import NDArray

from . import _arguments, _structs
from ._game import Game
from ._library import call, check, create, lib

NOTEBOOK_PIXELS = 1_000_000
TILE_KINDS = np.array([lib.burgh_tile_kind(tile) for tile in range(_structs.TILE_COUNT)], np.uint8)


class Picture(bytes):
    """The bytes of a PNG file, which a notebook shows as a picture."""

    def _repr_png_(self) -> bytes:
        return bytes(self)

    def __repr__(self) -> str:
        return f"<burgh.Picture of {len(self)} bytes>"


def layer(game: Game, name: str) -> NDArray[np.int16]:
    number = _arguments.name("layer", name, _structs.NAMES_LAYER)
    scale = lib.burgh_layer_scale(number)
    values = np.empty((-(-game.height // scale), -(-game.width // scale)), np.int16)
    check(lib.burgh_read_layer(game.snapshot(), number, values.ctypes.data, values.size))
    return values


def describe(name: str, scale: int | None, crop: tuple[int, int, int, int] | None) -> _structs.Picture:
    picture = _structs.Picture(size=sizeof(_structs.Picture),
                               layer=_arguments.name("layer", name, _structs.NAMES_LAYER))
    if scale is not None:
        picture.scale = _arguments.integer("scale", scale, 1, _structs.MAX_SCALE)
    if crop is not None:
        x, y, width, height = crop
        picture.crop = _structs.Rect(*(_arguments.integer("a crop's place", at, 0, _structs.MAX_SIDE)
                                       for at in (x, y)),
                                     *(_arguments.integer("a crop's side", side, 1, _structs.MAX_SIDE)
                                       for side in (width, height)))
    return picture


def _fit(game: Game, picture: _structs.Picture) -> None:
    if not picture.scale:
        picture.scale = lib.burgh_fit_scale(byref(picture), game.width, game.height, NOTEBOOK_PIXELS)
    call(lib.burgh_check_picture, byref(picture), game.width, game.height)


def encode(game: Game, picture: _structs.Picture) -> Picture:
    _fit(game, picture)
    size = ctypes.c_size_t()
    png = call(lib.burgh_encode_png, game.snapshot(), byref(picture), byref(size))
    try:
        return Picture(ctypes.string_at(png, size.value))
    finally:
        lib.free(png)


def draw(game: Game, picture: _structs.Picture) -> NDArray[np.uint8]:
    _fit(game, picture)
    width, height = game.width * picture.scale, game.height * picture.scale
    pixels = np.empty((height, width, 4), np.uint8)
    renderer = create(lib.burgh_create_renderer, None, lib.burgh_destroy_renderer)
    viewport = _structs.Viewport(size=sizeof(_structs.Viewport), scale=picture.scale, layer=picture.layer)
    surface = _structs.Surface(pixels.ctypes.data, width, height, width)
    check(lib.burgh_draw(renderer, game.snapshot(), byref(viewport), byref(surface), None))
    return np.ascontiguousarray(pixels[:, :, :3])
