"""Reads Rondo's own format. A value is read as the same words are in a command."""

import re
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from bot.game.document import Fields, Keys, Lines, as_typed, at_line, lines_of, read_value
from bot.game.markup import bold
from bot.game.reader import Reader
from bot.game.reply import Refusal
from bot.tristat.catalogue.attributes import ATTRIBUTE_NAMES
from bot.tristat.catalogue.defects import DEFECT_NAMES
from bot.tristat.catalogue.skills import SKILL_GROUP_NAMES, SKILL_NAMES, SKILLS, Skill
from bot.tristat.characters.clauses import HIGHEST, Clause, details_of, read_clause, take_label
from bot.tristat.characters.editing import MOST_SKILLS, MOST_SPECIALISATIONS
from bot.tristat.characters.nesting import DEEPEST, check_builds
from bot.tristat.characters.owning import changed, with_owned
from bot.tristat.files.state import COUNTERS, LISTS, with_state
from bot.tristat.files.writing import BEGIN, END, GAME
from bot.tristat.gear.inventory import with_item
from bot.tristat.gear.notation import read_item
from bot.tristat.owned import Owned
from bot.tristat.sheet import Sheet, Stats, Trained
from bot.tristat.terms import STAT_NAMES, Stat
from grammar.words import name_key

_POWERS = ("Attribute", "In use", "Limit", "Defect")
_TRAINING = ("Skill", "Skill Group")
_PART_KEYS = Keys((), _POWERS)
_BODY_KEYS = Keys(("Stats",), (*_POWERS, *_TRAINING))
_KEYS = Keys(("Name", "Stats", *COUNTERS), (*_POWERS, *_TRAINING, "Item", *LISTS))
_COMMA = re.compile(r'("[^"]*"|“[^”]*”)|[,;]')

Blocks = list[tuple[int, Lines]]
"""The lines of each nested build, with the number of its Begin."""


def read_character(text: str) -> Sheet:
    lines, blocks = _split(lines_of(text, GAME))
    file = Fields(lines, _KEYS)
    if not file.values["Stats"]:
        raise Refusal("The file needs a line of Stats.")
    sheet = _built(Sheet(id=0, name=as_typed(next(file.texts("Name"), ""))), file, blocks, 0)
    check_builds(sheet)
    for number, value in file.values["Item"]:
        item = read_value(number, value, read_item)
        with at_line(number):
            sheet = with_item(sheet, item)
    return with_state(sheet, file)


def _split(lines: Lines) -> tuple[Lines, Blocks]:
    own, blocks, depth = Lines(), Blocks(), 0
    for number, line in lines:
        step = {BEGIN.lower(): 1, END.lower(): -1}.get(line.lower().rstrip(": "), 0)
        if depth + step < 0:
            raise Refusal(f"Line {number}: this {END} has no {BEGIN}.")
        if step and not depth:
            blocks.append((number, []))
        elif depth + step:
            blocks[-1][1].append((number, line))
        elif not step:
            own.append((number, line))
        depth += step
    if depth:
        raise Refusal(f"Line {blocks[-1][0]}: this {BEGIN} has no {END}.")
    return own, blocks


def _built(sheet: Sheet, file: Fields, blocks: Blocks, depth: int) -> Sheet:
    if "Stats" in file.values:
        sheet = replace(
            sheet,
            stats=next(iter(file.each("Stats", _stats)), sheet.stats),
            skills=_training(file, "Skill"),
            groups=_training(file, "Skill Group"),
        )
    above: Owned | None = None
    inside = dict(blocks)
    for number, key, value in _in_order(file, blocks):
        if key in ("Attribute", "Defect"):
            sheet, owned = _with_line(sheet, number, value, key)
            above = owned if key == "Attribute" else None
        elif above is None:
            raise Refusal(f"Line {number}: {key} must come under the Attribute that it is for.")
        elif key == "Limit":
            sheet, _ = _with_line(sheet, number, value, key, above.key)
        elif key == "In use":
            using = read_value(number, value, lambda w: w.take_number("the Level", 0, HIGHEST))
            sheet = with_owned(sheet, replace(above, using=using))
        else:
            sheet = _with_build(sheet, above, number, inside[number], depth + 1)
    return sheet


