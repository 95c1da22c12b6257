"""A game of the kit, with what Python keeps beside it. The caller holds its lock."""
# SPDX-License-Identifier: GPL-3.0-or-later
import os
import time
from collections.abc import Mapping
from ctypes import byref

from . import _arguments, _reading, _structs, records
from ._library import Handle, call, check, create, lib
from .errors import Error

LAST_STEP = (_structs.MAX_YEAR - _structs.FIRST_YEAR + 1) * _structs.PHASES_A_YEAR - 1
STRIDE_SECONDS = 0.02  # between chances for Ctrl-C


class _OpenMP:
    """Its threads do not survive a fork, and a child that waited for them would hang."""

    has_started = is_broken = False

    @classmethod
    def note_fork(cls) -> None:
        cls.is_broken = cls.has_started


os.register_at_fork(after_in_child=_OpenMP.note_fork)


def options(seed: int | None, rules: _arguments.Path | None, settings: Mapping[str, int] | None,
            **switches: bool) -> _structs.GameOptions:
    return _structs.GameOptions(
        has_seed=seed is not None,
        seed=0 if seed is None else _arguments.integer("seed", seed, *_arguments.UINT64),
        rules=_arguments.rule_set(rules, settings), **{name: bool(on) for name, on in switches.items()})


class Game(Handle):
    def __init__(self, pointer: int) -> None:
        super().__init__(pointer, lib.burgh_destroy_game)
        self.city: int = lib.burgh_game_city(self)
        self.width: int = lib.burgh_width(self.city)
        self.height: int = lib.burgh_height(self.city)
        self.threads = 1
        self.is_recorded = False
        self.events: list[records.Event] = []  # polled, but not yet taken
        self.drops_told = 0  # less any that it was pickled with
        self.outcome: records.Progress | None = None  # of the scenario that it was pickled from
        self._snapshot: Handle | None = None

    @classmethod
    def start(cls, scenario: int, chosen: _structs.GameOptions, threads: int = 1) -> "Game":
        """Takes the scenario over."""
        owner = Handle(scenario, lib.burgh_release_scenario)
        threads = _arguments.integer("threads", threads, 0, _structs.MAX_THREADS)
        game = cls(call(lib.burgh_start_game, owner, byref(chosen)))
        game.threads, game.is_recorded = threads, bool(chosen.record)
        return game

    def clone(self) -> "Game":
        game = Game(call(lib.burgh_clone_game, self))
        game.threads, game.is_recorded, game.outcome = self.threads, self.is_recorded, self.outcome
        game.events, game.drops_told = list(self.events), self.drops_told
        return game

    def scenario(self) -> _structs.ScenarioInfo:
        return _structs.ScenarioInfo.from_address(lib.burgh_describe_scenario(lib.burgh_game_scenario(self)))

    def progress(self) -> _structs.Progress:
        return _structs.Progress.from_address(lib.burgh_game_progress(self))

    def snapshot(self) -> Handle:
        if self._snapshot is None:
            self._snapshot = create(lib.burgh_take_snapshot, self.city, lib.burgh_destroy_snapshot)
        check(lib.burgh_refresh_snapshot(self._snapshot, self.city))
        return self._snapshot

    def untold_drops(self) -> int:
        return int(lib.burgh_dropped_events(self.city)) - self.drops_told

    def poll(self) -> list[records.Event]:
        self.events += _reading.events(self.city)
        return self.events

    def play(self, phases: int, until_divergence: bool = False) -> None:
        """Python sees signals only between calls, so this goes in strides fitted to the city's speed."""
        if phases > max(LAST_STEP - lib.burgh_now(self.city), 0):
            raise ValueError(f"a city cannot be stepped past the year {_structs.MAX_YEAR}")
        threads = 1 if _OpenMP.is_broken else self.threads
        _OpenMP.has_started |= threads != 1
        # A city may grow a great deal in one stride, so strides are also short in its own time.
        longest = max(2**28 // (self.width * self.height), _structs.PHASES_A_CYCLE)
        stride = longest // 256 + 1
        try:
            lib.burgh_use_threads(self.city, threads)
            while phases and not (until_divergence and self.progress().diverged):
                stride, began = min(stride, phases), time.monotonic()
                call(lib.burgh_play, self, stride)
                phases -= stride
                is_quick = time.monotonic() - began < STRIDE_SECONDS
                stride = min(stride * 2, longest) if is_quick else stride // 2 + 1
        finally:
            lib.burgh_use_threads(self.city, 1)

    def play_to_end(self, until_divergence: bool = False) -> None:
        if self.scenario().is_plain_city:
            raise Error("this city has no timeline and no goal, and so no end")
        self.play(max(self.scenario().end - lib.burgh_now(self.city), 0), until_divergence)
