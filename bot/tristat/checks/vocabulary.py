"""The words of a check."""

from enum import Enum
from typing import NamedTuple

from bot.game.entry import Entry
from bot.game.names import Names
from bot.tristat.catalogue.attributes import ATTRIBUTES, Attribute
from bot.tristat.catalogue.loading import load
from bot.tristat.catalogue.skills import SKILL_GROUPS, SKILLS, Skill, SkillGroup
from bot.tristat.levels import PowerLevel
from bot.tristat.sheet import Sheet
from bot.tristat.terms import Figure, Stat


class Aspect(Entry, frozen=True, kw_only=True):
    stat: Stat
    within: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()


class Difficulty(NamedTuple):
    name: str
    steps: int
    """From Average. Easier is positive."""

    def modifier(self, level: PowerLevel) -> int:
        size = (0, *level.steps)[abs(self.steps)]
        return size if self.steps > 0 else -size


class Specialisation(NamedTuple):
    skill: str
    name: str


class Option(Enum):
    SECRET = "secret"
    UNFAMILIAR = "unfamiliar"
    REQUIRED = "required"
    SYNERGY = "synergy"


Term = (
    Stat | Figure | Skill | SkillGroup | Specialisation | Aspect | Attribute | Difficulty | Option
)

ASPECTS = load(Aspect, "aspects.toml")
LADDER = {
    steps: Difficulty(name, steps)
    for steps, name in {
        4: "Practically Guaranteed",
        3: "Extremely Easy",
        2: "Easy",
        1: "Below Average",
        0: "Average",
        -1: "Above Average",
        -2: "Difficult",
        -3: "Extremely Difficult",
        -4: "Practically Impossible",
    }.items()
}
_OFFERED: list[Skill | Aspect] = [*SKILLS.values(), *ASPECTS.values()]
VOCABULARY: Names[Term] = Names(
    [
        *((stat.label, stat) for stat in Stat),
        *((figure.upper(), figure) for figure in (Figure.ACV, Figure.DCV)),
        *((entry.name, entry) for entry in _OFFERED),
        *((each.name, each) for each in LADDER.values()),
        *((option.value, option) for option in Option),
    ],
    [
        *((alias, entry) for entry in _OFFERED for alias in entry.aliases),
        *((entry.name, entry) for entry in ATTRIBUTES.values()),
        ("very easy", LADDER[3]),
        ("hard", LADDER[-2]),
        *((alias, LADDER[-3]) for alias in ("very hard", "extremely hard", "very difficult")),
        ("unskilled", Option.UNFAMILIAR),
        ("secretly", Option.SECRET),
    ],
)
SPECIALISATIONS: dict[str, Names[Term]] = {
    skill.id: Names(
        ((name, Specialisation(skill.id, name)) for name in skill.specialisations),
        ((alias, Specialisation(skill.id, name)) for alias, name in skill.other_names),
    )
    for skill in SKILLS.values()
}


def specialisations_of(sheet: Sheet) -> list[Specialisation]:
    return [
        Specialisation(trained.id, name)
        for trained in sheet.shape.skills
        if not SKILLS[trained.id].for_attribute
        for name in trained.specialisations
    ]


def own_words(sheet: Sheet | None) -> Names[Term]:
    """What is on a sheet, which its player may shorten."""
    if sheet is None:
        return Names(())
    own: list[Specialisation | SkillGroup | Attribute] = [
        *specialisations_of(sheet),
        *(SKILL_GROUPS[each.id] for each in sheet.shape.groups),
        *(ATTRIBUTES[each.id] for each in sheet.working() if each.id in ATTRIBUTES),
    ]
    return Names((each.name, each) for each in own)
