"""What the builder shows at each step: what is chosen, what is left, and the menus."""

from collections.abc import Iterable
from enum import auto

import msgspec

from bot.game.entry import Entry
from bot.game.markup import bold, counted, listed
from bot.game.reply import MOST_OPTIONS, Choice, Field, Menu
from bot.myriad.catalogue.books import CAREERS, GEAR, LEGACIES, TRIOS, UPBRINGINGS
from bot.myriad.catalogue.gear import Label, Outfit, Weapon
from bot.myriad.catalogue.homebrew import gift_name
from bot.myriad.catalogue.origins import Career, Legacy, Origin
from bot.myriad.characters.showing import summary, traits_of
from bot.myriad.sheet.creation import suggested_gifts, trio_gifts, with_picks
from bot.myriad.sheet.legality import (
    is_free_at_the_start,
    obstacle,
    picks_left,
    starting_dice,
)
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import SKILLS, Word


class Step(Word):
    LEGACY = auto()
    UPBRINGING = auto()
    CAREER = auto()
    BEST = auto()
    WORST = auto()
    GIFTS = auto()
    MARKS = auto()
    GEAR = auto()


class Build(msgspec.Struct, frozen=True, omit_defaults=True):
    step: Step = Step.LEGACY
    legacy: str = ""
    upbringing: str = ""
    sheet: Sheet | None = None
    suggested: dict[str, int] = {}
    """The Marks that the career would have."""


Screen = tuple[list[str], list[Choice]]

_PARTS = ("legacy", "upbringing", "career", "Traits", "gifts", "Marks", "gear and name")
_PART_OF = dict(zip(Step, (0, 1, 2, 3, 3, 4, 5, 6), strict=True))


def screen(build: Build) -> tuple[str, list[Choice]]:
    part = _PART_OF[build.step]
    lines, choices = _of_a_sheet(build, build.sheet) if build.sheet else _of_origins(build)
    if part:
        choices.append(Choice("Back", "char build back"))
    left = f" Still to come: {', '.join(_PARTS[part + 1 :])}." if _PARTS[part + 1 :] else ""
    title = f"{bold(f'New character, {part + 1} of {len(_PARTS)}: {_PARTS[part]}')}.{left}"
    return "\n".join([title, *lines]), choices


def _menu(
    label: str, command: str, names: Iterable[str], least: int = 1, most: int = 1
) -> list[Choice]:
    options = tuple(names)[:MOST_OPTIONS]
    menu = Menu(options, least, min(most, len(options)))
    return [Choice(label, f"char build {command}", menu=menu)] if options and most else []


def _names(entries: Iterable[Entry]) -> list[str]:
    return [entry.name for entry in entries]


def _grants(origin: Origin) -> str:
    skills = origin.skills if isinstance(origin, Career) else ()
    if isinstance(origin, Legacy):
        skills = tuple(skill for trait in origin.traits for skill in trait.skills)
    parts = [
        ", ".join(skill.title() for skill in skills),
        ", ".join(map(gift_name, origin.gifts)),
    ]
    return f"{bold(origin.name)}: {'; '.join(filter(None, parts))}"


def _of_origins(build: Build) -> Screen:
    if build.step is Step.LEGACY:
        legacies = LEGACIES.values()
        return [*map(_grants, legacies)], _menu("Legacy", "legacy", _names(legacies))
    if build.step is Step.UPBRINGING:
        raised = UPBRINGINGS.values()
        return [*map(_grants, raised)], _menu("Upbringing", "upbringing", _names(raised))
    usual = [career for career in CAREERS.values() if not career.appendix]
    others = [career for career in CAREERS.values() if career.appendix]
    return [f"{bold(c.name)}: {', '.join(s.title() for s in c.skills)}" for c in usual], [
        *_menu("Career", "career", _names(usual)),
        *_menu("Other careers, if the Host agrees", "career", _names(others)),
    ]


