"""Bad usage, bad input and failed writes: each is named, and none costs a file."""
# SPDX-License-Identifier: GPL-3.0-or-later
import gzip
import os
import resource
import signal
import subprocess
import unittest
from pathlib import Path

from program import BURGH, ProgramTest

FOR_EVER = "--years", "900000000"


class Usage(ProgramTest):
    def test_mistakes_are_named(self):
        for message, line in [
            ("did you mean 'replay'?", "replya"),
            ("did you mean '--years'?", "run town.burgh --yaers 2"),
            ("unknown option '-x'", "run town.burgh -x"),
            ("--years needs a value", "run town.burgh --years"),
            ("--save needs a value before --mayor", "run town.burgh --save --mayor"),
            ("--mayor takes no value", "run town.burgh --mayor=1"),
            ("--years must be a whole number", "run town.burgh --years -1"),
            ("--years must be a whole number", "run town.burgh --years 99999999999"),
            ("cannot go together", "run town.burgh --years 1 --months 1"),
            ("--threads must be", "run town.burgh --threads 0"),
            ("too few arguments", "convert town.burgh"),
            ("unexpected argument '5'", "run town.burgh 5"),
            ("did you mean 'pollution'?", "dump town.burgh --layer polution"),
            ("needs a --layer", "dump town.burgh"),
            ("did you mean 'classic'?", "run town.burgh --rules clasic"),
            ("fire-spread must be a whole number from 0 to 1000", "run town.burgh --set fire-spread=1001"),
            ("RULE=VALUE", "run town.burgh --set fire-spread"),
            ("--do 'tux'", "run town.burgh --keep-going --do tux"),
            ("from 16 to 4096", "new a.burgh --size 5000x16"),
            ("unknown extension 'png'", "new a.png"),
            ("would make 4800x32", "convert town.burgh a.burgh --repeat 100x1"),
            ("off the map", "info town.burgh --at 48,0"),
            ("--layer needs --png", "run town.burgh --layer crime"),
            ("writes a .png or a folder", "render town.burgh -o town.JPG"),
            ("nothing to replay", "replay town.burgh"),
        ]:
            with self.subTest(line):
                self.fails(message, *line.split())


class Input(ProgramTest):
    def test_bad_files_are_named(self):
        Path("short.cty").write_bytes(bytes(27000))
        Path("cut.burgh").write_bytes(Path("town.burgh").read_bytes()[:-5])
        self.fails("missing.cty: cannot read: No such file", "run", "missing.cty")
        self.fails("short.cty: not a save", "run", "short.cty")
        self.fails("27000 bytes, and a classic city has 27120, 27248, 27264, 51120, 51360, 99120 or 219120",
                   "run", "short.cty")
        self.fails("cut.burgh: the save is damaged", "run", "cut.burgh")
        self.fails(".: cannot read: Is a directory", "run", ".")
        self.fails("empty", "run", "-", input=b"")
        self.fails("empty", "run", "town.burgh", "--rules", "-", input=b"")
        self.fails("-:101: this is not text", "run", "-", input=b"\n" * 100 + b"[ci\0ty]")

    def test_each_limit_is_refused_in_little_memory(self):
        def cap_memory():
            resource.setrlimit(resource.RLIMIT_AS, (200 << 20, 200 << 20))

        is_sanitized = b"__asan_init" in Path(BURGH).read_bytes()  # and so reserves terabytes
        Path("swollen.burgh").write_bytes(gzip.compress(bytes(129 << 20), 1))
        Path("long.scn").write_text(f"[city]\nname = {'x' * 200}\n")
        Path("circle.scn").write_text("[city]\nfile = circle.scn\n")
        Path("ages.scn").write_text("[city]\n[timeline]\n900000000 = end\n")
        Path("later.scn").write_text("[city]\nfile = ages.scn\n")
        self.burgh("new", "large.burgh", "--size", "256x256", "--terrain", "flat")
        for message, line in [
            ("from 16 to 4096", "new a.burgh --size 4097x4096"),
            ("larger than the limit", "info /dev/zero"),
            ("larger than the limit", "info town.burgh --rules /dev/zero"),
            ("once decompressed", "info swollen.burgh"),
            ("longer than 197 bytes", "info long.scn"),
            ("more than 8 deep", "info circle.scn"),
            ("may last 1000 years", "info later.scn"),
            ("256 megapixels", "render large.burgh --scale 64 -o a.png"),
            ("at most 10000 frames", "run town.burgh --years 10000 --frames frames"),
            ("at most 1000000000", "sweep town.burgh --seeds 1..1000000000 --vary tax=1,2 -o a.csv"),
            ("at most 100000", "sweep town.burgh --vary zone-price=0..100000 -o a.csv"),
        ]:
            with self.subTest(line):
                self.fails(message, *line.split(), preexec_fn=None if is_sanitized else cap_memory)


