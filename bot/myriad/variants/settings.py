"""The switches. Individual initiative's is with the fight's state."""

from bot.game.call import Call
from bot.game.markup import code
from bot.game.people import Setting
from bot.game.records import Draft
from bot.myriad.catalogue.starts import LEVELS


def _switch(name: str, summary: str, *more: str) -> Setting:
    return Setting(name, ("off", "on", *more), summary, variant=True)


CUSTOM_CAREERS = _switch("custom careers", "Players can make careers up")
CUSTOM_LEGACIES = _switch("custom legacies", "Players can make legacies up")
POINT_BUY = _switch("point buy", "New characters have d4s, and 156 Experience to spend")
POWER = Setting("power", tuple(LEVELS), "The dice, Marks and gifts of new characters", variant=True)
FLAWS = _switch("flaws", "A flaw that hinders earns Experience")
LONG_ROUNDS = _switch("long rounds", "Beyond Medium range, three actions and triple movement")
STUNT_ATTACKS = _switch("stunt attacks", "Knockout, bull's-eye, single shot and coup")
ALWAYS_HAPPENS = _switch("something always happens", "Any damage brings a new wound")
NO_WEIRD_STUFF = _switch("no weird stuff", "No Conductors, and no Xenharmonic gear")
NO_DODGING = _switch("no dodging bullets", "Gunfire is against 3, cover and range")
COUNTED_BULLETS = _switch("counted bullets", "A gun holds 15 or 8, and fires 5")
NO_PLOT = _switch(
    "no plot", "No Plot gifts; gruesome takes Combat Save and Personality too", "gruesome"
)

VARIANTS = (
    *(CUSTOM_CAREERS, CUSTOM_LEGACIES, POINT_BUY, POWER, FLAWS),
    *(LONG_ROUNDS, STUNT_ATTACKS, ALWAYS_HAPPENS),
    *(NO_WEIRD_STUFF, NO_DODGING, COUNTED_BULLETS, NO_PLOT),
)


def is_on(table: Draft, variant: Setting) -> bool:
    return variant.of(table) != variant.values[0]


def require(call: Call, variant: Setting) -> None:
    if not is_on(call.table, variant):
        switch = code(f"table set {variant.name} on")
        call.forbid(f"That is a variant rule, which is off. The Host can say {switch}.")
