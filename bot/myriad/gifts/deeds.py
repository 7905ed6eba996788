"""What every invoked gift shares: its moment, its action, its charge and its roll."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from bot.dice.die import Die
from bot.game.reply import Reply
from bot.myriad.catalogue.action_powers import Invoked, Timing
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.fight.turns import act, on_turn, stunt, what_is_left
from bot.myriad.gifts.charges import pay
from bot.myriad.gifts.situation import Situation
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.rolls.modifiers import read_modifiers
from bot.myriad.rolls.telling import consequence_of, tell
from bot.myriad.rolls.trying import try_for
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Action, Purpose, Status

D = TypeVar("D", bound=Invoked)
Sequel = Callable[[Scene, Attempt, Attempt | None, D], Attempt | None]
"""A roll's consequence, which is also given the power that was rolled for."""

_SEQUELS: dict[type[Invoked], Sequel[Any]] = {}  # Each takes the hook that it is under.


def sequel_of(hook: type[D]) -> Callable[[Sequel[D]], Sequel[D]]:
    def register(sequel: Sequel[D]) -> Sequel[D]:
        _SEQUELS[hook] = sequel
        return sequel

    return register


def power_behind(scene: Scene, attempt: Attempt) -> Invoked | None:
    gifts = scene.sheet(attempt.mine.character).gifts
    powers = [power for owned in gifts if owned.id == attempt.gift for power in owned.gift.powers]
    rolled = [power for power in powers if isinstance(power, Invoked) and power.roll]
    return next((power for power in rolled if power.purpose is attempt.mine.purpose), None)


@consequence_of(
    Purpose.GIFT,
    Purpose.MEDICINE,
    Purpose.NURSE,
    Purpose.HEARTEN,
    Purpose.SLIP,
    Purpose.RONDO,
    Purpose.SCROUNGE,
    Purpose.FORAGE,
    Purpose.SCAVENGE,
)
def _follow(scene: Scene, attempt: Attempt, before: Attempt | None) -> Attempt | None:
    power = power_behind(scene, attempt)
    sequel = _SEQUELS.get(type(power)) if power else None
    return sequel(scene, attempt, before, power) if sequel else None


def _untimely(scene: Scene, sheet: Sheet, timing: Timing) -> str:
    combatant = scene.table.get(COMBATANTS, sheet.id)
    if sheet.helpless:
        return "is helpless, and cannot use a gift."
    if combatant is None or timing is Timing.ANY_TIME:
        return ""
    if timing is Timing.AT_LEISURE:
        return "needs more time for that than a fight allows."
    if timing is Timing.FOCUSED:
        return "" if Status.FOCUSED in sheet.statuses else "needs Focus for that."
    if not on_turn(scene.table, combatant):
        return "can do that only on their own turn."
    late = timing is Timing.TURN_START and combatant.turn.taken
    return "can do that only as their turn starts." if late else ""


def take_time(scene: Scene, sheet: Sheet, power: Invoked) -> Sheet:
    if reason := _untimely(scene, sheet, power.timing):
        scene.forbid(sheet, reason)
    if power.stunt:
        stunt(scene, sheet, power.action or Action.STUNT)
    elif power.action:
        act(scene, sheet, power.action)
    return scene.fresh(sheet)


def perform(scene: Scene, sheet: Sheet, at: int, power: Invoked) -> Sheet:
    """Spend the action and the charge."""
    return scene.put(pay(take_time(scene, sheet, power), at, power))


def roll_for(
    scene: Scene,
    sheet: Sheet,
    at: int,
    power: Invoked,
    deed: str = "",
    about: Sequence[int] = (),
    dodger: Sheet | None = None,
) -> Attempt:
    """Roll the power's dice, with whatever the rest of the command adds."""
    owned, wish = sheet.gifts[at], read_modifiers(scene, sheet)
    wish.dice += [Die(sides, owned.name) for sides in power.dice]
    attempt = try_for(
        scene,
        wish,
        power.purpose,
        deed or f"uses {owned.name}",
        about=about,
        resisted=(dodger, Purpose.DODGE) if dodger else None,
        situation=Situation(power.purpose, power.roll),
    )
    return replace(attempt, gift=owned.id)


def told(scene: Scene, sheet: Sheet, attempt: Attempt) -> Reply:
    tell(scene, attempt)
    scene.lines[0] += what_is_left(scene, sheet)
    return scene.reply()