class Output(ProgramTest):
    def test_bad_outputs_are_found_before_the_run(self):
        for option in "--stats", "--events", "--save", "--record":
            self.fails("no/a: cannot write", "run", "town.burgh", *FOR_EVER, option, "no/a")
        self.burgh("new", "wide.burgh", "--size", "121x16")
        self.fails("at most 120", "run", "wide.burgh", *FOR_EVER, "--save", "wide.cty")

    def test_two_outputs_cannot_share_a_name(self):
        os.symlink("a", "link")
        for first, second in ("a", "./a"), ("link", "a"), ("-", "-"), ("-", "/dev/stdout"):
            self.fails("would both write", "run", "town.burgh", "--stats", first, "--events", second)
        self.burgh("run", "town.burgh", "--stats", "/dev/null", "--events", "/dev/null")

    def test_an_input_is_not_overwritten(self):
        Path("r.ini").write_text("fire-spread = 1\n")
        Path("next.scn").write_text("[city]\nfile = town.burgh\n")
        for line in ["run town.burgh --stats ./town.burgh",
                     "run town.scn --record town.scn",
                     "run town.scn --save town.scn --format burgh",
                     "run next.scn --save town.burgh",
                     "run town.burgh --rules r.ini --events r.ini",
                     "dump town.burgh --layer power -o town.burgh",
                     "convert town.burgh town.burgh --format json",
                     "convert town.burgh town.burgh --format cty"]:
            with self.subTest(line):
                self.fails("would overwrite this input", *line.split())

    def test_a_full_disk_costs_nothing(self):
        def leave_no_room():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        Path("old").write_text("precious")
        for option in "--stats", "--save", "--record":
            self.fails("old: cannot write", "run", "town.scn", option, "old", preexec_fn=leave_no_room)
        self.fails("old: cannot write", "run", "town.burgh", *FOR_EVER, "--events", "old",
                   preexec_fn=leave_no_room)

    def test_a_closed_pipe_is_a_failed_write(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for line in ["run town.burgh --years 900000000 --stats - --save town.burgh", "run town.burgh",
                     "rules", "dump town.burgh --layer tiles", "info town.burgh", "convert town.burgh -"]:
            with self.subTest(line):
                self.fails("standard output: cannot write", *line.split(), stdout=writer)

    def test_a_file_that_the_shell_opened_is_appended_to(self):
        Path("log").write_text("first\n")
        with open("log", "ab") as log:
            self.call("run", "town.burgh", "--stats", "/dev/stdout", stdout=log)
        self.assertRegex(Path("log").read_text(), r"^first\ndate,.*\n1905-01,.*\n1906-01,.*\n$")

    def test_an_interruption_costs_nothing(self):
        Path("old").write_text("precious")
        before = self.files()
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGKILL:
            with subprocess.Popen([BURGH, "run", "town.burgh", *FOR_EVER, "--stats", "old", "--events", "-",
                                   "--save", "town.burgh"], stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                                  preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as child:
                child.stdout.readline()
                child.send_signal(number)
                child.communicate()
            self.assertEqual(child.returncode, -number)
            after = self.files()
            if number == signal.SIGKILL:  # A file system with no nameless files keeps the temporary one.
                after = {path: after[path] for path in before}
            self.assertEqual(after, before)


if __name__ == "__main__":
    unittest.main()
