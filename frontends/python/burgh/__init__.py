"""Burgh, a fast and exactly repeatable city simulation. `burgh.gym` has its Gymnasium environments."""
# SPDX-License-Identifier: GPL-3.0-or-later
from ._library import decode as _decode, lib as _lib
from ._reading import KINDS, LAYERS
from ._views import Picture
from .city import City, replay, scenarios
from .errors import Error, Refusal, Refused, ReplayError
from .records import (Accounts, Budget, Edit, Evaluation, Event, Grid, Plan, Progress, Result, Site,
                      Statistics)

__version__: str = _decode(_lib.burgh_version())
# Rises whenever the same city, seed and commands would give another hash.
MODEL_VERSION: int = _lib.burgh_model_version()

__all__ = ["KINDS", "LAYERS", "MODEL_VERSION", "Accounts", "Budget", "City", "Edit", "Error", "Evaluation",
           "Event", "Grid", "Picture", "Plan", "Progress", "Refusal", "Refused", "ReplayError", "Result",
           "Site", "Statistics", "replay", "scenarios"]
