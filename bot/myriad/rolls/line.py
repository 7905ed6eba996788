"""Reads the line of a `roll`: whose dice are whose, and what they are against."""

from itertools import takewhile
from typing import NamedTuple, NoReturn

from bot.game.call import Call
from bot.game.cast import controls
from bot.game.markup import bold, code, quoted
from bot.game.names import Names
from bot.game.reader import Missing, Reader
from bot.game.reply import Choice, Refusal
from bot.game.saved import Saved, SavedRolls
from bot.myriad.crowd import named_characters
from bot.myriad.rolls.wish import VOCABULARY, Hand, NoCharacter, Term, Wish, as_a_sum, own_words
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import USUAL_TARGET, Purpose
from grammar.myriad import ROLL, Against, RollLine
from grammar.words import Kind, Sign, Span, name_key

HIGHEST_TARGET = 99
SAVED = SavedRolls(CAST.game)
_AFTER_VS = f"After {code('vs')} comes a number, the other side's dice, or a character's name."


class Asked(NamedTuple):
    wish: Wish
    target: int = USUAL_TARGET
    theirs: Hand | None = None


def read_roll(call: Call, sheet: Sheet | None) -> Asked:
    line = expanded(call, sheet)
    if not line.words:
        raise Missing("Say what to roll: dice, or the names on your sheet.")
    if len(line.against) > 1:
        raise Refusal(
            f"A roll is against one thing. {code('challenge')} compares several.",
            line.against[1].versus,
        )
    wish, mine = Wish(sheet), own_words(sheet)
    try:
        _read_own(call, Reader(call.line, line.words), wish, mine)
        return _read_against(call, line.against[0], wish, mine) if line.against else Asked(wish)
    except NoCharacter as error:
        if (
            call.is_host
            and VOCABULARY.get(call.line.text[slice(*error.span)]) is Purpose.INITIATIVE
        ):
            raise Refusal(
                f"To roll for everyone in the fight, say {code('initiative')}.",
                choices=[Choice("Roll initiative", "initiative")],
            ) from None
        raise CAST.nobody(call, error.span) from None


def read_rollers(call: Call, words: Reader) -> list[Sheet]:
    """The characters named before a roll. Quotes make Will a character, and a plus a Trait."""
    head = Reader(call.line, [*takewhile(lambda word: word.sign is not Sign.PLUS, words.words)])
    named = named_characters(call, head, exactly=True)
    doubles = {name_key(each.name) for each in named if VOCABULARY.get(each.name) is not None}
    for word in head.words[: head.at]:
        if word.kind is Kind.WORD and word.key in doubles:
            name = word.key.title()
            readings = {"The character": quoted(name), "Part of the roll": f"+{word.key}"}
            _ask(words, word.span, f"Is {bold(name)} the character or part of the roll?", readings)
    if named:
        words.advance(head.at)
    return named


def expanded(call: Call, sheet: Sheet | None) -> RollLine:
    """The line, with any saved roll written out."""
    start, line = call.start, call.read(ROLL)
    if not SAVED.by(call):
        return line
    words, saved = Reader(call.line, line.words), SAVED.names(call)
    while words:
        vocabularies: list[Names[Term | Saved]] = [VOCABULARY, saved, own_words(sheet)]
        found = None if words.at_dice() else words.maybe(*vocabularies)
        if isinstance(found, Saved):
            found.write_out(call, words.span)
            call.skip_to(start)
            return call.read(ROLL)
        if found is None:
            words.advance()
    return line


def _read_own(call: Call, words: Reader, wish: Wish, mine: Names[Term]) -> None:
    while words:
        if words.next.kind is Kind.NUMBER and not words.at_dice():
            _refuse_number(call, words)
        wish.read(words, VOCABULARY, mine)


def _refuse_number(call: Call, words: Reader) -> NoReturn:
    word = words.next
    words.advance()
    if word.sign is Sign.NONE:
        retyped = words.retyped(word.span, f"vs {word.key}")
        raise Refusal(
            f"A target needs {code('vs')} before it.",
            word.span,
            [Choice(f"vs {word.key}", retyped)],
        )
    dice_only = all(each.kind in (Kind.DICE, Kind.NUMBER) for each in words.words)
    added = words.text((words.words[0].start, words.words[-1].end))
    raise Refusal(
        f"Dice are never added up in Myriad Song: a bonus is another die, like {code('+d8')}. "
        f"{code('sum')} adds.",
        word.span,
        [as_a_sum(words, added)] if dice_only else [],
    )


def _read_against(call: Call, against: Against, wish: Wish, mine: Names[Term]) -> Asked:
    words = Reader(call.line, against.words)
    if not words or words.next.sign is not Sign.NONE:
        raise Refusal(_AFTER_VS, against.versus)
    wish.steps_for_all, wish.steps = wish.steps, 0
    if words.next.kind is Kind.NUMBER:
        if words.at_dice():
            _ask_about_number(words)
        target = words.take_number("the target", 1, HIGHEST_TARGET)
        _read_own(call, words, wish, mine)
        return Asked(wish, target)
    everyone = CAST.names(CAST.all(call.table))
    foe = None if words.at_dice() else words.take("a number, dice or a character", everyone)
    if foe and wish.sheet and foe.id == wish.sheet.id:
        raise Refusal(f"{bold(foe.name)} cannot be on both sides.", words.span)
    theirs = Hand(foe)
    # What is on a foe's sheet is not for the roller to name, or to be told of.
    vocabulary = own_words(foe if foe and controls(call, foe) else None)
    while words:
        _ask_if_either_sides(words)
        try:
            wish.read(words, VOCABULARY, vocabulary, into=theirs)
        except NoCharacter as error:
            raise Refusal(f"Whose is that? {_AFTER_VS}", error.span) from None
    if foe and not theirs.names:
        theirs.add([name for name in wish.names if name in foe.dice])
        if not (theirs.names or theirs.dice):
            raise Refusal(f"Say what {bold(foe.name)} rolls, like {code('mind questioning')}.")
    return Asked(wish, theirs=theirs)


def _ask_about_number(words: Reader) -> NoReturn:
    number, die = words.words[words.at : words.at + 2]
    span = number.start, die.end
    _ask(
        words,
        span,
        "Is that the other side's dice, or a target and a die of yours?",
        {
            f"They roll {number.key}{die.key}": f"{number.key}{die.key}",
            f"Target {number.key}, my {die.key}": f"{number.key} +{die.key}",
        },
    )


def _ask_if_either_sides(words: Reader) -> None:
    at = words.at
    if (words.keyword("plus") or words.signed(Sign.LOOSE)) and words.at_dice():
        words.dice()
        dice, span = words.text(words.span), (words.words[at - 1].end, words.span[1])
        _ask(words, span, f"Whose {dice} is that?", {"Theirs": f" {dice}", "Mine": f" +{dice}"})
    words.at = at


def _ask(words: Reader, span: Span, question: str, readings: dict[str, str]) -> NoReturn:
    choices = [Choice(label, words.retyped(span, text)) for label, text in readings.items()]
    raise Refusal(question, span, choices)
