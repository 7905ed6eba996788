"""Grappling, mind combat, impacts, objects and recovery."""

import pytest

HIT, FAIL = (2, 3), (6, 6)


async def vitals(table, name="Kira"):
    return (await table.say(f"@hal status {name}")).text


@pytest.mark.parametrize(("arms", "penalty"), [(2, -4), (1, -2)])
async def test_each_hand_more_makes_a_grab_harder_to_avoid(duel, arms, penalty):
    table = await duel(f"extra arms {arms}")
    grabbed = await table.say("@ann grab Ogre", *HIT, *FAIL)
    assert grabbed.roll("defence")["target"] == 3 + penalty


async def test_someone_much_stronger_is_half_hindered_and_cannot_be_pinned(duel):
    table = await duel("body 2 mind 8", "body 6 mind 4")
    await table.say("@ann grab Ogre", *HIT, *FAIL)
    assert (await table.say("@hal as Ogre attack Kira", *FAIL)).roll()["target"] == 3
    await table.say("@hal next", 4, 4, 1, 1)
    assert "much stronger" in (await table.refuse("@ann pin Ogre")).text


async def test_a_lock_needs_no_check_and_a_throw_grounds(duel):
    table = await duel()
    await table.refuse("@ann lock Ogre")
    await table.say("@ann grab Ogre", *HIT, *FAIL)
    assert ": 5 damage" in (await table.say("@hal allow as Kira lock Ogre")).text
    assert ": 2 damage" in (await table.say("@hal allow as Kira bite Ogre", *HIT, *FAIL)).text
    thrown = await table.say("@hal allow as Kira throw Ogre", 4, 5, *FAIL, 1, 1)
    assert ": 10 damage" in thrown.text
    assert await table.statuses("Ogre") == {"Prone"}


@pytest.mark.parametrize(
    ("faces", "result", "acts"),
    [
        ((2, 2, 3, 3), "can still act", True),
        ((3, 3, 3, 3), "free.", False),
        ((4, 4, 3, 3), "held", False),
    ],
)
async def test_an_escape_is_a_contest_of_body(duel, faces, result, acts):
    table = await duel()
    await table.say("@ann grab Ogre", *HIT, *FAIL)
    assert result in (await table.say("@hal as Ogre escape", *faces)).text
    assert (await table.attempt("@hal as Ogre guard")).ok is acts


async def test_mind_combat_breaks_a_mind_at_zero(duel):
    table = await duel("mind 8 soul 7; telepathy 1")
    await table.say("@hal damage Ogre 42")
    duelled = await table.say("@ann mind attack Ogre", 4, 4, *FAIL)
    assert [roll["target"] for roll in duelled.rolls] == [8, 3]
    assert await table.statuses("Ogre") == {"Broken"}


@pytest.mark.parametrize(
    ("lost", "penalty", "statuses"),
    [(9, 0, ""), (10, -2, ""), (20, -4, ""), (30, -6, ""), (40, -6, ""), (41, -6, "Unconscious")],
)
async def test_wounds_hinder_and_then_fell(duel, lost, penalty, statuses):
    table = await duel("body 4 soul 4 mind 7", first="@hal table set wounds on")
    await table.say(f"@ann damage {lost}")
    assert await table.statuses("Kira") == set(statuses.split())
    assert (await table.say("@ann attack Ogre", *FAIL)).roll()["target"] == 5 + penalty


@pytest.mark.parametrize(
    ("first", "blow", "mortal"),
    [
        ("", "80", True),
        ("", "79", False),
        ("", "80 stun", False),
        ("@hal table set death consent", "80", False),
    ],
)
async def test_a_wound_is_mortal_at_minus_maximum_health(duel, first, blow, mortal):
    table = await duel("body 4 soul 4", first=first)
    await table.say(f"@ann damage {blow}")
    assert await table.statuses("Kira") == {"Dying" if mortal else "Unconscious"}


