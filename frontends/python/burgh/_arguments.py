"""Turns arguments into C's types. ctypes alone would wrap large integers and cut text at a NUL."""
# SPDX-License-Identifier: GPL-3.0-or-later
import operator
import os
from collections.abc import Iterable, Mapping
from ctypes import byref, c_int32, sizeof
from typing import SupportsIndex

from . import _structs
from ._library import call, lib

Path = str | os.PathLike[str]
INT32 = -2**31, 2**31 - 1
UINT32 = 0, 2**32 - 1
UINT64 = 0, 2**64 - 1


def integer(what: str, value: SupportsIndex, least: int, most: int) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{what} must be an integer, not {type(value).__name__}") from None
    if not least <= number <= most:
        shown = f", not {number}" if number.bit_length() <= 128 else ""
        raise ValueError(f"{what} must be {least} to {most}{shown}")
    return number


def _terminated(what: str, encoded: bytes) -> bytes:
    if b"\0" in encoded:
        raise ValueError(f"{what} must not hold a NUL character")
    return encoded


def text(what: str, value: str) -> bytes:
    if not isinstance(value, str):
        raise TypeError(f"{what} must be a str, not {type(value).__name__}")
    return _terminated(what, str.encode(value))


def texts(what: str, values: Iterable[str]) -> list[bytes]:
    if isinstance(values, str):
        raise TypeError(f"{what} must be a list of str, not one str")
    return [text(f"each of {what}", value) for value in values]


def path(value: Path) -> bytes:
    """To the kit "-" is a standard stream, but in Python it is a file like any other."""
    encoded = _terminated("a path", os.fsencode(value))
    return b"./-" if encoded == b"-" else encoded


def name(what: str, value: str, table: int) -> int:
    number = c_int32()
    call(lib.burgh_parse_name, what.encode(), text(what, value), table, byref(number))
    return number.value


def column(value: str) -> int:
    number = c_int32()
    call(lib.burgh_parse_column, text("a statistic", value), byref(number))
    return number.value


def rule_set(rules: Path | None, settings: Mapping[str, int] | None) -> _structs.RuleSet:
    found = _structs.RuleSet()
    if rules is not None:
        call(lib.burgh_open_rules, byref(found), path(rules))
    for rule, value in dict(settings or {}).items():
        call(lib.burgh_add_rule, byref(found), text("a rule", rule), b"%d" % integer(rule, value, *INT32))
    return found


def new_map(width: int, height: int, terrain: str, level: str) -> _structs.Config:
    config = _structs.Config()
    lib.burgh_default_config(byref(config), sizeof(config))
    config.width = integer("width", width, _structs.MIN_SIDE, _structs.MAX_SIDE)
    config.height = integer("height", height, _structs.MIN_SIDE, _structs.MAX_SIDE)
    config.terrain = name("terrain", terrain, _structs.NAMES_TERRAIN)
    config.level = name("level", level, _structs.NAMES_LEVEL)
    return config
