"""How Tri-Stat dX's records are exported, checked and erased from."""

from bot.game.archive import ANY_NUMBER, Archive, Kept, Keyed
from bot.game.cast import MOST_CHARACTERS
from bot.game.fights import MOST_COMBATANTS
from bot.game.records import Draft
from bot.game.reply import Refusal
from bot.tristat.attack.declaring import MOST_OPEN
from bot.tristat.attack.objects import MOST_OBJECTS
from bot.tristat.attack.state import EXCHANGES
from bot.tristat.characters.editing import MOST_SKILLS
from bot.tristat.characters.nesting import MOST_BUILDS
from bot.tristat.characters.owning import MOST_OWNED
from bot.tristat.fight.state import COMBATANTS, FIGHT
from bot.tristat.gear.inventory import MOST_ITEMS
from bot.tristat.levels import LEVELS
from bot.tristat.sheet import CAST

_SHELVES = {
    "character": Kept(Keyed.ID, MOST_CHARACTERS),
    "combatant": Kept(Keyed.CHARACTER, MOST_COMBATANTS),
    "exchange": Kept(Keyed.ID, MOST_OPEN, passing=True),
    "miss": Kept(Keyed.ID, passing=True),
    "orders": Kept(Keyed.ID, own=True),
    "thing": Kept(Keyed.NAME, MOST_OBJECTS),
    "saved": Kept(Keyed.PERSON),
    **dict.fromkeys(("attribute-price", "skill-price"), Kept(Keyed.NAME, 500)),
    **dict.fromkeys(("die", "fight", "genre", "points"), Kept(Keyed.ONCE)),
    **dict.fromkeys(("arrival", "build"), Kept(Keyed.PERSON, travels=False)),
    "check": Kept(Keyed.ID, travels=False, passing=True),
}
_REFERENCES = {
    *("id", "character", "leader", "master", "aim", "assisting", "homing", "held_by", "contact"),
    *("target", "targets", "protectors", "attacker", "active", "key", "controlled"),
}
_TOTALS = (
    *("wounds", "spent", "stun", "stubborn", "incurable", "bleeding", "dressed", "tangle", "cured"),
    *("rested", "field_lost", "background", "advancement", "skill_advancement", "rerolls_used"),
    *("statuses", "drained", "fired", "second_wind", "points", "damage", "maximum", "added"),
    *("health", "rounds", "every", "earmarks.level"),
)


def _check(table: Draft) -> None:
    if table.all(COMBATANTS) and not table.has(FIGHT):
        raise Refusal("It has combatants, and no fight.")


ARCHIVE = Archive(
    shelves={f"{CAST.game}.{name}": kept for name, kept in _SHELVES.items()},
    attacks=EXCHANGES.name,
    references=_REFERENCES,
    numbers={
        **dict.fromkeys(_TOTALS, ANY_NUMBER),
        **dict.fromkeys(("body", "mind", "soul", "level"), range(-1000, 1001)),
        "sides": LEVELS,
        "face": range(1, max(LEVELS) + 1),
    },
    most={
        **dict.fromkeys(("attributes", "defects"), MOST_OWNED),
        **dict.fromkeys(("skills", "groups"), MOST_SKILLS),
        "builds": MOST_BUILDS,
        "items": MOST_ITEMS,
    },
    prose=frozenset({"helpers", "title", "results", "lines", "who"}),
    check=_check,
    drill=("sheet", "char export", "roll body"),
    finale=(
        *("table", "tracker", "waiting"),
        *("defend",) * 4,
        *("initiative", "next", "next", "next", "tracker", "fight end", "rest"),
    ),
    at_rest=lambda sheet: sheet,
)
