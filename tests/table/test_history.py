import pytest

from bot.table.service import OPEN
from bot.terminal import door
from tests.scenes import Spoken


@pytest.fixture(autouse=True)
async def seated(table):
    await table.play("@hal host\n@ann char new Vex human soldier\n@bob char new Grix human soldier")


async def test_undo_and_redo_say_what_they_restore(table):
    await table.say("@ann char rename Nix")
    await table.say("@ann roll d8", 4)
    assert (await table.say("@ann undo")).text == "Undone: Vex is now called Nix."
    await table.sheet("Vex")
    assert (await table.say("@ann redo")).text == "Redone: Vex is now called Nix."
    await table.sheet("Nix")
    await table.refuse("@ann redo")


async def test_a_new_change_ends_redo(table):
    await table.play("@ann char rename Nix\n@ann undo\n@ann char rename Pax")
    await table.refuse("@hal redo")


async def test_undo_goes_100_deep(table):
    for number in range(103):
        await table.say(f"@ann char rename Vex {number}")
    for _ in range(100):
        await table.say("@ann undo")
    await table.refuse("@hal undo")
    await table.sheet("Vex 2")


async def test_a_player_undoes_only_their_own_change_without_dice(table):
    await table.refuse("@ann undo")
    await table.say("@bob assist Vex d8", 8)
    await table.refuse("@bob undo")
    helped = await table.sheet("Vex")
    await table.play("@hal undo\n@hal redo")
    assert await table.sheet("Vex") == helped


async def test_a_change_of_host_is_not_undone(table):
    await table.play("@hal host add @bea\n@hal undo")
    assert "@bea" in (await table.say("table")).text


async def test_a_former_host_cannot_take_back_what_they_did_as_one(table):
    await table.play("@hal host add @bea\n@hal spawn typical human outlaw\n@bea host remove @hal")
    await table.refuse("@hal undo")
    await table.say("@bea undo")
    await table.refuse("@hal redo")


async def test_undo_and_the_log_keep_the_hosts_sheets_secret(table):
    await table.play("@hal spawn 1 typical human outlaw\n@hal as Outlaw char gift add luck")
    await table.say("@hal save Luckless d4")
    for line in ("@hal undo", "@hal undo", "@hal redo", "@ann log 5"):
        assert "Luck" not in (await table.say(line)).text
    assert "Luck" in (await table.say("@hal log")).text


async def test_a_secret_is_for_the_roller_and_the_hosts_of_the_time(table):
    secret = await table.say("@ann roll d12 secret # the vault", 11)
    await table.say("@hal host add @bea")
    for who, may in {"ann": True, "hal": True, "bob": False, "bea": False}.items():
        log = await table.say(f"@{who} log 2")
        opened = await table.tables.press(
            door.request(f"@{who} "), secret.answer.said[0].prompt, OPEN
        )
        assert ("vault" in log.text, "vault" in Spoken(opened).text) == (may, may)
        assert log.answer.said[0].reply.secret is may
        assert may or "Vex rolls in secret." in log.text


async def test_an_undone_defence_can_be_asked_for_again(table):
    await table.play(
        "@hal host\n@hal table system tristat d6\n@ann char new Kira\n@hal char new Boss"
    )
    asked = await table.say("@hal attack Kira", 1, 2)
    await table.press("ann", asked, "Dodge", 6, 6)
    again = await table.press("ann", await table.say("@hal undo"), "Ask again")
    assert (await table.press("ann", again, "Dodge", 1, 1)).ok


@pytest.mark.parametrize("line", ["undo 2", "undo all", "redo 2"])
async def test_undoing_several_at_once_is_told_how(table, line):
    assert "one change at a time" in (await table.refuse(f"@hal {line}")).text