def _of_a_sheet(build: Build, sheet: Sheet) -> Screen:
    traits = traits_of(sheet)
    dice = " · ".join(f"{name} d{sides}" for name, sides in traits.items())
    match build.step:
        case Step.BEST:
            return [_grants(sheet.careers[sheet.career]), f"Suggested: {dice}"], [
                *_menu("The two Traits at d8", "best", traits, 2, 2),
                Choice("Take the suggestion", "char build best suggested"),
            ]
        case Step.WORST:
            count = starting_dice(sheet).count(4)
            rest = [name for name, sides in traits.items() if sides == 6]
            label = f"The {counted(count, 'Trait').removeprefix('1 ')} at d4"
            return [f"{listed(rest)} are left. {label}?"], _menu(label, "worst", rest, count, count)
        case Step.GIFTS:
            return _of_gifts(sheet)
        case Step.MARKS:
            return _of_marks(sheet, build.suggested)
    return _of_gear(sheet)


def _of_gifts(sheet: Sheet) -> Screen:
    left = picks_left(sheet)
    trios = {
        trio.name: with_picks(sheet, trio_gifts(trio)).gifts[len(sheet.gifts) :]
        for trio in TRIOS.values()
    }
    trios = {name: gifts for name, gifts in trios.items() if gifts and left > 2}
    advice = [owned.name for owned in suggested_gifts(sheet) if not obstacle(sheet, owned)]
    lines = [
        f"You have {', '.join(owned.name for owned in sheet.gifts)}.",
        f"{bold(left)} left to choose.",
    ]
    lines += [f"{bold(name)}: {', '.join(g.name for g in gifts)}" for name, gifts in trios.items()]
    fields = [
        Field(f"Gift {n + 1}, with its choice if it has one", "gift", required=not n, longest=80)
        for n in range(left)
    ]
    return lines, [
        *_menu("A ready-made trio", "gifts", trios),
        *_menu("Gifts that suit the career", "gifts", advice, 1, left),
        Choice("Type any gifts", "char build gifts", form=tuple(fields[:5])),
    ]


def _of_marks(sheet: Sheet, suggested: dict[str, int]) -> Screen:
    left = sheet.ledger.start.level.marks - sum(sheet.marks.values())
    unmarked = [skill.title() for skill in SKILLS if skill not in sheet.marks]
    chosen, advice = (
        ", ".join(f"{s.title()} {n}" for s, n in m.items()) for m in (sheet.marks, suggested)
    )
    lines = [f"{bold(counted(left, 'Mark'))} left. 1 gives a d4, 2 a d6 and 3 a d8."]
    lines += [f"So far: {chosen}"] if chosen else []
    menus = [
        choice
        for each in range(min(4, sheet.ledger.start.level.most_marks), 0, -1)
        for choice in _menu(
            f"{counted(each, 'Mark')} each in…", f"marks {each}", unmarked, 1, left // each
        )
    ]
    return [*lines, f"Suggested: {advice}"], [
        *menus,
        Choice("Take the suggestion", "char build marks suggested"),
    ]


def _of_gear(sheet: Sheet) -> Screen:
    free = [gear for gear in GEAR.values() if is_free_at_the_start(sheet, gear)]
    weapons = [
        gear for gear in free if isinstance(gear, Weapon) and Label.MODIFICATION not in gear.labels
    ]
    weapons.sort(key=lambda weapon: -(weapon.price or 0))
    form = (
        Field("Name", "name", required=True, longest=40),
        Field("Personality, in a word or two", "personality", longest=40),
        Field("Motto", "motto"),
        Field("First goal", "goal"),
    )
    return [*summary(sheet)[1:], "Cheap and Affordable gear is free. Add any, then finish."], [
        *_menu("Add a gun or a bow", "gear", _names(w for w in weapons if "shooting" in w.dice)),
        *_menu(
            "Add another weapon", "gear", _names(w for w in weapons if "shooting" not in w.dice)
        ),
        *_menu("Change outfit", "gear", _names(gear for gear in free if isinstance(gear, Outfit))),
        Choice("Name it and finish", "char build finish", form=form),
    ]
