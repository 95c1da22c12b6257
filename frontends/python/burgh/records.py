"""What a city reports. Lists of the named tuples go straight into a data frame."""
# SPDX-License-Identifier: GPL-3.0-or-later
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from . import _structs
from .errors import Refusal


class Statistics(NamedTuple):
    """The city at one moment: the columns of `burgh run --stats`, but for the hash."""

    date: str
    cycle: int
    population: int
    residential: int
    commercial: int
    industrial: int
    funds: int
    score: int
    crime: int
    pollution: int
    land_value: int
    traffic: int
    powered_zones: int
    unpowered_zones: int
    roads: int
    fires: int
    rails: int
    floods: int
    tax: int
    residential_demand: int
    commercial_demand: int
    industrial_demand: int
    power_supply: int
    power_load: int


class Result(NamedTuple):
    """What a command cost, how many tiles it changed, and how many blocked ones it left out."""

    cost: int
    tiles: int
    skipped: int


class Edit(NamedTuple):
    """A tile's number before and after a command."""

    x: int
    y: int
    before: int
    after: int


@dataclass(frozen=True)
class Plan:
    """What a command would do now. It is true if the command would be accepted."""

    cost: int
    tiles: int
    skipped: int
    refusal: Refusal | None
    reason: str | None
    at: tuple[int, int] | None
    _edits: bytes = field(repr=False)  # unpacked on demand, since there may be millions

    @property
    def edits(self) -> list[Edit]:
        edits = (_structs.Edit * self.tiles).from_buffer_copy(self._edits)
        return [Edit(edit.x, edit.y, edit.before & _structs.TILE_MASK, edit.after & _structs.TILE_MASK)
                for edit in edits]

    def __bool__(self) -> bool:
        return self.refusal is None


class Event(NamedTuple):
    """`at` is None for the whole city. `subject` names the value, unless that is a plain number."""

    date: str
    kind: str
    at: tuple[int, int] | None
    value: int
    subject: str | None
    text: str


class Site(NamedTuple):
    """A building, or a lone tile of any other kind. `obstacles` hold it back, the most pressing first."""

    kind: str
    x: int
    y: int
    side: int
    is_building: bool
    level: int
    grade: int
    people: int
    powered: bool
    road_access: bool
    grid: int | None
    obstacles: tuple[str, ...]
    traffic: int
    pollution: int
    land_value: int
    crime: int
    population_density: int
    growth: int
    police_cover: int
    fire_cover: int


class Grid(NamedTuple):
    """A power grid: one of its tiles, how many tiles its plants can feed, and how many it has."""

    id: int
    at: tuple[int, int]
    supply: int
    load: int


class Accounts(NamedTuple):
    """A year's taxes, and its spending by service."""

    income: int
    requested: dict[str, int]
    paid: dict[str, int]


class Budget(NamedTuple):
    """`forecast` is as if tax day were today. By service, `funding` is per cent and `effect` per mille."""

    last_year: Accounts
    forecast: Accounts
    funding: dict[str, int]
    effect: dict[str, int]


class Evaluation(NamedTuple):
    """What the citizens said at the last new year. `severity` and `votes` are by problem."""

    population: int
    population_change: int
    assessed_value: int
    city_class: str
    score: int
    score_change: int
    approval: int
    severity: dict[str, int]
    votes: dict[str, int]


class Progress(NamedTuple):
    """How a scenario stands. `verdict` is None without a goal. `loss` names the condition that was missed,
    and `divergence` the checkpoint that failed. `skipped` counts refused commands of the timeline."""

    verdict: Literal["open", "won", "lost"] | None
    loss: str | None
    verified: int
    divergence: str | None
    skipped: int
