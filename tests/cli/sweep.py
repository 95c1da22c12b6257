"""burgh sweep: its rows are those of single runs, however it is threaded, cut short or shared out."""
# SPDX-License-Identifier: GPL-3.0-or-later
import csv
import io
import os
import pty
import re
import resource
import shutil
import statistics
import subprocess
import time
import unittest
from pathlib import Path

from program import BURGH, SOURCE, TOWN, ProgramTest

SWEEP = "sweep town.burgh town.scn --years 2 --seeds 1..4,9 --vary tax=3,12 --vary crime-base=90,200".split()
ENDLESS = "sweep town.burgh --years 20 --seeds 1..1000000000 -o out.csv".split()


def parse(text):
    return list(csv.DictReader(io.StringIO(text)))


class SweepTest(ProgramTest):
    def rows(self, line, *more, **options):
        return parse(self.burgh("sweep", *line.split(), *more, "-o", "-", **options))

    def start(self, *arguments, **options):
        process = subprocess.Popen([BURGH, *arguments], stdout=subprocess.DEVNULL, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def wait_for_rows(self, process, path):
        while not os.path.exists(path) or os.path.getsize(path) < 1000:
            self.assertIsNone(process.poll())
            time.sleep(0.01)


class Rows(SweepTest):
    def test_each_row_is_a_single_run(self):
        self.burgh("convert", "town.burgh", "old.cty")
        rows = self.rows("old.cty town.scn --years 2 --seeds 7,2 --vary crime-base=90,200 --vary tax=12,3",
                         "--do", "disaster fire", "--set", "fire-spread=400")
        self.assertEqual([tuple(row.values())[:6] for row in rows],
                         [(city, seed, base, tax, "ok", self.burgh("--version").split()[-1][:-1])
                          for city in ("old.cty", "town.scn") for seed in "72" for base in ("90", "200")
                          for tax in ("12", "3")])
        for row in rows:
            line = "run {city} --years 2 --seed {seed} --set fire-spread=400 --set crime-base={crime-base}"
            alone = parse(self.burgh(*line.format_map(row).split(), "--stats", "-", "--do", "disaster fire",
                                     "--do", f"tax {row['tax']}"))[-1]
            self.assertEqual({key: row[key] for key in alone}, alone)

    def test_the_mayor_starts_afresh_in_each_run(self):
        for row in self.rows("town.burgh --mayor --years 3 --seeds 1..3 --threads 1"):
            alone = self.burgh("run", "town.burgh", "--mayor", "--years", "3", "--seed", row["seed"])
            self.assertIn(row["hash"], alone)

    def test_threads_and_memory_change_nothing(self):
        self.burgh("convert", "town.burgh", "wide.burgh", "--repeat", "6x1")
        for line in ("town.burgh town.scn --cycles 3 --seeds 1..60 --vary crime-base=0..39",
                     "wide.burgh --mayor --years 2 --seeds 1..3"):
            outputs = [self.call("sweep", *line.split(), "-o", "-", option)
                       for option in (*(f"--threads={count}" for count in (1, 2, 3, 8)), "--memory=1")]
            self.assertEqual(len({(done.stdout, done.stderr) for done in outputs}), 1)

    def test_workers_are_limited_by_memory(self):
        self.burgh("new", "big.burgh", "--size", "1024x1024", "--terrain", "flat")
        for memory, threads in ("80", "3"), ("130", "4"), ("1000", "5"):
            process = self.start("sweep", "big.burgh", "--seeds", "1..1000000", "--threads", "5",
                                 "--memory", memory, "-o", f"{memory}.csv")
            self.wait_for_rows(process, f"{memory}.csv")
            self.assertEqual(str(len(os.listdir(f"/proc/{process.pid}/task"))), threads)
            process.kill()

    def test_a_varied_value_outlasts_the_mayor_and_the_timeline(self):
        Path("meddling.scn").write_text(TOWN + "1900-01 = set crime-base 1\n1901-01 = set crime-base 2\n"
                                               "1901-01 = tax 1\n1901-01 = funding police 3\n")
        line = "--mayor --seeds 1,2 --vary tax=0,20 --vary crime-base=77 --vary police-funding=0,100"
        hashes = [row["hash"] for row in self.rows("meddling.scn " + line)]
        self.assertEqual(hashes, [row["hash"] for row in self.rows("town.scn " + line)])
        self.assertEqual(len(set(hashes)), 8)
        funds = [int(row["funds"]) for row in self.rows("town.burgh --mayor --years 20 --vary tax=0,7")]
        self.assertLess(*funds)

    def test_each_funding_level_can_be_varied(self):
        for service in "roads", "fire", "police":
            row, = self.rows(f"town.burgh --vary {service}-funding=40")
            self.assertIn(row["hash"], self.burgh("run", "town.burgh", "--do", f"funding {service} 40"))

    def test_lists_may_be_typed_loosely(self):
        self.assertEqual(self.rows("town.burgh", "--seeds", " 1 .. 2, 5", "--vary", "Power_Pooled = off, On"),
                         self.rows("town.burgh --seeds 1,2,5 --vary power-pooled=0..1"))

    def test_a_city_keeps_its_own_seed(self):
        self.burgh("run", "town.burgh", "--seed", "44", "--save", "lucky.burgh")
        self.assertEqual([row["seed"] for row in self.rows("town.burgh lucky.burgh")], ["1", "44"])
        self.assertEqual(self.rows("town.burgh --seed 6"), self.rows("town.burgh --seeds 6"))

    def test_failures_and_refusals_are_rows(self):
        Path("bad.scn").write_text("[city]\nsise = 3, 4\n")
        Path("clash.scn").write_text(TOWN + "1901-01 = build coal 2,2\n[goal]\nby = 1902\nmin-funds = 1\n")
        line = *"sweep bad.scn clash.scn town.scn --seeds 1,2 -o out.csv --do".split(), "build coal 900,1"
        for _ in "first", "resumed":
            done = self.call(*line, status=2)
            rows = parse(Path("out.csv").read_text())
            self.assertEqual([(row["status"][:17], row["refused"], row["goal"]) for row in rows[::2]],
                             [("failed: bad.scn:2", "0", ""), ("ok", "2", "won"), ("ok", "1", "")])
            self.assertEqual(rows[0]["population"], "")
            self.assertRegex(done.stderr.decode(), r"skipped 6 refused.*\n.*2 of 6 runs failed")
            self.assertRegex(done.stdout.decode(), r"won \(%\)\nclash.scn .* 100 ± 0\ntown.scn ")

    def test_names_stay_text(self):
        name = '=A1,"<i>\n'
        shutil.copy("town.burgh", name)
        for _ in "first", "resumed":
            self.burgh("sweep", name, "--vary", "tax=1,2", "-o", "out.csv", "--report", "out.html")
        self.assertEqual([row["city"] for row in parse(Path("out.csv").read_text())], ['\'=A1,"<i> '] * 2)
        self.assertNotIn("<i>", Path("out.html").read_text())


class Tables(SweepTest):
    def test_means_and_intervals_are_students(self):
        for seeds, t in (2, 12.7062), (10, 2.2622), (11, 2.2281), (61, 2.0003):
            out = f"{seeds}.csv"
            said = self.burgh("sweep", "town.scn", "--seeds", f"1..{seeds}", "--vary", "tax=4,11",
                              "--show", "population", "-o", out)
            people = [int(row["population"]) for row in parse(Path(out).read_text())]
            samples = people[::2], people[1::2], [b - a for a, b in zip(people[::2], people[1::2])]
            shown = re.findall(r"(\S+) ± +(\S+)\n", said.replace(",", ""))
            self.assertEqual(len(shown), 3)
            for sample, (mean, margin) in zip(samples, shown):
                self.assertAlmostEqual(float(mean), statistics.mean(sample), delta=0.501)
                self.assertAlmostEqual(float(margin), t * statistics.stdev(sample) / seeds ** 0.5, delta=0.51)

    def test_the_report_has_a_chart_for_each_city_and_figure(self):
        said = self.burgh(*SWEEP, "--show", "crime,land-value", "-o", "out.csv", "--report", "out.html")
        page = Path("out.html").read_text()
        self.assertEqual((page.count("<svg"), page.count("<circle")), (2 * 2, 2 * 2 * 4))
        self.assertIn("crime-base=200", page)
        self.assertEqual(re.sub("<.*?>", " ", "".join(re.findall("<tr>.*", page))).split(),
                         re.sub(".*confidence", "", said).split())

    def test_progress_is_for_terminals(self):
        self.assertEqual(self.call(*SWEEP, "-o", "quiet.csv").stderr, b"")
        screen, terminal = pty.openpty()
        self.start(*ENDLESS, stderr=terminal)
        os.close(terminal)
        with open(screen, "rb") as shown:
            self.assertEqual(shown.read(5), b"\r[...")


class Resuming(SweepTest):
    def test_it_resumes_from_any_byte(self):
        table = self.burgh(*SWEEP, "-o", "whole.csv")
        whole = Path("whole.csv").read_bytes()
        ends = [found.start() for found in re.finditer(b"\n", whole)]
        for size in {0, 3, *range(ends[2], ends[3], 7), *(end + step for end in (ends[0], ends[9], ends[-1])
                                                          for step in (-17, -16, -1, 0, 1))}:
            Path("cut.csv").write_bytes(whole[:size])
            self.assertEqual(self.burgh(*SWEEP, "-o", "cut.csv"), table, size)
            self.assertEqual(Path("cut.csv").read_bytes(), whole, size)
        for start in (whole[:ends[5] + 9] + bytes(300), whole[:ends[5] + 1] + bytes(300),
                      whole + b"\n" + whole[:ends[0]],
                      b"\xef\xbb\xbf" + whole[:ends[5] + 1].replace(b"\n", b"\r\n") + b"\r\n"):
            Path("cut.csv").write_bytes(start)
            self.assertEqual(self.burgh(*SWEEP, "-o", "cut.csv"), table)

    def test_finished_runs_are_not_run_again(self):
        self.burgh(*"sweep town.burgh --seeds 1 -o out.csv".split())
        Path("out.csv").write_text(re.sub(r"(1906-01,\d+),\d+", r"\1,123456", Path("out.csv").read_text()))
        self.assertIn("123,456", self.burgh(*"sweep town.burgh --seeds 1 -o out.csv".split()))
        self.burgh(*"sweep town.burgh --seeds 1..3 -o out.csv".split())
        self.assertEqual([row["seed"] for row in parse(Path("out.csv").read_text())], ["1", "2", "3"])

    def test_a_killed_sweep_keeps_its_rows(self):
        process = self.start(*ENDLESS)
        self.wait_for_rows(process, "out.csv")
        self.assertIn(b"another sweep is writing", self.call(*ENDLESS, status=2).stderr)
        process.kill()
        process.wait()
        seeds = len(Path("out.csv").read_text().splitlines()) + 3
        line = "sweep", "town.burgh", "--years", "20", "--seeds", f"1..{seeds}"
        self.assertIn(b"resuming", self.call(*line, "-o", "out.csv").stderr)
        self.assertEqual(Path("out.csv").read_text(), self.burgh(*line, "-o", "-"))

    def test_a_full_disk_stops_it_and_loses_nothing(self):
        done = self.call(*SWEEP, "-o", "out.csv", status=2,
                         preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1500, 1500)))
        self.assertIn(b"out.csv: cannot write", done.stderr)
        self.burgh(*SWEEP, "-o", "out.csv")
        self.assertEqual(Path("out.csv").read_text(), self.burgh(*SWEEP, "-o", "-"))

    def test_another_sweeps_rows_are_left_alone(self):
        line = "sweep town.scn --years 2 --seeds 1..3 --vary tax=3,12 -o out.csv"
        self.burgh(*line.split())
        for old, new in [("years 2", "years 3"), ("1..3", "2..4"), ("1..3", "1..2"), ("3,12", "3,11"),
                         ("tax", "crime-base"), ("town.scn", "town.burgh"), ("-o", "--mayor -o"),
                         ("-o", "--do undo -o"), ("-o", "--set crime-base=3 -o"),
                         ("-o", "--rules classic -o"), ("-o", "--shard 2/2 -o")]:
            with self.subTest(new):
                self.fails("cannot resume", *line.replace(old, new).split())
        Path("town.scn").write_text(TOWN + "1901-01 = tax 3\n")
        self.fails("out.csv:2: cannot resume", *line.split())
        header, row = Path("out.csv").read_bytes().splitlines()[:2]
        for content in b"my notes", b"a,b\n1,2\n", bytes(90000), b"\0\n", b"x" * 90000, header + b"\n" + row:
            Path("out.csv").write_bytes(content)
            self.fails("cannot resume", *line.split())


