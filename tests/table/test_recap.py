"""`log export`."""

from tests.myriad.bare import bare


def recap(spoken):
    (file,) = spoken.answer.said[0].reply.files
    return file.text


async def test_an_evening_goes_back_to_the_last_long_break(table):
    await table.say("@ann roll d8 # last week", 4)
    table.now += 7 * 24 * 3600
    await table.say("@ann roll d8 # early", 4)
    table.now += 3 * 3600
    await table.say("@ann roll d8 # late", 4)
    text = recap(await table.say("@ann log export"))
    assert ["last week" in text, "early" in text, "late" in text] == [False, True, True]


async def test_secrets_are_only_in_the_hosts_own_copy(table):
    await table.say("@hal host")
    await table.say("@ann roll d8 secret # the traitor", 4)
    for who in ("ann", "hal"):
        assert "traitor" not in recap(await table.say(f"@{who} log export"))
    await table.refuse("@ann log export secrets")
    own = await table.say("@hal log export secrets")
    assert "traitor" in recap(own)
    assert own.answer.said[0].reply.secret


async def test_a_fight_is_told_from_start_to_end_with_each_attack_once(table):
    await table.say("@hal host")
    await table.refuse("@hal log export fight")
    await table.say("@ann roll d8 # before", 4)
    await table.say("@hal fight start close")
    await bare(table, "Vex", "ann", gear=["sword"])
    await bare(table, "Grix", gear=["sword"])
    await table.say("@hal initiative ready first enemies", then=4)
    await table.say("@hal as Grix attack Vex", then=2)
    await table.say("@ann dodge", 2, 6, then=2)
    await table.say("@hal fight end")
    await table.say("@ann roll d8 # sequel", 4)
    text = recap(await table.say("@ann log export fight"))
    assert text.count("attacks **Vex**") == 1
    assert ["before" in text, "A fight begins" in text, "sequel" in text] == [False, True, False]


async def test_what_people_wrote_stays_text(table):
    await table.say("@ann roll d8 # [click](http://x) <img> *hi*", 4)
    assert r"\[click](http\://x) \<img> \*hi\*" in recap(await table.say("@ann recap"))
