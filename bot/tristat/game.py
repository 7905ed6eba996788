"""Tri-Stat dX as a table sees it."""

from bot.game.archive import Archive, Kept, Keyed, check_players
from bot.game.cast import MOST_CHARACTERS
from bot.game.game import Game
from bot.game.markup import bold, code
from bot.game.odds import BUTTON_ODDS
from bot.game.records import Draft
from bot.game.reply import Refusal
from bot.tristat import campaign, mobs, odds
from bot.tristat.attack import answers, declaring, grappling, minds, objects, techniques
from bot.tristat.attack.declaring import MOST_OPEN
from bot.tristat.attack.objects import MOST_OBJECTS
from bot.tristat.attack.state import EXCHANGES
from bot.tristat.builder import steps
from bot.tristat.characters import activating, altering, awarding, lookup, making, showing, spawning
from bot.tristat.characters.editing import MOST_SKILLS, MOST_SPECIALISATIONS
from bot.tristat.characters.nesting import MOST_BUILDS
from bot.tristat.characters.owning import MOST_OWNED
from bot.tristat.checks import powers, prices, pushing, rolling, together
from bot.tristat.fight import (
    actions,
    banes,
    bookkeeping,
    forecast,
    impacts,
    recovery,
    roster,
    rounds,
    switches,
    tracker,
)
from bot.tristat.fight.state import COMBATANTS, FIGHT, MOST_COMBATANTS
from bot.tristat.files import transfer
from bot.tristat.files.state import LARGEST
from bot.tristat.gear import inventory
from bot.tristat.gear.inventory import MOST_ITEMS
from bot.tristat.levels import LEVELS
from bot.tristat.sheet import CAST

_MODULES = (
    *(inventory, steps, transfer),
    *(rolling, odds, together, powers, pushing, prices),
    *(making, showing, lookup, activating, altering, awarding, spawning),
    *(roster, rounds, tracker, actions, forecast),
    *(declaring, answers, grappling, minds, objects, techniques),
    *(bookkeeping, banes, impacts, recovery),
)
_PRIMER = f"""\
{bold("Tri-Stat dX")}
{code("roll vs 7")} rolls two dice, and passes on 7 or less.
{code("char new Kira")} and {code("char set body 6 mind 5 soul 7")} make a character.
{code("roll mind computers difficult")} rolls from your sheet.
{code("fight start")}, {code("join")} and {code("initiative")} begin a fight.
{code("attack Thug 1")} rolls to hit, and asks for the defence.
{code("undo")} takes a change back."""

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
    *("health", "rounds", "every"),
)


def _check(table: Draft) -> None:
    check_players(sheet for sheet in CAST.all(table) if not sheet.master)
    if table.all(COMBATANTS) and not table.has(FIGHT):
        raise Refusal("It has combatants, and no fight.")


_ARCHIVE = Archive(
    shelves={f"{CAST.game}.{name}": kept for name, kept in _SHELVES.items()},
    attacks=EXCHANGES.name,
    references=_REFERENCES,
    numbers={
        **dict.fromkeys(_TOTALS, range(-LARGEST, LARGEST + 1)),
        **dict.fromkeys(("body", "mind", "soul", "level", "count"), range(-1000, 1001)),
        "sides": LEVELS,
        "face": range(1, max(LEVELS) + 1),
    },
    longest={},
    most={
        **dict.fromkeys(("attributes", "defects"), MOST_OWNED),
        **dict.fromkeys(("skills", "groups"), MOST_SKILLS),
        "specialisations": MOST_SPECIALISATIONS,
        "builds": MOST_BUILDS,
        "items": MOST_ITEMS,
    },
    prose=frozenset({"helpers"}),
    check=_check,
    drill=("sheet", "char export", "roll body"),
    finale=(
        *("table", "tracker", "waiting"),
        *("defend",) * 4,
        *("initiative", "next", "next", "next", "tracker", "fight end", "rest"),
    ),
    at_rest=lambda sheet: sheet,
)

TRI_STAT = Game(
    name="Tri-Stat dX",
    cast=CAST,
    archive=_ARCHIVE,
    commands=[command for module in _MODULES for command in module.commands],
    settings=(*campaign.SETTINGS, *switches.SETTINGS, BUTTON_ODDS),
    primer=_PRIMER,
    describe=making.describe,
    withdraw=roster.withdraw,
    travelling=making.travelling,
    board=tracker.board,
    deadline=lambda table: None,
    overdue=lambda call: False,
    lapse=lambda call: (),
    actors=mobs.take_actors,
    policy=forecast.POLICY,
    together=mobs.together,
    upkeep=rounds.upkeep,
    set_up=campaign.set_up,
    edition=campaign.edition,
    editions=campaign.EDITIONS,
)
