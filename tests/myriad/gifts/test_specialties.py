"""Bonuses that depend on what a roll is about, and those that the bot can tell by itself."""

import pytest

from tests.myriad.bare import bare
from tests.myriad.gifts.shows import case, shows

D12, D8 = [12], [8]
CHOICES = {
    "performance": "singing",
    "insider": "Levelers",
    "local-knowledge": "Port Sorrow",
}


def dice_from(spoken, source, who=None):
    return [sides for name, sides in spoken.sources(who=who) if name == source]


def specialties(skill, gifts):
    return [case(gift, skill, D12) for gift in gifts.split()]


@pytest.mark.parametrize(
    ("gift", "skill", "bonus"),
    [
        *specialties("academics", "administration astronomy atomic-physics biology cartography"),
        *specialties("academics", "chemistry geology history mathematics navigation research"),
        *specialties("athletics", "climbing free-fall jumping spelunking swimming"),
        *specialties("craft", "carpentry electronics forgery mechanics photography sabotage"),
        *specialties("deceit", "disguise fast-talk gambling low-profile trickery insider"),
        *specialties("endurance", "hiking survival"),
        *specialties("evasion", "shadowing stealth"),
        *specialties("negotiation", "bribery carousing diplomacy etiquette haggling streetwise"),
        *specialties("observation", "animal-handling tracking local-knowledge danger-sense"),
        *specialties("observation", "conductor-legacy"),
        *specialties("presence", "oratory performance romance"),
        *specialties("questioning", "gossip mocking"),
        *specialties("transport", "driver pilot riding teamster"),
        case("cosmopolitan", "questioning", D8),
        case("wealth", "presence", D8),
        case("antiquarian-sabotage", "craft", [8, 8]),
        case("antiquarian-deciphering", "academics", [8, 8]),
    ],
)
async def test_a_story_bonus_is_a_word_in_the_roll_or_a_button_on_it(table, gift, skill, bonus):
    await table.say("@hal host")
    await bare(table, "Vex", "ann", gifts=[f"{gift} {CHOICES.get(gift, '')}"])
    (name,) = (await table.sheet("Vex"))["gifts"]
    named = await table.say(f"@ann roll mind {skill} {gift}", then=2)
    assert dice_from(named, name) == bonus
    assert not named.choices
    plain = await table.say(f"@ann roll mind {skill}", then=2)
    assert dice_from(plain, name) == []
    assert dice_from(await table.press("ann", plain, name, then=7), name) == bonus


@pytest.fixture
async def vex(table):
    async def with_gifts(*gifts, gear=()):
        await table.play("@hal host\n@hal fight start")
        await bare(table, "Vex", "ann", gifts=gifts, gear=gear)
        await bare(table, "Grix")
        await table.say("@hal initiative ready", then=4)
        await table.attempt("@hal initiative first Players")
        return table

    return with_gifts


async def test_a_broad_specialty_can_be_named_with_any_skill_and_a_narrow_one_cannot(vex):
    table = await vex("chemistry", "climbing")
    assert not (await table.say("@ann roll mind endurance", then=2)).choices
    assert (await table.say("@ann roll mind endurance chemistry", then=2)).sides()[0] == 12
    await table.refuse("@ann roll mind craft climbing")


async def test_two_crowds_are_one_bonus(vex):
    table = await vex("insider Levelers", "insider Concord")
    rolled = await table.say("@ann roll mind deceit insider", then=2)
    assert dice_from(rolled, "Insider") == D12


@pytest.mark.parametrize(
    ("gift", "command"),
    [
        case("fast-talk", "reason with Grix"),
        case("fast-talk", "trick Grix"),
        case("trickery", "trick Grix"),
        case("trickery", "trick Grix trickery"),
        case("mocking", "taunt Grix"),
        case("frightening", "scare Grix"),
        case("stealth", "hide"),
        case("leadership", "roll rally"),
        case("danger-sense", "roll initiative"),
        case("first-aid", "first aid Grix"),
    ],
)
async def test_a_bonus_that_the_bot_can_know_applies_by_itself(vex, gift, command):
    table = await vex(gift)
    await table.say("@hal range Vex Grix close")
    if "aid" in command:
        await table.say("@hal status Grix dying")
    (name,) = (await table.sheet("Vex"))["gifts"]
    assert dice_from(await table.say(f"@ann {command}", then=2), name, "Vex") == D12


async def test_first_aid_is_no_stunt_for_one_who_has_the_gift(vex):
    table = await vex("first aid")
    await table.play("@hal status Grix dying\n@hal range Vex Grix close")
    await table.say("@ann first aid Grix", then=2)
    assert "Reeling" not in await table.statuses("Vex")


async def test_a_rider_mounts_without_reeling_though_the_turn_ends(vex):
    table = await vex("riding")
    await table.say("@ann stunt mount")
    assert "Reeling" not in await table.statuses("Vex")
    await table.refuse("@ann guard")


async def test_stealth_does_nothing_for_a_dodge(vex):
    table = await vex("stealth", "low profile")
    rolled = await table.say("@ann roll dodge", then=2)
    assert 12 not in rolled.sides()
    assert not rolled.choices
    await table.refuse("@ann roll dodge stealth")


async def test_trickery_sees_through_a_trick(vex):
    table = await vex()
    await table.say("@hal as Grix char gift add trickery")
    assert dice_from(await table.say("@ann trick Grix", then=2), "Trickery", "Grix") == D12


async def test_jumping_softens_a_fall_but_not_for_the_helpless(vex):
    table = await vex("jumping")
    assert 12 in (await table.say("@hal damage Vex fall 1", then=6)).sides("soak")
    assert 12 not in (await table.say("@hal damage Vex 1", then=6)).sides("soak")
    await table.say("@hal status Vex unconscious")
    assert 12 not in (await table.say("@hal damage Vex fall 1", then=6)).sides("soak")


@shows("team-player")
async def test_a_team_player_gives_a_d12_and_ruins_nothing(vex):
    table = await vex("team player")
    assert "ruins" not in (await table.say("@ann assist Grix mind", 1)).text
    await table.say("@ann assist Grix mind", 5)
    assert (await table.say("@hal as Grix roll mind", then=2)).sides() == [12, 8]


async def test_a_conductor_dashes_blind_and_senses_distortions_with_focus(vex):
    table = await vex("conductor legacy")
    await table.say("@hal status Vex -focused")
    await table.refuse("@ann invoke conductor legacy")
    await table.say("@hal status Vex focused")
    assert (await table.say("@ann invoke conductor legacy", then=5)).roll()["successes"] >= 1
    await table.say("@hal status Vex blinded")
    assert "up to 4 m" in (await table.say("@ann dash")).text
