"""Spoilt files are refused whole, or give something that can be played, exported and reloaded."""

import json
import re
import tomllib

import pytest

from bot.games import GAMES
from bot.myriad.homebrew.writing import in_toml
from bot.table.dispatch import Dispatcher
from tests.brawls import RandomTable
from tests.fuzz.mutations import seeds, spoilt_bytes, spoilt_text, spoilt_tree
from tests.fuzz.probing import tell
from tests.scenes import Spoken
from tests.test_docs import ROOT, read

FILES = 40

MYRIAD = read(ROOT / "tests/myriad/files/samples/vex.rondo.txt")
FOUNDRY = read(ROOT / "tests/myriad/files/samples/foundry-actor.json")
TRI_STAT = read(ROOT / "tests/tristat/files/samples/kira.rondo.txt")
HOME_MADE = "\n".join(re.findall(r"```toml\n(.*?)```", read(ROOT / "docs/home-made.md"), re.S))
MORE_OF_MYRIAD = """Size: 2
Class: Elite
Notes: A spy
Oath: Hold the gate
Flaw: Greedy
Hindered by: Greedy
Portrait: https://example.org/vex.png
Healing: 3
Detox: 1
Rabies: 1
Trials: 2
Shutdown: Hurt
Orders: defence dodge, claims always
Flags: inanimate, drugged
Skill dice: Fighting d8 d6
Before growth: Body d10
First career: Mercenary
Retrained: Luck
Forgone: Danger Sense
Sold: Aramid
Power level: low
Gift: Extra Career: Mercenary
Gift: Luck, exhausted, auto always, until rest, holding "a ring"
Gift: Toughness, in the stake
Item: Raygun Pistol, copy 2, decay 1, quality 50, work 3, spent 2, defective
Outfit: "Coat" Armor d6"""
MORE_OF_TRI_STAT = """Background Points: 3
Advancement Points: 2
Skill Advancement Points: 2
Energy lost: 5
Re-rolls used: 1
Second wind: 1
Order: re-roll damage
Status: Stunned 2
Drained: Body 2
Burning: 5 for 3 rounds
Burning: 5 every 1 minutes
Fired: "Fire Bolt" 2
Unusable: "Fire Bolt" broken
Earmark: 2 for "Flight" at Level 1
Attribute: Extra Attacks 2
Attribute: Regeneration 2
Attribute: Force Field 2
Attribute: Alternate Form 1
Skill Group: Military 1
In use: 1
Begin
End"""
PLAY = [
    *("sheet", "sheet skills", "roll body", "@hal fight start", "join", "@hal join Foe"),
    *("@hal initiative", "@hal initiative ready", "@hal as Hero allow attack Foe"),
    *("@hal defend", "@hal pass all", "@hal as Foe allow attack Hero", "dodge", "@hal pass all"),
    *("@hal next", "@hal next", "@hal fight end", "@hal rest Hero 2 days"),
]


def test_every_command_that_reads_a_file_is_fuzzed_here():
    commands = [each for game in GAMES for each in Dispatcher(GAMES).commands(game)]
    elsewhere = {"table import"}  # With the other tests of a table's file.
    reading = {each.name for each in commands if each.uploads}
    assert reading - elsewhere == {"char import", "homebrew add"}


def spoilt(random, sample, more=""):
    others = (sample + more).split("\n")
    if random.random() < 0.1:
        return spoilt_bytes(random, sample)
    if sample is FOUNDRY and random.random() < 0.8:
        return json.dumps(spoilt_tree(random, json.loads(sample), others)).encode()
    if sample is HOME_MADE and random.random() < 0.8:
        tree = spoilt_tree(random, tomllib.loads(sample), others)
        text = "\n".join(f"{kind} = {in_toml(entries)}" for kind, entries in tree.items())
        return text.encode(errors="surrogatepass")
    return spoilt_text(random, sample, others)


async def exported(table, command):
    answer = await tell(table, command)
    assert answer.ok, Spoken(answer)
    return answer.said[0].reply.files[0].text


async def play_as_the_hero(table, foe):
    """Then a bot that has only the database must show the same sheet."""
    await table.say(f"@hal spawn {foe}")
    for line in PLAY:
        await tell(table, line if line.startswith("@") else f"@ann {line}")
    assert await RandomTable(table.store, 0).sheet("Hero") == await table.sheet("Hero")
    await table.say("@hal char delete Foe for good")
    await table.say("@ann char delete Hero for good")


@pytest.mark.parametrize(
    ("system", "sample", "more", "foe"),
    [
        pytest.param("myriad", MYRIAD, MORE_OF_MYRIAD, "human soldier named Foe", id="myriad"),
        pytest.param("myriad", FOUNDRY, "", "human soldier named Foe", id="foundry"),
        pytest.param("tristat", TRI_STAT, MORE_OF_TRI_STAT, "Foe", id="tristat"),
    ],
)
@pytest.mark.parametrize("seed", seeds(1))
async def test_spoilt_character_files(store, system, sample, more, foe, seed):
    table = RandomTable(store, seed)
    await table.say("@hal host")
    await tell(table, f"@hal table system {system}")
    for _ in range(FILES):
        if not (await tell(table, "@ann char import", spoilt(table.random, sample, more))).ok:
            continue
        await tell(table, "@ann char keep named Hero")
        await tell(table, "@ann char rename Hero")
        file = await exported(table, "@ann char export")
        assert "Name: Hero\n" in file
        again = await tell(table, "@ann char import", file.encode())
        assert again.ok, Spoken(again)
        await table.say("@ann char keep replacing")
        assert await exported(table, "@ann char export") == file
        await play_as_the_hero(table, foe)


@pytest.mark.parametrize("seed", seeds(1))
async def test_spoilt_home_made_files(store, seed):
    table = RandomTable(store, seed)
    await table.say("@hal host")
    for _ in range(FILES):
        if not (await tell(table, "@hal homebrew add", spoilt(table.random, HOME_MADE))).ok:
            continue
        file = await exported(table, "@hal homebrew export")
        again = await tell(table, "@hal homebrew add", file.encode())
        assert again.ok, Spoken(again)
        assert await exported(table, "@hal homebrew export") == file
        entries = tomllib.loads(file)
        for shelf in entries.values():
            for entry in shelf.values():
                assert (await tell(table, f'@ann lookup "{entry["name"]}"')).ok
        if not {"legacy", "career"} <= entries.keys():
            continue
        legacy, career = (
            next(iter(entries[kind].values()))["name"] for kind in ("legacy", "career")
        )
        if (await tell(table, f'@ann char new Hero "{legacy}" "{career}"')).ok:
            await play_as_the_hero(table, f'"{legacy}" "{career}" named Foe')
