"""Reads the words that follow the name of an Attribute or a Defect."""

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache
from typing import TypeVar

from bot.game.cast import LONGEST_NAME
from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.reader import Reader
from bot.game.reply import Refusal
from bot.tristat.catalogue.attacks import Ability
from bot.tristat.catalogue.attributes import ATTRIBUTES, Attribute
from bot.tristat.catalogue.charts import MOST_RANKS, Pmv
from bot.tristat.catalogue.defects import DEFECTS, Defect
from bot.tristat.catalogue.options import Option
from bot.tristat.catalogue.skills import SKILL_GROUPS, SKILLS, Skill, SkillGroup
from bot.tristat.owned import Owned
from bot.tristat.sheet import Sheet
from bot.tristat.terms import STAT_NAMES, Stat
from grammar.words import Kind, Sign, name_key

T = TypeVar("T")

HIGHEST = 100
Pick = tuple[Attribute, Option]
"""An option that can be named by itself, such as a Combat Technique."""
Subject = Stat | Attribute | Defect | Skill | SkillGroup | Pick | Owned


class Word(Enum):
    COST = auto()
    ON = auto()
    ONE_IDENTITY = auto()
    USING = auto()
    RESISTED_BY = auto()


@dataclass
class Clause:
    """What was said of one Attribute or Defect."""

    entry: Attribute | Defect
    level: int | None = None
    label: str = ""
    options: dict[str, int] = field(default_factory=dict)
    pmvs: dict[Pmv, int] = field(default_factory=dict)
    cost: int | None = None
    linked: str = ""
    one_identity: bool = False
    skill: tuple[str, str] | None = None
    focus: Stat | None = None
    resisted_by: Stat | None = None


@cache
def subject_names() -> Names[Subject]:
    """Everything that can be put on a sheet."""
    entries: list[Attribute | Defect | Skill | SkillGroup] = [
        *SKILL_GROUPS.values(),
        *SKILLS.values(),
        *ATTRIBUTES.values(),
        *DEFECTS.values(),
    ]
    picks = [
        (entry, option)
        for entry in ATTRIBUTES.values()
        if entry.choose or (entry.picks and not entry.repeats)
        for option in entry.offered.values()
    ]
    names: list[tuple[str, Subject]] = [(pick[1].name, pick) for pick in picks]
    names += [(entry.name, entry) for entry in entries]
    names += [(stat.label, stat) for stat in Stat]
    aliases: list[tuple[str, Subject]] = [(a, pick) for pick in picks for a in pick[1].aliases]
    aliases += [(alias, entry) for entry in entries for alias in entry.aliases]
    aliases += [(f"{group.name} group", group) for group in SKILL_GROUPS.values()]
    return Names(names, aliases)


@cache
def _detail_names(key: str) -> Names[Option | Pmv | Stat | Word]:
    entry = ATTRIBUTES.get(key) or DEFECTS[key]
    names: list[tuple[str, Option | Pmv | Stat | Word]] = []
    if isinstance(entry, Defect):
        names += [("one identity", Word.ONE_IDENTITY)]
        names += [("on", Word.ON), ("for", Word.ON)] * entry.linked
    else:
        names += [("cost", Word.COST), *((pmv.label, pmv) for pmv in Pmv)]
        if Ability.MIND_OR_SOUL in entry.offered:
            names += [("using", Word.USING), ("resisted by", Word.RESISTED_BY)]
            names += [("Mind Attack", Stat.MIND), ("Soul Attack", Stat.SOUL)]
    options = entry.offered.values()
    names += [(option.name, option) for option in options]
    return Names(names, ((alias, option) for option in options for alias in option.aliases))


def details_of(clause: Clause) -> Names[object]:
    return _detail_names(clause.entry.id)


def attribute_names(sheet: Sheet) -> Names[Owned]:
    """A sheet's Attributes, by the names that they go by in play, and by the book's."""
    owned = sheet.attributes[::-1]
    book = ((name, each) for each in owned for name in (each.entry.name, *each.entry.aliases))
    return Names(((each.name, each) for each in owned), book)


def goes_on(words: Reader) -> bool:
    """Whether more words follow, with no comma before them."""
    if not words or words.next.sign is Sign.MINUS:
        return False
    gap = words.text((words.words[words.at - 1].end, words.next.start))
    return "," not in gap and ";" not in gap


def skip_to_number(words: Reader) -> None:
    """Pass over the middle word of `body to 7` or `tough level 2`."""
    ahead = words.words[words.at : words.at + 2]
    if len(ahead) == 2 and ahead[0].key in ("to", "level", "lvl") and ahead[1].kind is Kind.NUMBER:
        words.advance()


