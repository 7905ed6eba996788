from tests.myriad.fight.stage import exhausted, spend_gifts, tracked, up


async def test_only_the_host_starts_and_ends_a_fight_and_there_is_only_one(party):
    await party.refuse("@ann fight start")
    assert "fight start" in (await party.refuse("@ann join")).choices
    started = await party.say("@hal fight start near")
    assert (await party.press("ann", started, "Join")).text == "Vex joins the Players."
    assert (await tracked(party))["range"] == "near"
    await party.refuse("@hal fight start")
    await party.refuse("@ann fight end")


async def test_the_host_can_bring_everyone_in_after_spawning(party):
    await party.play("@hal fight start\n@hal spawn typical human advisor\n@hal join everyone")
    sides = {name: each["side"] for name, each in (await tracked(party))["combatants"].items()}
    assert sides == {"Vex": "Players", "Bo": "Players", "Advisor 1": "Enemies"}
    await party.refuse("@hal join everyone")


async def test_only_the_host_adds_a_side_or_moves_someone_once_it_has_begun(fight):
    await fight.refuse("@ann join side Smugglers")
    await fight.say("@ann guard")
    await fight.refuse("@bob join Enemies")
    await fight.say("@hal join Bo side Smugglers")
    assert (await tracked(fight, "Bo"))["side"] == "Smugglers"


async def test_changing_side_after_acting_costs_no_turn_in_the_next_round(fight):
    await fight.play("""
        @hal next
        @hal done Advisor 1
        @hal join Advisor 1 side Players
        @hal next
    """)
    assert (await fight.attempt("@hal as Advisor 1 guard")).ok


async def test_a_player_cannot_shake_off_a_botched_initiative_by_leaving(fight):
    await fight.say("@bob leave")
    await fight.say("@hal initiative ready", then=1)
    await fight.refuse("@ann leave")
    await fight.say("@hal leave Vex")
    assert set((await tracked(fight))["combatants"]) == {"Advisor 1", "Advisor 2"}


async def test_nobody_aims_at_or_shelters_behind_someone_who_left(fight):
    await fight.play("@ann aim Advisor 1\n@bob cover behind Advisor 1\n@hal leave Advisor 1")
    assert "Advisor 1" not in (await fight.say("@ann tracker")).text


async def test_wounds_and_charges_outlast_a_fight_but_heat_and_stances_do_not(fight):
    await spend_gifts(fight, "rapid dash")
    await fight.play("""
        @ann char item add raygun pistol
        @ann use raygun pistol
        @ann status +hurt +injured +reeling +guarding
        @bob status +focused
    """)
    assert "Vex is still Hurt and Injured" in (await fight.say("@hal fight end")).text
    assert await fight.statuses("Bo") == set()
    await fight.play("@hal fight start\n@ann join")
    assert (await tracked(fight, "Vex"))["heat"] == {"Raygun Pistol": "Cool"}
    assert await exhausted(fight) == ["Rapid Dash"]


async def test_extras_join_the_next_fight_and_are_cleared_before_the_one_after(party):
    await party.play("@hal spawn 2 typical human advisor\n@hal fight start")
    assert len((await tracked(party))["combatants"]) == 2
    await party.play("@hal fight end\n@hal sheet Advisor 1\n@hal fight start")
    await party.refuse("@hal sheet Advisor 1")


async def test_three_sides_take_turns_and_a_dead_side_is_skipped(fight):
    await fight.say("@hal join Advisor 2 side Pirates")
    order = []
    for _ in range(3):
        await fight.say("@hal next")
        order.append(await up(fight))
    assert order == [(1, "Enemies"), (1, "Pirates"), (2, "Players")]
    await fight.play("@hal status Advisor 1 +dead\n@hal next")
    assert await up(fight) == (2, "Pirates")


async def test_a_fight_holds_two_hundred(fight):
    await fight.say("@hal spawn 196 typical human advisor")
    await fight.refuse("@hal spawn typical human advisor")
    assert "• Advisor 1–198" in (await fight.say("@ann tracker")).text
    assert len((await fight.say("@hal initiative ready", then=4)).rolls) == 200
    await fight.say("@hal next")
    assert len((await fight.say("@hal turn")).choices) <= 25
