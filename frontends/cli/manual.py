"""Makes the man page, and the tables of the manual, from what the program says of itself.

Usage: manual.py BURGH. In a page, it fills what lies between <!-- NAME --> and <!-- end -->.
"""
# SPDX-License-Identifier: GPL-3.0-or-later
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

SOURCE = Path(__file__).resolve().parents[2]
Option = tuple[str, str]


class Command(NamedTuple):
    name: str
    usage: str
    details: str
    options: list[Option]
    example: str


def ask(program: str, *arguments: str) -> str:
    return subprocess.run([program, *arguments], check=True, capture_output=True, text=True).stdout


def read_command(program: str, name: str) -> Command:
    usage, details, options, example = ask(program, "help", name).split("\n\n")
    entries = re.findall(r"^ {2,6}((?:-., )?--\S+(?: \S+)?)(.*(?:\n {7}.*)*)", options, re.MULTILINE)
    return Command(name, usage.removeprefix("Usage: "), " ".join(details.split()),
                   [(form, " ".join(text.split())) for form, text in entries if "--help" not in form],
                   example.splitlines()[1].strip())


def read_commands(program: str) -> tuple[list[Command], list[Option]]:
    """Each command with its own options, and the options of all that open a city."""
    names = re.findall(r"^  ([a-z]+)  ", ask(program, "--help"), re.MULTILINE)
    commands = [read_command(program, name) for name in names]
    shared = read_command(program, "diff").options
    return [command._replace(options=[option for option in command.options if option not in shared])
            if set(shared) <= set(command.options) else command for command in commands], shared


def table(header: list[str], rows: list[tuple[str, ...]]) -> str:
    """The first column is code."""
    lines = [header, ["---"] * len(header), *([f"`{row[0]}`", *row[1:]] for row in rows)]
    return "".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |\n" for line in lines)


def command_section(command: Command) -> str:
    options = table(["Option", "Meaning"], list(command.options)) + "\n" if command.options else ""
    return f"### `{command.usage}`\n\n{command.details}\n\n{options}```sh\n{command.example}\n```\n"


def tables(program: str) -> dict[str, str]:
    commands, shared = read_commands(program)
    rules = [tuple(line.split(None, 4)) for line in ask(program, "rules").splitlines()[1:]]
    scenarios = [tuple(line.split(None, 1)) for line in ask(program, "scenarios").splitlines()]
    return {"commands": "\n".join(map(command_section, commands)),
            "shared options": table(["Option", "Meaning"], list(shared)),
            "rules": table(["Rule", "Standard", "Classic", "Range", "Meaning"], rules),
            "scenarios": table(["Name", "Story"], scenarios)}


def roff(text: str) -> str:
    return "\\&" + text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")


def roff_options(options: list[Option]) -> str:
    return "".join(f".TP\n\\fB{roff(form)}\\fR\n{roff(text)}\n" for form, text in options)


def man_sections(program: str) -> dict[str, str]:
    commands, shared = read_commands(program)
    return {"commands": "".join(f".SS {roff(command.usage)}\n{roff(command.details)}\n"
                                f"{roff_options(command.options)}.PP\nExample: {roff(command.example)}\n"
                                for command in commands),
            "shared options": roff_options(shared)}


def fill(text: str, parts: dict[str, str], gap: str) -> str:
    return re.sub(r"(<!-- ([a-z ]+) -->\n)(?:.*\n)*?(.*<!-- end -->)",
                  lambda found: found[1] + gap + parts[found[2]] + gap + found[3], text)


def current_pages(program: str) -> dict[Path, str]:
    parts = tables(program)
    pages = {path: fill(path.read_text(), parts, "\n")
             for path in (SOURCE / "docs" / f"{name}.md" for name in ("command-line", "rules", "scenarios"))}
    man_page = SOURCE / "frontends/cli/burgh.1"
    return pages | {man_page: fill(man_page.read_text(), man_sections(program), "")}


if __name__ == "__main__":
    for page, content in current_pages(sys.argv[1]).items():
        page.write_text(content)
