"""A legal character by the luck of the dice."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from bot.dice.source import Cup
from bot.myriad.catalogue.books import CAREERS, LEGACIES, TRIOS, UPBRINGINGS
from bot.myriad.catalogue.origins import Career, Legacy, Origin, Upbringing
from bot.myriad.catalogue.starts import USUAL_START, Start
from bot.myriad.sheet.creation import finished, outline, trio_gifts, with_picks
from bot.myriad.sheet.legality import starting_dice
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import SKILLS

T = TypeVar("T")

_OPENINGS = ("Bel", "Cor", "Dro", "Esk", "Fen", "Hal", "Ix", "Jor", "Kes", "Lum", "Mav", "Nim")
_MIDDLES = ("a", "e", "i", "o", "u", "ar", "en", "ol")
_ENDINGS = ("bri", "dan", "ka", "lo", "mir", "nex", "quin", "ra", "sk", "th", "vo", "zel")


def _one_of(cup: Cup, options: Iterable[T]) -> T:
    options = list(options)
    return options[cup.face(len(options)) - 1]


def random_name(cup: Cup) -> str:
    return "".join(_one_of(cup, syllables) for syllables in (_OPENINGS, _MIDDLES, _ENDINGS))


def random_character(cup: Cup, chosen: Sequence[Origin] = (), start: Start = USUAL_START) -> Sheet:
    def origin(kind: type[T], options: Iterable[T]) -> T:
        return next((each for each in chosen if isinstance(each, kind)), _one_of(cup, options))

    legacy = origin(Legacy, LEGACIES.values())
    career = origin(Career, (career for career in CAREERS.values() if not career.appendix))
    sheet = outline(legacy, career, origin(Upbringing, UPBRINGINGS.values()), start)
    dice = starting_dice(sheet)
    traits = {name: dice.pop(cup.face(len(dice)) - 1) for name in sheet.traits}
    marks: dict[str, int] = {}
    for _ in range(start.level.marks):
        likely = (*SKILLS, *career.skills, *marks, *marks)
        skill = _one_of(cup, (s for s in likely if marks.get(s, 0) < start.level.most_marks))
        marks[skill] = marks.get(skill, 0) + 1
    sheet = replace(sheet, traits=traits, marks=marks)
    return finished(with_picks(sheet, trio_gifts(_one_of(cup, TRIOS.values()))))
