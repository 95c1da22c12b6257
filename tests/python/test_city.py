"""Cities give in Python what they give in the program."""
# SPDX-License-Identifier: GPL-3.0-or-later
import copy
import json
import pickle
import re
import struct
from pathlib import Path

import numpy as np
import pytest

import burgh
from burgh import City

SCENARIOS = Path(__file__).resolve().parents[2] / "data/scenarios"
RECORDINGS = sorted(SCENARIOS.glob("solutions/*.scn"))
OWN_SCENARIOS = [name for name in burgh.scenarios()
                 if not re.search("^micropolis", (SCENARIOS / f"{name}.scn").read_text(), re.M)]
CHALLENGE = "[city]\nterrain = flat\n[timeline]\n1902-01 = tax 3\n[goal]\nby = 1903-01\nmin-population = 5\n"


def hash_in(line):
    return re.search(r"hash (\w{16})", line)[1]


@pytest.mark.parametrize("name", OWN_SCENARIOS)
def test_built_in_scenarios_reach_their_checkpoints(name, program):
    city = City.open(name)
    city.finish()
    checkpoints = re.findall(r"= check (\w{16})", (SCENARIOS / f"{name}.scn").read_text())
    assert (city.progress().verified, city.progress().divergence) == (len(checkpoints), None)
    program("run", name, "--save", "end.burgh")
    assert city.hash() == json.loads(program("info", "end.burgh", "--json"))["hash"]


def test_replays_give_the_programs_hash(program):
    assert len(RECORDINGS) >= 5
    for recording in ["demo", *RECORDINGS]:
        city = burgh.replay(recording)
        assert city.hash() == hash_in(program("replay", recording))
        assert city.progress().verified > 0


def test_a_recording_replays_in_both(town, program):
    town.save("town.burgh")
    city = City.open("town.burgh", record=True, seed=2**64 - 1, settings={"zone_price": 7})
    city.step(months=5, phases=3)
    city.do("disaster earthquake")
    city.step(years=2)
    city.save("town.burgh")  # over the file that it began from
    city.save_recording("game.scn")
    assert hash_in(program("replay", "game.scn")) == burgh.replay("game.scn").hash() == city.hash()


def test_a_failed_replay_names_its_line():
    Path("astray.scn").write_text("[city]\nterrain = flat\n[timeline]\n1901-01 = check 0123456789abcdef\n")
    with pytest.raises(burgh.ReplayError, match="diverged by 1901-01") as caught:
        burgh.replay("astray.scn")
    assert (caught.value.file, caught.value.line) == ("astray.scn", 4)
    Path("lost.scn").write_text(CHALLENGE)
    with pytest.raises(burgh.ReplayError, match="population is 0"):
        burgh.replay("lost.scn")
    City.new().save("plain.burgh")
    with pytest.raises(burgh.Error, match="no timeline"):
        burgh.replay("plain.burgh")


def test_new_takes_the_programs_options(program):
    program("new", "new.burgh", "--size", "40x30", "--terrain", "lakes", "--level", "hard", "--map-seed", "5")
    theirs = json.loads(program("info", "new.burgh", "--json", "--seed", "9", "--rules", "classic",
                                "--set", "road-price=3"))
    city = City.new(40, 30, terrain="Lakes", level="hard", map_seed=5, seed=9, rules="classic",
                    settings={"road-price": 3})
    assert (city.hash(), city.seed, city.rules()["road-price"]) == (theirs["hash"], 9, 3)


def test_figures_are_the_programs(town, program):
    town.save("town.burgh")
    program("run", "town.burgh", "--cycles", "0", "--stats", "stats.csv")
    header, row = (line.split(",") for line in Path("stats.csv").read_text().splitlines()[:2])
    ours = {**town.statistics()._asdict(), "hash": town.hash()}
    assert dict(zip(header, row)) == {name: str(value) for name, value in ours.items()}
    assert town.evaluation().score == town.statistics().score
    assert town.budget().forecast.income > 0 and town.budget().last_year.requested["roads"] > 0
    assert sum(grid.supply for grid in town.grids()) == town.statistics().power_supply


def test_buildings_are_the_programs(town, program):
    buildings = town.buildings()
    assert sum(site.people for site in buildings) == town.statistics().population
    assert all(town.query(site.x + 2, site.y) == site for site in buildings)
    site = next(site for site in buildings if site.obstacles and site.people)
    town.save("town.burgh")
    theirs = json.loads(program("info", "town.burgh", "--json", "--at", f"{site.x},{site.y}"))
    assert json.loads(json.dumps(site._asdict())).items() <= theirs.items()
    assert burgh.KINDS[town.kinds()[site.y + 1, site.x + 1]] == site.kind


