"""Making and changing a character."""

import pytest

from bot.tristat.characters.lookup import index

DERIVED = ("acv", "dcv", "health", "energy", "shock_value")


async def test_derived_values(table, kira):
    sheet = await kira("body 4 mind 7 soul 5")
    assert [sheet[key] for key in DERIVED] == [5, 3, 45, 60, 9]
    assert sheet["points"]["character"] == 32
    await table.say("@ann char add attack combat mastery 2 and tough")
    sheet = await table.sheet("Kira")
    assert [sheet[key] for key in DERIVED] == [7, 3, 65, 60, 13]


async def test_enhanced_and_lessened_stats(kira):
    sheet = await kira("body 7 enhanced body 8 mind 11, less capable mind 16")
    assert (sheet["body"], sheet["mind"], sheet["health"]) == (15, 3, 95)
    assert sheet["notes"] == ["Less Capable at 16 is above its usual 10."]


@pytest.mark.parametrize(
    ("build", "check", "target"),
    [
        ("less capable agility 2", "body agility", 4 - 6),
        ("less capable memory 1", "mind memory", 4 - 6),
        ("telepathy 8", "telepathy", 4 + 4),
    ],
)
async def test_what_is_bought_reaches_a_check(table, kira, build, check, target):
    await kira(build)
    assert (await table.say(f"@ann roll {check}", 3, 3)).roll()["target"] == target


async def test_abilities_and_disabilities_trade_damage(table, kira):
    await kira('special attack 2 "Bolt"')
    steps = [("", 40), ("burning", 20), ("flare", None), ("short range", 40), ("flare", 20)]
    for option, damage in steps:
        if damage is None:
            assert "too many" in (await table.refuse(f"@ann buy Bolt {option}")).text
        else:
            await table.say(f"@ann buy Bolt 2 {option}")
            assert (await table.sheet("Kira"))["attacks"][0]["damage"] == damage


@pytest.mark.parametrize(
    "design", ["6", "10 stun trap flare burning", "8 stun trap flare burning toxic slow"]
)
async def test_three_ways_to_120_damage(kira, design):
    assert (await kira(f"special attack {design}"))["attacks"][0]["damage"] == 120


async def test_a_special_attack_keeps_its_choices(kira):
    sheet = await kira(
        "special attack 9 soul attack incapacitating resisted by mind melee limited shots 2 "
        "using unarmed attack strikes named Dread Touch"
    )
    attack = sheet["attacks"][0]
    keys = ("name", "damage", "focus", "resisted_by", "shots", "skill", "specialisation")
    expected = ["Dread Touch", 100, "soul", "mind", 3, "unarmed-attack", "Strikes"]
    assert [attack[key] for key in keys] == expected


@pytest.mark.parametrize(
    ("build", "note"),
    [
        ("flight 9", "above Level 8"),
        ("body 11", "Host's approval"),
        ("body 17", "maximum of 16"),
        ("stealth 5", "above Level 4"),
        ("dynamic powers 6 primal", "19 Character Points over budget"),
        ("special attack 5 accurate linked", "Accurate cannot go with Linked"),
        ("special attack 5 long range melee", "Long Range cannot go with Melee"),
        ("special attack 5 melee short range", "Melee cannot go with Short Range"),
        ("special attack 5 melee stoppable", "Melee cannot go with Stoppable"),
        ("special attack 5 linked slow", "Linked cannot go with Slow"),
        ("special attack 5 quake aura", "Quake cannot go with Aura"),
        ("special attack 5 vampiric spreading", "Vampiric cannot go with Spreading"),
        ("special attack 5 penetrating low penetration", "cannot go with Low Penetration"),
        ("special attack 5 self-destruct limited shots", "cannot go with Limited Shots"),
        ("special attack 5 backblast aura area effect", "both Area Effect and Aura"),
        ("special attack 5 enduring", "needs Area Effect"),
        ("special attack 5 drop shields", "needs a Force Field"),
        ("force field 2 shield only blocks teleport", "cannot go with Shield Only"),
        ("force field 2 shield only both directions", "cannot go with Shield Only"),
        ("force field 2 shield only area 3", "at most Area 2"),
        ("unskilled 1, highly skilled 1", "cannot go with Highly Skilled"),
        ("healing 1 targets 0", "needs a Rank of Targets"),
        ("tough 1 range 1", "does not take Range"),
        ("mind control 1 duration 2", "above its Level"),
        ("energy bonus 1", "table set energy on"),
        ("reflection", "needs Deflection"),
        ("tough 1, maximum force 1 on tough", "does not apply to Tough"),
        ("famous, ism, marked, nemesis, owned, phobia, cursed, wanted, red tape", "at most 8"),
    ],
)
async def test_a_broken_rule_is_recorded_with_a_note_but_cannot_be_bought(table, kira, build, note):
    await kira(die=8)
    assert note in (await table.refuse(f"@ann buy {build}")).text
    assert note in (await table.say(f"@ann char add {build}")).text


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("add tuogh 2", "Did you mean Tough"),
        ("add flight 2 gldier", "Did you mean Glider"),
        ("add phobia 2 spiders", "in quotes"),
        ("add inept attack 2", "3, 6 or 9"),
        ("add restriction 1", "Say which"),
        ("add restriction 1 on flight", "an Attribute on this sheet"),
        ("add less capable 1", "needs one of"),
        ("add immunity 2", "in quotes"),
        ("add claws 2", "from 1 to 1"),
        ("add special attack 5 accurate 4", "from 0 to 3"),
        ("add tough 1 in Nowhere", "Nowhere"),
        ("set body 0", "from 1 to 100"),
        ("set body", "needs a number"),
        ("remove tough", "has no"),
        ("remove body", "cannot be removed"),
    ],
)
async def test_a_slip_is_refused_with_its_cause(table, kira, words, cause):
    await kira()
    assert cause in (await table.refuse(f"@ann char {words}")).text


