"""The Gymnasium environments."""
# SPDX-License-Identifier: GPL-3.0-or-later
import copy
import pickle
from concurrent.futures import ThreadPoolExecutor

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import burgh
from burgh.gym import FIGURES, PLANES, CityEnv, CityVectorEnv


@pytest.mark.parametrize("options", [{}, {"width": 33, "height": 19, "terrain": "river", "masks": False},
                                     {"city": burgh.City.new(20, 20), "tools": ["road"], "reward": "score"}])
def test_gymnasium_accepts_it(options):
    check_env(gymnasium.make("Burgh-v0", render_mode="rgb_array", **options).unwrapped)


def test_it_is_found_by_name_alone(new_interpreter):
    new_interpreter("import gymnasium; gymnasium.make('burgh.gym:Burgh-v0').reset()")


def test_a_step_is_a_command_and_its_cycles():
    env = CityEnv(width=23, height=18, terrain="river", cycles=3, reward={"population": 1, "funds": 0.5},
                  settings={"coal-price": 10}, commands=["funds 90000"])
    _, info = env.reset(seed=4)
    env.action_space.seed(4)
    city = env.city()
    for step in range(300):
        action = env.action_space.sample(info["action_mask"] if step % 3 else None)
        command, before = env.command(action), city.statistics()
        plan = command and city.plan(command)
        is_useful = not command or bool(plan and plan.tiles)
        assert info["action_mask"][action] == env.action_masks()[action] == is_useful
        if plan:
            city.do(command)
        city.step(cycles=3)
        observation, reward, terminated, truncated, info = env.step(action)
        now = city.statistics()
        assert reward == now.population - before.population + (now.funds - before.funds) / 2
        assert info["refusal"] == (command and plan.refusal or 0) and not terminated and not truncated
        assert observation["figures"].tolist() == [getattr(now, name) for name in FIGURES]
    assert env.city().hash() == city.hash()
    planes = dict(zip(PLANES, observation["map"]))
    assert np.array_equal(planes["kind"], city.kinds())
    assert np.array_equal(planes["land-value"][::2, ::2], city.layer("land-value"))
    assert env.command(env.action("coal", 22, 3)) == "build coal 22,3"


@pytest.mark.parametrize("options", [{"terrain": "lakes"}, {"city": burgh.City.new(18, 24), "masks": False}])
def test_the_vector_form_equals_gymnasiums_own(options):
    ours, theirs = (gymnasium.make_vec("Burgh-v0", 3, mode, max_episode_steps=7, **options)
                    for mode in (None, "sync"))
    assert isinstance(ours, CityVectorEnv) and isinstance(ours, gymnasium.vector.VectorEnv)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    assert ours.metadata["autoreset_mode"] == theirs.metadata["autoreset_mode"]
    results = [(ours.reset(seed=5), theirs.reset(seed=5))]
    for step in range(40):
        actions = ours.action_space.sample()
        results.append((ours.step(actions), theirs.step(actions)))
        if step == 10:
            first, second = (env.reset(seed=[1, 2, 3], options={"reset_mask": np.array([False, True, False])})
                             for env in (ours, theirs))
            results.append((first[0], second[0]))
    for first, second in results:  # at the end, so that no array may have been reused
        assert data_equivalence(first, second, exact=True)
    assert sum(result[3].sum() for result, _ in results if len(result) == 5) >= 12


def test_seeds_choose_the_episodes():
    def hashes(seed):
        env = CityEnv(terrain="river")
        return [env.reset(seed=one) and env.city().hash() for one in (seed, None, None)]

    assert hashes(1) == hashes(1)
    assert len({*hashes(1), *hashes(2), *hashes(None), *hashes(None)}) == 12


def test_vector_wrappers_and_rendering():
    env = gymnasium.make_vec("Burgh-v0", 2, max_episode_steps=3, reward="cycle", render_mode="rgb_array")
    env = gymnasium.wrappers.vector.RecordEpisodeStatistics(env)
    env.reset()
    infos = [env.step([0, 0])[4] for _ in range(7)]
    assert infos[2]["episode"]["r"].tolist() == infos[6]["episode"]["r"].tolist() == [3, 3]
    assert [frame.shape for frame in env.render()] == [(256, 256, 3)] * 2


@pytest.mark.parametrize("options, words", [
    ({"num_envs": 0}, "num_envs"), ({"num_envs": 2**32 + 1}, "num_envs"), ({"width": 15}, "width"),
    ({"num_envs": 99, "width": 4096, "height": 4096}, "tiles"), ({"tools": []}, "tools"),
    ({"tools": "road"}, "list"), ({"tools": ["land"]}, "land"), ({"tools": ["raod"]}, "road"),
    ({"tools": ["road"] * 99}, "tools"), ({"reward": "joy"}, "joy"),
    ({"reward": {"funds": np.nan}}, "finite"),
    ({"cycles": 10**6}, "cycles"), ({"cycles": -1}, "cycles"), ({"max_episode_steps": 0}, "steps"),
    ({"commands": "tax 9"}, "list"), ({"commands": ["tax 9\0"]}, "NUL"), ({"commands": ["tax 99"]}, "99"),
    ({"city": "demo"}, "timeline"), ({"city": burgh.City.new(), "width": 16}, "own size"),
    ({"render_mode": "human"}, "human"), ({"size": 16}, "size")])
def test_bad_options(options, words):
    with pytest.raises((TypeError, ValueError, burgh.Error), match=words):
        CityVectorEnv(**options)


def test_bad_calls_change_nothing():
    env = CityVectorEnv(2)
    for call in (lambda: env.step([0, 0]), env.action_masks, env.city):
        with pytest.raises(burgh.Error, match="needs a reset"):
            call()
    env.reset(seed=1)
    before = env.city().hash()
    for actions in ([0], [0, 0, 0], [[0, 0]], 0, None, [0.0, 1.5], [True, False], ["0", "0"],
                    [1, -1], [1, 2**64], [1, 2**32], [1, env.single_action_space.n],
                    np.array([1, 2**64 - 1], np.uint64)):
        with pytest.raises((TypeError, ValueError, burgh.Error)):
            env.step(actions)
    for arguments in ({"seed": -1}, {"seed": 2**64 - 1}, {"seed": [1]}, {"seed": 1.5},
                      {"options": {"mask": 1}}, {"options": {"reset_mask": [1, 0]}}):
        with pytest.raises((TypeError, ValueError)):
            env.reset(**arguments)
    for duplicate in (pickle.dumps, copy.copy, copy.deepcopy):
        with pytest.raises(TypeError, match="cannot be pickled"):
            duplicate(env)
    assert env.city().hash() == before
    env.step(np.array([[0, 9], [0, 9]], ">i2")[:, 0])
    assert env.city(1).date == "1900-01+16"
    env.close()
    with pytest.raises(ValueError, match="closed"):
        env.step([0, 0])


def test_a_refused_setup_command_is_an_error():
    env = CityEnv(commands=["build coal 15,15"])
    with pytest.raises(burgh.Error, match="build coal 15,15"):
        env.reset()
    with pytest.raises(burgh.Error, match="needs a reset"):
        env.step(0)


def test_threads_take_turns():
    env = CityVectorEnv(8, max_episode_steps=9)
    env.reset()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: (env.step([1] * 8), env.city(7), env.action_masks()), range(403)))
    assert env.city(7).statistics().cycle == 3
