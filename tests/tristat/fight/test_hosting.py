"""A Host's chores in a large or untidy fight."""

import pytest


@pytest.mark.parametrize("line", ["char remove servant", "char delete Kira for good"])
async def test_a_follower_goes_with_what_it_was_built_on(duel, line):
    table = await duel('servant 2 "Rex"')
    await table.play("@ann summon Rex\n@ann join Rex")
    await table.say("@hal allow as Ogre attack Rex", 1, 2)
    await table.say(f"@ann {line}")
    assert "Rex" not in (await table.say("@hal tracker")).text
    await table.refuse("@hal sheet Rex")
    await table.say("@hal undo")
    assert "Rex (@ann) to defend" in (await table.say("@hal waiting")).text


async def test_whoever_leaves_answers_the_open_attack_first(duel):
    table = await duel()
    await table.say("@hal allow as Ogre attack Kira", 1, 2)
    assert "dodged" in (await table.say("@hal leave Kira", 1, 2)).text
    await table.say("@hal next round", then=3)


async def test_a_long_order_folds_the_hosts_counts_and_names_every_player(d6):
    await d6.play("@ann char new Kira\n@hal spawn 8 Goon\n@hal fight start\n@ann join")
    goons = [6, 6, 6, 5, 5, 5, 5, 4, 3, 3, 3, 2, 2, 2, 2, 1]
    rolled = await d6.say("@hal initiative", 4, 4, *goons)
    assert "Initiative: 16–13 Goon 1–4 · 12 Kira · 10–7 Goon 5–8\n" in rolled.text
    assert "\n16–13 Goon 1–4\n12 Kira\n10–7 Goon 5–8\n" in (await d6.say("@ann tracker")).text


async def test_what_befalls_a_crowd_is_told_once(d6):
    await d6.say("@hal spawn 12 Goon")
    assert (await d6.say("@hal damage Goons 50")).text == (
        "Each of Goon 1–12 takes 50 damage.\nEach of Goon 1–12 is Unconscious."
    )
    assert (await d6.say("@hal status Goons +prone")).text == "Goon 1–12: Unconscious, Prone."
    assert (await d6.say("@hal heal Goons fully")).text == "Each of Goon 1–12 is whole."


async def test_reinforcements_are_unharmed_copies(d6):
    await d6.play("@hal spawn 2 Goon body 7 with knife\n@hal fight start\n@hal damage Goons 9")
    assert "Goon 3–4" in (await d6.say("@hal spawn 2 more Goons")).text
    assert "Health 55/55" in (await d6.say("@hal status Goon 4")).text
    assert [each["name"] for each in (await d6.sheet("Goon 4"))["attacks"]] == ["Knife"]
    await d6.refuse("@hal spawn 2 more Gnomes")
    assert "More Trouble joins" in (await d6.say("@hal spawn More Trouble")).text
    assert "`spawn 2 more Goon`" in (await d6.say("@hal spawn 2 Goon")).text


async def test_an_edited_spawn_still_joins_the_next_fight_and_outlasts_it(d6):
    await d6.play("@hal spawn 2 Thug\n@hal char add Thug 1 tough 1")
    assert "Thug 1–2 join" in (await d6.say("@hal fight start")).text
    await d6.say("@hal fight end")
    assert "Thug" not in (await d6.say("@hal fight start")).text
    assert (await d6.say("@hal char list")).text == "The Host's: Thug 1"


async def test_spawning_a_prepared_enemy_offers_to_bring_it_in(d6):
    await d6.say("@hal char new Doom body 9")
    assert (await d6.refuse("@hal spawn Doom")).choices == ["join Doom", "spawn 1 more Doom"]


@pytest.mark.parametrize("words", ["hidden Sniper", "2 Sniper hidden"])
async def test_a_spawn_that_is_meant_to_be_hidden_is_not_announced(d6, words):
    assert "no hidden combatants" in (await d6.refuse(f"@hal spawn {words}")).text


async def test_the_hosts_rest_is_for_everyone_but_the_spawned(d6):
    await d6.play("""
        @ann char new Kira
        @hal char new Doom
        @hal spawn Goon
        @hal damage Kira 10
        @hal damage Goon 99
    """)
    assert (await d6.say("@hal rest")).text == "Kira and Doom rest for 1 day.\nKira: Health 34/40"


async def test_turn_offers_actions_only_to_whoever_can_act(duel):
    table = await duel()
    offered = await table.say("@ann turn")
    assert "a miss" in (await table.press("ann", offered, "Attack Ogre", 6, 6)).text
    spent = await table.say("@ann my turn")
    assert (spent.text, spent.choices) == ("Kira has no action left this round.", [])
    assert "Ogre can act" in (await table.say("@hal turn")).text


async def test_the_name_of_an_enemy_from_the_last_fight_is_free_again(d6):
    await d6.play("@hal spawn Foe\n@hal fight start\n@hal fight end")
    assert (await d6.say("@hal spawn Foe")).text == "Foe will join the next fight."
