"""The structs and constants of the C headers, under their own names less the prefix."""
# SPDX-License-Identifier: GPL-3.0-or-later
from ctypes import (Structure, c_char, c_char_p, c_float, c_int32, c_int64, c_uint16, c_uint32, c_uint64,
                    c_void_p)
from typing import Any

MIN_SIDE, MAX_SIDE = 16, 4096
PHASES_A_CYCLE, PHASES_A_MONTH, PHASES_A_YEAR = 16, 64, 768
FIRST_YEAR, MAX_YEAR = 1900, 1_000_000_000
MAX_FUNDS = 999_999_999_999_999
OK, NO_MEMORY, OFF_MAP = 0, 1, 32
NAMES_KIND, NAMES_TERRAIN, NAMES_LEVEL, NAMES_RULE, NAMES_LAYER, NAMES_SERVICE = 0, 1, 2, 4, 5, 6
NAMES_EVENT, NAMES_PROBLEM, NAMES_CLASS, NAMES_OBSTACLE = 9, 11, 12, 13
KIND_LAND, KIND_COUNT, TILE_COUNT, TILE_MASK, LAYER_COUNT = 0, 26, 1024, 0x3FF, 10
ZONE_KINDS, SERVICE_COUNT, PROBLEM_COUNT = 3, 3, 7
MAX_POINTS, MAX_RULES, MAX_THREADS, MAX_SCALE = 14, 256, 256, 64
MAX_BATCH_CITIES = 16384
WORD_BYTES, SENTENCE_BYTES = 32, 128
VERDICT_NO_GOAL, VERDICT_OPEN, VERDICT_WON, VERDICT_LOST = range(4)


def _each(kind: Any, names: str) -> list[tuple[str, Any]]:
    return [(name, kind) for name in names.split()]


class Point(Structure):
    _fields_ = _each(c_int32, "x y")


class Rect(Structure):
    _fields_ = _each(c_int32, "x y width height")


class Allocator(Structure):
    _fields_ = _each(c_void_p, "allocate release user")


class Config(Structure):
    _fields_ = [("size", c_uint32), *_each(c_int32, "width height terrain level"),
                *_each(c_uint64, "map_seed seed"), ("preset", c_int32), ("rule_count", c_uint32),
                ("rules", c_void_p), ("allocator", Allocator)]


class Command(Structure):
    _fields_ = [*_each(c_int32, "kind subject"), ("amount", c_int64),
                *_each(c_int32, "skip_blocked point_count"), ("points", Point * MAX_POINTS)]


class Result(Structure):
    _fields_ = [("cost", c_int64), *_each(c_uint32, "tiles skipped"), ("at", Point)]


class Edit(Structure):
    _fields_ = [*_each(c_int32, "x y"), *_each(c_uint16, "before after")]


class Message(Structure):
    _fields_ = [("text", c_char * 200)]


class Event(Structure):
    _fields_ = [("step", c_uint64), ("value", c_int64), ("kind", c_int32), ("at", Point)]


class Statistics(Structure):
    _fields_ = [*_each(c_int64, "step cycle year month population residential commercial industrial funds "
                                "score crime pollution land_value traffic powered_zones unpowered_zones "
                                "roads fires rails floods tax"),
                ("demand", c_int64 * ZONE_KINDS),
                *_each(c_int64, "power_supply power_load level disasters auto_bulldoze unlimited_funds"),
                ("buildings", c_int64 * KIND_COUNT)]


class Accounts(Structure):
    _fields_ = [("income", c_int64), *_each(c_int64 * SERVICE_COUNT, "requested paid")]


class Budget(Structure):
    _fields_ = [*_each(Accounts, "last_year forecast"), *_each(c_int32 * SERVICE_COUNT, "funding effect")]


class Evaluation(Structure):
    _fields_ = [*_each(c_int64, "population population_change assessed_value city_class score score_change "
                                "approval"), *_each(c_int64 * PROBLEM_COUNT, "severity votes")]


class Site(Structure):
    _fields_ = [*_each(c_int32, "kind x y side is_building level grade people powered road_access grid"),
                ("obstacles", c_uint32),
                *_each(c_int32, "traffic pollution land_value crime population_density growth police_cover "
                                "fire_cover")]


class Grid(Structure):
    _fields_ = [("id", c_int32), ("at", Point), *_each(c_int64, "supply load")]


class Error(Structure):
    _fields_ = [("text", c_char * 1600), ("file", c_char * 1024), ("cause", c_char * 512), ("line", c_int32)]


class RuleSetting(Structure):
    _fields_ = _each(c_int32, "rule value")


class RuleSet(Structure):
    _fields_ = [*_each(c_int32, "has_preset preset"), ("count", c_uint32),
                ("settings", RuleSetting * MAX_RULES)]


class GameOptions(Structure):
    _fields_ = [*_each(c_int32, "has_seed keep_going mayor record"), ("seed", c_uint64), ("rules", RuleSet)]


class Progress(Structure):
    _fields_ = [*_each(c_uint64, "start verdict_at refused"), ("verified", c_uint32),
                *_each(c_int32, "verdict diverged altered"), *_each(Error, "divergence loss")]


class ScenarioInfo(Structure):
    _fields_ = [*_each(c_char_p, "name description"), ("is_plain_city", c_int32), ("end", c_uint64),
                *_each(c_uint32, "checkpoints model_version condition_count"), ("conditions", c_void_p),
                ("deadline", c_uint64), ("at_once", c_int32)]


class Column(Structure):
    _fields_ = [*_each(c_char_p, "name help"), ("is_number", c_int32)]


class Picture(Structure):
    _fields_ = [("size", c_uint32), *_each(c_int32, "scale layer caption"), ("frame", c_uint32),
                ("crop", Rect), ("tileset", c_void_p)]


class Surface(Structure):
    _fields_ = [("pixels", c_void_p), *_each(c_int32, "width height stride")]


class Viewport(Structure):
    _fields_ = [("size", c_uint32), *_each(c_int32, "scale x y layer"), *_each(c_uint32, "flags frame"),
                ("fraction", c_float), ("car_count", c_uint32), ("cars", c_void_p)]


class BatchConfig(Structure):
    _fields_ = [*_each(c_uint32, "size cities"), *_each(c_void_p, "start map rules commands"),
                *_each(c_uint32, "command_count tool_count"), *_each(c_void_p, "tools weights"),
                ("cycles", c_uint32), ("masks", c_int32), ("steps", c_uint64)]


class BatchReport(Structure):
    _fields_ = _each(c_void_p, "maps figures masks rewards statuses truncated")
