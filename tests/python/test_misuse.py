"""Wrong calls, threads, signals and forks give an exception or the right answer, and never a crash."""
# SPDX-License-Identifier: GPL-3.0-or-later
import inspect
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import burgh
from burgh import City

BAD_INTEGERS = [-1, 2**64, 2**64 + 16, -2**64 + 16, 10**5000, 16.0, "16", np.float32(16), [16]]
BAD_TEXTS = ["{}\0junk", "{}\ud800", "{}" * 100_000]


@pytest.mark.parametrize("number", BAD_INTEGERS, ids=lambda number: type(number).__name__)
def test_bad_integers(number):
    city = City.new(32, 32)
    before = city.hash()
    calls = [lambda name=name: City.new(**{name: number})
             for name in ("width", "height", "seed", "map_seed", "threads")]
    calls += [lambda unit=unit: city.step(**{unit: number})
              for unit in ("years", "months", "cycles", "phases")]
    calls += [lambda: city.query(number, 0), lambda: city.query(0, number), lambda: city.pixels(scale=number),
              lambda: city.picture(crop=(number, 0, 4, 4)), lambda: city.picture(crop=(0, 0, 4, number)),
              lambda: City.open("demo", seed=number), lambda: City.new(settings={"road-price": number})]
    for call in calls:
        with pytest.raises((TypeError, ValueError, burgh.Error)):
            call()
    assert city.hash() == before


def test_integers_that_would_wrap():
    city = City.new(32, 32)
    for call in (lambda: City.new(2**32 + 16), lambda: city.query(2**32, 0), lambda: city.step(years=2**56),
                 lambda: city.step(years=10**9), lambda: City.new(settings={"road-price": 2**32 + 5})):
        with pytest.raises(ValueError):
            call()


@pytest.mark.parametrize("spoil", [*(form.replace for form in BAD_TEXTS), lambda *_: 5, lambda *_: ["tax 9"]])
def test_bad_text(spoil, tmp_path):
    city = City.new(32, 32)
    for call, word in [(city.do, "tax 9"), (city.plan, "tax 9"), (city.layer, "crime"),
                       (city.picture, "crime"), (city.save, "a.burgh"), (city.save_png, "a.png"),
                       (City.open, "demo"), (lambda word: City.new(terrain=word), "flat"),
                       (lambda word: City.new(rules=word), "classic"),
                       (lambda word: City.new(settings={word: 1}), "road-price")]:
        with pytest.raises((TypeError, ValueError, burgh.Error)):
            call(spoil("{}", word))
    assert city.statistics().tax == 7 and not list(tmp_path.iterdir())


def test_bad_bytes():
    saved = City.new().to_bytes()
    for data in (b"", saved[:100], saved[:-1], saved[:999] + b"junk" + saved[1003:], b"\x1f\x8b junk"):
        with pytest.raises(burgh.Error):
            City.from_bytes(data)
    for data in (None, 27120, "demo"):
        with pytest.raises(TypeError):
            City.from_bytes(data)


def test_a_closed_city_refuses_everything():
    with City.new(16, 16) as city:
        tiles = city.layer("tiles")
    arguments = {"command": "tax 9", "x": 0, "y": 0, "name": "tiles", "path": "a.burgh", "in_office": True}
    members = [name for name in vars(City)
               if name[0] != "_" and name not in ("new", "open", "from_bytes", "close")]
    for closed in (city, City.__new__(City)):
        for name in members:
            with pytest.raises(ValueError, match="closed"):
                method = getattr(closed, name)
                method(*(arguments[one] for one in inspect.signature(method).parameters if one in arguments))
        closed.close()
        assert "closed" in repr(closed) and closed._repr_png_() is None
    assert np.array_equal(tiles, City.new(16, 16).layer("tiles"))
    with pytest.raises(TypeError, match="City.new"):
        City()


def test_threads_take_turns_on_one_city(town):
    alone = town.clone()
    alone.step(months=400)

    def work(_):
        town.step(months=1)
        return town.layer("crime"), town.clone().hash(), town.buildings(), town.to_bytes()

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(work, range(400)))
    assert town.hash() == alone.hash()


def test_closing_during_a_step(town):
    began = threading.Event()

    def work(city):
        with pytest.raises(ValueError, match="closed"):
            while True:
                city.step(years=1)
                began.set()

    with ThreadPoolExecutor(1) as pool:
        for _ in range(20):
            city = town.clone()
            began.clear()
            job = pool.submit(work, city)
            assert began.wait(60)
            city.close()
            job.result()


def test_ctrl_c_leaves_a_whole_city(new_interpreter):
    assert new_interpreter("""
        import os, signal, threading, burgh
        signal.signal(signal.SIGINT, signal.default_int_handler)
        city = burgh.City.new(mayor=True)
        twin = city.clone()
        try:
            threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
            city.step(years=900_000_000)
        except KeyboardInterrupt:
            twin.step(cycles=city.statistics().cycle, phases=int((city.date + "+0").split("+")[1]) % 16)
            print(twin.hash() == city.hash())
    """) == "True\n"


def test_a_signal_handler_closes_the_city_that_is_stepping(new_interpreter):
    new_interpreter("""
        import signal, burgh
        city = burgh.City.new(mayor=True)
        signal.signal(signal.SIGALRM, lambda *_: city.close())
        signal.setitimer(signal.ITIMER_REAL, 0.05)
        try:
            while True:
                city.step(years=500)
        except ValueError:
            pass
    """)


def test_exit_while_a_thread_steps(new_interpreter):
    new_interpreter("""
        import threading, time, burgh
        city = burgh.City.new(mayor=True)
        threading.Thread(target=lambda: city.step(years=10**8), daemon=True).start()
        time.sleep(0.1)
    """)


def test_a_fork_after_threads_were_used(new_interpreter):
    assert new_interpreter("""
        import multiprocessing, burgh
        def a_year_on(city):
            city.step(years=1)
            return city.hash()
        city = burgh.City.new(600, 600, terrain="flat", threads=2)
        city.do("funds unlimited")
        city.do("build residential 0,0 599,599")
        expected = a_year_on(city.clone())
        with multiprocessing.get_context("fork").Pool(1) as pool:
            print(pool.apply(a_year_on, [city]) == expected)
    """) == "True\n"


def test_gymnasium_is_optional(new_interpreter):
    assert new_interpreter("import sys, burgh; print('gymnasium' in sys.modules)") == "False\n"
