"""Loads the library, declares its functions and owns its objects."""
# SPDX-License-Identifier: GPL-3.0-or-later
import ctypes
import itertools
import threading
from collections.abc import Callable
from ctypes import c_bool, c_char_p, c_int32, c_int64, c_size_t, c_uint16, c_uint32, c_uint64, c_void_p
from pathlib import Path
from typing import Any, NoReturn

from . import _structs
from .errors import Error

TYPES: dict[str, Any] = {"v": None, "b": c_bool, "h": c_uint16, "i": c_int32, "u": c_uint32, "I": c_int64,
                         "U": c_uint64, "z": c_size_t, "p": c_void_p, "s": c_char_p}

# The result, then the parameters.
SIGNATURES = {
    "version": "s:", "model_version": "u:", "status_text": "s:i", "name_of": "s:ii", "tile_kind": "i:h",
    "default_config": "v:pz", "width": "i:p", "height": "i:p", "now": "U:p", "seed": "U:p",
    "get_rule": "i:pi", "city_name": "s:p", "hash": "U:p", "parse_command": "i:spp", "preview": "i:ppppu",
    "poll_events": "u:ppu", "dropped_events": "U:p", "get_statistics": "v:ppz", "get_budget": "v:ppz",
    "get_evaluation": "v:ppz", "query": "i:piipz", "get_buildings": "u:ppzu", "get_grids": "u:ppu",
    "take_snapshot": "i:pp", "refresh_snapshot": "i:pp", "destroy_snapshot": "v:p", "layer_scale": "i:i",
    "read_layer": "i:pipz", "save": "i:ppzp",
    # The kit.
    "open_scenario": "p:sp", "unpack_scenario": "p:pzsp", "new_scenario": "p:psp", "release_scenario": "v:p",
    "describe_scenario": "p:p", "built_in_name": "s:i", "add_rule": "b:pssp", "open_rules": "b:psp",
    "start_game": "p:ppp", "destroy_game": "v:p", "game_city": "p:p", "game_scenario": "p:p", "play": "b:pUp",
    "game_do": "i:pspp", "set_mayor": "v:pb", "game_progress": "p:p", "write_recording": "b:psbp",
    "clone_game": "p:pp", "game_has_agenda": "b:p", "use_threads": "v:pu", "choose_format": "b:sspp",
    "save_city": "b:psipp", "describe_loss": "s:u", "describe_column": "p:i", "parse_column": "b:spp",
    "column_value": "I:pi", "parse_name": "b:ssipp", "format_date": "s:Up", "describe_event": "s:pp",
    "event_subject": "s:p", "explain_refusal": "b:pipp", "check_picture": "b:piip", "fit_scale": "i:piiI",
    "write_png": "b:ppsp", "encode_png": "p:pppp", "create_renderer": "i:pp", "destroy_renderer": "v:p",
    "draw": "i:ppppp", "create_batch": "p:pp", "destroy_batch": "v:p", "seed_batch": "v:puU",
    "reset_batch": "b:pppp", "step_batch": "b:pppp", "mask_batch": "b:ppp", "batch_city": "p:pu",
}

lib = ctypes.CDLL(str(Path(__file__).with_name("libburgh-python.so")))
for _name, _signature in SIGNATURES.items():
    _function = getattr(lib, "burgh_" + _name)
    _function.restype = TYPES[_signature[0]]
    _function.argtypes = [TYPES[letter] for letter in _signature[2:]]
lib.free.restype, lib.free.argtypes = None, [c_void_p]


class Handle:
    """Owns a C object until the last reference goes. Nothing else frees one, so a call that holds its handle
    is safe whatever other threads and signal handlers close."""

    _as_parameter_: int | None = None

    def __init__(self, pointer: int | None, destroy: Callable[[int], None]) -> None:
        self._destroy = destroy
        self._as_parameter_ = pointer
        self.lock = threading.RLock()

    def __del__(self) -> None:
        pointer, self._as_parameter_ = self._as_parameter_, None
        if pointer:
            self._destroy(pointer)

    def __reduce__(self) -> NoReturn:
        raise TypeError("an object of the engine cannot be pickled or copied")


def decode(text: bytes) -> str:
    return text.decode(errors="replace")


def exception(error: _structs.Error, kind: type[Error] = Error) -> Error:
    return kind(decode(error.text), file=decode(error.file) or None, line=error.line or None)


def call(function: Any, *arguments: object) -> Any:
    """Calls a function of the kit whose last parameter is an error, and raises that if it fails."""
    error = _structs.Error()
    result = function(*arguments, ctypes.byref(error))
    if not result:
        raise exception(error)
    return result


def check(status: int) -> None:
    if status != _structs.OK:
        raise (MemoryError if status == _structs.NO_MEMORY else Error)(decode(lib.burgh_status_text(status)))


def create(function: Any, argument: object, destroy: Callable[[int], None]) -> Handle:
    """Calls a function of the engine that returns a status, and its object through a pointer."""
    pointer = c_void_p()
    check(function(argument, ctypes.byref(pointer)))
    return Handle(pointer.value, destroy)


def listed(item: Callable[[int], Any]) -> list[Any]:
    """The items of a table that counts from 0 and ends with NULL."""
    return list(itertools.takewhile(bool, map(item, itertools.count())))


def names(table: int) -> tuple[str, ...]:
    return tuple(map(decode, listed(lambda value: lib.burgh_name_of(table, value))))


def format_date(step: int) -> str:
    text = ctypes.create_string_buffer(_structs.WORD_BYTES)
    return decode(lib.burgh_format_date(step, text))


def format_month(step: int) -> str:
    return format_date(step).partition("+")[0]
