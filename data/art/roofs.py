# The bodies of buildings: four walls under each kind of roof.
# SPDX-License-Identifier: GPL-3.0-or-later
import math
from typing import Callable, NamedTuple

from canvas import Dice
from facades import Facade
from palette import ASPHALT, CHALK, GLASS, STEEL, Material
from scene import Scene, curved


class Mass(NamedTuple):
    """A footprint, and walls that rise by `height` from `base`."""
    x: int
    y: int
    width: int
    depth: int
    height: int
    base: int = 0


def _build(scene: Scene, mass: Mass, facade: Facade, roof: Callable[[int, int], tuple[int, int]]) -> None:
    """`roof` gives the rise above the eaves and the colour at each (across, down)."""
    def surface(across: int, down: int) -> tuple[int, int]:
        rise, colour = roof(across, down)
        return mass.height + rise, colour

    scene.block(mass.x, mass.y, mass.width, mass.depth, surface, facade.fitted(mass.width, mass.height),
                mass.base)


def flat(scene: Scene, mass: Mass, facade: Facade, roof: Material, vents: int = 0) -> None:
    """A flat roof inside a parapet, with `vents` pieces of machinery scattered along it."""
    def surface(across: int, down: int) -> tuple[int, int]:
        if across in (0, mass.width - 1) or down in (0, mass.depth - 1):
            return 0, facade.wall.pale
        return 0, roof.dark if 1 in (across, down) else roof.base

    _build(scene, mass, facade, surface)
    dice, top = Dice(mass.x + 7 * mass.y + mass.height), mass.base + mass.height
    for place in range(vents):
        x = mass.x + 3 + place * (mass.width - 5) // vents + dice.below(2)
        y = mass.y + 4 + dice.below(max(1, mass.depth - 7))
        if place % 2:
            scene.box(x, y, 2, 2, 1, STEEL, top)
        else:
            scene.box(x, y, 3, 3 if mass.depth > 8 else 2, 2, CHALK, top)
            scene.dot(x + 1, y + 1, top + 2, ASPHALT.light)


def _pitched(mass: Mass, roof: Material, slopes: str, pitch: float,
             reach: int) -> Callable[[int, int], tuple[int, int]]:
    """`slopes` names the sides that the roof falls to. It levels off `reach` pixels from the eaves."""
    def surface(across: int, down: int) -> tuple[int, int]:
        runs = {"s": mass.depth - 1 - down, "w": across, "n": down, "e": mass.width - 1 - across}
        side = min(slopes, key=runs.__getitem__)
        run = runs[side]
        if run > reach:
            return int(reach * pitch), roof.light
        on_ridge = run == reach or any(0 <= runs[other] - run <= (other == "n" and side == "s")
                                       for other in slopes if other != side)
        if on_ridge and side != "e":
            return int(run * pitch), roof.pale if side != "s" or runs["n"] <= run + 1 else roof.light
        course = side == "s" and run % 2 == 1 and (across + run) % 4 == 0
        tone = {"s": roof.base, "w": roof.light, "n": roof.light, "e": roof.dark}[side]
        return int(run * pitch), roof.dark if course else tone

    return surface


def hipped(scene: Scene, mass: Mass, facade: Facade, roof: Material, pitch: float = 0.5) -> None:
    _build(scene, mass, facade, _pitched(mass, roof, "swne", pitch, mass.width))


def mansard(scene: Scene, mass: Mass, facade: Facade, roof: Material) -> None:
    """A steep roof with a level top and a row of dormers."""
    _build(scene, mass, facade, _pitched(mass, roof, "swne", 1, 2))
    for x in range(mass.x + 3 + (mass.width - 7) % 4 // 2, mass.x + mass.width - 3, 4):
        scene.post(x, mass.y + mass.depth - 1, 2, facade.glass.dark, mass.base + mass.height + 1)
        scene.dot(x, mass.y + mass.depth - 1, mass.base + mass.height + 3, facade.wall.pale)


def ridged(scene: Scene, mass: Mass, facade: Facade, roof: Material) -> None:
    """The ridge runs east and west."""
    _build(scene, mass, facade, _pitched(mass, roof, "sn", 0.5, mass.depth))


def gabled(scene: Scene, mass: Mass, facade: Facade, roof: Material, pitch: float = 0.7) -> None:
    """The ridge runs north and south, so the gable shows."""
    _build(scene, mass, facade, _pitched(mass, roof, "we", pitch, mass.width))


def sawtooth(scene: Scene, mass: Mass, facade: Facade, roof: Material) -> None:
    tooth = (roof.pale, roof.light, roof.light, roof.base, roof.base, GLASS.pale, STEEL.deep)
    rises = (0, 1, 1, 2, 3, 2, 1)
    _build(scene, mass, facade, lambda across, down: (
        rises[across % 7], roof.dark if down % 5 == 4 and across % 7 == 5 else tooth[across % 7]))


def vaulted(scene: Scene, mass: Mass, facade: Facade, roof: Material) -> None:
    """A ribbed barrel whose arch shows."""
    def surface(across: int, down: int) -> tuple[int, int]:
        offset = (2 * across + 1) / mass.width - 1
        rise = round(mass.width / 4 * math.sqrt(1 - offset * offset))
        return rise, curved(roof, min(0.8, offset + (0.45 if down % 4 == 3 else 0)))

    _build(scene, mass, facade, surface)
