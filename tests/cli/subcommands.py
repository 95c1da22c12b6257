"""What each subcommand does."""
# SPDX-License-Identifier: GPL-3.0-or-later
import csv
import io
import json
import os
import shutil
import unittest
from pathlib import Path

from program import TOWN, ProgramTest

COLUMNS = ("date,cycle,population,residential,commercial,industrial,funds,score,crime,pollution,land_value,"
           "traffic,powered_zones,unpowered_zones,roads,fires,hash").split(",")


class Run(ProgramTest):
    def rows(self, *arguments):
        return list(csv.DictReader(io.StringIO(self.burgh("run", *arguments, "--stats", "-"))))

    def test_statistics_begin_after_the_commands_and_match_info(self):
        rows = self.rows("town.burgh", "--years", "2", "--do", "funds 5", "--save", "later.burgh")
        self.assertEqual(list(rows[0])[:len(COLUMNS)], COLUMNS)
        self.assertEqual([row["date"] for row in rows], ["1905-01", "1906-01", "1907-01"])
        self.assertEqual(rows[0]["funds"], "5")
        info = self.info("later.burgh")
        self.assertEqual({key: str(info[key]) for key in rows[-1]}, rows[-1])
        self.assertGreater(info["population"], 0)

    def test_lengths_and_intervals(self):
        self.assertEqual(len(self.rows("town.burgh")), 2)
        self.assertEqual(len(self.rows("town.scn")), 6)
        self.assertEqual(len(self.rows("town.burgh", "--years", "0")), 1)
        self.assertEqual(len(self.rows("town.burgh", "--months", "3", "--every", "month")), 4)
        self.assertEqual(len(self.rows("town.burgh", "--cycles", "5", "--every", "cycle")), 6)

    def test_only_a_recording_dates_within_the_month(self):
        self.burgh("run", "town.burgh", "--cycles", "7", "--save", "late.cty")
        summary = self.burgh("run", "late.cty", "--stats", "s.csv", "--events", "e", "--record", "r.scn")
        self.assertIn("1905-02 -> 1906-02\n", summary)
        self.assertIn("\n1905-02,247,", Path("s.csv").read_text())
        self.assertRegex(Path("e").read_text(), r'^({"date": "190[56]-\d\d", .*\n)+$')
        self.assertEqual(self.info("late.cty")["date"], "1905-02")
        self.assertIn("\n1905-02+48 = check", Path("r.scn").read_text())

    def test_only_the_seed_changes_the_outcome(self):
        def outcome(*options):
            return self.rows("town.burgh", *options)[-1]["hash"]

        self.assertEqual(outcome(), outcome("--threads=3", "--events=e", "--every=cycle", "--record=r"))
        self.assertNotEqual(outcome(), outcome("--seed", "2"))

    def test_a_run_in_two_parts_equals_one(self):
        self.burgh("run", "town.burgh", "--cycles", "10", "--save", "whole.burgh")
        for cycles in "3", "7":
            self.burgh("run", "town.burgh", "--cycles", cycles, "--save", "town.burgh")
        self.assertEqual(self.burgh("diff", "town.burgh", "whole.burgh"), "")

    def test_events_are_lines_of_json(self):
        lines = self.burgh("run", "town.burgh", "--do", "disaster earthquake", "--events", "-").splitlines()
        events = {event["kind"]: event for event in map(json.loads, lines)}
        self.assertEqual(events["earthquake"]["date"], "1905-01")
        self.assertIn("Tax day", events["tax-day"]["text"])

    def test_a_refusal_stops_the_run_unless_it_keeps_going(self):
        Path("bad.scn").write_text(TOWN + "1901-01 = build airport 1,1\n")
        self.fails("bad.scn:14: 'build airport 1,1' is refused", "run", "bad.scn", "--stats", "s.csv")
        self.fails("off the map", "run", "town.burgh", "--do", "bulldoze 99,99")
        self.assertIn(b"skipped 1 refused command", self.call("run", "bad.scn", "--keep-going").stderr)

    def test_later_rules_beat_earlier(self):
        Path("r.ini").write_text("[rules]\nfire-spread = 1\nflood-spread = 2\n")
        rules = self.burgh("rules", "town.burgh", "--set", "fire-spread=3", "--rules", "r.ini")
        self.assertIn("\nfire-spread = 3\n", rules)
        self.assertIn("\nflood-spread = 2\n", rules)
        Path("all.ini").write_text(rules)
        self.assertEqual(self.burgh("rules", "town.scn", "--rules", "all.ini"), rules)


