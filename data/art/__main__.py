# Draws Burgh's art, and writes it as C source or as a PNG tile sheet.
# SPDX-License-Identifier: GPL-3.0-or-later
import argparse
import sys
from pathlib import Path

import apartments
import commerce
import font
import hazards
import houses
import industry
import menaces
import networks
import output
import ports
import power
import services
import stadium
import terrain
import vacant
import vehicles
from canvas import Canvas, Tiles
from palette import CLEAR

TILE_COUNT = 1024
SUBJECTS = (terrain.draw, hazards.draw, networks.draw, vacant.draw, houses.draw, apartments.draw,
            commerce.draw, industry.draw, services.draw, power.draw, ports.draw, stadium.draw)


def draw_tiles() -> list[Canvas]:
    tiles: Tiles = {}
    for draw in SUBJECTS:
        for number, tile in draw().items():
            assert number not in tiles, f"tile {number} is drawn twice"
            assert CLEAR not in tile.pixels, f"tile {number} has a hole"
            tiles[number] = tile
    return [tiles[number] for number in range(TILE_COUNT)]


def draw_sprites() -> dict[str, output.Sprites]:
    headings = range(8)
    return {
        "train": [vehicles.train(heading) for heading in headings],
        "ship": [vehicles.ship(heading) for heading in headings],
        "plane": [vehicles.plane(heading) for heading in headings],
        "helicopter": [[vehicles.helicopter(heading, frame) for frame in range(2)] for heading in headings],
        "monster": [[menaces.monster(heading, stride) for stride in range(3)] for heading in headings],
        "tornado": [menaces.tornado(frame) for frame in range(3)],
        "explosion": [hazards.fireball(48, frame / 5) for frame in range(6)],
        "car": [[vehicles.car(colour, quarter) for quarter in range(4)] for colour in range(6)],
        "no_power": hazards.no_power(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -B data/art", description="Draws Burgh's art.")
    parser.add_argument("--sheet", action="store_true", help="write a 32-column PNG tile sheet instead of C")
    parser.add_argument("file", type=Path, help="the file to write")
    options = parser.parse_args()
    if options.sheet:
        content = output.png_sheet(draw_tiles())
    else:
        content = output.c_source(draw_tiles(), draw_sprites(), [font.packed(each) for each in font.GLYPHS])
    try:
        options.file.write_bytes(content)
    except OSError as error:
        sys.exit(f"cannot write {options.file}: {error.strerror}")


if __name__ == "__main__":
    main()
