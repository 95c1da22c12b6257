"""The manual, the man page and shell completion agree with the program, and their examples work."""
# SPDX-License-Identifier: GPL-3.0-or-later
import os
import re
import runpy
import subprocess
import unittest
from pathlib import Path

from program import BURGH, SOURCE, ProgramTest

ENVIRONMENT = dict(os.environ, PATH=f"{Path(BURGH).parent}{os.pathsep}{os.environ['PATH']}")


def page(name):
    return (SOURCE / "docs" / f"{name}.md").read_text()


def prose(path):
    return re.sub(r"```.*?```", "", path.read_text(), flags=re.DOTALL)


def anchors(path):
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", prose(path), re.MULTILINE)]


class Examples(ProgramTest):
    def run_examples(self, text):
        """Runs each line of the sh blocks, with fewer seeds, and returns how many there were."""
        for content, name in re.findall(r"```ini\n(; (\S+)\n.*?)```", text, re.DOTALL):
            Path(name).write_text(content)
        blocks = [block for block in re.findall(r"```sh\n(.*?)```", text, re.DOTALL)
                  if not block.startswith("parallel")]  # sweep.py runs that one
        lines = re.sub(r"--seeds 1\.\.\d+", "--seeds 1..4", "".join(blocks)).splitlines()
        for line in lines:
            done = subprocess.run(["bash", "-c", line], env=ENVIRONMENT, input=b"",
                                  capture_output=True)
            if b"without giflib" not in done.stderr:
                self.assertEqual(done.returncode, line.startswith("burgh diff"), f"{line}: {done.stderr}")
        return len(lines)

    def test_readme(self):
        self.assertGreater(self.run_examples((SOURCE / "README.md").read_text()), 3)

    def test_command_line_rules_and_scenarios(self):
        self.assertGreater(self.run_examples("".join(map(page, ("command-line", "rules", "scenarios")))), 10)
        self.fails("goal missed", "replay", "ember.scn", status=1)

    def test_pictures(self):
        Path("cities").mkdir()
        for name in "town.cty", "cities/town.cty":
            self.burgh("convert", "town.burgh", name)
        self.assertGreater(self.run_examples(page("pictures")), 3)

    def test_sweeps(self):
        self.assertGreater(self.run_examples(page("sweeps")), 2)


class Manual(ProgramTest):
    def test_generated_parts_are_current(self):
        pages = runpy.run_path(str(SOURCE / "frontends/cli/manual.py"))["current_pages"](BURGH)
        for path, text in pages.items():
            self.assertTrue(path.read_text() == text, f"{path.name} is out of date: run 'make manual'")

    def test_links_lead_somewhere(self):
        links = [(path, link) for path in (SOURCE / "README.md", *SOURCE.glob("docs/*.md"))
                 for link in re.findall(r"\]\(([^):]+)\)", prose(path))]
        self.assertGreater(len(links), 30)
        for path, link in links:
            with self.subTest(page=path.name, link=link):
                file, _, anchor = link.partition("#")
                target = path.parent / file if file else path
                self.assertTrue(target.exists())
                if anchor:
                    self.assertIn(anchor, anchors(target))

    def test_the_columns_are_listed_in_order(self):
        section = page("command-line").split("## Statistics")[1].split("\n## ")[0]
        listed = re.findall(r"`(\w+)`", "".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)))
        self.assertEqual(listed, self.burgh("run", "town.burgh", "--stats", "-").splitlines()[0].split(","))


class Completion(ProgramTest):
    def complete(self, line):
        script = ('. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _burgh "$1" "${@: -1}" "${@: -2:1}";'
                  'echo "${COMPREPLY[@]}"')
        command = ["bash", "-c", script, SOURCE / "frontends/cli/completion/burgh", *line.split(" ")]
        return subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True).stdout.split()

    def test_words_are_completed(self):
        for line, words in [("burgh di", "diff"), ("burgh run --ev", "--every --events"),
                            ("burgh run --every ", "year month cycle"), ("burgh run --every = m", "month"),
                            ("burgh run --set fire-sp", "fire-spread="),
                            ("burgh sweep --vary police", "police-funding= police-strength="),
                            ("burgh run --mayor town.s", "town.scn"),
                            ("burgh dump -o town.s", "town.scn"), ("burgh run --rules cl", "classic")]:
            self.assertEqual(self.complete(line), words.split(), line)
        name = self.burgh("scenarios").split()[0]
        self.assertIn(name, self.complete("burgh run "))

    def test_every_layer_is_offered(self):
        said = self.call("dump", "town.burgh", "--layer", "?", status=2).stderr.decode()
        layers = re.split(", | or ", said.split("expected ")[1].strip())
        self.assertEqual(self.complete("burgh dump --layer "), layers)
        self.assertIn(said.split("expected ")[1], self.call("dump", "x", status=2).stderr.decode())


if __name__ == "__main__":
    unittest.main()
