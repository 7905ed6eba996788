"""Reads the line of a check: the roller's words, and whoever or whatever is against them."""

from itertools import takewhile
from typing import NamedTuple

from bot.game.call import Call
from bot.game.markup import bold, code
from bot.game.reader import VERSUS, Missing, Reader
from bot.game.reply import Choice, Refusal
from bot.game.saved import Saved, SavedRolls
from bot.tristat.checks.reckoning import usual_stats
from bot.tristat.checks.vocabulary import VOCABULARY, Option
from bot.tristat.checks.wish import LARGEST_VALUE, Wish, refuse_dice
from bot.tristat.fight.state import CROWDS
from bot.tristat.sheet import CAST, Sheet
from grammar.words import Kind, Sign, Word

MOST_RIVALS = 20
SAVED = SavedRolls(CAST.game)


class Asked(NamedTuple):
    wish: Wish
    rivals: list[Wish]

    @property
    def secret(self) -> bool:
        return Option.SECRET in self.wish.options or any(
            Option.SECRET in each.options for each in self.rivals
        )


def read_check(call: Call, sheet: Sheet | None) -> Asked:
    if SAVED.by(call):
        _write_out(call)
    own, *against = sides(call)
    asked = Asked(Wish(sheet), [])
    wish = asked.wish
    wish.read(call, own)
    for words in against:
        if words and words.next.kind is Kind.NUMBER and wish.value is None:
            _read_value(call, words, wish)
        else:
            asked.rivals.extend(_read_rivals(call, words, wish))
    if wish.value is None and not wish.from_a_sheet:
        if own and own.words[0].kind is Kind.DICE:
            refuse_dice(call, own)
        raise Missing(f"Say what to roll: a Stat, a Skill, or a Check Value after {code('vs')}.")
    if Option.REQUIRED in wish.options and not wish.skill:
        raise Missing("Name the Skill that is required.")
    if wish.from_a_sheet and sheet is None:
        raise CAST.nobody(call)
    if len(asked.rivals) > MOST_RIVALS:
        raise Refusal(f"A contest can have at most {MOST_RIVALS} rivals.")
    seen = [each.sheet.id for each in (wish, *asked.rivals) if each.sheet]
    if twice := next((each for each in seen if seen.count(each) > 1), None):
        raise Refusal(f"{bold(CAST.get(call.table, twice).name)} is in that contest twice.")
    return asked


def place_of_vs(call: Call) -> int:
    starts = (word.start for word in call.words.words if _is_versus(word))
    return next(starts, call.line.end)


def _is_versus(word: Word) -> bool:
    return word.key in VERSUS and word.kind is Kind.WORD


def sides(call: Call) -> list[Reader]:
    """The words, split at each `vs`."""
    words, found = call.words, [list[Word]()]
    for word in words.words:
        if _is_versus(word):
            found.append([])
        else:
            found[-1].append(word)
    words.at = len(words.words)
    return [Reader(call.line, side) for side in found]


def _write_out(call: Call) -> None:
    words, saved = Reader(call.line, call.words.words), SAVED.names(call)
    while words and not _is_versus(words.next):
        found: object = words.exactly(VOCABULARY, saved)
        if isinstance(found, Saved):
            found.write_out(call, words.span)
            call.skip_to(call.start)
            return
        if found is None:
            words.advance()


def _read_value(call: Call, words: Reader, wish: Wish) -> None:
    wish.value = words.take_number("the Check Value", -LARGEST_VALUE, LARGEST_VALUE)
    span, value = words.span, wish.value
    wish.read(call, words)
    if wish.from_a_sheet:
        raise Refusal(
            f"The sheet gives the Check Value, so there is no target. Make it harder with "
            f"{code('difficult')} or {code('-2')}.",
            span,
            [Choice(f"Contest against {value}", words.retyped(span, f"value {value}"))],
        )


def _read_rivals(call: Call, words: Reader, mine: Wish) -> list[Wish]:
    if words.keyword("value", "cv") or (words and words.next.kind is Kind.NUMBER):
        rival = Wish(None, words.take_number("their Check Value", -LARGEST_VALUE, LARGEST_VALUE))
        rival.read(call, words)
        if rival.from_a_sheet:
            raise Refusal("A Check Value has no Stats or Skills. Name a character instead.")
        return [rival]
    sheets = take_names(call, words)
    if not sheets:
        words.reject("a Check Value or a character", CAST.names(CAST.all(call.table)))
    rivals, start = [Wish(sheet) for sheet in sheets], words.at
    for rival in rivals[: MOST_RIVALS + 1]:
        words.at = start
        rival.read(call, words)
        if not rival.from_a_sheet:
            rival.attempt_the_same_as(mine)
            if mine.attributes and not rival.stats:
                rival.stats = usual_stats(mine)
        if not rival.from_a_sheet:
            raise Missing(f"Say what they roll, as in {code('vs Grix soul')}.")
    return rivals


def take_names(call: Call, words: Reader, *, exactly: bool = False) -> list[Sheet]:
    """The characters named next. `Guard 1-3` is three of them, but `Guard 1 -3` has a penalty."""

    def in_a_name(word: Word) -> bool:
        return word.sign is Sign.NONE or (
            word.sign is Sign.MINUS and call.line.text[word.start - 2].isdigit()
        )

    head = Reader(call.line, [*takewhile(in_a_name, words.words[words.at :])])
    named = CROWDS.named_characters(call, head, exactly=exactly)
    if named:
        words.advance(head.at)
    return named
