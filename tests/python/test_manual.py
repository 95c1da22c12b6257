"""The manual's examples run, in order."""
# SPDX-License-Identifier: GPL-3.0-or-later
import re
from pathlib import Path


def test_examples(new_interpreter):
    manual = Path(__file__).resolve().parents[2] / "docs/python.md"
    examples = re.findall(r"```python\n(.*?)```", manual.read_text(), re.S)
    assert len(examples) >= 3
    new_interpreter("\n".join(examples))
