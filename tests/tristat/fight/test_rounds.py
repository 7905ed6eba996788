"""Initiative, turns and the tracker."""

import pytest

from bot.game.markup import plain


async def tracked(table, name=None):
    data = (await table.say("@hal tracker")).data
    return data["combatants"][name] if name else data


async def test_initiative_adds_acv_lightning_reflexes_and_speed(d6):
    await d6.play("""
        @hal table system tristat d8
        @ann char new Kira body 7 mind 7 soul 7, lightning reflexes, speed 1
        @hal fight start
        @ann join""")
    assert (await d6.say("@hal initiative", 3, 4)).roll("initiative")["total"] == 21


async def test_each_round_counts_down_from_its_highest_total(duel):
    table = await duel()
    await table.say("@bob char new Bo")
    for totals in ((11, 19, 24), (16, 23, 39)):
        await table.say("@bob join")
        await table.say("@hal next round", then=1)
        for name, total in zip(("Kira", "Ogre", "Bo"), totals, strict=True):
            await table.say(f"@hal initiative {name} is {total}")
        text = (await table.say("@hal tracker")).text
        assert f"{totals[2]} Bo\n{totals[1]} Ogre\n{totals[0]} Kira" in text


@pytest.mark.parametrize(
    ("total", "extra", "counts"), [(18, 2, [18, 12, 6]), (35, 4, [35, 28, 21, 14, 7])]
)
async def test_extra_attacks_are_spread_down_the_count(duel, total, extra, counts):
    table = await duel(f"extra attacks {extra}")
    await table.say(f"@hal initiative Kira is {total}")
    assert (await tracked(table, "Kira"))["counts"] == counts


async def test_a_table_can_roll_once_and_take_extra_attacks_together(duel):
    first = "@hal table set order once\n@hal table set actions together"
    table = await duel("extra attacks 1", first=first)
    assert not (await table.say("@hal next round")).rolls
    assert (await tracked(table, "Kira"))["counts"] == [13, 13]


async def test_nobody_acts_before_their_count_unless_the_host_allows(duel):
    table = await duel()
    refused = await table.refuse("@hal as Ogre guard")
    assert "acts on count 7" in refused.text
    assert "count 7: Ogre acts" in (await table.say("@ann done")).text
    await table.refuse("@ann guard")
    await table.say("@hal allow as Kira guard")


async def test_on_a_tie_the_fallen_still_act(duel):
    table = await duel("special attack 3")
    await table.say("@hal initiative Ogre is 13")
    assert "Unconscious" in (await table.say("@hal damage Ogre 51")).text
    await table.say("@ann done")
    await table.say("@hal as Ogre attack Kira", 6, 5)
    await table.say("@hal next", then=3)
    assert "Unconscious" in (await table.refuse("@hal as Ogre attack Kira")).text


async def test_a_held_action_is_used_later_or_leads_the_next_round(duel):
    table = await duel()
    await table.say("@ann hold")
    await table.say("@ann attack Ogre", 6, 5)
    await table.say("@hal next", 4, 4, 1, 1)
    await table.play("@ann hold\n@hal done")
    assert "held actions: Kira acts" in (await table.say("@hal next", 1, 1, 6, 6)).text
    await table.say("@ann done")
    assert (await tracked(table, "Kira"))["counts"] == []


async def test_nobody_waits_for_someone_who_is_away(duel):
    table = await duel()
    assert "Ogre acts" in (await table.say("@ann away")).text


async def test_the_tracker_keeps_the_hosts_health_secret(duel):
    table = await duel()
    await table.say("@hal damage Ogre 7")
    shown = await table.say("@ann tracker")
    assert "Ogre: hurt" in shown.text
    assert shown.data["combatants"]["Ogre"]["health"] is None


async def test_two_hundred_combatants_fit_one_message(duel):
    table = await duel()
    for name in ("Guard", "Thug", "Wolf", "Drone", "Imp", "Rat", "Bat", "Orc", "Elk"):
        await table.say(f"@hal spawn 22 {name}")
    faces = iter(range(1000))
    await table.say("@hal next round", then=lambda _: next(faces) ** 2 % 7 % 6 + 1)
    assert len(plain((await table.say("@ann tracker")).text)) < 2000
    await table.refuse("@hal spawn Straggler")


async def test_the_log_of_a_fight_can_be_exported(duel):
    table = await duel()
    await table.play("@ann guard\n@hal fight end\n@ann char set body 6")
    (said,) = (await table.say("@hal log export fight")).answer.said
    assert "Total Defence" in said.reply.files[0].text
    assert "Body 6" not in said.reply.files[0].text


async def test_nobody_aims_at_themselves(duel):
    table = await duel()
    assert "somebody else" in (await table.refuse("@ann aim at Kira")).text
