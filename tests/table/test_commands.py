"""What holds for every command."""

import random
import re

import pytest

from bot.dice.source import Cup, random_source
from bot.game.records import Records
from bot.games import GAMES
from bot.table.dispatch import Dispatcher
from bot.terminal import door

NOT_UNDERSTOOD = re.compile(
    "don't understand|can't read|is not a (command|word)|could be|For example"
)
SCRAPS = re.findall(
    r'"[\w -]*"|[^ \n]+',
    """
    Vex Mercenary 1 2 0 -1 99999999999 d8 2d6 d20 0d0 -d8 +d12 d% 50% vs with to on all
    body will luck personality raygun favor rote secret increase progress need limit
    Kira Guard soul difficult computers teleport unfamiliar value together for acv +2
    as allow me everyone Mercenaries 1-2 reeling near hot @ann <#1> and plus "" " " "-" "Old Tom"
    + - " ' # . , ` * ( % \\ é ß İ ² ٣ ½ 🎲 \u0301 \u202e \x00 \x02 \ud800
    """,
)


async def myriad_fight(table):
    await table.play("""
        @ann char new Vex human soldier
        @ann char item add raygun pistol
        @ann char gift add luck
        @ann save sneak speed evasion
        @hal char use Vex
        @hal fight start
        @ann join
        @hal spawn 3 typical human mercenary
    """)
    await table.say("@hal initiative ready", then=4)


async def tristat_fight(table):
    await table.play("""
        @ann char new Kira
        @ann char set body 6 mind 5 soul 7, teleport 2 targets 1, divine relationship 2
        @ann save hack mind computers
        @hal fight start
        @ann join
        @hal spawn 3 Guard
        @hal char use Kira
    """)
    await table.say("@hal initiative", then=2)


FIGHTS = {"myriad": myriad_fight, "tristat": tristat_fight}


@pytest.fixture(params=GAMES, ids=lambda game: game.id)
def game(request):
    return request.param


@pytest.fixture
def commands(game):
    return Dispatcher(GAMES).commands(game)


@pytest.fixture
async def run(table, game):
    """Runs a line in the middle of a fight, and keeps nothing."""
    await table.play(f"@hal host\n@hal table system {game.id}")
    await FIGHTS[game.id](table)
    await table.say("@ann roll body", then=2)
    records = Records(*await table.store.load(door.PLACE.own_table))

    def run(line):
        call = table.tables.call(door.request(line), door.PLACE.own_table, records)
        call.cup = Cup(random_source(1))
        return table.tables.dispatcher.run(call)

    return run


def test_every_summary_fits_a_slash_description(commands):
    assert [each.name for each in commands if not 1 <= len(each.summary) <= 100] == []


def test_no_two_commands_share_a_name(commands):
    names = [name for each in commands for name in (each.name, *each.aliases)]
    assert [name for name in names if names.count(name) > 1] == []


async def test_every_example_is_understood(run, commands):
    puzzling = {}
    for example in (example for each in commands for example in each.examples):
        ok, reply = await run(f"@hal {example}")
        if not ok and NOT_UNDERSTOOD.search(reply.text):
            puzzling[example] = reply.text
    assert puzzling == {}


async def test_help_shows_an_example_of_every_command(table, game, commands):
    await table.play(f"@hal host\n@hal table system {game.id}")
    for each in commands:
        assert each.examples[0] in (await table.say(f"help {each.name}")).text
    for topic in (await table.say("help")).choices:
        await table.say(topic)


async def test_help_teaches_a_command_that_heads_a_family(table):
    lesson = (await table.say("help host")).text
    assert lesson.startswith("host\nBecome the Host")
    assert "host add" in lesson


async def test_a_slip_in_a_commands_second_word_is_suggested(table):
    assert (await table.refuse("char renmae Nix")).choices == ["char rename Nix"]


async def test_no_text_makes_a_command_or_its_completion_raise(table, run, commands):
    pick = random.Random(3)
    for each in commands:
        for _ in range(40):
            scraps = pick.choices(SCRAPS, k=pick.randrange(5))
            start = pick.choice([each.name, *each.examples])
            who, gap = pick.choice(["hal", "ann", "cy"]), pick.choice([" ", " ", ""])
            line = f"@{who} {start} {gap.join(scraps)}"
            _, reply = await run(line)
            assert reply.text.encode(), line
            await table.tables.complete(door.request(line))
