# The palette: materials of five tones each, so that any colour has a darker one for its shadow.
# SPDX-License-Identifier: GPL-3.0-or-later
from typing import NamedTuple

LIMIT = 128
CLEAR = 0

COLOURS = [bytes(3)]
SHADOW = [CLEAR]  # For each index, the index it becomes out of the sun.


class Material(NamedTuple):
    deep: int
    dark: int
    base: int
    light: int
    pale: int


def _colour(rgb: str, shadow: int) -> int:
    assert len(COLOURS) < LIMIT
    COLOURS.append(bytes.fromhex(rgb))
    SHADOW.append(shadow)
    return len(COLOURS) - 1


def _material(tones: str) -> Material:
    first = len(COLOURS)
    # Light is close to base, for quiet texture, so both fall to dark.
    shadows = (0, 0, 1, 1, 2)
    return Material(*(_colour(rgb, first + step) for rgb, step in zip(tones.split(), shadows)))


GREY = _material("14161c 3a3f4a 7d8491 c5cad2 ffffff")  # First, because art.h names its indices.
GRASS = _material("527a48 6d9656 9bc172 a6ca7c c4dc98")
LAWN = _material("3c6e40 4f8748 7cb25c 8cbd68 a2d078")
LEAF = _material("24503a 336b40 488a46 67a84e 94c863")
PINE = _material("1a3f38 245544 2f6e4e 44895a 6aa86c")
WATER = _material("27588c 31699f 3f86bf 4d96cb 74b8dc")
SAND = _material("8f7f5e b3a176 e0cf9c eadcb0 f6eed0")
EARTH = _material("42332c 654d3c 8d6e4f a3835e c0a178")
ASPHALT = _material("2b2e38 3f434f 585d69 666b77 8b909a")
CONCRETE = _material("77746f 98958f c4c0b5 d0ccc2 e4e1d8")
STEEL = _material("414b5c 606d80 8b99aa a3b0bf c8d2dc")
CHALK = _material("8890a0 b0b6c2 e0e2e4 eeefee fbfaf5")
CREAM = _material("9c7660 c89c80 f0c8a6 f6d6b8 fdeedc")
BRICK = _material("582c2a 7e3e34 a65842 b96c50 d28f6e")
CLAY = _material("7a302c a84034 d25a44 e47656 f29e7c")
ROSE = _material("7c3e48 b8686a e69a8a f0b4a2 fad8ca")
GLASS = _material("234a78 32689e 4b8fcc 74b2e4 b4dcf6")
NAVY = _material("1a2440 26385e 365088 4a68a8 7c98cc")
TEAL = _material("1c5462 287684 3ba2b0 62c8d2 aeeaea")
OCHRE = _material("755a20 ab8428 dcb238 ecc84e f8e288")
DUST = _material("6c6040 8e8054 bfb078 c9bb84 e4d6a0")
RUST = _material("4c3226 744428 a26430 bb7c3c d49e5e")
RED = _material("681c24 9c262a d43834 ea5a4c f8907c")
FLAME = _material("b8301c ee6420 fc9e28 ffd640 fff6b0")
PLUM = _material("2e2248 4c3670 705298 9272b8 bc9edc")
BLUSH = Material(ROSE.dark, ROSE.base, ROSE.pale, CREAM.pale, GREY.pale)
TERRACOTTA = Material(CLAY.dark, CLAY.base, CLAY.pale, CREAM.base, CREAM.pale)
TUFT = _colour("91b96b", GRASS.dark)
ACID = _colour("c8f03c", LAWN.base)

BLACK = GREY.deep
WHITE = GREY.pale