def take_detail(words: Reader, names: Names[T]) -> T | None:
    """Take one of these in full, unless the words are the longer name of the next subject."""
    if not words or words.next.kind is Kind.QUOTED:
        return None
    mine, other = names.exact(words.words, words.at), subject_names().exact(words.words, words.at)
    return words.exactly(names) if mine and (not other or mine[0] >= other[0]) else None


def in_brackets(words: Reader) -> bool:
    before = words.text((0, words.next.start))
    return before.count("(") > before.count(")") and ")" in words.line.text[words.next.start :]


def take_label(words: Reader) -> str:
    """The player's own words: in quotes, in brackets, or after `named` up to a comma."""
    start = words.at
    if words.next.kind is Kind.QUOTED:
        words.advance()
    elif words.text(words.next.span).startswith("(") or in_brackets(words):
        words.advance()
        while goes_on(words) and not words.text(words.span).endswith(")"):
            words.advance()
    elif words.keyword("named", "called"):
        start = words.at
        words.free_text("a name", 1 if words else 0)
        while goes_on(words) and words.words[start].kind is not Kind.QUOTED:
            words.advance()
    else:
        return ""
    count, words.at = words.at - start, start
    label = words.free_text("a name", count).strip("() ")
    if len(label) > LONGEST_NAME or not any(map(str.isalnum, name_key(label))):
        raise Refusal(f"A name needs from 1 to {LONGEST_NAME} letters.", words.span)
    return label


def take_option(words: Reader, clause: Clause, option: Option) -> None:
    counts = option.most > 1 or (bool(words) and words.next.count == 0)
    if counts and goes_on(words):
        words.keyword("x")
    times = words.number(option.name, 0, option.most) if counts and goes_on(words) else None
    if option.most > 1 and option.id in clause.options:
        example = code(f"{option.name.lower()} 2")
        raise Refusal(f"Name {option.name} once, with its count: {example}.", words.span)
    clause.options[option.id] = 1 if times is None else times


def take_level(words: Reader, clause: Clause) -> None:
    entry = clause.entry
    step = entry.step if isinstance(entry, Defect) else 1
    number = words.take_number(entry.name, 0, HIGHEST)
    if number % step:
        steps = f"{step}, {2 * step} or {3 * step}"
        raise Refusal(f"{bold(entry.name)} is worth {steps} Bonus Points.", words.span)
    clause.level = number // step
    words.keyword("bp")


def read_clause(words: Reader, clause: Clause, sheet: Sheet) -> Clause:
    """Take a Level, a label, options and PMVs in any order, for as long as they come."""
    while words and (goes_on(words) or in_brackets(words) or words.next.kind is Kind.NUMBER):
        start = words.at
        if words.next.kind is Kind.NUMBER and clause.level is None:
            take_level(words, clause)
        elif (detail := take_detail(words, _detail_names(clause.entry.id))) is not None:
            if isinstance(detail, Option) and _rivals(clause, detail):
                words.at = start
                break
            _take_rest(words, clause, detail, sheet)
        elif not clause.label and (label := take_label(words)):
            clause.label = label
        else:
            break
    return clause


def _rivals(clause: Clause, option: Option) -> bool:
    taken = (clause.entry.offered[key] for key, times in clause.options.items() if times)
    return bool(option.group) and any(each.group == option.group for each in taken)


def _take_rest(
    words: Reader, clause: Clause, detail: Option | Pmv | Stat | Word, sheet: Sheet
) -> None:
    match detail:
        case Option():
            take_option(words, clause, detail)
        case Pmv():
            clause.pmvs[detail] = words.take_number(f"the Rank of {detail.label}", 0, MOST_RANKS)
        case Stat():
            clause.options[Ability.MIND_OR_SOUL.value], clause.focus = 1, detail
        case Word.COST:
            clause.cost = words.take_number("the cost of a Level", 0, HIGHEST)
        case Word.ON:
            clause.linked = words.take("an Attribute on this sheet", attribute_names(sheet)).key
        case Word.ONE_IDENTITY:
            clause.one_identity = True
        case Word.RESISTED_BY:
            clause.resisted_by = words.take("a Stat", STAT_NAMES)
        case Word.USING:
            skills = Names((each.name, each) for each in SKILLS.values() if each.combat)
            skill = words.take("a combat Skill", skills)
            named = take_detail(words, skill.specialisation_names) if goes_on(words) else None
            clause.skill = skill.id, named or ""
