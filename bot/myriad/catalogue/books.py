"""Loads the data files, and indexes their entries by id and by name."""

import tomllib
from collections.abc import Iterable
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TypeVar

import msgspec

from bot.game.names import Names
from bot.myriad.catalogue.entry import Entry
from bot.myriad.catalogue.gear import AnyGear, Outfit, Weapon
from bot.myriad.catalogue.origins import Career, Gift, Legacy, Origin, Rank, Upbringing

E = TypeVar("E", bound=Entry)

_DATA = files("bot.myriad") / "data"


def _load(model: type[E], *sources: Traversable) -> dict[str, E]:
    return {
        key: msgspec.convert({"id": key, **fields}, model)
        for source in sources
        for key, fields in tomllib.loads(source.read_text(encoding="utf-8")).items()
    }


def plural(name: str) -> str:
    if name.endswith("y") and name[-2:-1] not in "aeiou":
        return f"{name[:-1]}ies"
    return f"{name}es" if name.endswith(("s", "x", "ch", "sh")) else f"{name}s"


def names_of(entries: Iterable[E]) -> Names[E]:
    entries = list(entries)
    aliases = [(plural(entry.name), entry) for entry in entries]
    aliases += [(e.plural, e) for e in entries if isinstance(e, Origin) and e.plural]
    aliases += [(alias, entry) for entry in entries for alias in entry.aliases]
    return Names(((entry.name, entry) for entry in entries), aliases)


GIFTS = _load(Gift, *sorted((_DATA / "gifts").iterdir(), key=lambda file: file.name))
LEGACIES = _load(Legacy, _DATA / "legacies.toml")
UPBRINGINGS = _load(Upbringing, _DATA / "upbringings.toml")
CAREERS = _load(Career, _DATA / "careers.toml")
RANKS = _load(Rank, _DATA / "ranks.toml")
WEAPONS = _load(Weapon, _DATA / "weapons.toml")
OUTFITS = _load(Outfit, _DATA / "outfits.toml")

MOVES = [weapon for weapon in WEAPONS.values() if weapon.is_move]
GEAR: dict[str, AnyGear] = {
    **{key: weapon for key, weapon in WEAPONS.items() if not (weapon.gift or weapon.is_move)},
    **OUTFITS,
}
"""Everything that can be owned."""

GIFT_NAMES = names_of(GIFTS.values())
LEGACY_NAMES = names_of(LEGACIES.values())
UPBRINGING_NAMES = names_of(UPBRINGINGS.values())
CAREER_NAMES = names_of(CAREERS.values())
RANK_NAMES = names_of(RANKS.values())
GEAR_NAMES = names_of(GEAR.values())