async def test_shock_and_bleeding_follow_a_heavy_cut(duel):
    first = "@hal table set shock on\n@hal table set injuries on"
    table = await duel(first=first, kit=["@ann char item add medium pistol"])
    shot = await table.say("@ann attack Ogre", *HIT, *FAIL, 1, 1, 3, 3)
    assert "Ogre is Shocked." in shot.text
    await table.say("@hal next round", then=2)
    assert "Shocked (1 round left), Bleeding. Health 34/50" in await vitals(table, "Ogre")
    await table.say("@hal allow as Kira first aid Ogre", *HIT)
    await table.say("@hal next round", then=2)
    assert "no status. Health 34/50" in await vitals(table, "Ogre")
    await table.say("@hal fight end")
    assert "does 6 damage" in (await table.say("@ann surgery Ogre clinic", 2, 2)).text


async def test_a_second_wind_lasts_until_the_next_tier(duel):
    table = await duel(first="@hal table set wounds on")
    await table.say("@ann damage 13")
    await table.say("@hal second wind Kira", *HIT)
    assert (await table.say("@ann roll body", *HIT)).roll()["target"] == 5
    await table.say("@ann damage 12")
    assert (await table.say("@ann roll body", *HIT)).roll()["target"] == 1


@pytest.mark.parametrize(
    ("line", "faces", "damage"),
    [
        ("fall 4 m", FAIL, 10),
        ("fall 29", FAIL, 30),
        ("fall 30", HIT, 25),
        ("fall 9000", FAIL, 120),
        ("crash 60 kph", (), 50),
        ("crash 2500", (), 180),
        ("crash 5000", (), 210),
        ("collide 80 m rating 3", (), 15),
        ("collide 8", (), 8),
        ("collide 80 m skid", (), 8),
    ],
)
async def test_impacts_deal_fixed_damage(duel, line, faces, damage):
    table = await duel()
    assert f"takes {damage} damage" in (await table.say(f"@ann {line}", *faces)).text


@pytest.mark.parametrize(
    ("thing", "attack", "result"),
    [
        ("rating 15", "special attack 3; massive damage 1", "destroyed"),
        ("rating 16", "special attack 3; massive damage 1", "damaged"),
        (
            "rating 15",
            "special attack 4 penetrating armour 3; massive damage 1",
            "destroyed",
        ),
        ("rating 25 building", "special attack 6", "partly collapses"),
        ("rating 10 machine", "special attack 1", "15 damage, 45 Health left"),
    ],
)
async def test_five_times_its_rating_destroys_an_object(duel, thing, attack, result):
    table = await duel(attack, kit=[f"@hal object Girder {thing}"])
    assert result in (await table.say("@ann smash Girder", 1, 1)).text


@pytest.mark.parametrize(
    ("rest", "left"),
    [
        ("", "Health 15/40, Energy 50/50"),
        ("1 hour", "Health 10/40, Energy 25/50"),
        ("2 days care", "Health 30/40"),
        ("2 days active", "Health 15/40"),
    ],
)
async def test_health_returns_by_the_day_and_energy_by_the_hour(d6, rest, left):
    await d6.play("""
        @hal table set energy on
        @ann char new Kira body 5 mind 7 soul 3
        @ann damage 30
        @ann damage 30 energy""")
    assert left in (await d6.say(f"@ann rest {rest}")).text


async def test_stun_passes_by_the_minute(d6):
    await d6.play("@ann char new Kira\n@ann damage 45 stun")
    assert "comes round" in (await d6.say("@ann rest 5 minutes")).text


async def test_players_keep_their_own_books_only(duel):
    table = await duel()
    for line in ("damage Ogre 5", "heal Ogre 5", "status Ogre", "status Ogre +dead"):
        await table.refuse(f"@ann {line}")


async def test_the_dying_need_first_aid_before_time_passes(d6):
    await d6.play("@ann char new Kira\n@bob char new Bo\n@ann damage 80")
    await d6.refuse("@ann rest")
    await d6.say("@bob first aid Kira", 1, 2)
    assert "Health -36/40" in (await d6.say("@ann rest")).text
    await d6.play("@ann damage 9\n@hal allow rest Kira")
    assert await d6.statuses("Kira") == {"Dead"}


async def test_healing_has_a_daily_limit_for_each_patient(d6):
    await d6.play("@ann char new Kira\n@bob char new Bo healing 1\n@ann damage 30")
    assert "Health 30/40" in (await d6.say("@bob cure Kira")).text
    await d6.refuse("@bob cure Kira")
    await d6.play("@ann rest\n@bob cure Kira")
