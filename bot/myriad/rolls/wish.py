"""The words that ask for dice: Traits, skills, loose dice, gifts and options."""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from bot.dice.die import Die
from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.reader import COMMENT_HINT, Reader
from bot.game.reply import Choice, Refusal
from bot.myriad.catalogue.books import MOVES
from bot.myriad.catalogue.gear import Bonus
from bot.myriad.rolls.pool import RECIPES, check_size, named_dice, stepped
from bot.myriad.rolls.result import LOOSE
from bot.myriad.sheet.parts import Arm, Repertoire
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import SIZES, SKILLS, TRAITS, Purpose
from grammar.words import Sign, Span

MOST_NEEDED = 100
_WHAT_TO_ROLL = f"{code('skills')} shows what you can roll. {COMMENT_HINT}"


class Option(Enum):
    FAVOR = "favor"
    LIMIT = "limit"
    BONUS = "bonus"
    PENALTY = "penalty"
    INCREASE = "increase"
    DECREASE = "decrease"
    ROTE = "rote"
    SECRET = "secret"
    NEED = "need"
    PROGRESS = "progress"
    FILLER = "and"


class Rollable(NamedTuple):
    """A Trait or a skill."""

    name: str


class Wielded(NamedTuple):
    arm: str
    kind: str = "arm"


class Declared(NamedTuple):
    gift: str
    kind: str = "gift"


Term = Option | Rollable | Purpose | Wielded | Declared | Bonus

_SPELLINGS = {
    "favour": Option.FAVOR,
    "favored": Option.FAVOR,
    "favoured": Option.FAVOR,
    "favorite": Option.FAVOR,
    "favourite": Option.FAVOR,
    "limited to": Option.LIMIT,
    "limit to": Option.LIMIT,
    "limited": Option.LIMIT,
    "plus": Option.BONUS,
    "minus": Option.PENALTY,
    "increased": Option.INCREASE,
    "decreased": Option.DECREASE,
    "with": Option.FILLER,
    "w": Option.FILLER,
    "a": Option.FILLER,
}
_ON_ANY_ROLL = (Option.FAVOR, Option.LIMIT, Option.BONUS, Option.PENALTY, Option.FILLER)
_POOLS = (Purpose.DODGE, Purpose.SOAK, Purpose.INITIATIVE, Purpose.SCRAMBLE, Purpose.RALLY)

MODIFIERS: Names[Term] = Names(
    ((option.value, option) for option in _ON_ANY_ROLL),
    ((spelling, option) for spelling, option in _SPELLINGS.items() if option in _ON_ANY_ROLL),
)
VOCABULARY: Names[Term] = Names(
    [
        *((name.title(), Rollable(name)) for name in (*TRAITS, *SKILLS)),
        *((purpose.label, purpose) for purpose in _POOLS),
        *((option.value, option) for option in Option),
    ],
    [
        *_SPELLINGS.items(),
        ("secretly", Option.SECRET),
        ("needs", Option.NEED),
        ("my", Option.FILLER),
        ("for", Option.FILLER),
    ],
)
_NO_WORDS: Names[Term] = Names(())


def own_words(sheet: Sheet | None, *, weapons: bool = True) -> Names[Term]:
    return _own_words(sheet.repertoire, weapons) if sheet else _NO_WORDS


@lru_cache(maxsize=1024)
def _own_words(has: Repertoire, weapons: bool) -> Names[Term]:
    arms = has.arms if weapons else ()
    moves = {move.name for move in MOVES}
    terms: list[tuple[str, Term]] = [(name, Declared(key)) for key, name in has.gifts]
    terms += [(bonus.label, bonus) for bonus in has.bonuses]
    terms += [(name, Wielded(name)) for name in arms if name not in moves]
    return Names(terms, ((name, Wielded(name)) for name in arms if name in moves))


class Hand:
    """What one side of a roll asks for."""

    __slots__ = ("activities", "arm", "dice", "gifts", "names", "purpose", "sheet")

    def __init__(self, sheet: Sheet | None) -> None:
        self.sheet = sheet
        self.names: list[str] = []
        self.dice: list[Die] = []
        self.gifts: list[str] = []
        self.activities: list[Bonus] = []
        self.purpose = Purpose.TEST
        self.arm: Arm | None = None

    def add(self, names: Sequence[str], steps: int = 0) -> None:
        assert self.sheet
        self.names += names
        dice = named_dice(self.sheet, names)
        self.dice += stepped(dice, steps) if steps else dice


class NoCharacter(Exception):
    """A word needs a sheet, and the roller has none."""

    def __init__(self, span: Span) -> None:
        self.span = span


