"""At each limit a command is carried out. Past it, it is refused by name, quickly and cheaply."""

import json
import subprocess
import sys

import pytest

pytest.importorskip("resource", reason="The caps need a POSIX system.")

from tests.fuzz.sizes import LIMITS
from tests.test_docs import ROOT


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    command = [sys.executable, "-m", "tests.fuzz.limits", tmp_path_factory.mktemp("db") / "x.db"]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600)


@pytest.mark.parametrize("what", [limit.what for limit in LIMITS])
def test_a_limit_holds_under_caps_on_memory_and_time(played, what):
    faults = dict(map(json.loads, played.stdout.splitlines()))
    assert what in faults, f"The child ended with {played.returncode}: {played.stderr}"
    assert not faults[what]
