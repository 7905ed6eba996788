"""The contributor's examples work, in a copy of the repository that follows their page."""

import re
import shutil
import subprocess
import sys

from tests.test_docs import ROOT, read

EXAMPLE = re.compile(r"^```(?:python|toml)\n(.*?)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
WHERE = re.compile(r"# (At the end of )?(\S+)")


def follow_the_page(copy):
    """Put each example where its first line says. Gives the files that were written."""
    for folder in "bot", "grammar", "migrations", "tests":
        shutil.copytree(ROOT / folder, copy / folder)
    shutil.copy(ROOT / "pyproject.toml", copy)
    written = []
    for first_line, code in EXAMPLE.findall(read(ROOT / "docs" / "contributing.md")):
        at_the_end, name = WHERE.fullmatch(first_line).groups()
        file = copy / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"{read(file)}\n\n{code}" if at_the_end else code, encoding="utf-8")
        written.append(name)
    return written


def test_a_command_a_gift_and_a_game_can_be_added_as_the_page_says(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)  # They are for this run, not the inner one.
    tests = [name for name in follow_the_page(tmp_path) if name.startswith("tests/")]
    command = [sys.executable, "-m", "pytest", "-q", f"--basetemp={tmp_path / 'temp'}", *tests]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert re.search("^3 passed", run.stdout, re.MULTILINE), run.stdout + run.stderr