def _in_order(file: Fields, blocks: Blocks) -> list[tuple[int, str, str]]:
    powers = [(number, key, value) for key in _POWERS for number, value in file.values[key]]
    return sorted([*powers, *((number, BEGIN, "") for number, _ in blocks)])


def _with_build(sheet: Sheet, holder: Owned, number: int, lines: Lines, depth: int) -> Sheet:
    if holder.nest is None:
        raise Refusal(f"Line {number}: {bold(holder.name)} holds no build.")
    if depth > DEEPEST:
        raise Refusal(f"Line {number}: builds can be nested at most {DEEPEST} deep.")
    own, blocks = _split(lines)
    file = Fields(own, _BODY_KEYS if holder.nest.role.whole else _PART_KEYS)
    build = _built(sheet.builds[holder.key], file, blocks, depth)
    return replace(sheet, builds={**sheet.builds, holder.key: build})


def _with_line(
    sheet: Sheet, number: int, value: str, key: str, linked: str = ""
) -> tuple[Sheet, Owned]:
    # A line holds one thing, so its commas do not end it as they would in a command.
    spaced = _COMMA.sub(lambda found: found[1] or " ", value)
    owned = read_value(number, spaced, partial(_owned, sheet, key, linked))
    with at_line(number):
        if any(each.key == owned.key for each in (*sheet.attributes, *sheet.defects)):
            raise Refusal(f"{bold(owned.name)} is given twice.")
        return with_owned(sheet, owned), owned


def _owned(sheet: Sheet, key: str, linked: str, words: Reader) -> Owned:
    if key == "Attribute":
        clause = Clause(words.take("an Attribute", ATTRIBUTE_NAMES))
    else:
        clause = Clause(defect := words.take("a Defect", DEFECT_NAMES), linked=linked)
        if linked and not defect.linked:
            raise Refusal(f"{bold(defect.name)} limits no Attribute. Give it as a Defect.")
    read_clause(words, clause, sheet)
    if words:
        words.reject(f"an option of {clause.entry.name}", details_of(clause))
    if clause.level == 0:
        raise Refusal("A Level starts at 1.")
    return changed(None, clause)


def _stats(words: Reader) -> Stats:
    values: dict[str, int] = {}
    while words:
        stat = words.take("a Stat", STAT_NAMES)
        if stat in values:
            raise Refusal(f"{stat.label} is given twice.")
        values[stat.value] = words.take_number(stat.label, 1, HIGHEST)
    if len(values) < len(Stat):
        raise Refusal("Give Body, Mind and Soul.")
    return Stats(**values)


def _training(file: Fields, key: str) -> tuple[Trained, ...]:
    found: dict[object, Trained] = {}
    for number, value in file.values[key]:
        each = read_value(number, value, _skill if key == "Skill" else _group)
        repeats = key == "Skill" and SKILLS[each.id].repeats
        which = each.id, tuple(map(name_key, each.specialisations)) * repeats
        if which in found:
            raise Refusal(f"Line {number}: that {key} is given twice.")
        if len(found) == MOST_SKILLS:
            raise Refusal(f"Line {number}: a sheet can have at most {MOST_SKILLS} Skills.")
        found[which] = each
    return tuple(found.values())


def _group(words: Reader) -> Trained:
    group = words.take("a Skill Group", SKILL_GROUP_NAMES)
    return Trained(group.id, words.take_number(group.name, 1, HIGHEST))


def _skill(words: Reader) -> Trained:
    skill = words.take("a Skill", SKILL_NAMES)
    level = words.take_number(skill.name, 1, HIGHEST)
    named = tuple(dict.fromkeys(_specialisations(words, skill)))
    if len(named) > MOST_SPECIALISATIONS:
        raise Refusal(f"A Skill can have at most {MOST_SPECIALISATIONS} Specialisations.")
    return Trained(skill.id, level, named)


def _specialisations(words: Reader, skill: Skill) -> Iterator[str]:
    names = skill.specialisation_names
    if skill.for_attribute:
        yield words.take("an Attribute", ATTRIBUTE_NAMES).id
    while words and not skill.for_attribute:
        hint = "One of your own goes in quotes."
        yield (
            words.exactly(names)
            or take_label(words)
            or words.take("a Specialisation", names, hint=hint)
        )
