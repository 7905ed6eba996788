"""Tri-Stat dX as a table sees it."""

from bot.game.game import Game
from bot.game.markup import bold, code
from bot.tristat import campaign, mobs
from bot.tristat.characters import making
from bot.tristat.checks import odds, powers, prices, rolling, together
from bot.tristat.gear import inventory
from bot.tristat.sheet import CAST

_MODULES = (
    *(inventory,),
    *(rolling, odds, together, powers, prices),
    *(making,),
)
_PRIMER = f"""\
{bold("Tri-Stat dX")}
{code("roll vs 7")} rolls two dice, and passes on 7 or less.
{code("char new Kira")} and {code("char set body 6 mind 5 soul 7")} make a character.
{code("roll mind computers difficult")} rolls from your sheet.
{code("undo")} takes a change back."""

TRI_STAT = Game(
    name="Tri-Stat dX",
    cast=CAST,
    commands=[command for module in _MODULES for command in module.commands],
    settings=(*campaign.SETTINGS,),
    primer=_PRIMER,
    describe=making.describe,
    withdraw=lambda call, character: None,
    travelling=lambda sheet: sheet,
    board=lambda table: None,
    deadline=lambda table: None,
    overdue=lambda call: False,
    lapse=lambda call: (),
    actors=mobs.take_actors,
    together=mobs.together,
    set_up=campaign.set_up,
    edition=campaign.edition,
    editions=campaign.EDITIONS,
)
