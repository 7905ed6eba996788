import pytest


@pytest.fixture(autouse=True)
async def vex(table):
    await table.say("@ann char new Vex human soldier rural")


async def experience(table, name="Vex"):
    return (await table.sheet(name))["experience"]


async def test_five_evenings_buy_a_gift_which_retrains_into_a_mark(table):
    for _ in range(5):
        await table.play("@hal award 1 # debriefing\n@hal award Vex 1 # motto")
    seen = [await experience(table)]
    for line in ("@ann learn luck", "@hal as Vex retrain luck", "@ann learn psyche"):
        await table.say(line)
        seen.append(await experience(table))
    assert seen == [10, 0, 5, 1]
    assert not (await table.sheet("Vex"))["breaches"]
    assert (await table.say("@ann sheet history")).text.splitlines()[-4:] == [
        "+1 Experience (motto)",
        "-10 Experience: Luck",
        "+5 Experience: retrained Luck",
        "-4 Experience: a Mark in Psyche",
    ]


async def test_the_host_awards_every_player_and_nobody_goes_below_nothing(table):
    await table.play("@bob char new Kit rhax pilot\n@hal spawn human outlaw\n@hal award 2")
    assert [await experience(table, name) for name in ("Vex", "Kit", "Outlaw 1")] == [2, 2, 0]
    await table.refuse("@ann award 5")
    await table.refuse("@hal award Vex -3")


@pytest.mark.parametrize("typed", ["learn psyche", "learn a mark in psyche", "buy mark in psyche"])
async def test_marks_cost_four_each_and_pass_the_starting_cap(table, typed):
    await table.say("@hal award 19")
    for _ in range(4):
        await table.say(f"@ann {typed}")
    await table.refuse(f"@ann {typed}")
    sheet = await table.sheet("Vex")
    assert (sheet["skills"]["Psyche"], sheet["breaches"]) == ([10], [])


async def test_a_gift_needs_its_prerequisites_which_then_cannot_be_retrained(table):
    await table.say("@hal award 50")
    assert "Strength" in (await table.refuse("@ann learn mighty strike")).text
    await table.play("@ann learn gift strength\n@ann learn mighty strike")
    assert "only once" in (await table.refuse("@ann learn mighty strike")).text
    assert "needs Strength for" in (await table.refuse("@hal as Vex retrain strength")).text


async def test_a_trait_grows_to_d12_and_no_further(table):
    await table.play("@hal award 30\n@ann char set body d8")
    for _ in range(2):
        await table.say("@ann learn increased trait body")
    assert (await table.sheet("Vex"))["traits"]["Body"] == 12
    await table.refuse("@ann learn increased trait body")


async def test_retraining_needs_the_hosts_consent(table):
    await table.say("@ann char set athletics 1")
    asked = await table.press("ann", await table.refuse("@ann retrain athletics"), "Ask the Host")
    assert (await table.press("hal", asked, "Allow")).ok
    assert await experience(table) == 2


async def test_an_upbringing_gift_can_be_retrained_and_a_legacy_gift_cannot(table):
    await table.refuse("@hal as Vex retrain leadership")
    await table.say("@hal as Vex retrain animal handling")
    assert not (await table.sheet("Vex"))["breaches"]


async def test_a_career_gift_is_retrained_only_after_a_switch_of_career(table):
    await table.refuse("@hal as Vex retrain counter-tactics")
    await table.refuse("@hal as Vex retrain career physician")
    await table.play("""
        @hal award 20
        @ann learn first aid
        @ann learn doctor
        @hal as Vex retrain career physician
        @hal as Vex retrain counter-tactics
    """)
    sheet = await table.sheet("Vex")
    assert (sheet["career"], sheet["experience"], sheet["breaches"]) == ("Physician", 5, [])


async def test_a_favorite_use_needs_a_die_and_costs_one_to_change(table):
    await table.refuse("@ann favorite psyche omens")
    await table.say("@ann favorite shooting pistols")
    await table.refuse("@ann favorite shooting rifles")
    await table.play("@hal award 1\n@ann favourite shooting rifles")
    assert await experience(table) == 0


async def test_three_goals_at_most_and_each_earns_a_gift(table):
    await table.play("@ann goal add One\n@ann goal add Two\n@ann goal add Three")
    await table.refuse("@ann goal add Four")
    assert "2: Two" in (await table.refuse("@ann goal drop")).text
    await table.refuse("@ann goal done Vex 1 luck")
    await table.play("@ann goal drop 1\n@hal goal done Vex 2 insider Concord")
    sheet = await table.sheet("Vex")
    assert (sheet["story"]["goals"], sheet["breaches"]) == (["Two"], [])
    assert sheet["history"] == ["Accomplished: Three (Insider (Concord))"]


async def test_a_companion_has_no_share_in_an_award_to_everyone(table):
    await table.play("@ann char gift add leitmotif legacy\n@ann invoke leitmotif legacy")
    assert "Leitmotif" in (await table.say("@ann char list")).text
    awarded = await table.say("@hal award 2")
    assert "Vex has 2." in awarded.text
    assert "Leitmotif" not in awarded.text
