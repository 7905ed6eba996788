"""Every command's examples, aimed at what belongs to others."""

import os
import random
import re

from bot.games import GAMES
from bot.table.dispatch import Dispatcher
from tests.sweep.tables import ENCOUNTER, HIDDEN, VILLAIN

WHOLE = os.environ.get("RONDO_SWEEP") == "all"
"""Try every line, which takes many minutes, instead of a seeded few for each command."""

VICTIM = {"myriad": "Vex", "tristat": "Kira"}
HOSTED = {"myriad": "Mercenary 1", "tristat": "Thug 1"}
_OTHERS = {
    "myriad": ["Pip", "Skiff", "Mercenaries", "Players", "everyone"],
    "tristat": ["Rex", "Thugs", "Players", "everyone"],
}
_SECRET_NAMES = [HIDDEN, VILLAIN, ENCOUNTER]
_NAME = re.compile(
    r"Vex|Kira|(?:Mercenary|Thug|Guard) [0-9](?:-[0-9])?|Mercenaries|Guards|Captain Sool|Docks"
)


def commands(game):
    return Dispatcher(GAMES).commands(next(each for each in GAMES if each.id == game))


def addressed(line, person, channel):
    """With a real person and channel for the ones that an example makes up."""
    return re.sub(r"#[a-z]+-[a-z]+", f"<#{channel.id}>", line).replace("@bea", person.mention)


def guesses(game):
    """Beginnings and misspellings of secret names, none of which is itself a canary."""
    names = [name.split()[0] for name in _SECRET_NAMES] if game == "myriad" else []
    return ["hus", "hishitem", "hishbolt", *(name[:4] for name in names), *(n[:-1] for n in names)]


def aimed(command, targets):
    """Its examples with each target in the place of a name, or before the other arguments."""
    for target in targets:
        yield f"{command.name} {target}"
        for example in command.examples:
            if _NAME.search(example):
                yield target.join(_NAME.split(example, maxsplit=1))
                yield target.join(_NAME.split(example))
            elif example.startswith(f"{command.name} "):
                yield example.replace(command.name, f"{command.name} {target}", 1)


def trespasses(game, command, seed, count):
    """Some lines of each kind: as they stand, aimed at others, guessing, and in others' names."""
    victim, hosted = VICTIM[game], HOSTED[game]
    others = [victim, victim[:3].lower(), hosted, *_OTHERS[game]]
    actors = [*others, f"Kess, {victim}", *guesses(game)[3:]]
    prefixes = [*(f"as {actor}" for actor in actors), "allow", f"allow as {victim}", "ask"]
    kinds = [
        [*command.examples, *aimed(command, [victim, hosted])],
        [*aimed(command, others)],
        [*aimed(command, guesses(game))],
        [f"{prefix} {example}" for prefix in prefixes for example in command.examples],
    ]
    return some([line for kind in kinds for line in some(kind, seed, count)], seed, count)


def some(lines, seed, count):
    lines = list(dict.fromkeys(lines))
    return lines if WHOLE else random.Random(f"{seed}{lines}").sample(lines, min(count, len(lines)))