class Wish(Hand):
    """The roller's hand, and the options of the roll."""

    favor = rote = secret = False
    limit, need, steps = 12, 1, 0
    steps_for_all = 0
    """Increases that came last before `vs`, and so do not wait for a term."""
    progress: int | None = None
    progress_at: Span = (0, 0)
    penalty: tuple[Die, ...] = ()

    def read(self, words: Reader, *vocabularies: Names[Term], into: Hand | None = None) -> None:
        """Read one term. Its dice go into the roller's hand unless another is given."""
        hand = into or self
        if words.at_dice():
            self._read_dice(words, hand)
            return
        term = words.maybe(*vocabularies)
        if term is None:
            hint = COMMENT_HINT if hand.dice or not hand.sheet else _WHAT_TO_ROLL
            words.reject("a word that I know in a roll", *vocabularies, hint=hint)
        self.take(term, words, hand)

    def take(self, term: Term, words: Reader, hand: Hand) -> None:
        if isinstance(term, Option):
            self._read_option(term, words)
        elif isinstance(term, Declared):
            hand.gifts.append(term.gift)
        elif isinstance(term, Bonus):
            hand.activities.append(term)
        elif hand.sheet is None:
            raise NoCharacter(words.span)
        elif isinstance(term, Rollable):
            self._name(hand, (term.name,), words)
        elif hand.purpose is not Purpose.TEST:
            raise Refusal("A roll can use only one named pool or weapon.", words.span)
        elif isinstance(term, Wielded):
            arm = hand.sheet.arm(term.arm)
            assert arm
            hand.purpose, hand.arm = Purpose.ATTACK, arm
            self._name(hand, arm.weapon.dice, words)
            hand.dice += arm.item.function_dice if arm.item else ()
        else:
            hand.purpose = term
            self._name(hand, RECIPES[term], words)

    def _name(self, hand: Hand, names: Sequence[str], words: Reader) -> None:
        assert hand.sheet
        for name in names:
            if name in hand.names:
                raise Refusal(f"{bold(name.title())} is already in this roll.", words.span)
            if name not in hand.sheet.dice:
                raise Refusal(f"{bold(hand.sheet.name)} has no {name.title()} Trait.", words.span)
        hand.add(names, self.steps)
        self.steps = 0

    def _read_dice(self, words: Reader, hand: Hand) -> None:
        sign = words.next.sign
        if sign is Sign.MINUS:
            self._read_penalty(words)
        elif sign is Sign.PLUS:
            self.dice += self._loose(words, "bonus")
        else:
            hand.dice += self._loose(words, "bonus" if hand.names or sign is Sign.LOOSE else LOOSE)

    def _read_penalty(self, words: Reader) -> None:
        self.penalty += tuple(self._loose(words, "penalty"))
        check_size(self.penalty)

    def _loose(self, words: Reader, source: str) -> list[Die]:
        count, sides = read_dice(words)
        dice, steps, self.steps = [Die(sides, source)] * count, self.steps, 0
        if steps:
            dice = stepped(dice, steps)
            check_size(dice)
        return dice

    def _read_option(self, option: Option, words: Reader) -> None:
        match option:
            case Option.FAVOR:
                self.favor = True
            case Option.ROTE:
                self.rote = True
            case Option.SECRET:
                self.secret = True
            case Option.INCREASE | Option.DECREASE:
                self.steps += 1 if option is Option.INCREASE else -1
            case Option.LIMIT | Option.BONUS if words.signed(Sign.MINUS):
                raise Refusal(f"A {option.value} cannot have a minus sign.", words.next.span)
            case Option.LIMIT:
                self.limit = min(self.limit, read_die(words))
            case Option.BONUS:
                self.dice += self._loose(words, "bonus")
            case Option.PENALTY:
                self._read_penalty(words)
            case Option.NEED:
                self.need = words.take_number("the successes needed", 1, MOST_NEEDED)
            case Option.PROGRESS:
                start = words.span[0]
                self.progress = words.number("Progress", 0, 100) or 0
                self.progress_at = start, words.span[1]


def read_dice(words: Reader) -> tuple[int, int]:
    if not words.at_dice():
        words.reject(f"dice, such as {code('d8')}")
    count, sides = words.dice()
    if sides not in SIZES:
        raise Refusal(
            f"Myriad Song has no d{sides}: its dice are d4, d6, d8, d10 and d12. "
            f"{code('sum')} rolls any other.",
            words.span,
            [as_a_sum(words, f"{count if count > 1 else ''}d{sides}")],
        )
    return count, sides


def as_a_sum(words: Reader, dice: str) -> Choice:
    """The button that adds these dice up instead, as secretly as they were asked for."""
    secret = "secret" in words.line.text[: words.line.end].lower()
    command = f"sum {dice} secret" if secret else f"sum {dice}"
    return Choice(command, command)


def read_die(words: Reader) -> int:
    count, sides = read_dice(words)
    if count > 1:
        raise Refusal("That needs the size of one die.", words.span)
    return sides
