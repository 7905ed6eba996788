"""What autocomplete offers. It shows only the first 25, so the likeliest come first."""

from collections.abc import Iterable

from bot.game.call import Call
from bot.tristat.attack.arms import UNARMED
from bot.tristat.catalogue.charts import Pmv
from bot.tristat.catalogue.skills import SKILL_GROUPS, SKILLS
from bot.tristat.fight.deeds import foes_of
from bot.tristat.scene import everyone
from bot.tristat.sheet import CAST


def targets(call: Call) -> Iterable[str]:
    """Anyone but oneself, and foes first."""
    sheet = CAST.acting(call)
    if sheet is None:
        return everyone(call)
    foes = (each.name for each in foes_of(call.table, sheet))
    return [*foes, *(name for name in everyone(call) if name != sheet.name)]


def _names_the_means(call: Call) -> bool:
    return "with" in call.line.text[call.start :].lower().split()


def targets_then_weapons(call: Call) -> Iterable[str]:
    sheet = CAST.acting(call)
    arms = [each.name for each in (*sheet.attacks, UNARMED)] if sheet else []
    return arms if _names_the_means(call) else [*targets(call), *(f"with {e}" for e in arms)]


def targets_then_powers(call: Call) -> Iterable[str]:
    sheet = CAST.acting(call)
    powers = [e.entry.name for e in sheet.working() if e.pmvs.get(Pmv.TARGETS)] if sheet else []
    return powers if _names_the_means(call) else [*targets(call), *(f"with {e}" for e in powers)]


def skills(call: Call) -> list[str]:
    """The actor's own."""
    sheet = CAST.acting(call)
    if sheet is None:
        return []
    groups = (SKILL_GROUPS[each.id].name for each in sheet.shape.groups)
    return [*(SKILLS[each.id].name for each in sheet.shape.skills), *groups]


def bought(call: Call) -> list[str]:
    """What is on the actor's sheet."""
    sheet = CAST.acting(call)
    owned = (*sheet.attributes, *sheet.defects) if sheet else ()
    return [*(each.name for each in owned), *skills(call)]
