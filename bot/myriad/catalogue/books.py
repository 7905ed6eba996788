"""Loads the data files, and indexes their entries by id and by name."""

from collections.abc import Container, Iterable
from functools import cache
from typing import TypeVar

import msgspec

from bot.game.crowd import plural
from bot.game.entry import Entry
from bot.game.names import Names
from bot.myriad.catalogue import DATA
from bot.myriad.catalogue.ammunition import case_for, reload_for
from bot.myriad.catalogue.checking import check
from bot.myriad.catalogue.gear import AnyGear, Goods, Outfit, Weapon
from bot.myriad.catalogue.origins import (
    Career,
    Creature,
    Gift,
    Legacy,
    Origin,
    Rank,
    Term,
    Trio,
    Upbringing,
    Upgrade,
)
from bot.myriad.catalogue.scenery import Hazard, Lighting
from bot.myriad.catalogue.templates import expanded

E = TypeVar("E", bound=Entry)


def _load(model: type[E], *sources: str) -> dict[str, E]:
    return {
        key: msgspec.convert({"id": key, **expanded(fields)}, model)
        for key, fields in DATA.read(*sources).items()
    }


def names_of(
    offered: Iterable[E], in_full_only: Iterable[E] = (), by_id: Container[str] = ()
) -> Names[E]:
    offered = list(offered)
    entries = [*offered, *in_full_only]
    aliases = [(plural(entry.name), entry) for entry in entries]
    aliases += [(e.plural, e) for e in entries if isinstance(e, Origin) and e.plural]
    aliases += [(alias, entry) for entry in entries for alias in entry.aliases]
    aliases += [(entry.id, entry) for entry in entries if entry.id in by_id]
    aliases += [(entry.name, entry) for entry in entries[len(offered) :]]
    return Names(((entry.name, entry) for entry in offered), aliases)


GIFTS = _load(Gift, *DATA.within("gifts"))
NATURES = _load(Gift, "natures.toml", "menagerie/natures.toml")
LEGACIES = _load(Legacy, "legacies.toml")
TEMPLATES = {
    key: msgspec.structs.replace(kind, aliases=(*kind.aliases, f"{kind.name} template"))
    for key, kind in _load(Creature, "menagerie/templates.toml").items()
}
BLOCKS = {
    key: block.built_on(TEMPLATES[block.base])
    for key, block in _load(Creature, "menagerie/blocks.toml").items()
}
CREATURES = _load(Creature, "creatures.toml") | TEMPLATES | BLOCKS
"""Where a stat block and its template share a name, the name means the block."""
UPGRADES = _load(Upgrade, "menagerie/upgrades.toml")
UPBRINGINGS = _load(Upbringing, "upbringings.toml")
CAREERS = _load(Career, "careers.toml")
RANKS = _load(Rank, "ranks.toml")
WEAPONS = _load(
    Weapon,
    "weapons.toml",
    "attachments.toml",
    "invoked-weapons.toml",
    "companion-attacks.toml",
    "gift-attacks.toml",
    "special-attacks.toml",
)
OUTFITS = _load(Outfit, "outfits.toml", "living-outfits.toml")
GOODS = _load(Goods, "goods.toml", "modifications.toml")
HAZARDS = _load(Hazard, "hazards.toml")
LIGHTING = _load(Lighting, "lighting.toml")
TRIOS = _load(Trio, "trios.toml")

AMMUNITION = {
    goods.id: goods
    for weapon in WEAPONS.values()
    if weapon.uses and not weapon.launcher
    for goods in (reload_for(weapon), case_for(weapon))
}
MOVES = [weapon for weapon in WEAPONS.values() if weapon.is_move]
GEAR: dict[str, AnyGear] = {
    **{
        key: weapon
        for key, weapon in WEAPONS.items()
        if not (weapon.gift or weapon.is_move or weapon.stunt)
    },
    **OUTFITS,
    **GOODS,
    **AMMUNITION,
}
"""Everything that can be owned."""

check(GIFTS, GEAR | WEAPONS)

GIFT_NAMES = names_of(GIFTS.values())
LEGACY_NAMES = names_of(LEGACIES.values())
NATURE_NAMES = names_of(NATURES.values())
UPBRINGING_NAMES = names_of(UPBRINGINGS.values())
CAREER_NAMES = names_of(CAREERS.values())
RANK_NAMES = names_of(RANKS.values())
TRIO_NAMES = names_of(TRIOS.values())
GEAR_NAMES = names_of((g for g in GEAR.values() if g.id not in AMMUNITION), AMMUNITION.values())


@cache
def glossary() -> dict[str, Term]:
    return _load(Term, "glossary.toml")
