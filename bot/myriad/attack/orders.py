"""Reads the line of an `attack`: targets, weapon, range and modifiers, in any order."""

from collections.abc import Iterator
from enum import Enum, auto

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.markup import listed
from bot.game.names import Names
from bot.game.reader import COMMENT_HINT, Reader
from bot.game.reply import Refusal
from bot.myriad.catalogue.attack_powers import Modify
from bot.myriad.catalogue.gear import Label
from bot.myriad.catalogue.powers import Use
from bot.myriad.completing import foes_first, is_named
from bot.myriad.crowd import crowds, take_crowd
from bot.myriad.gifts.charges import ANYWAY
from bot.myriad.gifts.declaring import fitting
from bot.myriad.gifts.situation import Situation
from bot.myriad.rolls.pool import with_arm
from bot.myriad.rolls.wish import MODIFIERS, Declared, Term, Wish, own_words
from bot.myriad.sheet.naming import arm_names, take_arm
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import RANGE_NAMES, Purpose, Range
from bot.myriad.variants.settings import STUNT_ATTACKS, is_on
from bot.myriad.variants.stunts import STUNT_NAMES, Stunt
from grammar.words import Sign


class Extra(Enum):
    DASH = auto()
    CORNERED = auto()
    ANYWAY = auto()


_EXTRAS = Names(
    [("dash", Extra.DASH), ("cornered", Extra.CORNERED)],
    [("dashing", Extra.DASH), (ANYWAY, Extra.ANYWAY)],
)


class AttackLine:
    def __init__(self, call: Call, sheet: Sheet, *targets: Sheet) -> None:
        self.wish = Wish(sheet)
        self.targets = list(targets)
        self.arms: list[Arm] = []
        self.at: Range | None = None
        self.extras: set[Extra] = set()
        self.stunt: Stunt | None = None
        self.options: frozenset[str] = frozenset()
        """Each a gift's id and the option that was picked for it."""
        self._call, self._sheet = call, sheet
        self._people = crowds(call, CAST.all(call.table))
        while call.words:
            self._read(call.words)

    def _read(self, words: Reader) -> None:
        sheet = self._sheet
        if words.keyword("at", "range", "at range", "to", "and", "the", "my"):
            return
        if words.keyword("with", "w", "using"):
            words.keyword("a", "the", "my")
            own = own_words(sheet, weapons=False)
            if not (words.at_dice() or (words.peek(own) and not words.peek(arm_names(sheet)))):
                self.arms.append(take_arm(words, sheet))
        elif words.at_dice():
            self.wish.read(words)
        elif words.peek(self._people) and not words.signed(Sign.MINUS):
            self.targets += take_crowd(self._call, words)
        else:
            with from_the_sheet(sheet):
                self._read_name(words, own_words(sheet, weapons=False))

    def _read_name(self, words: Reader, own: Names[Term]) -> None:
        vocabularies: list[Names[object]] = [self._people, arm_names(self._sheet), RANGE_NAMES]
        vocabularies += [_EXTRAS, MODIFIERS, own, STUNT_NAMES]
        start = words.at
        what = "a part of an attack that I know" if self.targets else "a character at this table"
        found = words.take(what, *vocabularies, hint=COMMENT_HINT if self.targets else "")
        if isinstance(found, Arm):
            self.arms.append(found)
        elif isinstance(found, Range):
            if self.at not in (None, found):
                raise Refusal("An attack has only one range.", words.span)
            self.at = found
        elif isinstance(found, Stunt):
            if self.stunt not in (None, found):
                raise Refusal("An attack can be only one kind of stunt.", words.span)
            self.stunt = found
        elif isinstance(found, Extra):
            self.extras.add(found)
        else:
            words.at = start
            if type(found) is tuple:
                self.targets += take_crowd(self._call, words)
            else:
                self.wish.read(words, MODIFIERS, own)
                if isinstance(found, Declared):
                    self._read_option(words, found.gift)

    def _read_option(self, words: Reader, key: str) -> None:
        gift = next(owned.gift for owned in self._sheet.gifts if owned.id == key)
        options = [
            power.option for power in gift.powers if isinstance(power, Modify) and power.option
        ]
        names = Names((option, option) for option in options)
        optional = any(isinstance(power, Modify) and not power.option for power in gift.powers)
        if options and (words.peek(names) or not optional):
            what = f"how {gift.name} is used: {listed(options, 'or')}"
            self.options |= {f"{key} {words.take(what, names)}"}

    @property
    def distinct_targets(self) -> list[Sheet]:
        return list({each.id: each for each in self.targets}.values())

    def weapons_and_grenade(self) -> tuple[list[Arm], Arm | None]:
        if not any(arm.weapon.launcher for arm in self.arms):
            return self.arms, None
        grenade = next((arm for arm in self.arms if Label.GRENADE in arm.weapon.labels), None)
        return [arm for arm in self.arms if arm is not grenade], grenade


def plain_line(call: Call, sheet: Sheet) -> AttackLine:
    """For a gift's own way of attacking, which has none of the trimmings of `attack`."""
    line = AttackLine(call, sheet)
    if line.stunt or line.extras or line.options:
        raise Refusal("That takes only targets, a weapon, a range and what any roll takes.")
    return line


def attack_words(call: Call) -> Iterator[str]:
    """For autocomplete."""
    targets = foes_first(call)
    if not is_named(call, CAST.names(CAST.all(call.table))):
        yield from targets
    if sheet := CAST.acting(call):
        yield from (f"with {arm.name}" for arm in sheet.arms)
        yield from (arm.name for arm in sheet.arms)
        for arm in sheet.arms:
            yield from declarable(sheet, replace(with_arm(Purpose.ATTACK, arm), aimed=True))
    yield from (f"at {band.label}" for band in Range)
    yield from Stunt if is_on(call.table, STUNT_ATTACKS) else [Stunt.DISARM]
    yield from targets


def declarable(sheet: Sheet, situation: Situation) -> Iterator[str]:
    for powers in fitting(sheet, situation).values():
        for at, power in powers:
            if power.use is Use.DECLARE:
                option = power.option if isinstance(power, Modify) else ""
                yield f"{sheet.gifts[at].name} {option}".strip()
