"""Loads the data files, and indexes their entries by id and by name."""

import tomllib
from collections.abc import Container, Iterable
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TypeVar

import msgspec

from bot.game.crowd import plural
from bot.game.entry import Entry
from bot.game.names import Names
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

_DATA = files("bot.myriad") / "data"


def _load(model: type[E], *sources: Traversable) -> dict[str, E]:
    return {
        key: msgspec.convert({"id": key, **expanded(fields)}, model)
        for source in sources
        for key, fields in tomllib.loads(source.read_text(encoding="utf-8")).items()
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


GIFTS = _load(Gift, *sorted((_DATA / "gifts").iterdir(), key=lambda file: file.name))
NATURES = _load(Gift, _DATA / "natures.toml", _DATA / "menagerie" / "natures.toml")
LEGACIES = _load(Legacy, _DATA / "legacies.toml")
TEMPLATES = {
    key: msgspec.structs.replace(kind, aliases=(*kind.aliases, f"{kind.name} template"))
    for key, kind in _load(Creature, _DATA / "menagerie" / "templates.toml").items()
}
BLOCKS = {
    key: block.built_on(TEMPLATES[block.base])
    for key, block in _load(Creature, _DATA / "menagerie" / "blocks.toml").items()
}
CREATURES = _load(Creature, _DATA / "creatures.toml") | TEMPLATES | BLOCKS
"""Where a stat block and its template share a name, the name means the block."""
UPGRADES = _load(Upgrade, _DATA / "menagerie" / "upgrades.toml")
UPBRINGINGS = _load(Upbringing, _DATA / "upbringings.toml")
CAREERS = _load(Career, _DATA / "careers.toml")
RANKS = _load(Rank, _DATA / "ranks.toml")
WEAPONS = _load(
    Weapon,
    _DATA / "weapons.toml",
    _DATA / "attachments.toml",
    _DATA / "invoked-weapons.toml",
    _DATA / "companion-attacks.toml",
    _DATA / "gift-attacks.toml",
    _DATA / "special-attacks.toml",
)
OUTFITS = _load(Outfit, _DATA / "outfits.toml", _DATA / "living-outfits.toml")
GOODS = _load(Goods, _DATA / "goods.toml", _DATA / "modifications.toml")
HAZARDS = _load(Hazard, _DATA / "hazards.toml")
LIGHTING = _load(Lighting, _DATA / "lighting.toml")
TRIOS = _load(Trio, _DATA / "trios.toml")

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
    return _load(Term, _DATA / "glossary.toml")
