"""Random commands around vehicles and a jump: each is carried out or refused, and none crashes."""

import random

import pytest

ANYONE = (
    *("drive", "drive", "drive faster", "drive faster", "drive brake", "drive slower land"),
    *("drive rote", "control", "maneuver turn 45", "maneuver jump large", "maneuver steady Zed"),
    *("ram Outlaw 1", "ram Cab", "ram Jet", "ram Vex", "attack Vex", "attack Cab", "attack Zed"),
    *("board Cab", "board Jet", "board Dobbin", "disembark", "belt", "unbelt", "bail out"),
    *("dodge", "counter", "pass", "recover", "claim personality", "claim luck", "join", "leave"),
    *(f"hyperspace {step}" for step in ("charge", "plot +3d8", "jump", "capacitors", "orbit")),
)
HOST = (
    *("next", "next", "next", "tracker", "vehicles", "undo", "fight end", "fight start near"),
    *("crash Cab", "crash Dobbin", "crew Cab Outlaw 1, Vex", "crew Jet Zed", "leave Cab"),
    *("vehicle set Cab city rough", "vehicle set Jet flight", "range Vex Outlaw 1 long"),
    *("hyperspace new", "hyperspace mishap", "hyperspace", "join Vex, Zed, Outlaws"),
)
SPEAKERS = ("@ann", "@ann", "@zoe", "@hal as Outlaw 1", "@hal allow as Vex")


@pytest.mark.parametrize("seed", range(2))
async def test_random_drives_never_break_the_table(table, seed):
    pick = random.Random(seed)
    await table.play("""
        @hal host
        @ann char new Vex human pilot
        @zoe char new Zed human soldier
        @hal fight start near
        @hal spawn 2 typical human outlaw
        @hal spawn typical horse named Dobbin
        @hal vehicle horse Dobbin
        @hal vehicle junker Cab
        @hal vehicle jet plane Jet
        @hal crew Cab Vex, Zed
        @hal join Vex, Zed
        @hal hyperspace new
    """)
    for _ in range(300):
        by_anyone = f"{pick.choice(SPEAKERS)} {pick.choice(ANYONE)}"
        line = by_anyone if pick.random() < 0.75 else f"@hal {pick.choice(HOST)}"
        await table.attempt(line, then=lambda sides: pick.randint(1, sides))
    assert "Cab" in (await table.say("vehicles")).text
