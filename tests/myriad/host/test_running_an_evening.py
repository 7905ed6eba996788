"""What a Host meets in a messy evening: plain words, changes of mind, and big crowds."""

import pytest

from tests.myriad.bare import bare


@pytest.fixture(autouse=True)
async def cast(table):
    await table.say("@hal host")
    await bare(table, "Vex", "ann")
    await bare(table, "Bo", "bob")
    await table.say("@hal spawn 5 typical human laborers named Guard")


@pytest.fixture
async def fight(table, cast):
    await table.play("@hal fight start near\n@ann join\n@bob join")
    return table


def rollers(spoken):
    return {roll["who"] for roll in spoken.rolls}


def guards(*numbers):
    return {f"Guard {number}" for number in numbers or range(1, 6)}


@pytest.mark.parametrize(
    ("plain", "formal"),
    [
        ("@ann sneak past the guards", "@ann sneak vs Guards"),
        ("@ann sneak +d8 up on Guard 1 rote", "@ann sneak +d8 vs Guard 1 rote"),
        ("@hal sneak Vex, Bo past Guards", "@hal sneak Vex, Bo vs Guards"),
        ("@hal sneak everyone past the Guards", "@hal sneak Vex, Bo vs Guards"),
        ("@hal chase Guards vs everyone", "@hal chase Guards vs Vex, Bo"),
        ("@ann chase Guard 1 ahead 1", "@ann chase Vex vs Guard 1 ahead 1"),
        ("@ann chase after the guards", "@ann chase Vex vs Guards"),
        ("@ann follow Guard 2", "@ann shadow Vex vs Guard 2"),
        ("@hal rest a week", "@hal rest 7 days"),
        ("@hal rest overnight", "@hal rest"),
    ],
)
async def test_plain_words_mean_what_the_formal_ones_do(table, plain, formal):
    assert (await table.say(plain, then=4)).text == (await table.say(formal, then=4)).text


async def test_a_misspelt_name_in_a_challenge_is_called_a_name(table):
    assert "Gards is not a character" in (await table.refuse("@hal chase Gards vs Vex")).text
    assert "thugs is not a character" in (await table.refuse("@ann sneak past the thugs")).text


async def test_the_helpless_are_left_out_of_a_challenge(table):
    await table.play("@hal status Guard 2-5 +unconscious\n@hal status Bo +dying")
    sneak = await table.say("@ann sneak past Guards", then=4)
    assert rollers(sneak) == {"Vex", "Guard 1"}
    assert "Left out: Guard 2–5 (Unconscious)." in sneak.text
    assert "Bo is Dying" in (await table.refuse("@bob chase Guard 1")).text


async def test_the_dying_neither_work_nor_wait_out_days(table):
    await table.play("@hal progress new Door\n@hal status Vex +dying")
    assert "Dying" in (await table.refuse("@ann work door mind")).text
    await table.say("@hal deprive Vex, Bo of water 2 days")
    await table.say("@hal status Vex clear")
    await table.say("@hal deprive Vex of water 1 day")
    assert (await table.statuses("Vex"), await table.statuses("Bo")) == (set(), {"Sick"})


async def test_in_a_fight_work_is_a_stunt_and_no_days_pass(fight):
    await fight.play("@hal progress new Door\n@hal progress new Hull")
    await fight.say("@ann work door mind", 4)
    assert await fight.statuses("Vex") == {"Reeling"}
    await fight.refuse("@ann work door mind")
    assert (await fight.say("@bob progress door")).text == "Door: 5% (1 of 20 successes)"
    assert "in a fight" in (await fight.refuse("@hal deprive Bo of food 9 days")).text


async def test_a_mob_shares_a_line_for_each_initiative_result(fight):
    rolled = await fight.say("@hal initiative ready Guards", 4, 2, 2, 3, 5, 1, 4, 6, 3, 3)
    assert rolled.text.splitlines()[2:] == [
        "Guard 1, 3: Ready (4·2, 5·1)",
        "Guard 2, 5: Unready (2·3, 3·3)",
        "Guard 4: Ready with Focus (4·6)",
        "Yet to roll: Vex and Bo.",
    ]
    assert rollers(await fight.press("hal", rolled, "They are ready", then=4)) == {"Vex", "Bo"}


async def test_next_does_not_wait_for_a_mobs_deleted_target(fight):
    await fight.play("""
        @ann char item add raygun pistol
        @ann char item set raygun pistol in hand
        @hal range close
        @hal initiative ambush Guards
        @hal as Guards attack Vex
        @ann char delete Vex for good
    """)
    assert "Players to act" in (await fight.say("@hal next")).text


async def test_dismiss_takes_spawned_characters_away_and_nobody_else(table):
    await table.refuse("@hal dismiss everyone")
    await table.refuse("@ann dismiss Guards")
    await table.say("@hal dismiss Guard 1-2")
    await table.play("@hal fight start\n@hal dismiss Guard 3")
    assert set((await table.say("tracker")).data["combatants"]) == guards(4, 5)
    await table.say("@hal undo")
    assert set((await table.say("tracker")).data["combatants"]) == guards(3, 4, 5)


async def test_clearing_the_last_fight_away_is_said(fight):
    await fight.say("@hal fight end")
    assert "last fight: Guard 1–5." in (await fight.say("@hal spawn hawk")).text


