"""burgh agent: every line gets one reply, the ops agree with the other subcommands, and games replay."""
# SPDX-License-Identifier: GPL-3.0-or-later
import json
import os
import random
import re
import signal
import subprocess
import sys
import time
import unittest
from pathlib import Path

from program import BURGH, SOURCE, TOWN, ProgramTest

MANUAL = (SOURCE / "docs/bots.md").read_text()


class AgentTest(ProgramTest):
    def start(self, *arguments):
        self.agent = subprocess.Popen([BURGH, "agent", *arguments], stdin=subprocess.PIPE,
                                      stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(self.agent.__exit__, None, None, None)
        self.addCleanup(self.agent.kill)

    def send(self, op, **members):
        self.agent.stdin.write(json.dumps({"op": op, **members}).encode() + b"\n")
        self.agent.stdin.flush()

    def ask(self, op, ok=True, **members):
        self.send(op, **members)
        reply = json.loads(self.agent.stdout.readline())
        self.assertIs(reply.pop("ok"), ok, reply)
        return reply

    def refuses(self, reason, op, **members):
        self.assertIn(reason, self.ask(op, False, **members)["reason"])

    def hash(self):
        return self.ask("observe")["statistics"]["hash"]

    def finish(self):
        self.assertEqual((*self.agent.communicate(), self.agent.returncode), (b"", b"", 0))


class Lines(AgentTest):
    def test_every_line_gets_one_reply(self):
        dice = random.Random(1)
        good = b'{"id": ["\xc3\xa9", 2.5], "op": "step", "cycles": 0.0}'
        bad = [b"", b" \r", b"{", b"[1]", b"7", b"{}", b"\xff\xfe", b'{"op": "\xff"}', b"\0", b"[" * 60000,
               b'{"op": "step", "op": "step"}', good + good, b" " * 65536 + good, b"x" * 5000000,
               *(dice.randbytes(40).replace(b"\n", b"") for _ in range(200))]
        fine = [good, good + b"\r", b"\xef\xbb\xbf" + good, good.rjust(65536)]
        lines = [line for i, wrong in enumerate(bad) for line in (wrong, fine[i % len(fine)])]
        said = self.burgh("agent", "town.burgh", input=b"\n".join(lines))
        replies = [json.loads(line) for line in said.split("\n")[:-1]]
        self.assertEqual([reply["ok"] for reply in replies], [False, True] * len(bad))
        self.assertTrue(all(reply["reason"] for reply in replies[::2]))
        self.assertTrue(all(reply["id"] == ["\xe9", 2.5] for reply in replies[1::2]))
        self.assertIn("at most 65536", self.burgh("agent", "town.burgh", input=b"x" * 131072))

    def test_mistakes_are_named_and_change_nothing(self):
        self.start("town.burgh")
        before = self.hash()
        self.assertEqual(self.ask("stpe", False, id=None),
                         {"id": None, "reason": "unknown op 'stpe'; did you mean 'step'?"})
        for reason, op, members in [
            ("'op' must be a string", 3, {}),
            ("'command' is missing", "do", {}),
            ('did you mean "tax"?', "do", {"command": "tux 3"}),
            ("must be written 'years'", "step", {"Years": 1}),
            ("only one of", "step", {"years": 1, "months": 1}),
            *(("from 0 to 10000", "step", {"years": years}) for years in (-1, 1.5, "1", 10001, 1e300)),
            ("true or false", "observe", {"map": 1}),
            ("did you mean 'crime'?", "observe", {"layer": "crme"}),
            *(("48x32 map", "observe", {"crop": crop}) for crop in ([48, 0, 1, 1], [0, 0, 0, 1], [1], "all")),
            ("from 0 to 31", "query", {"x": 0, "y": 32}),
            ("'seed' must be", "reset", {"seed": -1}),
        ]:
            with self.subTest(members):
                self.refuses(reason, op, **members)
        self.assertEqual(self.hash(), before)

    def test_bad_usage(self):
        self.fails("carries the requests", "agent", "-")
        self.fails("would both write there", "agent", "town.burgh", "--record", "-")
        self.fails("would overwrite this input", "agent", "town.scn", "--record", "town.scn")


class Ops(AgentTest):
    def test_play_matches_a_run(self):
        self.start("town.burgh", "--seed", "5", "--mayor", "--do", "tax 3")
        self.ask("do", command="disaster fire 6,3")
        self.assertEqual(self.ask("step", years=1), {"date": "1906-01", "cycle": 288})
        for length in {"months": 11}, {"cycles": 3}, {}:
            self.ask("step", **length)
        seen = self.ask("observe", budget=True, evaluation=True)
        events = self.burgh(*"run town.burgh --seed 5 --mayor --years 2 --save end.burgh --events -".split(),
                            "--do", "tax 3", "--do", "disaster fire 6,3")
        self.assertEqual(seen.pop("events"), [json.loads(line) for line in events.splitlines()])
        self.assertEqual(seen.pop("statistics") | seen, self.info("end.burgh"))
        self.assertEqual(self.ask("observe")["events"], [])
        self.assertEqual(self.ask("query", x=2, y=2)["site"], self.info("end.burgh", "--at", "2,2"))

    def test_a_plan_is_what_doing_gives(self):
        self.start("town.burgh", "--do", "funds 500")
        for command, ok, part in [("build road 1,9 10,9", True, {"cost": 100, "tiles": 10}),
                                  ("build coal 30,10", False, {"cost": 3000}),
                                  ("build park 2,2", False, {"x": 2, "y": 2})]:
            before, plan = self.hash(), self.ask("plan", ok, command=command)
            self.assertEqual(self.hash(), before)
            self.assertEqual(self.ask("do", ok, command=command), plan | part)
            self.assertEqual((self.hash() != before, "refusal" not in plan), (ok, ok))

    def test_layers_match_dumps(self):
        self.start("town.burgh")
        for name in "tiles", "power", "pollution", "growth":
            dump = self.burgh("dump", "town.burgh", "--layer", name)
            rows = [json.loads(f"[{line}]") for line in dump.splitlines()]
            self.assertEqual(self.ask("observe", layer=name)["layer"]["rows"], rows)
            part = self.ask("observe", layer=name, crop=[9, 3, 8, 999])["layer"]
            scale = part["scale"]
            self.assertEqual((part["x"], part["y"]), (9 - 9 % scale, 3 - 3 % scale))
            self.assertEqual(part["rows"], [row[9 // scale:16 // scale + 1] for row in rows[3 // scale:]])

    def test_the_map_and_the_buildings_agree_with_queries(self):
        self.start("town.burgh", "--do", "funds unlimited")
        self.ask("observe", map=True)
        kinds = "fire-station police-station stadium seaport airport nuclear park rail".split()
        for i, kind in enumerate(kinds):
            self.ask("do", command=f"build {kind} {6 * i},10")
        for command in "build wire 0,9", "terrain water 0,20 5,25", "terrain forest 9,20":
            self.ask("do", command=command)
        legend = dict(re.findall(r"`(.)` \| ([a-z-]+)", MANUAL))
        seen = self.ask("observe", map=True, buildings=True)
        self.assertEqual([len(row) for row in seen["map"]], [48] * 32)
        places = {letter: (x, y) for y, row in enumerate(seen["map"]) for x, letter in enumerate(row)}
        self.assertGreater(len(places), 15)
        for letter, (x, y) in places.items():
            self.assertEqual(legend[letter], self.ask("query", x=x, y=y)["site"]["kind"])
        self.assertEqual(len(seen["buildings"]), 15)
        for building in seen["buildings"]:
            site = self.ask("query", x=building["x"], y=building["y"])["site"]
            self.assertEqual(site | building, site)
        part = self.ask("observe", map=True, buildings=True, crop=[4, 4, 2, 2])
        self.assertEqual(part["map"], ["ER", "##"])
        self.assertEqual(sorted(building["kind"] for building in part["buildings"]), ["coal", "residential"])
        for x, y, found in (29, 15, 1), (30, 16, 0), (23, 9, 0), (24, 10, 1):
            self.assertEqual(len(self.ask("observe", buildings=True, crop=[x, y, 1, 1])["buildings"]), found)

    def test_old_events_are_counted(self):
        self.start("town.burgh")
        for _ in range(2):
            self.ask("step", years=5100)
        seen = self.ask("observe")
        self.assertEqual(len(seen["events"]), 10000)
        self.assertGreater(seen["missed_events"], 0)
        self.assertEqual(seen["events"], sorted(seen["events"], key=lambda event: event["step"]))

    def test_a_reset_is_a_fresh_start(self):
        Path("goal.scn").write_text(TOWN + "1901-01 = tax 2\n[goal]\nby = 1902\nmin-funds = 1\n")
        self.start("goal.scn", "--mayor", "--do", "funds 9000")
        games = []
        for seed in None, 8, "18446744073709551615", None:
            self.assertEqual(self.ask("step", years=3)["goal"], "won")
            games.append(self.ask("observe"))
            self.ask("step", years=1)
            self.assertEqual(self.ask("reset", seed=seed), {"date": "1900-01", "cycle": 0, "goal": "open"})
        self.assertEqual(games[1], games[0])
        for seed, game in zip(("8", "18446744073709551615"), games[2:]):
            self.assertIn(game["statistics"]["hash"], self.burgh(
                "run", "goal.scn", "--mayor", "--do", "funds 9000", "--years", "3", "--seed", seed))

    def test_a_refused_timeline_stops_until_a_reset(self):
        Path("later.scn").write_text(TOWN + "1901-01 = build coal 30,10\n")
        self.start("later.scn")
        self.ask("do", command="funds 0")
        for _ in range(2):
            self.refuses("later.scn:14", "step", years=2)
        self.ask("reset")
        self.ask("step", years=2)


class Files(AgentTest):
    def test_pictures_and_saves(self):
        self.start("town.burgh")
        self.ask("step", years=1)
        self.ask("save", path="town.burgh")
        self.assertEqual(self.info("town.burgh")["hash"], self.hash())
        self.assertIn("its rules", self.ask("save", path="old.cty")["left_out"])
        self.ask("render", path="bot.png", layer="crime", scale=4, crop=[1, 2, 30, 20])
        self.burgh(*"render town.burgh -o own.png --layer crime --scale 4 --crop 1,2,30,20".split())
        self.assertEqual(Path("bot.png").read_bytes(), Path("own.png").read_bytes())

    def test_other_files_are_safe(self):
        Path("rules.json").write_text("[rules]\n")
        os.mkfifo("pipe.png")
        os.symlink("/dev/stdout", "out.burgh")
        self.start("town.burgh", "--rules", "rules.json", "--record", "game.json")
        for reason, op, path in [("must end in", "save", "-"), ("must end in", "render", "town.scn"),
                                 ("extension", "save", "town.scn"), ("an input", "save", "rules.json"),
                                 ("--record", "save", "./game.json"), ("starts from", "save", "town.burgh"),
                                 ("ordinary", "render", "pipe.png"), ("ordinary", "save", "out.burgh"),
                                 ("cannot write", "save", "no/a.burgh"), ("too long", "save", "a" * 5000)]:
            self.refuses(reason, op, path=path)

    def test_a_folder_confines_the_bot(self):
        self.start("town.burgh", "--folder", "out")
        self.refuses("no '/'", "save", path="../escaped.burgh")
        self.assertEqual(self.ask("save", path="a.burgh"), {"path": "out/a.burgh"})
        self.assertEqual(os.listdir("out"), ["a.burgh"])


class Recordings(AgentTest):
    def play(self, tax):
        self.ask("do", command=f"tax {tax}")
        self.ask("step", cycles=70)
        self.ask("do", False, command="build coal 2,2")
        self.ask("do", command="build road 1,9 9,9")
        return self.hash()

    def test_each_game_replays(self):
        Path("game-1.scn").write_text("taken")
        self.start("town.burgh", "--record", "game.scn", "--do", "funds 7000")
        self.assertNotIn("recording", self.ask("reset"))
        hashes = {}
        for seed in 3, 4:
            last = self.play(seed)
            hashes[self.ask("reset", seed=seed)["recording"]] = last
        hashes["game.scn"] = self.play(9)
        self.finish()
        self.assertEqual(list(hashes), ["game-2.scn", "game-3.scn", "game.scn"])
        self.assertEqual(Path("game-1.scn").read_text(), "taken")
        for name, last in hashes.items():
            self.assertIn(last, self.burgh("replay", name))

    def test_it_survives_an_abrupt_end(self):
        def cut_line():
            self.assertIn(b'"ok": false', self.agent.communicate(b'{"op": "st')[0])

        def stop_reading():
            self.agent.stdout.close()
            self.send("observe")

        def kill_when_idle():
            while not os.path.exists("game.scn") or last not in Path("game.scn").read_text():
                self.assertLess(time.monotonic(), deadline)
                time.sleep(0.05)
            self.agent.kill()

        deadline = time.monotonic() + 100
        for tax, (status, end) in enumerate([(0, cut_line), (2, stop_reading),
                                             (-signal.SIGKILL, kill_when_idle),
                                             (-signal.SIGTERM, lambda: self.agent.terminate())]):
            self.start("town.burgh", "--record", "game.scn")
            last = self.play(tax)
            end()
            self.assertEqual(self.agent.wait(), status)
            self.assertIn(last, self.burgh("replay", "game.scn"))

    def test_the_manuals_examples(self):
        bot, = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
        environment = dict(os.environ, PATH=f"{Path(BURGH).parent}:{os.environ['PATH']}")
        last = subprocess.check_output([sys.executable, "-c", bot], env=environment, text=True)
        self.assertIn(f"hash {last.strip()}", self.burgh("replay", "game.scn"))
        lines = re.search(r"```json\n(.*?)```", MANUAL, re.DOTALL)[1].splitlines()
        self.assertEqual(self.burgh("agent", "town.burgh", input="\n".join(lines[::2]).encode()).splitlines(),
                         lines[1::2])


if __name__ == "__main__":
    unittest.main()
