"""Exceptions, whose text is the engine's own."""
# SPDX-License-Identifier: GPL-3.0-or-later
import enum


class Refusal(enum.IntEnum):
    """Why a well-formed command is refused."""

    OFF_MAP = 32
    NO_FUNDS = 33
    WATER_IN_THE_WAY = 34
    BUILDING_IN_THE_WAY = 35
    ROUTE_IN_THE_WAY = 36
    HAZARD_IN_THE_WAY = 37
    NEEDS_CLEARING = 38
    CANNOT_CROSS = 39
    NEEDS_BANK = 40
    NOTHING_TO_UNDO = 41
    CHANGED_SINCE = 42
    NO_TARGET = 43


class Error(Exception):
    """Something that the engine could not do. `file` and `line` say where the fault lies, if in a file."""

    def __init__(self, message: str, *, file: str | None = None, line: int | None = None) -> None:
        super().__init__(message)
        self.file = file
        self.line = line


class Refused(Error):
    """A command that the city refused, and which changed nothing. `at` is the tile at fault, if any."""

    def __init__(self, message: str, refusal: Refusal, at: tuple[int, int] | None) -> None:
        super().__init__(message)
        self.refusal = refusal
        self.at = at

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.refusal, self.at)


class ReplayError(Error):
    """A replay that diverged from a checkpoint, or missed its goal."""
