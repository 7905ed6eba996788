"""Hidden combatants, kept villains and prepared encounters."""

import re

import pytest

from bot.games import GAMES
from bot.table.dispatch import Dispatcher
from bot.terminal import door
from tests.scenes import Table

SECRETS = re.compile("zyxan|quorl|wharf", re.IGNORECASE)
PREPARE = """
    @hal host
    @ann char new Vex human soldier
    @hal villain new enforcer troodon outlaw named Quorl
    @hal encounter add Wharf: 2 typical human outlaws
    @hal encounter add Wharf: 3 elite human outlaws named Zyxan hidden
"""


@pytest.fixture
async def wharf(table):
    await table.play(PREPARE)
    await table.play("""
        @hal encounter start Wharf near
        @ann join
        @hal initiative ambush Outlaws
    """)
    return table


def overheard(spoken):
    """What the rest of the table gets of an answer."""
    replies = [said.reply for said in spoken.answer.said]
    return " ".join(reply.notice if reply.secret else repr(reply) for reply in replies)


async def test_nothing_that_a_player_can_say_or_type_shows_a_secret(wharf):
    for command in Dispatcher(GAMES).commands(GAMES[0]):
        for words in ("", "Zyx", "Zyxen 1", "Quo", "Wha", "everyone"):
            line = f"@ann {command.name} {words}"
            spoken = await wharf.attempt(line, then=2)
            assert not SECRETS.search(repr(spoken.answer.said)), line
            completions = await wharf.tables.complete(door.request(line))
            assert not SECRETS.search(" ".join(completions)), line


async def test_nothing_that_the_host_says_aloud_shows_a_secret(wharf):
    lines = """
        spawn Quorl hidden; spawn 2 wibble named Zyxan hidden; hidden; villains; encounters
        as Zyxans roll will; as Zyxan 1 sheet; as Zyxan 2 status +hurt; as Zyxan 1 guard
        as Zyxan 1 attack Nobody; as Quorl char set body d12; reveal Zyxen; hidden drop Zyxan 3
        undo; redo; join everyone; initiative ready; status everyone +hurt; as Enemies guard
        tracker; waiting; turn; char list; log; next; attack Zyxen; fight end; log fight
    """
    for line in re.split("[;\n]", lines.strip()):
        assert not SECRETS.search(overheard(await wharf.attempt(f"@hal {line}", then=4))), line
    assert not SECRETS.search((await wharf.say("@ann log 50")).text)


async def test_a_hidden_name_is_refused_like_any_unknown_one(wharf):
    before = [(await wharf.refuse(f"@ann {verb} Zyxan 1")).text for verb in ("attack", "as")]
    await wharf.say("@hal hidden drop")
    assert before == [(await wharf.refuse(f"@ann {v} Zyxan 1")).text for v in ("attack", "as")]


async def test_the_numbers_give_nobody_away(wharf):
    await wharf.say("@hal spawn hidden 4 typical human outlaws")
    assert "Outlaw 3 joins" in (await wharf.say("@hal spawn typical human outlaw")).text
    assert "Outlaw 4 comes out" in (await wharf.say("@hal reveal Outlaw 7")).text


async def test_they_are_revealed_ready_and_as_they_were_edited(wharf):
    await wharf.say("@hal as Zyxan 1 status +hurt")
    await wharf.say("@hal reveal Zyxan 1-2")
    shown = (await wharf.say("@ann tracker")).data["combatants"]
    assert shown["Zyxan 1"]["statuses"] == ["Hurt"]
    assert shown["Zyxan 2"]["in_hand"]
    assert "Zyxan 3" not in shown


async def test_an_attack_reveals_them_and_undo_hides_them_again(wharf):
    assert "come out of hiding" in (await wharf.say("@hal as Zyxans attack Vex", then=1)).text
    assert "Zyxan 1" in (await wharf.say("@ann tracker")).text
    await wharf.say("@hal undo")
    assert "Zyxan" not in (await wharf.say("@ann tracker")).text


async def test_out_of_sight_they_change_nobody_else(wharf):
    assert "nobody but" in (await wharf.refuse("@hal as Zyxan 1 status Vex +hurt")).text


async def test_the_hidden_go_with_the_fight(wharf):
    await wharf.say("@hal fight end")
    assert (await wharf.say("@hal hidden")).text == "Nobody is hidden."


async def test_villains_and_encounters_outlast_a_fight_and_a_restart(wharf, store):
    await wharf.play("""
        @hal as Quorl char gift add luck
        @hal encounter add Wharf: Quorl
        @hal spawn Quorl
        @hal status Quorl +dead
        @hal fight end
    """)
    later = Table(store)
    await later.say("@hal encounter start Wharf")
    assert list((await later.say("tracker")).data["combatants"]) == [
        "Outlaw 1",
        "Outlaw 2",
        "Quorl",
    ]
    quorl = await later.sheet("Quorl")
    assert "Luck" in quorl["gifts"]
    assert not quorl["statuses"]


async def test_a_character_is_kept_healed(wharf):
    await wharf.play("""
        @hal as Outlaw 1 char rename Scar
        @hal status Scar +dead
        @hal villain keep Scar
        @hal spawn 2 Scar
    """)
    assert await wharf.statuses("Scar 2") == set()
    await wharf.refuse("@hal villain keep Vex")


async def test_an_encounter_is_checked_edited_and_dropped(table):
    await table.play(PREPARE)
    assert "Outlaw" in (await table.refuse("@hal encounter add Wharf: 2 human outlwas")).text
    await table.refuse("@hal encounter add Wharf 2 human outlaws")
    left = await table.say("@hal encounter drop Wharf 1")
    assert left.text == "Wharf\n1. 3 elite human outlaws named Zyxan hidden"
    await table.play("@hal encounter add Wharf: Quorl\n@hal villain drop Quorl")
    assert "Quorl" in (await table.refuse("@hal encounter start Wharf")).text
    await table.say("@hal encounter drop Wharf")
    assert "Wharf" not in (await table.say("@hal encounters")).text
