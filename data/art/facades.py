# South walls, each a bay of masonry and glass that repeats.
# SPDX-License-Identifier: GPL-3.0-or-later
from typing import NamedTuple

from canvas import Pattern
from palette import NAVY, SHADOW, Material

# A bay is rows from the top down. The digits 0 to 4 are the wall's tones, and a to e the glass's.
BLANK = "2"
COTTAGE = "2b2 2b2 222"
SASH = "2b2 2c2 222"
SILLS = "2a2 2b2 242"
SMALL_PANES = "b2 22"
PICTURE_WINDOWS = "2bc2 2cc2 2222"
BALCONIES = "22bb2 22cc2 21444"
TERRACES = "1abbb1 2bccc2 444444 222222"
RIBBON = "bbb ccc 333"
PIERS = "3b 3c 3c"
CURTAIN = "ccd ccd bbb"
SHEER = "cccb"
SHOPFRONT = "2222 2ddc 2dcc 2ccc 2ccc 2ccc"
ARCADE = "2222 32a2 3aaa 3aaa 3aaa 3aaa 3aaa 3aaa"
LANCETS = "2222 2b22 2c22 2c22 2b22 2222 2222 2222"
CORRUGATED = "21"
WORKSHOP = "2cdc2 2bcb2 22222 22222"
LOADING_BAYS = "2222222 2aaaaa2 2bbbbb2 2ccccc2 2bbbbb2 2ccccc2 2bbbbb2 2ccccc2"


class Facade(NamedTuple):
    wall: Material
    bay: str = BLANK
    glass: Material = NAVY
    door: int = 0  # Its width.

    def fitted(self, width: int, height: int) -> Pattern:
        """The bays are centred, and hang from the shadow under the eaves."""
        rows = self.bay.split()
        shift = -((width % len(rows[0]) + 1) // 2)

        def colour(across: int, up: int) -> int:
            down = height - 2 - up
            if up < 3 and abs(2 * across + 1 - width) < self.door:
                return self.glass.deep
            if across in (0, width - 1):
                return self.wall.dark if across else self.wall.light
            if down < 0:
                return self.wall.dark if down == -1 else self.wall.base
            row = rows[down % len(rows)]
            letter = row[(across + shift) % len(row)]
            if letter.isdigit():
                return self.wall[int(letter)] if up else SHADOW[self.wall[int(letter)]]
            glint = (across + down) % 23 in (5, 6, 7, 8, 9, 12, 13)
            gloom = height > 12 and up < height // 4 + across % 2
            return self.glass[max(0, min(4, "abcde".index(letter) + glint - gloom))]

        return colour
