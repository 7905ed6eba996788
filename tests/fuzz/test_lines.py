"""Spoilt commands, in the midst of the manual's games and of random fights."""

import re

import pytest

from bot.game.records import Records
from bot.games import GAMES
from bot.terminal.door import PLACE, request
from tests.brawls import RandomTable
from tests.fuzz.mutations import seeds
from tests.fuzz.probing import EXAMPLES, SCRIPTS, fumble, garble, tell
from tests.myriad.test_random_fights import Brawl as MyriadBrawl
from tests.tristat.fight.test_random_tri_stat_fights import Brawl as TriStatBrawl

BRAWLS = dict(zip(GAMES, (MyriadBrawl, TriStatBrawl), strict=True))


def in_a_brawl(example):
    return re.sub(r"Mercenar(y \d|ies)|(Thug|Guard) 1", "Grix", example.replace("Kira", "Kess"))


@pytest.mark.parametrize("page", SCRIPTS)
@pytest.mark.parametrize("seed", seeds(1))
async def test_spoilt_lines_of_the_manual(store, page, seed):
    table = RandomTable(store, f"{page} {seed}")
    for line in SCRIPTS[page]:
        if (await garble(table, line)).changed and table.random.random() < 0.7:
            await tell(table, "@hal undo")
        await tell(table, line)
        if table.buttons and table.random.random() < 0.3:
            await fumble(table)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
@pytest.mark.parametrize("seed", seeds(1))
async def test_spoilt_examples_of_every_command_in_a_fight(store, game, seed):
    table = BRAWLS[game](store, seed)
    await table.set_up()
    commands = table.tables.dispatcher.commands(game)
    for command in table.random.sample(commands, len(commands)):
        example = in_a_brawl(table.pick(command.examples))
        speaker = table.pick(["@ann", "@hal", "@hal as Vex allow", "@hal as Grix allow"])
        await garble(table, f"{speaker} {example}")
        await table.pick([tell, garble])(table, table.line())
        if table.buttons and table.random.random() < 0.3:
            await fumble(table)
        if command.name == "fight end":
            await tell(table, "@hal undo")


@pytest.mark.parametrize("system", ["myriad", "tristat"])
@pytest.mark.parametrize("seed", seeds(1))
async def test_odd_picks_and_forms_in_the_builder(store, system, seed):
    table = RandomTable(store, seed)
    await table.say("@hal host")
    await tell(table, f"@hal table system {system}")
    table.buttons = type(table.buttons)(maxlen=2)
    for step in range(60):
        if step % 20 == 0:
            assert (await tell(table, "@hal char build")).ok
        await fumble(table)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
@pytest.mark.parametrize("seed", seeds(1))
async def test_no_reader_goes_round_for_ever_at_a_sign_or_a_quote(store, game, seed):
    """Each word of each example is marked in turn. No draft is kept."""
    table = BRAWLS[game](store, seed)
    await table.set_up()
    await tell(table, "@hal as Grix allow attack Vex")
    records = Records(*await store.load(PLACE.own_table))
    for example in map(in_a_brawl, EXAMPLES[game]):
        for word in re.finditer(r"(?<= )\S+", example):
            for mark in ("-{}", "+{}", '"{}"', "{0} -{0}"):
                line = example[: word.start()] + mark.format(word[0]) + example[word.end() :]
                print(line)
                call = table.tables.call(request(f"@hal as Vex allow {line}"), "", records)
                _, reply = await table.tables.dispatcher.run(call)
                assert reply.text
