"""What `affect` and `push` leave behind."""


async def conditions(table, name):
    return (await table.say(f"@hal status {name}")).text


async def test_mind_control_takes_hold_of_those_who_fail(crew):
    await crew.say("@ann char set mind control 4 targets 2")
    spoken = await crew.say("@ann affect Grix Tam with mind control", 2, 2, 5, 5, 1, 2)
    assert "check at -2" in spoken.text
    assert "Controlled" in await conditions(crew, "Grix")
    assert "Controlled" not in await conditions(crew, "Tam")


async def test_a_targets_reroll_throws_control_off(crew):
    await crew.play("@ann char set mind control 1 targets 1\n@bob char set divine relationship 1")
    await crew.say("@ann affect Tam with mind control", 2, 2, 5, 5)
    assert "Controlled" in await conditions(crew, "Tam")
    await crew.say("@bob reroll", 1, 2)
    assert "Controlled" not in await conditions(crew, "Tam")


async def test_secret_control_is_not_put_on_show(crew):
    await crew.say("@ann char set mind control 1 targets 1")
    await crew.say("@ann affect Tam with mind control secret", 2, 2, 5, 5)
    assert "Controlled" not in await conditions(crew, "Tam")


async def test_the_host_confirms_an_exorcisms_drain(crew):
    await crew.say("@ann char set exorcism 3 targets 1")
    spoken = await crew.say("@ann affect Grix with exorcism", 2, 2, 5, 5)
    assert not (await crew.press("ann", spoken, "Drain")).ok
    assert (await crew.press("hal", spoken, "Drain")).text == "Grix loses 3 Soul."
    assert (await crew.say("@hal as Grix roll soul", 3, 3)).roll()["target"] == 4 - 3
    assert "has none left" in (await crew.say("@hal damage Grix 3 soul")).text


async def test_an_exorcist_has_no_defence(crew):
    await crew.play("@ann char set exorcism 3 targets 1\n@hal fight start\n@hal join Kira Grix")
    await crew.say("@hal initiative", 6, 6, 1, 1)
    await crew.say("@ann affect Grix with exorcism", 6, 6)
    assert "no defence" in (await crew.say("@hal as Grix attack Kira", 1, 2)).text


async def pushy(crew):
    await crew.play("@ann char set superstrength 1\n@hal award 2\n@hal table set pushing on")


async def test_outside_a_fight_a_push_lasts_for_one_check(crew, value):
    await pushy(crew)
    await crew.say("@ann push superstrength", 6, 6)
    assert await value("@ann roll strength") == 4 + 4
    assert "Superstrength 2" in (await crew.say("@ann push superstrength", 1, 2)).text
    await crew.say("@ann odds strength")
    assert [await value("@ann roll strength") for _ in range(2)] == [4 + 8, 4 + 4]


async def test_in_a_fight_a_push_lasts_to_the_end_of_the_next_round(crew, value):
    await pushy(crew)
    await crew.play("@hal fight start\n@ann join")
    await crew.say("@hal initiative", then=3)
    await crew.say("@ann push superstrength", 1, 2)
    for expected in (4 + 8, 4 + 8, 4 + 4):
        assert await value("@ann roll strength") == expected
        await crew.say("@hal next round", then=3)
    await crew.say("@ann push superstrength", 1, 2)
    await crew.say("@hal fight end")
    assert await value("@ann roll strength") == 4 + 4


async def test_a_push_raises_only_the_attack_that_is_named(crew):
    await pushy(crew)
    await crew.say('@ann char add special attack 2 "Bolt", special attack 1 "Zap"')
    await crew.say("@ann push Zap", 1, 2)
    assert [each["damage"] for each in (await crew.sheet("Kira"))["attacks"]] == [40, 40]
    await crew.say("@ann attack Grix with Zap", 6, 6)
    assert [each["damage"] for each in (await crew.sheet("Kira"))["attacks"]] == [40, 20]


async def test_pushes_towards_one_level_are_one_earmark(crew):
    await pushy(crew)
    for _ in range(2):
        await crew.say("@ann push superstrength", 6, 6)
    earmarks = (await crew.sheet("Kira"))["earmarks"]
    assert earmarks == [{"attribute": "superstrength", "level": 1, "points": 2}]
