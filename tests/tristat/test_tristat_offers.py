"""An evening can be played by buttons, menus and autocomplete."""

import pytest
from msgspec.structs import replace

from bot.terminal import door


@pytest.fixture
async def fight(d6):
    """Kira acts on 30, Thug 1 on 20, Thug 2 on 15 and Moss on 10."""
    await d6.play("""
        @ann char new Kira body 6 mind 6 soul 6, special attack 1 "Bolt", stealth 2, gadgets 1
        @ann char item add broadsword
        @bob char new Moss body 6 mind 8 soul 6, healing 1, mind control 2, telepathy 4
        @hal spawn 2 Thug
        @hal fight start
        @hal join everyone
        @hal initiative Kira is 30
        @hal initiative Thug 1 is 20
        @hal initiative Thug 2 is 15
        @hal initiative Moss is 10
    """)
    return d6


@pytest.fixture
async def begun(fight):
    return await fight.say("@hal next")


async def skip(table, turns):
    for _ in range(turns):
        said = await table.say("@hal next")
    return said


async def test_the_call_of_a_count_leads_to_an_attack_with_another_weapon(fight, begun):
    turn = await fight.press("ann", begun, "My Turn")
    assert "attacks with Bolt" in turn.text
    turn = await fight.press("ann", turn, "Use Broadsword")
    missed = await fight.press("ann", turn, "Attack Thug 2", 6, 6)
    assert "Kira attacks Thug 2 with Broadsword" in missed.text


async def test_an_attack_on_nobody_offers_the_foes(fight, begun):
    asked = await fight.refuse("@ann attack")
    assert "Kira attacks Thug 1" in (await fight.press("ann", asked, "Attack Thug 1", 6, 6)).text


async def test_the_host_attacks_with_whoever_is_up(fight):
    await skip(fight, 2)
    assert "Thug 1 attacks Kira" in (await fight.say("@hal attack Kira", 6, 6)).text


async def test_a_host_with_another_character_in_use_is_asked_who_attacks(fight):
    await skip(fight, 2)
    await fight.say("@hal char new Boss")
    asked = await fight.refuse("@hal attack Kira +1")
    assert "Thug 1 attacks Kira" in (await fight.press("hal", asked, "Thug 1", 6, 6)).text
    assert "Boss attacks Kira" in (await fight.say("@hal allow attack Kira", 6, 6)).text


async def test_an_empty_weapon_is_readied_from_the_turn(fight, begun):
    await fight.say('@ann char add special attack 1 "Dart" limited shots 3 quick reload')
    await fight.say("@ann attack Thug 1 with Dart", 6, 6)
    await fight.say("@hal next round", then=3)
    await fight.say("@hal initiative Kira is 99")
    readied = await fight.press("ann", await fight.say("@ann turn"), "Ready Dart")
    assert "Kira has Dart ready again" in readied.text


@pytest.mark.parametrize(
    ("label", "values", "told"),
    [
        ("Heal", ["Kira"], "Moss heals Kira"),
        ("Use Mind Control", ["Thug 2"], "Mind Control"),
        ("Attack the mind", ["Thug 2"], "Moss attacks the mind of Thug 2"),
        ("First aid for Kira", [], "Moss's first aid helps Kira"),
    ],
)
async def test_a_turn_offers_powers_and_care(fight, label, values, told):
    await skip(fight, 4)
    await fight.say("@hal damage Kira 120")
    used = await fight.press("bob", await fight.say("@bob turn"), label, then=2, values=values)
    assert used.ok
    assert told in used.text


async def test_the_host_is_handed_the_round_once(fight):
    await skip(fight, 4)
    last = await fight.say("@bob done")
    assert "Round 1 has no count left" in last.text
    assert "no count left" not in (await fight.say("@hal damage Kira 1")).text
    assert "Round 2" in (await fight.press("hal", last, "Next round", then=3)).text
    assert not (await fight.press("hal", last, "Next round")).ok


async def test_the_end_of_a_fight_offers_first_aid_for_the_dying(fight):
    await fight.say("@hal damage Kira 120")
    await fight.press("bob", await fight.say("@hal fight end"), "First aid for Kira", 1, 2)
    assert await fight.statuses("Kira") == {"Unconscious"}


async def test_a_refused_rest_names_all_whom_allowing_it_would_kill(d6):
    await d6.play("@hal char new Boss\n@ann char new Kira\n@hal damage Boss, Kira 80")
    assert "Kira and Boss will die" in (await d6.refuse("@hal rest")).text


async def test_a_skill_is_rolled_from_the_sheet(fight):
    page = await fight.say("@ann sheet skills")
    rolled = await fight.press("ann", page, "Roll a Skill", 4, 4, values=["Stealth"])
    assert "vs 8 (Body 6, Stealth +2)" in rolled.text


async def test_the_builder_has_menus_for_ranks_and_for_the_attack_of_a_skill(d6):
    await d6.play('@ann char build add special attack 1 "Ice Ray"\n@ann char build attributes')
    screen = await d6.say("@ann char build pick force field")
    assert "As chosen: Area 10 cm" in screen.text
    assert "Area 1 m" in (await d6.press("ann", screen, "Ranks", values=["Area 2"])).text
    await d6.say("@ann char build skills")
    screen = await d6.say("@ann char build pick special ranged attack")
    screen = await d6.press("ann", screen, "The attack", values=["Ice Ray"])
    assert "Special Ranged Attack 1 (Ice Ray)" in screen.text


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("@ann attack ", ["Thug 1", "Thug 2", "Moss", "with Bolt"]),
        ("@ann attack Thug 1 with ", ["Bolt", "Broadsword", "Unarmed"]),
        ("@hal as Thug 1 attack ", ["Kira", "Moss", "Thug 2", "with Unarmed"]),
        ("@bob affect Thug 1 with ", ["Healing", "Mind Control", "Telepathy"]),
        ("@ann roll ", ["Body", "Mind", "Soul", "Stealth"]),
        ("@ann buy ", ["Body", "Mind", "Soul", "Bolt", "Gadgets", "Stealth"]),
        ("@ann char remove ", ["Bolt", "Gadgets", "Stealth"]),
        ("@hal status Kira +", ["Dead", "Dying"]),
    ],
)
async def test_autocomplete_puts_the_likeliest_first(fight, line, first):
    text = line.partition(" ")[2]
    offered = await fight.tables.complete(replace(door.request(line), text=text))
    assert offered[: len(first)] == [text + each for each in first]