class Replay(ProgramTest):
    def test_a_recording_replays_wherever_it_is_copied(self):
        Path("out").mkdir()
        self.burgh("run", "town.burgh", "--years", "3", "--seed", "9", "--do", "tax 2",
                   "--record", "out/r.scn", "--save", "end.burgh")
        shutil.move("out", "moved")
        Path("town.burgh").unlink()
        self.assertIn(self.info("end.burgh")["hash"], self.burgh("replay", "moved/r.scn"))

    def test_a_recording_outlives_a_save_over_its_start(self):
        self.burgh("run", "town.burgh", "--save", "town.burgh", "--record", "r.scn")
        self.assertIn(self.info("town.burgh")["hash"], self.burgh("replay", "r.scn"))

    def test_a_recording_may_go_down_a_pipe(self):
        Path("next.scn").write_text("[city]\nfile = town.scn\n")
        for city in "town.scn", "town.burgh", "next.scn":
            recording = self.call("run", city, "--record", "-").stdout
            self.assertIn("-: ok", self.burgh("replay", "-", input=recording))
        self.assertEqual(len(self.files()), 3)

    def test_a_divergence_names_its_line(self):
        self.burgh("run", "town.scn", "--record", "r.scn")
        text = Path("r.scn").read_text() + "1902-06 = tax 1\n"
        Path("r.scn").write_text(text)
        line = text[:text.index("1903-01 = check")].count("\n") + 1
        self.fails(f"r.scn:{line}: diverged by 1903-01", "replay", "r.scn", status=1)
        self.burgh("run", "r.scn", status=1)
        self.burgh("run", "r.scn", "--seed", "5")
        Path("old.scn").write_text(text.replace("model = ", "model = 99"))
        self.assertIn(b"checkpoints do not apply", self.call("replay", "old.scn").stderr)

    def test_a_missed_goal_fails_only_a_replay(self):
        Path("goal.scn").write_text(TOWN + "[goal]\nby = 1905-01\nmin-population = 900,000\n")
        self.fails("goal.scn:16: goal missed in 1905-01: population is", "replay", "goal.scn", status=1)
        self.assertIn("goal missed", self.burgh("run", "goal.scn"))
        self.assertIn("town.scn: ok", self.burgh("replay", "missing.scn", "goal.scn", "town.scn", status=2))


class Folders(ProgramTest):
    def setUp(self):
        super().setUp()
        for name in "old/b.burgh", "old/a/no ending", "old/a/b.CTY.gz", "old/.hidden", "old/.git/c.burgh":
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy("town.burgh", name)
        Path("old/notes.txt").write_text("From the attic")
        os.symlink("..", "old/a/circle")
        os.mkfifo("old/pipe.cty")

    def test_a_folder_stands_for_its_cities_in_order(self):
        done = self.call("sweep", "old/", "town.scn", "--cycles", "1", "-o", "-")
        self.assertEqual([row["city"] for row in csv.DictReader(io.StringIO(done.stdout.decode()))],
                         ["old/a/b.CTY.gz", "old/a/no ending", "old/b.burgh", "town.scn"])
        self.assertIn(b"old/: passed over 3 files that are not cities", done.stderr)
        self.assertEqual(len(self.burgh("info", "--json", "old").splitlines()), 3)

    def test_a_gallery_may_lie_among_its_cities(self):
        for _ in range(2):
            self.assertIn("3 of 3 cities", self.burgh("render", "old", "-o", "old", "--scale", "1"))
        self.assertEqual({path.stem for path in Path("old").glob("*.png")}, {"b", "b-2", "no ending"})

    def test_a_damaged_city_is_reported(self):
        Path("old/cut.cty").write_bytes(bytes(9000))
        done = self.call("render", "old", "-o", "gallery", "--scale", "1", status=2)
        self.assertIn(b"old/cut.cty: not a save", done.stderr)
        self.assertIn(b"3 of 4 cities", done.stdout)

    def test_an_empty_folder_is_named(self):
        Path("empty").mkdir()
        self.fails("empty: there are no cities", "render", "empty", "-o", "gallery")
        self.assertEqual(self.info("empty", "town.burgh")["name"], "Testing")


