"""Who is on which side of a challenge, as people say it."""

from collections.abc import Iterable

from bot.game.call import Call
from bot.game.cast import controls
from bot.game.chorus import left_out
from bot.game.markup import bold
from bot.game.reader import Reader
from bot.myriad.crowd import named_characters
from bot.myriad.rolls.line import read_rollers
from bot.myriad.rolls.wish import VOCABULARY, own_words
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import HELPLESS, in_order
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


def reject_stranger(call: Call, words: Reader, *, first: bool) -> None:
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
    states = [(each, in_order(each.statuses & HELPLESS)[0]) for each in unable]
    if unable and len(unable) == len(sheets):
        scene.call.forbid(f"{bold(unable[0].name)} is {states[0][1]}, and cannot take part.")
    scene.lines += left_out((each.name, str(state)) for each, state in states)
    return [each for each in sheets if each not in unable]
