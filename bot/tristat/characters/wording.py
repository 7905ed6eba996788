"""The parts of a sheet, in words."""

from bot.game.records import Draft
from bot.tristat.campaign import in_play
from bot.tristat.catalogue.attributes import ATTRIBUTES, Attribute
from bot.tristat.catalogue.charts import MOST_RANKS, Pmv
from bot.tristat.catalogue.defects import Defect
from bot.tristat.catalogue.skills import SKILL_GROUPS, SKILLS
from bot.tristat.characters.budget import balance
from bot.tristat.characters.nesting import Place
from bot.tristat.owned import Owned
from bot.tristat.sheet import Sheet, Trained
from bot.tristat.terms import Stat


def stats_text(sheet: Sheet) -> str:
    return ", ".join(f"{stat.label} {sheet.stat(stat)}" for stat in Stat)


def _left(left: int, most: int) -> str:
    return str(most) if left == most else f"{left} of {most}"


def derived_text(table: Draft, sheet: Sheet) -> str:
    parts = [f"ACV {sheet.acv}", f"DCV {sheet.dcv}"]
    parts += [f"Health {_left(sheet.health_left, sheet.health)}"]
    parts += [f"Energy {_left(sheet.energy_left, sheet.energy)}"] * in_play(table, "energy")
    parts += [f"Shock Value {sheet.shock_value}"] * in_play(table, "shock")
    return ", ".join(parts)


def title(owned: Owned) -> str:
    """Its name, Level and label."""
    entry = owned.entry
    name = _stand_in(owned) or entry.name
    head = f"{name} {owned.level * (entry.step if isinstance(entry, Defect) else 1)}"
    return f"{head} “{owned.label}”" if owned.label else head


def _stand_in(owned: Owned) -> str:
    """The option that an Attribute goes by, as Enhanced Stat does by Enhanced Body."""
    entry = owned.entry
    return entry.offered[owned.kind].name if isinstance(entry, Attribute) and entry.choose else ""


def _options(owned: Owned) -> list[str]:
    return [f"{o.name}{f' ×{n}' * (n > 1)}" for o, n in owned.chosen if o.name != _stand_in(owned)]


def brief(owned: Owned) -> str:
    """With only those options that say what it is."""
    entry = owned.entry
    if isinstance(entry, Attribute) and entry.picks and owned.slots == owned.level:
        picked = ", ".join(_options(owned))
        return f"{entry.name} ({picked})" if entry.repeats else picked
    kind = owned.kind and not _stand_in(owned)
    return f"{title(owned)} ({entry.offered[owned.kind].name})" if kind else title(owned)


def owned_text(sheet: Sheet, owned: Owned) -> str:
    notes = _options(owned)
    notes += [f"on {owned.focus.label}"] if owned.focus else []
    notes += [f"resisted by {owned.resisted_by.label}"] * (owned.resisted_by is not Stat.BODY)
    notes += [f"{pmv.label} {owned.pmvs[pmv]}" for pmv in Pmv if pmv in owned.pmvs]
    notes += [f"{owned.cost} a Level"] * (owned.cost is not None)
    notes += [f"on {each.name}" for each in sheet.attributes if each.key == owned.linked]
    notes += ["one identity"] * owned.one_identity
    if owned.using is not None:
        notes.append(f"active at {owned.level_in_use}" if owned.using else "inactive")
    return f"{title(owned)} ({', '.join(notes)})" if notes else title(owned)


def reach_text(owned: Owned) -> str:
    """What its Level and its PMVs come to."""
    entry, parts = owned.entry, [owned.reach]
    if isinstance(entry, Attribute):
        parts += [f"{each.damage} damage" for each in owned.attacks() if entry.attacks]
        for pmv, rank in owned.pmvs.items():
            if entry.reversed_duration and pmv is Pmv.DURATION:
                parts.append(f"changes every {pmv.at(MOST_RANKS + 1 - rank)}")
            else:
                parts.append(f"{pmv.label} {pmv.at(rank)}")
    return "; ".join(filter(None, parts))


def skill_text(trained: Trained) -> str:
    entry = SKILLS[trained.id]
    known = ATTRIBUTES if entry.for_attribute else {}
    names = [known[each].name if each in known else each for each in trained.specialisations]
    return f"{entry.name} {trained.level}" + f" ({', '.join(names)})" * bool(names)


def group_text(trained: Trained) -> str:
    return f"{SKILL_GROUPS[trained.id].name} {trained.level}"


def points_text(table: Draft, place: Place) -> str:
    used, limit = balance(table, place.sheet, place.holder)
    if limit is None:
        return f"Character Points {used.character}" + f", Skill Points {used.skill}" * place.whole
    skills = f", Skill Points {used.skill} of {limit.skill}" * place.whole
    return f"Spent: Character Points {used.character} of {limit.character}{skills}"
