"""Every stat block of the Menagerie, against its printed rows."""

import re

import pytest

# Name, Trait die, Size | skills | Initiative | Stride Dash Run | Scramble | Dodge | Soak | Rally,
# and then each attack: name | Strike | Threat | dice | damage.
# Wrestling's 2d8 and Pacifist's d12 follow the printed dice. The Depth Dweller's Run is misprinted
# as 94, and the Dark Haunter's Life Leech is flat, as its gift is.
PRINTED = """
Anomaly 8 0 | eva obs psy | d8 | 1 4 20 | 2d8 | 2d8 | 2d8 | d8
  Phasing Disarm | Medium | - | 3d8 | +0
Athamor Mark I 6 0 | cra fig obs | d6 | 1 3 15 | 2d6 | d6 | 4d6 | d6
  Thermal Lance | Close | Close | d8 3d6 | +1
Hawk 6 0 | end eva obs | d6 | 2 5 23 | d8 2d6 | 2d6 | 2d6 | d6
  Beak | Close | Close | d6 | +2
  Talon | Close | Close | 2d6 | +1
Cave Bear 8 0 | end fig obs | d8 | 1 4 20 | 2d8 | d8 | 2d8 | d8
  Bite | Near | Near | 3d8 | +1
  Claw | Near | Near | 4d8 | +2
  Wrestle | Near | Near | 5d8 2d8 | +1
Myrmidon Bug 6 0 | eva obs tac | d6 | 1 3 15 | 2d6 | 2d6 | 2d6 | 2d6
  Bite | Close | Close | d6 | +1
  Claw | Close | Close | 2d6 | +2
D-wolves 8 0 | fig obs tac | d8 | 3 6 28 | 3d8 | 2d8 | 2d8 | 2d8
  Bite | Close | Close | 3d8 | +1
  Claw | Close | Close | 4d8 | +2
Carnosaur 10 2 | eva fig obs | d10 | 20 70 330 | 2d10 d8 | 2d10 | 3d10 | d10
  Bite | Short | Short | 2d10 2d8 | +3
  Claw | Short | Short | 3d10 2d8 | +4
  Tail Swipe | Medium | Short | 3d10 2d8 | flat 4
Chronovore 6 0 | eva obs psy | d12 d6 | 1 3 15 | 2d6 | 2d6 | 2d6 | d6
  Time Ray | Medium | - | 3d6 | +0
Saddlebred Horse 6 0 | end obs tac | d6 | 4 7 31 | 2d8 2d6 | d6 | 2d6 | 2d6
  Kick | Near | - | 2d8 d6 | +1
Ghost Cat 6 0 | eva fig obs | d12 d6 | 4 7 31 | 2d8 2d6 | d8 2d6 | 2d6 | d6
  Bite | Close | Close | d8 2d6 | +1
  Claw | Close | Close | d8 3d6 | +2
Thermosaur 6 0 | eva fig obs | d6 | 1 3 15 | 2d6 | d6 | 2d6 | d6
  Bite | Near | Near | d8 2d6 | +1
  Claw | Near | Near | d8 3d6 | +2
  Fire Ray | Medium | - | 3d6 | +1
Saprophage 6 0 | eva fig obs | d6 | 1 3 15 | 2d6 | 2d6 | d6 | d6
  Brutalize | Close | Close | 4d6 | +2
  Wrestle | Close | Close | 4d6 2d8 | +1
  Squeeze | Close | Close | 3d6 2d8 | +2
Gremlin 6 0 | cra eva obs | d12 d6 | 1 3 15 | 2d6 | 2d6 | 2d6 | d6
  Brutalize | Close | - | 3d6 | +2
Ice Raptor 8 0 | ath eva obs | d8 | 2 6 28 | 3d8 | 2d8 | 2d8 | d8
  Beak | Near | Near | d8 | +2
  Talon | Near | Near | 2d8 | +1
  Cold Ray | Medium | - | 3d8 | +3
Hydraulic Mark II 8 0 | cra fig obs | d8 | 1 4 20 | 2d8 | d8 | 4d8 | d8
  Knuckleduster | Close | Close | 5d8 | +0
  Pull | Close | - | 3d8 | +1
Pyroupire 8 0 | eva obs psy | d12 d8 | 1 4 20 | 2d8 | 2d8 | 2d8 2d6 | d8
  Fire Ray | Medium | - | 3d8 | +1
Sea Monster 10 2 | end fig obs | d10 | 10 50 250 | 2d10 | d10 | 3d10 | d10
  Bite | Near | Near | 2d10 | +3
  Claw | Near | Near | 3d10 | +4
  Tail Swipe | Short | Near | 3d10 | flat 4
Magnetic Flying Squid 8 0 | eva fig obs | d8 | 2 6 28 | 3d8 | 2d8 | 2d8 | d8
  Wrestle | Close | Close | 4d8 2d8 | +1
  Squeeze | Close | Close | 3d8 2d8 | +2
  Magnetic Ray | Medium | - | 3d8 | +1
Nodosaur 8 0 | fig obs tac | d8 | 3 6 28 | 3d8 | 2d8 | 2d8 | 2d8
  Kick | Near | - | 4d8 | +2
  Spines | Near | Near | 4d8 | flat 3
  Tail Swipe | Short | Near | 4d8 | flat 2
Phlox 12 1 | eva obs psy | d12 | 9 24 114 | 2d12 d8 | 2d12 d12 | 3d12 | d12
  Bite | Short | Short | d12 2d8 | +2
  Claw | Short | Short | 2d12 2d8 | +3
  Life Leech | Near | - | 3d12 | flat 0
Phoenix 12 1 | eva fig obs | 2d12 | 3 18 90 | 2d12 | 2d12 | 3d12 | d12
  Beak | Close | Close | 2d12 | +3
  Talon | Close | Close | 3d12 | +2
Pneumatic Mark II 6 0 | cra obs sho | d6 | 1 3 15 | 2d6 | d6 | 4d6 | d6
  Air Rifle | Medium | - | 3d6 | +3
Poltergeist 8 0 | eva obs psy | d6 | 1 4 15 | 2d8 | 2d6 | d8 | d8
  Psychokinetic Disarm | Medium | - | 2d8 | +1
Pterodactyl 6 0 | eva fig obs | d6 | 2 5 23 | d8 2d6 | 2d6 d12 | d6 | d6
  Bite | Close | Close | 2d6 | +1
  Claw | Close | Close | 3d6 | +2
Depth Dweller 8 1 | eva fig obs | d12 d8 | 9 18 84 | 3d8 | 3d8 | 3d8 | d8
  Bite | Close | Close | 2d8 | +2
  Claw | Close | Close | 3d8 | +3
Brontosaur 6 2 | end obs tac | d6 | 30 50 230 | d8 2d6 | d8 d6 | 2d6 | 2d6
  Tail Swipe | Medium | Short | d8 2d6 | flat 4
Slime Monster 6 0 | fig obs tac | d6 | 1 3 15 | 2d6 | d6 | 4d6 | 2d6
  Corrosive Attack | Close | Close | 3d6 | +2
Humongous Slime Monster 6 1 | fig obs tac | d6 | 3 9 45 | 2d6 | d6 | 4d6 | 2d6
  Corrosive Attack | Near | Close | 3d6 | +3
Space Dragon 12 4 | eva obs psy | d12 | 300 800 3200 | 2d12 d8 | 2d12 d8 | 3d12 | d12
  Void Ray | Far | - | 3d12 | +4
  Bite | Long | Long | d12 2d8 | +5
  Claw | Long | Long | 2d12 2d8 | +6
  Tail Swipe | Very Long | Long | 3d12 2d8 | flat 6
Trohilic Mark II 6 0 | cra fig obs | d6 | 2 5 23 | d8 2d6 | d6 | 5d6 | d6
  Chainsaw | Close | Close | d8 4d6 | +1
Cave Monster 10 1 | eva fig obs | d10 | 3 15 75 | 2d10 | 2d10 | 3d10 | d10
  Bite | Near | Near | 2d10 d8 | +2
  Claw | Near | Near | 3d10 d8 | +3
Tesla Bat 6 0 | eva fig obs | d6 | 2 5 23 | d8 2d6 | 2d6 d12 | 2d6 | d6
  Bite | Close | Close | 2d6 | +1
  Claw | Close | Close | 3d6 | +2
  Electric Ray | Medium | - | 3d6 | +1
Crawling Vermin 6 0 | fig obs tac | d6 | 4 7 31 | 2d8 2d6 | d6 | 3d6 | 2d6
  Bite | Close | Close | 2d6 | +1
  Claw | Close | Close | 3d6 | +2
Voltaic Mark I 6 0 | cra fig obs | d6 | 1 3 15 | 2d6 | d6 | 4d6 | d6
  Shock Baton | Close | Close | d8 2d6 | +0
Voltaic Mark III 8 0 | cra fig obs | d8 | 1 4 20 | 2d8 | d8 | 4d8 | d8
  Shock Baton | Close | Close | 3d8 | +0
Dark Haunter 12 0 | eva obs psy | 2d12 | 1 6 30 | 2d12 | 2d12 | 3d12 | d12
  Life Leech | Close | Close | 3d12 | flat 0
Cliff Strafer 6 0 | eva fig obs | d6 | 2 5 23 | d8 2d6 | 2d6 | d6 | d6
  Stinger | Near | Close | 3d6 | +0
Abominable Snowman 8 0 | end eva obs | d8 | 1 4 20 | 2d8 | 2d8 | 3d8 | d8
  Bite | Near | Near | 3d8 | +1
  Claw | Near | Near | 4d8 | +2
"""
BLOCKS = re.split(r"\n(?! )", PRINTED.strip())


