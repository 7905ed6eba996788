import pytest


@pytest.fixture(autouse=True)
async def gifted(table):
    await table.play("@ann char gift add personality\n@bob char gift add luck")


async def test_personality_adds_a_d12_once(table):
    roll = await table.say("@ann roll body", 2)
    assert roll.choices == ["claim Personality"]
    assert not (await table.press("bob", roll, "claim")).ok
    claimed = await table.press("ann", roll, "claim", 9)
    assert (claimed.sides(), claimed.roll()["outcome"]) == ([12, 8], "success")
    assert "exhausted" in (await table.refuse("@ann claim personality")).text


async def test_a_newer_roll_closes_the_old_ones_buttons(table):
    old = await table.say("@ann roll body", 2)
    await table.say("@ann roll mind", 2)
    assert not (await table.press("ann", old, "claim")).ok


async def test_luck_turns_a_contest_for_the_other_side(table):
    await table.say("@ann roll body vs Grix", 5, 2)
    assert (await table.say("@bob claim luck", then=6)).roll(who="Grix")["outcome"] == "success"


async def test_a_late_claim_leaves_the_other_sides_newer_roll_claimable(table):
    await table.say("@ann roll body vs Grix", 5, 2)
    newer = await table.say("@ann roll mind", 2)
    await table.say("@bob claim luck", then=6)
    assert (await table.press("ann", newer, "claim", 9)).sides() == [12, 6]


async def test_a_claim_does_not_open_someone_elses_secret(table):
    await table.say("@ann roll body vs Grix secret", 5, 2)
    await table.refuse("@bob claim luck")
    assert (await table.say("@ann claim personality", 3)).answer.said[0].reply.secret
    await table.say("@hal as Grix roll mind secret", 2)
    await table.refuse("@bob claim luck")


async def test_a_rote_cannot_be_claimed_on(table):
    assert (await table.say("@ann roll body rote")).choices == []
    await table.refuse("@ann claim personality")