class Others(ProgramTest):
    def test_new_follows_its_options(self):
        self.burgh("new", "a.burgh", "--size", "40x20", "--level", "hard", "--name", "Zürich")
        info = self.info("a.burgh")
        self.assertEqual([info[key] for key in ("width", "height", "funds")], [40, 20, 5000])
        self.assertEqual(info["name"], "Zürich")

        def tiles(*options):
            return self.burgh("dump", "-", "--layer", "tiles", input=self.call("new", "-", *options).stdout)

        self.assertEqual(tiles(), tiles("--seed", "2"))
        self.assertNotEqual(tiles(), tiles("--map-seed", "2"))

    def test_info_says_what_holds_a_zone_back(self):
        site = self.info("town.burgh", "--at", "31,21")
        self.assertEqual([site["kind"], site["x"], site["y"]], ["residential", 30, 20])
        self.assertEqual(site["obstacles"][:2], ["no-power", "no-road"])
        self.assertRegex(self.burgh("info", "town.burgh", "--at", "31, 21"), "held back by +no-power")
        self.assertIn("Budget", self.burgh("info", "missing.cty", "town.burgh", status=2))

    def test_layers_have_their_own_resolution(self):
        for layer, shape in ("tiles", (32, 48)), ("Land_Value", (16, 24)), ("growth", (4, 6)):
            rows = list(csv.reader(io.StringIO(self.burgh("dump", "town.burgh", "--layer", layer))))
            self.assertEqual({(len(rows), len(row)) for row in rows}, {shape})

    def test_convert_writes_each_format(self):
        self.burgh("convert", "town.burgh", "big.burgh", "--repeat", "7x2")
        state = json.loads(self.burgh("convert", "big.burgh", "-", "--format=json", f"--seed={2**64 - 1}"))
        self.assertEqual([state["width"], state["seed"], state["name"]], [336, 2**64 - 1, "Testing"])
        self.assertEqual({(len(state["tiles"]), len(row)) for row in state["tiles"]}, {(64, 336)})
        self.assertIn(b"leaves out", self.call("convert", "town.burgh", "town.CTY").stderr)
        self.assertEqual(self.info("town.CTY")["population"], self.info("town.burgh")["population"])
        self.fails("the map is 336x64", "convert", "big.burgh", "big.cty")

    def test_diff_names_fields_and_tiles(self):
        self.burgh("convert", "town.burgh", "b.burgh", "--do", "build road 40,30", "--do", "tax 1")
        report = self.burgh("diff", "town.burgh", "b.burgh", status=1)
        self.assertIn("tax: 7 -> 1\n", report)
        self.assertRegex(report, "at 40,30: land .* -> road")
        self.burgh("new", "c.burgh")
        self.assertIn("width: 48 -> 120", self.burgh("diff", "town.burgh", "c.burgh", status=1))

    def test_a_built_in_scenario_equals_its_text(self):
        name = self.burgh("scenarios").split()[0]
        Path("copy.scn").write_text(self.burgh("scenarios", name))
        Path(name).mkdir()
        self.assertEqual(self.burgh("diff", name, "copy.scn"), "")
        self.assertEqual(self.info(name), self.info("copy.scn"))
        self.fails(f"did you mean '{name}'?", "run", name + "x")

    def test_a_city_with_no_name_takes_that_of_its_file(self):
        self.burgh("convert", "town.burgh", "old.cty")
        for file, name in ("Kobe.CTY.gz", "Kobe"), ("St. Louis", "St. Louis"), ("snro.111", "snro.111"):
            shutil.copy("old.cty", file)
            self.assertEqual(self.info(file)["name"], name)

    def test_money_and_tax_may_have_their_signs(self):
        Path("a.scn").write_text("[city]\nfunds = $1,234\n"
                                 "[goal]\nby = 1901\nmin-funds = $1,235\nmax-tax = 9 %\n")
        self.assertRegex(self.burgh("info", "a.scn"), r"(?s)funds +1,234.*at least 1,235\n +tax +at most 9\n")
        rows = self.burgh("sweep", "town.burgh", "--vary", "police-funding=0%,50%", "-o", "-")
        self.assertEqual([row["police-funding"] for row in csv.DictReader(io.StringIO(rows))], ["0", "50"])
        Path("b.scn").write_text("[city]\n[goal]\nby = 1901\nmax-crime = 20%\n")
        self.fails("not '20%'", "info", "b.scn")
        self.fails("not '25%'", "sweep", "town.burgh", "--vary", "fire-spread=25%", "-o", "-")

    def test_names_stay_text(self):
        self.burgh("new", "a.burgh", "--name", b'"\\\n\x1b[0m\xe9')
        self.assertEqual(self.info("a.burgh")["name"], '"\\  [0mé')
        state = json.loads(self.burgh("convert", "a.burgh", "-", "--format", "json"))
        self.assertEqual(state["name"], '"\\  [0mé')


if __name__ == "__main__":
    unittest.main()