def pool(text):
    dice = re.findall(r"(\d*)d(\d+)", text)
    return sorted(int(sides) for count, sides in dice for _ in range(int(count or 1)))


def test_there_are_38():
    assert len(BLOCKS) == 38


@pytest.mark.parametrize("block", BLOCKS, ids=lambda block: block.split(" | ")[0])
async def test_a_creature_spawns_as_printed(table, block):
    rows, *attacks = (line.strip().split(" | ") for line in block.splitlines())
    heading, skills, initiative, moves, scramble, dodge, soak, rally = rows
    name, die, size = heading.rsplit(" ", 2)
    await table.play(f"@hal host\n@hal spawn {name} named Beast")
    shown = await table.say("@hal sheet Beast")
    sheet, array = shown.data, shown.data["battle_array"]

    assert sheet["traits"] == dict.fromkeys(["Body", "Speed", "Will", "Legacy"], int(die))
    known = {skill[:3].lower(): dice for skill, dice in sheet["skills"].items() if dice}
    assert known == {skill: [int(die)] for skill in skills.split()}
    assert (f"size +{size}" in shown.text) is (size != "0")
    assert [array["Stride"], array["Dash"], array["Run"]] == [*map(int, moves.split())]
    rolls = ["Initiative", "Scramble", "Dodge", "Soak", "Rally"]
    assert [sorted(array[roll]) for roll in rolls] == [
        *map(pool, [initiative, scramble, dodge, soak, rally])
    ]
    for weapon, strike, threat, dice, damage in attacks:
        reach = strike if threat == "-" else f"{strike}, counters to {threat}"
        line = re.search(rf"^{weapon}: (.*) to {reach}\. (.*)", shown.text, re.MULTILINE)
        assert line, shown.text
        assert pool(line[1]) == pool(dice), weapon
        assert f"Damage {damage}" in line[2], weapon
