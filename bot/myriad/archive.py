"""How Myriad Song's records are exported, checked and erased from."""

from msgspec.structs import replace

from bot.game.archive import Archive, Kept, Keyed
from bot.game.cast import MOST_CHARACTERS
from bot.game.fights import MOST_COMBATANTS
from bot.game.records import Draft
from bot.game.reply import Refusal
from bot.myriad.attack.aftermath import MOST_ZONES
from bot.myriad.attack.state import EXCHANGES, MOST_OPEN
from bot.myriad.catalogue.homebrew import homebrew_at
from bot.myriad.characters.editing import MOST_GIFTS
from bot.myriad.characters.inventory import MOST_HOMEMADE
from bot.myriad.fight.roster import travelling
from bot.myriad.fight.state import COMBATANTS, FIGHT, MOST_SIDES
from bot.myriad.gifts.special.combining import MERGERS
from bot.myriad.gifts.special.traps import MOST_TRAPS
from bot.myriad.homebrew.checking import faults
from bot.myriad.host.encounters import MOST_ENCOUNTERS
from bot.myriad.host.tracks import MOST_TRACKS
from bot.myriad.host.villains import MOST_VILLAINS
from bot.myriad.sheet.belongings import MOST_ITEMS
from bot.myriad.sheet.sheet import CAST
from bot.myriad.vehicles.garage import MOST_VEHICLES

_SHELVES = {
    "character": Kept(Keyed.ID, MOST_CHARACTERS),
    "combatant": Kept(Keyed.CHARACTER, MOST_COMBATANTS),
    "vehicle": Kept(Keyed.CHARACTER, MOST_VEHICLES),
    "exchange": Kept(Keyed.ID, MOST_OPEN, passing=True),
    "trap": Kept(Keyed.ID, MOST_TRAPS, passing=True),
    "seized": Kept(Keyed.ID, passing=True),
    "merger": Kept(Keyed.ID, passing=True, own=True),
    "memorized": Kept(Keyed.ID, own=True),
    "lurker": Kept(Keyed.ID, MOST_COMBATANTS),
    "villain": Kept(Keyed.ID, MOST_VILLAINS),
    "track": Kept(Keyed.ID, MOST_TRACKS + 1),  # And a ship's repairs.
    "encounter": Kept(Keyed.NAME, MOST_ENCOUNTERS),
    "gear": Kept(Keyed.NAME, MOST_HOMEMADE),
    "saved": Kept(Keyed.PERSON),
    **dict.fromkeys(("drift", "exposure", "passage", "plan", "wants"), Kept(Keyed.ID)),
    **dict.fromkeys(("fight", "gravity", "homebrew", "light", "voyage"), Kept(Keyed.ONCE)),
    **dict.fromkeys(("arrival", "build"), Kept(Keyed.PERSON, travels=False)),
    **dict.fromkeys(("attempt", "suffered"), Kept(Keyed.ID, travels=False, passing=True)),
    "challenge": Kept(Keyed.NAME, travels=False, passing=True),
    **dict.fromkeys(("last_shots", "volley"), Kept(Keyed.ONCE, travels=False, passing=True)),
}
_REFERENCES = {
    *("id", "character", "about", "actor", "master", "vehicle", "driver", "steadied", "roller"),
    *("by", "interrupt", "latest_attack", "aim", "behind", "unseen_by", "running", "follows"),
    *("holder", "shelter", "rift", "rallied", "rebuffed", "struck", "sweep", "fired", "awaited"),
    *("declined", "victim", "source", "queue", "targets", "helpless", "passing", "on", "stunt"),
    *("planner", "briefed", "setter", "exchange", "helpers", "cowed", "key", "phase", "active"),
}
_DICE = (2, 4, 6, 8, 10, 12)


def _check(table: Draft) -> None:
    fight = table.get(FIGHT)
    if found := faults(homebrew_at(table)):
        raise Refusal(found[0])
    if any(fight is None or each.side not in fight.sides for each in table.all(COMBATANTS)):
        raise Refusal("A combatant is on a side that is not in the fight.")


def _release(table: Draft, character: int) -> None:
    if merger := table.get(MERGERS, character):
        CAST.put(table, merger.second)


ARCHIVE = Archive(
    shelves={f"{CAST.game}.{name}": kept for name, kept in _SHELVES.items()},
    attacks=EXCHANGES.name,
    references=_REFERENCES,
    numbers={
        **dict.fromkeys(("sides", "skills"), _DICE),
        "traits": range(-8 * MOST_GIFTS, 13, 2),  # Before growth, which a file takes off a die.
        **dict.fromkeys(("cover", "concealment", "limit"), (0, *_DICE)),
        **dict.fromkeys(("face", "was"), range(13)),
        "marks": range(-1000, 1000),
        "size": range(100),
    },
    most={
        "gifts": 4 * MOST_GIFTS,  # Combining and borrowing add to what can be bought.
        "items": 2 * MOST_ITEMS,
        "sides": MOST_SIDES,
        "zones": MOST_ZONES,
        "offers": 0,
    },
    prose=frozenset(
        {"assists", "advice", "history", "lifted_by", "stake"}
        | {"title", "results", "working", "gear", "zone", "excuses", "command", "attacker", "dice"}
    ),
    check=_check,
    drill=("sheet", "char export", "roll body", "roll dodge", "roll soak"),
    finale=(
        *("tracker", "waiting", "homebrew export"),
        *("vehicles", "villains", "encounters", "progress"),
        *("pass", "dodge", "counter") * 4,
        *("next", "next", "next", "tracker", "fight end", "rest"),
    ),
    at_rest=lambda sheet: replace(travelling(sheet), bond=sheet.bond),
    release=_release,
)