async def test_part_of_a_villains_name_is_asked_about_in_secret(table):
    await table.say("@hal villain add human outlaw named Captain Sool")
    asked = await table.refuse("@hal spawn Sool")
    assert asked.answer.said[0].reply.secret
    assert asked.choices == ["spawn Captain Sool"]


async def test_a_squad_without_a_legacy_is_offered_one(table):
    asked = await table.refuse("@hal spawn 2 security named Cop")
    assert "Cop 1–2" in (await table.press("hal", asked, "Human")).text


async def test_hidden_may_follow_the_number_and_stays_out_of_the_opening(table):
    await table.say("@hal encounter new Docks: 2 hidden human outlaws named Sniper")
    started = await table.say("@hal encounter start Docks at near")
    assert "Sniper" not in started.text
    assert "Sniper 1–2" in (await table.say("@hal hidden")).text
    assert "A fight is going on" in (await table.refuse("@hal encounter start Docks near")).text


async def test_running_away_is_from_the_nearest_foe(fight):
    await fight.say("@hal range Vex Guard 3 close")
    await fight.say("@ann run away")
    assert "Medium: Guard 3" in (await fight.say("@ann range")).text


@pytest.mark.parametrize(
    ("boarding", "falling", "stays"),
    [("pilot", "Vex", False), ("pilot belted", "Vex", True), ("pilot", "Cab, Vex", True)],
)
async def test_a_fall_unseats_unless_belted_or_falling_together(table, boarding, falling, stays):
    await table.play(f"@hal vehicle economy car Cab\n@ann board Cab {boarding}")
    await table.say(f"@hal fall {falling} 1 m", then=4)
    assert (await table.attempt("@hal disembark Vex")).ok is stays


async def test_a_fall_unhorses(table):
    await table.play("@hal spawn horse named Dob\n@hal vehicle horse Dob\n@ann board Dob")
    assert "no longer aboard Dob" in (await table.say("@hal fall Vex, Dob 1 m", then=4)).text


async def test_a_long_hazard_counts_the_blows_that_change_nothing(table):
    """Two points of #Smother, less one of Soak, is Hurt. Then three less one is Panicked."""
    told = await table.say("@hal hazard Vex vacuum 1 minute", then=4)
    assert told.text.splitlines()[:3] == [
        "Vex suffers it: Hurt",
        "Vex suffers it: Panicked",
        "Vex takes no further harm from 8 other blows.",
    ]
    assert told.text.count("Soak") == 2
    assert "`hazard Vex off`" in told.text


async def test_a_crowd_with_one_fate_has_one_line(table):
    told = await table.say("@hal damage Guards 2", then=4)
    assert told.text.splitlines()[:2] == [
        "Each of Guard 1–5 suffers it: Hurt",
        "Hazard: Damage flat 2",
    ]


async def test_smoke_conceals_those_who_dodge_it_too(fight):
    await fight.play("@ann char item add smoke grenade\n@hal range short")
    await fight.say("@hal range Guard 1-2 near")
    thrown = await fight.say("@ann attack Guard 1 with smoke grenade", 2, 2, 6, then=1)
    assert "Guard 1 dodges" in thrown.text
    rows = (await fight.say("tracker")).text.splitlines()
    concealed = " ".join(row for row in rows if "total concealment" in row)
    assert "Guard 1" in concealed
    assert "Guard 3" not in concealed


@pytest.mark.parametrize(("way", "metres"), [("across", 2), ("up", 4)])
async def test_swimming_is_a_stunt_of_a_metre_a_success_or_two_upwards(fight, way, metres):
    await fight.say("@ann char gift add swimming")
    swum = await fight.say(f"@ann swim {way}", 4, 3, 9)
    assert swum.sides() == [12, 8, 8]
    assert f"Vex makes {metres} m." in swum.text
    assert await fight.statuses("Vex") == {"Reeling"}
    await fight.say("@ann land")


async def test_the_overburdened_cannot_swim(table):
    await table.play("@ann char set body d4\n@ann char item add 7 axes")
    assert "sinks" in (await table.refuse("@ann swim across")).text


async def test_nobody_sneaks_past_their_own_watch(table):
    await table.say("@ann watch", then=4)
    assert "Nobody is on" in (await table.refuse("@ann sneak")).text
    assert rollers(await table.say("@bob sneak", then=4)) == {"Bo"}


async def test_the_helpless_are_not_given_the_wheel_and_everyone_can_get_out(table):
    await table.play("@hal vehicle economy car Cab\n@hal status Vex +dying")
    assert "Bo is aboard Cab, as pilot" in (await table.say("@hal crew Cab Players")).text
    assert (await table.say("@hal disembark everyone")).text.count("gets out") == 2


async def test_an_edited_enemy_is_offered_to_the_next_fight(table):
    await table.say("@hal as Guard 1 char gift add luck")
    started = await table.say("@hal fight start")
    assert "Not in it: Guard 1." in started.text
    assert "Guard 1 joins the Enemies" in (await table.press("hal", started, "Add Guard 1")).text


async def test_a_newcomers_words_are_understood(table):
    await table.play("@ann sleep\n@hal status Bo +hurt")
    await table.say("@ann heal Bo", then=4)
    assert await table.statuses("Bo") == set()
    await table.play("@hal fight start\n@ann join the fight")
    assert (await table.say("@ann take cover hard")).text == "Vex: hard cover."
