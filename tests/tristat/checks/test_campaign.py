"""Choosing the game, its power level and its genre."""

import pytest

from bot.terminal import door
from bot.tristat.catalogue.skills import GENRES, SKILL_GROUPS, SKILLS


async def prices(table):
    return (await table.say("table skills")).data


async def test_changing_the_game_loses_nothing(table):
    await table.play("""
        @hal host
        @ann char new Vex human soldier
        @hal table system tristat d10 superhero
        @ann char new Kira
        @ann char set body 9
        @hal table system myriad
    """)
    assert (await table.say("@ann roll body", 4)).roll()["who"] == "Vex"
    assert "Superhuman (d10), Superhero" in (await table.say("@hal table system tristat")).text
    roll = (await table.say("@ann roll body", 10, 1)).roll()
    assert (roll["who"], roll["target"]) == ("Kira", 9)


@pytest.mark.parametrize("words", ["tristat d7", "tristat d6 opera buffa", "myriad d6"])
async def test_a_game_reads_only_its_own_words(d6, words):
    await d6.refuse(f"@hal table system {words}")


async def test_autocomplete_offers_the_tables_own_game(d6):
    offered = await d6.tables.complete(door.request("@ann roll mind comp"))
    assert offered == ["roll mind Computers", "roll mind Composure"]


def test_the_catalogue_is_whole():
    assert (len(SKILLS), len(GENRES), len(SKILL_GROUPS)) == (61, 30, 10)
    assert sum(bool(skill.combat) for skill in SKILLS.values()) == 10
    assert {genre for skill in SKILLS.values() for genre in skill.estimates} <= set(GENRES)
    assert {skill for group in SKILL_GROUPS.values() for skill in group.covers} <= set(SKILLS)


@pytest.mark.parametrize(
    ("genre", "skill", "points"),
    [
        ("multi-genre", "Acrobatics", 5),
        ("action adventure", "Artisan", 1),
        ("horror", "Occult", 6),
        ("romantic comedy", "Seduction", 6),
        ("superhero", "Ranged Defence", 12),
        ("age of pirates", "Computers", 0),
        ("old west", "Gaming", 5),
        ("victorian", "Etiquette", 5),
        ("space opera", "Unarmed Defence", 6),
    ],
)
async def test_the_genre_prices_a_skill(d6, genre, skill, points):
    await d6.say(f"@hal table genre {genre}")
    assert (await prices(d6))[skill] == {"points": points, "estimate": False}


async def test_a_lost_price_is_an_estimate_until_the_host_sets_it(d6):
    assert "Thrown Weapons (estimate)" in (await d6.say("table skills")).text
    await d6.refuse("@ann table skills thrown weapons 5")
    await d6.say("@hal table skills thrown weapons 5")
    assert (await prices(d6))["Thrown Weapons"] == {"points": 5, "estimate": False}
    assert "(estimate)" in (await d6.say("@hal table skills thrown weapons book")).text


async def test_the_host_reprices_an_urban_police_campaign(d6):
    house = {"Law": 5, "Police Sciences": 5, "Wilderness Survival": 1, "Wilderness Tracking": 1}
    await d6.say("@hal table genre cyberpunk")
    for skill, points in house.items():
        await d6.say(f"@hal table skills {skill} {points}")
    listed = await prices(d6)
    assert {skill: listed[skill]["points"] for skill in house} == house
    assert listed["Computers"]["points"] == 6


async def test_the_host_blends_two_genres(d6):
    await d6.say("@hal table genre horror")
    occult = (await prices(d6))["Occult"]["points"]
    await d6.play(f"@hal table genre action adventure\n@hal table skills occult {occult}")
    listed = await prices(d6)
    assert (listed["Occult"]["points"], listed["Artisan"]["points"]) == (6, 1)


async def test_skill_groups_have_prices_of_their_own(d6):
    await d6.play("@hal table set skills groups\n@hal table genre hard sf")
    assert [each["points"] for each in (await prices(d6)).values()] == [
        3,
        3,
        4,
        5,
        2,
        5,
        4,
        5,
        2,
        5,
    ]