class Shards(SweepTest):
    def test_shards_add_up_to_the_whole(self):
        whole = self.burgh(*SWEEP, "-o", "-").splitlines()
        for count in 3, 45:
            shards = [self.burgh(*SWEEP, "--shard", f"{i + 1}/{count}", "-o", "-") for i in range(count)]
            self.assertEqual([row for shard in shards for row in shard.splitlines()[1:]], whole[1:])

    @unittest.skipUnless(shutil.which("parallel"), "needs GNU parallel")
    def test_the_manuals_examples(self):
        script = "".join(re.findall(r"```sh\n(.*?)```", (SOURCE / "docs/sweeps.md").read_text(), re.DOTALL))
        environment = dict(os.environ, HOME=os.getcwd(), PATH=f"{Path(BURGH).parent}:{os.environ['PATH']}")
        done = subprocess.run(["bash", "-ec", script.replace("1..100", "1..15")], env=environment,
                              stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn("30 of 30 runs already done", done.stderr)
        self.assertEqual(parse(Path("tax.csv").read_text()),
                         self.rows("town.burgh --years 10 --seeds 1..15 --vary tax=5,9"))
        change = re.search(r"seed by seed.*\n.*\n.*\n\S+ +100 +15 +(\S+) ± +(\S+)", done.stdout)
        self.assertLess(float(change[1]) + float(change[2]), 0)


class Usage(SweepTest):
    def test_mistakes_are_named(self):
        for message, line in [
            ("a range is written as 1..10", "--seeds 1-100"),
            ("runs backwards", "--seeds 9..1"),
            ("5 is listed twice", "--seeds 1..9,5"),
            ("must be a whole number", "--seeds 1,"),
            ("write 1000, not 1,000", "--seeds 1..1,000"),
            ("cannot go together", "--seeds 1 --seed 1"),
            ("at most 1000000000", "--seeds 0..18446744073709551615"),
            ("at most 1000000000", "--seeds 1..1000000000 --vary tax=1,2"),
            ("too many settings", "--vary stadium-cap=1..999999999 --vary airport-cap=1..999999999"),
            ("did you mean 'police-funding'?", "--vary police-fundng=1"),
            ("it takes tax", "--vary weather=1"),
            ("NAME=A,B,C", "--vary tax"),
            ("from 0 to 20", "--vary tax=5..21"),
            ("from 0 to 1000", "--vary fire-spread=1001"),
            ("varied twice", "--vary tax=1 --vary tax=2"),
            ("I from 1 to N", "--shard 0/4"),
            ("I from 1 to N", "--shard 5/4"),
            ("did you mean 'crime'?", "--show crme"),
            ("--threads must be", "--threads 0"),
            ("would both write there", "--report out.csv"),
            ("would overwrite this input", "-o town.burgh"),
            ("cannot write", "-o nowhere/out.csv"),
        ]:
            with self.subTest(line):
                self.fails(message, "sweep", "town.burgh", "-o", "out.csv", *line.split())
        self.fails("needs -o", "sweep", "town.burgh")
        self.fails("missing.cty", "sweep", "missing.cty", "-o", "out.csv")


if __name__ == "__main__":
    unittest.main()
