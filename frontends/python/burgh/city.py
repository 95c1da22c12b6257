"""Cities, and replays of their recordings."""
# SPDX-License-Identifier: GPL-3.0-or-later
import contextlib
import ctypes
import warnings
from collections.abc import Iterator, Mapping
from ctypes import byref
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _arguments, _reading, _structs, _views, records
from ._arguments import Path
from ._game import Game, options
from ._library import call, check, decode, exception, format_date, lib, listed
from .errors import Error, Refusal, Refused, ReplayError


class City:
    """A city in play, with its scenario's timeline and goal if it has them.

    Calls on one city take turns. Different cities step in parallel on different threads."""

    _game: Game | None = None

    def __init__(self) -> None:
        raise TypeError("make a city with City.new, City.open or City.from_bytes")

    @classmethod
    def _playing(cls, game: Game) -> "City":
        city = cls.__new__(cls)
        city._game = game
        return city

    @contextlib.contextmanager
    def _held(self) -> Iterator[Game]:
        game = self._game
        if game is None:
            raise ValueError("the city is closed")
        with game.lock:
            yield game

    # Beginnings and ends

    @classmethod
    def new(cls, width: int = 120, height: int = 100, *, terrain: str = "river", level: str = "easy",
            map_seed: int = 1, seed: int = 1, name: str = "", rules: Path | None = None,
            settings: Mapping[str, int] | None = None, mayor: bool = False, record: bool = False,
            threads: int = 1) -> "City":
        """A new map, which `map_seed` shapes. The arguments from `rules` on are those of `open`."""
        config = _arguments.new_map(width, height, terrain, level)
        config.map_seed = _arguments.integer("map_seed", map_seed, *_arguments.UINT64)
        config.seed = _arguments.integer("seed", seed, *_arguments.UINT64)
        chosen = options(None, rules, settings, mayor=mayor, record=record)
        scenario = call(lib.burgh_new_scenario, byref(config), _arguments.text("name", name))
        return cls._playing(Game.start(scenario, chosen, threads))

    @classmethod
    def open(cls, city: Path, *, seed: int | None = None, rules: Path | None = None,
             settings: Mapping[str, int] | None = None, mayor: bool = False, record: bool = False,
             keep_going: bool = False, threads: int = 1) -> "City":
        """Opens a classic file, a save, a scenario file or a built-in scenario.

        `seed` replaces its luck. `rules` is a preset or a rule file, and `settings` changes single rules
        after it. `mayor` hands it to the built-in bot, `record` allows `save_recording`, and `keep_going`
        skips refused commands of the timeline. `threads` step a large map; 0 is one a core."""
        chosen = options(seed, rules, settings, mayor=mayor, record=record, keep_going=keep_going)
        return cls._playing(Game.start(call(lib.burgh_open_scenario, _arguments.path(city)), chosen, threads))

    @classmethod
    def from_bytes(cls, data: bytes | bytearray | memoryview, *, threads: int = 1) -> "City":
        """Opens the contents of any file that `open` takes."""
        contents = memoryview(data).tobytes()
        scenario = call(lib.burgh_unpack_scenario, contents, len(contents), b"")
        return cls._playing(Game.start(scenario, _structs.GameOptions(), threads))

    def clone(self) -> "City":
        """A second city with the same future: timeline, goal, mayor, recording and waiting events."""
        with self._held() as game:
            return self._playing(game.clone())

    def close(self) -> None:
        """Frees the city now, or as soon as calls on other threads return."""
        self._game = None

    # Playing

    def do(self, command: str) -> records.Result:
        """Does all of a command, such as "build road 3,4 9,4", or raises Refused and does none of it."""
        text, result, error = _arguments.text("a command", command), _structs.Result(), _structs.Error()
        with self._held() as game:
            status = lib.burgh_game_do(game, text, byref(result), byref(error))
        if status >= _structs.OFF_MAP:
            raise Refused(decode(error.text), Refusal(status), _reading.place(result.at))
        if status not in (_structs.OK, _structs.NO_MEMORY):
            raise Error(decode(error.text))
        check(status)
        return records.Result(result.cost, result.tiles, result.skipped)

    def plan(self, command: str) -> records.Plan:
        """What `do` would do now, or why it would refuse. Changes nothing."""
        with self._held() as game:
            return _reading.plan(game.city, _arguments.text("a command", command))

    def step(self, *, years: int | None = None, months: int | None = None, cycles: int | None = None,
             phases: int | None = None) -> None:
        """Simulates the sum of these, or one cycle if none is given. After Ctrl-C the city is whole, at the
        date that it had reached."""
        lengths = [_arguments.integer(unit, count, *_arguments.UINT64) * size for unit, count, size in (
            ("years", years, _structs.PHASES_A_YEAR), ("months", months, _structs.PHASES_A_MONTH),
            ("cycles", cycles, _structs.PHASES_A_CYCLE), ("phases", phases, 1)) if count is not None]
        with self._held() as game:
            game.play(sum(lengths) if lengths else _structs.PHASES_A_CYCLE)

    def finish(self) -> None:
        """Plays a scenario to its end. `progress` then has the verdict."""
        with self._held() as game:
            game.play_to_end()

    def set_mayor(self, in_office: bool) -> None:
        """Hands the city to the built-in bot, or takes it back."""
        with self._held() as game:
            lib.burgh_set_mayor(game, bool(in_office))

    # Reading

    @property
    def width(self) -> int:
        with self._held() as game:
            return game.width

    @property
    def height(self) -> int:
        with self._held() as game:
            return game.height

    @property
    def name(self) -> str:
        with self._held() as game:
            return decode(lib.burgh_city_name(game.city))

    @property
    def date(self) -> str:
        """Such as "1903-06", or "1903-06+37" inside a month."""
        with self._held() as game:
            return format_date(lib.burgh_now(game.city))

    @property
    def seed(self) -> int:
        with self._held() as game:
            return int(lib.burgh_seed(game.city))

    def hash(self) -> str:
        """16 hexadecimal digits that cover everything that decides the city's future."""
        with self._held() as game:
            return f"{lib.burgh_hash(game.city):016x}"

    def statistics(self) -> records.Statistics:
        with self._held() as game:
            return _reading.statistics(game.city)

    def budget(self) -> records.Budget:
        with self._held() as game:
            return _reading.budget(game.city)

    def evaluation(self) -> records.Evaluation:
        with self._held() as game:
            return _reading.evaluation(game.city)

    def progress(self) -> records.Progress:
        with self._held() as game:
            return game.outcome or _reading.progress(game.progress())

    def rules(self) -> dict[str, int]:
        with self._held() as game:
            return {name: lib.burgh_get_rule(game.city, rule) for rule, name in enumerate(_reading.RULES)}

    def events(self) -> list[records.Event]:
        """Takes the events since the last call, oldest first. Warns if the engine's queue overflowed."""
        with self._held() as game:
            if lost := game.untold_drops():
                game.drops_told += lost
                warnings.warn(f"the oldest {lost} events were dropped: take them more often", stacklevel=2)
            taken, game.events = game.poll(), []
            return taken

    def query(self, x: int, y: int) -> records.Site:
        """What stands on a tile."""
        with self._held() as game:
            return _reading.query(game.city, _arguments.integer("x", x, *_arguments.INT32),
                                  _arguments.integer("y", y, *_arguments.INT32))

    def buildings(self) -> list[records.Site]:
        with self._held() as game:
            return _reading.buildings(game.city)

    def grids(self) -> list[records.Grid]:
        with self._held() as game:
            return _reading.grids(game.city)

    def layer(self, name: str) -> NDArray[np.int16]:
        """A new array of one of LAYERS, indexed [y, x], at the layer's own resolution."""
        with self._held() as game:
            return _views.layer(game, name)

    def kinds(self) -> NDArray[np.uint8]:
        """Each tile's index in KINDS, indexed [y, x]."""
        return _views.TILE_KINDS[self.layer("tiles")]

    # Pictures and files

    def picture(self, layer: str = "tiles", *, scale: int | None = None,
                crop: tuple[int, int, int, int] | None = None) -> _views.Picture:
        """A PNG of the map or an overlay. `scale` is pixels a tile, by default enough for a notebook, and
        `crop` is x, y, width and height in tiles."""
        with self._held() as game:
            return _views.encode(game, _views.describe(layer, scale, crop))

    def pixels(self, layer: str = "tiles", *, scale: int | None = None) -> NDArray[np.uint8]:
        """The same without a caption, as red, green and blue, indexed [y, x, colour]."""
        with self._held() as game:
            return _views.draw(game, _views.describe(layer, scale, None))

    def save_png(self, path: Path, layer: str = "tiles", *, scale: int | None = None,
                 crop: tuple[int, int, int, int] | None = None) -> None:
        """Writes the picture that `burgh render` would."""
        picture = _views.describe(layer, scale, crop)
        with self._held() as game:
            call(lib.burgh_write_png, game.snapshot(), byref(picture), _arguments.path(path))

    def save(self, path: Path) -> None:
        """Writes a .burgh, .cty or .json file, whole or not at all. Warns of what a .cty cannot hold."""
        target, form, lost = _arguments.path(path), ctypes.c_int32(), ctypes.c_uint32()
        call(lib.burgh_choose_format, target, None, byref(form))
        with self._held() as game:
            call(lib.burgh_save_city, game.city, target, form, byref(lost))
        losses = [decode(lib.burgh_describe_loss(1 << bit)) for bit in range(32) if lost.value >> bit & 1]
        if losses:
            warnings.warn(f"a classic file leaves out: {'; '.join(losses)}", stacklevel=2)

    def to_bytes(self) -> bytes:
        """A save, uncompressed. Like `save`, it holds the city but not its scenario or mayor."""
        with self._held() as game:
            return _reading.save(game.city)

    def save_recording(self, path: Path) -> None:
        """Writes a scenario that replays the game so far, and beside it a copy of any file it began from."""
        with self._held() as game:
            call(lib.burgh_write_recording, game, _arguments.path(path), True)

    # Python's protocols

    def __enter__(self) -> "City":
        return self

    def __exit__(self, *details: object) -> None:
        self.close()

    def __copy__(self) -> "City":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "City":
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        with self._held() as game:
            if game.is_recorded or lib.burgh_game_has_agenda(game):
                raise TypeError("a pickle cannot hold a city's timeline, goal, mayor or recording: "
                                "use clone(), or to_bytes() for the city without them")
            return _unpickle, (self.to_bytes(), game.threads, list(game.poll()), game.untold_drops(),
                               self.progress())

    def __repr__(self) -> str:
        if self._game is None:
            return "<burgh.City, closed>"
        now = self.statistics()
        name = f" {self.name!r}" if self.name else ""
        return f"<burgh.City{name}, {self.width}x{self.height}, {now.date}, {now.population:,} people>"

    def _repr_png_(self) -> bytes | None:
        return None if self._game is None else bytes(self.picture())


def _unpickle(data: bytes, threads: int, events: list[records.Event], drops: int,
              outcome: records.Progress) -> City:
    city = City.from_bytes(data, threads=threads)
    with city._held() as game:
        game.events, game.drops_told, game.outcome = events, -drops, outcome
    return city


def replay(recording: Path, *, threads: int = 1) -> City:
    """Plays a recording or scenario to its end, as `burgh replay` does, and returns the city. Raises
    ReplayError if a checkpoint fails or the goal is missed."""
    city = City.open(recording, threads=threads)
    with city._held() as game:
        game.play_to_end(until_divergence=True)
        scenario, progress = game.scenario(), game.progress()
        if scenario.checkpoints and scenario.model_version != lib.burgh_model_version():
            warnings.warn(f"the checkpoints are from model {scenario.model_version}, and do not apply",
                          stacklevel=2)
        if progress.diverged or progress.verdict == _structs.VERDICT_LOST:
            raise exception(progress.divergence if progress.diverged else progress.loss, ReplayError)
    return city


def scenarios() -> list[str]:
    """The names of the built-in scenarios."""
    return [decode(name) for name in listed(lib.burgh_built_in_name)]
