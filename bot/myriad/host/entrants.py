"""Who is on which side of a challenge, as people say it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.dice.die import Die
from bot.game.call import Call
from bot.game.cast import controls
from bot.game.chorus import left_out
from bot.game.markup import bold, code
from bot.game.reader import Missing, Reader
from bot.game.reply import Refusal
from bot.myriad.crowd import named_characters
from bot.myriad.fight.things import require_somebody
from bot.myriad.host.presets import Part, Preset
from bot.myriad.rolls.line import read_rollers
from bot.myriad.rolls.wish import MOST_NEEDED, VOCABULARY, own_words
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import HELPLESS, in_order
from bot.myriad.vehicles.state import TRANSPORTS, operator
from grammar.myriad import ROLL
from grammar.words import Kind, Sign, Word

_LINKS = {
    "sneak": ("past", "by", "up on", "up to", "around"),
    "chase": ("after",),
    "shadow": ("after",),
    "track": ("after",),
}
_PURSUITS = ("chase", "shadow", "track")
_GROUP_WORDS = ("together", "ahead", "driving", "riding", "on")


@dataclass
class Group:
    """Those who are named between one `vs` and the next, and how they go about it."""

    sheets: list[Sheet]
    part: Part
    together: bool
    terms: list[Word] = field(default_factory=list)
    ahead: int = 0
    driving: bool = False
    mount: Sheet | None = None
    unseen: list[Die] = field(default_factory=list)
    """What the light gives to sneaks."""


def read_groups(call: Call, key: str) -> list[list[Word]]:
    """Each group's words. `sneak past X` and a player's `chase X` need no `vs`."""
    line = call.read(ROLL)
    if line.against or key not in _LINKS:
        return [line.words, *(each.words for each in line.against)]
    words = Reader(call.line, line.words)
    named = named_characters(call, words, exactly=True)
    while words:
        link = words.at
        if words.keyword(*_LINKS[key]):
            return [line.words[:link], line.words[words.at :]]
        words.advance()
    me = CAST.acting(call)
    if key in _PURSUITS and me and named and me.id not in {each.id for each in named}:
        return [[], line.words]
    return [line.words]


def named_in(call: Call, groups: Iterable[list[Word]]) -> list[Sheet]:
    return [sheet for words in groups for sheet in read_rollers(call, Reader(call.line, words))]


def but_the_others(
    call: Call, sheets: list[Sheet], words: list[Word], groups: list[list[Word]]
) -> list[Sheet]:
    """`everyone` is everyone who is in no other group."""
    if not words or words[0].key not in ("everyone", "all"):
        return sheets
    named = {each.id for each in named_in(call, (each for each in groups if each is not words))}
    return [each for each in sheets if each.id not in named] or sheets


def read_group(call: Call, said: list[Word], preset: Preset, part: Part, *, first: bool) -> Group:
    words = Reader(call.line, said)
    group = Group(read_rollers(call, words), part, part.together)
    if part.rolls and not group.sheets:
        _reject_stranger(call, words, first=first)
    if first and not group.sheets and (actor := CAST.acting(call)):
        group.sheets = [actor]
    if preset.driving:
        _hand_to_drivers(call, group)
    for sheet in group.sheets:
        require_somebody(sheet, "be in a challenge")
    while words:
        following = said[words.at + 1].key if words.at + 1 < len(said) else ""
        scored = words.next.kind is Kind.NUMBER and following in ("success", "successes")
        if words.keyword("together"):
            group.together = True
        elif words.keyword("ahead"):
            group.ahead = words.take_number("the free successes", 1, MOST_NEEDED)
        elif scored and not group.sheets:
            group.ahead = words.take_number("the successes", 1, MOST_NEEDED)
            words.advance()
        elif preset.driving and words.keyword("driving"):
            group.driving = True
        elif preset.riding and following and words.keyword("riding", "on"):
            group.mount = CAST.take(call, words)
        else:
            group.terms.append(words.next)
            words.advance()
    only_bonuses = group.terms and all(word.sign is not Sign.NONE for word in group.terms)
    if part.rolls and only_bonuses and not group.sheets:
        raise CAST.nobody(call) if first else Missing("Name who rolls after vs.")
    return group


def _hand_to_drivers(call: Call, group: Group) -> None:
    """A vehicle's name stands for whoever is driving it."""
    vehicles = [call.table.get(TRANSPORTS, each.id) for each in group.sheets if each.inanimate]
    if not any(vehicles):
        return
    if len(vehicles) < len(group.sheets) or not all(vehicles):
        raise Refusal(f"Vehicles need a group of their own. Or name drivers, {code('driving')}.")
    group.driving = True
    for at, vehicle in enumerate(filter(None, vehicles)):
        if (driver := operator(call.table, vehicle)) is None:
            raise Refusal(f"Nobody is driving {bold(group.sheets[at].name)}.")
        group.sheets[at] = driver


def _reject_stranger(call: Call, words: Reader, *, first: bool) -> None:
    """Where a group begins, a word that is no part of a roll was meant for a name."""
    if not (words.signed(Sign.NONE) and words.next.kind is Kind.WORD):
        return
    me, ahead = CAST.acting(call), Reader(call.line, words.words)
    own = own_words(me if me and controls(call, me) and not me.hosted else None)
    if ahead.keyword(*_GROUP_WORDS) or ahead.maybe(VOCABULARY, own) is not None:
        return
    names = CAST.names(CAST.all(call.table))
    ahead.at = int(words.next.key == "the" and len(words.words) > 1)
    if not (first and me) or ahead.at or names.nearest(words.words, 0):
        ahead.reject("a character at this table", names)


def able(scene: Scene, sheets: list[Sheet]) -> list[Sheet]:
    """The helpless are left out of a group, unless the Host allows them in."""
    unable = [] if scene.call.allowed else [each for each in sheets if each.helpless]
    states = [(each.name, in_order(each.statuses & HELPLESS)[0]) for each in unable]
    if unable and len(unable) == len(sheets):
        scene.call.forbid(f"{bold(unable[0].name)} is {states[0][1]}, and cannot take part.")
    scene.lines += left_out(states)
    return [each for each in sheets if not (unable and each.helpless)]
