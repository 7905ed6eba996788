import json
import subprocess
import sys

from tests.evening import EVENING


def play(database, lines):
    command = [sys.executable, "-m", "bot", "play", "--db", database, "--seed", "7", "--json"]
    done = subprocess.run(
        command, input="\n".join(lines), capture_output=True, text=True, check=True
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_the_evening_plays_across_two_processes(tmp_path):
    answers = [*play(tmp_path / "db", EVENING[:13]), *play(tmp_path / "db", EVENING[13:])]
    assert [answer["ok"] for answer in answers] == [True] * len(EVENING)

    said = dict(zip(EVENING, answers, strict=True))
    (test,) = said["@ann roll body athletics vs 3 +d12"]["rolls"]
    assert [die["sides"] for die in test["dice"]] == [8, 6, 12]
    (cooling,) = said["@hal next"]["rolls"]
    combatants = said["@hal tracker"]["data"]["combatants"]
    cooled = cooling["dice"][0]["face"] > 3
    assert combatants["Vex"]["heat"] == {"Raygun Pistol": "Cool" if cooled else "Hot"}
    assert combatants["Vex"]["exhausted"] == ["Personality"]
    assert combatants["Mercenary 1"]["statuses"] == ["Reeling"]
