"""Myriad Song as a table sees it."""

from bot.game.game import Game
from bot.game.markup import bold, code
from bot.game.odds import BUTTON_ODDS
from bot.game.people import ENEMY_CHOICES
from bot.myriad.archive import ARCHIVE
from bot.myriad.attack import answers, declaring, detonating, flow, grappling, hazards, sequels
from bot.myriad.characters import (
    building,
    editing,
    goals,
    growing,
    inventory,
    lookup,
    making,
    showing,
)
from bot.myriad.enemies import spawning
from bot.myriad.fight import (
    actions,
    bookkeeping,
    equipping,
    ground,
    healing,
    initiative,
    manoeuvres,
    moving,
    phases,
    prompting,
    repairing,
    resting,
    roster,
    stealth,
    swaying,
    tracker,
)
from bot.myriad.fight.ammunition import AMMUNITION
from bot.myriad.fight.state import INITIATIVE
from bot.myriad.files import transfer
from bot.myriad.gifts import invoking, reaching, restocking, rummaging, tending  # noqa: F401  # They register their hooks.
from bot.myriad.gifts.special import (  # noqa: F401 - they register their hooks
    brains,
    castling,
    cloning,
    contagion,
    hurling,
    oaths,
    overloading,
    strategy,
    suppressing,
    traps,
    walling,
)
from bot.myriad.gifts.special.upkeep import upkeep
from bot.myriad.homebrew import keeping
from bot.myriad.host import (
    challenges,
    encounters,
    exposure,
    falling,
    feats,
    forecast,
    gravity,
    hiding,
    mobs,
    objects,
    privation,
    scenery,
    tracks,
    villains,
    volleys,
)
from bot.myriad.odds import asking
from bot.myriad.rolls import rolling, together
from bot.myriad.sheet.sheet import CAST
from bot.myriad.trade import dealing, looting, workshop
from bot.myriad.variants import flaws, inventing
from bot.myriad.variants.settings import VARIANTS
from bot.myriad.vehicles import boarding, collisions, driving, garage, hyperspace
from bot.myriad.vehicles.upkeep import tend_vehicles

_MODULES = (
    *(rolling, asking, together, challenges, tracks),
    *(making, spawning, building, editing, inventory, showing, lookup, transfer, keeping),
    *(dealing, looting, workshop, growing, goals),
    *(roster, initiative, phases, tracker, prompting, ground),
    *(actions, equipping, moving, manoeuvres, swaying, stealth),
    *(declaring, detonating, sequels, grappling, answers),
    *(volleys, hiding, villains, encounters, forecast),
    *(suppressing, traps, walling, strategy),
    *(bookkeeping, hazards),
    *(inventing, flaws),
    *(
        exposure,
        falling,
        feats,
        scenery,
        gravity,
        objects,
    ),
    *(garage, boarding, driving, collisions, hyperspace),
    *(healing, resting, privation, contagion),
    *(restocking, oaths, cloning),
    *(invoking, rummaging, repairing),
)
_PRIMER = f"""\
{bold("Myriad Song")}
{code("roll d8 2d6")} rolls dice against 3.
{code("char new Vex human soldier")} makes a character, and {code("char build")} has menus for it.
{code("roll body athletics vs 3 +d12")} rolls from your sheet.
{code("host")}, {code("fight start")} and {code("spawn 2 typical human mercenary")} set up a fight.
{code("join")} enters it, and {code("attack Mercenary 1")} does the rest.
{code("undo")} takes a change back."""


MYRIAD_SONG = Game(
    name="Myriad Song",
    cast=CAST,
    archive=ARCHIVE,
    commands=[command for module in _MODULES for command in module.commands],
    settings=(INITIATIVE, ENEMY_CHOICES, AMMUNITION, BUTTON_ODDS, *VARIANTS),
    primer=_PRIMER,
    describe=showing.describe,
    withdraw=roster.withdraw,
    travelling=roster.travelling,
    board=tracker.board,
    deadline=flow.deadline,
    overdue=flow.overdue,
    lapse=lambda call: [*flow.lapse(call), *upkeep(call), *tend_vehicles(call)],
    actors=mobs.take_actors,
    policy=forecast.POLICY,
    together=mobs.together,
    upkeep=lambda call: [*upkeep(call), *tend_vehicles(call)],
)
