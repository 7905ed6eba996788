"""The hooks that a home-made gift may use. The others lean on data that only the books have."""

from bot.myriad.catalogue import action_powers as action
from bot.myriad.catalogue import attack_powers as attack
from bot.myriad.catalogue import powers as roll
from bot.myriad.catalogue import story_powers as story
from bot.myriad.catalogue import turn_powers as turn
from bot.myriad.catalogue.books import GIFTS
from bot.myriad.catalogue.powers import Power, Rule, Use

_OPEN: tuple[type[Power], ...] = (
    *(roll.Dice, roll.Resize, roll.Reroll, roll.Replay, roll.Raise, roll.Flag, roll.Sense),
    *(attack.Modify, attack.Approach, attack.Twin, attack.Encore, attack.Riposte),
    *(attack.Absorb, attack.Invulnerable, attack.Weaken, attack.Immunity, attack.Save),
    *(attack.Intercept, attack.Brace, turn.Trigger, turn.ExtraAction, turn.Flight),
    *(action.Shift, action.Trial, action.Assist, action.Teleport, story.Restock),
)
HOOKS = {str(hook.__struct_config__.tag): hook for hook in _OPEN}

REPEATING = (roll.Reroll, roll.Replay, attack.Encore)
"""Like any claim, these could go on for ever if they did not exhaust their gift."""
RULES_OF_THE_BOOKS = (Rule.RALLY_ADVISES, Rule.ACTS_UNBIDDEN)

_PRINTED = [power for gift in GIFTS.values() for power in gift.powers]


def uses_of(hook: type[Power]) -> list[Use]:
    """The ways of calling on it that the rules look for."""
    return [use for use in Use if any(type(p) is hook and p.use is use for p in _PRINTED)]
