import pytest
from msgspec.structs import replace

from bot.game.people import Member
from bot.terminal import door


@pytest.fixture(autouse=True)
async def seated(table):
    await table.play("@hal host\n@ann char new Vex human soldier\n@bob char new Grix human soldier")


@pytest.mark.parametrize(
    "command",
    [
        "host",
        "host add @ann",
        "host remove @hal",
        "as Grix roll d8",
        "allow roll d8",
        "as Vex allow roll d8",
        "table set pace post",
        "table system myriad",
        "away @bob",
        "char use Grix",
        "char delete Grix for good",
        "char rename grix",
        "char rename 2d6",
    ],
)
async def test_a_player_cannot(table, command):
    await table.refuse(f"@ann {command}")


async def test_whoever_manages_the_channel_can_replace_the_host(table):
    request = replace(door.request("host remove @hal"), speaker=Member("mo", "Mo", manages=True))
    assert (await table.tables.say(request)).ok
    await table.say("@ann host")
    await table.refuse("@hal host")


async def test_the_host_acts_for_anyone_but_deletes_no_players_character(table):
    assert (await table.say("@hal as Vex roll d8", 4)).roll()["who"] == "Vex"
    await table.play("@hal away @ann\n@ann back")
    await table.refuse("@hal char delete Vex for good")


async def test_a_setting_is_kept(table):
    await table.say("@hal table set pace post")
    assert "pace: post" in (await table.say("table")).text
    await table.refuse("@hal table set pace slow")


async def test_a_player_switches_between_their_characters(table):
    await table.say("@ann char new Nix human soldier")
    assert (await table.say("@ann roll d8", 4)).roll()["who"] == "Nix"
    await table.say("@ann char use vex")
    listing = (await table.say("@ann char list")).text.splitlines()
    assert [line.partition(":")[0] for line in listing if "in use" in line] == ["Vex"]


async def test_deleting_asks_first_and_can_be_undone(table):
    asking = await table.say("@ann char delete Vex")
    assert not (await table.press("hal", asking, "Delete")).ok
    assert (await table.press("ann", asking, "Delete")).ok
    await table.refuse("@ann roll body")
    await table.say("@ann undo")
    await table.say("@ann roll body", then=4)
