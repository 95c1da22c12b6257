"""A batch of the kit, which fills new arrays at each step."""
# SPDX-License-Identifier: GPL-3.0-or-later
import ctypes
import math
from collections.abc import Mapping, Sequence
from ctypes import addressof, byref, sizeof
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _reading, _structs
from ._library import Handle, call, lib
from .city import City
from .errors import Error

TOOLS = ("bulldoze", "road", "rail", "wire", "park", "residential", "commercial", "industrial",
         "fire-station", "police-station", "stadium", "seaport", "airport", "coal", "nuclear")
FIGURES = tuple(_reading.NUMBER_COLUMNS)


class Report(NamedTuple):
    """In the order of burgh_batch_report."""

    maps: NDArray[np.uint8]
    figures: NDArray[np.float32]
    masks: NDArray[np.int8] | None
    rewards: NDArray[np.float64]
    statuses: NDArray[np.uint8]
    truncated: NDArray[np.bool_]


def _tool_kind(tool: str) -> int:
    kind = _structs.KIND_LAND if tool == "bulldoze" else _arguments.name("tool", tool, _structs.NAMES_KIND)
    if kind == _structs.KIND_LAND and tool != "bulldoze":
        raise Error("no tool builds land")
    return kind


def _weights(reward: str | Mapping[str, float]) -> Any:
    weights = (ctypes.c_double * len(_reading.COLUMNS))()
    for name, weight in ({reward: 1.0} if isinstance(reward, str) else dict(reward)).items():
        if not math.isfinite(weight):
            raise ValueError(f"the weight of {name} must be finite")
        weights[_arguments.column(name)] += weight
    return weights


class Batch(Handle):
    """The keyword arguments are the options of both environments."""

    def __init__(self, count: int, steps: int | None, *, width: int | None = None, height: int | None = None,
                 terrain: str | None = None, level: str | None = None, rules: _arguments.Path | None = None,
                 settings: Mapping[str, int] | None = None, city: City | _arguments.Path | None = None,
                 commands: Sequence[str] = (), tools: Sequence[str] = TOOLS,
                 reward: str | Mapping[str, float] = "population", cycles: int = 1,
                 masks: bool = True) -> None:
        self.count = _arguments.integer("num_envs", count, 1, _structs.MAX_BATCH_CITIES)
        self.has_masks = bool(masks)
        kinds = [_tool_kind(tool.decode()) for tool in _arguments.texts("tools", tools)]
        self.tools = tuple("bulldoze" if kind == _structs.KIND_LAND else _reading.KINDS[kind]
                           for kind in kinds)
        texts = _arguments.texts("commands", commands)
        # Named, so that they outlive the call.
        tool_array, weights = (ctypes.c_int32 * len(kinds))(*kinds), _weights(reward)
        command_array = (ctypes.c_char_p * len(texts))(*texts)
        config = _structs.BatchConfig(
            size=sizeof(_structs.BatchConfig), cities=self.count, commands=addressof(command_array),
            command_count=len(texts), tools=addressof(tool_array), tool_count=len(kinds),
            weights=addressof(weights), cycles=_arguments.integer("cycles", cycles, *_arguments.UINT32),
            masks=self.has_masks,
            steps=0 if steps is None else _arguments.integer("max_episode_steps", steps, 1, 2**63))
        if city is None:
            new_map = _arguments.new_map(16 if width is None else width, 16 if height is None else height,
                                         "flat" if terrain is None else terrain,
                                         "easy" if level is None else level)
            rule_set = _arguments.rule_set(rules, settings)
            config.map, config.rules = addressof(new_map), addressof(rule_set)
            self._create(config, new_map.width, new_map.height)
        elif any(option is not None for option in (width, height, terrain, level, rules, settings)):
            raise ValueError("`city` has its own size, terrain, level and rules")
        else:
            with (city if isinstance(city, City) else City.open(city))._held() as game:
                if lib.burgh_game_has_agenda(game):
                    raise ValueError("an environment cannot follow a timeline, goal or mayor: to start from "
                                     "the city without them, pass City.from_bytes(city.to_bytes())")
                config.start = game.city
                self._create(config, game.width, game.height)

    def _create(self, config: _structs.BatchConfig, width: int, height: int) -> None:
        super().__init__(call(lib.burgh_create_batch, byref(config)), lib.burgh_destroy_batch)
        self.width, self.height = width, height
        self.actions = 1 + len(self.tools) * width * height

    def _report(self, function: Any, argument: NDArray[Any] | None) -> Report:
        count = self.count
        report = Report(np.empty((count, _structs.LAYER_COUNT, self.height, self.width), np.uint8),
                        np.empty((count, len(FIGURES)), np.float32),
                        np.empty((count, self.actions), np.int8) if self.has_masks else None,
                        np.empty(count, np.float64), np.empty(count, np.uint8), np.empty(count, np.bool_))
        arrays = _structs.BatchReport(*[None if array is None else array.ctypes.data for array in report])
        with self.lock:
            call(function, self, None if argument is None else argument.ctypes.data, byref(arrays))
        return report

    def _one_each(self, what: str, values: ArrayLike, kinds: str, dtype: type[np.generic]) -> NDArray[Any]:
        """A copy, which no other thread can change once C has checked it."""
        array = np.asarray(values)
        if array.dtype.kind not in kinds:
            raise TypeError(f"{what} must be of type {np.dtype(dtype)}, not {array.dtype}")
        if array.shape != (self.count,):
            raise ValueError(f"{what} must have the shape {(self.count,)}, not {array.shape}")
        return array.astype(dtype)

    def reset(self, seeds: Sequence[int | None], chosen: ArrayLike | None = None) -> Report:
        """A city with no seed goes on to the next episode of its series."""
        flags = None if chosen is None else self._one_each("reset_mask", chosen, "b", np.bool_)
        checked = [None if seed is None else _arguments.integer("seed", seed, *_arguments.UINT64)
                   for seed in seeds]
        if len(checked) != self.count:
            raise ValueError(f"there must be {self.count} seeds, not {len(checked)}")
        with self.lock:
            for index, seed in enumerate(checked):
                if seed is not None and (flags is None or flags[index]):
                    lib.burgh_seed_batch(self, index, seed)
            return self._report(lib.burgh_reset_batch, flags)

    def step(self, actions: ArrayLike) -> Report:
        return self._report(lib.burgh_step_batch, self._one_each("actions", actions, "iu", np.int64))

    def masks(self) -> NDArray[np.bool_]:
        masks = np.empty((self.count, self.actions), np.bool_)
        with self.lock:
            call(lib.burgh_mask_batch, self, masks.ctypes.data)
        return masks

    def city(self, index: int) -> City:
        with self.lock:
            city = lib.burgh_batch_city(self, _arguments.integer("index", index, 0, self.count - 1))
            if not city:
                raise Error(f"city {index} needs a reset first")
            return City.from_bytes(_reading.save(city))