@pytest.mark.parametrize("name", burgh.LAYERS)
def test_layers_are_the_programs(name, town, program):
    before = town.layer(name)
    kept = before.copy()
    town.step(years=1)
    town.save("town.burgh")
    rows = program("dump", "town.burgh", "--layer", name).splitlines()
    assert np.array_equal(town.layer(name), np.loadtxt(rows, delimiter=","))
    assert np.array_equal(before, kept)


def test_a_plan_is_what_do_does():
    city = City.new(32, 32, terrain="flat")
    before = city.hash()
    plan = city.plan("build coal 3,4")
    assert plan and city.hash() == before
    assert city.do("build coal 3,4") == (plan.cost, plan.tiles, 0) == (3000, 16, 0)
    assert [city.layer("tiles")[edit.y, edit.x] for edit in plan.edits] == [edit.after for edit in plan.edits]
    plan = city.plan("build road 0,5 9,5")
    with pytest.raises(burgh.Refused) as caught:
        city.do("build road 0,5 9,5")
    refused = pickle.loads(pickle.dumps(caught.value))
    assert not plan and (plan.reason, plan.refusal, plan.at) == (str(refused), refused.refusal, refused.at)
    assert (refused.refusal, refused.at) == (burgh.Refusal.BUILDING_IN_THE_WAY, (3, 5))
    for method in (city.do, city.plan):
        with pytest.raises(burgh.Error, match='did you mean "residential"'):
            method("build residental 1,1")


def test_lengths_add_up():
    city = City.new(16, 16)
    city.step()
    city.step(years=0)
    assert city.date == "1900-01+16"
    city.step(years=np.int8(2), months=3, cycles=1, phases=5)
    assert (city.date, city.statistics().date) == ("1902-04+37", "1902-04")


def test_events_come_once_and_losses_are_told(town):
    town.events()
    town.do("disaster bomb 20,21")
    town.step()
    assert ("bomb", (20, 21)) in [(event.kind, event.at) for event in town.events()]
    assert town.events() == []
    town.step(years=300)
    for city in (town.clone(), pickle.loads(pickle.dumps(town)), town):
        with pytest.warns(UserWarning, match="events were dropped"):
            assert len(city.events()) == 256
        assert city.events() == []


@pytest.mark.parametrize("duplicate", [City.clone, copy.copy, copy.deepcopy])
def test_a_clone_keeps_its_scenario_and_mayor(duplicate):
    Path("challenge.scn").write_text(CHALLENGE)
    city = City.open("challenge.scn", mayor=True)
    city.step(years=1)
    clone = duplicate(city)
    city.finish()
    outcome = city.hash(), city.progress(), city.events()
    city.close()
    assert clone.date == "1901-01"
    clone.finish()
    assert (clone.hash(), clone.progress(), clone.events()) == outcome


def test_a_pickle_is_whole_or_refused():
    city = City.from_bytes(CHALLENGE.encode())
    for unfinished in (city, City.new(mayor=True), City.new(record=True)):
        with pytest.raises(TypeError, match="clone"):
            pickle.dumps(unfinished)
    city.finish()
    first, second = ((one.hash(), one.name, one.progress(), one.events())
                     for one in (pickle.loads(pickle.dumps(city)), city))
    assert first == second and first[2].verdict == "lost" and first[3]


def test_saves(town):
    for path in (Path("é.burgh"), "-"):
        town.save(path)
        for loaded in (City.open(path), City.from_bytes(Path(path).read_bytes())):
            assert (loaded.hash(), loaded.name) == (town.hash(), "Zürich")
    with pytest.warns(UserWarning, match="its size"):
        town.save("town.cty")
    assert City.open("town.cty").statistics().funds == town.statistics().funds
    for path in ("town.png", "nowhere/town.burgh"):
        with pytest.raises(burgh.Error, match=path):
            town.save(path)


def test_pictures(town, program):
    town.save("town.burgh")
    program("render", "town.burgh", "-o", "theirs.png", "--layer", "crime", "--scale", "4",
            "--crop", "1,2,30,40")
    town.save_png("ours.png", "crime", scale=4, crop=(1, 2, 30, 40))
    shown = town.picture("crime", scale=4, crop=(1, 2, 30, 40))._repr_png_()
    assert shown == Path("ours.png").read_bytes() == Path("theirs.png").read_bytes()
    assert struct.unpack(">II", town._repr_png_()[16:24]) == (75 * 8, 53 * 8)
    red, _, blue = town.pixels(scale=1)[town.kinds() == burgh.KINDS.index("water")].mean(axis=0)
    assert blue > 1.5 * red
    for draw in (City.picture, City.pixels):
        with pytest.raises(burgh.Error, match="scale"):
            draw(City.new(1024, 1024, terrain="flat"), scale=64)
