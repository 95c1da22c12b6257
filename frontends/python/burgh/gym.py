"""Gymnasium environments. Importing this module registers them as Burgh-v0."""
# SPDX-License-Identifier: GPL-3.0-or-later
import secrets
from collections.abc import Iterable, Sequence
from typing import Any, NoReturn

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _structs
from ._batch import FIGURES, TOOLS, Batch, Report
from ._library import lib
from ._reading import KINDS, LAYERS
from .city import City

__all__ = ["FIGURES", "PLANES", "TOOLS", "CityEnv", "CityVectorEnv"]

PLANES = ("kind", *LAYERS[1:])
EPISODE_STEPS = 1000

Observation = dict[str, NDArray[Any]]
Info = dict[str, Any]


class _Cities:
    """What the two forms share."""

    _batch: Batch | None = None
    render_mode: str | None

    def _open(self, count: int, steps: int | None, render_mode: str | None,
              options: dict[str, Any]) -> tuple[spaces.Dict, "spaces.Discrete[np.int64]"]:
        """Returns one city's observation and action spaces."""
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f"render_mode must be None or 'rgb_array', not {render_mode!r}")
        self.render_mode = render_mode
        batch = self._batch = Batch(count, steps, **options)
        for index in range(batch.count):  # for resets that are never given a seed
            lib.burgh_seed_batch(batch, index, secrets.randbits(64))
        shape = len(PLANES), batch.height, batch.width
        return spaces.Dict(
            figures=spaces.Box(-_structs.MAX_FUNDS, _structs.MAX_FUNDS, (len(FIGURES),), np.float32),
            map=spaces.Box(0, 255, shape, np.uint8)), spaces.Discrete(batch.actions)

    def _live(self) -> Batch:
        batch = self._batch
        if batch is None:
            raise ValueError("the environment is closed")
        return batch

    @property
    def tools(self) -> tuple[str, ...]:
        return self._live().tools

    def action(self, tool: str, x: int, y: int) -> int:
        """The action that uses a tool at x,y, which for a building is its north-west tile."""
        batch = self._live()
        if tool not in batch.tools:
            raise ValueError(f"the tool must be one of {', '.join(batch.tools)}, not {tool!r}")
        row = batch.tools.index(tool) * batch.height + _arguments.integer("y", y, 0, batch.height - 1)
        return 1 + row * batch.width + _arguments.integer("x", x, 0, batch.width - 1)

    def command(self, action: int) -> str | None:
        """An action as City.do takes it; None for 0, which waits."""
        batch = self._live()
        action = _arguments.integer("an action", action, 0, batch.actions - 1)
        if not action:
            return None
        row, x = divmod(action - 1, batch.width)
        index, y = divmod(row, batch.height)
        tool = batch.tools[index]
        return f"{'build ' if tool in KINDS else ''}{tool} {x},{y}"

    def city(self, index: int = 0) -> City:
        """A copy of a city as it stands, to look at, save or play on."""
        return self._live().city(index)

    def __reduce__(self) -> NoReturn:
        raise TypeError("an environment cannot be pickled or copied: make another, or copy its city()")


def _refuse_options(options: dict[str, Any] | None, *known: str) -> None:
    if unknown := [name for name in options or {} if name not in known]:
        raise ValueError(f"reset has no option {unknown[0]!r}")


class CityEnv(_Cities, gymnasium.Env[Observation, int | np.integer[Any]]):
    """One city. Each step uses a tool on a tile, or waits, and then simulates.

    Options: width, height, terrain, level, rules, settings, city, commands, tools, reward, cycles, masks."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 16}

    def __init__(self, *, render_mode: str | None = None, **options: Any) -> None:
        self.observation_space, self.action_space = self._open(1, None, render_mode, options)

    @staticmethod
    def _unpack(report: Report) -> tuple[Observation, Info]:
        info: Info = {"refusal": int(report.statuses[0])}
        if report.masks is not None:
            info["action_mask"] = report.masks[0]
        return {"figures": report.figures[0], "map": report.maps[0]}, info

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[Observation, Info]:
        _refuse_options(options)
        report = self._live().reset([seed])
        super().reset(seed=None if seed is None else int(seed))
        return self._unpack(report)

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, Info]:
        batch = self._live()
        report = batch.step([_arguments.integer("an action", action, 0, batch.actions - 1)])
        observation, info = self._unpack(report)
        return observation, float(report.rewards[0]), False, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """True for waiting, and for each action that would be accepted and change a tile."""
        mask: NDArray[np.bool_] = self._live().masks()[0]
        return mask

    def render(self) -> Any:
        return self.city().pixels() if self.render_mode else None

    def close(self) -> None:
        self._batch = None


class CityVectorEnv(_Cities, VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many cities, stepped in one call into C. It takes the options of CityEnv, and gives what a
    SyncVectorEnv of them would: the step after an episode's last begins the next."""

    def __init__(self, num_envs: int = 1, *, max_episode_steps: int | None = EPISODE_STEPS,
                 render_mode: str | None = None, **options: Any) -> None:
        self.metadata = {**CityEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}
        self.single_observation_space, self.single_action_space = self._open(
            num_envs, max_episode_steps, render_mode, options)
        self.num_envs = self._live().count
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    @staticmethod
    def _unpack(report: Report) -> tuple[Observation, Info]:
        everywhere = np.ones(len(report.statuses), np.bool_)
        info: Info = {"refusal": report.statuses.astype(np.int64), "_refusal": everywhere}
        if report.masks is not None:
            info["action_mask"], info["_action_mask"] = report.masks, everywhere.copy()
        return {"figures": report.figures, "map": report.maps}, info

    def reset(self, *, seed: int | Sequence[int | None] | None = None,
              options: dict[str, Any] | None = None) -> tuple[Observation, Info]:
        """One seed gives city i the seed + i. The option `reset_mask` chooses cities."""
        _refuse_options(options, "reset_mask")
        batch, chosen = self._live(), (options or {}).get("reset_mask")
        if seed is None:
            return self._unpack(batch.reset([None] * batch.count, chosen))
        if isinstance(seed, Iterable):
            return self._unpack(batch.reset(seed, chosen))
        first = _arguments.integer("seed", seed, *_arguments.UINT64)
        super().reset(seed=first)
        return self._unpack(batch.reset(range(first, first + batch.count), chosen))

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        report = self._live().step(actions)
        observation, info = self._unpack(report)
        return observation, report.rewards, np.zeros_like(report.truncated), report.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """That of CityEnv, for each city."""
        return self._live().masks()

    def render(self) -> Any:
        if self.render_mode:
            return tuple(self.city(index).pixels() for index in range(self.num_envs))
        return None

    def close_extras(self, **kwargs: Any) -> None:
        self._batch = None


gymnasium.register("Burgh-v0", entry_point="burgh.gym:CityEnv", vector_entry_point="burgh.gym:CityVectorEnv",
                   max_episode_steps=EPISODE_STEPS)
