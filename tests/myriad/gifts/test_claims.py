"""Gifts that change a plain roll, and the standing orders for them."""

import pytest

from bot.terminal import door
from tests.myriad.bare import bare
from tests.myriad.gifts.shows import case, shows


@pytest.fixture
async def vex(table):
    async def with_gifts(*gifts, gear=(), foe=()):
        await table.say("@hal host")
        await bare(table, "Vex", "ann", gifts=gifts, gear=gear)
        await bare(table, "Grix", gifts=foe)
        return table

    return with_gifts


async def exhausted(table):
    return (await table.sheet("Vex"))["exhausted"]


def faces(spoken):
    return [die["face"] for die in spoken.roll(who="Vex")["dice"]]


@pytest.mark.parametrize(
    ("gift", "faction", "skills"),
    [
        case("antiquarian-secrets", "Antiquarians", "academics observation questioning"),
        case("apparat-secrets", "Apparat", "craft fighting tactics"),
        case("concord-secrets", "Concord", "academics craft transport"),
        case("doppler-secrets", "Dopplers", "academics deceit evasion"),
        case("leveler-secrets", "Levelers", "craft fighting shooting"),
        case("lauferwelt-secrets", "Lauferwelt", "fighting shooting tactics"),
        case("malmignatti-secrets", "Malmignatti", "athletics craft presence"),
        case("metanoic-secrets", "Metanoic Corps", "athletics endurance evasion"),
        case("panopticon-secrets", "Panopticon", "negotiation observation questioning"),
        case("philemonite-secrets", "Philemonites", "negotiation questioning tactics"),
        case("polemologist-secrets", "Adrianna Institute", "academics presence tactics"),
        case("remanence-secrets", "Remanence", "psyche presence tactics"),
        case("solar-secrets", "Solar Creed", "craft negotiation questioning"),
        case("tzigane-secrets", "Tzigane", "deceit negotiation questioning"),
    ],
)
async def test_secrets_add_a_d12_that_an_insider_answers(vex, gift, faction, skills):
    table = await vex(gift, foe=[f"insider {faction}"])
    assert not (await table.say("@ann roll body", 2)).choices
    for skill in skills.split():
        rolled = await table.say(f"@ann roll mind {skill} vs Grix mind", then=2)
        claimed = await table.press("ann", rolled, "claim", 9, 3)
        assert claimed.sides(who="Vex")[0] == 12
        assert claimed.sources(who="Grix") == [("Mind", 8), ("Insider", 12)]
        assert len(await exhausted(table)) == 1
        await table.say("@ann rest")


async def test_secrets_on_another_skill_need_the_hosts_leave(vex):
    table = await vex("concord secrets")
    await table.refuse("@ann roll body concord secrets")
    await table.say("@ann roll body", 2)
    await table.refuse("@ann claim concord secrets")
    assert faces(await table.say("@hal allow as Vex claim concord secrets", 9)) == [2, 9]


@shows("tzigane-trump")
async def test_a_trump_is_inside_every_faction(vex):
    table = await vex("leveler secrets", foe=["tzigane trump"])
    rolled = await table.say("@ann roll mind craft leveler secrets vs Grix mind", then=2)
    assert rolled.sides(who="Grix") == [12, 8]


@pytest.mark.parametrize(
    ("gift", "weapon"),
    [case("concord-technology", "raygun pistol"), case("leveler-technology", "zip pistol")],
)
async def test_technology_rolls_a_factions_device_again_and_a_rest_recharges_it(vex, gift, weapon):
    table = await vex(gift, gear=[weapon, "magnum pistol"])
    assert not (await table.say("@ann roll magnum pistol", then=2)).choices
    rolled = await table.say(f"@ann roll {weapon}", then=2)
    assert set(faces(await table.press("ann", rolled, "claim", then=4))) == {4}
    assert await exhausted(table)
    await table.say("@ann rest")
    assert not await exhausted(table)


@shows("personality")
async def test_personality_joins_the_roll_that_was_seen(vex):
    table = await vex("personality Bold")
    rolled = await table.say("@ann roll body mind", 2, 3)
    assert faces(await table.press("ann", rolled, "Personality", 12)) == [2, 3, 12]
    assert await exhausted(table) == ["Personality"]


