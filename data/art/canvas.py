# A small indexed-colour picture, and the flat drawing that all the art shares.
# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import random
from typing import Callable, Iterator, Mapping, Sequence, TypeVar

from palette import CLEAR, SHADOW

TILE = 16

Item = TypeVar("Item")
Point = tuple[float, float]
Pattern = Callable[[int, int], int]


class Dice:
    """Seeded choices, built on the one method of Random that Python promises never to change."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]


def oval(x: float, y: float, radius_x: float, radius_y: float) -> Iterator[tuple[int, int, float, float]]:
    """Each pixel whose centre is in an ellipse, with its offset from the middle scaled to -1..1."""
    for row in range(int(y - radius_y) - 1, int(y + radius_y) + 1):
        for column in range(int(x - radius_x) - 1, int(x + radius_x) + 1):
            across, down = (column + 0.5 - x) / radius_x, (row + 0.5 - y) / radius_y
            if across * across + down * down <= 1:
                yield column, row, across, down


class Canvas:
    """Drawing is clipped to the picture, and drawing in CLEAR changes nothing."""

    def __init__(self, width: int, height: int, colour: int = CLEAR) -> None:
        self.width, self.height = width, height
        self.pixels = bytearray([colour]) * (width * height)

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def get(self, x: int, y: int) -> int:
        return self.pixels[y * self.width + x] if self.holds(x, y) else CLEAR

    def put(self, x: int, y: int, colour: int) -> None:
        if colour and 0 <= x < self.width and 0 <= y < self.height:
            self.pixels[y * self.width + x] = colour

    def darken(self, x: int, y: int) -> None:
        self.put(x, y, SHADOW[self.get(x, y)])

    def paint(self, x: int, y: int, width: int, height: int, pattern: Pattern) -> None:
        """Fills a rectangle from a function of the offset within it."""
        for down in range(height):
            for across in range(width):
                self.put(x + across, y + down, pattern(across, down))

    def rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        left, right = max(x, 0), min(x + width, self.width)
        if colour and left < right:
            for row in range(max(y, 0), min(y + height, self.height)):
                start = row * self.width
                self.pixels[start + left:start + right] = bytes([colour]) * (right - left)

    def frame(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.rect(x, y, width, 1, colour)
        self.rect(x, y + height - 1, width, 1, colour)
        self.rect(x, y, 1, height, colour)
        self.rect(x + width - 1, y, 1, height, colour)

    def ellipse(self, x: float, y: float, radius_x: float, radius_y: float, colour: int) -> None:
        for column, row, _, _ in oval(x, y, radius_x, radius_y):
            self.put(column, row, colour)

    def disc(self, x: float, y: float, radius: float, colour: int) -> None:
        self.ellipse(x, y, radius, radius, colour)

    def line(self, x: int, y: int, to_x: int, to_y: int, colour: int) -> None:
        steps = max(abs(to_x - x), abs(to_y - y), 1)
        for step in range(steps + 1):
            self.put(x + round((to_x - x) * step / steps), y + round((to_y - y) * step / steps), colour)

    def blit(self, x: int, y: int, picture: Canvas) -> None:
        for place, colour in enumerate(picture.pixels):
            self.put(x + place % picture.width, y + place // picture.width, colour)

    def crop(self, x: int, y: int, width: int, height: int) -> Canvas:
        part = Canvas(width, height)
        starts = ((y + row) * self.width + x for row in range(height))
        part.pixels = bytearray().join(self.pixels[start:start + width] for start in starts)
        return part

    def copy(self) -> Canvas:
        return self.crop(0, 0, self.width, self.height)

    def turned(self, quarters: int) -> Canvas:
        """A copy turned clockwise."""
        if quarters == 0:
            return self.copy()
        result = Canvas(self.height, self.width)
        result.paint(0, 0, self.height, self.width, lambda x, y: self.get(y, self.height - 1 - x))
        return result.turned(quarters - 1)

    def tile(self, place: int) -> Canvas:
        """One tile, counting row by row from the north-west corner."""
        row, column = divmod(place, self.width // TILE)
        return self.crop(column * TILE, row * TILE, TILE, TILE)

    def tiles(self) -> list[Canvas]:
        return [self.tile(place) for place in range(len(self.pixels) // TILE ** 2)]


def stencil(rows: str, inks: Mapping[str, int]) -> Canvas:
    """A picture typed as rows of letters with spaces between the rows. Other letters are clear."""
    lines = rows.split()
    picture = Canvas(len(lines[0]), len(lines))
    picture.paint(0, 0, picture.width, picture.height, lambda x, y: inks.get(lines[y][x], CLEAR))
    return picture


# Tiles by their classic number.
Tiles = dict[int, Canvas]


def numbered(first: int, pictures: Sequence[Canvas]) -> Tiles:
    """Cuts pictures into tiles and numbers them consecutively."""
    return dict(enumerate((tile for picture in pictures for tile in picture.tiles()), first))
