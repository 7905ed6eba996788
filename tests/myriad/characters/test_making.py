from collections import Counter
from itertools import product

import pytest

from bot.dice.source import random_source
from bot.myriad.catalogue.books import CAREERS, LEGACIES, UPBRINGINGS
from bot.myriad.sheet.creation import player_character
from bot.myriad.sheet.legality import breaches

DICE = [4, 6, 6, 6, 8, 8]


def test_every_legacy_with_every_career_and_upbringing_is_legal():
    origins = list(product(LEGACIES.values(), CAREERS.values(), UPBRINGINGS.values()))
    assert len(origins) == 11 * 41 * 10
    for legacy, career, upbringing in origins:
        sheet, which = player_character(legacy, career, upbringing), (legacy.id, career.id)
        assert sorted(sheet.traits.values()) == [4] * (legacy.id == "ldum-rabo") + DICE, which
        assert sum(sheet.marks.values()) == 9, which
        assert max(sheet.marks.values()) <= 3, which
        assert len(sheet.gifts) == 11, which
        held = Counter(owned.id for owned in sheet.gifts)
        assert held.keys() >= {*legacy.gifts, *career.gifts, *upbringing.gifts}, which
        assert all(held[owned.id] == 1 or owned.gift.repeatable for owned in sheet.gifts), which
        assert sheet.money == sheet.trait("career"), which
        assert not breaches(sheet), which


@pytest.mark.parametrize(
    ("typed", "made"),
    [
        ("char new Vex human soldier", "Vex: Human Soldier"),
        ("CHAR NEW Vex SOLDIER HUMAN", "Vex: Human Soldier"),
        ("new character Vex hum sold", "Vex: Human Soldier"),
        ("char new Old Tom towser laborer primitive", "Old Tom: Towser Laborer, Primitive"),
        ("char new Tom, rural towser laborer.", "Tom: Towser Laborer, Rural"),
        ("char new Bo, a human soldier", "Bo: Human Soldier"),
        ("char new Zed the Ldum Rabo physician", "Zed: Ldum-Rabo Physician"),
        ("char new Plan A human soldier", "Plan A: Human Soldier"),
        ("char new Iron Man human soldier", "Iron Man: Human Soldier"),
        ("char new Iron Man hum sold", "Iron Man: Human Soldier"),
        ("char new Jack Hunter human soldier", "Jack Hunter: Human Soldier"),
        ("char new Hunter troodon hunter", "Hunter: Troödon Hunter"),
        ("char new a human con artist named Kit", "Kit: Human Con Artist"),
        ("char new “Zoë O’Neil” synth pilot space-faring", "Zoë O'Neil: Synth Pilot, Space"),
        ('char new "Random" rhax thief', "Random: Rhax Thief"),
    ],
)
async def test_a_character_is_made_as_people_type_it(table, typed, made):
    assert (await table.say(f"@ann {typed}")).text.startswith(made)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("", "a name, a legacy and a career"),
        ("human soldier", "a name"),
        ("Kit human", "a career"),
        ("Kit humna soldier", "Human?"),
        ("Kit human soldeir", "Soldier?"),
        ("Kit human soldier urban", "upbringing"),
        ("d8 human soldier", "another name"),
        ("random human towser", "second legacy"),
        (f"{'K' * 41} human soldier", "40 characters"),
    ],
)
async def test_what_is_missing_or_wrong_is_named(table, typed, said):
    assert said in (await table.refuse(f"@ann char new {typed}")).text


async def test_a_random_character_is_legal_whatever_the_dice(table):
    legacies = set()
    for seed in range(150):
        await table.say(f"@p{seed} char new random", then=random_source(seed))
        sheet = (await table.say(f"@p{seed} sheet")).data
        assert not sheet["breaches"], seed
        free = sheet["gifts"].count("Mutation")
        assert (len(sheet["gifts"]) - free, sum(sheet["marks"].values())) == (11, 9), seed
        assert sheet["money"] == str(sheet["traits"]["Career"]), seed
        legacies.add(sheet["legacy"])
    assert len(legacies) == 11


async def test_a_random_character_keeps_what_was_chosen(table):
    made = await table.say("@ann char new random towser pilot named Rex", then=1)
    assert made.text.startswith("Rex: Towser Pilot")


async def test_a_random_name_that_is_taken_is_lengthened(table):
    first, second = [await table.say("@ann char new random", then=1) for _ in range(2)]
    assert first.text.partition(":")[0] != second.text.partition(":")[0]


@pytest.mark.parametrize(
    ("rank", "sides"), [("", 6), ("typical", 6), ("elite", 8), ("enforcer", 10), ("supernaut", 12)]
)
async def test_a_minor_character_has_its_class_die_in_every_trait(table, rank, sides):
    await table.say(f"@hal spawn 2 {rank} human mercenaries")
    sheet = await table.sheet("Mercenary 2")
    assert set(sheet["traits"].values()) == {sides}
    assert not sheet["marks"]
    assert not sheet["breaches"]


async def test_spawning_counts_on_and_is_for_the_host(table):
    await table.say("@hal spawn 2 human outlaw")
    assert "Outlaw 3" in (await table.say("@hal spawn an elite troodon outlaw")).text
    await table.refuse("@ann spawn human outlaw")
    await table.refuse("@hal spawn 201 human outlaw")


@pytest.mark.parametrize(
    ("change", "breach"),
    [
        ("set body d12", "Traits start as"),
        ("set psyche 1", "9 Marks; this one has 10"),
        ("set fighting 4 shooting 0", "at most 3 Marks"),
        ("gift add luck", "11 gifts; this one has 12"),
        ("gift remove leadership", "should have Leadership"),
        ("gift add mighty strike", "needs Strength"),
        ("item add military rifle", "Host's consent"),
        ("set money 7", "♪6 to start"),
    ],
)
async def test_a_sheet_says_which_rule_it_breaks_until_the_host_allows_it(table, change, breach):
    await table.say("@ann char new Vex human soldier")
    assert breach in (await table.say(f"@ann char {change}")).text
    assert breach in (await table.say("@ann sheet")).text
    await table.refuse("@ann char allow Vex")
    await table.say("@hal char allow Vex")
    assert not (await table.sheet("Vex"))["breaches"]


async def test_rare_gear_is_free_and_proscribed_gear_is_for_a_black_marketer(table):
    await table.play("""
        @ann char new Vex human soldier underworld
        @ann char item add crossbow
        @ann char item add silenced pistol
    """)
    assert not (await table.sheet("Vex"))["breaches"]
