"""Every kind of power that a gift can have."""

from bot.myriad.catalogue.action_powers import ActionPower
from bot.myriad.catalogue.attack_powers import AttackPower
from bot.myriad.catalogue.companion_powers import CompanionPower
from bot.myriad.catalogue.powers import RollPower
from bot.myriad.catalogue.special_powers import SpecialPower
from bot.myriad.catalogue.story_powers import StoryPower
from bot.myriad.catalogue.turn_powers import TurnPower

AnyPower = (
    RollPower | ActionPower | StoryPower | CompanionPower | AttackPower | TurnPower | SpecialPower
)
