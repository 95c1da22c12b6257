"""What the tests of the burgh program share."""
# SPDX-License-Identifier: GPL-3.0-or-later
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

BURGH = os.environ["BURGH"]
SOURCE = Path(__file__).resolve().parents[2]
TOWN = """\
[city]
name = Testing
terrain = flat
size = 48x32
[timeline]
1900-01 = disasters off
1900-01 = build coal 1,1
1900-01 = build residential 5,2 16,4
1900-01 = build industrial 17,2 22,4
1900-01 = build commercial 23,2
1900-01 = build road 1,5 28,5
1900-01 = build residential 30,20
1905-01 = end
"""


class ProgramTest(unittest.TestCase):
    """Each test runs in a folder of its own, with town.scn and its outcome, town.burgh."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
        Path("town.scn").write_text(TOWN)
        self.burgh("run", "town.scn", "--save", "town.burgh")

    def call(self, *arguments, status=0, **options):
        options.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run([BURGH, *arguments], stderr=subprocess.PIPE, timeout=120, **options)
        self.assertEqual(done.returncode, status, f"{arguments}: {done.stderr}")
        return done

    def burgh(self, *arguments, **options):
        return self.call(*arguments, **options).stdout.decode()

    def fails(self, message, *arguments, status=2, **options):
        """The call gives one line that holds `message`, and changes no file."""
        before = self.files()
        said = self.call(*arguments, status=status, **options).stderr.decode()
        self.assertIn(message, said)
        self.assertEqual(said.count("\n"), 1, said)
        self.assertEqual(self.files(), before)

    def info(self, *arguments):
        return json.loads(self.burgh("info", "--json", *arguments))

    def files(self):
        return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}
