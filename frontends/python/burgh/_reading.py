"""Reads the engine's structs into records. The caller holds the city's lock."""
# SPDX-License-Identifier: GPL-3.0-or-later
import ctypes
from collections.abc import Iterable
from ctypes import byref, sizeof
from typing import Any, Literal, TypeVar

from . import _structs, records
from ._library import check, decode, format_month, lib, listed, names
from .errors import Error, Refusal

KINDS = names(_structs.NAMES_KIND)
LAYERS = names(_structs.NAMES_LAYER)
RULES = names(_structs.NAMES_RULE)
COLUMNS = [_structs.Column.from_address(address) for address in listed(lib.burgh_describe_column)]
NUMBER_COLUMNS = {decode(column.name): index for index, column in enumerate(COLUMNS) if column.is_number}

_CLASSES = names(_structs.NAMES_CLASS)
_EVENTS = names(_structs.NAMES_EVENT)
_OBSTACLES = names(_structs.NAMES_OBSTACLE)
_PROBLEMS = names(_structs.NAMES_PROBLEM)
_SERVICES = names(_structs.NAMES_SERVICE)
_VERDICTS: dict[int, Literal["open", "won", "lost"]] = {
    _structs.VERDICT_OPEN: "open", _structs.VERDICT_WON: "won", _structs.VERDICT_LOST: "lost"}

_Struct = TypeVar("_Struct", bound=ctypes.Structure)


def _filled(function: Any, city: int, struct: _Struct) -> _Struct:
    function(city, byref(struct), sizeof(struct))
    return struct


def _members(struct: ctypes.Structure, fields: Iterable[str], **others: object) -> dict[str, Any]:
    return {field: others[field] if field in others else getattr(struct, field) for field in fields}


def place(point: _structs.Point) -> tuple[int, int] | None:
    return None if (point.x, point.y) == (-1, -1) else (point.x, point.y)


def statistics(city: int) -> records.Statistics:
    now = _filled(lib.burgh_get_statistics, city, _structs.Statistics())
    pointer = byref(now)
    values = (lib.burgh_column_value(pointer, NUMBER_COLUMNS[name])
              for name in records.Statistics._fields[1:])
    return records.Statistics(format_month(now.step), *values)


def budget(city: int) -> records.Budget:
    def by_service(values: Iterable[int]) -> dict[str, int]:
        return dict(zip(_SERVICES, values))

    now = _filled(lib.burgh_get_budget, city, _structs.Budget())
    last_year, forecast = (records.Accounts(year.income, by_service(year.requested), by_service(year.paid))
                           for year in (now.last_year, now.forecast))
    return records.Budget(last_year, forecast, by_service(now.funding), by_service(now.effect))


def evaluation(city: int) -> records.Evaluation:
    last = _filled(lib.burgh_get_evaluation, city, _structs.Evaluation())
    return records.Evaluation(**_members(
        last, records.Evaluation._fields, city_class=_CLASSES[last.city_class],
        severity=dict(zip(_PROBLEMS, last.severity)), votes=dict(zip(_PROBLEMS, last.votes))))


def _site(site: _structs.Site) -> records.Site:
    bits = site.obstacles
    return records.Site(**_members(
        site, records.Site._fields, kind=KINDS[site.kind], is_building=bool(site.is_building),
        powered=bool(site.powered), road_access=bool(site.road_access),
        grid=None if site.grid < 0 else site.grid,
        obstacles=tuple(name for bit, name in enumerate(_OBSTACLES) if bits >> bit & 1)))


def query(city: int, x: int, y: int) -> records.Site:
    site = _structs.Site()
    check(lib.burgh_query(city, x, y, byref(site), sizeof(site)))
    return _site(site)


def buildings(city: int) -> list[records.Site]:
    size = sizeof(_structs.Site)
    sites = (_structs.Site * lib.burgh_get_buildings(city, None, size, 0))()
    count = lib.burgh_get_buildings(city, sites, size, len(sites))
    return [_site(site) for site in sites[:count]]


def grids(city: int) -> list[records.Grid]:
    found = (_structs.Grid * lib.burgh_get_grids(city, None, 0))()
    count = lib.burgh_get_grids(city, found, len(found))
    return [records.Grid(grid.id, (grid.at.x, grid.at.y), grid.supply, grid.load) for grid in found[:count]]


def _event(event: _structs.Event) -> records.Event:
    subject = lib.burgh_event_subject(byref(event))
    text = ctypes.create_string_buffer(_structs.SENTENCE_BYTES)
    return records.Event(format_month(event.step), _EVENTS[event.kind], place(event.at), event.value,
                         subject and decode(subject), decode(lib.burgh_describe_event(byref(event), text)))


def events(city: int) -> list[records.Event]:
    taken: list[records.Event] = []
    waiting = (_structs.Event * 256)()
    while count := lib.burgh_poll_events(city, waiting, len(waiting)):
        taken += map(_event, waiting[:count])
    return taken


def plan(city: int, text: bytes) -> records.Plan:
    command, why, result = _structs.Command(), _structs.Message(), _structs.Result()
    if lib.burgh_parse_command(text, byref(command), byref(why)) != _structs.OK:
        raise Error(decode(why.text))
    lib.burgh_preview(city, byref(command), byref(result), None, 0)
    edits = (_structs.Edit * result.tiles)()
    status = lib.burgh_preview(city, byref(command), byref(result), edits, len(edits))
    refusal, error = None, _structs.Error()
    if status < _structs.OFF_MAP:
        check(status)
    else:
        refusal = Refusal(status)
        lib.burgh_explain_refusal(byref(command), status, byref(result), byref(error))
    return records.Plan(result.cost, result.tiles, result.skipped, refusal, decode(error.text) or None,
                        place(result.at), bytes(edits))


def progress(now: _structs.Progress) -> records.Progress:
    return records.Progress(_VERDICTS.get(now.verdict), decode(now.loss.text) or None, now.verified,
                            decode(now.divergence.text) or None, now.refused)


def save(city: int) -> bytes:
    size = ctypes.c_size_t()
    lib.burgh_save(city, None, 0, byref(size))
    saved = ctypes.create_string_buffer(size.value)
    check(lib.burgh_save(city, saved, len(saved), byref(size)))
    return saved.raw
