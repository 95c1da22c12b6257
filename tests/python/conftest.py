"""What the tests share. run.sh sets BURGH to the program."""
# SPDX-License-Identifier: GPL-3.0-or-later
import os
import subprocess
import sys
import textwrap

import pytest

import burgh


@pytest.fixture(autouse=True)
def in_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def output_of(*command):
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def program():
    return lambda *arguments: output_of(os.environ["BURGH"], *arguments)


@pytest.fixture
def new_interpreter():
    """Runs code that would take the tests down with it if it crashed."""
    return lambda code: output_of(sys.executable, "-c", textwrap.dedent(code))


@pytest.fixture
def town():
    """Twenty years of the mayor's work, on a map with odd sides."""
    city = burgh.City.new(75, 53, name="Zürich", mayor=True)
    city.step(years=20)
    city.set_mayor(False)
    assert city.statistics().population > 1000
    return city
