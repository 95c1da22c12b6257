# Solid things on a plot, seen from above and a little to the south, lit from the north-west.
# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from typing import Callable, Mapping, Optional

from canvas import Canvas, Pattern, oval
from palette import CLEAR, SHADOW, Material

# A shadow's upper edge falls this far for each pixel that it travels east.
SHADOW_DROP = 1.5

Surface = Callable[[int, int], tuple[int, int]]  # (across, down) to (height, colour)


def curved(material: Material, across: float) -> int:
    """The tone of an upright round wall, from -1 at its west edge to 1 at its east."""
    if across < -0.1:
        return material.pale if -0.75 < across < -0.35 else material.light
    return material.base if across < 0.4 else material.dark if across < 0.85 else material.deep


def rounded(material: Material, across: float, down: float) -> int:
    """The tone of a point on a ball."""
    glare = (across + 0.35) ** 2 + (down + 0.4) ** 2
    return material[4 - sum(glare > limit for limit in (0.1, 0.42, 1.0, 1.75))]


class Scene:
    """The point (x, y, z) shows at pixel (x, y - z), so of two points on a pixel the higher is seen.

    Flat things are drawn on `ground`. Solids may be added in any order.
    """

    def __init__(self, size: int, colour: int) -> None:
        self.size = size
        self.ground = Canvas(size, size, colour)
        self._seen: dict[tuple[int, int], tuple[int, int, bool]] = {}  # height, colour, takes shadows
        self._heights: dict[tuple[int, int], int] = {}

    def dot(self, x: int, y: int, z: int, colour: int, shaded: bool = False) -> None:
        """One point, which casts no shadow, and takes none unless `shaded`."""
        seen = self._seen.get((x, y - z))
        if colour and (seen is None or z >= seen[0]):
            self._seen[x, y - z] = z, colour, shaded

    def block_light(self, x: int, y: int, z: int) -> None:
        self._heights[x, y] = max(z, self._heights.get((x, y), 0))

    def solid(self, x: int, y: int, tops: Mapping[tuple[int, int], tuple[int, int]], wall: Pattern,
              base: int = 0, eaves: Optional[int] = None) -> None:
        """Columns standing on `base`: `tops` gives the height and colour of each.

        `wall` colours the south side by (across, up). Steps in the top take the top's own colour,
        as does anything above `eaves`.
        """
        for (across, down), (height, colour) in tops.items():
            self.dot(x + across, y + down, base + height, colour, shaded=True)
            self.block_light(x + across, y + down, base + height)
            south = tops.get((across, down + 1))
            for up in range(south[0] if south else 0, height):
                roof = south is not None or (eaves is not None and up >= eaves)
                self.dot(x + across, y + down, base + up, colour if roof else wall(across, up), roof)

    def block(self, x: int, y: int, width: int, depth: int, surface: Surface, wall: Pattern,
              base: int = 0) -> None:
        tops = {(across, down): surface(across, down) for down in range(depth) for across in range(width)}
        self.solid(x, y, tops, wall, base)

    def box(self, x: int, y: int, width: int, depth: int, height: int, material: Material,
            base: int = 0) -> None:
        self.block(x, y, width, depth, lambda _x, _y: (height, material.light),
                   lambda _x, _z: material.dark, base)

    def cylinder(self, x: float, y: float, radius: float, height: int, top: Material,
                 side: Callable[[float, int], int], base: int = 0, dome: float = 0) -> None:
        """`side` colours the wall by (-1..1 across, up). The top is flat, or rises by `dome`."""
        tops = {}
        for column, row, across, down in oval(x, y, radius, radius * 0.8):
            reach = across * across + down * down
            flat = top.pale if reach > (1 - 1.2 / radius) ** 2 else top.light
            tops[column, row] = (height + round(dome * (1 - reach) ** 0.5),
                                 rounded(top, across, down * 0.8) if dome else flat)
        self.solid(0, 0, tops, lambda column, up: side((column + 0.5 - x) / radius, up), base, height)

    def post(self, x: int, y: int, height: int, colour: int, base: int = 0) -> None:
        for up in range(height):
            self.dot(x, y, base + up, colour)
        self.block_light(x, y, base + height)

    def lay(self, x: int, y: int, z: int, picture: Canvas) -> None:
        """A picture lying flat at a height."""
        for place, colour in enumerate(picture.pixels):
            self.dot(x + place % picture.width, y + place // picture.width, z, colour, shaded=True)

    def stand(self, x: int, y: int, z: int, picture: Canvas) -> None:
        """A picture facing south, with its bottom-left pixel at the point given."""
        for place, colour in enumerate(picture.pixels):
            self.dot(x + place % picture.width, y, z + picture.height - 1 - place // picture.width, colour)

    def _shadow_heights(self) -> dict[tuple[int, int], float]:
        """The height below which each place is in shadow. Shadows go two east for one south."""
        shadows: dict[tuple[int, int], float] = {}
        for x in range(self.size):
            for y in range(self.size + 4):
                sunward = x - 1, y - x % 2
                # Falling only on the southward steps keeps a shadow's edge from fraying.
                height = max(shadows.get(sunward, 0) - 2 * SHADOW_DROP * (x % 2),
                             self._heights.get(sunward, 0) - SHADOW_DROP * (1 + x % 2))
                if height > 0:
                    shadows[x, y] = height
        return shadows

    def picture(self) -> Canvas:
        shadows = self._shadow_heights()
        result = self.ground.copy()
        for x, y in shadows.keys() | {(x, y + 1) for (x, y), height in self._heights.items() if height > 2}:
            result.darken(x, y)
        for (x, row), (z, colour, shaded) in self._seen.items():
            hidden = shaded and shadows.get((x, row + z), CLEAR) > z
            result.put(x, row, SHADOW[colour] if hidden else colour)
        return result
