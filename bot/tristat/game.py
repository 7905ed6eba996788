"""Tri-Stat dX as a table sees it."""

from bot.game.game import Game
from bot.game.markup import bold, code
from bot.game.odds import BUTTON_ODDS
from bot.tristat import campaign, mobs, odds
from bot.tristat.archive import ARCHIVE
from bot.tristat.attack import answers, declaring, grappling, minds, objects, techniques
from bot.tristat.builder import steps
from bot.tristat.characters import activating, altering, awarding, lookup, making, showing, spawning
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
from bot.tristat.files import transfer
from bot.tristat.gear import inventory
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
{code("char build")} makes a character with menus, and {code("char new Kira body 6")} in one line.
{code("roll mind computers difficult")} rolls from your sheet.
{code("fight start")}, {code("join")} and {code("initiative")} begin a fight.
{code("attack Thug 1")} rolls to hit, and asks for the defence.
{code("undo")} takes a change back."""

TRI_STAT = Game(
    name="Tri-Stat dX",
    cast=CAST,
    archive=ARCHIVE,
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
