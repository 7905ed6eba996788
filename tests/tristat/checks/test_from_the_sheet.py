"""What a sheet adds to a check by itself."""

import pytest


async def test_the_reply_shows_how_the_check_value_was_reached(crew):
    await crew.say("@ann char set computers 2 hacking")
    spoken = await crew.say("@ann roll mind computers hacking difficult", 3, 5)
    assert spoken.text == (
        "Kira rolls Computers (Intrusion/Security): just passes\n"
        "3 + 5 = 8 vs 8 (Mind 7, Computers +2, Intrusion/Security +1, Difficult -2)"
    )


@pytest.mark.parametrize(
    ("has", "words", "target"),
    [
        ("computers 2 networks", "computers", 9),
        ("computers 2 networks", "computers databases", 9),
        ("computers 2 networks", "networks", 10),
        ("military sciences 2", "mind military", 9),
        ("computers 2 networks", "soul computers unfamiliar 6 required", 7),
        ("electronics 1 computers", "electronics computers", 9),
        ('languages 1 "French"', "languages french", 9),
        ('languages 1 "French"', 'languages "Urdu"', 8),
        ("gun combat 2 pistol", "gun combat pistol", 8),
        ("mind 9, teleport 2, power usage 3 teleport", "teleport", 12),
        ("mind 9, teleport 2, power usage 3 teleport", "power usage teleport", 12),
        ("flight 2, teleport 2, power usage 3 teleport", "flight", 4),
        ("body 8, less capable agility 2", "body agility", 2),
        ("body 8, less capable agility 2", "acrobatics", 2),
        ("body 8, less capable agility 2", "body", 8),
        ("less capable memory 1", "memory", 1),
        ("heightened awareness 2", "perception", 11),
        ("heightened awareness 2, heightened senses hearing", "hearing", 15),
        ("heightened awareness 2, heightened senses hearing", "smell", 11),
        ("superstrength 2", "body strength", 12),
        ("superstrength 2", "superstrength", 12),
        ("superstrength 2", "body", 4),
        ("unappealing 2", "soul seduction", 1),
        ("mind 2, telepathy 8", "telepathy", 6),
    ],
)
async def test_a_sheets_modifiers(crew, value, has, words, target):
    await crew.say(f"@ann char set {has}")
    assert await value(f"@ann roll {words}") == target


async def test_a_skill_group_counts_by_name_or_for_a_skill_that_it_covers(crew, value):
    await crew.play("@hal table set skills groups\n@ann char set technical 2")
    assert await value("@ann roll mind technical") == 9
    assert await value("@ann roll computers networks") == 9
    await crew.refuse("@ann roll acv technical")
    assert "which Stat" in (await crew.refuse("@ann roll technical")).text


async def test_a_skill_taken_twice_needs_its_subject(crew, value):
    await crew.say('@ann char set area knowledge 1 "Paris", area knowledge 3 "Rome"')
    assert "`Paris` or `Rome`" in (await crew.refuse("@ann roll area knowledge")).text
    assert await value("@ann roll area knowledge rome") == 11


async def test_armour_hinders_body_checks(crew, value):
    await crew.say("@ann char item add full metal armour")
    assert await value("@ann roll body") == 4 - 6
    assert await value("@ann roll acv") == 5 - 6
    assert await value("@ann roll mind") == 7


@pytest.mark.parametrize(("lost", "penalty"), [(9, 0), (10, -2), (20, -4), (30, -6)])
async def test_wounds_hinder_every_check_where_the_table_says_so(crew, value, lost, penalty):
    await crew.play(f"@ann char set soul 4\n@hal damage Kira {lost}")
    assert await value("@ann roll mind") == 7
    await crew.say("@hal table set wounds on")
    assert await value("@ann roll mind") == 7 + penalty


async def test_a_reroll_keeps_the_better_result_and_is_spent(crew):
    await crew.say("@ann char set divine relationship 2")
    failed = await crew.say("@ann roll mind", 4, 5)
    worse = await crew.press("ann", failed, "Re-roll", 6, 5)
    assert worse.roll()["total"] == 9
    assert (await crew.say("@ann reroll", 1, 2)).roll()["margin"] == 4
    assert not (await crew.say("@ann roll mind", 4, 5)).choices
    await crew.refuse("@ann reroll")
    await crew.say("@hal reroll refresh")
    assert (await crew.say("@ann roll mind", 4, 5)).choices == ["reroll"]


async def test_a_reroll_is_for_its_owner_and_their_latest_open_check(crew):
    await crew.say("@ann char set divine relationship 2")
    first = await crew.say("@ann roll mind", 4, 5)
    assert not (await crew.press("bob", first, "Re-roll")).ok
    await crew.say("@ann roll body", 4, 5)
    assert not (await crew.press("ann", first, "Re-roll")).ok
    await crew.say("@hal as Kira roll perception secret", 6, 5)
    assert "Perception" not in (await crew.refuse("@ann reroll")).text


async def test_a_rivals_reroll_can_turn_a_contest(crew):
    await crew.say("@bob char set divine relationship 1")
    assert (await crew.say("@ann roll body vs Tam", 1, 2, 5, 5)).text.startswith("Kira wins")
    assert (await crew.say("@bob reroll", 1, 2)).text.startswith("Tam wins by 2")


async def test_a_bare_stat_tells_what_naming_an_aspect_would_add(crew):
    await crew.say("@ann char set superstrength 2")
    assert "`strength` +8" in (await crew.say("@ann roll body", 3, 3)).text
    assert "strength" not in (await crew.say("@ann roll mind", 3, 3)).text


async def test_a_rivals_secret_skills_cause_no_refusal(crew):
    await crew.say('@hal char set area knowledge 1 "Paris", area knowledge 3 "Rome"')
    assert "Rome" not in (await crew.say("@ann roll area knowledge vs Grix", then=3)).text
    assert "not your" in (await crew.refuse("@ann roll law vs Grix required")).text


async def test_the_host_rolls_for_a_crowd(crew):
    spoken = await crew.say("@hal as Kira and Tam roll soul", then=3)
    assert [(roll["who"], roll["target"]) for roll in spoken.rolls] == [("Kira", 5), ("Tam", 7)]


async def test_a_standing_order_rerolls_a_miss_while_rerolls_last(crew):
    await crew.play("@ann char set divine relationship 1\n@ann reroll auto")
    await crew.play("@hal fight start\n@ann join\n@hal join Grix")
    await crew.say("@hal initiative", then=3)
    first = await crew.say("@hal allow as Kira attack Grix", 5, 5, 2, 2, then=5)
    assert first.roll("attack")["total"] == 4
    assert "after a re-roll" in first.text
    second = await crew.say("@hal allow as Kira attack Grix", 5, 5)
    assert second.roll("attack")["outcome"] == "failure"
