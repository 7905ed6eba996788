"""Every kind of power that a gift can have."""

from bot.myriad.catalogue.attack_powers import AttackPower
from bot.myriad.catalogue.powers import RollPower
from bot.myriad.catalogue.turn_powers import TurnPower

AnyPower = RollPower | AttackPower | TurnPower
