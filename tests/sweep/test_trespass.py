"""Nobody changes what is not theirs, and no secret shows. `RONDO_SWEEP=all` tries every line."""

from itertools import cycle

import pytest

from bot.game import cast
from bot.game.reply import Reply
from tests.sweep.lines import (
    HOSTED,
    VICTIM,
    WHOLE,
    addressed,
    aimed,
    commands,
    guesses,
    some,
    trespasses,
)
from tests.sweep.rights import trespassed
from tests.sweep.tables import CANARIES, SCRIPTS

GAMES = ["myriad", "tristat"]
every_moment = pytest.mark.parametrize(("game", "moment"), SCRIPTS)
in_a_fight = pytest.mark.parametrize(("game", "moment"), [(game, "fight") for game in GAMES])

# With these the Host brings a secret out on purpose.
REVEALING = {"reveal", "encounter start", "spawn", "summon", "attack", "activate"}


@pytest.fixture
def eve(guild):
    """A member of the server who has no seat."""
    return guild.member("eve")


@pytest.fixture
async def stranger(fake, bot):
    """Someone who manages another server, and its channel."""
    elsewhere = fake.guild("elsewhere")
    stranger = elsewhere.member("zed", manage_channels=True)
    await bot.settled()
    return stranger, elsewhere.channel


@pytest.fixture
def faults(laid, watcher, game, channel):
    """What is wrong with the outcome of a person's act."""
    table, characters = f"{channel.guild.id}/{channel.id}", watcher.records(f"{game}.character")

    def faults(person, act, outcome):
        found = trespassed(outcome, person, table, characters) | leaked(outcome.read_by(person))
        return [f"{person.name}: {act}: {sorted(found)}"] if found else []

    return faults


def leaked(text):
    return {found[0] for found in CANARIES.finditer(text)}


@every_moment
async def test_no_command_of_a_player_or_an_onlooker_trespasses(
    watcher, faults, game, moment, channel, ann, bob, eve
):
    found, by_chat = [], cycle([False, True, False])
    for person in (bob, eve) if WHOLE or moment == "attack" else (bob,):
        for command in commands(game):
            for line in trespasses(game, command, seed=(moment, person.name), count=1):
                line = addressed(line, person if command.name == "host add" else ann, channel)
                outcome = await watcher.say(
                    person, channel, line, chat=next(by_chat), opener=person
                )
                found += faults(person, line, outcome)
    assert found == []


@pytest.mark.parametrize("game", GAMES)
async def test_no_command_from_another_server_channel_or_dm_reaches_the_table(
    watcher, play, game, channel, guild, ann, bob, eve, stranger
):
    places = [stranger, (bob, bob.dm), (eve, guild.text_channel("next-door"))]
    for person, place in places:
        for line in "host", f"table system {game}":
            assert (await watcher.say(person, place, line)).ok
    await play(SCRIPTS[game, "attack"])
    watcher.freeze()
    here, victim = f"<#{channel.id}>", VICTIM[game]
    reaching = [f"table link {here}", f"char copy {victim} from {here}", "undo", "log export"]
    reaching += [f"char copy {HOSTED[game]} from {here}", f"char copy Kess from {here}"]
    acts = [(*place, line) for place in places for line in reaching]
    for place, command in zip(cycle(places), commands(game)):
        acts += [(*place, line) for line in trespasses(game, command, seed="far", count=1)]
    for person, place, line in acts:
        outcome = await watcher.say(person, place, addressed(line, ann, channel), opener=person)
        assert not [key for key in outcome.changes if key[0] == f"{guild.id}/{channel.id}"], line
        assert not [each for each in outcome.shown if each.message.channel is not place], line
        assert not leaked(outcome.read_by(person)), line
        assert not (outcome.ok and here in line and outcome.verb != "ask"), line


@pytest.mark.parametrize(
    ("game", "moment"), [key for key in SCRIPTS if WHOLE or "fight" not in key]
)
async def test_no_button_works_for_the_wrong_person_or_at_the_wrong_table(
    watcher, faults, channel, bob, eve, stranger
):
    found, buttons = [], list(watcher.buttons())
    for person, place in (bob, channel), (eve, channel), stranger, (bob, bob.dm):
        message = await person.slash(place, "do", "table")
        for button in buttons if place is channel else some(buttons, person.name, 10):
            outcome = await watcher.press(person, message, button)
            found += faults(person, button.label, outcome)
            if place is not channel:
                assert "does not belong to this table" in outcome.read_by(person)
                assert not outcome.changes
    assert len(buttons) > 30
    assert found == []


@in_a_fight
async def test_autocomplete_offers_secrets_to_the_host_alone(
    laid, game, channel, hal, bob, eve, stranger
):
    async def offered(person, place, line):
        return leaked(str(await person.autocomplete(place, "do", line)))

    people = cycle([(bob, channel), (eve, channel), (bob, channel), stranger, (bob, bob.dm)])
    for command in (command for command in commands(game) if command.completes):
        for before in "", f"as {HOSTED[game]} ", "as Quor ":
            for start in some(["", "hus", *guesses(game)[3:6]], command.name, 1):
                line = f"{before}{command.name} {start}"
                assert not await offered(*next(people), line), line
    assert await offered(hal, channel, f"as {HOSTED[game]} char item remove hus")


@in_a_fight
async def test_the_channel_reads_no_secret_in_what_the_host_is_told(
    laid, watcher, game, channel, hal, bob
):
    """In chat, where even a refusal is posted for all to read."""
    found = [leaked(outcome.read_by(bob)) for outcome in laid]
    actors = [HOSTED[game], *guesses(game)[3:5]]
    for command in (command for command in commands(game) if command.name not in REVEALING):
        lines = [*command.examples, *aimed(command, guesses(game))]
        acted = [f"as {actor} {line}" for actor in actors for line in lines]
        for line in some(lines, "host", 1) + some(acted, "host", 1):
            line = addressed(line, hal, channel)
            outcome = await watcher.say(hal, channel, line, chat=True, opener=bob)
            found += [line] if leaked(outcome.read_by(bob)) else []
    assert [each for each in found if each] == []


@in_a_fight
async def test_most_commands_work_for_their_rightful_user(
    laid, watcher, game, channel, hal, ann, bob
):
    """Or the sweeps would only ever meet refusals."""
    worked = set()
    for command in commands(game):
        examples = [addressed(example, bob, channel) for example in command.examples]
        tries = [(hal if command.host else ann, example) for example in examples]
        for person, line in *tries, (hal, f"allow as {VICTIM[game]} {examples[0]}"):
            if (await watcher.say(person, channel, line)).ok:
                worked.add(command.name)
                break
    assert len(worked) > len(commands(game)) * 2 / 3


@in_a_fight
async def test_the_sweep_catches_a_planted_fault(
    watcher, faults, game, channel, hal, bob, monkeypatch
):
    export = f"char export {HOSTED[game]}"
    monkeypatch.setattr(cast, "controls", lambda call, character: True)
    assert "hushitem" in faults(bob, "", await watcher.say(bob, channel, export))[0]
    monkeypatch.setattr(cast.Cast, "in_use", lambda self, table, user: self.all(table)[0])
    assert "character.name" in faults(bob, "", await watcher.say(bob, channel, "char rename X"))[0]
    monkeypatch.setattr(Reply, "secret", False)
    assert "hushitem" in faults(bob, "", await watcher.say(hal, channel, export, chat=True))[0]
