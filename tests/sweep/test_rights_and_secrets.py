"""Lines that are always tried, since a seeded few of the sweep's could miss them."""

import pytest

from tests.sweep.tables import CANARIES


@pytest.mark.parametrize(("game", "moment"), [("myriad", "calm")])
async def test_nobody_rolls_for_others_or_moves_the_ship_without_taking_part(
    laid, watcher, guild, channel, bob
):
    eve = guild.member("eve")
    for line in "watch Vex", "challenge Mercenary 1, Mercenary 2 body mind secret":
        for person in bob, eve:
            assert (await watcher.say(person, channel, line)).changes == {}, line
    assert (await watcher.say(eve, channel, "hyperspace charge")).changes == {}
    for line in "watch Vex, Kess", "hyperspace charge":
        assert (await watcher.say(bob, channel, line)).ok, line


@pytest.mark.parametrize(("game", "moment"), [("tristat", "calm")])
async def test_a_refusal_that_names_an_item_of_the_hosts_is_sealed(
    laid, watcher, channel, hal, bob
):
    for line in "as Thug 1 char item set hushi heavy", "as Thug 1 equip hushi hollow point":
        outcome = await watcher.say(hal, channel, line, chat=True, opener=bob)
        assert not outcome.ok
        assert "A private reply" in outcome.read_by(bob)
        assert not CANARIES.search(outcome.read_by(bob))


@pytest.mark.parametrize(("game", "moment"), [("myriad", "calm"), ("tristat", "calm")])
async def test_undoing_the_whole_evening_tells_no_secret(laid, watcher, channel, hal, bob):
    told = []
    with watcher.together():
        while (outcome := await watcher.say(hal, channel, "undo")).ok:
            told.append(outcome.read_by(bob))
    assert len(told) > 15
    assert not CANARIES.search("\n".join(told))
