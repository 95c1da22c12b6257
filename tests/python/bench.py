"""Times the environments, a long run against the program, and single calls. Usage: bench.py PROGRAM"""
# SPDX-License-Identifier: GPL-3.0-or-later
import resource
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path

import numpy as np

import burgh
from burgh.gym import CityEnv, CityVectorEnv

STEPS = 1001  # an episode, and the reset that follows it
UNLIMITED = ["funds unlimited"]


def least(job, rounds=5):
    """Seconds of processor time."""
    times = []
    for _ in range(rounds):
        began = time.process_time()
        job()
        times.append(time.process_time() - began)
    return min(times)


def random_actions(env, masks):
    """Drawn beforehand, since NumPy takes longer to draw from a mask than the city takes to step."""
    dice = np.random.default_rng(1)
    if not masks:
        return dice.integers(env.single_action_space.n, size=(STEPS, env.num_envs))
    actions, info = [], env.reset(seed=1)[1]
    for _ in range(STEPS):
        allowed = [mask.nonzero()[0] for mask in info["action_mask"].view(bool)]
        shares = dice.random(env.num_envs).tolist()
        actions.append(np.array([some[int(share * len(some))] for some, share in zip(allowed, shares)]))
        info = env.step(actions[-1])[4]
    return actions


def steps_a_second(env, actions):
    def episode():
        env.reset(seed=1)
        for action in actions:
            env.step(action)
    return np.size(actions) / least(episode, 3)


def environments():
    print(f"{'steps a second, random actions':<44}{'no masks':>12}{'masks':>12}")
    for count, side, terrain, commands in [(64, 16, "flat", []), (64, 16, "flat", UNLIMITED),
                                           (64, 16, "river", UNLIMITED), (8, 16, "flat", UNLIMITED),
                                           (256, 16, "flat", UNLIMITED), (16, 64, "river", UNLIMITED)]:
        envs = [CityVectorEnv(count, width=side, height=side, terrain=terrain, commands=commands, masks=masks)
                for masks in (False, True)]
        rates = [steps_a_second(env, random_actions(env, masks)) for masks, env in enumerate(envs)]
        label = f"{count} of {side}x{side}, {terrain}, {'unlimited' if commands else '20,000 in'} funds"
        print(f"{label:<44}{rates[0]:>12,.0f}{rates[1]:>12,.0f}")
    actions = random_actions(CityVectorEnv(), False)[:, 0]
    rates = [steps_a_second(CityEnv(masks=masks), actions) for masks in (False, True)]
    print(f"{'CityEnv, 16x16, flat':<44}{rates[0]:>12,.0f}{rates[1]:>12,.0f}")


def long_run(program, save, years=1000):
    def in_python():
        city = burgh.City.open(save)
        city.step(years=years)
        return city.hash()

    def children():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    ours, theirs = [], []
    for _ in range(7):
        ours.append(least(in_python, 1))
        began = children()
        subprocess.run([program, "run", save, "--years", str(years)], check=True, capture_output=True)
        theirs.append(children() - began)
    print(f"\n{years} years of a built-up 120x100: {min(ours):.3f} s in Python, {min(theirs):.3f} s in the "
          f"program ({min(ours) / min(theirs) - 1:+.1%})")


def calls(city):
    print(f"\n{'microseconds a call':<44}{'120x100':>12}")
    for name, job in [("step", city.step), ("do", lambda: city.do("tax 7")), ("hash", city.hash),
                      ("plan", lambda: city.plan("bulldoze 60,50")), ("statistics", city.statistics),
                      ("layer", lambda: city.layer("tiles")), ("clone", city.clone),
                      ("buildings", city.buildings), ("picture", city.picture)]:
        count = max(int(0.02 / max(least(job), 1e-6)), 1)
        seconds = min(timeit.repeat(job, timer=time.process_time, number=count))
        print(f"{name:<44}{seconds / count * 1e6:>12,.1f}")


def main(program):
    environments()
    city = burgh.City.new(mayor=True)
    city.do("disasters off")
    city.step(years=60)
    city.set_mayor(False)
    with tempfile.TemporaryDirectory() as folder:
        city.save(Path(folder, "town.burgh"))
        long_run(program, Path(folder, "town.burgh"))
    calls(city)


if __name__ == "__main__":
    main(*sys.argv[1:])
