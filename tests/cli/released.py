"""Saves and recordings of each release still open, whole. Never change the files in tests/released."""
# SPDX-License-Identifier: GPL-3.0-or-later
import gzip
import json
import unittest
from pathlib import Path

from program import SOURCE, ProgramTest

RELEASED = SOURCE / "tests" / "released"


class Released(ProgramTest):
    def assert_holds(self, found, expected, where):
        """A later version may add fields, but must keep each of these."""
        if isinstance(expected, dict):
            for key, value in expected.items():
                self.assert_holds(found[key], value, f"{where} {key}")
        else:
            self.assertTrue(found == expected, f"{where} has changed")

    def test_saves_hold_what_their_release_exported(self):
        saves = sorted(RELEASED.glob("*/*.burgh"))
        self.assertTrue(saves)
        for save in saves:
            self.burgh("convert", save, "state.json")
            found = json.loads(Path("state.json").read_text("utf-8"))
            expected = json.loads(gzip.decompress(save.with_suffix(".json.gz").read_bytes()))
            if found["model"] != expected["model"]:
                del expected["model"], expected["hash"]
            self.assert_holds(found, expected, save)
            self.burgh("run", save)

    def test_recordings_replay(self):
        recordings = sorted(RELEASED.glob("*/*.scn"))
        self.assertTrue(recordings)
        self.burgh("replay", *recordings)


if __name__ == "__main__":
    unittest.main()
