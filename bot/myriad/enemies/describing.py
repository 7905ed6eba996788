"""A creature as `lookup` shows it."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.myriad.catalogue.books import BLOCKS, GEAR, TEMPLATES, UPGRADES
from bot.myriad.catalogue.menagerie import Loot
from bot.myriad.catalogue.origins import Creature
from bot.myriad.characters.showing import stat_block
from bot.myriad.enemies.making import monster


def _loot(loot: Loot) -> str:
    name = GEAR[loot.item].name if loot.item else loot.name
    return f"{name} ×{f'd{loot.die}' if loot.die else loot.count}".removesuffix(" ×1")


def creature_facts(kind: Creature) -> Iterator[tuple[str, str]]:
    """A template is shown as a Typical."""
    sheet = replace(monster(kind), name=kind.name)
    yield "Class", sheet.rank.title() if kind.base else "any, shown as Typical"
    yield "Template", TEMPLATES[kind.base].name if kind.base else ""
    yield "Stat blocks", ", ".join(each.name for each in BLOCKS.values() if each.base == kind.id)
    yield "Upgrades", ", ".join(UPGRADES[key].name for key in kind.upgrades)
    yield "Size", f"+{kind.size}" if kind.size else ""
    yield from (("", line) for line in stat_block(sheet)[1:])
    yield "Loot", ", ".join(map(_loot, kind.loot)) or "none"