@shows("luck")
async def test_a_second_luck_goes_on_the_same_die(vex):
    table = await vex("luck", "luck")
    await table.say("@ann roll body mind", 1, 2)
    assert faces(await table.say("@ann claim luck on body", 3, 2)) == [3, 2]
    await table.refuse("@ann claim luck on mind")
    assert faces(await table.say("@ann claim luck", 2, 7)) == [7, 2]


@shows("knack")
async def test_a_knack_rolls_its_own_skill_again_and_the_worse_roll_stands(vex):
    table = await vex("knack craft")
    assert not (await table.say("@ann roll mind deceit", then=2)).choices
    rolled = await table.say("@ann roll mind craft vs d6", then=4)
    again = await table.press("ann", rolled, "Vex: Knack", then=2)
    assert set(faces(again)) == {2}
    assert again.roll(who="the opposition")["dice"][0]["face"] == 4


@shows("favor-bonus")
async def test_the_favor_bonus_can_itself_take_the_re_roll(vex):
    table = await vex("favor bonus deceit")
    assert faces(await table.say("@ann roll mind deceit favor", 2, 1, 11)) == [2, 11]
    assert (await table.say("@ann roll mind deceit", 2)).sides() == [8]
    assert (await table.say("@ann roll mind shooting favor", 2)).sides() == [8]


@shows("overconfidence")
async def test_overconfidence_is_a_d12_for_and_a_d12_against(vex):
    table = await vex("overconfidence", foe=["overconfidence"])
    rolled = await table.say("@ann roll body overconfidence", then=2)
    assert (rolled.sides("test"), rolled.sides("penalty")) == ([12, 8], [12])
    resisted = await table.say("@hal as Vex roll body vs Grix body overconfidence", then=2)
    assert resisted.sides(who="Vex") == resisted.sides(who="Grix") == [12, 8]


@shows("honor")
async def test_an_oath_hinders_its_opponents_until_a_second_is_sworn(vex):
    table = await vex("honor")
    await table.refuse("@ann roll body honor vs Grix body")
    await table.say("@ann swear to duel their leader")
    assert (await table.say("@ann roll body honor vs Grix", then=2)).sides(who="Vex") == [12, 8]
    await table.refuse("@ann roll body honor")
    await table.play("@ann swear kept\n@ann swear to find the bandit")
    assert not await exhausted(table)
    await table.say("@ann swear to guard the gate")
    assert await exhausted(table) == ["Honor"]
    await table.refuse("@ann roll body honor vs Grix body")


async def test_always_claims_a_gift_when_a_roll_fails(vex):
    table = await vex("personality Bold")
    await table.say("@ann auto personality always")
    assert faces(await table.say("@ann roll body", 5)) == [5]
    assert faces(await table.say("@ann roll body", 2, 9)) == [2, 9]
    assert await exhausted(table) == ["Personality"]


async def test_always_keeps_a_specialty_to_its_own_skills(vex):
    table = await vex("biology")
    await table.say("@ann auto biology always")
    assert 12 in (await table.say("@ann roll mind academics", then=2)).sides()
    assert 12 not in (await table.say("@ann roll mind deceit", then=2)).sides()


async def test_never_switches_a_gift_off_until_the_orders_are_dropped(vex):
    table = await vex("danger sense")
    await table.say("@ann auto danger sense never")
    assert "auto never" in (await table.say("@ann sheet gifts")).text
    assert 12 not in (await table.say("@ann roll initiative", then=2)).sides()
    await table.say("@ann auto off")
    assert 12 in (await table.say("@ann roll initiative", then=2)).sides()


async def test_an_order_for_one_gift_outranks_the_order_for_all_claims(vex):
    table = await vex("luck", "personality Bold")
    await table.play("@ann auto claim never\n@ann auto luck ask")
    rolled = await table.say("@ann roll body", 2)
    assert rolled.button("Luck")
    assert len(rolled.choices) == 1


async def test_an_order_needs_a_gift_that_it_could_change(vex):
    table = await vex("increased trait body")
    await table.refuse("@ann auto increased trait never")
    await table.refuse("@ann auto luck always")


async def test_autocomplete_offers_only_gifts_that_can_be_named(vex):
    table = await vex("climbing", "frightening")
    assert await table.tables.complete(door.request("@ann roll body clim"))
    assert not await table.tables.complete(door.request("@ann roll body frig"))
