import pytest

from bot.game.people import Member
from bot.table.request import Place, Request
from tests.scenes import Spoken

PLACES = {
    "<#1>": Place("server", "1"),
    "<#2>": Place("server", "2"),
    "<#3>": Place("server", "3", parent="1"),
    "<#4>": Place("server", "4"),
}
GAME, OTHER, THREAD, THIRD = PLACES


class Server:
    def person(self, text):
        return text.removeprefix("@")

    def place(self, text):
        return PLACES.get(text)


def request(place, who, text):
    return Request(PLACES[place], Member(who, who), text, Server())


@pytest.fixture
async def say(table):
    async def say(place, who, text):
        return Spoken(await table.tables.say(request(place, who, text)))

    await say(GAME, "hal", "host")
    await say(GAME, "ann", "char new Vex human soldier")
    return say


async def has_vex(say, place):
    return (await say(place, "ann", "sheet Vex")).ok


async def test_a_thread_plays_at_its_parents_table_until_split(say):
    assert await has_vex(say, THREAD)
    assert not (await say(THREAD, "ann", "table split")).ok
    assert (await say(THREAD, "hal", "table split")).ok
    assert (await has_vex(say, THREAD), await has_vex(say, GAME)) == (False, True)
    assert (await say(THREAD, "hal", f"table link {GAME}")).ok
    assert await has_vex(say, THREAD)


@pytest.mark.parametrize(("here", "there"), [(GAME, OTHER), (OTHER, GAME)])
async def test_the_host_links_a_channel_from_either_end(say, here, there):
    assert not (await say(here, "ann", f"table link {there}")).ok
    assert (await say(here, "hal", f"table link {there}")).ok
    assert await has_vex(say, OTHER)
    assert (await say(OTHER, "hal", "table unlink")).ok
    assert not await has_vex(say, OTHER)


async def test_a_hosts_powers_end_at_their_table(say):
    await say(OTHER, "bea", "host")
    assert not (await say(GAME, "hal", f"table link {OTHER}")).ok
    assert not (await say(OTHER, "hal", "table set pace post")).ok


async def test_only_its_owner_copies_a_character_and_the_copies_are_separate(say):
    assert not (await say(GAME, "hal", f"char copy Vex to {OTHER}")).ok
    assert (await say(GAME, "ann", f"char copy Vex to {OTHER}")).ok
    assert not (await say(GAME, "ann", f"char copy Vex to {OTHER}")).ok
    assert (await say(THIRD, "ann", f"char copy vex from {GAME}")).ok
    await say(OTHER, "ann", "char rename Nix")
    assert [await has_vex(say, place) for place in (GAME, OTHER, THIRD)] == [True, False, True]


async def test_a_button_works_only_at_its_own_table(table, say):
    button = (await say(GAME, "ann", "help")).button("help")
    assert (await table.tables.press(request(THREAD, "ann", ""), *button)).ok
    assert not (await table.tables.press(request(OTHER, "ann", ""), *button)).ok
