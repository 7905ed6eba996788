"""Fights that a Host prepares in secret: each is a name and its `spawn` lines."""

import msgspec
from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import LONGEST_NAME
from bot.game.command import Commands, at_once
from bot.game.markup import bold, code, typed
from bot.game.names import Names
from bot.game.reader import Missing
from bot.game.records import Shelf
from bot.game.reply import Choice, Privacy, Refusal, Reply
from bot.myriad.enemies.spawning import spawn
from bot.myriad.fight import roster
from bot.myriad.fight.state import FIGHT
from bot.myriad.host.hiding import take_hidden
from bot.myriad.host.offstage import in_secret
from bot.myriad.host.villains import read_recruits, recruit_words
from grammar.line import read_line
from grammar.words import name_key

commands: Commands[Call] = Commands("Fight")
MOST_ENCOUNTERS, MOST_SQUADS = 50, 10
_MOST_BUTTONS = 10


class Encounter(msgspec.Struct, frozen=True):
    name: str
    squads: tuple[str, ...] = ()


ENCOUNTERS = Shelf("myriad.encounter", Encounter)


def encounter_names(call: Call) -> list[str]:
    return [each.name for each in call.table.all(ENCOUNTERS)] if call.is_host else []


def take_encounter(call: Call) -> Encounter:
    names = Names((each.name, each) for each in call.table.all(ENCOUNTERS))
    return call.words.take("an encounter of yours", names)


def _shown(encounter: Encounter) -> str:
    squads = (f"{number}. {squad}" for number, squad in enumerate(encounter.squads, 1))
    return "\n".join([bold(encounter.name), *squads])


def _store(call: Call, encounter: Encounter) -> Reply:
    call.finish()
    call.table.put(ENCOUNTERS, name_key(encounter.name), encounter if encounter.squads else None)
    text = _shown(encounter) if encounter.squads else f"{bold(encounter.name)} is dropped."
    return Reply(text, privacy=Privacy.SPEAKER_AND_HOSTS)


@commands.add(
    "encounter add",
    "NAME: SQUAD",
    "encounter add Docks: 6 typical human outlaws",
    "encounter add Docks: 2 elite troodon outlaws named Sniper hidden",
    aliases=["encounter new"],
    host=True,
    completes=lambda call: recruit_words(call) if ":" in call.line.text else encounter_names(call),
)
def add(call: Call) -> Reply:
    """Add a squad or a villain to a secret encounter, new or old, with the words of `spawn`."""
    head, colon, squad = call.line.text[call.start : call.line.end].partition(":")
    name = " ".join(head.replace('"', " ").split())
    with in_secret():
        if not (colon and name_key(name) and squad.strip()):
            raise Missing("That needs the encounter's name, a colon, and who is in it.")
        if len(name) > LONGEST_NAME:
            raise Refusal(f"A name can have at most {LONGEST_NAME} characters.")
        call.skip_to(call.start + len(head) + 1)
        take_hidden(call.words)
        read_recruits(call)
        roster.read_side(call)
        encounter = call.table.get(ENCOUNTERS, name_key(name)) or Encounter(name)
        if not encounter.squads and len(call.table.all(ENCOUNTERS)) >= MOST_ENCOUNTERS:
            raise Refusal(f"A table can keep at most {MOST_ENCOUNTERS} encounters.")
        if len(encounter.squads) >= MOST_SQUADS:
            raise Refusal(f"An encounter can have at most {MOST_SQUADS} lines.")
        return _store(call, replace(encounter, squads=(*encounter.squads, squad.strip())))


@commands.add(
    "encounter list", "[NAME]", aliases=["encounters", "encounter show"], host=True, look=True
)
def list_encounters(call: Call) -> Reply:
    """List your encounters, or show one, in private."""
    with in_secret():
        kept = [take_encounter(call)] if call.words else call.table.all(ENCOUNTERS)
    text = "\n".join(map(_shown, kept)) or f"None is prepared. {code('encounter add')} begins one."
    choices = [
        Choice(f"Start {each.name}", f"encounter start {typed(each.name)}")
        for each in kept[:_MOST_BUTTONS]
    ]
    return Reply(text, choices=choices, privacy=Privacy.SPEAKER)


@commands.add(
    "encounter drop",
    "NAME [LINE]",
    "encounter drop Docks 2",
    "encounter drop Docks",
    host=True,
    completes=encounter_names,
)
def drop(call: Call) -> Reply:
    """Drop one numbered line of an encounter, or all of it."""
    with in_secret():
        encounter = take_encounter(call)
        line = call.words.number("The line", 1, len(encounter.squads))
        rest = (each for at, each in enumerate(encounter.squads, 1) if line and at != line)
        return _store(call, replace(encounter, squads=tuple(rest)))


@commands.add(
    "encounter start", "NAME [RANGE]", "encounter start Docks", host=True, completes=encounter_names
)
def start(call: Call) -> Reply:
    """Start a fight with a prepared encounter, or add it to the fight that is going on."""
    with in_secret():
        encounter = take_encounter(call)
        opening = None if call.table.get(FIGHT) else roster.open_fight(call)
        if call.words and not opening:
            raise Refusal(
                f"A fight is going on, so they join it at its range. Give only the encounter's "
                f"name, and then move them with {code('range')}."
            )
        call.finish()
        replies = [_spawned(call, squad) for squad in encounter.squads]
    told = [reply for reply in replies if not reply.secret]
    if opening:
        opening.lines += [reply.text for reply in told]
        return roster.invite(opening)
    told = told or replies
    return replace(told[0], text="\n".join(reply.text for reply in told))


def _spawned(call: Call, squad: str) -> Reply:
    order = Call(call.table, call.speaker, read_line(squad), call.cup, call.now)
    try:
        reply = at_once(spawn(order))
        order.finish()
    except Refusal as refusal:
        way_out = f"{code('encounter drop NAME LINE')} takes that line out."
        raise Refusal(f"{code(squad)}: {refusal.message}\n{way_out}") from refusal
    return reply