async def test_removing_takes_only_what_is_named(table, kira):
    await kira(
        "claws, fangs, computers 2 networks databases, armour 2, armour 1 shield, "
        "flight 1, backlash 1 on flight"
    )
    await table.say("@ann char remove claws, computers networks, armour shield, flight")
    text = (await table.say("@ann sheet")).text
    assert "Attributes: Fangs, Armour 2\nSkills: Computers 2 (Databases)\n" in text
    assert (await table.sheet("Kira"))["points"]["character"] == 24 + 1 + 6


async def test_awards_are_spent_at_creation_prices(table, kira):
    await kira(die=6, host="table points 24")
    refused = await table.refuse("@ann buy body")
    assert "2 Character Points over budget" in refused.text
    await table.refuse("@ann award")
    await table.play("@hal award\n@ann buy body\n@hal award Kira 3 background\n@ann buy tough")
    sheet = await table.sheet("Kira")
    assert (sheet["body"], sheet["budget"]) == (5, {"character": 29, "skill": 22})
    await table.refuse("@hal award Kira -4 background")


async def test_the_hosts_sheets_are_secret_and_a_players_is_her_own(table, kira):
    await kira()
    await table.say("@hal char new Ogre body 9")
    await table.refuse("@ann sheet Ogre")
    await table.refuse("@ann char set Ogre body 1")
    await table.refuse("@bob char set Kira body 1")


async def test_lookup_tells_namesakes_apart(table, kira):
    await kira()
    asked = await table.say("@ann lookup static")
    chosen = await table.press("ann", asked, "The Special Attack")
    assert "2 slots" in chosen.text
    assert "5 CP a Level" in (await table.say("@ann lookup teleport")).text


async def test_everything_can_be_looked_up(table, kira):
    await kira()
    for entry in index().names.entries:
        found = await table.say(f'@ann lookup "{entry.name}"')
        for command in found.choices:
            assert "Which?" not in (await table.say(f"@ann {command}")).text


async def test_gear_beyond_the_gadgets_attribute_is_noted(table, kira):
    await kira()
    await table.say("@ann char item add heavy pistol")
    assert (await table.sheet("Kira"))["notes"] == ["The gear needs more Levels of Gadgets."]
    await table.say("@ann buy gadgets")
    assert (await table.sheet("Kira"))["notes"] == []


@pytest.mark.parametrize(
    ("line", "awarded"),
    [("as Kira award 3", [3, 0]), ("award 3 to Tam", [0, 3])],
)
async def test_an_award_goes_only_to_whoever_is_named(table, kira, line, awarded):
    await kira()
    await table.play(f"@bob char new Tam\n@hal {line}")
    assert [(await table.sheet(name)).get("advancement", 0) for name in ("Kira", "Tam")] == awarded
